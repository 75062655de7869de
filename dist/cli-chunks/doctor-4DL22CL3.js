import {
  chooseImages,
  crashOnDamagedDatabase,
  expiredLocks,
  isWorthPruning,
  mayBeUnsized,
  plan,
  recordsByAge,
  scan,
  withRepairLock
} from "./chunk-5XIR2NJ6.js";
import {
  apply,
  isBaseLayer,
  pulledFor,
  withDescendants
} from "./chunk-RNSQWTHG.js";
import {
  cleanOld,
  findOld
} from "./chunk-DCMAI3ID.js";
import {
  catchStopSignals,
  createScratch,
  parseSettings,
  refuseMistakenOption,
  usage,
  withSession
} from "./chunk-PJYAEH7B.js";
import "./chunk-5W4LOUQO.js";
import {
  isExhausted,
  isNearlyFull,
  isShortOfInodes,
  measureBuilderDisks,
  usedShare
} from "./chunk-VLIOGEE5.js";
import {
  bootBuilder,
  containersOf,
  removeVolume
} from "./chunk-22QQF7A3.js";
import {
  changedSomething,
  describeRemedy,
  remedy
} from "./chunk-3ZX7X53D.js";
import {
  counted,
  formatBytes,
  listSome
} from "./chunk-BFZ6ZDMB.js";
import {
  inReusedContext,
  showsDamage
} from "./chunk-WG4FZR7V.js";
import {
  withBasesPulled
} from "./chunk-27YU7DYE.js";
import {
  checkCheckpoints,
  checkpointsOf
} from "./chunk-JQOUEVS5.js";
import {
  PROBE_LABEL,
  UNMOUNTABLE,
  checkImages
} from "./chunk-DQJ6TP6X.js";
import "./chunk-5EUZBZMV.js";
import {
  listRecords,
  sizeOf
} from "./chunk-BONI6X4Q.js";
import "./chunk-4S4ACMXV.js";
import "./chunk-S27YXRSE.js";
import "./chunk-WBI7RF5B.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import {
  listContainers,
  removeContainer
} from "./chunk-JTLOYDX4.js";
import "./chunk-FY4IEVUG.js";
import "./chunk-N2RTRVJN.js";
import {
  daemonBuilderName,
  inspectBuilder
} from "./chunk-CB346VYY.js";
import "./chunk-R6MGMLXF.js";
import "./chunk-WAIAYHBY.js";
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
import "./chunk-O47MK3JY.js";
import "./chunk-TDN3N2SM.js";
import {
  inspectImage,
  isNamed,
  lastTaggedAt,
  listImages,
  namesOf,
  removeImage,
  untagKeepingImage
} from "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import {
  createRedactor
} from "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import {
  require_promises
} from "./chunk-FKO4HJ34.js";
import {
  callApi,
  daemonInfo,
  daemonMessage
} from "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import {
  require_util
} from "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import "./chunk-UC6DP5RP.js";
import "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import {
  require_os
} from "./chunk-NBNH2IC3.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import {
  CALL_SECONDS,
  failureOf,
  messageOf,
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  createFailure,
  exitCodeOf
} from "./chunk-B272AV5O.js";

// src/cli/doctor.ts
var import_node_os = __toESM(require_os(), 1);
var import_node_util = __toESM(require_util(), 1);

// src/doctor/finding.ts
function ok(check, subject, message) {
  return { check, severity: "ok", subject, message, hint: "" };
}
function warning(check, subject, message, hint, repair) {
  return { check, severity: "warning", subject, message, hint, repair };
}
function damage(check, subject, message, hint, repair) {
  return { check, severity: "damage", subject, message, hint, repair };
}
function notChecked(check, subject, why, hint) {
  const usualHint = "run buildmedic doctor again; if this stays, read the daemon's log";
  return warning(check, subject, `not checked: ${messageOf(why)}`, hint ?? usualHint);
}
function isHealthy(findings) {
  return findings.every(({ severity }) => severity !== "damage");
}

// src/doctor/repair.ts
function repairBy(session, actions, { remedySeconds }) {
  if (actions.length === 0) return void 0;
  return {
    description: actions.map(describeAction).join(", then "),
    run: () => apply(session, actions, remedySeconds)
  };
}
function describeAction(action) {
  switch (action.kind) {
    case "remove-images": {
      const pulled = action.images.flatMap(({ names, source }) => source ? names : []);
      const lost = action.images.filter(({ source }) => !source).flatMap(namesOf);
      const parts = [
        lost.length > 0 && `remove ${listSome(lost)}`,
        pulled.length > 0 && `pull ${listSome(pulled)} again`
      ];
      return parts.filter(Boolean).join(" and ");
    }
    case "prune-records": {
      if (action.alsoOfRemovedImages) return "prune the cache records that rest on the damaged layers";
      const count = withDescendants(action.damage.records ?? [], action.groups.flat()).length;
      return `prune up to ${counted(count, "cache record")} of the builder ${action.damage.store.name}`;
    }
    case "prune-old":
      return `prune the cache that the builder ${action.store.name} has not used for a day`;
    case "prune-all":
      return `prune the whole cache of the builder ${action.store.name}`;
    case "reset-builder":
      return `reset the builder, by removing ${listSome(action.containers.flatMap(({ name, volume }) => [name, volume]))}`;
    case "restart-builder":
      return `restart the builder ${action.store.name}`;
  }
}

// src/doctor/check-engine.ts
var DAEMON = "the Docker daemon";
async function checkDaemon(session) {
  try {
    const { Version } = await callApi(session, (api) => api.version());
    const { usesContainerd } = await daemonInfo(session);
    return [ok("daemon", `Docker ${Version}`, `answers${usesContainerd ? ", with the containerd image store" : ""}`)];
  } catch (error) {
    session.signal.throwIfAborted();
    const hint = "start or restart Docker, and check that docker info works for this user";
    return [damage("daemon", DAEMON, `does not answer, so nothing else was checked: ${daemonMessage(error)}`, hint)];
  }
}
function builderCheck(session, name, policy) {
  let failedStart = null;
  async function checkOwnProcess(builder) {
    const container = await crashOnDamagedDatabase(session, builder);
    if (container) {
      failedStart = null;
      const { actions, obstacle } = plan({ kind: "builder-database", container }, policy, "all");
      const [message, hint] = ["cannot start, because its database is damaged", obstacle?.hint ?? hintFor(builder)];
      return damage("builder", builder.name, message, hint, repairBy(session, actions, policy));
    }
    if (!failedStart && await isStopped(session, builder)) {
      const run = async () => {
        failedStart = await errorOnBoot(session, builder);
        return [remedy("start-builder", { ok: failedStart === null })];
      };
      const stopped = notChecked("builder", builder.name, "it is not running", hintFor(builder));
      return { ...stopped, repair: { description: "start it and check it", run } };
    }
    const error = failedStart ?? await errorOnBoot(session, builder);
    return error ? damage("builder", builder.name, `does not answer: ${error}`, hintFor(builder)) : answers(builder);
  }
  return async () => {
    const { docker, signal } = session;
    if (!docker.buildx && name !== null && name !== "default") {
      const hint = "install the buildx plugin, and do not set DOCKER_BUILDKIT=0";
      return [damage("builder", name, "cannot be reached without buildx", hint)];
    }
    const builder = await inspectBuilder(docker, name, signal).catch(messageOf);
    if (typeof builder === "string")
      return [damage("builder", name ?? "the selected builder", builder, "docker buildx ls lists the builders")];
    if (builder.driver !== "docker") return [await checkOwnProcess(builder)];
    if (!docker.buildx || builder.name === await daemonBuilderName(session)) return [answers(builder)];
    return [notChecked("builder", builder.name, "it is another daemon's", `set DOCKER_CONTEXT=${builder.name}`)];
  };
}
function answers({ name, driver }) {
  return ok("builder", name, `answers, with the ${driver} driver`);
}
function errorOnBoot(session, builder) {
  return bootBuilder(withTimeLimit(session, CALL_SECONDS), builder).then(
    () => null,
    (error) => messageOf(error).replace(/^.*ERROR: /, "") || "buildx gave no reason"
  );
}
async function isStopped(session, builder) {
  if (builder.buildkitVersion !== null || builder.driver === "remote") return false;
  const running = (await listContainers(session)).filter(({ isRunning }) => isRunning);
  return !running.some(({ name }) => containersOf(builder).includes(name));
}
function hintFor(builder) {
  const [container] = containersOf(builder);
  return container ? `read its log: docker logs ${container}` : `see: docker buildx inspect ${builder.name}`;
}

// src/doctor/check-disks.ts
var FULL = { share: 0.99, bytes: 1e8, inodes: 1e3 };
var DAY_MS = 24 * 3600 * 1e3;
async function checkDisks(session, builder, policy) {
  const { layers, dataRoot } = await measureBuilderDisks(session, builder);
  const others = dataRoot && dataRoot.device !== layers?.device ? [findingFor(dataRoot)] : [];
  if (!layers) {
    const why = "the disk that holds its layers cannot be measured from here";
    return [notChecked("disk", `the builder ${builder.name}`, why, "run df and df -i on its machine"), ...others];
  }
  const records = isNearlyFull(layers) ? await listRecords(session, builder).catch(() => []) : [];
  const scope = scopeToPrune(layers, records, builder.usesContainerd, policy, Date.now());
  const actions = scope ? plan({ kind: "build-cache", store: builder, records }, policy, scope).actions : [];
  return [{ ...findingFor(layers), repair: repairBy(session, actions, policy) }, ...others];
}
function findingFor(disk) {
  const { place, freeBytes, totalBytes, freeInodes, totalInodes } = disk;
  const bytes = `${formatBytes(freeBytes)} of ${formatBytes(totalBytes)}`;
  const inodeShare = `${Math.floor(100 * freeInodes / totalInodes)}% of the inodes`;
  if (!isNearlyFull(disk))
    return ok("disk", place, `${bytes} ${totalInodes > 0 ? `and ${inodeShare} are` : "is"} free`);
  const [free, hint] = isShortOfInodes(disk) ? [`${freeInodes} of ${totalInodes} inodes are free`, "remove files that are not needed; du --inodes counts them"] : [`${bytes} is free`, "remove what is not needed; docker system df -v lists it"];
  return isFull(disk) ? damage("disk", place, `full: ${free}`, hint) : warning("disk", place, `nearly full: ${free}`, hint);
}
function isFull(disk) {
  const isLittle = isShortOfInodes(disk) ? disk.freeInodes < FULL.inodes : disk.freeBytes < FULL.bytes;
  return isExhausted(disk) || usedShare(disk) > FULL.share && isLittle;
}
function scopeToPrune(disk, records, usesContainerd, { prune }, now) {
  if (!isNearlyFull(disk)) return null;
  const idle = recordsByAge(records, usesContainerd, Infinity).earlier;
  const old = idle.filter(({ lastUsedAt }) => now - lastUsedAt > DAY_MS);
  if (isWorthPruning(old, disk)) return "targeted";
  if (prune !== "auto" || !isFull(disk) || !isWorthPruning(idle, disk)) return null;
  const isUnknown = isShortOfInodes(disk) || idle.some(mayBeUnsized);
  return isUnknown || !isFull({ ...disk, freeBytes: disk.freeBytes + sizeOf(idle) }) ? "all" : null;
}

// src/doctor/check-litter.ts
var PROBE_LIFETIME_MS = 3600 * 1e3;
var UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
var PROBE_CONTAINER = new RegExp(`^buildmedic-probe-${UUID}$`);
var PROBE_TAG = new RegExp(`^localhost/buildmedic-probe:${UUID}$`);
var PROBE_LABEL_VALUE = new RegExp(`^(\\d+)-${UUID}$`);
async function checkLitter(session) {
  const litter = [...await probeLeftovers(session), ...await locks(session)];
  const [old, young] = [litter.filter(({ isOld }) => isOld), litter.filter(({ isOld }) => !isOld)];
  const ofDebug = await findOld(session);
  const repair = { description: "remove that", run: async () => [await remove(session, old)] };
  const findings = [
    ...[...old.map(({ what }) => what), ...ofDebug].map(
      (what) => warning("litter", what, "left by a run that was killed", "remove it with docker rm, rmi or volume rm", repair)
    ),
    ...young.map(
      ({ what }) => warning("litter", what, "a running job may still use it", "--fix removes that once it is an hour old")
    )
  ];
  return findings.length > 0 ? findings : [ok("litter", "buildmedic", "has left nothing behind")];
}
async function remove(session, litter) {
  const [removed, kept] = [[], []];
  for (const { what, remove: remove2 } of litter) {
    await remove2().then(
      () => removed.push(what),
      (error) => kept.push(`${what}: ${daemonMessage(error)}`)
    );
  }
  const ofDebug = await cleanOld(session);
  if (kept.length > 0 && !session.signal.aborted) session.log.warn(`kept ${listSome(kept)}`);
  return remedy("remove-litter", { ok: kept.length === 0, removed: [...removed, ...ofDebug.removed] });
}
async function probeLeftovers(connection) {
  const litter = [];
  const add = (what, madeAt, remove2) => litter.push({ what, isOld: Date.now() - madeAt > PROBE_LIFETIME_MS, remove: remove2 });
  for (const { id, name, isRunning, createdAt } of await listContainers(connection)) {
    if (PROBE_CONTAINER.test(name) && !isRunning)
      add(`container ${name}`, createdAt, () => removeContainer(connection, id, false));
  }
  for (const image of await listImages(connection)) {
    for (const tag of image.tags.filter((each) => PROBE_TAG.test(each))) {
      const taggedAt = await lastTaggedAt(connection, tag).catch(() => Number.NaN);
      add(`tag ${tag}`, taggedAt, () => untagKeepingImage(connection, image.id, tag));
    }
    const madeAt = PROBE_LABEL_VALUE.exec(image.labels[PROBE_LABEL] ?? "")?.[1];
    if (madeAt && image.tags.length === 0)
      add(`image ${namesOf(image).join()}`, Number(madeAt), () => removeImage(connection, image.id));
  }
  return litter;
}
async function locks(connection) {
  const remove2 = async (name) => {
    if ((await expiredLocks(connection)).includes(name)) await removeVolume(connection, name);
  };
  return (await expiredLocks(connection)).map((name) => ({
    what: `volume ${name}`,
    isOld: true,
    remove: () => remove2(name)
  }));
}

// src/doctor/split-damage.ts
function splitDamage(found, limits) {
  const { images, bases } = found;
  const { removable } = chooseImages(images, limits.removeDamagedImages);
  const held = new Set(images.filter((image) => !removable.includes(image)));
  for (const one of held) for (const other of [...images, ...bases]) if (mayShareDamage(one, other)) held.add(other);
  const part = (isHeld) => ({
    ...found,
    images: images.filter((image) => held.has(image) === isHeld),
    bases: bases.filter((base) => held.has(base) === isHeld)
  });
  return { free: part(false), held: { ...part(true), lostRecords: [] } };
}
function mayShareDamage({ suspectLayers: a = [] }, { suspectLayers: b = [] }) {
  return a.length === 0 || b.length === 0 || a.some((layer) => b.includes(layer));
}

// src/health/contents/check-base.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
function checkBase(session, builder, base) {
  const check = async (context) => {
    await (0, import_promises.writeFile)((0, import_node_path.join)(context, "Dockerfile"), `FROM ${base}
`);
    const flags = [{ name: "builder", value: builder }];
    const request = { context, flags, env: { BUILDX_GIT_INFO: "false" }, stdinFile: null };
    const dockerfile = parseDockerfile(await readDockerfile(session, request));
    const checkpoints = checkpointsOf(dockerfile, { steps: [], legacy: false }, null, /* @__PURE__ */ new Map());
    const result = { damage: [], unchecked: [], unrecorded: [], soundChains: [] };
    const build = { session, request, platforms: [], legacy: false };
    await checkCheckpoints(build, checkpoints, { inDaemon: false, compare: true, record: false }, result);
    return result;
  };
  return inReusedContext(session, check, ({ damage: damage2 }) => damage2.some(({ file, blob }) => !file && !blob));
}

// src/doctor/read-contents.ts
function isAbout(image, why) {
  return namesOf(image).some((name) => why.replace(/^sha256:/, "").startsWith(`${name}: `));
}
function contentReader(session, showProgress2) {
  const sound = /* @__PURE__ */ new Set();
  const seenBases = /* @__PURE__ */ new Set();
  async function readImages(listed) {
    const [images, unchecked] = [[], []];
    for (const each of listed.filter(({ id }) => !sound.has(id))) {
      await inspectImage(session, each.id).then(
        (image) => image && images.push(image),
        (error) => unchecked.push(`${namesOf(each)[0]}: ${daemonMessage(error)}`)
      );
    }
    const progress = (done, total) => showProgress2(`Reading layers: ${done} of ${total} images`);
    progress(0, images.length);
    const result = await checkImages(session, images, progress);
    const spares = (image, why) => !isAbout(image, why) && images.some((other) => isAbout(other, why));
    for (const image of images) {
      const isDamaged = result.damage.some(({ imageId }) => imageId === image.id);
      if (!isDamaged && result.unchecked.every((why) => spares(image, why))) sound.add(image.id);
    }
    return { damage: result.damage, unchecked: [...unchecked, ...result.unchecked] };
  }
  async function readBases(builder, bases) {
    const result = { damage: [], unchecked: [] };
    for (const [done, base] of bases.entries()) {
      showProgress2(`Reading layers: ${done} of ${bases.length} base images of the builder ${builder.name}`);
      const { damage: damage2, unchecked } = await checkBase(session, builder.name, base);
      result.damage.push(...damage2);
      result.unchecked.push(...unchecked.map((why) => `${base}: ${why}`));
      if (damage2.length + unchecked.length === 0) sound.add(base);
    }
    return result;
  }
  return async (builder) => {
    const records = await listRecords(session, builder).catch(() => []);
    const bases = [...new Set(records.flatMap((record) => pulledFor(record) ?? []))];
    for (const base of bases) seenBases.add(base);
    if (builder.driver !== "docker")
      return readBases(
        builder,
        [...seenBases].filter((base) => !sound.has(base))
      );
    const listed = await listImages(session);
    const absent = bases.filter((base) => !listed.some((image) => isNamed(image, base)));
    return withBasesPulled(session, absent, [], listed, readImages);
  };
}

// src/doctor/store-findings.ts
var BAD_DISK = /read-only file system|input\/output error|structure needs cleaning/;
var MOST_UNCHECKED = 5;
function storeFindings(found, contents, faults) {
  const { store, images, records, lostRecords, unchecked, imageIds } = found;
  const builder = `the builder ${store.name}`;
  if (found.needsRestart) {
    const message = `its own folders are gone, so no image was checked: ${found.needsRestart}`;
    return [damage("daemon", DAEMON, message, "run: sudo systemctl restart docker, and then buildmedic doctor --fix")];
  }
  const passed = [];
  if (store.driver === "docker" && images.length + unchecked.length === 0) {
    const message = ["nothing to mount", "it mounts"][imageIds.length] ?? "all mount";
    passed.push(ok("images", counted(imageIds.length, "image"), message));
  }
  if (records && basesOnlyInCache(found).length + lostRecords.length === 0)
    passed.push(ok("cache", builder, `lists ${counted(records.length, "record")}, ${formatBytes(sizeOf(records))}`));
  const notProbed = uncheckedFindings("images", builder, unchecked);
  return [...passed, ...faults, ...notProbed, ...contents ? contentFindings(found, contents, faults) : []];
}
function faultsIn(found, contents, outlook) {
  const builder = `the builder ${found.store.name}`;
  const fault = (check, subject, message) => damage(check, subject, message, hintFor2(found, outlook), outlook.repair);
  const checkOf = (problem) => problem !== UNMOUNTABLE && contents?.damage.some((layer) => layer.problem === problem) ? "contents" : "images";
  const unlisted = "its cache cannot be listed, because a record's files are gone";
  return [
    ...found.images.map((image) => fault(checkOf(image.problem), namesOf(image).join(", "), inShort(image.problem))),
    ...basesOnlyInCache(found).map(
      ({ name, problem = "" }) => fault(checkOf(problem), name, `in the cache of ${builder}, ${inShort(problem)}`)
    ),
    ...found.lostRecords.length > 0 ? [fault("cache", builder, unlisted)] : []
  ];
}
function basesOnlyInCache({ bases, images }) {
  return bases.filter(({ name }) => !images.some((image) => isNamed(image, name)));
}
function contentFindings(found, contents, faults) {
  const { store, records, images } = found;
  const builder = `the builder ${store.name}`;
  const isKnown = (why) => images.some((image) => isAbout(image, why));
  const findings = uncheckedFindings(
    "contents",
    builder,
    contents.unchecked.filter((why) => !isKnown(why))
  );
  if (findings.length + faults.length === 0) {
    const what = store.driver === "docker" ? "images" : "base images";
    findings.push(ok("contents", builder, `the files of its ${what} match their checksums`));
  }
  const hasOwnCopy = store.driver !== "docker" || store.usesContainerd;
  const steps = (records ?? []).filter((record) => record.type === "regular" && !isBaseLayer(record));
  const unread = steps.filter(({ shared }) => hasOwnCopy || !shared);
  if (unread.length === 0) return findings;
  const message = `not checked: its copies of ${counted(unread.length, "cached step")}, which only a build can read`;
  return [...findings, warning("contents", builder, message, "build with verify-contents: always to check those too")];
}
function uncheckedFindings(check, subject, reasons) {
  const findings = reasons.map(
    (why) => BAD_DISK.test(why) ? damage(check, subject, why, "check the disk under Docker's data root (dmesg), then restart Docker") : notChecked(check, subject, why)
  );
  findings.sort((a, b) => Number(b.severity === "damage") - Number(a.severity === "damage"));
  const more = findings.splice(MOST_UNCHECKED).length;
  return more > 0 ? [...findings, notChecked(check, subject, `${more} more`)] : findings;
}
function inShort(problem) {
  return /\/(overlay2|snapshots)\/.*no such file or directory/s.test(problem) ? UNMOUNTABLE : problem;
}
function hintFor2({ store }, { obstacle, limits }) {
  if (limits.prune === "never") return "--prune never, or BUILDMEDIC_PRUNE, forbids a repair";
  if (!obstacle) return `remove what is named here, then run: docker buildx prune --builder ${store.name} --all`;
  const hint = obstacle.hint.replace(/set "([\w-]+): (\w+)"/, "add --$1 $2");
  return `--fix leaves this alone, because ${obstacle.message}; ${hint}`;
}

// src/doctor/check-store.ts
function storeCheck(session, policy, readContents) {
  const suspects = /* @__PURE__ */ new Set();
  const pruned = /* @__PURE__ */ new Set();
  function planRepair(found) {
    const survivedPrune = found.bases.some(({ name }) => pruned.has(name));
    const mayReset = found.builderContainers.length > 0 && found.bases.length > 0 && policy.prune === "auto";
    const { actions, obstacle } = plan(found, policy, mayReset && survivedPrune ? "builder" : "targeted");
    const repair = repairBy(session, actions, policy);
    if (!repair || !mayReset || survivedPrune) return { obstacle, repair };
    const run = async () => {
      const remedies = await repair.run();
      if (remedies.every(({ ok: ok2 }) => ok2) && remedies.some(changedSomething))
        for (const { name } of found.bases) pruned.add(name);
      return remedies;
    };
    return { obstacle, repair: { description: `${repair.description}, and reset it if the damage stays`, run } };
  }
  return async (builder) => {
    const contents = await readContents?.(builder) ?? null;
    const found = await scan(session, builder, void 0, { layers: contents?.damage ?? [], bases: [...suspects] });
    if (builder.driver !== "docker") for (const { name } of found.bases) suspects.add(name);
    const unlisted = found.records || found.needsRestart ? [] : [await whyNotListed(session, builder, policy)];
    const { free, held } = splitDamage(found, policy);
    const faults = [free, held].flatMap((part) => faultsIn(part, contents, { ...planRepair(part), limits: policy }));
    return [...unlisted, ...storeFindings(found, contents, faults)];
  };
}
async function whyNotListed(session, builder, policy) {
  const subject = `the builder ${builder.name}`;
  const message = await listRecords(session, builder).then(() => "the first try to list it failed", messageOf);
  if (!showsDamage({ status: "fails", message })) return notChecked("cache", subject, message);
  const whole = plan({ kind: "build-cache", store: builder, records: [] }, policy, "all");
  const repair = policy.prune === "auto" ? repairBy(session, whole.actions, policy) : void 0;
  const command = session.docker.buildx ? `docker buildx prune --builder ${builder.name}` : "docker builder prune";
  return damage("cache", subject, `its cache cannot be listed: ${message}`, `run: ${command} --all`, repair);
}

// src/doctor/doctor.ts
var MOST_ROUNDS = 4;
async function runDoctor(session, options2, listener) {
  const { policy, fix } = options2;
  const checkup = { findings: [], remedies: [] };
  const run = async (name, subject, check) => {
    const guarded = async () => {
      const findings2 = await check().catch((error) => [notChecked(name, subject, error)]);
      session.signal.throwIfAborted();
      return findings2;
    };
    let findings = await guarded();
    if (!fix) findings = findings.map(withOffer);
    else if (name !== "images") findings = await repairAll(findings, guarded, checkup.remedies, listener);
    else if (!isHealthy(findings))
      findings = await withRepairLock(
        session,
        [],
        async () => repairAll(await guarded(), guarded, checkup.remedies, listener)
      );
    listener.findings(findings);
    checkup.findings.push(...findings);
    return findings;
  };
  if (!isHealthy(await run("daemon", DAEMON, () => checkDaemon(session)))) return checkup;
  await run("litter", "buildmedic", () => checkLitter(session));
  const own = await daemonBuilderName(session).catch(() => "default");
  const [chosen] = await run(
    "builder",
    options2.builder ?? "the selected builder",
    builderCheck(session, options2.builder, policy)
  );
  for (const name of /* @__PURE__ */ new Set([own, ...chosen?.severity === "ok" ? [chosen.subject] : []])) {
    const subject = `the builder ${name}`;
    const inspected = inspectBuilder(session.docker, name, session.signal);
    await run("disk", subject, async () => checkDisks(session, await inspected, policy));
    const readContents = options2.deep ? contentReader(session, listener.progress) : null;
    const checkStore = storeCheck(session, policy, readContents);
    await run("images", subject, async () => checkStore(await inspected));
  }
  return checkup;
}
function withOffer(finding) {
  return finding.repair ? { ...finding, hint: `--fix would ${finding.repair.description}` } : finding;
}
async function repairAll(first, check, remedies, listener) {
  let tried = /* @__PURE__ */ new Set();
  for (let round = 0; ; round++) {
    const findings = round === 0 ? first : await check();
    const repair = findings.find((finding) => finding.repair)?.repair;
    if (!repair || tried.has(repair.description) || round === MOST_ROUNDS) return findings;
    tried.add(repair.description);
    listener.findings(findings.flatMap((finding) => finding.repair ? { ...finding, hint: "" } : []));
    const done = await repair.run();
    if (done.some(({ action }) => action === "reset-builder")) tried = /* @__PURE__ */ new Set([repair.description]);
    for (const remedy2 of done.filter(
      (each) => !each.ok || each.action.endsWith("start-builder") || changedSomething(each)
    )) {
      remedies.push(remedy2);
      listener.remedy(remedy2);
    }
  }
}

// src/doctor/render.ts
var [SEVERITY_WIDTH, CHECK_WIDTH] = [9, 10];
function row(severity, check, text) {
  const plain = text.replace(new RegExp("\\p{Cc}+", "gu"), " ").replaceAll("##[", "## [");
  return `${severity.padEnd(SEVERITY_WIDTH)}${check.padEnd(CHECK_WIDTH)}${plain}
`;
}
function renderFindings(findings) {
  const rows = findings.map(({ severity, check, subject, message, hint }, index) => {
    const help = hint && hint !== findings[index + 1]?.hint ? row("", "", `help: ${hint}`) : "";
    return row(severity, check, `${subject}: ${message}`) + help;
  });
  return rows.join("");
}
function renderRemedy(remedy2) {
  return row("fix", "", describeRemedy(remedy2));
}
function renderVerdict({ findings, remedies }, deep) {
  const count = (wanted) => findings.filter(({ severity }) => severity === wanted).length;
  const warnings = count("warning") > 0 ? `, with ${counted(count("warning"), "warning")}` : "";
  const triedToFix = remedies.length > 0;
  if (!isHealthy(findings))
    return `The engine is ${triedToFix ? "still " : ""}damaged: ${counted(count("damage"), "fault")}${warnings}.
`;
  if (deep && !warnings) return `The engine is sound${triedToFix ? " now" : ""}.
`;
  const limit = deep ? "" : " Only --deep reads the layers' files.";
  return `No damage ${triedToFix ? "is left" : "was found"}${warnings}.${limit}
`;
}
function renderJson({ findings, remedies }) {
  const listed = findings.filter(({ severity }) => severity !== "ok").map(({ check, severity, subject, message, hint }) => ({ check, severity, subject, message, hint }));
  return `${JSON.stringify({ version: 1, healthy: isHealthy(findings), findings: listed, remedies }, null, 2)}
`;
}

// src/cli/doctor.ts
var options = {
  deep: { type: "boolean", default: false },
  fix: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  builder: { type: "string" },
  prune: { type: "string" },
  "remove-damaged-images": { type: "string" }
};
var DAMAGED_EXIT_CODE = exitCodeOf(createFailure("engine/cache-corrupt", "", ""));
var CLEAR_LINE = "\r\x1B[K";
async function doctorCommand(args) {
  const { json, ...wanted } = parse(args);
  const signal = catchStopSignals();
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  const print = (stream, text) => {
    if (wanted.deep) showProgress("");
    stream.write(text);
  };
  const listener = {
    findings: (findings) => print(process.stdout, json ? "" : renderFindings(findings)),
    remedy: (remedy2) => print(process.stdout, json ? "" : renderRemedy(remedy2)),
    progress: showProgress
  };
  const said = /* @__PURE__ */ new Set();
  const log = {
    info: (message) => {
      if (!said.has(message)) print(process.stderr, `${message}
`);
      said.add(message);
    },
    warn: (message) => print(process.stderr, `warning: ${message}
`),
    relay: (produce) => produce(async () => {
    })
  };
  const checkup = await withSession(
    { log, redact: createRedactor([]), signal, scratch: createScratch((0, import_node_os.tmpdir)()) },
    (session) => runDoctor(session, wanted, listener)
  ).catch((error) => {
    print(process.stdout, "");
    if (signal.aborted) throw new Refusal("cancelled", "the check was cancelled", "run it again when it is wanted");
    const { message, hint } = failureOf(error);
    const findings = [damage("daemon", DAEMON, message, hint)];
    listener.findings(findings);
    return { findings, remedies: [] };
  });
  print(process.stdout, json ? renderJson(checkup) : renderVerdict(checkup, wanted.deep));
  return isHealthy(checkup.findings) ? 0 : DAMAGED_EXIT_CODE;
}
function showProgress(text) {
  const { isTTY, columns } = process.stderr;
  if (isTTY && process.env.TERM !== "dumb") process.stderr.write(CLEAR_LINE + text.slice(0, (columns || 80) - 1));
}
function parse(args) {
  for (const token of (0, import_node_util.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option" && !(token.name in options)) refuseMistakenOption(token.name, Object.keys(options));
  }
  const { deep, fix, json, builder, ...limits } = parseStrictly(args);
  const given = new Map(Object.entries(limits));
  const policy = parseSettings((name) => given.get(name) ?? "", { BUILDMEDIC_PRUNE: process.env.BUILDMEDIC_PRUNE });
  return { deep, fix, json, builder: builder?.trim() || null, policy };
}
function parseStrictly(args) {
  try {
    return (0, import_node_util.parseArgs)({ args, options }).values;
  } catch (error) {
    throw usage(messageOf(error).split(". ", 1).join(""), "see buildmedic doctor --help");
  }
}
export {
  doctorCommand
};
