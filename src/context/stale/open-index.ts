// A project's file index in the state folder. It gives the guard a node id, and the record of inputs its hashes.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { readState, stateIdentity, takeState, writeState } from "../../core/state.ts";
import { hashFiles } from "../file-hashes.ts";
import { digestOf } from "../list-files.ts";
import { stat } from "../stat.ts";
import { compare, type FileIndex, hashToKeep, type Listing, nextIndex, recall, shareHashes } from "./file-index.ts";

/** Builds of one `project` share an index. A wrong `project` costs only time. */
export function openIndex(project: string, listings: readonly Listing[]) {
  const name = `${machine()} ${project}`;
  const lastKey = { kind: "last-files", name };
  const indexKey = { kind: "file-index", name };

  /**
   * Docker names BuildKit's copy of a context after the folder and a node id. Under this one no copy holds a lookalike
   * of the files. Null if they have lookalikes among themselves.
   */
  async function nodeId(signal: AbortSignal): Promise<string | null> {
    const digest = digestOf([name, ...listings.map((each) => digestOf(each.name, each.files))].join(), []);
    // An id never admits a lookalike of a file that it once admitted, so this answer stays right whatever came since.
    const last = readState<{ digest: string; nodeId: string | null }>(lastKey);
    if (last?.digest === digest) return last.nodeId;

    const comparison = compare(takeState<FileIndex>(indexKey), listings);
    await hashFiles(recall(comparison), signal);
    const next = nextIndex(comparison, randomUUID());
    const isRemembered = writeState(indexKey, next ?? comparison.index);
    // The digest is an id that no other files ever get, so it needs no index.
    const nodeId = next && (isRemembered ? next.nodeId : digest);
    writeState(lastKey, { digest, nodeId });
    return nodeId;
  }

  /** During `work` the files have the hashes that the index knows. It then takes those that `work` has added. */
  async function withHashes<T>(work: () => Promise<T>): Promise<T> {
    const known = readState<FileIndex>(indexKey);
    if (known) shareHashes(known, listings, ({ hash }) => !hash);
    const unread = listings.flatMap(({ files }) => files.filter(({ hash }) => !hash));
    try {
      return await work();
    } finally {
      // Also when time ran out, so that the next run goes on from here.
      const added = new Set(unread.filter(hashToKeep));
      const index = added.size > 0 && takeState<FileIndex>(indexKey);
      if (index)
        writeState(
          indexKey,
          shareHashes(index, listings, (file) => added.has(file)),
        );
    }
  }

  return { nodeId, withHashes };
}

/** A state folder that was copied, cloned with its disk or set back by a power cut does not know all that was sent. */
function machine(): string {
  const bootFile = "/proc/sys/kernel/random/boot_id";
  return [hostname(), stat(bootFile) && readFileSync(bootFile, "utf8"), stateIdentity()].join(" ");
}
