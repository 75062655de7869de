// For contexts that a node id cannot keep apart from others.
import { createHash } from "node:crypto";
import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Session } from "../../core/session.ts";
import { outputOf, outputOfLocal } from "../../docker/process.ts";
import { LONG_CALL_SECONDS } from "../../docker/time-limit.ts";
import { type BuildRequest, withFlags, withoutFlags } from "../../request/request.ts";
import { stampOf } from "../list-files.ts";
import { dockerfileOnDisk, type LocalContext } from "../local-contexts.ts";

/** A link in `parent`, with a name for which BuildKit keeps a copy that no other target gets. */
export function linkTo(context: LocalContext, parent: string): string {
  const link = pathFor(context, parent);
  symlinkSync(context.folder, link, "junction");
  return link;
}

/**
 * A copy in `parent`, in which the fraction of a second in each file's date depends on the original's stamp. So BuildKit
 * fetches a file unless it has that very one. The image stays the same, since a layer has whole seconds. Null on failure.
 */
export async function redatedCopyOf(
  { signal, log }: Session,
  context: LocalContext,
  parent: string,
): Promise<string | null> {
  const copy = pathFor(context, parent);
  try {
    if (!context.files) throw new Error("its files cannot be listed");
    // Windows has no cp, and none of the attributes and special files that only cp keeps.
    if (process.platform === "win32") await cp(context.folder, copy, { recursive: true, verbatimSymlinks: true });
    else await outputOf(["cp", "-a", `${context.folder}/.`, copy], { signal, limitSeconds: LONG_CALL_SECONDS });
    for (const file of context.files) {
      // Less than a half, so that rounding gives the same second as cutting off.
      const fraction = createHash("sha256").update(stampOf(file)).digest().readUInt32BE() / 2 ** 33;
      const seconds = Math.floor(file.mtimeMs / 1000) + fraction;
      utimesSync(join(copy, file.path), seconds, seconds);
    }
    return copy;
  } catch (error) {
    if (!signal.aborted) log.notice?.(`the context ${context.name} may have stale files: ${messageOf(error)}`);
    await removeCopies(copy);
    return null;
  }
}

/** They may have read-only folders, which only root could empty as they are. */
export async function removeCopies(folder: string): Promise<void> {
  await outputOfLocal(["chmod", "-R", "u+rwX", folder]).catch(() => {});
  rmSync(folder, { recursive: true, force: true });
}

/** The Dockerfile keeps its own path, which Git labels name. */
export function withContextAt(request: BuildRequest, name: string | null, path: string): BuildRequest {
  if (name === null) {
    const value = dockerfileOnDisk(request);
    return { ...(value ? withFlags(withoutFlags(request, "file"), { name: "file", value }) : request), context: path };
  }
  const flags = request.flags.map((flag) =>
    flag.name === "build-context" && flag.value?.startsWith(`${name}=`) ? { ...flag, value: `${name}=${path}` } : flag,
  );
  return { ...request, flags };
}

/** Its last part is the same in every build, so that BuildKit finds its copy again. */
function pathFor({ target, name }: LocalContext, parent: string): string {
  return join(parent, `context-${createHash("sha256").update(`${target} ${name}`).digest("hex").slice(0, 16)}`);
}
