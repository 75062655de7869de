import type { BuildError } from "../log/transcript.ts";
import { findCause } from "./causes/cause.ts";
import { classify } from "./classify.ts";
import type { Draft } from "./diagnosis.ts";
import { buildahStartupError, startupError } from "./startup-error.ts";

const LOST_MOUNT = /error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/;
const lostMount = {
  code: "engine/cache-corrupt",
  hint: "if the step has a cache mount, its folder may be gone: run docker buildx prune --filter type=exec.cachemount on this builder",
} as const;

/** 128 + SIGKILL: in a build, hardly anything but the kernel's out-of-memory killer sends it. */
export const KILLED = 137;
const LAST_LINES = 20;

export type EndedProcess = Pick<BuildError, "process" | "step" | "output">;

/** A process that ended is a failed RUN, unless it never started or was none of the user's. */
export function failedProcess({ process, step, output }: EndedProcess): Draft {
  const { command = null, cause = "", ended } = process ?? {};
  const runExitCode = ended?.exitCode ?? null;
  const lastLines = output.slice(-LAST_LINES).map(({ text }) => text);
  const startup = (step?.legacy ? buildahStartupError : startupError)(output, runExitCode);
  if (startup) {
    const match = classify(startup, { certain: true });
    const fault = LOST_MOUNT.test(startup) ? lostMount : { code: "engine/internal" as const };
    const blame = match?.code.startsWith("dockerfile/") ? match : fault;
    return { ...blame, cause: startup, step, command, output: [], forgeable: true };
  }
  // BuildKit before 0.5 ran a helper program for COPY and ADD.
  if (step?.phase === "copy" && command?.startsWith("copy ")) {
    const isMissing = output.some(({ text }) => text.includes("no such file"));
    return {
      code: isMissing ? "dockerfile/missing-file" : "dockerfile/invalid",
      cause: output[0]?.text ?? cause,
      step,
      output: lastLines,
    };
  }
  const outOfMemory = ended?.outOfMemory === true;
  const killed = outOfMemory || runExitCode === KILLED;
  const found = findCause({ output, command: command ?? step?.title ?? null, exitCode: runExitCode });
  // A process that is killed has no time to say why.
  const runCause = killed && found?.code !== "run/out-of-memory" ? null : found;
  const code = killed ? "run/out-of-memory" : (runCause?.code ?? "run/exit");
  const message =
    runExitCode === null
      ? `RUN ${outOfMemory ? "was killed for lack of memory" : "failed with no exit code"}`
      : `RUN failed with exit code ${runExitCode}`;
  const forgeable = code !== "run/exit" && !outOfMemory;
  const said = { runCause, hint: runCause?.hint ?? undefined, output: runCause?.excerpt ?? lastLines };
  return { code, message, cause, step, command, runExitCode, forgeable, ...said };
}
