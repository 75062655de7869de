var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/core/failure.ts
var reasonsByKind = {
  run: ["exit", "out-of-memory", "exec-format", "disk-full", "network", "stalled"],
  dockerfile: ["syntax", "missing-file", "invalid"],
  config: ["invalid", "unsupported", "policy"],
  registry: ["denied", "not-found", "rate-limited", "unavailable", "tls"],
  engine: ["cache-corrupt", "disk-full", "unavailable", "internal"],
  load: ["missing", "stale", "cache-corrupt", "disk-full", "import-failed", "unusable"],
  push: ["missing"],
  cache: ["import-failed", "export-failed"],
  timeout: ["stalled"],
  unknown: [],
  cancelled: []
};
function formatSourceLine({ file, line, column }) {
  return `${file}:${line}${column ? `:${column}` : ""}`;
}
function createFailure(code, message, hint, details = {}) {
  const [kind, reason = null] = code.split("/");
  const unknowns = { runExitCode: null, step: null, file: null, line: null, endLine: null, target: null };
  return {
    kind,
    reason,
    owner: ownerOf(kind, reason),
    message,
    cause: null,
    sources: [],
    hint,
    ...unknowns,
    ...details
  };
}
function ownerOf(kind, reason) {
  if (kind === "cancelled") return null;
  if (kind === "registry") return reason === "denied" || reason === "not-found" ? "app" : "platform";
  return kind === "run" || kind === "dockerfile" || kind === "config" ? "app" : "platform";
}
function codeOf(failure) {
  return failure.reason ? `${failure.kind}/${failure.reason}` : failure.kind;
}
var PLATFORM_EXIT_CODE = 125;
var CANCELLED_EXIT_CODE = 130;
function exitCodeOf(failure) {
  if (!failure) return 0;
  if (failure.kind === "cancelled") return CANCELLED_EXIT_CODE;
  if (failure.owner === "platform") return PLATFORM_EXIT_CODE;
  const code = failure.runExitCode ?? 1;
  const reserved = code === PLATFORM_EXIT_CODE || code === CANCELLED_EXIT_CODE;
  return code >= 1 && code <= 255 && !reserved ? code : 1;
}
var Refusal = class extends Error {
  failure;
  constructor(code, message, hint, details = {}) {
    super(message);
    this.failure = createFailure(code, message, hint, details);
  }
};

// src/diagnose/render.ts
var MAX_TOTAL = 3900;
var MAX_MESSAGE = 900;
var MAX_HINT = 900;
var MAX_LINE = 200;
var MAX_OUTPUT_LINE = 400;
var MIN_OUTPUT_LINE = 40;
var MAX_SOURCE_LINES = 6;
var MAX_OUTPUT_LINES = 20;
function renderDiagnosis({ failure, source, output, onbuild }) {
  const why = failure.cause ? `cause: ${cut(failure.cause, MAX_OUTPUT_LINE)}
` : "";
  const whose = failure.target ? `target ${cut(failure.target, MAX_LINE)}: ` : "";
  const title = `${why}${whose}${cut(failure.message, MAX_MESSAGE)} (${codeOf(failure)})`;
  const help = `help: ${cut(failure.hint, MAX_HINT)}`;
  if (failure.line === null && output.length === 0) return `${title}; ${help}`;
  const head = [title];
  if (failure.line !== null) head.push(`  --> ${cut(failure.file ?? "Dockerfile", MAX_LINE)}:${failure.line}`);
  const shown = source.length > MAX_SOURCE_LINES ? [...source.slice(0, MAX_SOURCE_LINES - 1), "..."] : [...source];
  if (failure.step && (onbuild || source.length === 0)) shown.push(onbuild ? `trigger: ${failure.step}` : failure.step);
  head.push(...shown.map((line) => `  ${cut(line, MAX_LINE)}`.trimEnd()));
  const places = failure.sources.map(formatSourceLine).join(", ");
  const foot = places ? [`source: ${cut(places, MAX_OUTPUT_LINE)}`, help] : [help];
  const room = MAX_TOTAL - [...head, ...foot].join("\n").length;
  const rows = failure.cause ? excerptRows(output, room) : lastRows(output.slice(-MAX_OUTPUT_LINES), room);
  return [...head, ...rows, ...foot].join("\n");
}
function excerptRows(excerpt, room) {
  let width = MAX_OUTPUT_LINE;
  while (width > MIN_OUTPUT_LINE && lastRows(excerpt, room, width).length < excerpt.length) width -= MIN_OUTPUT_LINE;
  return lastRows(excerpt, room, width);
}
function lastRows(output, room, width = MAX_OUTPUT_LINE) {
  let left = room;
  const rows = [];
  for (const line of output.toReversed()) {
    const row = `  | ${cut(line, width)}`.trimEnd();
    left -= row.length + 1;
    if (left < 0) break;
    rows.unshift(row);
  }
  return rows;
}
function helpInFull({ failure: { hint } }) {
  return hint.length > MAX_HINT ? `help, in full: ${hint}` : null;
}
function cut(text, limit) {
  const line = text.replace(/[^\t -~\u00a0-\uffff]/g, " ");
  if (line.length <= limit) return line;
  const half = Math.floor((limit - 5) / 2);
  return `${line.slice(0, half).replace(/[\ud800-\udbff]$/, "")} ... ${line.slice(-half).replace(/^[\udc00-\udfff]/, "")}`;
}

export {
  __require,
  __esm,
  __commonJS,
  __export,
  __toESM,
  __toCommonJS,
  reasonsByKind,
  formatSourceLine,
  createFailure,
  codeOf,
  exitCodeOf,
  Refusal,
  renderDiagnosis,
  helpInFull
};
