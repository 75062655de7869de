import {
  contentCheckTimes
} from "./chunk-5W4LOUQO.js";
import {
  require_util
} from "./chunk-IS7EPPYC.js";
import {
  findDocker
} from "./chunk-4I2KUAOF.js";
import {
  parseBoolean
} from "./chunk-UC6DP5RP.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  Refusal,
  __toESM,
  reasonsByKind
} from "./chunk-B272AV5O.js";

// src/health/plan/limits.ts
var pruneLevels = ["auto", "targeted", "never"];
var removalLevels = ["replaceable", "all", "none"];

// src/pipeline/settings.ts
var settingNames = [
  "retry-on",
  "max-attempts",
  "retry-delay",
  "attempt-timeout",
  "stall-timeout",
  "prune",
  "remove-damaged-images",
  "verify-load",
  "verify-contents",
  "verify-push"
];
var MOST_ATTEMPTS = 20;
var LONGEST_DELAY_SECONDS = 3600;
var LONGEST_TIMEOUT_SECONDS = 5 * 24 * 3600;
var LONGEST_REMEDY_SECONDS = 120;
var SHORTEST_REMEDY_SECONDS = 10;
function parseSettings(read, env = {}) {
  const usualCheck = parseChoice("BUILDMEDIC_VERIFY_CONTENTS", env.BUILDMEDIC_VERIFY_CONTENTS ?? "", contentCheckTimes);
  const strictness = [
    parseChoice("prune", read("prune"), pruneLevels),
    parseChoice("BUILDMEDIC_PRUNE", env.BUILDMEDIC_PRUNE ?? "", pruneLevels)
  ];
  const attemptTimeoutSeconds = parseTimeout("attempt-timeout", read("attempt-timeout"));
  return {
    retryOn: parseRetryOn(read("retry-on")),
    maxAttempts: parseNumber("max-attempts", read("max-attempts").trim() || "4", 1, MOST_ATTEMPTS, "a whole number"),
    retryDelaySeconds: parseNumber("retry-delay", read("retry-delay").trim() || "2", 0, LONGEST_DELAY_SECONDS),
    attemptTimeoutSeconds,
    stallTimeoutSeconds: parseTimeout("stall-timeout", read("stall-timeout")),
    remedySeconds: Math.max(
      SHORTEST_REMEDY_SECONDS,
      Math.min(attemptTimeoutSeconds ?? Infinity, LONGEST_REMEDY_SECONDS)
    ),
    prune: pruneLevels.findLast((level) => strictness.includes(level)) ?? "never",
    removeDamagedImages: parseChoice("remove-damaged-images", read("remove-damaged-images"), removalLevels),
    verifyPush: parseChoice("verify-push", read("verify-push"), ["true", "false"]) === "true",
    verifyLoad: parseChoice("verify-load", read("verify-load"), ["true", "false"]) === "true",
    verifyContents: parseChoice("verify-contents", read("verify-contents").trim() || usualCheck, contentCheckTimes)
  };
}
function parseChoice(name, text, choices) {
  const wanted = text.trim().toLowerCase() || choices[0];
  const choice = choices.find((candidate) => candidate === wanted);
  if (!choice) throw invalid(name, text, `use one of: ${choices.join(", ")}`);
  return choice;
}
function parseTimeout(name, text) {
  return /^(none)?$/i.test(text.trim()) ? null : parseNumber(name, text.trim(), 0.1, LONGEST_TIMEOUT_SECONDS);
}
function parseNumber(name, text, least, most, whole) {
  const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw invalid(name, text, `use ${whole ?? "a number of seconds"} from ${least} to ${most}`);
}
function parseRetryOn(text) {
  const names = new Set(
    text.toLowerCase().split(/[\s,]+/).filter(Boolean)
  );
  if (names.size === 0) return /* @__PURE__ */ new Set(["auto"]);
  if (names.has("none")) {
    if (names.size > 1) throw invalid("retry-on", text, '"none" stands alone; remove it or the other names');
    return /* @__PURE__ */ new Set();
  }
  const known = Object.entries(reasonsByKind).flatMap(([kind, reasons]) => [
    kind,
    ...reasons.flatMap((reason) => [reason, `${kind}/${reason}`])
  ]);
  const unknown = [...names].find((name) => name !== "auto" && !known.includes(name));
  if (unknown) {
    const kinds = Object.keys(reasonsByKind).join(", ");
    throw invalid("retry-on", unknown, `use none, or a list of auto, kinds (${kinds}), reasons and kind/reason pairs`);
  }
  return names;
}
function invalid(name, text, hint) {
  const owner = name.startsWith("BUILDMEDIC_") ? "platform" : "app";
  return new Refusal("config/invalid", `${name} cannot be ${JSON.stringify(text.trim())}`, hint, { owner });
}

// node_modules/leven/index.js
var array = [];
var characterCodeCache = [];
function leven(first, second, options) {
  if (first === second) {
    return 0;
  }
  const maxDistance = options?.maxDistance;
  const swap = first;
  if (first.length > second.length) {
    first = second;
    second = swap;
  }
  let firstLength = first.length;
  let secondLength = second.length;
  while (firstLength > 0 && first.charCodeAt(~-firstLength) === second.charCodeAt(~-secondLength)) {
    firstLength--;
    secondLength--;
  }
  let start = 0;
  while (start < firstLength && first.charCodeAt(start) === second.charCodeAt(start)) {
    start++;
  }
  firstLength -= start;
  secondLength -= start;
  if (maxDistance !== void 0 && secondLength - firstLength > maxDistance) {
    return maxDistance;
  }
  if (firstLength === 0) {
    return maxDistance !== void 0 && secondLength > maxDistance ? maxDistance : secondLength;
  }
  let bCharacterCode;
  let result;
  let temporary;
  let temporary2;
  let index = 0;
  let index2 = 0;
  while (index < firstLength) {
    characterCodeCache[index] = first.charCodeAt(start + index);
    array[index] = ++index;
  }
  while (index2 < secondLength) {
    bCharacterCode = second.charCodeAt(start + index2);
    temporary = index2++;
    result = index2;
    for (index = 0; index < firstLength; index++) {
      temporary2 = bCharacterCode === characterCodeCache[index] ? temporary : temporary + 1;
      temporary = array[index];
      result = array[index] = temporary > result ? temporary2 > result ? result + 1 : temporary2 : temporary2 > temporary ? temporary + 1 : temporary2;
    }
    if (maxDistance !== void 0) {
      let rowMinimum = result;
      for (index = 0; index < firstLength; index++) {
        if (array[index] < rowMinimum) {
          rowMinimum = array[index];
        }
      }
      if (rowMinimum > maxDistance) {
        return maxDistance;
      }
    }
  }
  array.length = firstLength;
  characterCodeCache.length = firstLength;
  return maxDistance !== void 0 && result > maxDistance ? maxDistance : result;
}

// src/cli/mistaken-options.ts
var onlyInAction = /* @__PURE__ */ new Map([
  ["cache", "use --cache-from and --cache-to"],
  ["cache-key", "use --cache-from and --cache-to"],
  ["cache-matrix", "use --cache-from and --cache-to"],
  ["context", "give the context as an argument; to choose a Docker context, set DOCKER_CONTEXT"],
  ["debug-commands", "use buildmedic debug --command CMD"],
  ["debug-image", "use buildmedic debug, which opens a shell in the failed step"],
  ["github-token", "use --secret id=GIT_AUTH_TOKEN,env=VARIABLE"],
  ["secret-envs", "use --secret id=ID,env=VARIABLE"],
  ["secret-files", "use --secret id=ID,src=FILE"]
]);
function refuseMistakenOption(name, known) {
  const instead = onlyInAction.get(name.toLowerCase());
  if (instead) throw new Refusal("config/invalid", `--${name} exists only in the action, as an input`, instead);
  const distanceTo = (option) => leven(name.toLowerCase(), option);
  const [meant] = known.filter((option) => distanceTo(option) <= typosAllowedIn(option)).sort((a, b) => distanceTo(a) - distanceTo(b));
  if (meant) throw new Refusal("config/invalid", `there is no option --${name}`, `did you mean --${meant}?`);
}
function typosAllowedIn(option) {
  return option.length < 8 ? 1 : 2;
}

// src/cli/arguments.ts
var import_node_util = __toESM(require_util(), 1);
var listOptions = ["debug-files"];
function readArguments(args, own, command) {
  const option = (type) => (name) => {
    const short = command.shortNames[name];
    return [name, short ? { type, short } : { type }];
  };
  const takesValue = [...command.valued, ...own.valued];
  const types = Object.fromEntries([
    ...takesValue.map(option("string")),
    ...[...command.switches, ...own.switches].map(option("boolean"))
  ]);
  const { tokens, positionals } = (0, import_node_util.parseArgs)({ args, options: types, strict: false, tokens: true });
  const known = Object.keys(types);
  const ownValues = /* @__PURE__ */ new Map();
  const options = [];
  let isLeading = true;
  for (const token of tokens) {
    isLeading &&= token.kind === "option";
    if (token.kind !== "option") continue;
    const { name, rawName } = token;
    const value = token.inlineValue && !rawName.startsWith("--") ? token.value.replace(/^=/, "") : token.value;
    if (value === void 0 && takesValue.includes(name)) throw usage(`${rawName} needs a value`);
    if (name.length === 1) throw usage(`${command.name} has no option ${rawName}`);
    const instead = command.instead?.get(name);
    if (instead && !known.includes(name)) throw usage(`${command.name} has no option ${rawName}`, instead);
    if (!known.includes(name)) refuseMistakenOption(name, known);
    if (listOptions.includes(name) && ownValues.has(name)) ownValues.set(name, `${ownValues.get(name)}
${value}`);
    else if (own.valued.includes(name) || own.switches.includes(name)) ownValues.set(name, value ?? "true");
    else options.push({ name, value, rawName, isLeading });
  }
  return { own: ownValues, options, positionals };
}
function turnsOn({ rawName, value }) {
  const isOn2 = parseBoolean(value ?? "true");
  if (isOn2 === null) throw usage(`${rawName} is true or false, not ${JSON.stringify(value)}`);
  return isOn2;
}
function lastUse(options, name) {
  return options.findLast((option) => option.name === name);
}
function isOn(options, name) {
  const last = lastUse(options, name);
  return last !== void 0 && turnsOn(last);
}
function usage(message, hint = "add --help to see the command's options") {
  return new Refusal("config/invalid", message, hint);
}

// src/pipeline/with-session.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
function catchStopSignals() {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => stop.abort(new Error(`stopped by ${name}`)));
  return stop.signal;
}
function createScratch(parent) {
  const scratch = (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(parent, "buildmedic-"));
  process.on("exit", () => (0, import_node_fs.rmSync)(scratch, { recursive: true, force: true, maxRetries: 2 }));
  return scratch;
}
async function withSession({ log, redact, signal, scratch }, work) {
  const docker = await findDocker(signal);
  if (!docker) {
    throw new Refusal(
      "engine/unavailable",
      "there is no docker on the PATH",
      "install Docker 20.10 or later, or use a runner that has it"
    );
  }
  const redactedLog = {
    info: (message) => log.info(redact(message)),
    warn: (message) => log.warn(redact(message)),
    notice: (message) => log.notice?.(redact(message)),
    relay: log.relay
  };
  try {
    return await work({ docker, log: redactedLog, redact, signal, scratch });
  } finally {
    await docker.close();
  }
}

export {
  settingNames,
  parseSettings,
  parseChoice,
  refuseMistakenOption,
  readArguments,
  turnsOn,
  lastUse,
  isOn,
  usage,
  catchStopSignals,
  createScratch,
  withSession
};
