import type { Session } from "../core/session.ts";
import type { StreamName } from "../docker/process.ts";
import { createActivity, isExecuting, type Silence } from "../log/activity.ts";
import type { Step } from "../log/transcript.ts";

const NOTICE_SECONDS = 300;
const LONGEST_TICK_SECONDS = 5;
const TICKS_PER_LIMIT = 10;
const LONGEST_NAME = 200;

export interface Clock {
  /** In seconds. */
  now(): number;
  /** Returns the function that ends the repetition. */
  every(seconds: number, tick: () => void): () => void;
}

const systemClock: Clock = {
  now: () => performance.now() / 1000,
  every(seconds, tick) {
    const timer = setInterval(tick, seconds * 1000).unref();
    return () => clearInterval(timer);
  },
};

/** What a build was doing when it was stopped. */
export interface Stopped {
  /** The one that stalled first, or else the longest silent. */
  silences: readonly Silence[];
  isStalled: boolean;
  /** It was the watchdog that stopped it. */
  waitedForCache?: boolean;
}

/** Stops a build that waits for the Actions cache, whatever `stall-timeout` says. */
export interface Watchdog {
  /** It is asked only after a silence this long. */
  afterSeconds: number;
  isStuck(silence: Silence): boolean;
}

export type SilenceWatch = ReturnType<typeof watchSilence>;

/** The session of the user's own build. Every command whose output it shows is watched. */
export type WatchedSession = Session & { watch?: SilenceWatch; wantedOutput?: readonly string[] };

/** Names a step that has long been silent, and aborts its `signal` when one is silent for `stallSeconds`. */
export function watchSilence(
  { log, signal, redact }: Pick<Session, "log" | "signal" | "redact">,
  stallSeconds: number | null,
  clock = systemClock,
  watchdog: Watchdog | null = null,
) {
  const stall = new AbortController();
  const firstSeconds = Math.min(stallSeconds ?? Infinity, NOTICE_SECONDS);
  const soonestSeconds = Math.min(firstSeconds, watchdog?.afterSeconds ?? Infinity);
  let stopped: Stopped | null = null;

  function noticeOf({ step, seconds, isClipped }: Silence): string {
    const name = step ? redact(step.name).slice(0, LONGEST_NAME) : "the build";
    const time = `${Math.round(seconds)} s`;
    if (isClipped) return `${name} has shown nothing for ${time}; BuildKit clipped its log, so it may be working`;
    const what = step && isExecuting(step) ? "has printed nothing" : "has made no progress";
    return `${name} ${what} for ${time}${stallSeconds === null ? "; set stall-timeout to stop such a step" : ""}`;
  }

  /** Watches one command. `stepsSoFar` is called only after a long silence. */
  function follow(stepsSoFar: () => readonly Step[]) {
    const activity = createActivity(clock.now());
    const noticed = new Set<string | undefined>();
    let writesPending = 0;
    const silences = () => activity.silences(stepsSoFar(), clock.now());
    const noteStop = () => {
      stopped ??= { silences: silences(), isStalled: false };
    };

    function tick(): void {
      if (stopped) return;
      if (writesPending > 0) activity.reset(clock.now());
      if (clock.now() - activity.oldestMove() < soonestSeconds) return;
      const all = silences();
      const stuck = all.find((silence) => watchdog?.isStuck(silence));
      const stalled =
        stuck ?? all.find(({ seconds, isClipped }) => !isClipped && seconds >= (stallSeconds ?? Infinity));
      if (stalled) {
        stopped = { silences: [stalled], isStalled: true, ...(stuck && { waitedForCache: true }) };
        stall.abort(new Error(`no progress for ${stuck ? Math.round(stuck.seconds) : stallSeconds} s`));
        return;
      }
      for (const silence of all) {
        const isLong = silence.seconds >= (silence.isClipped ? firstSeconds : NOTICE_SECONDS);
        if (!isLong || noticed.has(silence.step?.id)) continue;
        noticed.add(silence.step?.id);
        log.notice?.(noticeOf(silence));
      }
    }

    const stopTicking = clock.every(Math.min(soonestSeconds / TICKS_PER_LIMIT, LONGEST_TICK_SECONDS), tick);
    signal.addEventListener("abort", noteStop);
    return {
      /** Nothing is read until `shown` settles, so a slow reader of our own log is no silence of the build. */
      async read(stream: StreamName, text: string, shown: Promise<void> | undefined): Promise<void> {
        activity.write(stream, text, clock.now());
        writesPending++;
        await shown;
        writesPending--;
      },
      end(): void {
        stopTicking();
        signal.removeEventListener("abort", noteStop);
      },
    };
  }

  return { signal: stall.signal, stallSeconds, follow, stopped: () => stopped };
}
