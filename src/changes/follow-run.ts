// One run of Docker, whose inputs are read while it runs.
import type { Listed, ListeningSession } from "../context/stale/guard.ts";
import type { Session } from "../core/session.ts";
import { followInputs } from "../log/follow-inputs.ts";
import type { JobPlace } from "./job-place.ts";
import type { LocalStore } from "./local-store.ts";
import { type RunInputs, readInputs } from "./read-inputs.ts";
import { digestOfListed, dockerfileStamps, findUnsettled, type Unsettled } from "./unsettled.ts";

export interface Following {
  /** For the work beside the build. Its signal aborts when that is no longer needed. */
  background: Session;
  place: JobPlace;
  store: LocalStore;
  /** A random id. */
  job: string;
  /** Starts reading the records, unless that has begun. */
  openRecords(): void;
}

export type FollowedRun = ReturnType<typeof followRun>;

/** Docker sends the Dockerfile, the ignore file and the contexts soon after one another. */
const QUIET_MS = 300;

/** A run that is likely to be fully cached reads nothing until a step prints something. */
export function followRun(session: Session, { background, place, store, openRecords }: Following, isRepeat: boolean) {
  let start: (Listed & { stamps: string; time: number }) | undefined;
  let digest: string | null | undefined;
  let reading: Promise<RunInputs | null> | undefined;
  let checking: Promise<Unsettled | null> | undefined;
  let [isSent, timer]: [boolean, NodeJS.Timeout?] = [false];

  const digestOf = () => (digest ??= start && digestOfListed(start, start.stamps, store.key, session.redact));
  /** Null when a Dockerfile has changed, since all else rests on it. */
  async function check(): Promise<Unsettled | null> {
    await reading;
    if (!start || dockerfileStamps(start.builds) !== start.stamps) return null;
    return findUnsettled(start, background.signal);
  }
  const unsettled = () => (checking ??= check().catch(() => null));

  function checkWhenQuiet(): void {
    clearTimeout(timer);
    if (isSent && reading) timer = setTimeout(unsettled, QUIET_MS).unref();
  }

  function read(): void {
    const listed = start;
    if (reading || !listed) return;
    openRecords();
    reading = listed.withHashes(() => readInputs(background, place, store.mark, listed)).catch(() => null);
    checkWhenQuiet();
  }

  const printed = followInputs({
    onOutput: read,
    onTransfer(isOver) {
      [isSent, checking] = [isOver, undefined];
      checkWhenQuiet();
    },
  });
  const relay: Session["log"]["relay"] = (produce, ...rest) =>
    session.log.relay(
      (write) =>
        produce((stream, text) => {
          if (stream === "stderr") printed.write(text);
          return write(stream, text);
        }),
      ...rest,
    );
  const listening: ListeningSession = {
    ...session,
    log: { ...session.log, relay },
    onListed(listed) {
      // Bake also runs without targets, to print its definition.
      if (start || listed.builds.size === 0) return;
      start = { ...listed, stamps: dockerfileStamps(listed.builds), time: Date.now() };
      // The build starts first.
      setImmediate(() => isRepeat || (digestOf() && digestOf() === store.last()?.digest) || read());
    },
  };
  return {
    session: listening,
    printed,
    /** The legacy builder and Podman have no listing. */
    isListed: () => start !== undefined,
    digest: digestOf,
    /** Null when they are not known. Call it once Docker has ended. */
    async inputs() {
      read();
      const [inputs, moved] = await Promise.all([reading, unsettled()]);
      return start && inputs && moved ? { ...inputs, unsettled: moved, time: start.time } : null;
    },
    stop: () => clearTimeout(timer),
    /** It uses the scratch folder. */
    reading: () => reading,
  };
}
