import {
  contextOf,
  unknownTools
} from "./chunk-RKN2RAX4.js";
import {
  CREDENTIAL_NAME,
  CREDENTIAL_VALUE
} from "./chunk-UPDG2XI6.js";
import {
  redactorOf
} from "./chunk-ZCLJMTKD.js";
import {
  deliveriesOf
} from "./chunk-WKNWT7MJ.js";
import {
  buildArgsOf
} from "./chunk-N4CMOGEP.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  diagnosisOf,
  messageOf
} from "./chunk-SFPQC2C2.js";
import {
  __toESM,
  codeOf
} from "./chunk-B272AV5O.js";

// src/pipeline/outcome.ts
function outcomeOf(failure) {
  return {
    diagnosis: failure && diagnosisOf(failure),
    attempts: [],
    targets: [],
    isBake: false,
    failedTarget: null,
    transcript: null,
    tools: unknownTools
  };
}
function redactTargetNames(outcome, redact) {
  const shown = ({ failure, ...rest }) => ({
    ...rest,
    failure: { ...failure, target: failure.target && redact(failure.target) }
  });
  const targets = outcome.targets.map((target) => ({
    ...target,
    diagnosis: target.diagnosis && shown(target.diagnosis)
  }));
  return { ...outcome, diagnosis: outcome.diagnosis && shown(outcome.diagnosis), targets };
}
function allVerified({ targets }, kind) {
  const states = targets.flatMap((target) => deliveriesOf(target, kind)).map(({ state }) => state);
  if (states.includes("failed")) return false;
  return states.length > 0 && states.every((state) => state === "verified") ? true : null;
}
function stepsOf({ transcript, diagnosis }) {
  const [steps, blamed] = [transcript?.steps ?? [], diagnosis?.step];
  const leftOver = diagnosis || steps.some(hasFailed) ? "cancelled" : "done";
  return steps.map((step) => {
    if (blamed && step.id === blamed.id && step.name === blamed.name) return { ...step, status: "failed" };
    return step.status === "running" ? { ...step, status: leftOver } : step;
  });
}
function hasFailed({ status, phase }) {
  return status === "failed" && phase !== "cache-import";
}
function recoveredFrom({ attempts, targets }) {
  const first = attempts[0]?.failure;
  if (!first) return null;
  const last = targets.find(({ name }) => name === first.target)?.diagnosis?.failure ?? attempts.at(-1)?.failure;
  if (!last) return codeOf(first);
  const cutShort = ["cancelled", "timeout", "timeout/stalled", "unknown", "engine/unavailable"].includes(codeOf(last));
  const sameFault = first.reason === last.reason && (last.reason === "cache-corrupt" || last.reason === "disk-full");
  return cutShort || sameFault || codeOf(first) === codeOf(last) ? null : codeOf(first);
}
function resultOf({ status, deliveries, stepsFinished }) {
  if (status === "finished" || status === "withheld" || status === "pending" && stepsFinished) return "built";
  return status === "failed" || deliveries.some(({ state }) => state === "failed") ? "failed" : "interrupted";
}

// src/pipeline/report/report.ts
var LARGEST_BYTES = 4e5;
var LONGEST_STEP_NAME = 300;
var SHORTEST_CREDENTIAL = 6;
var SHORTEST_ARGUMENT = 8;
var TEXT_FIELDS = /* @__PURE__ */ new Set([
  "message",
  "cause",
  "hint",
  "step",
  "file",
  "name",
  "target",
  "removed",
  "repository",
  "workflow",
  "job",
  "runner"
]);
function reportOf(outcome, redact) {
  const { diagnosis, attempts, targets, tools } = outcome;
  const buildArgs = targets.flatMap(({ request }) => Object.entries(buildArgsOf(request)));
  const hide = withCredentials(redact, buildArgs);
  const unexpand = namingArguments(buildArgs);
  const whole = {
    version: 1,
    failure: diagnosis?.failure ?? null,
    attempts,
    context: contextOf(tools),
    steps: stepsOf(outcome).map(({ name, target, status, seconds }) => {
      const durationMs = status === "cached" ? 0 : seconds && Math.round(seconds * 1e3);
      return { name: shorten(unexpand(hide(name)), LONGEST_STEP_NAME), target, status, durationMs };
    }),
    deliveries: targets.flatMap(
      (target) => target.deliveries.map(({ kind, name, digest, state }) => ({
        kind,
        name,
        digest,
        target: outcome.isBake ? target.name : null,
        state
      }))
    ),
    ...outcome.isBake && {
      targets: targets.map((target) => ({
        name: target.name,
        status: resultOf(target),
        failure: target.diagnosis?.failure ?? null
      }))
    }
  };
  let report = mapTexts(whole, hide);
  for (let most = 4096; most >= 1 && Buffer.byteLength(JSON.stringify(report)) > LARGEST_BYTES; most /= 2) {
    report = cutDown(report, most);
  }
  return report;
}
function withCredentials(redact, buildArgs) {
  const values = buildArgs.filter(([name, value]) => CREDENTIAL_NAME.test(name) || CREDENTIAL_VALUE.test(value)).flatMap(([, value]) => [value, ...value.split(/[\r\n]/)]).filter((value) => value.length >= SHORTEST_CREDENTIAL);
  const hide = redactorOf([...redact.needles, ...values]);
  return (text) => hide(text).replace(/(https?:\/\/)[^/\s@]{1,2000}@/g, "$1***@");
}
function namingArguments(buildArgs) {
  const long = buildArgs.flatMap(([name, value]) => [value, ...value.split(/[\r\n]/)].map((part) => ({ name, part }))).filter(({ part }) => part.trim().length >= SHORTEST_ARGUMENT).sort((a, b) => b.part.length - a.part.length);
  return (text) => long.reduce((result, { name, part }) => result.replaceAll(part, () => `$${name}`), text);
}
function cutDown(report, most) {
  const keep = (items, rank) => {
    const kept = new Set(items.toSorted((a, b) => rank(b) - rank(a)).slice(0, most));
    return items.filter((item) => kept.has(item));
  };
  const shorter = {
    ...report,
    attempts: report.attempts.map((attempt) => ({
      ...attempt,
      remedies: attempt.remedies.map((remedy) => ({ ...remedy, removed: remedy.removed.slice(0, most) }))
    })),
    steps: keep(
      report.steps,
      ({ status, durationMs }) => status === "failed" ? Number.MAX_SAFE_INTEGER : durationMs ?? 0
    ),
    deliveries: keep(report.deliveries, ({ state }) => Number(state !== "verified")),
    truncated: true
  };
  return mapTexts(shorter, (text) => shorten(text, 32 * Math.min(most, 128)));
}
function mapTexts(report, change) {
  const changed = (value) => typeof value === "string" ? change(value) : Array.isArray(value) ? value.map(changed) : value;
  return JSON.parse(JSON.stringify(report, (key, value) => TEXT_FIELDS.has(key) ? changed(value) : value));
}
function shorten(text, length) {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}

// src/pipeline/report/report-log.ts
var import_node_fs = __toESM(require_fs(), 1);
var { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = import_node_fs.constants;
function logReport(outcome, redact, warn) {
  const path = process.env.BUILDMEDIC_REPORT_LOG?.trim();
  if (!path) return;
  try {
    const line = Buffer.from(`${JSON.stringify(reportOf(outcome, redact))}
`);
    const file = (0, import_node_fs.openSync)(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    try {
      if ((0, import_node_fs.writeSync)(file, line) < line.length) throw new Error("only a part of the line was written");
    } finally {
      (0, import_node_fs.closeSync)(file);
    }
  } catch (error) {
    warn(redact(`could not add the report to BUILDMEDIC_REPORT_LOG: ${messageOf(error)}`));
  }
}

export {
  outcomeOf,
  redactTargetNames,
  allVerified,
  stepsOf,
  hasFailed,
  recoveredFrom,
  resultOf,
  reportOf,
  logReport
};
