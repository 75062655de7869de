import {
  awaitEngine,
  blameTheDisk,
  builderOf,
  follow,
  isWorthPruning,
  judgeDisk,
  madeRoom,
  mayBeUnsized,
  noDiskFault,
  nothingToDo,
  plan,
  recordsByAge,
  runRanOut,
  scan,
  watchOf,
  withRepairLock
} from "./chunk-5XIR2NJ6.js";
import {
  withNoCache,
  withOwnCacheMounts
} from "./chunk-OCP6O3NY.js";
import "./chunk-RNSQWTHG.js";
import {
  builderStateBytes,
  containerdRootIn,
  daemonUsage,
  isExhausted,
  isNearlyFull,
  isShortOfInodes,
  measureBuilderDisks,
  measureDaemonDisks,
  measureFolder
} from "./chunk-VLIOGEE5.js";
import "./chunk-22QQF7A3.js";
import {
  changedSomething,
  describeRemedy,
  remedy,
  warnOfFailedRemedy
} from "./chunk-3ZX7X53D.js";
import {
  formatBytes
} from "./chunk-BFZ6ZDMB.js";
import "./chunk-WG4FZR7V.js";
import "./chunk-27YU7DYE.js";
import "./chunk-DQJ6TP6X.js";
import {
  externalImages
} from "./chunk-5EUZBZMV.js";
import {
  listRecords,
  sizeOf
} from "./chunk-BONI6X4Q.js";
import "./chunk-S27YXRSE.js";
import "./chunk-WBI7RF5B.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-FY4IEVUG.js";
import "./chunk-N2RTRVJN.js";
import "./chunk-CB346VYY.js";
import "./chunk-BFA4YLLX.js";
import {
  parseDockerfile
} from "./chunk-OCSCBVDW.js";
import "./chunk-YXLLFQXM.js";
import {
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-VGOL5J2V.js";
import "./chunk-DIZYJK3Z.js";
import {
  require_promises
} from "./chunk-O47MK3JY.js";
import "./chunk-TDN3N2SM.js";
import "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import {
  hasSucceeded
} from "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-3FQ4XWSM.js";
import {
  isSameImage
} from "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import {
  require_crypto
} from "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import {
  asksToLoad,
  asksToPush,
  loadedTagsOf,
  namesNoOutput
} from "./chunk-UC6DP5RP.js";
import {
  hasFlag,
  platformsOf,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import {
  isInCacheExport,
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  __toESM,
  codeOf
} from "./chunk-B272AV5O.js";

// src/recover/recover.ts
var import_promises4 = __toESM(require_promises(), 1);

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
var import_promises = __toESM(require_promises(), 1);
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
    await (0, import_promises.setTimeout)(PAUSE_MS);
    after = await measure();
  }
  const freedBytes = Math.max(pruned.freedBytes, before && after ? after.freeBytes - before.freeBytes : 0);
  return {
    verdict: madeRoom(before, after, freedBytes) ? "build-again" : "nothing-to-do",
    remedies: [{ ...pruned, freedBytes }]
  };
}

// src/recover/disk/measure-disk.ts
var import_promises2 = __toESM(require_promises(), 1);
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
  await (0, import_promises2.setTimeout)(SETTLE_MS, void 0, { signal: session.signal });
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
  const isNamed = [failure.kind, failure.reason ?? "", codeOf(failure)].some((name) => retryOn.has(name));
  if (!isNamed && !retryOn.has("auto")) return [];
  const mayScan = failure.reason === "cache-corrupt" && policy.prune !== "never";
  if (forgeable && failure.owner === "platform") return [mayScan ? "repair" : "retry"];
  if (codeOf(failure) === "timeout" && running.length > 0) return ["retry"];
  if (failure.reason === "stalled" && isInCacheExport(failed)) return ["skip-cache-export", "skip-cache-export"];
  const usual = usualTreatments(failure, prunable, policy);
  const wantsMore = usual === null ? isNamed : failure.kind === "run" && retryOn.has("run");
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
var import_node_crypto = __toESM(require_crypto(), 1);
var import_promises3 = __toESM(require_promises(), 1);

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
    await (0, import_promises3.setTimeout)(Math.min(pause, left), void 0, { signal: session.signal });
  }
}
function withoutCache({ request, transcript }) {
  if (hasFlag(request, "no-cache")) return nothingToDo;
  const id = (0, import_node_crypto.randomUUID)();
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
    await (0, import_promises4.setTimeout)((treated.pauseSeconds ?? 0) * 1e3, void 0, { signal: session.signal }).catch(() => {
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
