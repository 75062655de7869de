import {
  sourcesAt,
  stageNamed
} from "./chunk-5EUZBZMV.js";
import {
  isPrintedAs
} from "./chunk-WAIAYHBY.js";
import {
  labelOf,
  makesLayer,
  parseDockerfile,
  targetStage
} from "./chunk-OCSCBVDW.js";
import {
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import {
  hasSucceeded
} from "./chunk-XFNNZBA7.js";
import {
  allLinksOf
} from "./chunk-WKNWT7MJ.js";
import {
  isSameImage
} from "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-UC6DP5RP.js";
import {
  flagValues,
  splitPair
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import {
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";

// src/job/bake/needed-steps.ts
function neededSteps(dockerfile, contexts) {
  const needed = [];
  const lastSteps = /* @__PURE__ */ new Map();
  function lastStepOf(stage) {
    if (!stage || contexts.has(stage.name ?? "")) return [];
    if (lastSteps.has(stage)) return lastSteps.get(stage) ?? [];
    lastSteps.set(stage, []);
    let last = lastStepOf(stage.parent);
    const pulls = !stage.parent && stage.base !== "scratch" && !contexts.has(stage.base);
    const numbered = stage.instructions.filter(makesLayer);
    for (const [offset, instruction] of [...pulls ? [stage.from] : [], ...numbered].entries()) {
      const sources = instruction === stage.from ? [] : sourcesAt({ dockerfile, stage, next: instruction });
      const inputs = [...last, ...sources.flatMap((name) => lastStepOf(stageNamed(dockerfile, name)))];
      last = [{ stage, instruction, index: offset + 1, inputs }];
      needed.push(...last);
    }
    lastSteps.set(stage, last);
    return last;
  }
  lastStepOf(targetStage(dockerfile));
  return needed;
}
function hasTextOf({ stage, instruction }, step) {
  if (!step.instruction) return false;
  if (instruction !== stage.from) return isPrintedAs(instruction, step.title);
  return step.phase === "pull" && isSameImage(stage.base, step.image ?? "");
}
function neededAs(needed, step) {
  const alike = needed.filter((each) => (!step.stage || step.stage === labelOf(each.stage)) && hasTextOf(each, step));
  return alike.find(({ index }) => index === step.index) ?? alike[0];
}

// src/job/bake/blame.ts
var PANIC_AFTER_FAILURE = "panic: send on closed channel";
var DECIDING = [
  "file",
  "build-arg",
  "build-context",
  "platform",
  "network",
  "add-host",
  "secret",
  "ssh",
  "allow",
  "shm-size",
  "ulimit"
];
function blame(transcript, suspects) {
  const { steps, frame } = transcript;
  const current = (step2) => step2 && (steps.find(({ id }) => id === step2.id) ?? step2);
  const real = transcript.errors.filter(({ text }) => !text.includes(PANIC_AFTER_FAILURE));
  const errors = (real.length > 0 ? real : transcript.errors).map((error) => ({ ...error, step: current(error.step) }));
  const failedStep = current(transcript.failedStep);
  const step = errors[0] ? errors[0].step : failedStep;
  const named = (name) => suspects.find((suspect) => suspect.name === name);
  const started = new Set(steps.flatMap(({ target: target2 }) => target2 ?? []));
  const culprit = named(step?.target) ?? named(errors[0]?.target) ?? suspects.find((suspect) => frame && hasFrame(suspect, frame)) ?? named(
    steps.find(({ status, target: target2, phase }) => status === "failed" && target2 && phase !== "cache-import")?.target
  ) ?? (suspects.length === 1 && started.size > 0 ? suspects[0] : void 0);
  const target = (culprit ?? suspects[0])?.target;
  if (!target) return null;
  const isOwnFrame = frame && culprit && (culprit.text === null || hasFrame(culprit, frame));
  return {
    target,
    isOfNoTarget: !culprit,
    sharedWith: culprit && step ? sharing(culprit, step, suspects) : [],
    errors: { errors, failedStep, frame: isOwnFrame ? frame : null }
  };
}
function hasFrame({ text }, { line, source }) {
  const lines = text?.replace(/^\ufeff/, "").split("\n") ?? [];
  return source.every((shown, offset) => lines[line - 1 + offset]?.trim().startsWith(shown.trim().slice(0, 200)));
}
function sharing(culprit, step, suspects) {
  const line = neededAs(culprit.needed, step)?.instruction.firstLine;
  const inputsOf = ({ text, target: { request } }) => JSON.stringify([text, request.context, request.flags.filter(({ name }) => DECIDING.includes(name))]);
  return suspects.filter((other) => other !== culprit && inputsOf(other) === inputsOf(culprit)).filter(({ needed }) => needed.some(({ instruction }) => instruction.firstLine === line)).map(({ target }) => target);
}

// src/job/bake/shared-steps.ts
function withLinksApart(steps, plans) {
  const byName = new Map(plans.map((plan) => [plan.name, plan]));
  return steps.map((step) => {
    const shown = byName.get(step.target ?? "");
    if (!shown || shown.links.length === 0 || !step.instruction) return step;
    const candidates = [shown.name, ...shown.links].flatMap((name) => {
      const found = neededAs(byName.get(name)?.needed ?? [], step);
      return found ? [{ name, isExact: found.index === step.index }] : [];
    });
    const owner = candidates.find(({ isExact }) => isExact) ?? candidates[0];
    if (!owner || owner.name === shown.name) return step;
    return { ...step, target: owner.name, label: `${owner.name} ${step.label}` };
  });
}
function sharedStepsIn(steps) {
  const byText = /* @__PURE__ */ new Map();
  const withTextOf = (wanted) => {
    const { instruction, stage } = wanted;
    const text = instruction === stage.from ? `FROM ${stage.base}` : instruction.text;
    const found = byText.get(text) ?? steps.filter((step) => hasTextOf(wanted, step));
    byText.set(text, found);
    return found;
  };
  return (plan, isBuilt) => borrowedSteps(plan, steps, withTextOf, isBuilt);
}
function borrowedSteps({ name, needed }, steps, withTextOf, isBuilt) {
  const own = /* @__PURE__ */ new Map();
  for (const step of steps.filter(({ target }) => target === name)) {
    const found = neededAs(needed, step);
    if (found) own.set(found, [...own.get(found) ?? [], step]);
  }
  const reached = new Set(isBuilt ? needed : own.keys());
  for (const { inputs } of reached) for (const input of inputs) reached.add(input);
  return needed.flatMap((wanted) => {
    if (own.has(wanted) || !reached.has(wanted) && wanted.instruction !== wanted.stage.from) return [];
    const stage = labelOf(wanted.stage);
    const inStage = [...own].flatMap(([other, shown]) => other.stage === wanted.stage ? shown : []);
    const alike = withTextOf(wanted).filter(
      (step) => step.target !== name && (step.phase === "pull" || hasSucceeded(step))
    );
    const rank = (step) => 2 * Number(step.index === wanted.index) + Number(step.status === "cached");
    const byPlatform = new Map(alike.toSorted((a, b) => rank(a) - rank(b)).map((step) => [step.platform, step]));
    return Array.from(byPlatform, ([platform, step]) => {
      const label = inStage.find((each) => each.platform === platform)?.label ?? `${name} ${platform ?? ""} ${stage}`;
      return { ...step, target: name, stage, index: wanted.index, label };
    });
  });
}

// src/job/bake/attribution.ts
var READ_SECONDS = 60;
async function attributeToTargets(session, targets, shown, dockerfiles) {
  const limited = withTimeLimit(session, READ_SECONDS);
  for (const { name, request } of targets.filter((target) => !dockerfiles.has(target.name))) {
    const source = await readDockerfile(limited, request).catch(() => null);
    if (source || !session.signal.aborted) dockerfiles.set(name, source);
  }
  const plans = targets.map((target) => planOf(target, dockerfiles.get(target.name)));
  const transcript = { ...shown, steps: withLinksApart(shown.steps, plans) };
  const borrowedSteps2 = sharedStepsIn(transcript.steps);
  const authors = new Map(
    plans.toReversed().map(({ text, target }) => [Buffer.from(text ?? "").toString("base64"), target])
  );
  authors.delete("");
  return {
    transcript,
    blameAmong: (suspects) => blame(
      transcript,
      plans.filter(({ target }) => suspects.includes(target))
    ),
    /** One about an unknown file stays in the metadata, without the source that would get it annotated. */
    warningsOf: (target, warnings) => warnings.flatMap((warning) => {
      const author = authors.get(warning.sourceInfo?.data ?? "");
      if (author) return author === target ? warning : [];
      return target === targets[0] ? { ...warning, sourceInfo: void 0 } : [];
    }),
    hasFinishedSteps(target, { steps }) {
      const needed = plans.find((each) => each.target === target)?.needed ?? [];
      const own = steps.filter(({ instruction }) => instruction);
      return needed.length > 0 && own.every(hasSucceeded) && own.some((step) => neededAs(needed, step) === needed.at(-1));
    },
    withSharedSteps(target, own, isBuilt) {
      const plan = plans.find((each) => each.target === target);
      return { ...own, steps: [...plan ? borrowedSteps2(plan, isBuilt) : [], ...own.steps] };
    }
  };
}
function planOf(target, source) {
  const contexts = new Set(flagValues(target.request, "build-context").map((pair) => splitPair(pair)[0]));
  return {
    target,
    name: target.name,
    text: source?.text ?? null,
    needed: source ? neededSteps(parseDockerfile(source), contexts) : [],
    links: allLinksOf(target).map(({ name }) => name)
  };
}
export {
  attributeToTargets
};
