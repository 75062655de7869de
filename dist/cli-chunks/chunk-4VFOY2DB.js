import {
  createTerminalLog,
  withLocalFile
} from "./chunk-WJZXVFXE.js";
import {
  catchStopSignals,
  createScratch,
  parseSettings,
  usage,
  withSession
} from "./chunk-PJYAEH7B.js";
import {
  logReport,
  outcomeOf,
  redactTargetNames,
  reportOf,
  resultOf
} from "./chunk-DGDNEOWB.js";
import {
  listSome
} from "./chunk-BFZ6ZDMB.js";
import {
  createRedactor
} from "./chunk-ZCLJMTKD.js";
import {
  deliveriesOf,
  hasArrived
} from "./chunk-WKNWT7MJ.js";
import {
  exportsToStdout,
  onlyEvaluates,
  parseBoolean
} from "./chunk-UC6DP5RP.js";
import {
  require_os
} from "./chunk-NBNH2IC3.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  cancellation,
  failureOf,
  messageOf
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  codeOf,
  exitCodeOf,
  helpInFull,
  renderDiagnosis
} from "./chunk-B272AV5O.js";

// src/cli/run-command.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/debug/files/file-list.ts
var LONGEST_BYTES = 4 * 1024;
function parseFileList(text) {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const patterns = lines.filter((line) => line !== "" && !line.startsWith("#"));
  if (Buffer.byteLength(patterns.join("\n")) > LONGEST_BYTES) {
    throw new Refusal("config/invalid", `debug-files is longer than ${LONGEST_BYTES} bytes`, "name folders or globs");
  }
  if (patterns.includes("!")) {
    throw new Refusal("config/invalid", 'debug-files has a "!" with no pattern', "say what to leave out, as in !*.tmp");
  }
  if (patterns.length > 0 && patterns.every((pattern) => pattern.startsWith("!"))) {
    throw new Refusal("config/invalid", "debug-files only says what to leave out", "add what to copy, such as reports");
  }
  return patterns;
}

// src/pipeline/debug-failed-run.ts
var SPARE_SECONDS = 600;
async function debugFailedRun(session, outcome, options, limit) {
  const { diagnosis, failedTarget, attempts, transcript } = outcome;
  const isWanted = options.commands || options.tag || options.files.length > 0;
  if (!isWanted || diagnosis?.failure.kind !== "run" || !failedTarget || session.signal.aborted) return null;
  if (diagnosis.failure.reason === "stalled") {
    session.log.info("The step was not run again for debugging, because it would stall again.");
    return null;
  }
  const seconds = limit ?? 2 * Math.ceil(Math.max(...attempts.map(({ durationMs }) => durationMs)) / 1e3) + SPARE_SECONDS;
  const { debugFailedStep } = await import("./failed-step-MPXTHMJE.js");
  const legacy = transcript?.legacy ?? false;
  return debugFailedStep(session, failedTarget.request, diagnosis, { ...options, seconds, legacy });
}

// src/cli/target-lines.ts
var RESULT_WIDTH = "interrupted".length;
function renderTargets(all) {
  const targets = all.filter(({ request }) => !onlyEvaluates(request));
  const width = Math.max(0, ...targets.map(({ name }) => name.length));
  const lines = targets.map(
    (target) => [target.name.padEnd(width), resultOf(target).padEnd(RESULT_WIDTH), detailsOf(target)].join("  ").trimEnd()
  );
  return lines.length > 0 ? `
${lines.join("\n")}
` : "";
}
function detailsOf(target) {
  if (target.isOnlyLinked && !target.diagnosis) return "only used by other targets";
  if (target.status === "withheld") return "not pushed or loaded, because of --all-or-nothing";
  const arrived = ["load", "push"].flatMap((kind) => {
    const deliveries = deliveriesOf(target, kind).filter(hasArrived);
    if (deliveries.length === 0) return [];
    const names = listSome(deliveries.map(({ name }) => name ?? "an image without a tag"));
    const doubt = deliveries.some(({ state }) => state === "unverified") ? " (not verified)" : "";
    return `${kind === "load" ? "loaded" : "pushed"} ${names}${doubt}`;
  });
  return [...target.diagnosis ? [codeOf(target.diagnosis.failure)] : [], ...arrived].join("; ");
}

// src/cli/reporter.ts
async function chooseReporter(args, signal) {
  const options = args.slice(0, args.includes("--") ? args.indexOf("--") : void 0);
  const option = options.findLast((each) => /^--github(=|$)/.test(each));
  const value = option ? option.split("=")[1] ?? "true" : "false";
  const isWanted = parseBoolean(value);
  if (isWanted === null) throw usage(`--github is true or false, not ${JSON.stringify(value)}`);
  if (isWanted && process.env.GITHUB_OUTPUT) return (await import("./github-LWYUMFIE.js")).githubReporter(signal);
  const log = createTerminalLog(signal);
  if (isWanted) log.warn("--github does nothing here, because GITHUB_OUTPUT is not set");
  return {
    log,
    withFile: withLocalFile,
    async finish(outcome, redact, debug) {
      logReport(outcome, redact, log.warn);
      const { diagnosis, targets } = redactTargetNames(outcome, redact);
      if (!diagnosis) return null;
      const all = [diagnosis, ...targets.flatMap((target) => target.diagnosis ?? [])];
      process.stderr.write([...new Set(all.map(renderError))].join("\n"));
      if (debug?.folder) process.stderr.write(`debug-files: ${debug.folder}
`);
      return diagnosis.failure;
    },
    listTargets: ({ targets }, redact) => void process.stderr.write(redact(renderTargets(targets)))
  };
}
function renderError(diagnosis) {
  const help = helpInFull(diagnosis);
  return `error: ${renderDiagnosis(diagnosis)}
${help ? `${help}
` : ""}`;
}

// src/cli/run-command.ts
var EXIT_MS = 4500;
async function runCommand(args, parse, command) {
  const signal = catchStopSignals();
  signal.addEventListener("abort", () => setTimeout(() => process.exit(exitCodeOf(cancellation())), EXIT_MS).unref());
  const reporter = await chooseReporter(args, signal);
  const redact = createRedactor([]);
  const known = { reportPath: null, debug: null, isQuiet: false };
  async function start() {
    const parsed = parse();
    known.reportPath = writablePath("--report", parsed.own.get("report"));
    const settings = parseSettings((name) => parsed.own.get(name) ?? "", process.env);
    const debug = { commands: null, tag: null, files: parseFileList(parsed.own.get("debug-files") ?? "") };
    const scratch = createScratch((0, import_node_os.tmpdir)());
    const build = (quieten, work) => {
      known.isQuiet = quieten !== null;
      return withSession({ log: quieten?.(reporter.log) ?? reporter.log, redact, signal, scratch }, async (session) => {
        const outcome2 = await work(session);
        known.debug = await debugFailedRun(session, outcome2, debug, settings.attemptTimeoutSeconds);
        return outcome2;
      });
    };
    return command(parsed, { settings, scratch, signal, redact, withFile: reporter.withFile, build });
  }
  const outcome = await start().catch((error) => outcomeOf(signal.aborted ? cancellation() : failureOf(error)));
  if (typeof outcome === "number") return outcome;
  const failure = await reporter.finish(outcome, redact, known.debug);
  if (outcome.isBake && !known.isQuiet) reporter.listTargets?.(outcome, redact);
  if (known.reportPath) (0, import_node_fs.writeFileSync)(known.reportPath, `${JSON.stringify(reportOf(outcome, redact), null, 2)}
`);
  return exitCodeOf(failure);
}
function writablePath(option, path) {
  try {
    if (path) (0, import_node_fs.accessSync)((0, import_node_path.dirname)(path), import_node_fs.constants.W_OK);
    return path || null;
  } catch (error) {
    throw usage(`${option} cannot be written: ${messageOf(error)}`, "name a file in a folder that exists");
  }
}
function refuseOutputToStdout(request) {
  if (!exportsToStdout(request)) return;
  const message = "an output cannot go to standard output, where a retry would write it twice";
  throw new Refusal("config/unsupported", message, "give it a file with dest=FILE");
}

export {
  runCommand,
  writablePath,
  refuseOutputToStdout
};
