import { messageOf, type Session } from "../core/session.ts";
import { formatBytes, listSome } from "../core/wording.ts";
import { TimeLimit } from "../docker/time-limit.ts";

export type RemedyAction =
  | "prune-targeted"
  | "prune-all"
  | "remove-images"
  | "restore-names"
  | "restart-builder"
  | "reset-builder"
  | "start-builder"
  | "remove-litter"
  | "next-builder"
  | "no-cache"
  | "skip-cache-import"
  | "skip-cache-export"
  | "wait";

/** Written as it is into reports. */
export interface Remedy {
  action: RemedyAction;
  ok: boolean;
  /** Ids of cache records, names or ids of images, or a builder's container and volume. */
  removed: string[];
  freedBytes: number;
  durationMs: number;
}

export function remedy(action: RemedyAction, details: Partial<Omit<Remedy, "action">> = {}): Remedy {
  return { action, ok: true, removed: [], freedBytes: 0, durationMs: 0, ...details };
}

/** A few words for the log and the summary. */
export function describeRemedy({ action, ok, removed, freedBytes }: Remedy): string {
  if (!ok) return `${action} failed`;
  const records = `${removed.length} cache record${removed.length === 1 ? "" : "s"}, ${formatBytes(freedBytes)}`;
  const words: Record<RemedyAction, string> = {
    "prune-targeted": `pruned ${records}`,
    "prune-all": `pruned the whole build cache (${records})`,
    "remove-images": `removed the damaged image${removed.length === 1 ? "" : "s"} ${listSome(removed)}`,
    "restore-names": "gave back the names that an earlier repair had removed",
    "restart-builder": "restarted the builder",
    "reset-builder": `reset the builder (removed ${listSome(removed)})`,
    "start-builder": "started the builder",
    "remove-litter": `removed ${listSome(removed)}`,
    "next-builder": "went on to the next builder",
    "no-cache": "turned the cache off for this build",
    "skip-cache-import": "left out the external cache",
    "skip-cache-export": "left out the cache export",
    wait: "waited",
  };
  return words[action];
}

export function warnOfFailedRemedy(session: Session, what: string, error: unknown): void {
  // A remedy that was cancelled has not failed.
  const wasCancelled = session.signal.aborted && !(session.signal.reason instanceof TimeLimit);
  if (!wasCancelled) session.log.warn(`${what} did not finish: ${messageOf(error)}`);
}

export function changedSomething({ removed }: Remedy): boolean {
  return removed.length > 0;
}
