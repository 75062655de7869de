// How long a check may keep the user waiting, and what the log shows meanwhile.
import type { Session } from "../core/session.ts";
import { formatBytes } from "../core/wording.ts";
import { abortAfter, withTimeLimit } from "../docker/time-limit.ts";
import type { CheckSession } from "../health/contents/check-session.ts";
import type { ContentCheck, DamagedLayer } from "../health/contents/result.ts";
import type { Checks } from "./checks.ts";
import { LEAST_ALLOWANCE_SECONDS } from "./when-to-check.ts";

/** Someone is waiting to hear why their build failed. After a success it ends a reading that its size made look short. */
const CHECK_SECONDS = 30;
/** Confirming a mismatch reads its layer again, or downloads it. */
const CONFIRM_SECONDS = 120;
/** A short check can take this long on a busy machine. */
const SILENT_SECONDS = 5;
const PROGRESS_SECONDS = 10;

export interface Wait {
  /** Such as `Checking the reused layers`. */
  doing: string;
  /** There is no time limit from the start, as with `always`. */
  isUnlimited?: boolean;
  /** Comes once, before the first line of progress. */
  onWait?(): void;
}

/** `work` gets a session that ends when its time is up. */
export async function whileWaiting<T>(
  session: Session,
  { deadline, when }: Pick<Checks, "deadline" | "when">,
  { doing, isUnlimited = when === "always", onWait }: Wait,
  work: (limited: CheckSession) => Promise<T>,
): Promise<T> {
  const began = Date.now();
  const limit = new AbortController();
  const limits = isUnlimited
    ? []
    : [CHECK_SECONDS, CHECK_SECONDS + CONFIRM_SECONDS].map((each) => abortAfter(limit, each));
  const total = { bytes: 0, seconds: 0 };
  let progress: NodeJS.Timeout | undefined;
  const size = () => (total.bytes > 0 ? `, ${formatBytes(total.bytes)}` : "");
  const announce = () => {
    if (progress) return;
    onWait?.();
    session.log.info(`${doing}${size()}`, "progress");
    const tell = () =>
      session.log.info(`${doing}${size()}: ${Math.round((Date.now() - began) / 1000)} s so far`, "progress");
    progress = setInterval(tell, PROGRESS_SECONDS * 1000).unref();
  };
  const silence = setTimeout(announce, SILENT_SECONDS * 1000).unref();

  const seconds = deadline();
  const { signal } = seconds === null ? session : withTimeLimit(session, Math.max(0, seconds));
  const limited: CheckSession = {
    ...session,
    signal: AbortSignal.any([signal, limit.signal]),
    isInHaste: when !== "always",
    onReading(reading) {
      total.bytes += reading.bytes;
      total.seconds += reading.seconds;
      if (reading.isOld) limits.forEach(clearTimeout);
      if (total.seconds > LEAST_ALLOWANCE_SECONDS) announce();
    },
    // Damage that was found in time must not be lost for lack of it.
    onMismatch: () => clearTimeout(limits[0]),
  };
  return work(limited).finally(() => [silence, progress, ...limits].forEach(clearTimeout));
}

/** `auto` was not asked to check, so only the report says what it left out. */
export function warnOfUnread(
  { log, signal }: CheckSession,
  { when }: Checks,
  what: string,
  { damage, unread }: ContentCheck<DamagedLayer>,
): void {
  if (when === "auto" || damage.length > 0 || unread.length === 0) return;
  if (signal.aborted)
    log.warn(`gave up checking ${what} after ${CHECK_SECONDS} s; "verify-contents: always" has no time limit`);
  else log.warn(`${what} could not be checked: ${[...new Set(unread.map(({ message }) => message))].join("; ")}`);
}
