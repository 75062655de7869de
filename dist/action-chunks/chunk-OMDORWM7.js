import {
  listRecords,
  pruneRecords,
  pruneUnused,
  sizeOf
} from "./chunk-UOKHWD7V.js";
import {
  isStillDamaged,
  showsDamage
} from "./chunk-CPTFPCCV.js";
import {
  __toESM,
  bootBuilder,
  daemonMessageOrThrow,
  inspectContainer,
  inspectImage,
  isSameImage,
  join,
  listImages,
  listSome,
  messageOf,
  namesOf2 as namesOf,
  overlayFoldersIn,
  pullCommand,
  pullImage,
  remedy,
  removeBuilderState,
  removeImage,
  require_promises2 as require_promises,
  restartContainer,
  tagImage,
  warnOfFailedRemedy,
  withTimeLimit
} from "./chunk-UMOU225A.js";

// src/health/apply/prune-records.ts
var import_promises = __toESM(require_promises(), 1);

// src/health/clues.ts
var noClues = {
  cause: "",
  step: null,
  prunable: false,
  since: Infinity,
  damagedLayers: [],
  stages: [],
  bases: [],
  platforms: [],
  results: [],
  replacedTags: [],
  legacy: false,
  noCache: false,
  loadFailed: false
};
function failedToUnpack({ cause }) {
  return cause.includes("extraction snapshot");
}

// src/health/record-tree.ts
function byId(list) {
  return new Map(list.map((record) => [record.id, record]));
}
function isBaseLayer({ type, description }) {
  return type === "regular" && /^(pulled from |from local|$)/.test(description);
}
function pulledFor({ description }) {
  return description.startsWith("pulled from ") ? description.slice("pulled from ".length) : null;
}
function namedRecords(list, cause) {
  const words = new Set(cause.match(/(?:sha256:)?[0-9a-z]{25,64}/g));
  return list.filter((record) => words.has(record.id));
}
function parentOf(records, { parents }) {
  return records.get(parents[0] ?? "");
}
function withDescendants(list, ids) {
  const children = new Map([...ids, ...list.map(({ id }) => id)].map((id) => [id, []]));
  for (const { id, parents } of list) for (const parent of parents) children.get(parent)?.push(id);
  const found = new Set(ids.toReversed());
  for (const id of found) {
    for (const child of children.get(id) ?? []) {
      found.delete(child);
      found.add(child);
    }
  }
  return [...found].reverse();
}

// src/health/plan/stage-records.ts
function chainsOf(records, { finished }) {
  const byText = new Map(finished.map((step) => [step.title, memoized(describes(step))]));
  const matchers = finished.flatMap((step) => byText.get(step.title) ?? []).reverse();
  const [matchesLast] = matchers;
  if (!matchesLast) return [];
  const chains = [...records.values()].filter(matchesLast).map((tip) => {
    const chain = [];
    let record = tip;
    for (const matches of matchers) {
      if (!record || !matches(record)) continue;
      chain.push(record);
      record = parentOf(records, record);
    }
    return chain;
  });
  const longest = Math.max(...chains.map(({ length }) => length));
  return chains.filter(({ length }) => length === longest).map((chain) => chain.reverse());
}
function isWhole(chain, { finished }) {
  let next = 0;
  return finished.every((step) => {
    const record = chain[next];
    const isMatched = record !== void 0 && describes(step)(record);
    if (isMatched) next++;
    return isMatched || !alwaysLeavesRecord(step);
  });
}
function alwaysLeavesRecord({ instruction }) {
  const isLinked = instruction?.link || instruction?.flags.some((flag) => flag.startsWith("--link"));
  return instruction?.keyword === "RUN" || instruction?.keyword === "COPY" && !isLinked;
}
function memoized(matches) {
  const verdicts = /* @__PURE__ */ new Map();
  return (record) => verdicts.get(record) ?? verdicts.set(record, matches(record)).get(record) ?? false;
}
function describes({ title, phase, instruction }) {
  const rest = instruction?.args ?? "";
  const heredoc = /<<\S+ \((.*?)(?:\.\.\.)?\)$/s.exec(rest)?.[1];
  const stepWords = wordsOf(heredoc ?? rest);
  return ({ type, description }) => {
    if (type !== "regular") return false;
    if (phase !== "run") return description.endsWith(title) || description === "fileop target";
    const command = /^mount \/ from exec (?:(?:\S+ ){1,6}?-\w*c )?(.*)$/s.exec(description)?.[1];
    if (command === void 0) return false;
    if (heredoc !== void 0) return isSubset(stepWords, wordsOf(command));
    const fixed = wordsOf(command.replace(/[\w./-]*\$(?:\{[^}]*\}|\w+)[\w./-]*/g, " "));
    const whole = wordsOf(description);
    return isSubset(fixed, stepWords) && (command.includes("$") || isSubset(stepWords, whole));
  };
}
function wordsOf(text) {
  return new Set(text.match(/[\w./-]+/g));
}
function isSubset(some, all) {
  return [...some].every((word) => all.has(word));
}

// src/health/plan/damaged-records.ts
function damagedStepRecords(list, { cause, step, stages }, madeBy = []) {
  const records = byId(list);
  const idsOf = (found) => found.map(({ id }) => id);
  if (madeBy.length > 0) {
    const found = madeBy.map((damaged) => {
      const stage = stages.find(({ finished }) => finished.includes(damaged));
      return new Set((stage ? wholeChainsOf(records, stage) : []).flatMap((chain) => chain.filter(describes(damaged))));
    });
    return found.every(({ size }) => size === 1) ? idsOf(found.flatMap((one) => [...one])) : "ambiguous";
  }
  const named = namedRecords(list, cause);
  if (named.length > 0) return idsOf(named);
  if (step?.operation === "load-context" || step?.operation === "load-definition")
    return idsOf(list.filter(({ type }) => type === "source.local"));
  const failedStage = stages.find((stage) => stage.failed);
  const failedToPrepare = failedStage !== void 0 && cause.includes("failed to prepare");
  const chains = [];
  for (const stage of failedToPrepare ? [failedStage] : stages) {
    const [chain, ...others] = chainsOf(records, stage);
    if (!chain) continue;
    if (others.length > 0 || !isWhole(chain, stage)) return "ambiguous";
    chains.push(idsOf(chain));
  }
  if (failedToPrepare) return chains.flat().slice(-1);
  const own = new Set(chains.flat());
  const lastOfAll = chains.length === 1 ? chains[0]?.at(-1) : void 0;
  const branchesOff = list.some(
    ({ id, parents }) => !own.has(id) && parents.some((parent) => own.has(parent) && parent !== lastOfAll)
  );
  return branchesOff ? "ambiguous" : [...own].reverse();
}
function damagedBaseRecords(list, stages, bases) {
  const records = byId(list);
  const isShared = (id) => list.filter(({ parents }) => id !== void 0 && parents.includes(id)).length > 1;
  const idsPerBase = bases.flatMap(
    ({ name, soundLayers }) => topsOfBase(records, stages, name).map((top) => {
      const layers = lineOf(records, top).filter(isBaseLayer).map(({ id }) => id);
      if (soundLayers !== null) return layers.slice(Math.min(soundLayers, layers.length - 1)).slice(0, 1);
      return layers.filter((_, index) => index === 0 || isShared(layers[index - 1])).reverse();
    })
  );
  const groupCount = Math.max(0, ...idsPerBase.map(({ length }) => length));
  return Array.from({ length: groupCount }, (_, group) => idsPerBase.flatMap((ids) => ids[group] ?? []));
}
function layersOfRemovedImages(before, after, baseIsDamaged) {
  const earlier = byId(before);
  const layers = new Set(after.filter(isBaseLayer).map(({ id }) => id));
  const unshared = after.filter(({ id, shared }) => layers.has(id) && !shared && earlier.get(id)?.shared);
  if (baseIsDamaged) return unshared.filter((record) => pulledFor(record) === null).map(({ id }) => id);
  return unshared.map(({ id }) => id).filter((id) => withDescendants(after, [id]).every((each) => layers.has(each)));
}
function stepsOfRemovedImages(before, after) {
  const earlier = byId(before);
  return after.filter((each) => !isBaseLayer(each) && !each.shared && earlier.get(each.id)?.shared).map(({ id }) => id);
}
function othersRestOnPulledImages(list, stages, toPrune) {
  const records = byId(list);
  const own = /* @__PURE__ */ new Set([
    ...withDescendants(list, toPrune),
    ...stages.flatMap((stage) => chainsOf(records, stage).flat()).map(({ id }) => id)
  ]);
  const pulled = list.filter((record) => isBaseLayer(record) && pulledFor(record) === null);
  return withDescendants(
    list,
    pulled.map(({ id }) => id)
  ).some((id) => {
    const record = records.get(id);
    return record !== void 0 && !own.has(id) && !isBaseLayer(record);
  });
}
function wholeChainsOf(records, stage) {
  return chainsOf(records, stage).filter((chain) => isWhole(chain, stage));
}
function topsOfBase(records, stages, name) {
  const named = [...records.values()].filter((record) => isSameImage(pulledFor(record) ?? "", name));
  const underSteps = stages.filter(({ base }) => base === name).flatMap((stage) => {
    const tops = new Set(wholeChainsOf(records, stage).map(([first]) => first && parentOf(records, first)));
    return tops.size === 1 ? [...tops].flatMap((top) => top ?? []) : [];
  });
  return [.../* @__PURE__ */ new Set([...underSteps, ...named.filter(({ id }) => !named.some(({ parents }) => parents.includes(id)))])];
}
function lineOf(records, top) {
  const line = [top];
  for (let parent = parentOf(records, top); parent; parent = parentOf(records, parent)) line.push(parent);
  return line.reverse();
}

// src/health/scan/records.ts
var MOST_LOST_RECORDS = 40;
var LONGEST_SEARCH_MS = 45e3;
var ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz";
var TELLING_LENGTH = 6;
async function readRecords(session, store, known = []) {
  const lostRecords = [...known];
  const deadline = Date.now() + LONGEST_SEARCH_MS;
  for (; ; ) {
    try {
      return {
        records: await listRecords(session, store, lostRecords.length > 0 ? idsBut(lostRecords) : ""),
        lostRecords
      };
    } catch (error) {
      session.signal.throwIfAborted();
      const named = lostRecordsIn(error);
      const isTooMuch = lostRecords.length >= MOST_LOST_RECORDS || Date.now() > deadline;
      if (named.length === 0 || !session.docker.buildx || isTooMuch) return { records: null, lostRecords };
      const unknown = named.filter((id) => !lostRecords.includes(id));
      const found = unknown.length > 0 ? unknown : await searchByHalves(session, store, lostRecords);
      if (found.length === 0) return { records: null, lostRecords };
      lostRecords.push(...found);
    }
  }
}
function lostRecordsIn(error) {
  const [, id, message = ""] = /failed to get usage for (\w+): (.*)/.exec(messageOf(error)) ?? [];
  return id && showsDamage({ status: "fails", message }) ? [id, ...overlayFoldersIn(message)] : [];
}
async function searchByHalves(session, store, known) {
  const fails = (start2, next2) => listRecords(session, store, idsBut(known, start2, next2)).then(
    () => false,
    (error) => lostRecordsIn(error).length > 0
  );
  let start = "";
  let next = "";
  for (let length = 0; length < TELLING_LENGTH; length++) {
    start += next;
    next = ID_CHARACTERS;
    while (next.length > 1) {
      const half = next.slice(0, next.length / 2);
      next = await fails(start, half) ? half : next.slice(half.length);
    }
  }
  return await fails(start, next) ? [start + next] : [];
}
function idsBut(except, start = "", next = ID_CHARACTERS) {
  const isTaken = (character) => except.some((id) => id.startsWith(start + character));
  const free = [...next].filter((character) => !isTaken(character));
  const deeper = [...next].filter((character) => isTaken(character) && !except.includes(start + character));
  const rest = deeper.map((character) => character + idsBut(except, start + character).slice(start.length + 1));
  return `${start}(${[`[${free.join("")}-]`, ...rest].join("|")})`;
}

// src/health/apply/prune-records.ts
var PRUNE_TRIES = 5;
var IN_USE_TRIES = 20;
var PAUSE_MS = 500;
async function pruneDamagedRecords(session, action, total) {
  const { store, bases, clues } = action.damage;
  const groups = action.alsoOfRemovedImages ? [[...action.groups.flat(), ...await recordsOfRemovedImages(session, action.damage)]] : action.groups;
  for (const group of groups) {
    await pruneOnceFree(session, action.damage, group, total);
    if (group === groups.at(-1)) break;
    const probes = bases.map(({ name }) => isStillDamaged(session, store.name, name, clues.platforms));
    if (!(await Promise.all(probes)).includes(true)) break;
  }
}
async function pruneOnceFree(session, { store, lostRecords }, ids, total) {
  const list = async () => (await readRecords(session, store, lostRecords)).records ?? [];
  let toPrune = withDescendants(await list(), ids);
  for (let tries = 1; toPrune.length > 0; tries++) {
    const pruned = await pruneRecords(session, store, toPrune);
    total.removed.push(...pruned.removed);
    total.freedBytes += pruned.freedBytes;
    if (tries === IN_USE_TRIES || toPrune.every((id) => pruned.removed.includes(id))) return;
    const left = await list();
    toPrune = withDescendants(
      left,
      left.map(({ id }) => id).filter((id) => toPrune.includes(id))
    );
    if (toPrune.length > 0) await (0, import_promises.setTimeout)(PAUSE_MS, void 0, { signal: session.signal });
  }
}
async function recordsOfRemovedImages(session, damage) {
  const { store, clues, records, lostRecords, images, imageIds, bases } = damage;
  const after = (await readRecords(session, store, lostRecords)).records ?? [];
  const left = new Set([...await listImages(session), ...images].map(({ id }) => id));
  if (!imageIds.every((id) => left.has(id))) return [];
  const steps = clues === noClues ? stepsOfRemovedImages(records ?? [], after) : [];
  return [...steps, ...layersOfRemovedImages(records ?? [], after, bases.length > 0)];
}
async function pruneCache(session, action) {
  const { kind, store, records } = action;
  for (let tries = 1; ; tries++) {
    try {
      const pruned = await pruneUnused(session, store, kind === "prune-old" ? "24h" : null);
      if (tries === 1) return pruned;
      const left = new Set((await listRecords(session, store).catch(() => records)).map(({ id }) => id));
      const unlisted = records.filter(({ id }) => !left.has(id) && !pruned.removed.includes(id));
      return {
        removed: [...unlisted.map(({ id }) => id), ...pruned.removed],
        freedBytes: sizeOf(unlisted) + pruned.freedBytes
      };
    } catch (error) {
      if (tries === PRUNE_TRIES || !messageOf(error).includes("no space left")) throw error;
      await (0, import_promises.setTimeout)(PAUSE_MS, void 0, { signal: session.signal });
    }
  }
}

// src/health/apply/restore-names.ts
var PULL_SECONDS = 900;
async function keepingNames(session, images, work) {
  const restorable = images.flatMap(
    ({ names, source, isNameOnly }) => source && !isNameOnly ? [{ names, source }] : []
  );
  for (const image of restorable) {
    const names = listSome(image.names);
    session.log.info(`Replacing the damaged image ${names}. If that is cut short, run: ${commandsFor(image)}`);
  }
  try {
    return await work();
  } finally {
    for (const image of restorable) await restore(session, image);
  }
}
async function restore(session, { names, source }) {
  const pending = [...names];
  try {
    await pullImage(withTimeLimit(session, PULL_SECONDS), source.reference, source.platform);
    for (const name of names) {
      const isFree = await inspectImage(session, name).catch(daemonMessageOrThrow) === null;
      if (isFree && isDigest(name)) await pullImage(session, name, source.platform);
      else if (isFree) await tagImage(session, source.reference, name);
      pending.shift();
    }
  } catch (error) {
    const why = session.signal.aborted ? "the job was stopped" : messageOf(error);
    const commands = commandsFor({ names: pending, source });
    session.log.warn(`${listSome(pending)} was not restored: ${why}. Restore it with: ${commands}`);
  }
}
function isDigest(name) {
  return name.includes("@");
}
function commandsFor({ names, source: { reference, platform } }) {
  const naming = (name) => isDigest(name) ? pullCommand(name, platform) : ["docker", "tag", reference, name];
  const commands = [pullCommand(reference, platform), ...names.filter((name) => name !== reference).map(naming)];
  return commands.map((command) => join([...command])).join(" && ");
}

// src/health/apply/apply.ts
var reportedAs = {
  "remove-images": ["remove-images", "removing a damaged image"],
  "prune-records": ["prune-targeted", "the prune"],
  "prune-old": ["prune-targeted", "the prune"],
  "prune-all": ["prune-all", "the prune"],
  "restart-builder": ["restart-builder", "restarting the builder"],
  "reset-builder": ["reset-builder", "resetting the builder"]
};
function apply(session, actions, seconds) {
  const limited = withTimeLimit(session, seconds);
  const images = actions.flatMap((action) => action.kind === "remove-images" ? action.images : []);
  return keepingNames(session, images, async () => {
    const remedies = [];
    for (const action of actions) {
      if (action.kind === "restart-builder" && await isBusyNow(limited, action.containers).catch(() => true))
        continue;
      const [name, what] = reportedAs[action.kind];
      const done = remedy(name);
      remedies.push(done);
      await carryOut(limited, action, done).catch((error) => {
        warnOfFailedRemedy(session, what, error);
        done.ok = false;
      });
      if (!done.ok) break;
    }
    return remedies;
  });
}
async function carryOut(session, action, done) {
  switch (action.kind) {
    case "remove-images":
      return removeImages(session, action.images, done);
    case "prune-records":
      return pruneDamagedRecords(session, action, done);
    case "prune-old":
    case "prune-all":
      return Object.assign(done, await pruneCache(session, action));
    case "restart-builder":
      for (const container of action.containers) await restartContainer(session, container);
      return bootBuilder(session, action.store);
    case "reset-builder":
      if (await isBusyNow(session, action.containers)) throw new Error("another build has started on it");
      for (const container of action.containers) {
        await removeBuilderState(session, container);
        done.removed.push(container.name, container.volume);
      }
      return null;
  }
}
async function isBusyNow(session, containers) {
  const now = await Promise.all(containers.map(({ name }) => inspectContainer(session, name)));
  return now.some((container) => container?.isBusy);
}
async function removeImages(session, images, done) {
  for (const image of images) {
    if (await hasNewName(session, image)) continue;
    if (image.isNameOnly) for (const name of image.tags) await removeImage(session, name).catch(() => {
    });
    else await removeWhole(session, image);
    done.removed.push(...namesOf(image));
  }
}
async function hasNewName(session, { id, tags }) {
  const now = (await listImages(session)).find((image) => image.id === id);
  return now?.tags.some((tag) => !tags.includes(tag)) ?? false;
}
async function removeWhole(session, image) {
  for (const name of [...image.tags, ...image.repoDigests]) {
    const named = await inspectImage(session, name).catch(daemonMessageOrThrow);
    const isStillIt = typeof named === "string" || (named ? named.id === image.id : image.isUnreadable);
    if (isStillIt) await removeImage(session, name);
  }
  await removeImage(session, image.id);
}

export {
  noClues,
  failedToUnpack,
  isBaseLayer,
  pulledFor,
  namedRecords,
  withDescendants,
  damagedStepRecords,
  damagedBaseRecords,
  othersRestOnPulledImages,
  readRecords,
  apply
};
