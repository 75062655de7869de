import { createFailure } from "../core/failure.ts";
import type { Phase } from "../log/step-name.ts";
import type { BuildError, Frame, Step, Transcript } from "../log/transcript.ts";
import { classify, type Match } from "./classify.ts";
import type { Diagnosis, Draft } from "./diagnosis.ts";
import { asEmulated, showsQemu } from "./emulation.ts";
import { failedProcess } from "./failed-process.ts";
import { hints } from "./hints.ts";
import { STORE_PATH, withoutQuotations } from "./own-words.ts";

const FROM_DAEMON = /closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i;
const WRAPPERS =
  /^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|(?:error )?committing container for step \{.{0,4000}?\}|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/;
/** BuildKit puts this, with ids that mean nothing to a user, before what went wrong with the source of a COPY. */
const CHECKSUM_OF_REF = /(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;

/** Says why a live build failed, given Docker's exit code. */
export function diagnose(transcript: Transcript, exitCode: number): Diagnosis {
  for (const error of transcript.errors) {
    const draft = error.process?.ended ? failedProcess(error) : lookUp(error, transcript);
    // A builder that shuts down cancels its builds. Newer buildx then exits 130, as it does on a signal, so only the
    // caller knows whether we were signalled.
    if (draft?.code === "cancelled")
      return complete({ ...draft, code: "engine/unavailable", hint: undefined }, transcript);
    if (draft) return complete(draft, transcript);
  }
  const message = `Docker exited with code ${exitCode} and printed no error`;
  return unrecognised(transcript, message, "check whether something killed Docker, then build again");
}

/** Looks an error up in the table, with what the rest of the log says about it. */
export function lookUp(error: BuildError, transcript: Transcript): (Draft & Match) | null {
  const { process, step, certain } = error;
  if (process?.cut) return null;
  const cause = process?.cause ?? error.text;
  const imported = transcript.steps.some(({ phase, status }) => phase === "cache-import" && status !== "failed");
  const match = classify(cause, {
    certain,
    phase: phaseOf(cause, step, transcript),
    instruction: step?.title || (transcript.frame?.source.join(" ") ?? ""),
    importedCache: imported || (transcript.whole ? false : null),
  });
  if (!match) return null;
  // A registry's answer is often quoted. No RUN has a say in a push or a pull.
  const isAnswer = match.code.startsWith("registry/") && (step?.phase === "push" || step?.phase === "pull");
  const forgeable = error.amidOutput || (!isAnswer && isUsersText(match.matched, cause, step));
  const message = `${step?.phase === "boot" ? "the builder did not start: " : ""}${oneLineOf(cause)}`;
  return { ...match, message, cause, step, forgeable, command: process?.command };
}

function phaseOf(cause: string, step: Step | null, { steps, frame, whole, push }: Transcript): Phase | null {
  // nerdctl unpacks the image by itself, after the build.
  if (!step && /\bapply layer error for "/.test(cause)) return "load";
  if (!step) return push ? "push" : whole && frame ? "plan" : null;
  if (step.phase !== "write" || !(step.operation === "export-docker" || step.operation === "export-oci"))
    return step.phase;
  // The same step sends a tarball to the daemon or to a `dest` file.
  const loaded = steps.some(({ operation }) => operation === "import-image");
  return loaded || !whole || FROM_DAEMON.test(cause) || STORE_PATH.test(cause) ? "load" : "write";
}

/** Docker's errors repeat paths, names and instructions, some in quotes and some bare. */
function isUsersText(matched: string, cause: string, step: Step | null): boolean {
  const words = matched.toLowerCase();
  if (words === "") return false;
  return !withoutQuotations(cause).toLowerCase().includes(words) || (step?.name ?? "").toLowerCase().includes(words);
}

/** An unknown failure in Docker's words. `message` and `hint` are for a log that has none. */
export function unrecognised(transcript: Transcript, message: string, hint: string): Diagnosis {
  const error = transcript.errors.find(({ certain }) => certain);
  if (error) return complete({ code: "unknown", cause: error.text, step: error.step }, transcript);
  return complete({ code: "unknown", cause: "", step: transcript.failedStep, message, hint }, transcript);
}

/** Adds the place in the Dockerfile, and the defaults. */
export function complete(draft: Draft, transcript: Transcript): Diagnosis {
  const { code, cause, step, message = oneLineOf(cause), hint = hints[code] } = draft;
  const { runExitCode = null, command = null, forgeable = false, runCause } = draft;
  const frame = frameOf(draft, transcript.frame);
  const named = code === "dockerfile/syntax" ? /parse error (?:on )?line (\d{1,9})/i.exec(cause)?.[1] : undefined;
  const line = frame?.line ?? (named ? Number(named) : null);
  const place = { file: frame?.file || null, line, endLine: frame?.endLine ?? line };
  const name = transcript.push ? `pushing ${transcript.push} with docker` : step?.name || null;
  const { transient } = runCause ?? draft;
  const details = { cause: runCause?.line ?? null, runExitCode, step: name, ...place };
  const diagnosis = {
    failure: createFailure(code, message, hint, transient === undefined ? details : { ...details, transient }),
    step,
    output: draft.output ?? (transcript.legacy ? [] : (step?.output ?? [])),
    places: runCause?.places ?? [],
    source: frame?.source ?? [],
    cause,
    forgeable,
    prunable: draft.prunable === true && !forgeable,
    command,
    onbuild: step?.legacy ? command !== null && step.phase === "pull" : step?.instruction?.onbuild === true,
    debugCommand: null,
    lacksAdvice: (code === "run/exit" || code === "dockerfile/missing-file") && draft.hint === undefined,
  };
  return showsQemu(diagnosis) ? asEmulated(diagnosis, "QEMU emulation") : diagnosis;
}

/** Before BuildKit marked ONBUILD triggers, it put them on line 1, where no RUN or COPY can stand. */
function frameOf({ step, command }: Draft, frame: Frame | null): Frame | null {
  if (frame?.line !== 1 || step?.instruction?.onbuild) return frame;
  const isTrigger =
    step?.phase === "run" || step?.phase === "copy" || (command && !/^\s*FROM\s/i.test(frame.source[0] ?? ""));
  return isTrigger ? null : frame;
}

/** The error on one line, without the wrapping that every error has. */
function oneLineOf(error: string): string {
  const line = error.replace(/\s+/g, " ").trim();
  return line.replace(WRAPPERS, "").replace(CHECKSUM_OF_REF, "") || line;
}
