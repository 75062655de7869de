import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { Session } from "../core/session.ts";
import type { BuildRequest } from "../request/request.ts";
import { runSideBuildOrThrow, type SideBuild } from "../side/side-build.ts";

export type FilesBuild = SideBuild & { lines: readonly string[]; type?: "local" | "tar" };

/** Builds a Dockerfile of ours on the user's builder, with the user's images. Returns the folder or archive it made. */
export async function buildFiles(session: Session, follows: BuildRequest, build: FilesBuild): Promise<string> {
  const dest = join(await mkdtemp(join(session.scratch, "files-")), "result");
  const output = { type: build.type ?? "local", dest };
  const dockerfile = `${build.lines.join("\n")}\n`;
  await runSideBuildOrThrow(session, { ...build, follows, standalone: true, dockerfile, output });
  return dest;
}
