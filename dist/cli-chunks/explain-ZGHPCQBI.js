import {
  complete,
  failedProcess,
  lookUp,
  mayBeStartupError,
  unrecognised
} from "./chunk-7KQOFTUI.js";
import {
  classify
} from "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import {
  ERROR_START,
  FINAL_ERROR,
  NOISE,
  STAMP,
  SUMMARY,
  createStreamReader,
  errorIn,
  isFatal,
  numbered,
  outputOf,
  stepErrors,
  stepFor,
  upToTrailer
} from "./chunk-IKPIMLIO.js";
import {
  CONTROLS,
  createLineSplitter,
  hasSucceeded,
  visibleText
} from "./chunk-XFNNZBA7.js";
import {
  require_util
} from "./chunk-IS7EPPYC.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  messageOf
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  renderDiagnosis
} from "./chunk-B272AV5O.js";

// src/cli/explain.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_util2 = __toESM(require_util(), 1);

// src/log/saved/cut-code.ts
var CODE = /code: (-?\d+)$/;
var WINDOWS_STATUS = /^[2-4]\d{9}$/;
function cutInNumber(pieces, evident) {
  const index = pieces.findIndex((piece) => CODE.test(piece));
  const code = CODE.exec(pieces[index] ?? "")?.[1];
  const rest = pieces[index + 1] ?? "";
  const next = /^\d/.test(pieces[0] ?? "") ? rest : rest.replace(/^(\d{1,2}) ?(?:Error|ERROR|make)\b.*/, "$1");
  if (!code || !/^\d+$/.test(next)) return "no";
  if (evident || Number(code) > 255 || WINDOWS_STATUS.test(code + next)) return "yes";
  if (Number(code + next) > 255) return "no";
  return next === "1" || next === code ? "perhaps" : "yes";
}
function withoutCode(error) {
  return error.replace(/^(.*code:) -?\d.*/, "$1");
}

// src/log/saved/unwrap.ts
var PREFIXED = /^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/;
var OWN_LINE = /^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/;
var STEP_TEXT = /^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/;
var NARROWEST = 60;
var WIDEST = 400;
var MAX_JOINED = 8192;
function wouldWrap(line, next, width) {
  return width <= WIDEST && line.length + 1 + (next.trimStart().split(" ", 1)[0] ?? "").length >= width - 2;
}
function createUnwrapper(onLine) {
  let held = "";
  let lastPiece = "";
  let lastIndent = 0;
  let width = 0;
  let fullLines = 0;
  function end() {
    if (held !== "") onLine(held);
    held = "";
  }
  function read(line, indent) {
    const columns = lastPiece.length + (indent === 0 ? lastIndent : 0);
    if (line.length > width) fullLines = 0;
    width = Math.max(width, line.length);
    if (line.length === width) fullLines++;
    const open = Math.max(width, columns) >= NARROWEST && held.length < MAX_JOINED;
    const breaks = wouldWrap(lastPiece, line, width) || STEP_TEXT.test(held) && lastPiece.length <= WIDEST && wouldWrap(lastPiece.padStart(columns), line, NARROWEST) && !FINAL_ERROR.test(line);
    if (open && PREFIXED.test(held) && !OWN_LINE.test(line) && breaks) {
      const cut = held.includes(" ERROR: ") ? cutInNumber([held, line], columns >= width) : "no";
      held += columns < width && cut === "no" ? ` ${line.trimStart()}` : line;
      if (cut === "perhaps") held = withoutCode(held);
    } else {
      end();
      held = line;
    }
    lastPiece = line;
    lastIndent = indent;
  }
  return { read, end, result: () => ({ width, evident: fullLines > 1 }) };
}

// src/log/saved/readings.ts
var SHORTEST_PIECE = 40;
var LONGEST_PIECE = 250;
var LONGEST_JOINED = 2e3;
function readingsOf(first, after, { width, evident }) {
  const piecesOf = (continues) => {
    const end = after.findIndex((next, index) => !continues(after[index - 1] ?? first, next));
    return [first, ...after.slice(0, end === -1 ? void 0 : end)];
  };
  const atWidth = piecesOf((line, next) => wouldWrap(line, next, width));
  const atAnyWidth = piecesOf((line, next) => {
    return line.length <= LONGEST_PIECE && line.length + (next.trim().split(" ", 1)[0] ?? "").length >= SHORTEST_PIECE;
  });
  const hardCut = (pieces, limit) => pieces.map((piece) => piece.length < limit ? `${piece} ` : piece).join("");
  const ownWidth = Math.max(...atAnyWidth.slice(0, 3).map(({ length }) => length));
  let readings = [
    atWidth.join(" "),
    hardCut(atWidth, width),
    atAnyWidth.join(" "),
    hardCut(atAnyWidth, ownWidth),
    atAnyWidth.join("")
  ];
  const cut = cutInNumber(atAnyWidth, false);
  if (cutInNumber(atWidth, evident) === "yes") readings = [hardCut(atWidth, width)];
  else if (cut === "yes") readings = [atAnyWidth.join(""), hardCut(atAnyWidth, ownWidth)];
  else if (cut === "perhaps") readings = [withoutCode(atAnyWidth.join(""))];
  else readings.unshift(first);
  return [...new Set(readings.map((text) => text.replace(/ (?= )| (?=: )(?<=\w{20} +)/g, "").trim()))];
}
function rejoinings(output, { width }) {
  const rejoin = (continues, glue) => {
    const lines = [];
    for (const [index, { text }] of output.entries()) {
      const piece = output[index - 1]?.text ?? "";
      const start = continues(piece, text) && (lines.at(-1)?.text.length ?? 0) < LONGEST_JOINED ? lines.pop() : null;
      lines.push({ number: lines.length + 1, text: start ? start.text + glue(piece) + text : text });
    }
    return lines;
  };
  const wasFolded = (piece, next) => piece.length >= SHORTEST_PIECE && wouldWrap(piece, next, width);
  const wasCut = (piece, next) => piece.length >= width - 1 && wasFolded(piece, next);
  const lostSpace = (piece) => piece.length < width ? " " : "";
  const all = [rejoin(wasCut, lostSpace), rejoin(wasFolded, lostSpace), rejoin(wasFolded, () => " ")];
  return all.filter(({ length }) => length < output.length);
}

// src/log/saved/targets.ts
var BAKE_ERROR = /(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /;
var COMPOSE_1_ERROR = /\bService '([^']{1,200})' failed to build/;
var COMPOSE_PROGRESS = /^\W*Service ([\w.-]+) +Building\b/;
function targetNamedIn(messages, legacy) {
  const namesBy = (pattern) => messages.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  return namesBy(COMPOSE_1_ERROR).at(-1) ?? (legacy ? null : namesBy(BAKE_ERROR).at(-1) ?? null);
}
function serviceLeftIn(messages) {
  return theOnly(messages.flatMap((line) => COMPOSE_PROGRESS.exec(line)?.[1] ?? []));
}
function targetShownBy({ steps, frame, legacy, whole }, step) {
  if (legacy) return null;
  const targets = new Set([...steps, ...step ? [step] : []].filter(startsWithTarget).map(firstWordOf));
  if (step) return targets.has(firstWordOf(step)) ? firstWordOf(step) : null;
  if (!frame || !whole) return null;
  const isCleared = ({ index, operation, title }) => index !== null || operation === "load-definition" && !title.endsWith(` ${frame.file.replace(/^.*[/\\]/, "")}`);
  const cleared = new Set(steps.filter(isCleared).map(firstWordOf));
  return theOnly([...targets].filter((target) => !cleared.has(target)));
}
function startsWithTarget({ label, index, phase }) {
  const [first = "", ...others] = label.split(" ");
  if (first === "" || first.includes("/")) return false;
  if (index !== null) return others.length > 0;
  return others.at(-1) === "internal" || others.length === 0 && /^(?:export|write|push|cache-export)$/.test(phase ?? "");
}
function firstWordOf({ label }) {
  return label.split(" ", 1).join("");
}
function theOnly(names) {
  return new Set(names).size === 1 ? names[0] ?? null : null;
}

// src/diagnose/explain.ts
var BEFORE_CODE = /(?:returned a non-zero|(?:did not complete successfully|\]): exit) code:?$/;
function explain(log) {
  const diagnosis = diagnoseSaved(log);
  if (!diagnosis) return null;
  const target = log.namedTarget ?? targetShownBy(log, diagnosis.step) ?? log.serviceLeft;
  return { ...diagnosis, failure: { ...diagnosis.failure, target } };
}
function diagnoseSaved(log) {
  const isError = (line) => line.startsWith("ERROR: ") && classify(line, { certain: false });
  if (log.afterResult && !log.afterResult.some((line) => isError(line.trim()))) return null;
  for (const readings of log.readings) {
    const draft = bestReading(readings, log);
    if (draft) return complete(draft, log);
  }
  const cutShort = runCutShort(log) ?? stepCutShort(log);
  if (cutShort) return complete(cutShort, log);
  const message = log.steps.length > 0 ? "the log ends before the build does" : "found no Docker build in this text";
  return unrecognised(log, message, "save the whole log with: docker build --progress=plain . > build.log 2>&1");
}
function bestReading(readings, log) {
  const ended = readings.find(({ process: process2 }) => process2?.ended);
  if (ended) return wrappedProcess(ended, log);
  const drafts = readings.flatMap((error) => {
    const draft = lookUp(error, log);
    return draft && (error.certain || !error.amidOutput || /^(?:engine|dockerfile|run)\//.test(draft.code)) ? draft : [];
  });
  return drafts.sort((a, b) => a.rank - b.rank)[0] ?? null;
}
function wrappedProcess({ process: process2, step, output }, { wrap }) {
  const isDoubtful = process2?.ended && !step?.legacy && mayBeStartupError(output, process2.ended.exitCode);
  const known = isDoubtful ? { ...process2, ended: { exitCode: null, outOfMemory: false } } : process2;
  const asItStands = failedProcess({ process: known, step, output });
  if (asItStands.code !== "run/exit") return asItStands;
  const rejoined = rejoinings(output, wrap).map((lines) => failedProcess({ process: known, step, output: lines }));
  return rejoined.find(({ code }) => code !== "run/exit") ?? asItStands;
}
function runCutShort(log) {
  const { errors, failedStep, legacy } = log;
  const error = errors.find(({ certain }) => certain);
  const step = error ? error.step : failedStep;
  const isRun = error ? error.process?.cut : step?.phase === "run" && !legacy;
  const output = step?.keptOutput ?? [];
  if (!(isRun && output.length > 0) && !BEFORE_CODE.test(error?.text ?? "")) return null;
  return wrappedProcess({ process: null, step, output }, log);
}
function stepCutShort({ steps, errors }) {
  const step = steps.at(-1);
  if (step?.status !== "failed" || errors.some(({ certain }) => certain)) return null;
  const match = classify(step.error ?? "", { certain: true, phase: step.phase });
  return match && { ...match, cause: step.error || `${step.name} failed`, step };
}

// src/log/saved/errors.ts
var INVOKED = /\bdocker(?: buildx)? (?:build|bake) |^\[\+\] Building /;
var BUILDAH_ERROR_LIST = /^Error: \d+ errors occurred:$/;
var BEFORE_BUILDAH_ERROR = /^(.*\S)Error: building at STEP "/;
var MAX_LINES = 30;
function possibleErrors(stream, amidOutput, wrap) {
  const { legacy } = stream.facts;
  const afterStep = legacy && !amidOutput || stream.unfinished.some(({ status }) => status === "failed");
  const scan = (lines, late2) => lines.flatMap((line, index) => {
    if (NOISE.test(line)) return [];
    const final = FINAL_ERROR.test(line);
    const fromDaemon = !amidOutput && /^\W*(?:ERROR: )?Error response from daemon: /.test(line);
    const refused = late2 && (fromDaemon || ERROR_START.test(line) && INVOKED.test(lines[index - 1] ?? ""));
    const certain = final || refused || late2 && afterStep && (index === 0 || ERROR_START.test(line));
    const [, ...after] = upToTrailer(lines.slice(index, index + MAX_LINES));
    const nextError = after.findIndex((next) => ERROR_START.test(next));
    const readings = readingsOf(line, after.slice(0, nextError === -1 ? void 0 : nextError), wrap).map((text) => {
      const error = errorIn(stream, text, amidOutput, certain);
      const lacksPrefix = late2 && error.process && (legacy || !error.step?.output.length);
      return lacksPrefix ? { ...error, output: outputIn(linesBefore(lines, index, error.step), line, legacy) } : error;
    });
    return [{ readings, certain, final }];
  });
  const late = scan(stream.messages, true);
  const early = scan(stream.earlier, false);
  const others = late.filter(({ final }) => !final);
  const all = [
    ...late.filter(({ final }) => final).reverse(),
    ...amidOutput ? others.reverse() : others,
    ...early.filter(({ final }) => final).reverse(),
    ...legacy ? [] : early.filter(({ final }) => !final).reverse()
  ];
  return [
    ...all.filter(({ certain }) => certain).map(({ readings }) => readings),
    ...stepErrors(stream).map((text) => [errorIn(stream, text, amidOutput)]),
    ...all.filter(({ certain }) => !certain).map(({ readings }) => readings)
  ];
}
function outputIn(lines, error, legacy) {
  const listed = lines.findLastIndex(({ text }) => BUILDAH_ERROR_LIST.test(text));
  const unfinished = numbered(BEFORE_BUILDAH_ERROR.exec(error)?.slice(1) ?? [], (lines.at(-1)?.number ?? 0) + 1);
  const before = listed === -1 ? lines.concat(unfinished) : lines.slice(0, listed);
  const repeated = before.findIndex(({ text }) => /returned a non-zero code|did not complete successfully/.test(text));
  const begun = error.includes("The command '") ? -1 : before.findLastIndex(({ text }) => text.includes("The command '"));
  const end = repeated === -1 || legacy ? begun : repeated;
  return before.slice(0, end === -1 ? void 0 : end);
}
function linesBefore(messages, index, step) {
  const printed = step?.legacy ? outputOf(step, false) : [];
  const end = printed.findLastIndex(({ text }) => text === messages[index]);
  return end === -1 ? numbered(messages.slice(0, index)) : printed.slice(0, end);
}

// src/log/saved/margin.ts
var OPENING = /#\d{1,4} (?:building with "|\[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] )|Step \d{1,4}(?:\/\d{1,4})? : [A-Z]{3}|Sending build context to |\[\+\] Building |=> (?:ERROR |CACHED )?\[|> \[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] /;
var OWN_START = /^ *(?:#\d+ |\d+\.\d+ |--->|=> )/;
var WIDEST2 = 120;
function createMarginRemover() {
  let margin = null;
  let settled = false;
  return (line) => {
    if (!settled) {
      const found = OWN_START.test(line) ? 0 : line.search(OPENING);
      settled = found >= 0 && found <= WIDEST2;
      if (settled) margin = shapeOf(line.slice(0, found).trim());
    }
    return margin ? line.replace(margin, "") : line;
  };
}
function shapeOf(text) {
  if (text === "") return null;
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^ *${literal.replace(/\d+/g, "\\d+").replace(/\s+/g, "\\s+")}(?:\\s|$|(?=#))`);
}

// src/log/saved/other-progress.ts
var TERMINAL_ROW = /^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/;
var TERMINAL_STATUS = { ERROR: "failed", CANCELED: "cancelled", CACHED: "cached" };
var AFTER_SUMMARY = /^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/;
function readOtherProgress(line, buildKit) {
  const [, name = ""] = SUMMARY.exec(line) ?? [];
  const [stamp] = STAMP.exec(line) ?? [];
  const [, mark, row] = TERMINAL_ROW.exec(line) ?? [];
  if (/^\[|^(?:ex|im)porting /.test(name)) buildKit.readSummary(name);
  else if (stamp) buildKit.readOutput("0", line.slice(stamp.length));
  else if (row) {
    const status = TERMINAL_STATUS[mark] ?? "done";
    if (mark !== "=>") buildKit.setStatus(row.replace(/ \d{1,9}\.\ds$/, "").trimEnd(), status);
  } else if (isBareOutput(line, buildKit.summarised())) buildKit.readOutput("0", line);
  else return false;
  return true;
}
function isBareOutput(line, step) {
  const isCommand = step !== void 0 && /^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(step);
  return isCommand && !AFTER_SUMMARY.test(line) && !FINAL_ERROR.test(line);
}

// src/log/saved/tidy.ts
var import_node_util = __toESM(require_util(), 1);
var PREFIXES = new RegExp(
  `^${[
    /(?:[^\t]{1,200}\t){2}(?=\d{4}-)/,
    // gh run view --log
    / {0,8}\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)/,
    /\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?(?:[ \t]|$)/,
    /Step #\d+(?: - "[^"]{0,100}")?: /,
    // Cloud Build
    /(?:\[(?:INFO|ERROR|WARN(?:ING)?|DEBUG)\]|remote:) /,
    /(?:\[[^\]]{1,100}\] +|[a-zA-Z][\w.-]{0,80} +)\| /,
    // act, compose
    /##\[(?:error|group|debug)\]|::error::/,
    /(?:INFO|FATA)\[\d{4}(?:-[\dT:Z+-]{10,30})?\] /
    // Kaniko, and Docker before 1.7
  ].map((prefix) => `(?:${prefix.source})?`).join("")}`
);
var BOLD = /(?<!\S)\*\*(\w[^*]{0,300}[^*\s/])\*\*(?![*/])/g;
function withPlainSpacing(text) {
  return text.replace(/[\r\u0085\u2028\u2029]/g, "\n").replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ").replace(/[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "");
}
function withoutDecoration(line) {
  const isPlain = line.search(CONTROLS) === -1;
  const text = isPlain ? line : (0, import_node_util.stripVTControlCharacters)(line.replaceAll("\0", "")).replace(CONTROLS, "");
  return text.slice(PREFIXES.exec(text)?.[0].length).replace(BOLD, "$1").trimEnd();
}

// src/log/saved/recorder.ts
var FIRST_LINE = /^(?:#0 building with "|#1 \[[^\]]{0,200}internal\] (?:load|boot)|\[\+\] Building .*\(0\/\d|Sending build context|Step 1\/\d+ : |(?:\[[^\]]{1,60}\] ){0,2}STEP 1[/:]|Resolved base name |Retrieving image manifest )/;
var EXPORT_LINE = /^(?:#\d+|=>(?: =>)?) (?:exporting|naming) to /;
var NO_OUTPUT = /^ *(?:WARNING: |WARN\[\d+\] |time=.{0,60}msg=")No output specified /;
function createSavedRecorder() {
  const startBuild = () => createStreamReader({ hasGaps: true, readOther: readOtherProgress });
  let [reader, ended, leftInCache] = [startBuild(), false, false];
  const unwrapper = createUnwrapper((indented) => {
    const line = indented.trimStart();
    if (ended && FIRST_LINE.test(line)) [reader, ended, leftInCache] = [startBuild(), false, false];
    if (reader.readProgress(line, indented))
      ended = reader.isLegacy() ? reader.legacy().facts.built : ended || EXPORT_LINE.test(line);
    else {
      ended = reader.messages.add(indented) || ended;
      leftInCache ||= NO_OUTPUT.test(line);
    }
  });
  const withoutMargin = createMarginRemover();
  const splitter = createLineSplitter((raw) => {
    const line = withoutMargin(withoutDecoration(raw));
    if (line !== "") unwrapper.read(line, visibleText(raw).length - line.length);
  });
  return {
    write: (text) => splitter.write(withPlainSpacing(text)),
    finish() {
      splitter.end();
      unwrapper.end();
      const stream = reader.result();
      const readings = possibleErrors(stream, reader.legacy().inContainer(), unwrapper.result());
      const rest = stream.messages.filter((line) => !NOISE.test(line));
      return {
        ...stream.facts,
        errors: readings.flatMap(([first]) => first ?? []),
        failedStep: stepFor(stream),
        whole: stream.facts.steps.some(({ operation }) => operation === "load-definition"),
        readings,
        wrap: unwrapper.result(),
        afterResult: wroteResult(stream, leftInCache) && !rest.some((line) => FINAL_ERROR.test(line)) ? rest : null,
        namedTarget: targetNamedIn(rest, stream.facts.legacy),
        serviceLeft: serviceLeftIn(rest)
      };
    }
  };
}
function wroteResult({ facts, unfinished, messages, built }, leftInCache) {
  if (/^sha256:[0-9a-f]{64}$/.test(messages.join("\n")) && unfinished.length === 0) return true;
  if (facts.legacy) return built;
  if (facts.frame || unfinished.some((step) => step.status === "failed" && isFatal(step))) return false;
  const exports = facts.steps.filter(({ phase }) => /^(?:export|write|load|push|cache-export)$/.test(phase ?? ""));
  const instructions = facts.steps.filter(({ index, phase }) => index !== null && phase !== "pull");
  const reachedEnd = exports.length > 0 || leftInCache && instructions.length > 0;
  return reachedEnd && [...exports, ...instructions].every(hasSucceeded);
}

// src/cli/explain.ts
var USAGE = "buildmedic explain [--json] [FILE | -]";
async function explainCommand(args) {
  const { json, file } = parse(args);
  const diagnosis = explain(await record(file));
  if (json) console.log(JSON.stringify(diagnosis?.failure ?? null, null, 2));
  else console.log(diagnosis ? renderDiagnosis(diagnosis) : "The build succeeded.");
  return 0;
}
function parse(args) {
  const options = { json: { type: "boolean" } };
  try {
    const { values, positionals } = (0, import_node_util2.parseArgs)({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new Error(`explain reads one log, but got ${positionals.length}`);
    if (positionals.length === 0 && process.stdin.isTTY) throw new Error("explain got no log to read");
    return { ...values, file: positionals[0] ?? "-" };
  } catch (error) {
    throw new Refusal("config/invalid", messageOf(error).split(". ", 1).join(""), `run it as: ${USAGE}`);
  }
}
async function record(file) {
  const recorder = createSavedRecorder();
  try {
    const input = file === "-" ? process.stdin : (0, import_node_fs.createReadStream)(file);
    for await (const text of input.setEncoding("utf8")) recorder.write(text);
  } catch (error) {
    const message = `cannot read ${file === "-" ? "standard input" : file}: ${messageOf(error)}`;
    throw new Refusal("config/invalid", message, "give the path of a saved build log, or - for standard input");
  }
  return recorder.finish();
}
export {
  explainCommand
};
