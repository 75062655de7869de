// What both actions and the CLI's `build`, `bake` and `compose` do around their build.
import type { Failure } from "../core/failure.ts";
import { createRedactor, type Redactor } from "../core/redaction/redact.ts";
import type { Session } from "../core/session.ts";
import type { DebugOptions, DebugResult } from "../debug/failed-step.ts";
import { parseDebugInputs } from "../debug/inputs.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import { debugFailedRun, rememberFailures, withPassedRerun } from "./debug-failed-run.ts";
import type { PipelinePolicy } from "./options.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { parseChoice, parseSettings } from "./settings.ts";
import { withSession } from "./with-session.ts";

/** Filled in as the run goes, so that whatever ends it early loses nothing that is already known. */
export interface RunState extends Pick<Session, "log" | "signal" | "redact"> {
  outcome: Outcome | null;
  debug: DebugResult | null;
  cacheNotes: readonly string[];
}

export interface RunInputs extends PipelinePolicy {
  debug: DebugOptions;
  scratch: string;
}

export function newRunState(log: Session["log"], signal: AbortSignal): RunState {
  // buildx hands this token to the builder for `type=gha`.
  const redact = createRedactor([process.env.ACTIONS_RUNTIME_TOKEN ?? ""]);
  return { log, signal, redact, outcome: null, debug: null, cacheNotes: [] };
}

/** `read` gives an action's input, or the CLI's option of the same name, as it was typed. */
export function parseRunInputs(read: (name: string) => string) {
  return {
    ...parseSettings(read, process.env),
    debug: parseDebugInputs(read),
    keepGoing: parseOnOff("keep-going", read),
    allOrNothing: parseOnOff("all-or-nothing", read),
  };
}

export function parseOnOff(name: string, read: (name: string) => string): boolean {
  return parseChoice(name, read(name), ["false", "true"]) === "true";
}

/** Runs `build` in a session, and then acts on the debug inputs. */
export function buildAndDebug(state: RunState, inputs: RunInputs, build: (session: Session) => Promise<Outcome>) {
  return withSession({ ...state, scratch: inputs.scratch }, async (session) => {
    const outcome = timed(await build(session));
    state.outcome = outcome;
    state.cacheNotes = inputs.cache?.notes().map(state.redact) ?? [];
    rememberFailures(outcome);
    state.debug = await debugFailedRun(session, outcome, inputs.debug, inputs.attemptTimeoutSeconds);
    if (state.debug?.hasPassed) state.outcome = withPassedRerun(outcome);
    return state.outcome;
  });
}

/** The outcome so far, ended by a failure that is not yet redacted. */
export function withFailure(outcome: Outcome | null, found: Failure, redact: Redactor): Outcome {
  const failure = { ...found, message: redact(found.message), hint: redact(found.hint) };
  return timed({ ...(outcome ?? outcomeOf(null)), diagnosis: diagnosisOf(failure) });
}

export function timed(outcome: Outcome): Outcome {
  return { ...outcome, durationMs: Math.round(performance.now()) };
}
