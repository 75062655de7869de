// Standard input and pipes can be read only once, and every attempt needs them.
import { createWriteStream, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";

/** Returns the path of the copy. */
export async function keepStdin(scratch: string, signal: AbortSignal): Promise<string> {
  const stdinFile = join(scratch, "stdin");
  await pipeline(process.stdin, createWriteStream(stdinFile), { signal });
  return stdinFile;
}

/** `<(command)` and `/dev/stdin` name a descriptor of ours, which Docker does not have. Null for any other path. */
export function descriptorNamedBy(path: string): number | null {
  const [whole, number] = /^\/(?:dev|proc\/self)\/(?:stdin|fd\/(\d+))$/.exec(path) ?? [];
  return whole ? Number(number ?? 0) : null;
}

/** The path of a copy if `path` names a descriptor, or else `path`. */
export function keepPipedFile(path: string, scratch: string): string {
  const descriptor = descriptorNamedBy(path);
  if (descriptor === null) return path;
  // Compose names a project after its file's folder, so this one is called as it is in /dev.
  mkdirSync(join(scratch, "fd"), { recursive: true });
  const copy = join(scratch, "fd", String(descriptor));
  writeFileSync(copy, readFileSync(descriptor));
  return copy;
}
