import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { configFolder, type Docker } from "../../docker/client.ts";
import { type BuildRequest, environmentValue } from "../../request/request.ts";
import { isFolder } from "../stat.ts";

const NODE_ID_FILE = ".buildNodeID";
/** What a build writes to: the records behind `buildx history`, when a builder was last used, and a policy's keys. */
const WRITTEN = ["refs", "activity", "policy"];

/**
 * Makes `folder` a stand-in for the one in which Docker keeps its node id, and returns the variable that selects it.
 * All else in it is a link to the user's, so builders and logins stay the same.
 */
export function standInConfig(
  { buildx }: Pick<Docker, "buildx">,
  request: BuildRequest,
  folder: string,
  nodeId: string,
): Record<string, string> {
  const buildxFolder = environmentValue(request, "BUILDX_CONFIG") || join(configFolder(), "buildx");
  const real = resolve(buildx ? buildxFolder : configFolder());
  // Under sudo, buildx gives what it writes to the user only if its folder is in their home, and this one is not.
  const isSudo = Boolean(process.env.SUDO_USER);
  try {
    if (buildx && !isSudo) for (const name of WRITTEN) mkdirSync(join(real, name), { recursive: true, mode: 0o700 });
  } catch {
    // In a read-only folder, buildx writes to the stand-in instead.
  }
  const names = namesIn(real);
  // Docker cannot read the folder either, and has to say so itself.
  if (!names) return {};
  const unshared = [NODE_ID_FILE, ...(isSudo ? WRITTEN : [])];

  mkdirSync(folder);
  writeFileSync(join(folder, NODE_ID_FILE), nodeId);
  for (const name of names.filter((each) => !unshared.includes(each))) {
    // Windows lets an ordinary user link only folders.
    if (process.platform === "win32" && !isFolder(join(real, name))) copyFileSync(join(real, name), join(folder, name));
    else symlinkSync(join(real, name), join(folder, name), "junction");
  }
  return { [buildx ? "BUILDX_CONFIG" : "DOCKER_CONFIG"]: folder };
}

function namesIn(folder: string): string[] | null {
  try {
    return readdirSync(folder);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ENOENT" ? [] : null;
  }
}
