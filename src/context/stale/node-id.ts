// Docker names BuildKit's copy of a context after the folder and a node id, which it keeps in a file.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { readState, stateIdentity, takeState, writeState } from "../../core/state.ts";
import { hashFiles } from "../file-hashes.ts";
import { digestOf } from "../list-files.ts";
import { stat } from "../stat.ts";
import { compare, type FileIndex, filesToHash, type Listing, nextIndex } from "./file-index.ts";

/**
 * A node id under which no copy holds a lookalike of these files, or null if they have lookalikes among themselves.
 * Builds of one `project` share an id for as long as they can. A wrong `project` costs only time.
 */
export async function nodeIdFor(
  project: string,
  listings: readonly Listing[],
  signal: AbortSignal,
): Promise<string | null> {
  const name = `${machine()} ${project}`;
  const lastKey = { kind: "last-files", name };
  const indexKey = { kind: "file-index", name };
  const digest = digestOf([name, ...listings.map((each) => digestOf(each.name, each.files))].join(), []);
  // An id never admits a lookalike of a file that it once admitted, so this answer stays right whatever came since.
  const last = readState<{ digest: string; nodeId: string | null }>(lastKey);
  if (last?.digest === digest) return last.nodeId;

  const comparison = compare(takeState<FileIndex>(indexKey), listings);
  const files = filesToHash(comparison);
  await hashFiles(files, signal);
  const hashes = new Map(files.flatMap((file) => (file.hash ? [[file, file.hash]] : [])));
  const next = nextIndex(comparison, hashes, randomUUID());
  const isRemembered = writeState(indexKey, next ?? comparison.index);
  // The digest is an id that no other files ever get, so it needs no index.
  const nodeId = next && (isRemembered ? next.nodeId : digest);
  writeState(lastKey, { digest, nodeId });
  return nodeId;
}

/** A state folder that was copied, cloned with its disk or set back by a power cut does not know all that was sent. */
function machine(): string {
  const bootFile = "/proc/sys/kernel/random/boot_id";
  return [hostname(), stat(bootFile) && readFileSync(bootFile, "utf8"), stateIdentity()].join(" ");
}
