// One run of Docker, whose inputs are read while it runs.
import type { ListeningSession } from "../context/stale/guard.ts";
import type { Session } from "../core/session.ts";
import { followInputs } from "../log/follow-inputs.ts";
import type { JobPlace } from "./job-place.ts";
import type { LocalStore } from "./local-store.ts";
import { markerWith } from "./marks.ts";
import { type Listed, type RunInputs, readInputs } from "./read-inputs.ts";
import { digestOfListed, dockerfileStamps, findUnsettled, type Unsettled } from "./unsettled.ts";

export interface Following {
  /** For the work beside the build. Its signal aborts when that is no longer needed. */
  background: Session;
  place: JobPlace;
  /** For marks that only this job can compare. It is never stored. */
  jobKey: string;
  store(): LocalStore;
  /** Starts reading the records, unless that has begun. */
  openRecords(): void;
  /** Takes note of work that has to end before the scratch folder goes. */
  track<T>(work: Promise<T>): Promise<T>;
}

export type FollowedRun = ReturnType<typeof followRun>;

/** Docker sends the Dockerfile, the ignore file and the contexts soon after one another. */
const QUIET_MS = 300;

/** A run that is likely to be fully cached reads nothing until a step prints something. */
export function followRun(
  session: Session,
  { background, place, jobKey, store, openRecords, track }: Following,
  isRepeat: boolean,
) {
  let start: { listed: Listed; stamps: string; time: number } | null = null;
  let digest: string | null | undefined;
  let reading: Promise<RunInputs | null> | undefined;
  let checking: Promise<Unsettled | null> | undefined;
  let [isSent, timer]: [boolean, NodeJS.Timeout?] = [false];

  const digestOf = () => (digest ??= start && digestOfListed(start.listed, start.stamps, store().key, session.redact));
  /** Null when a Dockerfile has changed, since all else rests on it. */
  async function check(): Promise<Unsettled | null> {
    await reading;
    if (!start || dockerfileStamps(start.listed.builds) !== start.stamps) return null;
    return findUnsettled(start.listed, background.signal);
  }
  const unsettled = () => (checking ??= track(check().catch(() => null)));

  function checkWhenQuiet(): void {
    clearTimeout(timer);
    if (isSent && reading) timer = setTimeout(unsettled, QUIET_MS).unref();
  }

  function read(): Promise<RunInputs | null> {
    if (reading || !start) return reading ?? Promise.resolve(null);
    const { listed } = start;
    const work = async () => {
      openRecords();
      return readInputs(background, place, markerWith(store().key, jobKey), listed);
    };
    reading = track(work().catch(() => null));
    checkWhenQuiet();
    return reading;
  }

  const printed = followInputs({
    onOutput: () => void read(),
    onTransfer(isOver) {
      [isSent, checking] = [isOver, undefined];
      checkWhenQuiet();
    },
  });
  const listening: ListeningSession = {
    ...session,
    onListed(builds, contexts) {
      // Bake also runs without targets, to print its definition.
      if (start || builds.size === 0) return;
      start = { listed: { builds, contexts }, stamps: dockerfileStamps(builds), time: Date.now() };
      // The build starts first.
      setImmediate(() => isRepeat || (digestOf() && digestOf() === store().last()?.digest) || read());
    },
    log: {
      ...session.log,
      relay: (produce, ...rest) =>
        session.log.relay(
          (write) =>
            produce((stream, text) => {
              if (stream === "stderr") printed.write(text);
              return write(stream, text);
            }),
          ...rest,
        ),
    },
  };
  return {
    session: listening,
    printed,
    start: () => start,
    digest: digestOf,
    read,
    unsettled,
    stop: () => clearTimeout(timer),
  };
}
