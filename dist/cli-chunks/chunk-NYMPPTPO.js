import {
  checkReports,
  createStreamReader,
  errorIn,
  finalError,
  stepErrors,
  stepFor
} from "./chunk-IKPIMLIO.js";
import {
  createLineSplitter,
  visibleText
} from "./chunk-XFNNZBA7.js";
import {
  hideRanges,
  rangesOf,
  redactChunks
} from "./chunk-ZCLJMTKD.js";
import {
  commandLine
} from "./chunk-DFETJKS3.js";
import {
  require_promises
} from "./chunk-FKO4HJ34.js";
import {
  exportsNoImage,
  onlyEvaluates
} from "./chunk-UC6DP5RP.js";
import {
  withFlags,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import {
  runProcess
} from "./chunk-JZ22ANJB.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/run-build.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/core/redaction/cut-secrets.ts
var SHORTEST_PART = 4;
var SHORTEST_PART_INSIDE_LINE = 8;
var LONGEST_HELD_LINE = 4 * 1024 * 1024;
var OUTPUT_PREFIX = /^(?:#\d+ )?\d+\.\d+ /;
var CLIP_NOTICE = /^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /;
var PAUSE = /^#\d+ \.\.\.$/;
var RECAP_TITLE = /^ > .*:$/s;
var RECAP_END = "------";
function hideCutSecrets({ needles }) {
  if (needles.length === 0) return { push: (text) => text, flush: () => "" };
  const parts = createPartFinder(needles);
  let hasClipped = false;
  let isInRecap = false;
  let unfinished = "";
  let waiting = null;
  function hideParts(line, isHidden) {
    const [prefix, text] = splitPrefix(line);
    const ranges = parts.allIn(text).filter((part) => isHidden(part, text));
    return ranges.length > 0 ? prefix + hideRanges(text, [...ranges, ...rangesOf(text, needles)]) : line;
  }
  function release(wasCut) {
    if (waiting === null) return "";
    const line = wasCut ? hideParts(waiting, endsText) : waiting;
    waiting = null;
    return `${line}
`;
  }
  function read(line) {
    const isNotice = CLIP_NOTICE.test(line);
    const before = release(isNotice || PAUSE.test(line));
    hasClipped ||= isNotice;
    if (isNotice) return `${before}${line}
`;
    if (!OUTPUT_PREFIX.test(line)) return `${before}${readUnprefixed(line)}
`;
    if (hasClipped) return `${before}${hideParts(line, mayBeCut)}
`;
    if (!parts.endsInStart(line)) return `${before}${line}
`;
    waiting = line;
    return before;
  }
  function readUnprefixed(line) {
    const isPiece = isInRecap && line !== RECAP_END;
    isInRecap = isPiece || RECAP_TITLE.test(line);
    return isPiece ? hideParts(line, mayBeCut) : line;
  }
  return {
    push(text) {
      const lines = text.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      let ready = lines.map(read).join("");
      if (unfinished.length > LONGEST_HELD_LINE) {
        ready += release(false) + unfinished;
        unfinished = "";
      }
      return ready;
    },
    // Docker may have been stopped in the middle of a line.
    flush: () => release(false) + (OUTPUT_PREFIX.test(unfinished) ? hideParts(unfinished, mayBeCut) : unfinished)
  };
}
function splitPrefix(line) {
  const prefix = OUTPUT_PREFIX.exec(line)?.[0] ?? "";
  return [prefix, line.slice(prefix.length)];
}
var startsText = ([start], text) => start <= 3 && /^\uFFFD*$/.test(text.slice(0, start));
var endsText = ([, end], text) => text.length - end <= 3 && /^\uFFFD*$/.test(text.slice(end));
function mayBeCut(part, text) {
  return part[1] - part[0] >= SHORTEST_PART_INSIDE_LINE || startsText(part, text) || endsText(part, text);
}
function createPartFinder(needles) {
  const long = needles.filter((needle) => needle.length > SHORTEST_PART);
  const byStart = groupBy(long, (needle) => needle.slice(0, SHORTEST_PART));
  const byEnd = groupBy(long, (needle) => needle.slice(-SHORTEST_PART));
  function allIn(text) {
    const found = [];
    for (let at = 0; at + SHORTEST_PART <= text.length; at++) {
      const key = text.slice(at, at + SHORTEST_PART);
      for (const needle of byStart.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text[at + length] === needle[length]) length++;
        found.push([at, at + length]);
      }
      const end = at + SHORTEST_PART;
      for (const needle of byEnd.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text[end - length - 1] === needle.at(-length - 1)) length++;
        found.push([end - length, end]);
      }
    }
    return found;
  }
  function endsInStart(line) {
    for (const [key, group] of byStart) {
      const from = Math.max(0, line.length - (group[0]?.length ?? 0) - 3);
      for (let at = line.indexOf(key, from); at !== -1; at = line.indexOf(key, at + 1)) {
        const end = line.slice(at).replace(/\uFFFD{1,3}$/, "");
        if (group.some((needle) => needle !== end && needle.startsWith(end))) return true;
      }
    }
    return false;
  }
  return { allIn, endsInStart };
}
function groupBy(needles, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const needle of needles) groups.set(keyOf(needle), [...groups.get(keyOf(needle)) ?? [], needle]);
  return groups;
}

// src/log/recorder.ts
var OPEN_COMMAND = /^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/;
var CLOSED_COMMAND = /\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function createRecorder(options = {}) {
  const streams = { stdout: recordStream(options), stderr: recordStream(options) };
  return {
    write: (stream, text) => streams[stream].write(text),
    /** While the build runs. */
    steps: () => [...streams.stdout.steps().filter(({ legacy }) => legacy), ...streams.stderr.steps()],
    finish: () => transcriptOf(streams.stdout.finish(), streams.stderr.finish())
  };
}
function recordStream({ now, redact, targets }) {
  const reader = createStreamReader({ now, targets });
  let quoting = false;
  const splitter = createLineSplitter((line) => {
    if (quoting || !reader.readProgress(line)) {
      const message = reader.isLegacy() ? line : visibleText(line.replaceAll("\r", " "));
      reader.messages.add(message);
      quoting ||= !reader.isLegacy() && message.startsWith("The command '");
    }
    if (!line.includes("executor failed running [") || reader.isLegacy()) return;
    quoting ||= OPEN_COMMAND.test(line) && !CLOSED_COMMAND.test(line);
  }, redact);
  return {
    write: splitter.write,
    steps: () => reader.result().facts.steps,
    finish() {
      splitter.end();
      return reader.result();
    }
  };
}
function transcriptOf(out, err) {
  const progress = out.facts.legacy && err.facts.builder === null && err.facts.steps.length === 0 ? out : err;
  const frame = err.facts.frame ?? out.facts.frame;
  const final = finalError(err);
  const texts = final ? [final] : checkReports(frame ? [...err.earlier, ...out.earlier, ...out.messages] : []);
  const errors = [...texts, ...stepErrors(progress)].map((text) => errorIn(progress, text, err.ranCommand));
  return { ...progress.facts, frame, errors, failedStep: stepFor(progress), whole: true };
}

// src/job/run-build.ts
async function runBuild(session, request, write, readStdout) {
  const folder = (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(session.scratch, "build-"));
  const [iidfile, metadataFile] = [(0, import_node_path.join)(folder, "iid"), (0, import_node_path.join)(folder, "metadata.json")];
  let complete = withoutFlags(request, "iidfile", "metadata-file");
  complete = withFlags(complete, { name: "metadata-file", value: metadataFile, optional: true });
  if (!exportsNoImage(request) && !onlyEvaluates(request)) {
    complete = withFlags(complete, { name: "iidfile", value: iidfile });
  }
  const env = { BUILDX_METADATA_WARNINGS: "true", BUILDKIT_PROGRESS: "plain", ...request.env };
  const run = () => record(session, commandLine(complete, session.docker), { ...request, env, readStdout }, write);
  let recording = await run();
  for (let name = await flagToDrop(recording, complete); name; name = await flagToDrop(recording, complete)) {
    complete = withoutFlags(complete, name);
    recording = await run();
  }
  const [imageId, metadata] = await Promise.all([readIfWritten(iidfile), readIfWritten(metadataFile)]);
  return { ...recording, imageId, metadata };
}
async function flagToDrop({ exitCode, transcript }, request) {
  if (!exitCode || transcript.steps.length > 0) return null;
  const [{ diagnose }, { unknownFlagIn }] = await Promise.all([
    import("./diagnose-WRFJLLOM.js"),
    import("./unsupported-ERJS3EHV.js")
  ]);
  const name = unknownFlagIn(diagnose(transcript, exitCode));
  const flags = request.flags.filter((flag) => flag.name === name);
  return flags[0] && flags.every((flag) => flag.optional) ? flags[0].name : null;
}
async function record({ signal, redact, watch }, argv, { targets, ...options }, write) {
  const recorder = createRecorder({ now: () => performance.now() / 1e3, redact, targets });
  const filters = { stdout: redactChunks(redact), stderr: redactChunks(redact) };
  const show = (stream, text) => text ? write?.(stream, text) : void 0;
  const take = (stream, text) => {
    recorder.write(stream, text);
    return write && show(stream, filters[stream].push(text));
  };
  const cuts = hideCutSecrets(redact);
  const watching = write && watch?.follow(recorder.steps);
  const exitCode = await runProcess(argv, { ...options, signal }, (stream, text) => {
    const shown = take(stream, stream === "stderr" ? cuts.push(text) : text);
    return watching ? watching.read(stream, text, shown) : shown;
  }).finally(() => watching?.end());
  await take("stderr", cuts.flush());
  await show("stdout", filters.stdout.flush());
  await show("stderr", filters.stderr.flush());
  return { exitCode, transcript: recorder.finish() };
}
async function readIfWritten(path) {
  return (await (0, import_promises.readFile)(path, "utf8").catch(() => "")).trim() || null;
}

export {
  runBuild,
  record,
  readIfWritten
};
