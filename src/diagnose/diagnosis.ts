import type { Code, Failure } from "../core/failure.ts";
import type { Step } from "../log/transcript.ts";
import type { Cause } from "./causes/cause.ts";
import type { NamedPlace } from "./causes/places.ts";

/** A failure, and the evidence that reporting and recovery need beside it. */
export interface Diagnosis {
  failure: Failure;
  /** The step that failed. It is never redacted, so show `failure.step` instead. */
  step: Step | null;
  /** The RUN steps that were running when we stopped the build. They are never redacted. */
  running?: readonly Step[];
  /** What to show of the failing step's output: the excerpt around `failure.cause`, or else its last lines. */
  output: readonly string[];
  /** The places that a failed RUN's errors name, the cause's first. They are untrusted, and may be anywhere. */
  places: readonly NamedPlace[];
  /** The failing instruction as it stands in the Dockerfile, from `failure.line` on; empty when not known. */
  source: readonly string[];
  /** Docker's own error in full, without the RUN's command. Recovery reads record ids and paths from it. */
  cause: string;
  /** The verdict rests on text that a RUN could have printed, so nothing may be deleted because of it. */
  forgeable: boolean;
  /** Docker's own words name a fault of the builder's store that a prune is known to cure. */
  prunable: boolean;
  /** The failed RUN's command with its shell, as Docker's error quotes it. */
  command: string | null;
  /** The step is an ONBUILD trigger of the base image, so `failure.line` is that of the FROM. */
  onbuild: boolean;
  /** The command that opens a shell in the failed RUN. The hint quotes it. */
  debugCommand: string | null;
  /** No fix is known for the failed RUN or the missing file, so the hint is only the code's usual one. */
  lacksAdvice?: boolean;
  /** `failure.changes` in words, redacted. */
  sinceLastPass?: string;
}

/** What one error says, before it is given a place in the Dockerfile. The message and the hint have defaults. */
export type Draft = { code: Code; runCause?: Cause | null } & Pick<Diagnosis, "cause" | "step"> &
  Partial<
    Pick<
      Diagnosis & Failure,
      "message" | "hint" | "transient" | "runExitCode" | "output" | "command" | "forgeable" | "prunable"
    >
  >;

/** Whether all that went wrong is the export of the build's cache. */
export function isInCacheExport({ failure, step }: Diagnosis): boolean {
  return failure.reason === "export-failed" || (failure.reason === "stalled" && step?.phase === "cache-export");
}

/** For failures that we find ourselves, with no build log behind them. */
export function diagnosisOf(failure: Failure, cause = failure.message): Diagnosis {
  const prunable = failure.kind === "load" && (failure.reason === "cache-corrupt" || failure.reason === "disk-full");
  const noLog = { step: null, output: [], places: [], source: [], command: null, onbuild: false, debugCommand: null };
  return { failure, cause, forgeable: false, prunable, ...noLog };
}
