import {
  withNoCache,
  withOwnCacheMounts
} from "./chunk-VKSMF6PQ.js";
import {
  apply,
  damagedBaseRecords,
  damagedStepRecords,
  failedToUnpack,
  isBaseLayer,
  namedRecords,
  noClues,
  othersRestOnPulledImages,
  pulledFor,
  readRecords,
  withDescendants
} from "./chunk-RD3GI36M.js";
import {
  credentialsFor,
  hostOf,
  isInsecure,
  openRepository,
  platformOf
} from "./chunk-LD7HYQ64.js";
import "./chunk-43L5PEKO.js";
import {
  LOST_IMAGE,
  checkImages
} from "./chunk-REN57P6X.js";
import {
  listRecords,
  sizeOf
} from "./chunk-MP3GUKR2.js";
import "./chunk-FCA6VI4G.js";
import {
  externalImages
} from "./chunk-TCTMO5T4.js";
import {
  canonicalPlatform
} from "./chunk-VSOBSTRD.js";
import {
  parseDockerfile
} from "./chunk-QLDFBHAR.js";
import {
  probeByBuilding,
  showsDamage
} from "./chunk-2YROXZW4.js";
import "./chunk-ZBOFWSM7.js";
import {
  readDockerfile
} from "./chunk-OYEXCGFS.js";
import "./chunk-QZ63JHQX.js";
import "./chunk-WFA45TOA.js";
import {
  UNREADABLE_CONFIG
} from "./chunk-JPWONMJB.js";
import {
  hints
} from "./chunk-WM53Q2TV.js";
import {
  errorOnNewLayer,
  withBasesPulled
} from "./chunk-XKACEKA7.js";
import "./chunk-2CMYBDR2.js";
import "./chunk-OUUPGFS2.js";
import "./chunk-ZZL42GP2.js";
import {
  NEARLY_FULL,
  __toESM,
  asksToLoad,
  asksToPush,
  bootBuilder,
  builderStateBytes,
  callApi,
  changedSomething,
  codeOf,
  containerdRootIn,
  crashLog,
  createFailure,
  createVolume,
  daemonBuilderName,
  daemonInfo,
  daemonMessageOrThrow,
  daemonUsage,
  describeRemedy,
  flagValue,
  formatBytes,
  fullReference,
  hasFlag,
  hasSucceeded,
  inspectBuilder,
  inspectContainers,
  inspectImage,
  isExhausted,
  isInCacheExport,
  isNamed,
  isNearlyFull,
  isSameImage,
  isShortOfInodes,
  join,
  listContainers,
  listImages,
  listSome,
  listVolumes,
  loadedTagsOf,
  lostLayers,
  lowestOf,
  measureBuilderDisks,
  measureDaemonDisks,
  measureFolder,
  messageOf,
  namesNoOutput,
  namesOf2 as namesOf,
  overlayFoldersIn,
  platformsOf,
  probeImage,
  remedy,
  removeVolume,
  require_crypto,
  require_promises2 as require_promises,
  splitName,
  splitReference,
  statusOf,
  usedShare,
  warnOfFailedRemedy,
  whyUnreadable,
  withTimeLimit,
  withTimeToCleanUp,
  withoutFlags
} from "./chunk-2RBHOGYB.js";

// src/recover/recover.ts
var import_promises6 = __toESM(require_promises(), 1);

// src/health/plan/cache.ts
var RELEASE_SECONDS = 3;
var RUNNING_BUILD_SECONDS = 60;
var nothing = { actions: [] };
var bypass = { actions: [], bypassCache: true };
function hasEvidence({ clues, bases, images, lostRecords }) {
  return clues.prunable || [clues.damagedLayers, bases, images, lostRecords].some(({ length }) => length > 0);
}
function planForCache(damage, limits, scope, anImageStays) {
  const found = planForRecords(damage, limits, scope, anImageStays);
  const mayHaveSpread = damage.clues.damagedLayers.length > 0 && !damage.loadedFromBuilder;
  return mayHaveSpread ? { ...found, bypassCache: true } : found;
}
function planForRecords(damage, limits, scope, anImageStays) {
  const { store, loadedFromBuilder, clues, records, bases, images } = damage;
  if (!hasEvidence(damage)) return scope === "all" ? bypass : nothing;
  if (loadedFromBuilder) return pruning(damage, limits, damagedBaseRecords(records ?? [], [], bases), true);
  if (clues.legacy && bases.length === 0)
    return anImageStays || scope === "all" || images.length === 0 ? bypass : nothing;
  const everything = { kind: "prune-all", store, records: records ?? [] };
  if (scope === "all") return anImageStays ? bypass : { actions: [...restartIfIdle(damage, limits), everything] };
  const isBase = (image) => bases.some(({ name }) => isNamed(image, name));
  const unreadableBase = images.find((image) => (image.isUnreadable || image.isNameOnly) && isBase(image));
  if (unreadableBase)
    return limits.prune === "auto" ? { actions: [everything] } : needsWholePrune(unreadableBase, damage);
  if (bases.length > 0) {
    return pruning(damage, limits, damagedBaseRecords(records ?? [], clues.stages, bases), store.driver === "docker");
  }
  if (images.some(({ isUnreadable }) => isUnreadable)) return bypass;
  return records ? planForSteps({ ...damage, records }, limits) : bypass;
}
function needsWholePrune(image, { store }) {
  const message = `the daemon cannot read ${namesOf(image)[0]}, and only a prune of the whole cache frees what is left of it`;
  const commands = `${join(["docker", "rmi", ...namesOf(image)])}; docker buildx prune --builder ${store.name} --all`;
  return { actions: [], obstacle: { message, hint: `"prune: targeted" forbids that; do it with: ${commands}` } };
}
function planForSteps(damage, limits) {
  const { store, clues, records, lostRecords, images } = damage;
  const madeBy = clues.damagedLayers.flatMap((layer) => "step" in layer && layer.step || []);
  const stepsAreSuspect = clues.prunable || clues.damagedLayers.length > 0 || images.length > 0;
  const suspects = stepsAreSuspect ? damagedStepRecords(records, clues, madeBy) : [];
  const isOlder = (id) => !records.some((record) => record.id === id && record.createdAt >= clues.since);
  const steps = suspects === "ambiguous" ? [] : suspects.filter(isOlder);
  const isUnclear = suspects === "ambiguous" || steps.length === 0 && clues.stages.some(({ imported }) => imported);
  if (isUnclear && lostRecords.length === 0) return bypass;
  const toPrune = lostRecords.length > 0 && clues.damagedLayers.length === 0 ? [] : steps;
  if (clues !== noClues && store.usesContainerd && othersRestOnPulledImages(records, clues.stages, [...toPrune, ...lostRecords]))
    return bypass;
  return pruning(damage, limits, [toPrune], false);
}
function pruning(damage, limits, found, alsoOfRemovedImages) {
  const { records, lostRecords, bases, builderContainers } = damage;
  const [first = [], ...later] = found;
  const groups = [[...first, ...lostRecords], ...later];
  if (!alsoOfRemovedImages && groups.flat().length === 0) return nothing;
  const prune = { kind: "prune-records", damage, groups, alsoOfRemovedImages };
  const toPrune = new Set(withDescendants(records ?? [], groups[0] ?? []));
  if (!records?.some(({ id, inUse }) => inUse && toPrune.has(id))) return { actions: [prune] };
  if (bases.length === 0) return { ...bypass, waitSeconds: RELEASE_SECONDS };
  const restart = restartIfIdle(damage, limits);
  if (restart.length > 0) return { actions: [...restart, prune], waitSeconds: RELEASE_SECONDS };
  const how = builderContainers.map(({ name }) => `docker restart ${name}`).join(" && ") || "sudo systemctl restart docker";
  const message = "the damaged layer is still in use by another build";
  const hint = `build again when that one has ended. If no build is running, free the layer with: ${how} && docker buildx prune --builder ${damage.store.name} --all`;
  return { actions: [], obstacle: { message, hint, isPassing: true }, waitSeconds: RUNNING_BUILD_SECONDS };
}
function restartIfIdle({ store, builderContainers: containers }, { prune }) {
  const mayRestart = prune === "auto" && containers.length > 0 && !containers.some(({ isBusy }) => isBusy);
  return mayRestart ? [{ kind: "restart-builder", store, containers }] : [];
}

// src/health/plan/images.ts
function chooseImages(damaged, level) {
  const removable = [];
  const staying = [];
  const keptParents = /* @__PURE__ */ new Set();
  for (const image of childrenFirst(damaged)) {
    const isReplaceable = image.names.length === 0 || image.source !== null;
    const mayGo = image.containers.length === 0 && (level === "all" || level === "replaceable" && isReplaceable);
    if (keptParents.has(image.id) || !mayGo) keptParents.add(image.parentId);
    if (!keptParents.has(image.id)) (mayGo ? removable : staying).push(image);
  }
  if (staying.length === 0) return { removable, kept: null };
  const [images, containers] = [staying.flatMap(namesOf), damaged.flatMap((image) => image.containers)];
  const [what, rmi] = [`image ${listSome(images)}`, join(["docker", "rmi", ...images])];
  const hasContainer = containers.length > 0;
  const orAllow = level === "all" ? "" : ', or set "remove-damaged-images: all"';
  const howToRemove = hasContainer ? `${join(["docker", "rm", "--force", ...containers])} && ${rmi}` : rmi + orAllow;
  return {
    removable,
    kept: { what: hasContainer ? `${what} and container ${listSome(containers)}` : what, howToRemove, hasContainer }
  };
}
function childrenFirst(images) {
  const byId = new Map(images.map((image) => [image.id, image]));
  const depths = /* @__PURE__ */ new Map();
  const depthOf = (image) => image ? depths.get(image) ?? depths.set(image, 1 + depthOf(byId.get(image.parentId))).get(image) ?? 0 : 0;
  return images.toSorted((a, b) => depthOf(b) - depthOf(a));
}

// src/health/plan/plan.ts
var OTHER_JOBS_SECONDS = 6;
function plan(damage, limits, wanted) {
  const scope = limits.prune === "auto" ? wanted : "targeted";
  if (damage.kind === "builder-database")
    return planReset([damage.container], "the builder's database is damaged", limits);
  if (damage.kind === "layers" && damage.needsRestart) return { actions: [], obstacle: restartDaemon };
  if (limits.prune === "never") return { actions: [], bypassCache: damage.kind === "layers" };
  if (damage.kind === "build-cache") {
    return {
      actions: [
        { kind: scope === "targeted" ? "prune-old" : "prune-all", store: damage.store, records: damage.records }
      ]
    };
  }
  if (scope !== "builder") return planForLayers(damage, limits, scope);
  const mayReset = damage.builderContainers.length > 0 && hasEvidence(damage);
  return mayReset ? planReset(damage.builderContainers, "the builder keeps the damage through a prune", limits) : { actions: [] };
}
var restartDaemon = {
  message: "the daemon's own folders are gone, so it cannot store any layer until it restarts",
  hint: "restart Docker, as with: sudo systemctl restart docker. The next build then repairs the rest"
};
function planReset(containers, message, { prune }) {
  const isBusy = containers.some((container) => container.isBusy);
  if (prune === "auto" && !isBusy) return { actions: [{ kind: "reset-builder", containers }] };
  const remove = join(["docker", "rm", "--force", ...containers.map(({ name }) => name)]);
  const commands = `${remove} && ${join(["docker", "volume", "rm", ...containers.map(({ volume }) => volume)])}`;
  if (prune !== "auto")
    return { actions: [], obstacle: { message, hint: `"prune: ${prune}" forbids a reset; do it with: ${commands}` } };
  const hint = `another build is running on it; when that has ended, reset the builder with: ${commands}`;
  return { actions: [], obstacle: { message, hint }, waitSeconds: RUNNING_BUILD_SECONDS };
}
function planForLayers(damage, limits, scope) {
  const { removable, kept } = chooseImages(damage.images, limits.removeDamagedImages);
  const obstacle = obstacleFor(damage, scope, kept);
  const otherJobsMayAllowIt = limits.removeDamagedImages === "replaceable" && kept?.hasContainer === false;
  if (obstacle) return { actions: [], obstacle, waitSeconds: otherJobsMayAllowIt ? OTHER_JOBS_SECONDS : 0 };
  const forCache = planForCache(damage, limits, scope, kept !== null);
  const removal = removable.length > 0 && !forCache.obstacle ? [{ kind: "remove-images", images: removable }] : [];
  return { ...forCache, actions: [...removal, ...forCache.actions] };
}
function isStuckInUse({ store, clues, records }) {
  if (store.driver !== "docker" || !clues.cause.includes("unlazy requires an applier")) return false;
  const inUse = records?.filter((record) => record.inUse) ?? [];
  const baseLayers = inUse.filter(isBaseLayer).map(({ id }) => id);
  return baseLayers.some((id) => withDescendants(inUse, [id]).every((each) => baseLayers.includes(each)));
}
function obstacleFor(damage, scope, kept) {
  const { store, loadedFromBuilder, bases, clues } = damage;
  const heldBy = (what, how) => ({
    message: `the damaged layer is still held by ${what}`,
    hint: `free it with: ${how}`
  });
  const failedAgain = scope === "all" && hasEvidence(damage);
  const needsSameLayer = bases.length > 0 || loadedFromBuilder || failedToUnpack(clues) || failedAgain && clues.noCache;
  if (kept && needsSameLayer) return heldBy(kept.what, kept.howToRemove);
  if (failedAgain && loadedFromBuilder) {
    return heldBy("the daemon's own build cache", `docker buildx prune --builder ${store.name} --all`);
  }
  if (failedAgain && isStuckInUse(damage)) {
    const commands = `sudo systemctl restart docker && docker buildx prune --builder ${store.name} --all`;
    return heldBy("a cache record that the daemon keeps in use until it restarts", commands);
  }
  if (!(failedAgain && bases.length > 0 && store.usesContainerd && clues.legacy)) return null;
  const lease = "a lease that the legacy builder's failed step left in containerd";
  return heldBy(lease, "ctr --namespace moby leases list, then leases delete");
}

// src/recover/await-engine.ts
var import_promises = __toESM(require_promises(), 1);

// src/recover/treatment.ts
var nothingToDo = { verdict: "nothing-to-do", remedies: [] };
function builderOf({ docker, signal }, { transcript, request }) {
  return inspectBuilder(docker, transcript?.builder?.name ?? flagValue(request, "builder"), signal);
}
async function follow(session, { actions, obstacle }, policy) {
  const remedies = await apply(session, actions, policy.remedySeconds);
  if (obstacle || remedies.some(({ ok }) => !ok)) return { verdict: "give-up", remedies, obstacle };
  const effective = remedies.filter((done) => changedSomething(done) || done.action === "restart-builder");
  return { verdict: effective.length > 0 ? "build-again" : "nothing-to-do", remedies: effective };
}

// src/recover/await-engine.ts
var WENT_AWAY_SECONDS = 60;
var NEVER_SEEN_SECONDS = 10;
var POLL_MS = 500;
var needsAPerson = /permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
var damagedDatabase = /invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function awaitEngine(session, failed, policy) {
  if (needsAPerson.test(failed.diagnosis.cause)) return { verdict: "give-up", remedies: [] };
  const wasThere = failed.attempts > 1 || (failed.transcript?.steps.length ?? 0) > 0;
  const seconds = wasThere ? WENT_AWAY_SECONDS : NEVER_SEEN_SECONDS;
  session.log.info(`The engine does not answer; waiting for up to ${seconds} s.`);
  const waiting = withTimeLimit(session, seconds);
  let problem = "";
  while (!waiting.signal.aborted) {
    try {
      const builder = await builderOf(waiting, failed);
      const needsDaemon = builder.driver.startsWith("docker") || asksToLoad(failed.request);
      if (needsDaemon) await callApi(waiting, (api) => api.ping());
      const container = await crashOnDamagedDatabase(waiting, builder);
      if (container) return await follow(session, plan({ kind: "builder-database", container }, policy, "all"), policy);
      await bootBuilder(waiting, builder);
      return { verdict: "build-again", remedies: [remedy("wait")] };
    } catch (error) {
      if (!waiting.signal.aborted) problem = messageOf(error);
      await (0, import_promises.setTimeout)(POLL_MS, void 0, { signal: waiting.signal }).catch(() => {
      });
    }
  }
  session.log.info(`The engine did not come back${problem ? `: ${problem}` : "."}`);
  return { verdict: "give-up", remedies: [remedy("wait", { ok: false })] };
}
async function crashOnDamagedDatabase(session, builder) {
  for (const container of await inspectContainers(session, builder)) {
    const log = await crashLog(session, container);
    if (/running server on|API listen on|no space left/.test(log)) continue;
    if (damagedDatabase.test(log.replace(/^.*resetting to empty.*$/gm, ""))) return container;
  }
  return null;
}

// src/recover/disk/describe-disk.ts
async function describeDisk(session, failed, { fullDisk }) {
  const { failure, prunable } = failed.diagnosis;
  if (!fullDisk && !prunable && failure.kind !== "load") return void 0;
  const builder = await builderOf(session, failed);
  const inDaemon = failure.kind === "load" || builder.driver === "docker";
  const { layers } = await (inDaemon ? measureDaemonDisks(session) : measureBuilderDisks(session, builder));
  const disk = inDaemon && fullDisk ? await measureFolder(fullDisk.place) : layers;
  const hintOr = (hint) => failure.kind === "run" ? failure.hint : hint;
  if (disk && isShortOfInodes(disk)) {
    return {
      message: `${disk.freeInodes} of ${disk.totalInodes} inodes are free for ${disk.place}`,
      hint: hintOr("remove files that are not needed (`du --inodes` counts them), or use a disk with more inodes")
    };
  }
  const usage = async () => inDaemon ? daemonUsage(session) : { "build cache": sizeOf(await listRecords(session, builder)) };
  const holdsLayers = !disk || !layers || disk.device === layers.device;
  return {
    message: describeBytes(disk, holdsLayers ? await usage().catch(() => ({})) : null),
    hint: hintOr("remove what is not needed (`docker system df -v` lists it), or use a larger disk")
  };
}
function describeBytes(disk, usage) {
  const holders = Object.entries(usage ?? {});
  const counted = holders.reduce((total, [, bytes]) => total + bytes, 0);
  if (disk && usage) holders.push(["other files", disk.totalBytes - disk.freeBytes - counted]);
  const listed = holders.filter(([, bytes]) => bytes > 0).sort(([, a], [, b]) => b - a).map(([name, bytes]) => `${name} ${formatBytes(bytes)}`);
  const free = disk ? `${formatBytes(disk.freeBytes)} of ${formatBytes(disk.totalBytes)} is free for ${disk.place}` : "the free space cannot be measured from this machine";
  return listed.length > 0 ? `${free}; in use: ${listed.join(", ")}` : free;
}

// src/recover/disk/free-space.ts
var import_promises2 = __toESM(require_promises(), 1);

// src/recover/disk/judge-disk.ts
var noDiskFault = { fullDisk: null, filledByOthers: false, prune: false };
var CROWDED = 0.75;
var HALF_FULL = 0.5;
var LITTLE_BYTES = 1e9;
var WORTHWHILE_BYTES = 1e6;
var WORTHWHILE_INODES = 50;
function judgeDisk(diagnosis, measurement) {
  if (diagnosis.failure.kind === "run") return judgeRun(diagnosis.failure.reason === "disk-full", measurement);
  const { cacheDisk, written, loadsIntoOtherStore } = measurement;
  const { prunable, cause } = diagnosis;
  const namesStore = prunable || diagnosis.failure.kind === "load";
  const tests = namesStore ? [isExhausted, isNearlyFull, (disk) => usedShare(disk) > HALF_FULL] : [isExhausted];
  const fullDisk = tests.flatMap((test) => written.filter((disk) => test(atItsFullest(disk, measurement))))[0] ?? null;
  const isMeasured = cacheDisk !== null && (fullDisk !== null || !/quota exceeded|thin pool/i.test(cause));
  const prune = isMeasured ? fullDisk?.device === cacheDisk.device : prunable && !loadsIntoOtherStore;
  return { fullDisk, filledByOthers: false, prune };
}
function judgeRun(saysFull, measurement) {
  const { cacheDisk, own } = measurement;
  if (!cacheDisk || !runRanOut(saysFull, measurement)) return noDiskFault;
  const shareWithout = (bytes) => usedShare({ ...cacheDisk, freeBytes: cacheDisk.freeBytes + bytes });
  const first = watchOf(cacheDisk, measurement)?.first;
  const othersShare = own ? shareWithout(own.recordBytes + own.leftoverBytes) : first ? usedShare(first) : 0;
  const staysFull = own !== null && shareWithout(own.leftoverBytes) > NEARLY_FULL;
  const prune = othersShare > CROWDED || saysFull && staysFull;
  return { fullDisk: cacheDisk, filledByOthers: othersShare > NEARLY_FULL, prune };
}
function runRanOut(saysFull, measurement) {
  const { cacheDisk } = measurement;
  if (!cacheDisk) return false;
  const lowest = atItsFullest(cacheDisk, measurement);
  if (isExhausted(lowest)) return true;
  if (!saysFull || !isNearlyFull(lowest)) return false;
  const first = watchOf(cacheDisk, measurement)?.first;
  if (!first) return isShortOfInodes(lowest) || lowest.freeBytes < LITTLE_BYTES;
  const free = isShortOfInodes(lowest) ? "freeInodes" : "freeBytes";
  return lowest[free] < first[free] / 2 && lowest[free] < LITTLE_BYTES;
}
function watchOf({ device }, { watched }) {
  return watched.find(({ first }) => first.device === device);
}
function atItsFullest(disk, measurement) {
  return lowestOf(disk, watchOf(disk, measurement)?.lowest ?? disk);
}
function blameTheDisk(diagnosis) {
  const { message, step, file, line, endLine } = diagnosis.failure;
  const failure = createFailure(
    "engine/disk-full",
    `the builder's disk ran out of room, and was over ${NEARLY_FULL * 100}% full without this build: ${message}`,
    hints["engine/disk-full"],
    { step, file, line, endLine }
  );
  return { ...diagnosis, failure, forgeable: false };
}
function recordsByAge(records, usesContainerd, startedAt) {
  const idle = records.filter(
    (record) => !record.inUse && (!record.shared || usesContainerd && !isBaseLayer(record))
  );
  const own = idle.filter(({ createdAt }) => createdAt >= startedAt);
  return { own, earlier: idle.filter((record) => !own.includes(record)) };
}
function mayBeUnsized(record) {
  return record.size === 0 && record.type === "regular" && !isBaseLayer(record);
}
function isWorthPruning(earlier, fullDisk) {
  if (fullDisk && isShortOfInodes(fullDisk))
    return earlier.some(({ type }) => type !== "source.local") || sizeOf(earlier) >= WORTHWHILE_BYTES;
  return earlier.some(mayBeUnsized) || sizeOf(earlier) >= WORTHWHILE_BYTES;
}
function madeRoom(before, after, freedBytes) {
  if (before && after && isShortOfInodes(before)) return after.freeInodes - before.freeInodes >= WORTHWHILE_INODES;
  return freedBytes >= WORTHWHILE_BYTES;
}

// src/recover/disk/free-space.ts
var PAUSE_MS = 500;
var MOST_PAUSES = 6;
async function freeSpace(unlimited, failed, verdict, policy, scope) {
  if (!verdict.prune) return nothingToDo;
  const session = withTimeLimit(unlimited, policy.remedySeconds);
  const { fullDisk } = verdict;
  const builder = await builderOf(session, failed);
  const records = await listRecords(session, builder).catch(() => null);
  const earlier = records && recordsByAge(records, builder.usesContainerd, failed.startedAt).earlier;
  if (earlier && !isWorthPruning(earlier, fullDisk)) return nothingToDo;
  const measure = async () => {
    if (builder.driver === "docker") return fullDisk && measureFolder(fullDisk.place);
    return (await measureBuilderDisks(session, builder).catch(() => null))?.layers ?? null;
  };
  const before = await measure();
  const cured = await follow(
    unlimited,
    plan({ kind: "build-cache", store: builder, records: records ?? [] }, policy, scope),
    policy
  );
  const [pruned] = cured.remedies;
  if (!pruned || cured.verdict !== "build-again") return cured;
  let after = await measure();
  for (let pauses = 0; after && isExhausted(after) && pauses < MOST_PAUSES; pauses++) {
    await (0, import_promises2.setTimeout)(PAUSE_MS);
    after = await measure();
  }
  const freedBytes = Math.max(pruned.freedBytes, before && after ? after.freeBytes - before.freeBytes : 0);
  return {
    verdict: madeRoom(before, after, freedBytes) ? "build-again" : "nothing-to-do",
    remedies: [{ ...pruned, freedBytes }]
  };
}

// src/recover/disk/measure-disk.ts
var import_promises3 = __toESM(require_promises(), 1);
var SETTLE_MS = 1e3;
var SETTLE_TRIES = 10;
async function measureDisk(session, failed) {
  if (!mayBeTheDisk(failed)) return null;
  const { diagnosis, watchedDisks: watched } = failed;
  const { kind, reason } = diagnosis.failure;
  const builder = await builderOf(session, failed);
  const root = diagnosis.prunable ? containerdRootIn(diagnosis.cause) : null;
  const loadsIntoOtherStore = kind === "load" && builder.driver !== "docker";
  const builders = await measureBuilderDisks(session, builder, root);
  const store = loadsIntoOtherStore ? await measureDaemonDisks(session, root) : builders;
  const written = [store.layers, store.dataRoot].flatMap((disk) => disk ?? []);
  const measurement = { cacheDisk: builders.layers, written, loadsIntoOtherStore, watched, own: null };
  if (kind !== "run" || !builders.layers || !runRanOut(reason === "disk-full", measurement)) return measurement;
  const cacheDisk = builder.driver === "docker" ? await onceSettled(session, builders.layers) : builders.layers;
  const first = watchOf(cacheDisk, measurement)?.first;
  const wasFullBefore = failed.attempts === 1 && first !== void 0 && isNearlyFull(first) && !isExhausted(first);
  const own = wasFullBefore ? null : await measureOwn(session, failed, builder, cacheDisk).catch(() => null);
  return { ...measurement, cacheDisk, own };
}
function mayBeTheDisk({ diagnosis: { failure }, transcript, watchedDisks }) {
  if (failure.reason === "disk-full") return true;
  if (failure.kind !== "run") return false;
  const driver = transcript?.builder?.driver ?? "docker";
  if (driver !== "docker") return driver === "docker-container";
  return watchedDisks.length === 0 || watchedDisks.some(({ lowest }) => isExhausted(lowest));
}
async function onceSettled(session, disk, triesLeft = SETTLE_TRIES) {
  await (0, import_promises3.setTimeout)(SETTLE_MS, void 0, { signal: session.signal });
  const later = await measureFolder(disk.place) ?? disk;
  const isGrowing = later.freeBytes > disk.freeBytes || later.freeInodes > disk.freeInodes;
  return isGrowing && triesLeft > 1 ? onceSettled(session, later, triesLeft - 1) : later;
}
async function measureOwn(session, failed, builder, disk) {
  if (isShortOfInodes(disk) || failed.transcript?.legacy) return null;
  const records = await listRecords(session, builder);
  const { own } = recordsByAge(records, builder.usesContainerd, failed.startedAt);
  if (isExhausted(disk) && own.some(mayBeUnsized)) return null;
  if (builder.driver === "docker") return { recordBytes: sizeOf(own), leftoverBytes: 0 };
  const stateBytes = await builderStateBytes(session, builder);
  if (stateBytes === null) return null;
  return { recordBytes: sizeOf(own), leftoverBytes: Math.max(0, stateBytes - sizeOf(records)) };
}

// src/recover/policy.ts
function nextTreatment(failed, attempts, progress, policy) {
  if (attempts >= policy.maxAttempts || failed.failure.kind === "cancelled") return null;
  const keys = keysOf(failed);
  const earlierTreatments = Math.max(...keys.map((key) => progress.get(key) ?? 0));
  const treatment = treatmentsFor(failed, policy)[earlierTreatments];
  const counted = keys.map((key) => [key, earlierTreatments + 1]);
  return treatment ? { treatment, earlierTreatments, progress: new Map([...progress, ...counted]) } : null;
}
var FOUND_NOTHING = "a scan found nothing";
function afterFindingNothing(progress) {
  return new Map(progress).set(FOUND_NOTHING, 1);
}
function mayBuildAgainUnrepaired(attempts, progress, { maxAttempts }) {
  return !progress.has(FOUND_NOTHING) && (attempts === 1 || attempts + 1 < maxAttempts);
}
function keysOf(failed) {
  const { failure, forgeable, prunable, running = [] } = failed;
  const code = codeOf(failure);
  if (forgeable) return ["forgeable"];
  if (code === "timeout" && running.length > 0) return running.map(({ name }) => `${code} in ${name}`);
  if (isInCacheExport(failed)) return [`${code} of the cache`];
  return [prunable && failure.reason !== "disk-full" ? `${code} prunable` : code];
}
function treatmentsFor(failed, policy) {
  const { failure, forgeable, prunable, running = [] } = failed;
  const { retryOn } = policy;
  const isNamed2 = [failure.kind, failure.reason ?? "", codeOf(failure)].some((name) => retryOn.has(name));
  if (!isNamed2 && !retryOn.has("auto")) return [];
  const mayScan = failure.reason === "cache-corrupt" && policy.prune !== "never";
  if (forgeable && failure.owner === "platform") return [mayScan ? "repair" : "retry"];
  if (codeOf(failure) === "timeout" && running.length > 0) return ["retry"];
  if (failure.reason === "stalled" && isInCacheExport(failed)) return ["skip-cache-export", "skip-cache-export"];
  const usual = usualTreatments(failure, prunable, policy);
  const wantsMore = usual === null ? isNamed2 : failure.kind === "run" && retryOn.has("run");
  return [...usual ?? [], ...wantsMore ? everyTime("back-off", policy) : []];
}
function usualTreatments(failure, prunable, policy) {
  const byLevel = (lists) => lists[policy.prune];
  if (failure.reason === "cache-corrupt") {
    const never = prunable ? ["no-cache"] : ["retry", "no-cache"];
    return byLevel({ auto: ["repair", "repair-all", "repair-builder"], targeted: ["repair", "no-cache"], never });
  }
  if (failure.reason === "disk-full")
    return byLevel({ auto: ["free-old", "free-all"], targeted: ["free-old"], never: [] });
  if (failure.kind === "load" || failure.kind === "push" || failure.kind === "timeout")
    return everyTime("retry", policy);
  switch (codeOf(failure)) {
    case "engine/unavailable":
      return everyTime("await-engine", policy);
    case "engine/internal":
      return prunable && policy.prune === "auto" ? ["retry", "prune-all"] : ["retry"];
    case "registry/unavailable":
    case "registry/rate-limited":
      return everyTime("back-off", policy);
    case "cache/import-failed":
      return ["skip-cache-import"];
    case "cache/export-failed":
      return ["retry", "skip-cache-export"];
    default:
      return null;
  }
}
function everyTime(treatment, { maxAttempts }) {
  return Array(maxAttempts).fill(treatment);
}
var RATE_LIMIT_FACTOR = 8;
var LONGEST_BACK_OFF_SECONDS = 300;
var JITTER = 0.25;
function backOffSeconds(failure, earlierTreatments, policy, random) {
  const first = policy.retryDelaySeconds * (failure.reason === "rate-limited" ? RATE_LIMIT_FACTOR : 1);
  return Math.max(first, Math.min(first * 2 ** earlierTreatments, LONGEST_BACK_OFF_SECONDS)) * (1 + JITTER * random);
}

// src/recover/repair.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_promises5 = __toESM(require_promises(), 1);

// src/health/repair-lock.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_promises4 = __toESM(require_promises(), 1);
var LOCK = "buildmedic-repair";
var EXPIRES = "buildmedic.repair.expires";
var JOB = "buildmedic.repair.job";
var TAGS = "buildmedic.repair.tags";
var LIFETIME_MS = 20 * 6e4;
var LONGEST_WAIT_MS = 18e4;
var POLL_MS2 = 250;
async function withRepairLock(session, replacedTags, work) {
  const job = (0, import_node_crypto.randomUUID)();
  const labels = { [EXPIRES]: String(Date.now() + LIFETIME_MS), [JOB]: job, [TAGS]: replacedTags.join(",") };
  const neighbours = {
    seen: false,
    async replacedTags() {
      const all = await listVolumes(session, EXPIRES).catch(() => []);
      const others = all.filter((volume) => volume.labels[JOB] !== job && !hasExpired(volume));
      neighbours.seen ||= others.length > 0;
      return others.flatMap((volume) => volume.labels[TAGS]?.split(",").filter(Boolean) ?? []);
    }
  };
  const cleaning = withTimeToCleanUp(session);
  const isAnnounced = await createVolume(cleaning, { name: `${LOCK}-${job}`, labels }).then(Boolean, () => false);
  try {
    if (isAnnounced) await takeLock(session, { name: LOCK, labels }, neighbours);
    return await work(neighbours);
  } finally {
    for (const { name, labels: labels2 } of isAnnounced ? await listVolumes(cleaning, EXPIRES).catch(() => []) : []) {
      if (labels2[JOB] === job) await removeVolume(cleaning, name).catch(() => {
      });
    }
  }
}
async function takeLock(session, lock, neighbours) {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; ) {
    const current = await createVolume(session, lock).catch((error) => statusOf(error) === 404 ? null : lock);
    if (current?.labels[JOB] === lock.labels[JOB] || current && !current.labels[EXPIRES]) return;
    if (current && hasExpired(current)) await removeVolume(session, LOCK).catch(() => {
    });
    else if (!neighbours.seen) session.log.info("Another job is repairing this engine; waiting for it.");
    neighbours.seen ||= !current || !hasExpired(current);
    await (0, import_promises4.setTimeout)(POLL_MS2, void 0, { signal: session.signal });
  }
}
function hasExpired({ labels }) {
  return Number(labels[EXPIRES]) < Date.now();
}

// src/health/scan/damaged-files.ts
async function findImagesWithDamagedFiles(session, known, images, usedIds) {
  if (known.length === 0) return [];
  const sharing = (damage2) => images.filter((image) => damage2.some((layer) => mayHold(image, layer)));
  const first = /* @__PURE__ */ new Set([...images.filter(({ id }) => usedIds.includes(id)), ...sharing(known)]);
  const { damage } = await checkImages(session, [...first]);
  const more = await checkImages(
    session,
    sharing(damage).filter((image) => !first.has(image))
  );
  session.signal.throwIfAborted();
  return [...damage, ...more.damage];
}
function mayHold({ layers }, damage) {
  const below = damage.layers.slice(0, (damage.index ?? damage.soundLayers) + 1);
  return below.length > 0 && below.every((layer, index) => layer === layers[index]);
}

// src/health/scan/damaged-images.ts
var PROBES_AT_ONCE = 4;
async function findDamagedImages(session, images, { usedIds, failedUnpackIds, cause, damagedFiles }) {
  const fileOf = ({ id }) => damagedFiles.find(({ imageId }) => imageId === id);
  const verdicts = /* @__PURE__ */ new Map();
  const healthOf = async (image) => {
    const verdict = verdicts.get(image) ?? await examine(session, image, fileOf(image));
    verdicts.set(image, verdict);
    return verdict.health;
  };
  const used = images.filter(({ id }) => usedIds.includes(id));
  const queue = used.values();
  const work = async () => {
    for (const image of queue) await healthOf(image);
  };
  await Promise.all(Array.from({ length: PROBES_AT_ONCE }, work));
  const damagedUsed = used.filter((image) => verdicts.get(image)?.health === "damaged");
  const foldersInUse = new Set(damagedUsed.flatMap((image) => image.folders));
  const missingFolders = /* @__PURE__ */ new Set([
    ...overlayFoldersIn(cause),
    ...images.flatMap(({ missingFolder }) => missingFolder && foldersInUse.has(missingFolder) ? missingFolder : [])
  ]);
  const holdsMissingFolder = (image) => image.folders.some((folder) => missingFolders.has(folder));
  const damaged = new Set(damagedUsed);
  for (const image of images.filter((each) => holdsMissingFolder(each) || fileOf(each))) {
    if (await healthOf(image) === "damaged") damaged.add(image);
  }
  const soundLayers = /* @__PURE__ */ new Map();
  const failedUnpacks = images.filter(({ id }) => failedUnpackIds.includes(id));
  const others = images.filter((image) => !failedUnpacks.includes(image));
  for (const image of /* @__PURE__ */ new Set([...damagedUsed, ...failedUnpacks])) {
    const file = fileOf(image);
    const { sound, sharing } = file ? { sound: file.index ?? file.soundLayers, sharing: [] } : await compareWithOthers(image, others, healthOf);
    soundLayers.set(image, image.missingFolder ? Infinity : sound);
    if (!holdsMissingFolder(image)) for (const relative of sharing) damaged.add(relative);
  }
  const found = Array.from(damaged, (image) => {
    const problem = verdicts.get(image)?.problem ?? "";
    const isUnreadable = isAboutConfig(problem);
    const sound = soundLayers.get(image) ?? 0;
    const layers = { soundLayers: sound, suspectLayers: image.layers.slice(sound) };
    return { ...image, problem, isUnreadable, isNameOnly: false, ...layers };
  });
  const unchecked = [...verdicts].filter(([, { health, problem }]) => health === "unknown" && !/no such image/i.test(problem)).map(([image, { problem }]) => `${namesOf(image)[0]}: ${problem}`);
  return { damaged: found, unchecked };
}
async function compareWithOthers(damagedImage, images, healthOf) {
  const relatives = images.map((image) => ({ image, shared: sharedLayers(damagedImage, image) })).sort((a, b) => b.shared - a.shared);
  const damaged = [];
  let soundLayers = 0;
  for (const { image, shared } of relatives) {
    if (shared <= soundLayers) break;
    const health = await healthOf(image);
    if (health === "healthy") soundLayers = shared;
    if (health === "damaged") damaged.push({ image, shared });
  }
  return {
    sound: soundLayers,
    sharing: damaged.filter(({ shared }) => shared > soundLayers).map(({ image }) => image)
  };
}
function sharedLayers(a, b) {
  const firstDifference = a.layers.findIndex((layer, index) => layer !== b.layers[index]);
  return firstDifference < 0 ? a.layers.length : firstDifference;
}
async function inspectAll(session, listed) {
  const images = [];
  for (const image of listed) {
    const found = await inspectImage(session, image.id).catch(daemonMessageOrThrow);
    const error = typeof found === "string" ? found : found ? null : await whyUnreadable(session, image.id);
    const [missingFolder = null] = overlayFoldersIn(error ?? "");
    const unknown = { layers: [], folders: missingFolder ? [missingFolder] : [], platform: "", driver: null };
    images.push({ ...found && typeof found !== "string" ? found : unknown, ...image, error, missingFolder });
  }
  return images;
}
async function findLeftoverNames(session, bases) {
  const found = [];
  for (const base of bases) {
    const { repository, tag, digest } = splitReference(base);
    const tags = [fullReference(`${repository}:${tag}`), ...digest ? [fullReference(base)] : []];
    const answers = await Promise.all(tags.map((name) => inspectImage(session, name).catch(daemonMessageOrThrow)));
    const left = tags.filter((_, index) => answers[index] === LOST_IMAGE);
    const image = {
      id: base,
      tags: left,
      repoDigests: [fullReference(base)],
      size: 0,
      parentId: "",
      labels: {},
      platform: ""
    };
    const state = { problem: LOST_IMAGE, isUnreadable: false, isNameOnly: true, soundLayers: 0 };
    if (left.length > 0) found.push({ ...image, ...state });
  }
  return found;
}
function isAboutConfig(error) {
  return UNREADABLE_CONFIG.some((pattern) => pattern.test(error));
}
async function examine(session, image, file) {
  const verdict = (health, problem = "") => ({ health, problem });
  const layer = file ?? lostLayers(image);
  if (layer) return verdict("damaged", layer.problem);
  if (image.error && isAboutConfig(image.error)) return verdict("damaged", image.error);
  const result = await probeImage(session, image);
  if (result.status === "mounts") return verdict("healthy");
  return verdict(showsDamage(result) ? "damaged" : "unknown", result.message);
}

// src/docker/registry/pullable.ts
async function provePullable(connection, reference, image) {
  const { signal } = connection;
  const { registry, path } = splitName(reference);
  const { tag, digest } = splitReference(reference);
  const credentials = await credentialsFor(registry, signal);
  await callApi(connection, (api) => api.getImage(reference).distribution({ authconfig: credentials }));
  const config = (await callApi(connection, (api) => api.info())).RegistryConfig ?? {};
  const mirrors = (registry === "docker.io" ? config.Mirrors ?? [] : []).map((mirror) => new URL(mirror));
  const addresses = [
    ...mirrors.map(({ host, protocol }) => ({ host, insecure: protocol === "http:", credentials: {} })),
    { host: hostOf(registry), insecure: false, credentials }
  ];
  let problem;
  for (const address of addresses) {
    const insecure = address.insecure || await isInsecure(address.host, config);
    try {
      const repository = openRepository({ ...address, path, insecure }, signal);
      return { reference, platform: await proveWhole(repository, digest ?? tag, image) };
    } catch (error) {
      problem = error;
    }
  }
  throw problem;
}
async function proveWhole(repository, digest, image) {
  const top = await repository.manifest(digest);
  const found = top?.manifests ? await findIn(repository, top.manifests, image) : { manifest: top, platform: "" };
  const { config, layers = [] } = found?.manifest ?? {};
  if (!config) throw new Error("the registry does not have its manifest");
  for (const blob of [config, ...layers.filter(({ urls }) => !urls?.length)]) {
    if (!await repository.hasBlob(blob.digest)) throw new Error(`the registry has lost its blob ${blob.digest}`);
  }
  return found?.platform || image.platform || null;
}
async function findIn(repository, entries, image) {
  const wanted = canonicalPlatform(image.platform);
  const candidates = [];
  for (const entry of entries) {
    const platform = platformOf(entry);
    if (wanted && !`${canonicalPlatform(platform)}/`.startsWith(`${wanted}/`)) continue;
    const candidate = { manifest: await repository.manifest(entry.digest), platform };
    if (candidate.manifest?.config?.digest === image.id) return candidate;
    candidates.push(candidate);
  }
  return candidates.find(({ platform }) => wanted && canonicalPlatform(platform) === wanted);
}

// src/health/scan/removal-facts.ts
var REGISTRY_SECONDS = 20;
async function withRemovalFacts(session, found, replacedTags) {
  const all = found.length > 0 ? await listContainers(session) : [];
  const replaced = new Set(replacedTags.map(fullReference));
  const images = [];
  for (const image of found) {
    const containers = all.filter(({ imageId }) => imageId === image.id).map(({ name }) => name);
    const names = image.tags.filter((tag) => !replaced.has(fullReference(tag)));
    const source = names.length > 0 && containers.length === 0 ? await sourceOf(session, image) : null;
    images.push({ ...image, containers, names, source });
  }
  return images;
}
async function sourceOf(session, image) {
  const isUnknown = image.platform === "" && (image.isNameOnly || (await daemonInfo(session)).usesContainerd);
  const own = isUnknown ? await callApi(session, (api) => api.version()) : null;
  const wanted = { id: image.id, platform: own ? `${own.Os}/${own.Arch}` : image.platform };
  const byId = image.isUnreadable ? image.tags.map((tag) => `${splitReference(tag).repository}@${image.id}`) : null;
  for (const reference of new Set(byId ?? image.repoDigests)) {
    try {
      return await provePullable(withTimeLimit(session, REGISTRY_SECONDS), reference, wanted);
    } catch (error) {
      session.log.info(`The damaged image cannot be pulled again from ${reference}: ${messageOf(error)}`);
    }
  }
  return null;
}

// src/health/scan/scan.ts
async function scan(session, builder, given, known = { layers: [], bases: [] }) {
  const clues = given ?? noClues;
  const loadedFromBuilder = builder.driver !== "docker" && clues.loadFailed;
  const store = loadedFromBuilder || !session.docker.buildx ? await daemonStore(session) : builder;
  const list = await readRecords(session, store);
  const nothing2 = { bases: [], images: [], imageIds: [], builderContainers: [], needsRestart: null, unchecked: [] };
  const damage = { kind: "layers", store, loadedFromBuilder, clues, ...list, ...nothing2 };
  const basesAreSuspect = namedRecords(list.records ?? [], clues.cause).every(isBaseLayer);
  const bases = given ? clues.bases : (list.records ?? []).flatMap((record) => pulledFor(record) ?? []);
  const suspects = basesAreSuspect ? [.../* @__PURE__ */ new Set([...bases, ...known.bases])] : [];
  const checked = known.layers.filter((layer) => "imageId" in layer);
  if (store.driver === "docker") return { ...damage, ...await scanDaemon(session, damage, suspects, checked) };
  return {
    ...damage,
    ...await scanBuilder(session, damage, suspects, [...clues.damagedLayers, ...known.layers]),
    builderContainers: await inspectContainers(session, builder).catch(() => [])
  };
}
async function daemonStore(session) {
  const { usesContainerd } = await daemonInfo(session);
  const name = session.docker.buildx ? await daemonBuilderName(session) : "default";
  return { name, driver: "docker", usesContainerd };
}
async function scanBuilder(session, { store, clues }, suspects, damagedLayers) {
  const [bases, unchecked] = [[], []];
  for (const name of suspects) {
    const isThisBase = (base) => clues === noClues ? base === name : isSameImage(base, name);
    const layer = damagedLayers.find((each) => "base" in each && each.inBase && isThisBase(each.base ?? ""));
    if (layer) {
      bases.push({ name, soundLayers: layer.index ?? layer.soundLayers, problem: layer.problem });
      continue;
    }
    const result = await probeByBuilding(session, store.name, name, clues.platforms);
    if (result.status === "mounts") continue;
    if (showsDamage(result)) bases.push({ name, soundLayers: null, problem: result.message });
    else unchecked.push(`${name}: ${result.message}`);
  }
  return { bases, unchecked };
}
async function scanDaemon(session, { store, loadedFromBuilder, clues, records, lostRecords }, suspects, checked) {
  const error = store.usesContainerd ? null : await errorOnNewLayer(session);
  if (error && /\/overlay2\b.*no such file or directory/.test(error)) return { needsRestart: error };
  const listAgain = async () => records && (await readRecords(session, store, lostRecords)).records;
  const listed = await listImages(session);
  const imageIds = listed.map(({ id }) => id);
  const unlisted = loadedFromBuilder ? [] : suspects.filter((base) => !listed.some((image) => isNamed(image, base)));
  const leftovers = await findLeftoverNames(session, unlisted);
  const absent = unlisted.filter((base) => !leftovers.some((image) => isNamed(image, base)));
  const { damaged, unchecked, recordsWhilePulled } = await withBasesPulled(
    session,
    absent,
    clues.platforms,
    listed,
    async (all) => {
      const { damaged: damaged2, unchecked: unchecked2 } = await damagedAmong(session, all, clues, checked);
      for (const base of absent.filter((name) => !all.some((image) => isNamed(image, name))))
        unchecked2.push(`${base}: only the build cache holds it, and it could not be pulled for a probe`);
      const pulledOnlyDamaged = all.every(({ id }) => imageIds.includes(id) || damaged2.some((each) => each.id === id));
      return {
        damaged: [...leftovers, ...damaged2],
        unchecked: unchecked2,
        recordsWhilePulled: pulledOnlyDamaged ? await listAgain() : null
      };
    }
  );
  const others = damaged.filter((image) => !suspects.some((name) => isNamed(image, name)));
  const names = clues === noClues ? [...suspects, ...others.map(({ id, tags }) => tags[0] ?? id)] : clues.bases;
  const bases = names.flatMap(
    (name) => damaged.filter((image) => isNamed(image, name)).map(({ soundLayers, problem, suspectLayers }) => ({ name, soundLayers, problem, suspectLayers }))
  );
  const local = damaged.filter(({ id, isNameOnly }) => isNameOnly || imageIds.includes(id));
  const images = await withRemovalFacts(session, local, clues.replacedTags);
  return { records: recordsWhilePulled ?? await listAgain(), bases, images, imageIds, unchecked };
}
async function damagedAmong(session, listed, clues, checked) {
  const images = await inspectAll(session, listed);
  const idsOf = (names) => images.filter((image) => names.some((name) => isNamed(image, name))).map(({ id }) => id);
  const usedIds = clues === noClues ? images.map(({ id }) => id) : idsOf([...clues.bases, ...clues.results]);
  return findDamagedImages(session, images, {
    usedIds,
    failedUnpackIds: failedToUnpack(clues) ? idsOf(clues.results) : [],
    cause: clues.cause,
    damagedFiles: [...checked, ...await findImagesWithDamagedFiles(session, clues.damagedLayers, images, usedIds)]
  });
}

// src/health/built-stages.ts
function stagesIn(steps) {
  const byLabel = /* @__PURE__ */ new Map();
  for (const step of steps) {
    const label = step.operation === "pull-image" ? step.name : step.instruction && !step.legacy ? step.label : null;
    if (label !== null) byLabel.set(label, [...byLabel.get(label) ?? [], step]);
  }
  const imported = steps.some(({ phase, status }) => phase === "cache-import" && status === "done");
  return Array.from(byLabel.values(), (stage) => {
    const finished = stage.filter((step) => step.phase !== "pull" && hasSucceeded(step));
    return {
      base: stage.find(({ image }) => image)?.image ?? null,
      finished: imported ? [] : finished.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)),
      imported,
      failed: stage.some(({ status }) => status === "failed")
    };
  });
}

// src/recover/clues-from.ts
async function cluesFrom(session, failed, builder) {
  const { diagnosis, request, transcript } = failed;
  const builds = [failed, ...failed.siblings];
  const bases = [...new Set((await Promise.all(builds.map((build) => basesOf(session, build)))).flat())];
  const loads = (each) => asksToLoad(each) || builder.driver === "docker" && (namesNoOutput(each) || asksToPush(each));
  const loadedTags = builds.flatMap((build) => loads(build.request) ? loadedTagsOf(build.request) : []);
  return {
    cause: diagnosis.cause,
    step: diagnosis.step,
    damagedLayers: failed.damagedLayers,
    prunable: diagnosis.prunable,
    since: failed.attemptStartedAt,
    stages: builds.flatMap((build) => stagesIn(build.transcript?.steps ?? [])),
    bases,
    platforms: platformsOf(request),
    results: builds.flatMap((build) => [...loadedTagsOf(build.request), ...build.imageId ? [build.imageId] : []]),
    // A build that starts from its own earlier result needs that image to make the next one.
    replacedTags: loadedTags.filter((tag) => !bases.some((base) => isSameImage(base, tag))),
    legacy: transcript?.legacy ?? false,
    noCache: hasFlag(request, "no-cache"),
    loadFailed: diagnosis.failure.kind === "load"
  };
}
async function basesOf(session, { request, transcript }) {
  const steps = transcript?.steps ?? [];
  const stages = stagesIn(steps);
  const resolving = steps.filter(({ operation }) => stages.length === 0 && operation === "load-metadata");
  if (!transcript?.legacy && stages.length + resolving.length > 0)
    return [...stages.map(({ base }) => base), ...resolving.map(({ image }) => image)].filter((base) => base !== null);
  const source = await readDockerfile(session, request).catch(() => null);
  return source ? externalImages(parseDockerfile(source)) : [];
}

// src/recover/repair.ts
var FIRST_PAUSE_MS = 1e3;
async function repair(session, failed, policy, scope, mayBeRepaired = false) {
  const limited = () => withTimeLimit(session, policy.remedySeconds);
  const builder = await builderOf(limited(), failed);
  if (scope === "builder" && builder.driver !== "docker-container") return nothingToDo;
  const clues = await cluesFrom(limited(), failed, builder);
  const expendableTags = policy.removeDamagedImages === "none" ? [] : clues.replacedTags;
  return withRepairLock(session, expendableTags, async (neighbours) => {
    const planNow = async () => {
      const replacedTags = [...clues.replacedTags, ...await neighbours.replacedTags()];
      const damage = await scan(limited(), builder, { ...clues, replacedTags });
      return plan(damage, policy, neighbours.seen ? "targeted" : scope);
    };
    const chosen = await planAfterWaiting(session, planNow);
    if (chosen.obstacle?.isPassing && failed.attempts + 1 < policy.maxAttempts) {
      return { verdict: "build-again", remedies: [remedy("wait")], repeat: true };
    }
    const treated = { ...await follow(session, chosen, policy), repeat: neighbours.seen };
    if (treated.verdict === "give-up") return treated;
    const bypassed = chosen.bypassCache ? withoutCache(failed) : nothingToDo;
    if (bypassed.edit) return { ...treated, ...bypassed, remedies: [...treated.remedies, ...bypassed.remedies] };
    if (treated.verdict !== "nothing-to-do" || !(neighbours.seen || mayBeRepaired)) return treated;
    return {
      verdict: "build-again",
      remedies: neighbours.seen ? [remedy("wait")] : [],
      repeat: !failed.diagnosis.forgeable,
      foundNothing: !neighbours.seen
    };
  });
}
async function planAfterWaiting(session, planNow) {
  const startedAt = Date.now();
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const chosen = await planNow();
    const left = startedAt + (chosen.waitSeconds ?? 0) * 1e3 - Date.now();
    if (left <= 0) return chosen;
    await (0, import_promises5.setTimeout)(Math.min(pause, left), void 0, { signal: session.signal });
  }
}
function withoutCache({ request, transcript }) {
  if (hasFlag(request, "no-cache")) return nothingToDo;
  const id = (0, import_node_crypto2.randomUUID)();
  const edit = (each) => withNoCache(transcript?.legacy ? each : withOwnCacheMounts(each, id));
  return { verdict: "build-again", remedies: [remedy("no-cache")], edit };
}

// src/recover/recover.ts
var MEASURE_SECONDS = 30;
var DESCRIBE_SECONDS = 15;
async function recover(session, policy, reported, earlier) {
  const measurement = await measureDisk(withTimeLimit(session, MEASURE_SECONDS), reported).catch(() => null);
  const disk = measurement ? judgeDisk(reported.diagnosis, measurement) : noDiskFault;
  const failed = disk.filledByOthers ? { ...reported, diagnosis: blameTheDisk(reported.diagnosis) } : reported;
  const { diagnosis, attempts } = failed;
  const warn = (message) => session.signal.aborted || session.log.warn(message);
  const remedies = [];
  let obstacle;
  let next = nextTreatment(diagnosis, attempts, earlier, policy);
  for (; next && !session.signal.aborted; next = nextTreatment(diagnosis, attempts, next.progress, policy)) {
    const treated = await treat(session, failed, disk, next, policy);
    remedies.push(...treated.remedies);
    obstacle = treated.obstacle;
    if (treated.verdict === "give-up") break;
    if (treated.verdict === "nothing-to-do") continue;
    warn(retryWarning(failed, remedies, treated, policy));
    await (0, import_promises6.setTimeout)((treated.pauseSeconds ?? 0) * 1e3, void 0, { signal: session.signal }).catch(() => {
    });
    const reached = treated.repeat ? earlier : next.progress;
    const progress = treated.foundNothing ? afterFindingNothing(reached) : reached;
    return { remedies, diagnosis, next: { edit: treated.edit ?? ((request) => request), progress } };
  }
  if (diagnosis.failure.reason === "disk-full") {
    obstacle = await describeDisk(withTimeLimit(session, DESCRIBE_SECONDS), failed, disk).catch(() => void 0);
  }
  if (remedies.some(changedSomething))
    warn(`not building again, after this: ${remedies.map(describeRemedy).join("; ")}`);
  const failure = obstacle && {
    ...diagnosis.failure,
    message: `${diagnosis.failure.message}; ${obstacle.message}`,
    hint: obstacle.hint
  };
  return { remedies, diagnosis: failure ? { ...diagnosis, failure } : diagnosis, next: null };
}
async function treat(session, failed, disk, { treatment, earlierTreatments, progress }, policy) {
  try {
    switch (treatment) {
      case "retry":
        return { verdict: "build-again", remedies: [] };
      case "back-off": {
        const pauseSeconds = backOffSeconds(failed.diagnosis.failure, earlierTreatments, policy, Math.random());
        return { verdict: "build-again", remedies: [remedy("wait")], pauseSeconds };
      }
      case "await-engine":
        return await awaitEngine(session, failed, policy);
      case "repair":
        return await repair(
          session,
          failed,
          policy,
          "targeted",
          mayBuildAgainUnrepaired(failed.attempts, progress, policy)
        );
      case "repair-all":
        return await repair(session, failed, policy, "all");
      case "repair-builder":
        return await repair(session, failed, policy, "builder");
      case "prune-all":
        return await pruneAll(session, failed, policy);
      case "no-cache":
        return withoutCache(failed);
      case "free-old":
        return await freeSpace(session, failed, disk, policy, "targeted");
      case "free-all":
        return await freeSpace(session, failed, disk, policy, "all");
      case "skip-cache-import":
        return without(failed.request, "cache-from", treatment);
      case "skip-cache-export":
        return without(failed.request, "cache-to", treatment);
    }
  } catch (error) {
    warnOfFailedRemedy(session, "looking for what to prune", error);
    const action = treatment.endsWith("-all") ? "prune-all" : "prune-targeted";
    return { verdict: "give-up", remedies: [remedy(action, { ok: false })] };
  }
}
async function pruneAll(session, failed, policy) {
  if (failed.transcript?.legacy) return nothingToDo;
  const store = await builderOf(session, failed);
  return follow(session, plan({ kind: "build-cache", store, records: [] }, policy, "all"), policy);
}
function without(request, name, action) {
  if (!hasFlag(request, name)) return nothingToDo;
  return { verdict: "build-again", remedies: [remedy(action)], edit: (each) => withoutFlags(each, name) };
}
function retryWarning({ diagnosis: { failure }, attempts }, remedies, { pauseSeconds }, policy) {
  const done = pauseSeconds === void 0 ? remedies : remedies.slice(0, -1);
  const steps = [
    ...done.map(describeRemedy),
    ...done.some(changedSomething) ? [] : ["removed nothing"],
    pauseSeconds === void 0 ? "building again" : `building again in ${pauseSeconds.toFixed(1)} s`
  ];
  return `attempt ${attempts} of ${policy.maxAttempts} failed with ${codeOf(failure)}; ${steps.join("; ")}. Cause: ${failure.message}`;
}
export {
  recover
};
