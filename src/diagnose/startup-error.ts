import type { OutputLine } from "../log/step-output.ts";

const MAX_ERROR_LINES = 40;
const RUNC_ERROR =
  /^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;

/** runc reports that it could not start a command as that step's only output, with exit code 1. */
export function startupError(output: readonly OutputLine[], exitCode: number | null): string | null {
  const lines = withoutWarnings(output);
  const [first] = lines;
  const alone = first !== undefined && lines.every((line) => line.replaceAll(" ", "") === first.replaceAll(" ", ""));
  return alone && (exitCode ?? 1) === 1 && RUNC_ERROR.test(first) ? first : null;
}

/** Buildah says that it could not start a command, and then gives the runtime's exit code as the step's. */
export function buildahStartupError(output: readonly OutputLine[], exitCode: number | null): string | null {
  const lines = output.map(({ text }) => text.trim());
  const start = lines.findIndex((line) => /^error running container: .{0,400}creating container for \[/.test(line));
  // crun gives its reason on the line before.
  return exitCode === 1 && start >= 0 && start <= 1 ? lines.slice(0, MAX_ERROR_LINES).join(" ") : null;
}

/** In a saved log, the lines after runc's error may be its wrapped rest, so exit code 1 may be runc's own. */
export function mayBeStartupError(output: readonly OutputLine[], exitCode: number | null): boolean {
  return exitCode === 1 && RUNC_ERROR.test(withoutWarnings(output)[0] ?? "");
}

function withoutWarnings(output: readonly OutputLine[]): string[] {
  return output
    .map(({ text }) => text)
    .filter((line) => line !== "" && !/^(?:time="[^"]{0,60}" )?level=warning /.test(line));
}
