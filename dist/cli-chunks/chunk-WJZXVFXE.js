import {
  settingNames
} from "./chunk-PJYAEH7B.js";
import {
  isFolder,
  stat
} from "./chunk-XQJJDC4L.js";
import {
  damageCouldCause
} from "./chunk-5W4LOUQO.js";
import {
  isNearlyFull,
  lowestOf,
  measureDaemonDisks,
  measureFolder
} from "./chunk-VLIOGEE5.js";
import {
  identifyTools,
  isDownloading,
  pacedWriter,
  unknownTools,
  unreachableCaches
} from "./chunk-RKN2RAX4.js";
import {
  describeRemedy,
  remedy
} from "./chunk-3ZX7X53D.js";
import {
  verifyLoad
} from "./chunk-GD5UHAVP.js";
import {
  require_promises as require_promises2
} from "./chunk-P4QBAHNA.js";
import {
  inspectBuilder
} from "./chunk-CB346VYY.js";
import {
  createActivity,
  isExecuting
} from "./chunk-YYZCO3EV.js";
import {
  dockerfileOrigin,
  isRemote
} from "./chunk-GB5ZDSC2.js";
import {
  require_promises
} from "./chunk-O47MK3JY.js";
import {
  describePushedImage,
  digestsOf
} from "./chunk-A5DXV4IG.js";
import {
  inspectImage,
  tagImage
} from "./chunk-2GR6JENE.js";
import {
  hasSucceeded
} from "./chunk-XFNNZBA7.js";
import {
  allLinksOf,
  deliveriesOf,
  hasOtherOutputs,
  isPushed,
  namesOf,
  targetsToBuild
} from "./chunk-WKNWT7MJ.js";
import {
  fullReference
} from "./chunk-474FU7O5.js";
import {
  callApi
} from "./chunk-CI4QDLLU.js";
import {
  asksToPush,
  loadedTagsOf,
  loadsOf,
  namesNoOutput,
  onlyEvaluates,
  parseBoolean,
  tagsOf
} from "./chunk-UC6DP5RP.js";
import {
  environmentValue,
  flagValue,
  hasFlag,
  withFlags,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  cancellation,
  diagnosisOf,
  failureOf,
  isInCacheExport,
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  codeOf
} from "./chunk-B272AV5O.js";

// src/job/default-load.ts
function withDefaultLoad(request) {
  const isTurnedOff = parseBoolean(environmentValue(request, "BUILDX_NO_DEFAULT_LOAD") ?? "") === true;
  const applies = hasFlag(request, "tag") && namesNoOutput(request) && !onlyEvaluates(request) && !isTurnedOff;
  return applies ? withFlags(request, { name: "load", optional: true }) : request;
}
async function obstacleToDefaultLoad(session, request, { exitCode, transcript }) {
  if (!exitCode || !request.flags.some(({ name, optional }) => name === "load" && optional)) return null;
  const { failure, cause } = (await import("./diagnose-WRFJLLOM.js")).diagnose(transcript, exitCode);
  if (failure.reason === "unsupported") {
    if (cause.includes("multi-node builds")) return "buildx cannot load what several nodes built";
    return cause.includes("manifest lists") ? "only the containerd image store holds an image with several platforms or with attestations" : null;
  }
  if (!["load/import-failed", "engine/unavailable"].includes(codeOf(failure))) return null;
  const builder = transcript.builder ?? await inspectBuilder(session.docker, flagValue(request, "builder"), session.signal).catch(() => null);
  if (!builder || builder.driver.startsWith("docker")) return null;
  const answer = await callApi(session, (api) => api.ping()).catch(() => null);
  return answer === null && !session.signal.aborted ? "no Docker daemon answers on this machine" : null;
}
function loadedByDefault({ docker }, { steps }) {
  return !docker.buildx || steps.some(({ operation }) => operation?.startsWith("export-"));
}
function notLoadedWarning(obstacle) {
  return obstacle ? `the image was not loaded, so its tags are unchanged on this machine: ${obstacle}. Use --push to publish it, or --output to write it to a file.` : 'the image was not loaded: this builder keeps the result in its cache unless an output is named. Set "load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.';
}

// src/pipeline/redact-diagnosis.ts
function redactDiagnosis(diagnosis, redact) {
  const { message, cause, hint, step, file, sources } = diagnosis.failure;
  const failure = {
    ...diagnosis.failure,
    message: oneLine(redact(message)),
    cause: cause && oneLine(redact(cause)),
    sources: sources.map((source) => ({
      ...source,
      file: redact(source.file),
      message: oneLine(redact(source.message))
    })),
    hint: redact(hint),
    step: step && redact(step),
    file: file && redact(file)
  };
  return {
    ...diagnosis,
    failure,
    output: diagnosis.output.map(redact),
    places: diagnosis.places.map((place) => ({
      ...place,
      path: redact(place.path),
      message: oneLine(redact(place.message)),
      directory: place.directory && redact(place.directory)
    })),
    source: diagnosis.source.map(redact),
    cause: redact(diagnosis.cause),
    debugCommand: diagnosis.debugCommand && redact(diagnosis.debugCommand),
    command: diagnosis.command && redact(diagnosis.command)
  };
}
var KEPT_AT_EACH_END = 500;
function oneLine(message) {
  const line = message.replace(/[\r\n]+/g, " ");
  if (line.length <= 2 * KEPT_AT_EACH_END) return line;
  return `${line.slice(0, KEPT_AT_EACH_END)} \u2026 ${line.slice(-KEPT_AT_EACH_END)}`;
}

// src/docker/disk/watch-disks.ts
var import_node_path = __toESM(require_path(), 1);
var import_promises = __toESM(require_promises(), 1);
var NEARLY_FULL_INTERVAL_MS = 25;
var ROOMY_INTERVAL_MS = 100;
var SHORTEST_WATCH_MS = 50;
function watchDisks(connection) {
  const watched = /* @__PURE__ */ new Map();
  let since = Infinity;
  let stopped = false;
  async function watch() {
    const { layers, dataRoot } = await measureDaemonDisks(connection);
    const volumes = dataRoot && await measureFolder((0, import_node_path.join)(dataRoot.place, "volumes"));
    let disks = [volumes, dataRoot, layers];
    since = performance.now();
    while (!stopped) {
      for (const disk of disks.flatMap((each) => each ?? [])) {
        const { first = disk, lowest = disk } = watched.get(disk.device) ?? {};
        watched.set(disk.device, { first, lowest: lowestOf(disk, lowest) });
      }
      if (watched.size === 0) return;
      const isTight = disks.some((disk) => disk && isNearlyFull(disk));
      await (0, import_promises.setTimeout)(isTight ? NEARLY_FULL_INTERVAL_MS : ROOMY_INTERVAL_MS, void 0, { ref: false });
      disks = await Promise.all(Array.from(watched.values(), ({ first }) => measureFolder(first.place)));
    }
  }
  if (connection.docker.hasCli) watch().catch(() => {
  });
  return () => {
    stopped = true;
    return performance.now() - since >= SHORTEST_WATCH_MS ? [...watched.values()] : [];
  };
}

// src/job/watch-silence.ts
var NOTICE_SECONDS = 300;
var LONGEST_TICK_SECONDS = 5;
var TICKS_PER_LIMIT = 10;
var LONGEST_NAME = 200;
var systemClock = {
  now: () => performance.now() / 1e3,
  every(seconds, tick) {
    const timer = setInterval(tick, seconds * 1e3).unref();
    return () => clearInterval(timer);
  }
};
function watchSilence({ log, signal, redact }, stallSeconds, clock = systemClock, watchdog = null) {
  const stall = new AbortController();
  const firstSeconds = Math.min(stallSeconds ?? Infinity, NOTICE_SECONDS);
  const soonestSeconds = Math.min(firstSeconds, watchdog?.afterSeconds ?? Infinity);
  let stopped = null;
  function noticeOf({ step, seconds, isClipped }) {
    const name = step ? redact(step.name).slice(0, LONGEST_NAME) : "the build";
    const time = `${Math.round(seconds)} s`;
    if (isClipped) return `${name} has shown nothing for ${time}; BuildKit clipped its log, so it may be working`;
    const what = step && isExecuting(step) ? "has printed nothing" : "has made no progress";
    return `${name} ${what} for ${time}${stallSeconds === null ? "; set stall-timeout to stop such a step" : ""}`;
  }
  function follow(stepsSoFar) {
    const activity = createActivity(clock.now());
    const noticed = /* @__PURE__ */ new Set();
    let writesPending = 0;
    const silences = () => activity.silences(stepsSoFar(), clock.now());
    const noteStop = () => {
      stopped ??= { silences: silences(), isStalled: false };
    };
    function tick() {
      if (stopped) return;
      if (writesPending > 0) activity.reset(clock.now());
      if (clock.now() - activity.oldestMove() < soonestSeconds) return;
      const all = silences();
      const stuck = all.find((silence) => watchdog?.isStuck(silence));
      const stalled = stuck ?? all.find(({ seconds, isClipped }) => !isClipped && seconds >= (stallSeconds ?? Infinity));
      if (stalled) {
        stopped = { silences: [stalled], isStalled: true, ...stuck && { waitedForCache: true } };
        stall.abort(new Error(`no progress for ${stuck ? Math.round(stuck.seconds) : stallSeconds} s`));
        return;
      }
      for (const silence of all) {
        const isLong = silence.seconds >= (silence.isClipped ? firstSeconds : NOTICE_SECONDS);
        if (!isLong || noticed.has(silence.step?.id)) continue;
        noticed.add(silence.step?.id);
        log.notice?.(noticeOf(silence));
      }
    }
    const stopTicking = clock.every(Math.min(soonestSeconds / TICKS_PER_LIMIT, LONGEST_TICK_SECONDS), tick);
    signal.addEventListener("abort", noteStop);
    return {
      /** Nothing is read until `shown` settles, so a slow reader of our own log is no silence of the build. */
      async read(stream, text, shown) {
        activity.write(stream, text, clock.now());
        writesPending++;
        await shown;
        writesPending--;
      },
      end() {
        stopTicking();
        signal.removeEventListener("abort", noteStop);
      }
    };
  }
  return { signal: stall.signal, follow, stopped: () => stopped };
}

// src/pipeline/pushes.ts
function noteTagsBesideBuild(session, targets) {
  const stop = new AbortController();
  for (const target of targets.filter((each) => deliveriesOf(each, "push").length > 0)) {
    const beside = { ...session, signal: AbortSignal.any([session.signal, stop.signal]) };
    import("./look-up-QRCYZ4XE.js").then(({ noteTagsBeforePush }) => noteTagsBeforePush(beside, target)).catch(() => {
    });
  }
  return () => stop.abort();
}
function lacksOnlyItsCache(target, diagnosis) {
  if (!target.pushing || !isPushed(target) || hasOtherOutputs(target)) return false;
  return isInCacheExport(diagnosis) || target.pushing.isDone === true;
}
async function finishPush(session, target, settings) {
  if (!target.pushing) return null;
  const { verifyPush, warnOfOtherDigests } = await import("./verify-push-PZANJUOI.js");
  const diagnosis = settings.verifyPush || target.pushing.isInDoubt ? await verifyPush(session, target) : null;
  if (diagnosis) return { diagnosis };
  warnOfOtherDigests(session, target);
  if (session.docker.buildx) describePushedImage(target);
  return null;
}
function canBeRedone(target, diagnosis) {
  if (!target.pushing || !isPushed(target) || isInCacheExport(diagnosis)) return true;
  return deliveriesOf(target, "push").some(({ byDigest }) => byDigest);
}
async function nameLiveTags(session, outcome, settings) {
  for (const target of outcome.targets) {
    const { diagnosis, transcript = outcome.transcript } = target;
    if (!diagnosis || deliveriesOf(target, "push").length === 0) continue;
    if (!target.pushing && !target.imageId && !transcript?.exported.configs.length) continue;
    const { withLiveTags } = await import("./verify-push-PZANJUOI.js");
    target.diagnosis = await withLiveTags(session, target, diagnosis, settings.verifyPush);
    if (outcome.diagnosis === diagnosis) outcome.diagnosis = target.diagnosis;
  }
}

// src/pipeline/shared-tags.ts
async function leaveSharedTagsToHolders(session, built) {
  const byTag = /* @__PURE__ */ new Map();
  for (const target of built)
    for (const tag of namesOf(deliveriesOf(target, "load")).map(fullReference))
      byTag.set(tag, (byTag.get(tag) ?? /* @__PURE__ */ new Set()).add(target));
  for (const [tag, targets] of byTag) {
    const image = targets.size > 1 ? await inspectImage(session, tag).catch(() => null) : null;
    const isHolder = (target) => image !== null && digestsOf(target).includes(image.id);
    const holder = [...targets].find(isHolder);
    const others = [...targets].filter((target) => !isHolder(target));
    if (!holder || others.length === 0) continue;
    for (const target of others)
      target.deliveries = target.deliveries.filter(
        ({ kind, name }) => kind !== "load" || !name || fullReference(name) !== tag
      );
    const names = others.map(({ name }) => name).join(", ");
    session.log.warn(
      `${tag} is a tag of several targets. It names the image of ${holder.name}, and not that of ${names}`
    );
  }
}

// src/pipeline/verify-targets.ts
var AT_ONCE = 8;
var LOADS_AT_ONCE = 4;
async function verifyTargets(session, limited, targets, settings, check) {
  async function verify(target) {
    let badLoad = settings.verifyLoad ? await verifyLoad(limited, target) : null;
    if (check && !badLoad) {
      const { verifyLoadedContents } = await import("./verify-contents-6SNWIBCO.js");
      badLoad = await verifyLoadedContents(limited, target, check.when, check.soundChains);
    }
    const bad = await finishPush(session, target, settings) ?? badLoad;
    if (!bad) target.status = "finished";
    return bad && { target, ...bad };
  }
  const built = targets.filter(({ status }) => status === "built");
  await leaveSharedTagsToHolders(limited, built);
  const loads = settings.verifyLoad && built.some((target) => deliveriesOf(target, "load").length > 0);
  const size = check ? 1 : loads ? LOADS_AT_ONCE : AT_ONCE;
  const failures = [];
  for (let at = 0; at < built.length; at += size)
    failures.push(...await Promise.all(built.slice(at, at + size).map(verify)));
  return failures.find(Boolean) ?? null;
}

// src/pipeline/attempt.ts
var LATE_VERIFY_SECONDS = 60;
async function runAttempt(session, job, targets, settings, { afterDamage, exports, watchdog }) {
  const startedAt = performance.now();
  const limit = settings.attemptTimeoutSeconds;
  const limited = limit === null ? session : withTimeLimit(session, limit);
  const watch = watchSilence(limited, settings.stallTimeoutSeconds, void 0, watchdog);
  const watched = { ...limited, watch, signal: AbortSignal.any([limited.signal, watch.signal]) };
  let transcript = null;
  let watchedDisks = [];
  let failed = null;
  let failedCacheExport = null;
  const unfinished = () => ({
    target: targets.find(isUnbuilt) ?? targets.find(({ status }) => status !== "finished") ?? targets[0],
    isOfNoTarget: true
  });
  const whyStopped = async (some) => {
    const stopped = watch.stopped();
    const id = stopped?.silences.find(({ step }) => step)?.step?.id;
    const name = transcript?.steps.find((step) => step.id === id)?.target;
    const target = [...some, ...job.targets].find((each) => each.name === name);
    const blamed = target ? { target } : unfinished();
    const { diagnoseStop } = await import("./diagnose-stop-IVQ4E3AI.js");
    const seen = { stopped, transcript: target?.transcript ?? transcript };
    return { ...blamed, diagnosis: await diagnoseStop(session, blamed.target.request, settings, seen) };
  };
  const build = async (some) => {
    const running = job.run(watched, some);
    const stopWatching = watchDisks(limited);
    const stopNoting = settings.verifyPush ? noteTagsBesideBuild(limited, some) : null;
    const run = await running.finally(() => {
      stopNoting?.();
      watchedDisks = stopWatching();
    });
    transcript = run.transcript;
    if (!run.failed) return { transcript, failed: null };
    const { command, ...blamed } = run.failed;
    if (watch.signal.aborted) return { transcript, failed: await whyStopped(some) };
    limited.signal.throwIfAborted();
    const { diagnoseBuild } = await import("./diagnose-build-2RIRGNZL.js");
    return {
      transcript,
      failed: { ...blamed, diagnosis: await diagnoseBuild(session, blamed.target.request, command) }
    };
  };
  for (const target of targets) forgetLastBuild(target);
  const when = settings.verifyContents;
  const checksFirst = when === "always" || when === "on-failure" && afterDamage;
  const check = checksFirst ? { when, soundChains: [] } : null;
  try {
    ({ transcript, failed } = check || exports !== "at-once" ? await (await import("./export-last-GMT3DAUL.js")).buildThenExport(limited, build, targets, check, exports !== "never") : await build(targets));
    if (failed && lacksOnlyItsCache(failed.target, failed.diagnosis)) {
      failed.target.status = "built";
      [failedCacheExport, failed] = [failed.diagnosis, null];
    }
    if (failed && when !== "never") failed = await checkBeforeBlaming(limited, failed, transcript, when);
    if (failed?.diagnosis.failure.reason === "cache-corrupt" && when === "on-failure" && !check) {
      failed = await checkFinishedBeside(limited, failed, targets, transcript);
    }
    const bad = await verifyTargets(session, limited, targets, settings, check);
    failed ??= bad;
  } catch (error) {
    const failure = failureOf(error);
    const target = targets.find(({ name }) => name === failure.target);
    const wasStopped = limited.signal.aborted || watch.signal.aborted;
    failed ??= wasStopped ? await whyStopped(targets) : { ...target ? { target } : unfinished(), diagnosis: diagnosisOf(failure) };
    if (!session.signal.aborted && targets.some(isUnbuilt))
      await verifyTargets(session, withTimeLimit(session, LATE_VERIFY_SECONDS), targets, settings, check).catch(
        () => {
        }
      );
  }
  if (session.signal.aborted && failed && failed.diagnosis.failure.kind !== "cancelled")
    failed.diagnosis = diagnosisOf(cancellation());
  return { failed, failedCacheExport, transcript, watchedDisks, durationMs: Math.round(performance.now() - startedAt) };
}
function isUnbuilt({ status, isOnlyLinked }) {
  return status === "pending" && !isOnlyLinked;
}
async function checkBeforeBlaming(session, failed, transcript, when) {
  const { target, diagnosis, damagedLayers } = failed;
  if (damagedLayers || !damageCouldCause(session, diagnosis)) return failed;
  const { blameTheEngine, checkContents } = await import("./verify-contents-6SNWIBCO.js");
  const { damage } = await checkContents(session, target, transcript, diagnosis, when);
  return { ...failed, diagnosis: blameTheEngine(damage, diagnosis) ?? diagnosis, damagedLayers: damage };
}
async function checkFinishedBeside(session, failed, targets, transcript) {
  const damagedLayers = [...failed.damagedLayers ?? []];
  for (const target of targets.filter(({ status }) => status === "built")) {
    const { checkContents } = await import("./verify-contents-6SNWIBCO.js");
    const { damage } = await checkContents(session, target, transcript, null, "on-failure");
    if (damage.length === 0) continue;
    damagedLayers.push(...damage);
    Object.assign(target, { status: "pending", pushing: void 0 });
    for (const delivery of target.deliveries) delivery.state = "failed";
  }
  return { ...failed, damagedLayers };
}
function forgetLastBuild(target) {
  Object.assign(target, { status: "pending", imageId: null, metadata: null });
  for (const load of deliveriesOf(target, "load")) Object.assign(load, { state: "pending", digest: null });
}

// src/pipeline/give-up.ts
function naming({ name }, diagnosis) {
  return { ...diagnosis, failure: { ...diagnosis.failure, target: name } };
}
function leavesOthersAChance({ target, kind, reason }) {
  return target !== null && kind !== "cancelled" && !(kind === "engine" && reason === "unavailable");
}
function giveUp({ log }, outcome, { target, sharedWith = [] }, diagnosis, keepGoing) {
  const { failure } = diagnosis;
  const goesOn = keepGoing && target.status !== "failed" && leavesOthersAChance(failure);
  const isOfTarget = !outcome.isBake || failure.target !== null && failure.kind !== "cancelled";
  if (isOfTarget) Object.assign(target, { status: "failed", diagnosis });
  for (const other of goesOn && failure.kind === "run" ? sharedWith : []) {
    if (other.status === "pending") Object.assign(other, { status: "failed", diagnosis: naming(other, diagnosis) });
  }
  if (!outcome.diagnosis) Object.assign(outcome, { diagnosis, failedTarget: target });
  else if (!isOfTarget) log.warn(`the remaining targets were not built: ${failure.message}`);
  const left = goesOn ? targetsToBuild(outcome.targets).length : 0;
  if (left > 0) log.info(`Going on with ${left} more, after ${failure.target} failed: ${failure.message}`);
  return goesOn;
}

// src/pipeline/withdraw-cache.ts
function withdrawFlags(cache, targets, diagnosis) {
  const names = /* @__PURE__ */ new Set();
  for (const target of targets) {
    const suspects = cache.suspects(target, diagnosis);
    target.request = { ...target.request, flags: target.request.flags.filter((flag) => !suspects.includes(flag)) };
    for (const { name } of suspects) names.add(name);
  }
  return names;
}
async function withdrawCache(session, cache, settings, failed) {
  const { targets, diagnosis, transcript } = failed;
  const { failure } = diagnosis;
  const names = withdrawFlags(cache, targets, diagnosis);
  const wasTheirs = failure.reason === "export-failed" && targets.some(({ request }) => hasFlag(request, "cache-to"));
  if (wasTheirs || names.size === 0) return [];
  const remedies = [...names].map((name) => remedy(name === "cache-from" ? "skip-cache-import" : "skip-cache-export"));
  const isStopped = failure.kind === "timeout";
  const wasDownloading = transcript?.steps.some((step) => isDownloading(step) && !hasSucceeded(step));
  if (names.has("cache-from") && (wasDownloading || !isStopped)) {
    const { endDownloads } = await import("./end-downloads-GXPY72H3.js");
    const builder = transcript?.builder?.name ?? null;
    remedies.push(...await endDownloads(session, builder, isStopped ? "hangs" : "failed", settings));
  }
  const done = remedies.map(describeRemedy).join("; ");
  session.log.warn(`the build failed with ${codeOf(failure)}; ${done}; building again. Cause: ${failure.message}`);
  return remedies;
}

// src/pipeline/attempts.ts
async function runAttempts(session, job, settings, { withFile, cache, keepGoing = false, allOrNothing = false }) {
  const startedAt = Date.now();
  const attempts = [];
  const outcome = {
    diagnosis: null,
    attempts,
    targets: job.targets,
    isBake: job.isBake ?? false,
    failedTarget: null,
    transcript: null,
    tools: unknownTools
  };
  let progress = /* @__PURE__ */ new Map();
  let uncounted = 0;
  let afterDamage = false;
  for (; ; ) {
    const [first, ...others] = targetsToBuild(job.targets);
    if (!first) return outcome;
    const attemptStartedAt = Date.now();
    const exports = !allOrNothing ? "at-once" : outcome.diagnosis ? "never" : "last";
    const targets = [first, ...others];
    const { failed, failedCacheExport, durationMs, transcript, watchedDisks } = await runAttempt(
      session,
      job,
      targets,
      settings,
      { afterDamage, exports, watchdog: cache?.watchdog(session, targets) }
    );
    const attempt = { durationMs, failure: null, remedies: [] };
    attempts.push(attempt);
    outcome.transcript = transcript ? withEarlierTargets(transcript, outcome.transcript, targets) : outcome.transcript;
    if (failedCacheExport && !failed) {
      const { message } = redactDiagnosis(failedCacheExport, session.redact).failure;
      session.log.warn(`the image was pushed, but its cache was not exported: ${message}`);
      attempt.remedies = [remedy("skip-cache-export")];
      if (cache) withdrawFlags(cache, targets, failedCacheExport);
      for (const target2 of targetsToBuild(job.targets)) target2.request = withoutFlags(target2.request, "cache-to");
    }
    if (!failed) continue;
    const { target } = failed;
    const forUser = async (found) => {
      const placed = redactDiagnosis(await withFile(found, target.request), session.redact);
      return job.isBake && !failed.isOfNoTarget ? naming(target, placed) : placed;
    };
    let diagnosis = await forUser(failed.diagnosis);
    attempt.failure = diagnosis.failure;
    const unfinished = targetsToBuild(job.targets);
    const stopped = failed.isOfNoTarget || target.status === "finished" ? unfinished : [target];
    const isWorthRedoing = stopped.some((each) => canBeRedone(each, diagnosis));
    const mayGoOn = !failed.tagWasTaken && diagnosis.failure.kind !== "cancelled";
    if (cache && mayGoOn && (isWorthRedoing || diagnosis.step?.operation === "cache-to-gha")) {
      attempt.remedies = await withdrawCache(session, cache, settings, { targets: unfinished, diagnosis, transcript });
      if (attempt.remedies.length > 0 && !session.signal.aborted) {
        uncounted++;
        continue;
      }
    }
    if (isWorthRedoing && mayGoOn) {
      for (const { pushing } of unfinished)
        if (pushing && diagnosis.failure.reason === "cache-corrupt") pushing.metDamage = true;
      const { recover } = await import("./recover-PQ37UHHJ.js");
      const { damagedLayers = [] } = failed;
      afterDamage ||= damagedLayers.length > 0;
      const siblings = unfinished.filter((other) => other !== target);
      const buildOf = ({ request, imageId, transcript: own }) => ({
        request,
        imageId,
        transcript: transcript && (own ?? transcript)
      });
      const history = {
        ...buildOf(target),
        siblings: siblings.map(buildOf),
        diagnosis: failed.diagnosis,
        damagedLayers,
        watchedDisks,
        attempts: attempts.length - uncounted,
        startedAt,
        attemptStartedAt
      };
      const recovery = await recover(session, settings, history, progress);
      attempt.remedies = recovery.remedies;
      if (session.signal.aborted) diagnosis = diagnosisOf(cancellation());
      else {
        if (recovery.diagnosis !== failed.diagnosis) diagnosis = await forUser(recovery.diagnosis);
        attempt.failure = diagnosis.failure;
        if (recovery.next) {
          for (const each of /* @__PURE__ */ new Set([target, ...unfinished, ...unfinished.flatMap(allLinksOf)]))
            each.request = recovery.next.edit(each.request);
          progress = recovery.next.progress;
          continue;
        }
      }
    }
    if (!giveUp(session, outcome, failed, diagnosis, keepGoing)) return outcome;
    if (diagnosis.failure.owner === "app") [uncounted, progress] = [attempts.length, /* @__PURE__ */ new Map()];
  }
}
function withEarlierTargets(latest, earlier, rebuilt) {
  const names = new Set(rebuilt.map(({ name }) => name));
  const kept = earlier?.steps.filter(({ target }) => target !== null && !names.has(target)) ?? [];
  return kept.length === 0 ? latest : { ...latest, steps: [...kept, ...latest.steps] };
}

// src/pipeline/pipeline.ts
async function runPipeline(session, job, settings, options) {
  const { cache } = options;
  const restoring = job.targets.map(async (target) => {
    if (cache) target.request = await cache.restore(session, target);
  });
  await Promise.all(restoring);
  const toolsOf = identifyTools(session);
  const outcome = await runAttempts(session, job, settings, options);
  outcome.tools = await toolsOf(outcome.transcript);
  for (const warning of unreachableCaches(outcome)) session.log.warn(warning);
  await nameLiveTags(session, outcome, settings);
  if (!session.signal.aborted) await Promise.all(job.targets.map((target) => cache?.save(session, target, outcome)));
  return outcome;
}

// src/cli/build-options.ts
function buildOptionsIn(args, moreSwitches = []) {
  const names = [...settingNames, "report", "debug-files", ...moreSwitches];
  const takesWord = (name) => /^(true|false)$/i.test(args[args.indexOf(`--${name}`) + 1] ?? "");
  const switches = ["verify-load", "verify-push", ...moreSwitches].filter((name) => !takesWord(name));
  return { valued: names.filter((name) => !switches.includes(name)), switches: [...switches, "github"] };
}
function bakeOptionsIn(args) {
  return buildOptionsIn(args, ["keep-going", "all-or-nothing"]);
}

// src/cli/terminal.ts
var import_node_path2 = __toESM(require_path(), 1);
function createTerminalLog(signal) {
  const streams = { stdout: pacedWriter(process.stdout, signal), stderr: pacedWriter(process.stderr, signal) };
  return {
    info: (message) => void streams.stderr(`${message}
`),
    warn: (message) => void streams.stderr(`warning: ${message}
`),
    // The build may have left its line unfinished.
    notice: (message) => void streams.stderr(`
notice: ${message}
`),
    relay: (produce) => produce((stream, text) => streams[stream](text))
  };
}
function onlyWarnings({ warn, notice }) {
  return { info() {
  }, warn, notice, relay: (produce) => produce(async () => {
  }) };
}
function onlyWarningsAndResults(log) {
  return {
    ...onlyWarnings(log),
    relay: (produce) => log.relay((write) => produce(async (stream, text) => stream === "stdout" ? write(stream, text) : void 0))
  };
}
function isQuiet(request) {
  return hasFlag(request, "quiet") || flagValue(request, "progress") === "quiet";
}
function dockerfileName(request) {
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") return (0, import_node_path2.relative)(".", origin.path);
  return origin.from === "git" ? origin.path : null;
}
function withLocalFile(diagnosis, request) {
  const file = diagnosis.failure.line === null ? null : dockerfileName(request);
  const sources = diagnosis.failure.sources.map(
    (source) => (0, import_node_path2.isAbsolute)(source.file) ? { ...source, file: (0, import_node_path2.relative)(".", source.file) } : source
  );
  return { ...diagnosis, failure: { ...diagnosis.failure, file, sources } };
}

// src/job/deliver.ts
async function deliver(session, target, build) {
  const oneDigest = () => import("./one-digest-25LXWCR5.js");
  const { request, pushing } = target;
  const result = await (pushing ? (await oneDigest()).resumePush(session, target, pushing, build) : build(request));
  if (result.failed) return result;
  const command = isPushed(target) ? null : await (await oneDigest()).alignDigests(session, target);
  if (command) return { ...result, failed: { target, command } };
  if (leavesOutputToBuilder(request))
    target.deliveries = loadedByDefault(session, result.transcript) ? loadsOf(request) : [];
  for (const load of deliveriesOf(target, "load")) load.state = "unverified";
  target.status = "built";
  return result;
}
function leavesOutputToBuilder(request) {
  return namesNoOutput(request) && !onlyEvaluates(request);
}
function wentNowhere({ request, status, deliveries }) {
  return status === "built" && leavesOutputToBuilder(request) && deliveries.length === 0;
}
async function noteBuild(session, target, request, build, write) {
  target.imageId = build.imageId;
  target.metadata = build.metadata;
  let command = build.exitCode === 0 ? null : build;
  if (asksToPush(request) && !onlyEvaluates(request)) {
    command = await (await import("./record-6W7N2DED.js")).recordPushes(session, target, request, build, write);
  }
  if (!command) await restorePushedTags(session, target, request);
  return { transcript: build.transcript, failed: command && { target, command } };
}
async function restorePushedTags(session, target, request) {
  const builtTags = loadedTagsOf(request);
  for (const tag of namesOf(deliveriesOf(target, "load")).filter((name) => !builtTags.includes(name))) {
    await tagImage(session, builtTags[0] ?? "", tag).catch(() => {
    });
  }
}

// src/job/request/preflight.ts
var import_node_fs = __toESM(require_fs(), 1);
var LARGEST_DOCKERFILE_BYTES = 16 * 2 ** 20;
function checkRequest(request) {
  const { context } = request;
  if (context !== "-" && !isRemote(context) && !isFolder(context)) {
    throw new Refusal(
      "config/invalid",
      `the build context ${JSON.stringify(context)} is not a folder in ${process.cwd()}`,
      "check out the repository first, or correct the context"
    );
  }
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") checkDockerfile(origin.path, request.bake !== void 0);
  const pushes = request.bake ? asksToPush(request) && !onlyEvaluates(request) : hasFlag(request, "push") && !hasFlag(request, "output");
  if (pushes && tagsOf(request).length === 0) {
    throw new Refusal("config/invalid", "a push needs a tag", "add a tag that names the registry and the repository");
  }
}
function checkDockerfile(path, isOfBake) {
  const name = JSON.stringify(path);
  const stats = stat(path);
  if (!stats || stats.isDirectory()) {
    const setting = isOfBake ? '"dockerfile" to its path from the context' : '"file" to its path from the working directory, not from the context';
    const hint = `check out the repository first, or set ${setting}`;
    throw new Refusal("config/invalid", `there is no Dockerfile at ${name}`, hint);
  }
  if (stats.size > LARGEST_DOCKERFILE_BYTES) {
    throw new Refusal(
      "config/invalid",
      `${name} is over 16 MiB, too large for a Dockerfile`,
      'check that "file" names the Dockerfile'
    );
  }
  if (stats.isFile() && hasOnlyCarriageReturns(path)) {
    const message = `the lines of ${name} end in a carriage return alone, which Docker does not take for a line end`;
    throw new Refusal("dockerfile/syntax", message, "save it with LF or CRLF line endings");
  }
}
function hasOnlyCarriageReturns(path) {
  try {
    const text = (0, import_node_fs.readFileSync)(path, "latin1").trim();
    return text.includes("\r") && !text.includes("\n");
  } catch {
    return false;
  }
}

// src/cli/read-once.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);
var import_promises2 = __toESM(require_promises2(), 1);
async function keepStdin(scratch, signal) {
  const stdinFile = (0, import_node_path3.join)(scratch, "stdin");
  await (0, import_promises2.pipeline)(process.stdin, (0, import_node_fs2.createWriteStream)(stdinFile), { signal });
  return stdinFile;
}
function descriptorNamedBy(path) {
  const [whole, number] = /^\/(?:dev|proc\/self)\/(?:stdin|fd\/(\d+))$/.exec(path) ?? [];
  return whole ? Number(number ?? 0) : null;
}
function keepPipedFile(path, scratch) {
  const descriptor = descriptorNamedBy(path);
  if (descriptor === null) return path;
  (0, import_node_fs2.mkdirSync)((0, import_node_path3.join)(scratch, "fd"), { recursive: true });
  const copy = (0, import_node_path3.join)(scratch, "fd", String(descriptor));
  (0, import_node_fs2.writeFileSync)(copy, (0, import_node_fs2.readFileSync)(descriptor));
  return copy;
}

export {
  withDefaultLoad,
  obstacleToDefaultLoad,
  notLoadedWarning,
  deliver,
  wentNowhere,
  noteBuild,
  checkRequest,
  redactDiagnosis,
  runAttempts,
  runPipeline,
  buildOptionsIn,
  bakeOptionsIn,
  keepStdin,
  descriptorNamedBy,
  keepPipedFile,
  createTerminalLog,
  onlyWarnings,
  onlyWarningsAndResults,
  isQuiet,
  dockerfileName,
  withLocalFile
};
