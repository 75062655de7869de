import {
  require_util
} from "./chunk-IS7EPPYC.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/log/lines.ts
var import_node_util = __toESM(require_util(), 1);
var CONTROLS = /[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g;
var KEPT_PER_END = 4096;
var KEPT_WHILE_PENDING = 128 * 1024;
var CLIP_MARK = " [...] ";
function createLineSplitter(onLine, redact = (text) => text) {
  let pending = "";
  function clip(line, keptAtEnd) {
    const safe = redact(line);
    if (safe.length <= KEPT_PER_END + CLIP_MARK.length + keptAtEnd) return safe;
    return safe.slice(0, KEPT_PER_END) + CLIP_MARK + safe.slice(-keptAtEnd);
  }
  function emit(line) {
    onLine(copyOf(line.length > 2 * KEPT_PER_END ? clip(line, KEPT_PER_END) : line));
  }
  return {
    write(text) {
      let start = 0;
      for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
        emit(pending + text.slice(start, end));
        pending = "";
        start = end + 1;
      }
      pending += text.slice(start);
      if (pending.length > 8 * KEPT_WHILE_PENDING) pending = copyOf(clip(pending, KEPT_WHILE_PENDING));
    },
    end() {
      if (pending) emit(pending);
      pending = "";
    }
  };
}
function copyOf(text) {
  return ` ${text}`.slice(1);
}
function pushBounded(items, item, limit) {
  if (items.push(item) >= 2 * limit) items.splice(0, limit);
}
function visibleText(line) {
  const text = (0, import_node_util.stripVTControlCharacters)(line).trimEnd();
  return text.slice(text.lastIndexOf("\r") + 1).replace(CONTROLS, (found) => found === "\uFFFD" ? found : "");
}

// src/log/transcript.ts
function hasSucceeded({ status }) {
  return status === "done" || status === "cached";
}

// src/log/process-error.ts
var WORDINGS = [
  { open: 'process "', close: '" did not complete successfully:', goQuoted: true },
  { open: "executor failed running [", close: "]: ", goQuoted: false },
  { open: "The command '", close: "' returned a non-zero code: ", goQuoted: false },
  { open: "The command [", close: "] returned a non-zero code: ", goQuoted: false }
];
var EXIT_CODE = /^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
var NO_EXIT_CODE = /^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;
var ENDING = /(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
var OTHER_ENDINGS = [
  /building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
  /failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/
];
function parseProcessError(error) {
  const [first] = WORDINGS.map((wording) => ({ ...wording, start: error.indexOf(wording.open) })).filter(({ start, goQuoted }) => start !== -1 && (!goQuoted || opensCommand(error, start))).sort((a, b) => a.start - b.start);
  const other = OTHER_ENDINGS.map((ending) => ending.exec(error)).find(Boolean);
  if (other && !(first && first.start < other.index)) {
    const { command = null, end: end2 = "" } = other.groups ?? {};
    return { command, cause: `process did not complete successfully: ${end2}`, ended: endOf(end2) };
  }
  if (!first) {
    const [, modern, legacy] = ENDING.exec(error) ?? [];
    const ending = modern ?? legacy;
    return ending ? { command: null, cause: error, ended: endOf(ending) } : null;
  }
  const before = error.slice(0, first.start);
  const end = error.lastIndexOf(first.close);
  if (end < first.start) return { command: null, cause: before, ended: null, cut: true };
  const quoted = error.slice(first.start + first.open.length, end);
  const after = error.slice(end + first.close.length).trim();
  const cause = `${before}process did not complete successfully: ${/^-?\d/.test(after) ? "exit code: " : ""}${after}`;
  return { command: first.goQuoted ? unquote(quoted) : quoted, cause, ended: endOf(after) };
}
function opensCommand(error, start) {
  return !/(?:container|failed to) $/.test(error.slice(0, start));
}
function endOf(text) {
  const code = EXIT_CODE.exec(text)?.[1];
  if (code) return { exitCode: Number(code), outOfMemory: false };
  if (text.startsWith("cannot allocate memory")) return { exitCode: null, outOfMemory: true };
  return NO_EXIT_CODE.test(text) ? { exitCode: null, outOfMemory: false } : null;
}
function unquote(text) {
  const escapes = { n: "\n", t: "	", r: "\r" };
  return text.replace(/\\(["\\ntr])/g, (_, letter) => escapes[letter] ?? letter);
}
function runsCommand(instruction, command) {
  const [, written] = /^RUN\s+(?:--\S+\s+)*(.+)$/is.exec(instruction) ?? [];
  if (!written) return false;
  const tail = squeeze(execForm(written) ?? written).slice(-1e3);
  return squeeze(command).endsWith(tail);
}
function squeeze(text) {
  return text.replace(/\s+/g, "");
}
function execForm(text) {
  try {
    const parsed = JSON.parse(text);
    return Array.isArray(parsed) ? parsed.join(" ") : null;
  } catch {
    return null;
  }
}

export {
  parseProcessError,
  runsCommand,
  CONTROLS,
  CLIP_MARK,
  createLineSplitter,
  pushBounded,
  visibleText,
  hasSucceeded
};
