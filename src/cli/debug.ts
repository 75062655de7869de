import { openSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Recording } from "../build/run-build.ts";
import { attributesOf } from "../core/attributes.ts";
import { exitCodeOf, Refusal } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import { messageOf, type Session } from "../core/session.ts";
import { cleanAll, cleanOld, cleanOwn } from "../debug/images/clean.ts";
import { isImageReference } from "../debug/images/image-name.ts";
import { newDebugId } from "../debug/images/label.ts";
import { bannerOf } from "../debug/shell/banner.ts";
import { buildDebugImage, type DebugImageOptions, type StopAt } from "../debug/shell/debug-image.ts";
import { missingForImages } from "../debug/shell/in-builder.ts";
import { runShell, type ShellMode } from "../debug/shell/shell.ts";
import { withMounts } from "../debug/shell/with-mounts.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { diagnoseBuild } from "../pipeline/diagnose-build.ts";
import { cancellation, failureOf } from "../pipeline/failure-of.ts";
import { redactDiagnosis } from "../pipeline/redact-diagnosis.ts";
import { parseSettings } from "../pipeline/settings.ts";
import { catchStopSignals, createScratch, withSession } from "../pipeline/with-session.ts";
import { type BuildRequest, environmentValue, type Flag } from "../request/request.ts";
import { type Arguments, namesStdin, usage } from "./arguments.ts";
import { buildOptionsIn } from "./build-options.ts";
import { withFirstBuilder } from "./builder-option.ts";
import { parseDebugArguments, requestToDebug } from "./debug-subject.ts";
import { composeVariables, progressOf } from "./progress.ts";
import { createTerminalLog, dockerfileName, onlyWarnings, withLocalFile } from "./terminal.ts";

type Options = Omit<DebugImageOptions, "id" | "diagnose"> & { mode: ShellMode };

export async function debugCommand(args: string[]): Promise<number> {
  const signal = catchStopSignals();
  const own = buildOptionsIn(args);
  const parsed = parseDebugArguments(args, {
    valued: ["at", "tools", "command", ...own.valued],
    switches: ["clean", ...own.switches],
  });
  const scratch = createScratch(tmpdir());
  if (parsed.own.has("clean")) {
    if (args.join() !== "--clean") throw usage("--clean stands alone", "run: buildmedic debug --clean");
    const log = createTerminalLog(signal);
    return withSession({ log, redact: createRedactor([]), signal, scratch }, clean);
  }

  const [at, tools] = [parseStopAt(parsed.own.get("at") ?? "error"), toolsOf(parsed.own.get("tools"))];
  const seconds = parseSettings((name) => parsed.own.get(name) ?? "").attemptTimeoutSeconds;
  const options = { at, tools, seconds, mode: shellModeOf(parsed) };
  const isQuiet = progressOf(parsed, parsed.own.has("compose") ? composeVariables() : {}) === "quiet";
  const log = isQuiet ? onlyWarnings(createTerminalLog(signal)) : createTerminalLog(signal);
  const redact = createRedactor([]);
  for (const name of [...own.valued, ...own.switches]) {
    if (parsed.own.has(name) && name !== "attempt-timeout")
      log.warn(`--${name} is ignored: it is for buildmedic build`);
  }
  const ending = await withSession({ log, redact, signal, scratch }, async (session) => {
    const request = await requestToDebug(session, withFirstBuilder(parsed));
    return "failure" in request ? request : debug(session, withoutUnsetVariables(session, request), options);
  }).catch((error) => diagnosisOf(signal.aborted ? cancellation() : failureOf(error)));
  if (typeof ending === "number") return ending;
  process.stderr.write(`error: ${renderDiagnosis(redactDiagnosis(ending, redact))}\n`);
  return exitCodeOf(ending.failure);
}

/** The shell's exit code, or why there was no shell. */
async function debug(session: Session, request: BuildRequest, options: Options): Promise<number | Diagnosis> {
  const missing = (await missingForImages(session, request)) ?? (session.docker.hasCli ? null : "docker run");
  const inBuilder = missing && "command" in options.mode ? options.mode.command : undefined;
  if (missing && !inBuilder)
    throw new Refusal(
      "config/unsupported",
      `a shell needs ${missing}`,
      "run one command on the builder with --command CMD",
    );
  const id = newDebugId();
  await cleanOld(session);
  try {
    const diagnose = async (run: Recording) => withLocalFile(await diagnoseBuild(session, request, run), request);
    const built = await buildDebugImage(session, request, { ...options, id, diagnose, inBuilder });
    if (typeof built === "number" || "failure" in built) return built;
    return await withMounts(session, built, (mounts) => {
      session.log.info(bannerOf(built, mounts, dockerfileName(request) ?? "Dockerfile"));
      return runShell(session, built, mounts, options.mode);
    });
  } finally {
    await cleanOwn(session, id);
  }
}

async function clean(session: Session): Promise<number> {
  const { removed, kept } = await cleanAll(session).catch((error) => {
    const message = `debug containers and images could not be listed: ${messageOf(error)}`;
    throw new Refusal("engine/unavailable", message, "check that docker info works");
  });
  const lines = [...removed.map((what) => `removed ${what}`), ...kept.map((what) => `kept ${what}`)];
  process.stdout.write(`${lines.join("\n") || "There are no debug containers or images."}\n`);
  return 0;
}

function parseStopAt(text: string): StopAt {
  const at = text.trim().toLowerCase();
  if (at === "error" || at === "before" || at === "result") return at;
  if (/^[1-9]\d*$/.test(at)) return Number(at);
  if (/^stage:./.test(at)) return { stage: at.slice("stage:".length) };
  throw usage(`--at cannot be ${JSON.stringify(text)}`, "use error, before, result, stage:NAME or a line number");
}

function toolsOf(text: string | undefined): string | null {
  if (text === undefined || isImageReference(text.trim())) return text?.trim() ?? null;
  throw usage(`--tools cannot be ${JSON.stringify(text)}`, "name an image, such as busybox:musl");
}

/** Found out before the build, not after it. */
function shellModeOf({ own, options, positionals }: Arguments): ShellMode {
  const command = own.get("command");
  if (command?.trim() === "") throw usage("--command is empty", "give it a shell command, or leave it out");
  if (command !== undefined) return { command };
  if (process.stdin.isTTY) return { terminal: 0 };
  const noTerminal = usage("a shell needs a terminal on standard input", "run one command with --command CMD");
  if (!positionals.includes("-") && !namesStdin(options)) throw noTerminal;
  try {
    // The Dockerfile or the context has used up standard input.
    return { terminal: openSync("/dev/tty", "r+") };
  } catch {
    throw noTerminal;
  }
}

/** A pasted command names variables that may not be set here. An empty Git token fails where none would pass. */
function withoutUnsetVariables({ log }: Session, request: BuildRequest): BuildRequest {
  const flags = request.flags.filter((flag) => {
    const [variable, what] = variableOf(flag);
    if (!variable || environmentValue(request, variable) !== undefined) return true;
    log.warn(`${variable} is not set, so the build has no ${what}`);
    return false;
  });
  return { ...request, flags };
}

function variableOf({ name, value = "" }: Flag): [variable?: string, what?: string] {
  if (name === "build-arg" && !value.includes("=")) return [value, "build argument of that name"];
  const secret = attributesOf(name === "secret" ? value : "");
  return [secret.get("env"), `secret ${secret.get("id")}`];
}
