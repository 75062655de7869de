import {
  checkCheckpoints,
  checkpointsOf,
  wasDownloaded
} from "./chunk-JQOUEVS5.js";
import {
  checkImages,
  lostBases
} from "./chunk-DQJ6TP6X.js";
import {
  listRecords
} from "./chunk-BONI6X4Q.js";
import {
  damagedLoad
} from "./chunk-GD5UHAVP.js";
import {
  chainIdsOf
} from "./chunk-QKGLIDB4.js";
import {
  inspectBuilder
} from "./chunk-CB346VYY.js";
import {
  canonicalPlatform
} from "./chunk-BFA4YLLX.js";
import {
  parseDockerfile
} from "./chunk-OCSCBVDW.js";
import {
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import {
  digestsOf
} from "./chunk-A5DXV4IG.js";
import {
  inspectImage
} from "./chunk-2GR6JENE.js";
import {
  deliveriesOf,
  namesOf
} from "./chunk-WKNWT7MJ.js";
import {
  daemonInfo
} from "./chunk-CI4QDLLU.js";
import {
  environmentValue,
  flagValue,
  flagValues,
  hasFlag,
  platformsOf,
  splitPair
} from "./chunk-N4CMOGEP.js";
import {
  diagnosisOf,
  messageOf,
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  createFailure
} from "./chunk-B272AV5O.js";

// src/health/contents/older-layers.ts
async function usesOlderLayers({ session, request }, builder, { steps, legacy }, since) {
  const bases = steps.filter(({ phase, operation }) => phase === "pull" && operation !== "load-metadata");
  if (legacy) return steps.some(({ status }) => status === "cached") || !bases.every(wasDownloaded);
  for (const { image } of builder.driver === "docker" ? bases : []) {
    const names = image ? /* @__PURE__ */ new Set([image, image.replace(/@.*/, "")]) : [];
    for (const name of names) if (await inspectImage(session, name).catch(() => true)) return true;
  }
  const records = await listRecords(session, builder).catch(() => null);
  const older = records?.filter(({ createdAt }) => !(createdAt >= since));
  const hasImported = hasFlag(request, "cache-from") && steps.some((step) => step.phase !== "pull" && wasDownloaded(step));
  return older?.some(({ type }) => !hasImported || type !== "regular") ?? true;
}

// src/health/contents/check-build.ts
async function checkBuild(session, build, onStart = () => {
}) {
  const { request, transcript, failed, since, record } = build;
  const result = { damage: [], unchecked: [], unrecorded: [], soundChains: [] };
  try {
    const builder = transcript.builder ?? await inspectBuilder(session.docker, flagValue(request, "builder"), session.signal);
    const compare = await usesOlderLayers({ session, request }, builder, transcript, since);
    if (!compare && !record) return result;
    if (compare) onStart();
    const { legacy } = transcript;
    const inDaemon = legacy || !session.docker.buildx || builder.driver === "docker" && !(await daemonInfo(session)).usesContainerd;
    if (inDaemon && compare) result.damage.push(...await lostBases(session, transcript.steps));
    if (result.damage.length > 0) return result;
    const source = await readDockerfile(session, request);
    for (const platforms of platformsToCheck(request, failed)) {
      const dockerfile = parseDockerfile(source, { target: platforms[0] ?? OWN_PLATFORM, build: OWN_PLATFORM });
      const steps = stepsOn(platforms[0], transcript.steps);
      const checkpoints = checkpointsOf(
        dockerfile,
        { steps, legacy },
        failed,
        namedContexts(request),
        build.lacksSource
      );
      await checkCheckpoints(
        { session, request, platforms, legacy },
        checkpoints,
        { inDaemon, compare, record },
        result
      );
      if (result.damage.length > 0) break;
    }
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
  }
  return result;
}
var OWN_PLATFORM = `linux/${process.arch === "x64" ? "amd64" : process.arch}`;
function platformsToCheck(request, failed) {
  const asked = platformsOf(request);
  const all = asked.length > 0 ? asked : environmentValue(request, "DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g) ?? [];
  if (all.length === 0) return [[]];
  const chosen = failed ? [all.find((platform) => isOn(failed, platform)) ?? all[0] ?? ""] : all;
  return chosen.map((platform) => [platform]);
}
function isOn({ platform, targetPlatform }, asked) {
  const printed = targetPlatform ?? platform;
  return printed !== null && canonicalPlatform(printed) === canonicalPlatform(asked);
}
function stepsOn(platform, steps) {
  return steps.toSorted((a, b) => Number(isOn(a, platform ?? "")) - Number(isOn(b, platform ?? "")));
}
function namedContexts(request) {
  const pairs = flagValues(request, "build-context").map(splitPair);
  return new Map(pairs.map(([name, value = ""]) => [name, /^(docker-image|oci-layout):/.test(value)]));
}

// src/verify/verify-contents.ts
var ON_FAILURE_SECONDS = 30;
var HINT = "the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";
async function checkContents(session, { request, transcript: own }, transcript, failed, when) {
  const announce = () => session.log.info(
    failed ? `${failed.failure.message}. Checking whether the reused layers are intact.` : "Checking whether the reused layers are intact."
  );
  const build = {
    request,
    transcript: own ?? transcript,
    failed: failed?.step?.instruction ? failed.step : null,
    lacksSource: failed?.failure.reason === "missing-file"
  };
  const since = failed && failed.failure.owner !== "app" ? Infinity : performance.timeOrigin;
  const limited = limitedFor(when, session);
  const check = await checkBuild(limited, { ...build, since, record: when === "always" }, announce);
  if (check.damage.length > 0 || session.signal.aborted) return check;
  if (limited.signal.aborted) {
    session.log.warn(
      `gave up checking the reused layers after ${ON_FAILURE_SECONDS} s; "verify-contents: always" has no time limit`
    );
  } else if (check.unchecked.length > 0) {
    session.log.warn(`some layers could not be checked: ${[...new Set(check.unchecked)].join("; ")}`);
  }
  if (when === "on-failure" && check.unrecorded.length > 0)
    session.log.info(`${describeUnrecorded(check)}. "verify-contents: always" records the checksums of every stage.`);
  return check;
}
function limitedFor(when, session) {
  return when === "always" ? session : withTimeLimit(session, ON_FAILURE_SECONDS);
}
function describeUnrecorded({ unrecorded }) {
  const more = unrecorded.length > 1 ? ` and ${unrecorded.length - 1} more` : "";
  return `The engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`;
}
function blameTheEngine(damage, failed) {
  const [first] = damage;
  if (!first) return null;
  const owner = first.inBase ? `a layer of ${first.base}` : first.step ? `the layer of ${first.step.name}` : "a reused layer";
  const found = `${owner} is damaged: ${first.problem}`;
  const message = failed ? `${found}. The build failed with: ${failed.failure.message}` : found;
  const code = "engine/cache-corrupt";
  const failure = createFailure(code, message, HINT, { step: failed?.failure.step ?? null });
  const evidence = { step: failed?.step ?? null, output: failed?.output ?? [], prunable: true };
  return { ...diagnosisOf(failure, first.cause ?? found), ...evidence };
}
async function verifyLoadedContents(session, target, when, soundChains) {
  const loads = deliveriesOf(target, "load");
  if (loads.length === 0) return null;
  const name = namesOf(loads)[0] ?? "the image";
  const { damage, unchecked } = await loadedImage(session, [...digestsOf(target), ...namesOf(loads)]).then(
    (image) => checkImages(
      limitedFor(when, session),
      soundChains.includes(chainIdsOf(image.layers).at(-1) ?? "") ? [] : [image]
    ),
    (error) => ({ damage: [], unchecked: [messageOf(error)] })
  );
  if (damage.length > 0) {
    for (const load of loads) load.state = "failed";
    return damagedLoad(name, damage);
  }
  session.signal.throwIfAborted();
  if (unchecked.length === 0) return null;
  for (const load of loads) load.state = "unverified";
  session.log.warn(`the files of ${name} could not be checked: ${unchecked.join("; ")}`);
  return null;
}
async function loadedImage(session, names) {
  for (const name of names) {
    const image = await inspectImage(session, name);
    if (image) return image;
  }
  throw new Error("the daemon does not have it");
}

export {
  checkContents,
  describeUnrecorded,
  blameTheEngine,
  verifyLoadedContents
};
