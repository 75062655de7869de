import {
  hasSucceeded,
  parseProcessError,
  pushBounded,
  runsCommand,
  visibleText
} from "./chunk-XFNNZBA7.js";

// src/log/build-error.ts
function errorIn(stream, text, amidOutput, certain = true) {
  const process = certain ? parseProcessError(text) : null;
  const step = stepFor(stream, text, process);
  const target = /^(?:ERROR: )?target ([\w-]+): /.exec(text)?.[1] ?? null;
  if (!process?.ended) return { text, certain, amidOutput, process, target, step, output: [] };
  return { text: process.cause, certain, amidOutput, process, target, step, output: outputOf(step, amidOutput) };
}
function stepErrors({ unfinished }) {
  return unfinished.flatMap((step) => isFatal(step) && step.error || []);
}
function isFatal({ phase }) {
  return phase !== "cache-import";
}
function stepFor(stream, error = "", process = null) {
  const { unfinished, built } = stream;
  const command = process?.command ?? null;
  const ranIt = ({ instruction }) => (
    // Buildah adds a heredoc's first line to the step's name, and not to its error.
    runsCommand(instruction?.text ?? "", command ?? "") || instruction?.text.startsWith(`RUN ${command} (`)
  );
  if (stream.facts.legacy) {
    const lastRun = process?.ended ? unfinished.findLast(({ progress }) => progress !== null) : void 0;
    const last = unfinished.at(-1);
    if (command === null) return lastRun ?? (last && !built && last.status !== "done" ? last : null);
    return unfinished.findLast((step) => ranIt(step) || step.phase === "pull" && step.progress !== null) ?? null;
  }
  const failed = unfinished.filter(({ status }) => status === "failed");
  const quoted = failed.filter((step) => step.error && error.includes(step.error));
  const found = quoted.find(isFatal) ?? quoted[0];
  if (found) return found;
  if (!process) return failed.find(isFatal) ?? null;
  const runs = failed.filter(({ phase, name }) => phase === "run" || !name).sort((a, b) => b.output.length - a.output.length);
  return runs.find(ranIt) ?? runs[0] ?? unfinished.findLast((step) => step.output.length > 0) ?? null;
}
function outputOf(step, amidOutput) {
  const output = (step?.keptOutput ?? []).filter(
    ({ text: text2 }) => !/^(?: ---> Removed|Removing) intermediate container \w{12}$/.test(text2)
  );
  const end = amidOutput ? output.findLastIndex(({ text: text2 }) => text2.includes("The command '")) : -1;
  const last = output[end];
  if (!last) return output;
  const text = last.text.split("The command '", 1)[0];
  return [...output.slice(0, end), ...text ? [{ ...last, text }] : []];
}

// src/log/messages.ts
var FINAL_ERROR = /failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |^error (?:building image|pushing image|checking push permissions)\b/;
var EARLY_ERROR = /^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/;
var BEFORE_ERROR = 60;
var AFTER_MARK = 30;
var KEPT = 150;
function createMessages() {
  let kept = [];
  let recent = [];
  let toKeep = AFTER_MARK;
  const earlier = [];
  return {
    /** Says whether the line is worded as a final error. */
    add(line) {
      if (line === "") return false;
      const isFinal = FINAL_ERROR.test(line);
      if (isFinal) {
        for (const before of recent.splice(0).slice(-BEFORE_ERROR)) pushBounded(kept, before, KEPT);
        toKeep = AFTER_MARK;
      }
      if (toKeep-- > 0) pushBounded(kept, line, KEPT);
      else {
        pushBounded(recent, line, BEFORE_ERROR);
        if (EARLY_ERROR.test(line)) pushBounded(earlier, line, AFTER_MARK);
      }
      return isFinal;
    },
    /** The build went on, so what came so far is not its last word. */
    supersede(remember) {
      toKeep = AFTER_MARK;
      if (kept.length === 0) return;
      if (remember) for (const line of kept.slice(-AFTER_MARK)) pushBounded(earlier, line, AFTER_MARK);
      kept = [];
      recent = [];
    },
    /** `earlier` has such lines from between the steps, since two streams can be saved out of order. */
    result: () => ({ messages: [...kept, ...recent], earlier })
  };
}

// src/log/final-error.ts
var NOISE = /^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/;
var TRAILER = /^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/;
var ERROR_START = /^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/;
var UNESCAPED_COMMANDS = [
  ["The command '", /' returned a non-zero code: -?\d+$/],
  ["executor failed running [", /\]: exit code: -?\d+$/],
  ['building at STEP "', /building at STEP "/]
];
function finalError({ messages, ranCommand }) {
  const lines = messages.map((line) => visibleText(line.replaceAll("\r", " ")));
  const last = lines.at(-1) ?? "";
  const opening = UNESCAPED_COMMANDS.find(([, ending]) => ending.test(last))?.[0];
  if (opening) {
    const text = lines.slice(lines.findLastIndex((line) => line.includes(opening))).join("\n");
    return text.slice(Math.max(text.indexOf(opening), 0));
  }
  if (ranCommand) return last;
  const own = lines.filter((line) => !NOISE.test(line));
  const start = own.findIndex((line) => ERROR_START.test(line) || FINAL_ERROR.test(line));
  return upToTrailer(own.slice(Math.max(start, 0))).join("\n");
}
function checkReports(all) {
  const lines = all.filter((line) => !line.startsWith("Check complete, no warnings"));
  return ["ERROR: ", "Check complete", "WARNING: "].flatMap(
    (start) => lines.findLast((line) => line.startsWith(start)) ?? []
  );
}
function upToTrailer(lines) {
  const end = lines.findIndex((line, index) => index > 0 && TRAILER.test(line));
  return lines.slice(0, end === -1 ? void 0 : end);
}

// src/log/buildkit.ts
var NUMBERED = /^#(\d{1,9})(?: |$)/;
var STAMP = /^\d{1,9}\.\d{0,3}(?: |$)/;
var BUILDER = /^building with "([^"]+)" instance using (\S+) driver/;
var PUSHED = /^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;
var EXPORTED = /^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
var CONFIG = /^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;
var SUMMARY = /^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
var MAX_PUSHED = 2e3;
var MAX_CONFIGS = 100;
var MAX_EXPORT_LINES = 25e3;
function createBuildKitReader(steps, targets = []) {
  const exported = { configs: [], hasIndex: false };
  const facts = { builder: null, pushed: [], exported };
  let exportLines = 0;
  let afterRule = false;
  let summary = null;
  const byName = /* @__PURE__ */ new Map();
  let lastNamed = null;
  let lastFailed = null;
  function readNumbered(id, text) {
    summary = null;
    if (id === "0") {
      const [, name, driver] = BUILDER.exec(text) ?? [];
      if (name && driver) facts.builder ??= { name, driver };
      return;
    }
    const step = steps.at(id);
    lastNamed = step;
    if (text === "CACHED") step.status = "cached";
    else if (text === "CANCELED") {
      step.status = "cancelled";
      steps.stopClock(step);
    } else if (/^DONE(?: [\d.]+s)?$/.test(text)) {
      step.status = "done";
      step.seconds = Number.parseFloat(text.slice(5)) || 0;
    } else if (text.startsWith("ERROR: ")) {
      steps.note(step, "error", text.slice(7));
      fail(step);
    } else if (text !== "..." && !text.startsWith("WARN: ")) readProgress(step, text);
  }
  function readProgress(step, text) {
    const isName = step.name === "" || text === step.name || targets.length > 1 && text.startsWith("[");
    if (isName && step.name !== "" && step.status !== "failed") step.status = "running";
    steps.note(step, isName ? "name" : "progress", text);
    readExport(step, text);
  }
  function readExport(step, text) {
    const [manifest, config] = [EXPORTED.exec(text)?.[1], CONFIG.exec(text)?.[1]];
    const [, name, digest = step.exported?.digest] = PUSHED.exec(text) ?? [];
    if (!manifest && !config && !(name && digest)) return;
    step.exported ??= { digest: null, configs: [], hasIndex: false, pushed: [] };
    step.exported.digest = manifest ?? step.exported.digest;
    const own = exportLines++ < MAX_EXPORT_LINES ? [step.exported] : [];
    for (const each of [exported, ...own]) {
      if (config && !each.configs.includes(config)) pushBounded(each.configs, config, MAX_CONFIGS);
      each.hasIndex ||= text.startsWith("exporting manifest list ");
    }
    for (const { pushed } of [facts, ...own]) if (name && digest) pushBounded(pushed, { name, digest }, MAX_PUSHED);
  }
  function readOutput(id, text, stamp = "") {
    if (summary?.repeats) return;
    const step = summary?.step ?? (id === "0" ? lastNamed : null) ?? steps.at(id);
    step.stamp = stamp;
    steps.print(step, text);
  }
  function fail(step) {
    step.status = "failed";
    steps.stopClock(step);
    lastFailed = step;
    if (byName.size > 100) byName.clear();
    byName.set(step.name, step);
  }
  function readSummary(name) {
    const headless = lastFailed && !/^\[|^(?:ex|im)porting (?:to|cache)/.test(lastFailed.name) ? lastFailed : null;
    const isImport = name.includes("importing cache manifest");
    const begun = lastFailed?.name.startsWith(name) ? lastFailed : headless;
    const step = byName.get(name) ?? (isImport ? null : begun) ?? steps.at(name, name);
    steps.note(step, "name", name);
    fail(step);
    if (!isImport) lastFailed = null;
    summary = { step, repeats: !step.output.isEmpty() };
  }
  function setStatus(name, status) {
    const step = steps.at(name, name);
    step.status = status;
    if (status === "failed") fail(step);
  }
  function read(line) {
    const followsRule = afterRule;
    afterRule = line === "------";
    const numbered2 = NUMBERED.exec(line);
    if (numbered2) {
      const text = line.slice(numbered2[0].length);
      const stamp2 = STAMP.exec(text);
      if (stamp2) readOutput(numbered2[1] ?? "", text.slice(stamp2[0].length), stamp2[0]);
      else readNumbered(numbered2[1] ?? "", text);
      return true;
    }
    if (afterRule) {
      summary = null;
      return true;
    }
    const name = followsRule && SUMMARY.exec(line)?.[1];
    const stamp = summary && STAMP.exec(line);
    if (name) readSummary(name);
    else if (stamp) readOutput("0", line.slice(stamp[0].length));
    return Boolean(name || stamp);
  }
  return { read, readSummary, readOutput, setStatus, summarised: () => summary?.step.name, facts };
}

// src/log/frame.ts
var RULE = "--------------------";
var TITLE = /^(\S.{0,300}):(\d{1,9})$/;
var ROW = /^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;
var MAX_SOURCE_LINES = 200;
function createFrameReader() {
  let frame = null;
  let previous = "";
  let file = "";
  let inside = false;
  let fresh = true;
  function read(line) {
    const title = previous;
    previous = line;
    if (line === RULE) {
      const [, name] = TITLE.exec(title) ?? [];
      inside = name !== void 0 || !inside;
      file = name ?? "";
      fresh = true;
      return true;
    }
    const [, number, mark, text = ""] = ROW.exec(line) ?? [];
    if (!number || !inside && mark !== ">>>") return false;
    if (mark !== ">>>") return true;
    if (fresh || !frame) frame = { file, line: Number(number), endLine: 0, source: [] };
    fresh = false;
    frame.endLine = Number(number);
    if (frame.source.length < MAX_SOURCE_LINES) frame.source.push(text.replace(/^\ufeff/, "").trimEnd());
    return true;
  }
  return { read, result: () => frame };
}

// src/log/step-name.ts
var OWN_STEPS = [
  [/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/, "boot", null],
  [/^load local bake definitions/, null, "load-bake-files"],
  [/^load build definition/, null, "load-definition"],
  [/^load (?:build context|\.dockerignore)/, null, "load-context"],
  [/^load metadata for (?<image>\S+)?/, "pull", "load-metadata"],
  [/^FROM (?<image>\S+$)?/, "pull", "pull-image"],
  [/^(?:resolve image config|docker-image:)/, "pull", null],
  [/^importing cache manifest/, "cache-import", null],
  [/^exporting to GitHub/i, "cache-export", "cache-to-gha"],
  [/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i, "cache-export", null],
  [/^importing to docker/, "load", "import-image"],
  [/^(?:sending tarball|loading layer)/, "load", null],
  [/^exporting to docker image format/, "write", "export-docker"],
  [/^exporting to oci image format/, "write", "export-oci"],
  [/^(?:exporting to client|copying files)/, "write", null],
  [/^pushing (?<image>\S+) with docker$/, "push", "push-image"],
  [/^[Pp]ushing /, "push", null],
  [/^exporting to image/, "export", "export-image"],
  [/^exporting /, "export", null]
];
var BUILDKIT = /^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s;
var LEGACY = /^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s;
var BUILDAH = /^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s;
var KANIKO = /^(?:RUN|COPY|ADD|WORKDIR|USER) /;
var MARKS = /^(ONBUILD )?(LINK )?/;
var INSTRUCTION = /^(\w+) ?((?:--\S+ )*)(.*)$/s;
function parseStepName(name, targets = []) {
  const legacy = LEGACY.exec(name) ?? BUILDAH.exec(name) ?? KANIKO.exec(name);
  const { label = "", index, total, title = name } = (legacy ?? BUILDKIT.exec(name))?.groups ?? {};
  const words = label.split(" ").filter(Boolean);
  const target = targets.length > 1 && targets.includes(words[0] ?? "") && words.shift() || null;
  const [platform = null, cross] = words[0]?.includes("/") && words.shift()?.split("->") || [];
  const instruction = index || legacy ? instructionIn(title, legacy !== null) : null;
  const [pattern, phase = null, operation = null] = !instruction && OWN_STEPS.find(([row]) => row.test(title)) || [];
  const base = instruction?.keyword === "FROM" ? instruction.args.split(" ", 1)[0] : void 0;
  const lacksSystem = /^[^/]+(?:\/v\d.*)?$/.test(cross ?? "");
  return {
    name,
    label,
    title,
    legacy: legacy !== null,
    target,
    stage: index && words.at(-1) || null,
    platform,
    targetPlatform: lacksSystem ? `${platform?.split("/", 1)[0]}/${cross}` : cross ?? null,
    index: index ? Number(index) : null,
    total: total ? Number(total) : null,
    phase: instruction ? phaseOfKeyword(instruction.keyword) : phase,
    instruction,
    operation,
    image: base || (pattern?.exec(title)?.groups?.image ?? null)
  };
}
function instructionIn(title, legacy) {
  const [marks = "", onbuild, link] = legacy ? [] : MARKS.exec(title) ?? [];
  const [text = "", keyword, flags = "", args = ""] = INSTRUCTION.exec(title.slice(marks.length)) ?? [];
  if (!keyword) return null;
  return {
    keyword: keyword.toUpperCase(),
    text,
    flags: flags.match(/\S+/g) ?? [],
    args,
    onbuild: !!onbuild,
    link: !!link
  };
}
function phaseOfKeyword(keyword) {
  return keyword === "RUN" ? "run" : keyword === "FROM" ? "pull" : "copy";
}

// src/log/step-output.ts
var TAIL_LINES = 1e3;
var TAIL_CHARACTERS = 4e5;
var LINES_BEFORE = 12;
var LINES_AFTER = 28;
var LONGEST_CONTEXT_LINE = 1e3;
var FIRST_PASSAGES = 4;
var LAST_PASSAGES = 6;
var MARKS2 = /(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function createStepOutput() {
  const passagesByMark = /* @__PURE__ */ new Map();
  let recent = [];
  let firstNumber = 1;
  let searched = 0;
  let characters = 0;
  function keepPassages(end) {
    const found = /* @__PURE__ */ new Map();
    for (let index = searched; index < end; index++) {
      const match = MARKS2.exec(recent[index] ?? "");
      if (!match) continue;
      const mark = match.indexOf(match[0], 1);
      const indexes = found.get(mark) ?? [];
      if (index - (indexes.at(-1) ?? -LINES_BEFORE) >= LINES_BEFORE) indexes.push(index);
      found.set(mark, indexes);
    }
    for (const [mark, indexes] of found) {
      const all = ends([...passagesByMark.get(mark) ?? [], ...indexes]);
      passagesByMark.set(
        mark,
        all.map((entry) => typeof entry === "number" ? passageAround(entry) : entry)
      );
    }
  }
  function passageAround(index) {
    const from = Math.max(0, index - LINES_BEFORE);
    return numbered(recent.slice(from, index + LINES_AFTER + 1), firstNumber + from).filter(
      ({ number, text }) => text.length <= LONGEST_CONTEXT_LINE || number === firstNumber + index
    );
  }
  function forgetOlderHalf() {
    const half = recent.length >> 1;
    keepPassages(half + LINES_BEFORE);
    recent = recent.slice(half);
    firstNumber += half;
    searched = LINES_BEFORE;
    characters = recent.reduce((sum, line) => sum + line.length, 0);
  }
  return {
    add(line) {
      recent.push(line);
      characters += line.length;
      const full = recent.length >= 2 * TAIL_LINES || characters >= 2 * TAIL_CHARACTERS;
      if (full && recent.length >= 2 * (LINES_BEFORE + LINES_AFTER)) forgetOlderHalf();
    },
    lines() {
      const earlier = [...passagesByMark.values()].flat(2).filter(({ number }) => number < firstNumber);
      const once = [...new Map(earlier.map((line) => [line.number, line])).values()];
      return [...once.sort((a, b) => a.number - b.number), ...numbered(recent, firstNumber)];
    },
    isEmpty: () => recent.length === 0
  };
}
function numbered(texts, first = 1) {
  return texts.map((text, index) => ({ number: first + index, text }));
}
function ends(all) {
  return [...all.slice(0, FIRST_PASSAGES), ...all.slice(FIRST_PASSAGES).slice(-LAST_PASSAGES)];
}

// src/log/legacy.ts
var RUNNING = /^ ?---> Running in ([0-9a-f]{12})$/;
var REMOVED = /Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;
var COMMITTED = /---> [0-9a-f]{12}$/;
var PROGRESS = /^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;
var LEGACY_START = /^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;
function createLegacyReader(steps, hasGaps) {
  const facts = { built: false, ranCommand: false };
  let current = null;
  let number = 0;
  let total = null;
  let container = null;
  let runner = null;
  let afterCommit = false;
  function finishStep() {
    if (current?.status === "running") {
      current.status = "done";
      steps.stopClock(current);
    }
    container = null;
  }
  function readHeader(line, committed) {
    const header = line.startsWith("Step ") ? parseStepName(line) : null;
    if (!header?.legacy) return false;
    const isNext = header.index === number + 1 && header.total === total;
    if (container ? !(isNext && committed) : !(isNext || hasGaps || current === null)) return false;
    finishStep();
    [number, total] = [header.index ?? 0, header.total];
    current = steps.start(`step ${number}`, line);
    facts.built = false;
    return true;
  }
  function readBetweenContainers(line) {
    container = RUNNING.exec(line)?.[1] ?? null;
    if (container && current) {
      runner = current;
      current.progress = "running";
      current.output = createStepOutput();
      facts.ranCommand ||= parseStepName(current.name).phase !== "copy";
    }
    if (current && line.startsWith("Status: Downloaded newer image for ")) current.progress = "downloaded";
    if (current && line.endsWith("---> Using cache")) current.status = "cached";
    return PROGRESS.test(line) || REMOVED.test(line);
  }
  function read(line, printed) {
    const committed = afterCommit;
    afterCommit = line.includes("---> ") && COMMITTED.test(line);
    if (runner) steps.print(runner, printed);
    if (readHeader(line, committed)) return true;
    if (line.startsWith("Successfully built ") && (!container || committed && number === total)) {
      finishStep();
      facts.built = true;
      return true;
    }
    if (!container) return readBetweenContainers(line);
    if (REMOVED.exec(line)?.[1] !== container) return false;
    container = null;
    return true;
  }
  return { read, facts, inContainer: () => container !== null };
}

// src/log/other-builders.ts
var BUILDAH_STEP = /^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;
var BUILDAH_COMMIT = /^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
var BUILDAH_IMAGE_ID = /^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;
var BUILDAH_PROGRESS = /^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;
var KANIKO_STEP = /^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;
var KANIKO_START = /^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
var KANIKO_SNAPSHOT = /^(?:Taking snapshot of |No files changed in this command)/;
var KANIKO_RUNNING = /^Running: \[/;
var KANIKO_BUILT = /^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function startsOtherBuilder(line) {
  return BUILDAH_STEP.test(line) || KANIKO_START.test(line);
}
function createOtherBuilderReader(steps) {
  const facts = { built: false, ranCommand: false };
  let current = null;
  let runner = null;
  let count = 0;
  let isBuildah = false;
  let committing = false;
  function finishStep() {
    if (current) current.status = "done";
    current = null;
  }
  function startStep(name) {
    finishStep();
    [facts.built, committing] = [false, false];
    current = steps.start(`step ${++count}`, name);
    return current;
  }
  function startRun(step) {
    runner = step;
    if (step) step.progress = "running";
  }
  const inContainer = () => current !== null && current === runner;
  function readBuildah(line) {
    if (BUILDAH_COMMIT.test(line)) committing = true;
    else if (BUILDAH_STEP.test(line)) {
      const step = startStep(line);
      if (parseStepName(line).phase === "run") startRun(step);
    } else if (committing && BUILDAH_IMAGE_ID.test(line)) {
      finishStep();
      facts.built = true;
    } else return !inContainer() && BUILDAH_PROGRESS.test(line);
    return true;
  }
  function readKaniko(line) {
    if (KANIKO_STEP.test(line)) startStep(line);
    else if (KANIKO_SNAPSHOT.test(line)) {
      if (inContainer() || !current?.name.startsWith("RUN ")) finishStep();
    } else if (KANIKO_RUNNING.test(line)) startRun(current);
    else if (KANIKO_START.test(line)) finishStep();
    else if (KANIKO_BUILT.test(line)) {
      finishStep();
      facts.built = true;
    } else return false;
    return true;
  }
  function read(line, printed) {
    if (runner) steps.print(runner, printed);
    if (count === 0) isBuildah = BUILDAH_STEP.test(line);
    return isBuildah ? readBuildah(line) : readKaniko(line);
  }
  return { read, facts, inContainer };
}

// src/log/steps.ts
var OUTPUT_LINES = 40;
var MAX_STEPS = 1e4;
var MAX_STEP_TEXT = 8e6;
var MAX_STEPS_WITH_OUTPUT = 32;
function createSteps(now) {
  const records = /* @__PURE__ */ new Map();
  const withOutput = /* @__PURE__ */ new Set();
  let lastToPrint = null;
  let textSize = 0;
  function makeRoom(added) {
    textSize += added;
    if (records.size < MAX_STEPS && textSize < MAX_STEP_TEXT) return;
    for (const id of [...records.keys()].slice(0, Math.ceil(records.size / 2))) records.delete(id);
    textSize = 0;
    for (const { name, error, progress } of records.values())
      textSize += `${name}${error ?? ""}${progress ?? ""}`.length;
  }
  function start(id, name) {
    makeRoom(name.length - (records.get(id)?.name.length ?? 0));
    records.delete(id);
    const step = {
      id,
      name,
      status: "running",
      seconds: null,
      error: null,
      progress: null,
      output: createStepOutput(),
      seenAt: now?.() ?? 0,
      stamp: ""
    };
    records.set(id, step);
    return step;
  }
  return {
    start,
    at: (id, name = "") => records.get(id) ?? start(id, name),
    all: () => [...records.values()],
    /** Times a step for which Docker prints no time. BuildKit holds a step's first line back while another one prints. */
    stopClock(step) {
      if (now) step.seconds ??= Number(Math.max(now() - step.seenAt, Number(step.stamp)).toFixed(1));
    },
    isEmpty: () => records.size === 0,
    note(step, field, text) {
      makeRoom(text.length - (step[field]?.length ?? 0));
      step[field] = text;
    },
    print(step, line) {
      step.output.add(line);
      if (step === lastToPrint) return;
      lastToPrint = step;
      withOutput.delete(step);
      withOutput.add(step);
      if (withOutput.size <= MAX_STEPS_WITH_OUTPUT) return;
      const oldest = [...withOutput].slice(0, -1);
      const dropped = oldest.find(hasSucceeded) ?? oldest.find(({ status }) => status !== "failed") ?? oldest[0];
      if (dropped && withOutput.delete(dropped)) dropped.output = createStepOutput();
    }
  };
}
function toStep({ seenAt, stamp, ...record }, targets) {
  const name = parseStepName(record.name, targets);
  const lines = record.output.lines().slice(hasSucceeded(record) && !name.legacy ? -OUTPUT_LINES : 0);
  const visible = lines.map(({ number, text }) => ({ number, text: visibleText(text) }));
  const keptOutput = visible.slice(0, visible.findLastIndex(({ text }) => text !== "") + 1);
  const output = keptOutput.slice(-OUTPUT_LINES).map(({ text }) => text);
  const step = { ...name, ...record, output, keptOutput };
  if (step.phase === "export" && step.progress?.startsWith("pushing ")) step.phase = "push";
  if (step.phase === "write" && step.progress?.startsWith("exporting layers")) step.phase = "export";
  return step;
}

// src/log/stream.ts
var BUILDKIT_START = /^(?:#\d+ |\[\+\] Building |=> )/;
var MAX_UNFINISHED = 50;
function createStreamReader({ targets, now, hasGaps = false, readOther }) {
  const steps = createSteps(now);
  const buildKit = createBuildKitReader(steps, targets);
  let legacy = createLegacyReader(steps, hasGaps);
  const frames = createFrameReader();
  const messages = createMessages();
  let isLegacy = false;
  function readProgress(line, printed = line) {
    const isFirst = steps.isEmpty();
    if (isFirst) isLegacy = isLegacy ? !BUILDKIT_START.test(line) : LEGACY_START.test(line);
    if (isFirst && startsOtherBuilder(line)) [isLegacy, legacy] = [true, createOtherBuilderReader(steps)];
    if (isLegacy) {
      if (!legacy.read(line, printed)) return false;
      if (!line.includes(" intermediate container ")) messages.supersede(true);
      return true;
    }
    if (line === "" || !(buildKit.read(line) || readOther?.(line, buildKit) || frames.read(line))) return false;
    messages.supersede(!isFirst || !line.startsWith("#"));
    return true;
  }
  function result() {
    for (const step of steps.all()) if (step.status === "running") steps.stopClock(step);
    const all = steps.all().map((step) => toStep(step, targets));
    const unfinished = isLegacy ? all.filter((step) => step.progress !== null || step === all.at(-1)) : all.filter((step) => !hasSucceeded(step)).sort((a, b) => +(a.status === "failed") - +(b.status === "failed"));
    return {
      facts: { ...buildKit.facts, steps: all.filter(({ name }) => name), legacy: isLegacy, frame: frames.result() },
      /** The steps that an error can be about, named or not. */
      unfinished: unfinished.slice(-MAX_UNFINISHED),
      ...messages.result(),
      ...legacy.facts
    };
  }
  return { readProgress, messages, legacy: () => legacy, isLegacy: () => isLegacy, result };
}

export {
  errorIn,
  stepErrors,
  isFatal,
  stepFor,
  outputOf,
  FINAL_ERROR,
  NOISE,
  ERROR_START,
  finalError,
  checkReports,
  upToTrailer,
  NUMBERED,
  STAMP,
  SUMMARY,
  numbered,
  createStreamReader
};
