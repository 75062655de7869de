import {
  withNoCache,
  withOwnCacheMounts
} from "./chunk-BIAY2E5F.js";
import {
  blameTheEngine,
  checkContents,
  describeUnrecorded
} from "./chunk-LIDUVRWX.js";
import "./chunk-W6VL4OBB.js";
import "./chunk-UOKHWD7V.js";
import "./chunk-OCPWHD5S.js";
import "./chunk-CZ2TLOQK.js";
import "./chunk-LLWXIQJR.js";
import "./chunk-LPWJPS65.js";
import "./chunk-K7QGW3W5.js";
import "./chunk-NQM655JV.js";
import "./chunk-WRH6FV46.js";
import "./chunk-W4OL5CZD.js";
import "./chunk-36BPXFKN.js";
import "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-PWEFK4TC.js";
import "./chunk-S6VBIZAC.js";
import {
  damageCouldCause,
  hasFlag,
  onlyEvaluates,
  withFlags,
  withoutExports
} from "./chunk-UMOU225A.js";

// src/pipeline/export-last.ts
async function buildThenExport(session, build, targets, check, exports) {
  if (targets.every(({ request }) => onlyEvaluates(request))) return build(targets);
  const built = await (check ? buildAndCheck(session, build, targets, check) : buildIntoCache(build, targets, /* @__PURE__ */ new Set()));
  if (built.failed) return built;
  if (exports) return exportFromCache(build, targets, built.transcript);
  for (const target of targets) target.status = "withheld";
  return built;
}
async function buildAndCheck(session, build, targets, { when, soundChains }) {
  const uncached = /* @__PURE__ */ new Set();
  for (; ; ) {
    const { transcript, failed } = await buildIntoCache(build, targets, uncached);
    if (failed && !damageCouldCause(session, failed.diagnosis)) return { transcript, failed };
    const alreadyUncached = uncached.size;
    for (const target of failed ? [failed.target] : targets) {
      const diagnosis = failed?.diagnosis ?? null;
      const check = await checkContents(session, target, transcript, diagnosis, when);
      const blamed = blameTheEngine(check.damage, diagnosis);
      if (blamed) return { transcript, failed: { target, diagnosis: blamed, damagedLayers: check.damage } };
      if (!failed) session.signal.throwIfAborted();
      soundChains.push(...check.soundChains);
      if (check.unrecorded.length === 0 || when !== "always") continue;
      if (uncached.has(target)) session.log.warn(`${describeUnrecorded(check)}. It was not checked.`);
      else {
        session.log.info(`${describeUnrecorded(check)}. Building again without the cache.`);
        if (transcript.steps.some(hasCacheMount)) target.request = withOwnCacheMounts(target.request);
        uncached.add(target);
      }
    }
    if (uncached.size > alreadyUncached) continue;
    return { transcript, failed: failed && { ...failed, damagedLayers: [] } };
  }
}
function hasCacheMount({ instruction }) {
  return instruction?.flags.some((flag) => /^--mount=.*type=cache/.test(flag)) ?? false;
}
async function buildIntoCache(build, targets, uncached) {
  const standIn = (target) => {
    const request = withoutExports(target.request);
    return {
      ...target,
      request: uncached.has(target) ? withNoCache(request) : request,
      deliveries: [],
      pushing: void 0
    };
  };
  const [first, ...others] = targets;
  const standIns = [standIn(first), ...others.map(standIn)];
  const { transcript, failed } = await build(standIns);
  for (const [index, target] of targets.entries()) {
    Object.assign(target, { imageId: standIns[index]?.imageId ?? null, transcript: standIns[index]?.transcript });
  }
  const real = (target) => targets[standIns.indexOf(target)] ?? target;
  return {
    transcript,
    failed: failed && { ...failed, target: real(failed.target), sharedWith: failed.sharedWith?.map(real) }
  };
}
async function exportFromCache(build, targets, earlier) {
  const setAside = new Map(targets.map((target) => [target, flagsAgainstCache(target.request)]));
  for (const [target, flags] of setAside)
    target.request = { ...target.request, flags: target.request.flags.filter((flag) => !flags.includes(flag)) };
  const earlierParts = new Map(targets.map((target) => [target, target.transcript]));
  try {
    const { transcript, failed } = await build(targets);
    for (const [target, part] of earlierParts)
      if (part && target.transcript) target.transcript = joined(part, target.transcript);
    return { transcript: joined(earlier, transcript), failed };
  } finally {
    for (const [target, flags] of setAside) target.request = withFlags(target.request, ...flags);
  }
}
function joined(first, second) {
  const keyOf = ({ name, instruction, target, index, platform, title }) => instruction && target ? `${platform} ${index} ${title}` : name;
  const known = new Set(first.steps.map(keyOf));
  const added = second.steps.filter((step) => step.status === "failed" || !known.has(keyOf(step)));
  return { ...second, steps: [...first.steps, ...added] };
}
function flagsAgainstCache(request) {
  const names = ["no-cache", "no-cache-filter", ...hasFlag(request, "no-cache") ? ["cache-from"] : []];
  return request.flags.filter(({ name }) => names.includes(name));
}
export {
  buildThenExport
};
