import {
  PROBE_LABEL,
  UNMOUNTABLE,
  checkImages,
  compareFiles,
  damagedBlob,
  listingsOf,
  lostBases,
  manifestsUnder,
  noBlobs,
  readBlobs,
  stackLayers,
  withProbeLabel
} from "./chunk-W6VL4OBB.js";
import {
  listRecords
} from "./chunk-UOKHWD7V.js";
import {
  fileEntries,
  require_promises as require_promises2
} from "./chunk-OCPWHD5S.js";
import {
  cutAt
} from "./chunk-CZ2TLOQK.js";
import {
  canonicalPlatform
} from "./chunk-LLWXIQJR.js";
import {
  instructionOf
} from "./chunk-LPWJPS65.js";
import {
  sourcesAt,
  stageNamed
} from "./chunk-K7QGW3W5.js";
import {
  makesLayer,
  parseDockerfile,
  targetStage
} from "./chunk-NQM655JV.js";
import {
  runSideBuild
} from "./chunk-WRH6FV46.js";
import {
  readDockerfile
} from "./chunk-W4OL5CZD.js";
import {
  diagnose
} from "./chunk-GNQJX7M2.js";
import {
  __toESM,
  chainIdsOf,
  codeOf,
  createFailure,
  daemonInfo,
  damagedLayer,
  damagedLoad,
  deliveriesOf,
  diagnosisOf,
  digestsOf,
  environmentValue,
  flagValue,
  flagValues,
  hasFlag,
  hasSucceeded,
  inspectBuilder,
  inspectImage,
  messageOf,
  namesOf,
  outputsOf,
  platformsOf,
  require_path,
  require_promises,
  require_stream,
  splitPair,
  withTimeLimit
} from "./chunk-UMOU225A.js";

// src/health/contents/check-checkpoints.ts
var import_node_stream = __toESM(require_stream(), 1);
var import_promises2 = __toESM(require_promises2(), 1);

// src/health/contents/checkpoints.ts
function checkpointsOf(dockerfile, { steps, legacy }, failed, contexts, lacksSource = false) {
  const instructionBehind = (step) => (legacy ? dockerfile.instructions[Number(step.index) - 1] : instructionOf(dockerfile, steps, step)) ?? null;
  const stepOf = new Map(steps.filter(({ instruction }) => instruction).map((step) => [instructionBehind(step), step]));
  const last = failed && instructionBehind(failed);
  const stage = failed ? dockerfile.stages.find(({ from, instructions }) => last && [from, ...instructions].includes(last)) : targetStage(dockerfile);
  if (!stage) throw new Error("the build's steps were not found in the Dockerfile");
  const layersOf = (each) => [
    ...each.parent ? layersOf(each.parent) : [],
    ...each.instructions.filter(makesLayer).map((instruction) => ({ stage: each, instruction, step: stepOf.get(instruction) ?? null }))
  ];
  const isReached = ({ instruction }) => !last || instruction.firstLine <= last.firstLine;
  const reached = layersOf(stage).filter(isReached);
  const finished = reached.findLastIndex(({ step }) => step && step !== failed && hasSucceeded(step)) + 1;
  const own = failed ? reached.slice(0, lacksSource ? 0 : finished) : reached;
  const checkpoints = lacksSource ? [] : [{ dockerfile, root: rootOf(stage), layers: own, isSource: false }];
  const visited = /* @__PURE__ */ new Set();
  const readers = [...own, ...reached.filter(({ instruction }) => instruction === last)];
  for (const { stage: reader, instruction, step } of readers) {
    if (step?.status === "cached") continue;
    for (const name of sourcesAt({ dockerfile, stage: reader, next: instruction })) {
      const source = (contexts.has(name) ? null : stageNamed(dockerfile, name)) ?? name;
      if (visited.has(source) || source === "scratch" || contexts.get(name) === false) continue;
      visited.add(source);
      if (typeof source === "string") checkpoints.push(imageCheckpoint(dockerfile, source));
      else {
        const layers = layersOf(source);
        if (layers.some((layer) => layer.step && !hasSucceeded(layer.step))) continue;
        checkpoints.push({ dockerfile, root: rootOf(source), layers, isSource: true });
        readers.push(...layers);
      }
    }
  }
  return checkpoints;
}
function rootOf(stage) {
  return stage.parent ? rootOf(stage.parent) : stage;
}
function imageCheckpoint(original, image) {
  const text = [...original.lines, `FROM ${image}`].join("\n");
  const dockerfile = parseDockerfile({ ...original, text }, original.platforms);
  return { dockerfile, root: dockerfile.stages.at(-1), layers: [], isSource: true };
}
function lowerPart(checkpoint, count) {
  return { ...checkpoint, layers: checkpoint.layers.slice(0, count) };
}
function reusedPart(checkpoint) {
  return lowerPart(checkpoint, checkpoint.layers.findLastIndex(mayBeReused) + 1);
}
function mayBeReused({ instruction, step }) {
  return step?.status !== "done" || wasDownloaded(step) || instruction.flags.some(({ name }) => name === "link");
}
function wasDownloaded({ progress }) {
  return /^(extracting|sha256:|downloaded)/.test(progress ?? "");
}
function isEmpty({ root, layers }) {
  return root.base === "scratch" && layers.length === 0;
}
function positionOf({ dockerfile, root, layers }) {
  const { stage, instruction } = layers.at(-1) ?? { stage: root, instruction: root.from };
  return { dockerfile, stage, next: stage.instructions[stage.instructions.indexOf(instruction) + 1] ?? null };
}

// src/health/contents/cut-build.ts
var ON_BARE_BASE = "WORKDIR /.buildmedic-probe";
var CutBuildFailed = class extends Error {
  diagnosis;
  constructor(diagnosis) {
    super(diagnosis.failure.message);
    this.diagnosis = diagnosis;
  }
};
async function buildUpTo({ session, request, platforms }, checkpoint, { steps, output } = {}) {
  const { text, target } = cutAt(positionOf(checkpoint), steps);
  const follows = { ...request, env: { ...request.env, BUILDX_METADATA_PROVENANCE: output ? "disabled" : "max" } };
  const flags = session.docker.buildx ? [{ name: "build-arg", value: "BUILDKIT_MULTI_PLATFORM=false" }] : [];
  const run = await runSideBuild(session, { follows, dockerfile: text, target, platforms, output, flags });
  session.signal.throwIfAborted();
  if (run.exitCode !== 0) throw new CutBuildFailed(diagnose(run.transcript, run.exitCode ?? 1));
  return run;
}
async function exportUpTo(build, checkpoint, type, readArchive) {
  const asked = type === "oci" ? outputsOf(build.request).flatMap((output) => [...output]) : [];
  const attributes = Object.fromEntries(asked.filter(([name]) => name.startsWith("compression")));
  let reading = Promise.resolve();
  const read = async (archive) => {
    reading = readArchive(archive);
    await reading.catch(() => {
    });
  };
  await buildUpTo(build, checkpoint, { output: { type, attributes, read } });
  await reading;
}
function withImageOf(build, checkpoint, use, steps = []) {
  const load = async (added) => {
    const run = await buildUpTo(build, checkpoint, { steps: added, output: { type: "load", tag: null } });
    const image = run.imageId && await inspectImage(build.session, run.imageId);
    if (!image) throw new Error("the daemon does not have the image that was built for the check");
    return use(image, run);
  };
  if (build.legacy) return load(steps);
  const above = checkpoint.layers.length === 0 ? [ON_BARE_BASE] : [];
  return withProbeLabel(build.session, (value) => load([...above, ...steps, `LABEL ${PROBE_LABEL}=${value}`]));
}

// src/health/contents/provenance.ts
function recordedLayersIn(metadata) {
  const provenance = JSON.parse(metadata ?? "{}")["buildx.build.provenance"];
  const { source, layers = {} } = provenance?.metadata?.["https://mobyproject.org/buildkit@v1#metadata"] ?? {};
  if (!source?.locations) return null;
  const operations = Object.entries(source.locations).map(([id, { locations = [] }]) => ({
    lines: locations.map(({ ranges }) => ranges[0]?.start.line),
    digests: layers[`${id}:0`]?.[0]?.map(({ digest }) => digest) ?? []
  }));
  return ({ firstLine }) => operations.filter(({ lines }) => lines.includes(firstLine)).map(({ digests }) => digests);
}

// src/health/contents/snapshots.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function checkSnapshot(build, checkpoint, digests) {
  const blobs = noBlobs(await (0, import_promises.mkdtemp)((0, import_node_path.join)(build.session.scratch, "blobs-")));
  try {
    try {
      await exportUpTo(build, checkpoint, "oci", (archive) => readBlobs(archive, blobs));
    } catch (error) {
      const damage = damagedBlob(blobs, messageOf(error), { blobs: digests, layers: [] });
      if (!damage) throw error;
      return [damage];
    }
    const [manifest] = await manifestsUnder(blobs, "index.json");
    const altered = damagedBlob(blobs, null, manifest);
    if (altered) return [altered];
    if (manifest?.os !== "linux") throw new Error("only the layers of Linux images can be compared");
    const root = await stackLayers(listingsOf(blobs, manifest.blobs));
    let differences = [];
    const read = async (archive) => {
      differences = await compareFiles(root, fileEntries(archive));
    };
    await exportUpTo(build, checkpoint, "tar", read);
    const { layers } = manifest;
    return differences.map(({ layer, ...found }) => damagedLayer({ ...found, copy: "snapshot", layers, index: layer }));
  } finally {
    await (0, import_promises.rm)(blobs.folder, { recursive: true, force: true });
  }
}

// src/health/contents/check-checkpoints.ts
var MARK = "WORKDIR /.buildmedic-recorded";
async function checkCheckpoints(build, checkpoints, { inDaemon, compare, record }, result) {
  const tryOn = (checkpoint, work) => work().catch((error) => {
    build.session.signal.throwIfAborted();
    const damage = damageIn(error, inDaemon);
    if (damage) result.damage.push(placed(damage, { checkpoint, recorded: null }, null));
    else result.unchecked.push(messageOf(error));
  });
  const report = async (damage, part) => {
    if (damage.length === 0) return;
    const baseLayers = await countBaseLayers(build, part, inDaemon).catch(() => null);
    result.damage.push(...damage.map((layer) => placed(layer, part, baseLayers)));
  };
  const parts = [];
  for (const checkpoint of compare ? checkpoints : []) {
    await tryOn(checkpoint, async () => {
      const part = await comparablePart(build, checkpoint, { inDaemon, compare, record }, result.unrecorded);
      if (isEmpty(part.checkpoint) || parts.some((other) => isSame(other.checkpoint, part.checkpoint))) return;
      parts.push(part);
      if (!inDaemon) await report(await checkSnapshot(build, part.checkpoint, topLayersOf(part)), part);
    });
  }
  const checkAsImages = async (images, [next, ...rest]) => {
    if (next) {
      let isLoaded = false;
      const goOn = (image) => {
        isLoaded = true;
        return checkAsImages(new Map(images).set(next, image), rest);
      };
      await tryOn(next.checkpoint, () => withImageOf(build, next.checkpoint, goOn));
      if (!isLoaded) await checkAsImages(images, rest);
      return;
    }
    const { damage, unchecked } = await checkImages(build.session, [...images.values()], void 0, record);
    result.unchecked.push(...unchecked);
    for (const [part, { id, layers }] of images) {
      const own = damage.flatMap(({ imageId, ...layer }) => imageId === id ? [layer] : []);
      if (own.length + unchecked.length === 0) result.soundChains.push(...chainIdsOf(layers).slice(-1));
      await report(own, part);
    }
  };
  if (inDaemon && parts.length > 0) await checkAsImages(/* @__PURE__ */ new Map(), parts);
  if (!record || build.legacy || result.damage.length > 0 || result.unrecorded.length > 0) return;
  for (const checkpoint of checkpoints) {
    if (checkpoint.layers.some(({ step }) => step?.status === "done"))
      await tryOn(checkpoint, () => recordLayers(build, checkpoint, inDaemon));
  }
}
async function comparablePart(build, whole, { inDaemon, record: usesMarks }, unrecorded) {
  const reused = reusedPart(whole);
  const { layers } = reused;
  if (layers.length === 0 || build.legacy) return { checkpoint: reused, recorded: null };
  const recorded = build.session.docker.buildx && recordedLayersIn((await buildUpTo(build, reused)).metadata);
  const cachedSteps = (some) => some.flatMap(({ step }) => step?.status === "cached" ? step : []);
  if (!recorded) {
    const isReusedSource = whole.isSource && whole.layers.at(-1)?.step?.status === "cached";
    if (usesMarks && isReusedSource && !await mark(build, whole)) unrecorded.push(...cachedSteps(layers));
    return { checkpoint: reused, recorded: null };
  }
  const isRecorded = layers.map(({ instruction }) => recorded(instruction).some(({ length }) => length > 0));
  if (inDaemon && !isRecorded.includes(true) && baseHasNoLayers(build, reused, recorded))
    throw new Error(`the daemon lists no layers for ${reused.root.base}`);
  const lacking = layers.filter(({ instruction }, index) => !isRecorded[index] && recorded(instruction).length > 0);
  unrecorded.push(...cachedSteps(lacking));
  const end = layers.findIndex((layer) => lacking.includes(layer) && layer.step?.status !== "done");
  return {
    checkpoint: lowerPart(reused, isRecorded.slice(0, end < 0 ? void 0 : end).lastIndexOf(true) + 1),
    recorded
  };
}
function baseHasNoLayers({ request }, { root }, recorded) {
  if (root.base === "scratch" || hasFlag(request, "build-context")) return false;
  const operations = recorded(root.from);
  return operations.length > 0 && operations.every(({ length }) => length === 0);
}
async function mark(build, checkpoint) {
  const { transcript } = build.session.docker.buildx ? await buildUpTo(build, checkpoint, { steps: [MARK] }) : await withImageOf(build, checkpoint, async (_, run) => run, [MARK]);
  return transcript.steps.some(({ title, status }) => title === MARK && status === "cached");
}
async function recordLayers(build, checkpoint, inDaemon) {
  const discard = new import_node_stream.Writable({ write: (_chunk, _encoding, done) => done() });
  if (inDaemon) await withImageOf(build, checkpoint, async () => {
  });
  else await exportUpTo(build, checkpoint, "oci", (archive) => (0, import_promises2.pipeline)(archive, discard));
  if (!checkpoint.isSource) return;
  const hasProvenance = build.session.docker.buildx && recordedLayersIn((await buildUpTo(build, checkpoint)).metadata);
  if (!hasProvenance) await mark(build, checkpoint);
}
function isSame(a, b) {
  const from = ({ root }) => JSON.stringify([root.base, root.from.flags]);
  return from(a) === from(b) && a.layers.at(-1)?.instruction === b.layers.at(-1)?.instruction;
}
function damageIn(error, inDaemon) {
  if (!(error instanceof CutBuildFailed)) return null;
  const { failure, prunable, cause } = error.diagnosis;
  if (codeOf(failure) !== "engine/cache-corrupt" || !prunable) return null;
  return damagedLayer({ problem: UNMOUNTABLE, cause, copy: inDaemon ? "layer" : "snapshot" });
}
function layersAt(recorded, { instruction }) {
  return recorded?.(instruction).toSorted((a, b) => b.length - a.length)[0] ?? [];
}
function topLayersOf({ checkpoint, recorded }) {
  const top = checkpoint.layers.at(-1);
  return top ? layersAt(recorded, top) : [];
}
async function countBaseLayers(build, { checkpoint, recorded }, inDaemon) {
  if (checkpoint.root.base === "scratch") return 0;
  if (checkpoint.layers.length === 0) return Number.POSITIVE_INFINITY;
  const counts = (recorded?.(checkpoint.root.from) ?? []).flatMap(({ length }) => length || []);
  if (counts.length > 0) return Math.min(...counts);
  if (!inDaemon) return null;
  return withImageOf(build, lowerPart(checkpoint, 0), async ({ layers }) => layers.length - (build.legacy ? 0 : 1));
}
function placed(layer, { checkpoint, recorded }, baseLayers) {
  const { index, soundLayers } = layer;
  const { root, layers } = checkpoint;
  let inBase = layers.length === 0 || null;
  if (baseLayers !== null && soundLayers >= baseLayers) inBase = false;
  else if (baseLayers !== null && index !== null) inBase = true;
  const maker = index === null || inBase ? null : layers.find((each) => layersAt(recorded, each).length > index);
  return {
    ...layer,
    base: root.base === "scratch" ? null : root.base,
    inBase,
    step: maker?.step ?? null,
    steps: layers.flatMap(({ step }) => step ?? [])
  };
}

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
