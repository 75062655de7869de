// BuildKit waits for ever on a cache service that does not answer.
import type { Watchdog } from "../../build/watch-silence.ts";
import { isReadingCache } from "./blame.ts";

const SILENT_SECONDS = 30;
/** BuildKit shows no progress while it compresses or uploads a layer, and one may have several gigabytes. */
const SILENT_EXPORT_SECONDS = 600;

export interface WatchedService {
  /** Replaces the limits above. */
  timeoutSeconds: number | null;
  /** Whether the build reads, and whether it writes, a `type=gha` cache of ours. */
  isImported: boolean;
  isExported: boolean;
  /** Tries a lookup of our own. */
  hangs(): Promise<boolean>;
}

export function createWatchdog({ timeoutSeconds, isImported, isExported, hangs }: WatchedService): Watchdog {
  const afterSeconds = timeoutSeconds ?? SILENT_SECONDS;
  /** By step. Each is asked about once, so that a later outage does not stop a RUN that is merely quiet. */
  const answers = new Map<string, boolean>();
  let asking: Promise<boolean> | null = null;

  function serviceHangsIn(id: string): boolean {
    if (!answers.has(id)) {
      answers.set(id, false);
      asking ??= hangs().finally(() => {
        asking = null;
      });
      asking.then((answer) => answers.set(id, answer));
    }
    return answers.get(id) === true;
  }

  return {
    afterSeconds,
    isStuck({ step, seconds }) {
      if (!step || seconds < afterSeconds) return false;
      if (step.operation === "cache-to-gha")
        return isExported && (seconds >= (timeoutSeconds ?? SILENT_EXPORT_SECONDS) || serviceHangsIn(step.id));
      if (!isImported || step.phase === "cache-export") return false;
      // A step whose layers BuildKit is looking up is no different in the log from a RUN that prints nothing.
      return isReadingCache(step) || (step.output.length === 0 && serviceHangsIn(step.id));
    },
  };
}
