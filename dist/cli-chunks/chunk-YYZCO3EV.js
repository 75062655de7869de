import {
  NUMBERED,
  STAMP
} from "./chunk-IKPIMLIO.js";

// src/log/activity.ts
var HELD_BACK_SECONDS = 11;
var MAX_SEEN = 2e3;
var KEPT_OF_LINE = 300;
var END = /^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/;
var ELAPSED = / \d+\.\ds$/;
var CLIP_NOTICE = /^\S+ \[output clipped, log limit /;
function createActivity(startedAt) {
  const running = /* @__PURE__ */ new Map();
  let anyMovedAt = startedAt;
  let line = { start: "", length: 0 };
  function readLine(now, isWhole) {
    const [prefix, id] = NUMBERED.exec(line.start) ?? [];
    if (!prefix || !id || id === "0") {
      if (line.length > 0) anyMovedAt = now;
      return;
    }
    const text = line.start.slice(prefix.length);
    const isOutput = STAMP.test(text);
    if (!isOutput && (!isWhole || text === "...")) return;
    if (END.test(text)) {
      running.delete(id);
      anyMovedAt = now;
      return;
    }
    const step = running.get(id) ?? { movedAt: now, lastOutput: "", seen: /* @__PURE__ */ new Set(), isClipped: false };
    running.set(id, step);
    if (isOutput ? isNewOutput(step, text, line.length) : isNewProgress(step, text)) step.movedAt = anyMovedAt = now;
  }
  function write(stream, text, now) {
    if (stream === "stdout") anyMovedAt = now;
    const pieces = stream === "stdout" ? [] : text.split("\n");
    for (const [index, piece] of pieces.entries()) {
      const isWhole = index < pieces.length - 1;
      line.start += piece.slice(0, KEPT_OF_LINE - line.start.length);
      line.length += piece.length;
      readLine(now, isWhole);
      if (isWhole) line = { start: "", length: 0 };
    }
  }
  function silences(steps, now) {
    const unfinished = steps.filter(
      (step) => (step.legacy ? step === steps.at(-1) : true) && step.status === "running"
    );
    const movedAt = ({ id, legacy }) => (legacy ? void 0 : running.get(id)?.movedAt) ?? anyMovedAt;
    const builderMovedAt = Math.max(...unfinished.filter((step) => !isExecuting(step)).map(movedAt));
    const found = unfinished.filter((step) => !isOvertaken(step, steps)).map((step) => {
      const since = !isExecuting(step) ? builderMovedAt : mayWaitForLock(step) ? anyMovedAt : movedAt(step);
      const heldBack = Math.min(HELD_BACK_SECONDS, anyMovedAt - since);
      return { step, seconds: now - since - heldBack, isClipped: running.get(step.id)?.isClipped ?? false };
    });
    if (found.length === 0) return [{ step: null, seconds: now - anyMovedAt, isClipped: false }];
    const exportsCache = ({ step }) => Number(step?.phase === "cache-export");
    return found.reverse().sort((a, b) => b.seconds - a.seconds || exportsCache(b) - exportsCache(a));
  }
  return {
    write,
    silences,
    /** No silence began before this. */
    oldestMove: () => [...running.values()].reduce((oldest, { movedAt }) => Math.min(oldest, movedAt), anyMovedAt),
    /** Forgets the silence so far, when it was our own reading that paused. */
    reset(now) {
      anyMovedAt = now;
      for (const step of running.values()) step.movedAt = now;
    }
  };
}
function isExecuting({ legacy, phase, progress }) {
  return legacy ? progress !== null && phase !== "copy" : phase === "run" && progress === null;
}
function isNewOutput(step, text, length) {
  const before = step.lastOutput;
  step.lastOutput = `${length} ${text}`;
  step.isClipped ||= CLIP_NOTICE.test(text);
  return step.lastOutput !== before;
}
function isNewProgress({ seen }, text) {
  if (seen.size >= MAX_SEEN) seen.clear();
  return seen.size < seen.add(text.replace(ELAPSED, "")).size;
}
function mayWaitForLock({ instruction, output }) {
  return output.length === 0 && instruction?.flags.some((flag) => /sharing=locked/i.test(flag)) === true;
}
function isOvertaken({ legacy, phase, label, index }, steps) {
  const ranAfter = (other) => other.label === label && other.status !== "cached" && isExecuting(other);
  return !legacy && phase === "pull" && index !== null && steps.some(ranAfter);
}

export {
  createActivity,
  isExecuting
};
