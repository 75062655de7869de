import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { formatAttributes } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import { asksForLegacyBuilder } from "../docker/client.ts";
import { isArchive, systemTar } from "../docker/tar.ts";
import { type BuildRequest, type Flag, withFlags, withoutFlags } from "../request/request.ts";
import { dockerfileOrigin } from "./dockerfile-origin.ts";
import { checkOut } from "./git-context.ts";
import { defaultPolicy } from "./policy.ts";

/** The same build from another Dockerfile, with the ignore file and the policy that lie beside the user's. */
export async function withDockerfile(
  session: Session,
  request: BuildRequest,
  text: string,
  ignore: readonly string[] = [],
): Promise<BuildRequest> {
  const origin = dockerfileOrigin(request);
  const folder = await mkdtemp(join(session.scratch, "side-"));
  // A policy can look at the Dockerfile's name.
  const path = join(folder, origin.from === "disk" ? basename(origin.path) : "Dockerfile");
  await writeFile(path, text);
  const policy = await defaultPolicy(session, request);
  const bare = { ...withoutFlags(request, "file"), stdinFile: null };

  // The BuildKit behind `docker build` takes a Git context's Dockerfile from nowhere but the repository.
  if (origin.from === "git" && !session.docker.buildx && !asksForLegacyBuilder()) {
    // It also applies no ignore file to such a context.
    await writeFile(`${path}.dockerignore`, "# Nothing is ignored.\n");
    const checkout = await checkOut(session, request, origin);
    const subfolder = /#[^:]*:(.*)/s.exec(request.context)?.[1] ?? "";
    return { ...withFlags(bare, { name: "file", value: path }), context: join(checkout, subfolder) };
  }
  // The others take a Dockerfile for a remote context from standard input; few take it from a local path.
  if (origin.from === "git" || origin.from === "url") {
    // It goes first, so that the user's own `--policy` can still reset it or make it strict.
    const value = policy && formatAttributes({ filename: policy });
    const named: Flag[] = value ? [{ name: "policy", value, optional: true }] : [];
    return { ...bare, flags: [...named, ...bare.flags, { name: "file", value: "-" }], stdinFile: path };
  }
  if (policy) await copyFile(policy, `${path}.rego`);
  // An ignore file beside the Dockerfile replaces the context's own, and so decides which steps are cached.
  if (origin.from === "disk") await copyFile(`${origin.path}.dockerignore`, `${path}.dockerignore`).catch(() => {});
  const context = request.context === "-" ? await unpackStdin(session, request, folder) : request.context;
  if (ignore.length > 0) await extendIgnoreFile(`${path}.dockerignore`, context, ignore);
  return { ...withFlags(bare, { name: "file", value: path }), context };
}

async function extendIgnoreFile(file: string, context: string, paths: readonly string[]): Promise<void> {
  const rules = await readFile(existsSync(file) ? file : join(context, ".dockerignore"), "utf8").catch(() => "");
  await writeFile(file, [rules, ...paths.map((path) => `/${path.replace(/[\\*?[\]]/g, "\\$&")}`), ""].join("\n"));
}

async function unpackStdin({ signal }: Session, { stdinFile }: BuildRequest, folder: string): Promise<string> {
  const context = join(folder, "context");
  await mkdir(context);
  if (stdinFile && (await isArchive(stdinFile))) await systemTar(["-xpf", stdinFile, "-C", context], signal);
  return context;
}
