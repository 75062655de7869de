import type { Change } from "./change.ts";

/** The public vocabulary of failures. Names here are API: add to them, never rename. */
export const reasonsByKind = {
  run: ["exit", "out-of-memory", "exec-format", "disk-full", "network", "stalled"],
  test: ["exit"],
  dockerfile: ["syntax", "missing-file", "invalid"],
  config: ["invalid", "unsupported", "policy"],
  registry: ["denied", "not-found", "rate-limited", "unavailable", "tls"],
  engine: ["cache-corrupt", "disk-full", "unavailable", "internal"],
  load: ["missing", "stale", "cache-corrupt", "disk-full", "import-failed", "unusable"],
  push: ["missing"],
  cache: ["import-failed", "export-failed"],
  timeout: ["stalled"],
  unknown: [],
  cancelled: [],
} as const;

export type Kind = keyof typeof reasonsByKind;
export type Reason = (typeof reasonsByKind)[Kind][number];
export type Owner = "app" | "platform";

/** `kind/reason`, or the bare kind where it has no reasons. A timeout need not have one. */
export type Code =
  | "timeout"
  | {
      [K in Kind]: (typeof reasonsByKind)[K] extends readonly [] ? K : `${K}/${(typeof reasonsByKind)[K][number]}`;
    }[Kind];

/** A line of the project's own source that a failed RUN's errors name. */
export interface SourceLine {
  file: string;
  line: number;
  column: number | null;
  message: string;
}

export function formatSourceLine({ file, line, column }: SourceLine): string {
  return `${file}:${line}${column ? `:${column}` : ""}`;
}

/** Written as it is into reports and `explain --json`. */
export interface Failure {
  kind: Kind;
  reason: Reason | null;
  owner: Owner | null;
  message: string;
  /** The one line of a failed RUN's output that says why. */
  cause: string | null;
  /** The cause's own first. Each exists in the repository. */
  sources: readonly SourceLine[];
  hint: string;
  /** True if a re-run is likely to pass, false if it cannot, and null if the log does not say. */
  transient: boolean | null;
  runExitCode: number | null;
  /** Only in a failure of the `test` commands. */
  testExitCode?: number;
  step: string | null;
  file: string | null;
  line: number | null;
  endLine: number | null;
  /** Null for a job with one target. */
  target: string | null;
  /** Since the last build in which this step passed. Null with no record of one. */
  changes: readonly Change[] | null;
}

/** `owner` overrides the code's usual one: a bad setting on the runner is not the app's fault. */
type Details = Partial<
  Pick<Failure, "owner" | "cause" | "transient" | "runExitCode" | "testExitCode" | "step" | "file" | "line" | "endLine">
>;

export function createFailure(code: Code, message: string, hint: string, details: Details = {}): Failure {
  const [kind, reason = null] = code.split("/") as [Kind, Reason?];
  const unknowns = { runExitCode: null, step: null, file: null, line: null, endLine: null, target: null };
  return {
    kind,
    reason,
    owner: ownerOf(kind, reason),
    message,
    cause: null,
    sources: [],
    hint,
    transient: transienceOf(code, kind),
    ...unknowns,
    changes: null,
    ...details,
  };
}

const LASTING: readonly string[] = [
  "dockerfile",
  "config",
  "run/exec-format",
  "registry/denied",
  "registry/not-found",
  "registry/tls",
];

/** What the code alone says. Most faults of an engine or a network may pass or stay, so only their words can tell. */
function transienceOf(code: Code, kind: Kind): boolean | null {
  if (code === "registry/rate-limited") return true;
  return LASTING.includes(code) || LASTING.includes(kind) ? false : null;
}

function ownerOf(kind: Kind, reason: Reason | null): Owner | null {
  if (kind === "cancelled") return null;
  if (kind === "registry") return reason === "denied" || reason === "not-found" ? "app" : "platform";
  return ["run", "test", "dockerfile", "config"].includes(kind) ? "app" : "platform";
}

/** A logged failure may be of a later release, with a code that this one lacks. */
export function codeOf(failure: Failure): Code;
export function codeOf(failure: { kind: string; reason: string | null }): string;
export function codeOf({ kind, reason }: { kind: string; reason: string | null }): string {
  return reason ? `${kind}/${reason}` : kind;
}

const PLATFORM_EXIT_CODE = 125;
const CANCELLED_EXIT_CODE = 130;

export function exitCodeOf(failure: Failure | null): number {
  if (!failure) return 0;
  if (failure.kind === "cancelled") return CANCELLED_EXIT_CODE;
  if (failure.owner === "platform") return PLATFORM_EXIT_CODE;
  const code = failure.runExitCode ?? failure.testExitCode ?? 1;
  const reserved = code === PLATFORM_EXIT_CODE || code === CANCELLED_EXIT_CODE;
  return code >= 1 && code <= 255 && !reserved ? code : 1;
}

/** Stops work that cannot go on, such as a bad input, with the failure to report. */
export class Refusal extends Error {
  readonly failure: Failure;

  constructor(code: Code, message: string, hint: string, details: Details = {}) {
    super(message);
    this.failure = createFailure(code, message, hint, details);
  }
}
