import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { capture } from "../docker/process.ts";
import { LONG_CALL_SECONDS } from "../docker/time-limit.ts";
import { type ComposeRequest, composeCommandLine } from "./request.ts";

const LOG_LINE = /^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;

export interface ComposeAnswer {
  stdout: string;
  /** Such as that a variable is not set. */
  warnings: string[];
}

/** Runs a command that only reads the project. Compose's error becomes a Refusal. */
export async function askCompose(
  { signal }: Session,
  request: ComposeRequest,
  command: readonly string[],
): Promise<ComposeAnswer> {
  // With COMPOSE_PROGRESS=json, the error would be JSON too. A remote Compose file can take long to fetch.
  const argv = composeCommandLine(request, "--progress=quiet", ...command);
  const options = { signal, stdinFile: request.stdinFile, limitSeconds: LONG_CALL_SECONDS };
  const { exitCode, stdout, stderr } = await capture(argv, options);
  const { warnings, error } = readMessages(stderr);
  if (exitCode === 0) return { stdout, warnings };
  throw refusalOf(error, exitCode);
}

function readMessages(stderr: string): { warnings: string[]; error: string } {
  const lines = stderr.split(/\r?\n/).map((line) => {
    const [, level, quoted, bare] = LOG_LINE.exec(line) ?? [];
    return { level, text: quoted?.replace(/\\(["\\])/g, "$1") ?? bare ?? line };
  });
  const textsOf = (levels: RegExp) => lines.filter(({ level = "" }) => levels.test(level)).map(({ text }) => text);
  return {
    warnings: [...new Set(textsOf(/^warning$/))],
    error: textsOf(/^(|error|fatal)$/)
      .join(" ")
      .replace(/\s+/g, " ")
      .trim(),
  };
}

function refusalOf(error: string, exitCode: number | null): Refusal {
  if (error === "") {
    const message = `docker compose ended with ${exitCode === null ? "a signal" : `code ${exitCode}`} and printed no error`;
    return new Refusal("unknown", message, "check whether something killed it, then build again");
  }
  const flag = /^unknown flag: (--[\w-]+)/.exec(error)?.[1];
  if (flag)
    return new Refusal("config/unsupported", `this Compose has no option ${flag}`, "correct it, or upgrade Compose");
  return new Refusal("config/invalid", error, hintFor(error));
}

function hintFor(error: string): string {
  if (error.startsWith("no configuration file provided"))
    return "run it in the project's folder, or name the file with -f";
  if (error.startsWith("no such service")) return "`docker compose config --services` lists the services";
  return "correct the Compose file or its variables; `docker compose config` checks them without building";
}
