import {
  withNoCache,
  withOwnCacheMounts
} from "./chunk-OCP6O3NY.js";
import {
  damageCouldCause
} from "./chunk-5W4LOUQO.js";
import {
  blameTheEngine,
  checkContents,
  describeUnrecorded
} from "./chunk-SKQ3UTYG.js";
import "./chunk-JQOUEVS5.js";
import "./chunk-DQJ6TP6X.js";
import "./chunk-5EUZBZMV.js";
import "./chunk-BONI6X4Q.js";
import "./chunk-4S4ACMXV.js";
import "./chunk-S27YXRSE.js";
import "./chunk-WBI7RF5B.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-FY4IEVUG.js";
import "./chunk-N2RTRVJN.js";
import "./chunk-CB346VYY.js";
import "./chunk-R6MGMLXF.js";
import "./chunk-WAIAYHBY.js";
import "./chunk-BFA4YLLX.js";
import "./chunk-OCSCBVDW.js";
import "./chunk-YXLLFQXM.js";
import "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-VGOL5J2V.js";
import "./chunk-O47MK3JY.js";
import "./chunk-A5DXV4IG.js";
import "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-WKNWT7MJ.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import {
  onlyEvaluates,
  withoutExports
} from "./chunk-UC6DP5RP.js";
import {
  hasFlag,
  withFlags
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";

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
