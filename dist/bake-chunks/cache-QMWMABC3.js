import {
  createQueue
} from "./chunk-OSJPTDMG.js";
import {
  require_net
} from "./chunk-43L5PEKO.js";
import {
  withCopiesOf
} from "./chunk-6KOUTWN3.js";
import {
  stagesNeededBy
} from "./chunk-TCTMO5T4.js";
import {
  instructionOf
} from "./chunk-CWB2E3IG.js";
import "./chunk-FL46KKAD.js";
import {
  expandVariables,
  flagsNamed,
  parseDockerfile,
  scopeAt,
  targetStage
} from "./chunk-QLDFBHAR.js";
import {
  hasPolicy,
  runSideBuildOrThrow
} from "./chunk-ZBOFWSM7.js";
import {
  readDockerfile
} from "./chunk-OYEXCGFS.js";
import {
  Refusal,
  __toESM,
  attributesOf,
  buildArgsOf,
  codeOf,
  dockerfileOrigin,
  flagValue,
  flagValues,
  formatAttributes,
  formatBytes,
  hasFlag,
  hasProcessGroups,
  hasRun,
  hasSucceeded,
  inspectBuilder,
  isDownloading,
  isRemote,
  isSameImage,
  linkIn,
  listSome,
  messageOf,
  onlyEvaluates,
  outputsOf,
  platformsOf,
  require_child_process,
  require_crypto,
  require_fs,
  require_path,
  require_promises,
  signalGroup,
  splitPair,
  tagsOf,
  withFlags,
  withTimeLimit
} from "./chunk-2RBHOGYB.js";

// src/action/cache.ts
var import_node_path12 = __toESM(require_path(), 1);

// src/cache/layers/gha.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var ExportFailed = class extends Error {
};
var IMPORT_TIMEOUT = "20s";
var EXPORT_TIMEOUT = "2m";
var FAILURES_BEFORE_PAUSE = 2;
var PAUSE_MS = 8 * 24 * 3600 * 1e3;
function newScope() {
  return `buildmedic-${(0, import_node_crypto.randomBytes)(12).toString("hex")}`;
}
function importFrom(scope) {
  const value = formatAttributes({ type: "gha", scope, timeout: IMPORT_TIMEOUT });
  return { name: "cache-from", value, optional: true };
}
function exportTo(scope) {
  const value = formatAttributes({ type: "gha", scope, mode: "max", "ignore-error": "true", timeout: EXPORT_TIMEOUT });
  return { name: "cache-to", value, optional: true };
}
function isGha({ value = "" }) {
  return attributesOf(value).get("type") === "gha";
}
function checkExport(steps) {
  const exports = steps.filter(({ operation }) => operation === "cache-to-gha");
  if (exports.length === 0) throw new ExportFailed("the builder does not support it");
  const unfinished = exports.find(({ status }) => status !== "done");
  if (unfinished) throw new ExportFailed(unfinished.error ?? "the export did not finish");
}
function oneMoreFailure(entry, now) {
  return { count: (entry?.ghaFailures?.count ?? 0) + 1, last: new Date(now).toISOString() };
}
function isPaused(failures, now) {
  return !!failures && failures.count >= FAILURES_BEFORE_PAUSE && now - Date.parse(failures.last) < PAUSE_MS;
}

// src/cache/restored-cache.ts
var MAY_NOT_WRITE = "not saved: this workflow may not write to the cache";
var NO_CACHE = "not restored, as no-cache is set";
var UNCHANGED = "unchanged, nothing uploaded";
var NOTHING_TO_SAVE = "nothing to save";
function skipped(note) {
  return { note, flags: [] };
}
function notSavedAfter(failure) {
  return `not saved after ${codeOf(failure)}`;
}
function isSafeToSaveAfter({ kind, reason }) {
  return ["run", "dockerfile", "config", "registry", "cache"].includes(kind) && reason !== "disk-full";
}

// src/cache/layers/archive.ts
var import_promises3 = __toESM(require_promises(), 1);
var import_node_path3 = __toESM(require_path(), 1);

// src/cache/service/entry.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
var ENTRY_FOLDER = "buildmedic-cache";
var INDEX = "entry.json";
var VERSIONS = [1, 2];
var DamagedEntry = class extends Error {
};
var emptyEntry = { items: [], blobs: {} };
function sizeOf({ blobs }) {
  return Object.values(blobs).reduce((sum, size) => sum + size, 0);
}
function blobFolder(folder) {
  return (0, import_node_path.join)(folder, "blobs", "sha256");
}
function blobPath(folder, digest) {
  const hex = /^sha256:([0-9a-f]{64})$/.exec(digest)?.[1];
  if (!hex) throw new DamagedEntry("it names a blob by something other than a SHA-256 digest");
  return (0, import_node_path.join)(blobFolder(folder), hex);
}
async function digestOf(path, signal) {
  const hash2 = (0, import_node_crypto2.createHash)("sha256");
  for await (const chunk of (0, import_node_fs.createReadStream)(path, { signal, highWaterMark: 1 << 20 })) hash2.update(chunk);
  return `sha256:${hash2.digest("hex")}`;
}
async function writeEntry(folder, kind, entry, store) {
  await (0, import_promises.mkdir)(blobFolder(folder), { recursive: true });
  for (const digest of Object.keys(entry.blobs)) await (0, import_promises.link)(blobPath(store, digest), blobPath(folder, digest));
  await (0, import_promises.writeFile)((0, import_node_path.join)(folder, INDEX), JSON.stringify({ version: entry.scopes ? 2 : 1, kind, ...entry }));
}
async function readEntry(folder, kind, signal) {
  const files = await filesIn(folder);
  if (!files.delete((0, import_node_path.join)(folder, INDEX))) throw new DamagedEntry(`it has no ${INDEX}`);
  const entry = parseIndex(await (0, import_promises.readFile)((0, import_node_path.join)(folder, INDEX), "utf8"), kind);
  for (const [digest, size] of Object.entries(entry.blobs)) {
    const path = blobPath(folder, digest);
    const blob = `blob ${digest.slice(0, 19)}`;
    if (!files.delete(path)) throw new DamagedEntry(`${blob} is missing`);
    if ((await (0, import_promises.lstat)(path)).size < size) throw new DamagedEntry(`${blob} is truncated`);
    if (await digestOf(path, signal) !== digest) throw new DamagedEntry(`${blob} was altered`);
  }
  if (files.size > 0) throw new DamagedEntry(`it holds a file that its ${INDEX} does not list`);
  return entry;
}
async function filesIn(folder) {
  if (!(await (0, import_promises.lstat)(folder).catch(() => null))?.isDirectory())
    throw new DamagedEntry(`it has no folder ${ENTRY_FOLDER}`);
  const found = await (0, import_promises.readdir)(folder, { recursive: true, withFileTypes: true });
  if (found.some((each) => !each.isFile() && !each.isDirectory()))
    throw new DamagedEntry("it holds a link or a special file");
  return new Set(found.filter((each) => each.isFile()).map(({ parentPath, name }) => (0, import_node_path.join)(parentPath, name)));
}
function parseIndex(text, kind) {
  const malformed = new DamagedEntry(`its ${INDEX} is malformed`);
  let index;
  try {
    index = JSON.parse(text);
  } catch {
    throw malformed;
  }
  if (!isRecord(index) || typeof index.version !== "number") throw malformed;
  if (!VERSIONS.includes(index.version))
    throw new DamagedEntry(`it has format ${index.version}, and this release reads ${VERSIONS.join(" and ")}`);
  const { items, blobs, scopes, ghaFailures } = index;
  if (index.kind !== kind || !isSizes(blobs) || !Array.isArray(items) || !items.every(isItem)) throw malformed;
  if (!items.every(({ digest }) => Object.hasOwn(blobs, digest))) throw malformed;
  const entry = { items, blobs, ...isFailures(ghaFailures) && { ghaFailures } };
  if (index.version === 1) return entry;
  if (!Array.isArray(scopes) || !scopes.every(isScope)) throw malformed;
  return { ...entry, scopes };
}
function isScope(value) {
  if (!isRecord(value) || typeof value.name !== "string") return false;
  return typeof value.scope === "string" && /^[\w-]{1,100}$/.test(value.scope);
}
function isFailures(value) {
  return isRecord(value) && Number.isSafeInteger(value.count) && typeof value.last === "string";
}
function isRecord(value) {
  return typeof value === "object" && value !== null;
}
function isSizes(value) {
  return isRecord(value) && Object.values(value).every(Number.isSafeInteger);
}
function isItem(value) {
  return isRecord(value) && typeof value.name === "string" && typeof value.digest === "string";
}

// src/cache/layers/finished-steps.ts
function finishedPart(dockerfile, steps) {
  const ends = lastFinished(steps).map((step) => instructionOf(dockerfile, steps, step));
  const parts = dockerfile.stages.flatMap((stage) => {
    const last = stage.instructions.findLastIndex((instruction) => ends.includes(instruction));
    return last < 0 ? [] : [{ ...stage, instructions: stage.instructions.slice(0, last + 1) }];
  });
  const needed = new Set(parts.flatMap((part) => [...stagesNeededBy(dockerfile, part)].map(({ index }) => index)));
  const wanted = parts.filter(({ index }) => !needed.has(index));
  return wanted.length > 0 ? withCopiesOf(dockerfile, wanted) : null;
}
function stepsFor(steps, platform, all) {
  return steps.filter(
    ({ platform: runsOn, targetPlatform }) => targetPlatform ? targetPlatform === platform : runsOn === null || runsOn === platform || !all.includes(runsOn)
  );
}
function lastFinished(steps) {
  const isLinked = ({ instruction }) => instruction?.flags.some((flag) => /^--link\b/i.test(flag));
  const finished = steps.filter((step) => step.instruction && !step.legacy && hasSucceeded(step) && !isLinked(step));
  return [
    ...new Map(finished.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map((step) => [step.label, step])).values()
  ];
}

// src/cache/layers/export-layers.ts
var COMPLETE = "complete";
var PARTIAL = "partial";
function layersOf(context, last, ignore) {
  return async (exportOne) => {
    const names = [];
    for (const part of await (last.failure ? finishedParts(context, last) : wholeBuild(context, last))) {
      const build = { ...part, follows: last.request, ignore };
      names.push(await exportOne((cacheTo) => runSideBuildOrThrow(context.session, { ...build, flags: [cacheTo] })));
    }
    return names;
  };
}
async function wholeBuild({ session }, { request }) {
  if (dockerfileOrigin(request).from !== "disk") return [{}];
  const { text, target } = await readDockerfile(session, request);
  return [{ dockerfile: text, target }];
}
async function finishedParts({ session, askPlatforms }, last) {
  const steps = stepsThatRan(last);
  if (!steps.some(({ instruction }) => instruction)) return [];
  const source = await readDockerfile(session, last.request);
  const everyPlatform = await askPlatforms(session, last.request, source.text);
  const targets = everyPlatform.flatMap((platforms) => platforms?.target ?? []);
  return everyPlatform.flatMap((platforms) => {
    const only = targets.length > 1 ? platforms?.target : void 0;
    const dockerfile = finishedPart(parseDockerfile(source, platforms), only ? stepsFor(steps, only, targets) : steps);
    return dockerfile ? { dockerfile, platforms: only ? [only] : void 0 } : [];
  });
}
function stepsThatRan({ steps, failure }) {
  if (failure?.kind !== "dockerfile") return steps;
  return steps.map((step) => step.status === "cached" ? { ...step, status: "cancelled" } : step);
}

// src/cache/layers/local-cache.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);
var CONFIGURATION = "application/vnd.buildkit.cacheconfig.v0";
async function exportedDigest(folder) {
  const { manifests } = JSON.parse(await (0, import_promises2.readFile)((0, import_node_path2.join)(folder, "index.json"), "utf8"));
  const digest = manifests?.at(-1)?.digest;
  if (!digest) throw new Error("the builder exported no cache");
  return digest;
}
async function readLayerCache(folder, digest) {
  const bytes = await (0, import_promises2.readFile)(blobPath(folder, digest));
  const manifest = JSON.parse(bytes.toString());
  const parts = [manifest.manifests ?? [], manifest.layers ?? [], manifest.config ?? []].flat();
  const blobs = { [digest]: bytes.length, ...Object.fromEntries(parts.map((part) => [part.digest, part.size])) };
  const configuration = parts.find(({ mediaType }) => mediaType === CONFIGURATION);
  if (!configuration) throw new Error("its manifest is not that of a build cache");
  const { layers = [], records = [] } = JSON.parse(
    await (0, import_promises2.readFile)(blobPath(folder, configuration.digest), "utf8")
  );
  const stackOf = (top) => {
    const stack = /* @__PURE__ */ new Set([top]);
    for (const index of stack) if ((layers[index]?.parent ?? 0) >= 0) stack.add(layers[index]?.parent ?? 0);
    return [...stack].reverse();
  };
  const described = records.map((record) => {
    const top = record.layers?.[0];
    const stack = (top ? stackOf(top.layer ?? 0) : record.chains?.[0]?.layers ?? []).map(
      (index) => layers[index]?.blob ?? ""
    );
    return { id: [record.digest, ...stack].join(), bytes: stack.reduce((sum, blob) => sum + (blobs[blob] ?? 0), 0) };
  });
  return { blobs, records: described };
}

// src/cache/layers/archive.ts
var EMPTY_STACK_BYTES = 1024;
async function checkArchive(folder, { items, blobs }) {
  const caches = await Promise.all(items.map(({ digest }) => readLayerCache(folder, digest))).catch((error) => {
    throw new DamagedEntry(messageOf(error));
  });
  const missing = caches.flatMap((cache) => Object.keys(cache.blobs)).find((digest) => !Object.hasOwn(blobs, digest));
  if (missing) throw new DamagedEntry(`blob ${missing.slice(0, 19)} is missing`);
}
function importArchive({ folder, entry }) {
  return (entry?.items ?? []).map(({ digest }) => ({
    name: "cache-from",
    value: formatAttributes({ type: "local", src: folder, digest }),
    optional: true
  }));
}
async function exportArchive({ folder, entry }, exportLayers, complete) {
  const digests = await exportLayers(async (build) => {
    await (0, import_promises3.rm)((0, import_node_path3.join)(folder, "index.json"), { force: true });
    await build({ name: "cache-to", value: formatAttributes({ type: "local", dest: folder, mode: "max" }) });
    return exportedDigest(folder);
  });
  const read = (items2) => Promise.all(items2.map(({ digest }) => readLayerCache(folder, digest)));
  const old = entry?.items ?? [];
  const fresh = [...new Set(digests)].map((digest) => ({ name: complete ? COMPLETE : PARTIAL, digest }));
  const known = new Set((await read(old)).flatMap(({ records: records2 }) => records2.map(({ id }) => id)));
  const records = (await read(fresh)).flatMap((cache) => cache.records);
  if (!records.some(({ id, bytes }) => !known.has(id) && (complete || bytes > EMPTY_STACK_BYTES))) return null;
  const items = complete ? fresh : [...old.filter(({ name }) => name === COMPLETE), ...fresh];
  return { items, blobs: Object.fromEntries((await read(items)).flatMap(({ blobs }) => Object.entries(blobs))) };
}

// src/cache/layers/blame.ts
function blameFor({ failure, step }, isServiceDown) {
  if (codeOf(failure) === "cache/import-failed" || failure.kind === "unknown") return "import";
  if (codeOf(failure) === "cache/export-failed") return "export";
  if (failure.kind !== "timeout" || !step) return null;
  if (step.phase === "cache-export") return "export";
  return isServiceDown || isReadingCache(step) ? "service" : null;
}
function isReadingCache(step) {
  return step.phase === "cache-import" || step.phase !== "pull" && isDownloading(step);
}

// src/cache/layers/own-outputs.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_promises4 = __toESM(require_promises(), 1);
var import_node_path4 = __toESM(require_path(), 1);
async function watchOutputs(request) {
  const folders = (isRemote(request.context) ? [] : outputsOf(request)).flatMap((each) => each.get("dest") ?? []).map((destination) => (0, import_node_path4.relative)(request.context, nearestExisting((0, import_node_path4.resolve)(destination)))).filter((folder) => folder.split(import_node_path4.sep)[0] !== ".." && !(0, import_node_path4.isAbsolute)(folder));
  const list = async () => {
    const listings = folders.map(async (folder) => {
      const names = await (0, import_promises4.readdir)((0, import_node_path4.join)(request.context, folder)).catch(() => []);
      return names.map((name) => (0, import_node_path4.join)(folder, name).replaceAll(import_node_path4.sep, "/"));
    });
    return (await Promise.all(listings)).flat();
  };
  const before = new Set(await list());
  return async () => (await list()).filter((path) => !before.has(path));
}
function nearestExisting(path) {
  return (0, import_node_fs2.existsSync)(path) || (0, import_node_path4.dirname)(path) === path ? path : nearestExisting((0, import_node_path4.dirname)(path));
}

// src/cache/service/client.ts
var import_promises5 = __toESM(require_promises(), 1);
var import_node_path5 = __toESM(require_path(), 1);

// src/cache/service/worker.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_net = __toESM(require_net(), 1);
function startWorker(program) {
  const child = (0, import_node_child_process.spawn)(process.execPath, [program], {
    env: { ...process.env, RUNNER_DEBUG: void 0 },
    stdio: ["pipe", "pipe", "ignore"],
    // So that its tar is killed with it.
    detached: hasProcessGroups
  });
  let hasEnded = false;
  const ended = new Promise((resolve2) => {
    child.on("error", resolve2);
    child.on("close", (code) => resolve2(new Error(`the cache client ended with code ${code}`)));
  }).finally(() => {
    hasEnded = true;
  });
  child.stdin.on("error", () => {
  });
  child.stdout.setEncoding("utf8");
  function hold(how) {
    for (const each of [child.stdin, child.stdout]) if (each instanceof import_node_net.Socket) each[how]();
    child[how]();
  }
  async function ask(call, signal) {
    const kill = () => signalGroup(child, "SIGKILL");
    let output = "";
    const answered = new Promise((resolve2) => {
      child.stdout.on("data", (text) => {
        output += text;
        if (/^::result::.*\n/m.test(output)) resolve2(output);
      });
    });
    hold("ref");
    signal.addEventListener("abort", kill);
    child.stdin.write(`${JSON.stringify(call)}
`);
    const result = await Promise.race([answered, ended]);
    signal.removeEventListener("abort", kill);
    child.stdout.removeAllListeners("data");
    hold("unref");
    if (result instanceof Error) throw signal.aborted ? signal.reason : result;
    return result;
  }
  hold("unref");
  return { ask, hasEnded: () => hasEnded };
}

// src/cache/service/client.ts
var ServiceUnavailable = class extends Error {
};
var REQUEST_SECONDS = 20;
var SLOWEST_MEGABYTES_PER_SECOND = 2;
var LONGEST_TRANSFER_SECONDS = 600;
var WORKERS = 8;
var BROKEN_ARCHIVE = /unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i;
var NO_ARCHIVE = /Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;
function createClient({ program, timeoutSeconds }) {
  const queue = createQueue(WORKERS);
  let idle = [];
  let outage = null;
  async function ask(session, { megabytes = 0, ...call }) {
    if (outage) throw outage;
    await (0, import_promises5.mkdir)((0, import_node_path5.dirname)(call.folder), { recursive: true });
    const temporary = await (0, import_promises5.mkdtemp)((0, import_node_path5.join)(session.scratch, "archive-"));
    const bySize = Math.ceil(REQUEST_SECONDS + megabytes / SLOWEST_MEGABYTES_PER_SECOND);
    const { signal } = withTimeLimit(session, timeoutSeconds ?? Math.min(bySize, LONGEST_TRANSFER_SECONDS));
    try {
      signal.throwIfAborted();
      idle = idle.filter((worker2) => !worker2.hasEnded());
      const worker = idle.pop() ?? startWorker(program);
      const output = await worker.ask({ ...call, temporary }, signal);
      idle.push(worker);
      return output;
    } catch (error) {
      if (!signal.aborted) throw error;
      outage ??= new ServiceUnavailable(messageOf(error));
      throw outage;
    } finally {
      await (0, import_promises5.rm)(temporary, { recursive: true, force: true });
    }
  }
  async function answer(session, call) {
    try {
      return resultIn(await ask(session, call));
    } catch (error) {
      if (call.operation !== "find") throw error;
      outage ??= new ServiceUnavailable(messageOf(error));
      throw outage;
    }
  }
  return {
    call: (session, call) => queue(() => answer(session, call)),
    outage: () => outage,
    async hangs(session) {
      const folder = (0, import_node_path5.join)(session.scratch, ENTRY_FOLDER);
      const result = await ask(session, { operation: "find", folder, key: "buildmedic-" }).catch((error) => error);
      return result instanceof ServiceUnavailable;
    }
  };
}
function withoutQueries(message) {
  return message.replace(/\?[^\s"]+/g, "");
}
function resultIn(output) {
  const trouble = /^(?:::(?:warning|error)::|Failed to save: )(?:Failed to \w+: )?(.*)/m.exec(output)?.[1];
  if (trouble === void 0) return /^::result::(.+)/m.exec(output)?.[1] ?? null;
  if (/cache (read|write) denied/.test(trouble)) return null;
  const message = withoutQueries(trouble).replace(/%0[AD]/g, " ");
  throw BROKEN_ARCHIVE.test(output) && !NO_ARCHIVE.test(output) ? new DamagedEntry(message) : new Error(message);
}

// src/cache/layers/save-layers.ts
async function saveLayers(restored, last) {
  const { context, store, found, imports, scope, blamed } = restored;
  const { failure } = last;
  if (blamed.has("import")) await store.drop("the build failed to import its cache");
  else warnIfUnread(restored, last);
  if (!context.access.mayWrite) return MAY_NOT_WRITE;
  const importFailed = found?.scopes && (blamed.has("import") || blamed.has("service"));
  const carried = found?.scopes || found?.items.length ? void 0 : found?.ghaFailures;
  let ghaFailures = importFailed ? oneMoreFailure(found, Date.now()) : carried;
  const upload = async (made2) => {
    const entry = made2 ?? (store.dropped ? emptyEntry : null);
    return entry ? store.upload({ ...entry, ghaFailures }) : store.entry ? UNCHANGED : NOTHING_TO_SAVE;
  };
  if (failure && (store.unread || !isSafeToSaveAfter(failure))) {
    if (store.dropped) await upload(null);
    return notSavedAfter(failure);
  }
  const flags = last.request.flags.filter((flag) => store.entry || !imports.includes(flag));
  const layers = layersOf(context, { ...last, request: { ...last.request, flags } }, restored.ignore);
  const joinsArchive = failure && store.entry?.items.length;
  if (!scope || joinsArchive || isPaused(ghaFailures, Date.now())) {
    ghaFailures ??= found?.ghaFailures;
    return upload(await exportArchive(store, layers, !failure));
  }
  const made = await exportToGha(restored, scope, last, layers).catch((error) => {
    if (error instanceof ExportFailed) return error;
    throw error;
  });
  if (!(made instanceof ExportFailed)) return upload(made);
  if (/cache write denied/.test(made.message)) return MAY_NOT_WRITE;
  ghaFailures = oneMoreFailure(found, Date.now());
  const result = await upload(await exportArchive(store, layers, !failure) ?? store.entry);
  return `${result} as an archive, because BuildKit's type=gha failed: ${withoutQueries(made.message)}`;
}
async function exportToGha({ context, store, exports, blamed }, ownScope, { request, steps, failure, wasRetried }, layers) {
  const old = store.entry?.scopes ?? [];
  const complete = old.filter(({ name }) => name === COMPLETE);
  const isNew = wasRetried || steps.some((step) => hasRun(step) && hasSucceeded(step));
  if (!isNew && old.length > 0 && (failure || complete.length === old.length)) return null;
  const trouble = blamed.get("service") ?? blamed.get("export");
  if (trouble && (trouble.kind === "timeout" || !hasFlag(context.request, "cache-to")))
    throw new ExportFailed(trouble.message);
  if (!failure && exports.every((flag) => request.flags.includes(flag))) {
    checkExport(steps);
    return { ...emptyEntry, scopes: [{ name: COMPLETE, scope: ownScope }] };
  }
  const scopes = await layers(async (build) => {
    const scope = newScope();
    checkExport((await build(exportTo(scope))).steps);
    return scope;
  });
  const fresh = scopes.map((scope) => ({ name: failure ? PARTIAL : COMPLETE, scope }));
  return fresh.length > 0 ? { ...emptyEntry, scopes: [...failure ? complete : [], ...fresh] } : null;
}
function warnIfUnread({ context, imports }, { steps }) {
  if (imports.length === 0 || hasFlag(context.request, "cache-from")) return;
  const error = steps.find(({ phase, status }) => phase === "cache-import" && status === "failed")?.error;
  if (error && !error.includes("context canceled"))
    context.session.log.warn(`the builder could not read the cached layers: ${withoutQueries(error)}`);
}

// src/cache/layers/layers.ts
var flagsToBlame = {
  import: ["cache-from"],
  export: ["cache-to"],
  service: ["cache-from", "cache-to"]
};
async function restoreLayers(context) {
  const { session, request, access } = context;
  const store = context.openStore();
  const finding = store.find();
  finding.catch(() => {
  });
  const builder = await context.builder();
  if (builder.driver === "docker" && !builder.usesContainerd) {
    const fix = session.docker.buildx ? "Add docker/setup-buildx-action before this step, or turn on Docker's containerd image store" : "Build with buildx: add docker/setup-buildx-action before this step, and do not set DOCKER_BUILDKIT=0";
    session.log.warn(`this builder cannot export layers, so "cache: layers" does nothing. ${fix}.`);
    return skipped("skipped, this builder cannot export layers");
  }
  const key = await finding;
  const check = (entry) => checkArchive(store.folder, entry);
  const note = hasFlag(request, "no-cache") ? NO_CACHE : await store.restore(key, check);
  const found = store.entry;
  const scopes = access.suitsBuildKit ? found?.scopes ?? [] : [];
  const imports = [...importArchive(store), ...scopes.map(({ scope: scope2 }) => importFrom(scope2))];
  const scope = access.suitsBuildKit && !isPaused(found?.ghaFailures, Date.now()) ? newScope() : null;
  const exports = scope && access.mayWrite ? [exportTo(scope)] : [];
  const ownOutputs = await watchOutputs(request);
  const blamed = /* @__PURE__ */ new Map();
  return {
    note: found && imports.length === 0 ? "miss" : note,
    flags: [...imports, ...exports],
    suspects(diagnosis) {
      const blame = blameFor(diagnosis, context.isServiceDown());
      if (!blame || blame === "import" && imports.length === 0) return [];
      blamed.set(blame, diagnosis.failure);
      return flagsToBlame[blame];
    },
    save: async (last) => saveLayers({ context, store, found, imports, exports, scope, blamed, ignore: await ownOutputs() }, last)
  };
}

// src/cache/layers/watchdog.ts
var SILENT_SECONDS = 30;
var SILENT_EXPORT_SECONDS = 600;
function createWatchdog({ timeoutSeconds, isImported, isExported, hangs }) {
  const afterSeconds = timeoutSeconds ?? SILENT_SECONDS;
  const answers = /* @__PURE__ */ new Map();
  let asking = null;
  function serviceHangsIn(id) {
    if (!answers.has(id)) {
      answers.set(id, false);
      asking ??= hangs().finally(() => {
        asking = null;
      });
      asking.then((answer) => answers.set(id, answer));
    }
    return answers.get(id) === true;
  }
  return {
    afterSeconds,
    isStuck({ step, seconds }) {
      if (!step || seconds < afterSeconds) return false;
      if (step.operation === "cache-to-gha")
        return isExported && (seconds >= (timeoutSeconds ?? SILENT_EXPORT_SECONDS) || serviceHangsIn(step.id));
      if (!isImported || step.phase === "cache-export") return false;
      return isReadingCache(step) || step.output.length === 0 && serviceHangsIn(step.id);
    }
  };
}

// src/cache/mounts/claims.ts
function createClaims() {
  const taken = /* @__PURE__ */ new Set();
  let lastTurn = Promise.resolve();
  return function takeTurn(request) {
    const earlier = lastTurn;
    let pass = () => {
    };
    const done = new Promise((resolve2) => {
      pass = resolve2;
    });
    lastTurn = earlier.then(() => done);
    async function claim(identities) {
      await earlier;
      const namespace = buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS ?? "";
      const free = identities.filter((identity) => !taken.has(`${namespace}/${identity}`));
      for (const identity of free) taken.add(`${namespace}/${identity}`);
      pass();
      return free;
    }
    return { claim, pass };
  };
}

// src/cache/mounts/mounts.ts
var import_promises8 = __toESM(require_promises(), 1);

// src/cache/build-files.ts
var import_promises6 = __toESM(require_promises(), 1);
var import_node_path6 = __toESM(require_path(), 1);
async function buildFiles(session, follows, build) {
  const dest = (0, import_node_path6.join)(await (0, import_promises6.mkdtemp)((0, import_node_path6.join)(session.scratch, "files-")), "result");
  const output = { type: build.type ?? "local", dest };
  const dockerfile = `${build.lines.join("\n")}
`;
  await runSideBuildOrThrow(session, { ...build, follows, standalone: true, dockerfile, output });
  return dest;
}

// src/cache/mounts/mount-builds.ts
var import_node_crypto3 = __toESM(require_crypto(), 1);
var import_node_path7 = __toESM(require_path(), 1);
var MOUNT = "/buildmedic-mount";
var IN = "/buildmedic-in";
var OUT = "/buildmedic-out";
var exportOut = ["FROM scratch", `COPY --from=buildmedic ${OUT} /`];
function listEmptyMounts(base, identities) {
  const checks = identities.map((_, index) => `${holdsData(index)} || mkdir ${OUT}/${index}`);
  return { lines: runIn(base, identities.map(cacheMount), ["command -v cp", ...checks]) };
}
function fillMounts(base, folder, items, hasPolicy2) {
  const identities = items.map(({ name }) => name);
  const archives = items.map(({ digest }) => (0, import_node_path7.basename)(blobPath(folder, digest)));
  const copies = identities.map((_, index) => {
    const mount = `${MOUNT}-${index}`;
    const undo = `rm -rf ${mount}/* ${mount}/.[!.]* ${mount}/..?*; exit 1`;
    return `${holdsData(index)} || cp -a ${IN}/${index}/data/. ${mount}/ || { ${undo}; }`;
  });
  const copy = runIn(base, [...identities.map(cacheMount), `from=buildmedic-in,target=${IN}`], copies);
  if (!hasPolicy2) {
    const unpack2 = archives.map((name, index) => `ADD ${name} /${index}/`);
    return { lines: ["FROM scratch AS buildmedic-in", ...unpack2, ...copy], context: blobFolder(folder) };
  }
  const unpack = archives.map((name, at) => `mkdir /${at}; tar --numeric-owner -xpf ${IN}/${name} -C /${at}`);
  const step = shellStep([`from=buildmedic-archives,target=${IN}`], unpack);
  const flags = [{ name: "build-context", value: `buildmedic-archives=${blobFolder(folder)}` }];
  return { lines: [...asRootIn(base, "buildmedic-in"), step, ...copy], flags };
}
function archiveMount(base, identity) {
  return { lines: runIn(base, [cacheMount(identity, 0)], [`cp -a ${MOUNT}-0 ${OUT}/data`]), type: "tar" };
}
function dumpEnvironment(base) {
  const step = shellStep([], [`mkdir ${OUT}`, `cat /proc/self/environ > ${OUT}/environment`]);
  return { lines: [...asRootIn(base), "ARG BUILDMEDIC_HOME=$HOME", step, ...exportOut] };
}
function runIn(base, mounts, commands) {
  return [...asRootIn(base), shellStep(mounts, [`: ${(0, import_node_crypto3.randomUUID)()}`, `mkdir ${OUT}`, ...commands]), ...exportOut];
}
function asRootIn({ image, platform }, stage = "buildmedic") {
  return [`FROM ${platform ? `--platform=${platform} ` : ""}${image} AS ${stage}`, "USER 0:0"];
}
function shellStep(mounts, commands) {
  const argv = ["/bin/sh", "-ec", commands.join("; ")];
  return ["RUN", ...mounts.map((mount) => `--mount=${mount}`), JSON.stringify(argv)].join(" ");
}
function cacheMount(identity, index) {
  return `type=cache,${identity},target=${MOUNT}-${index}`;
}
function holdsData(index) {
  return `held=$(ls -A ${MOUNT}-${index}); [ -n "$held" ]`;
}

// src/cache/mounts/resolve-mounts.ts
var import_promises7 = __toESM(require_promises(), 1);
var import_node_path9 = __toESM(require_path(), 1);

// src/cache/mounts/find-mounts.ts
var import_node_path8 = __toESM(require_path(), 1);
function findMounts(dockerfile, environmentOf) {
  const target = targetStage(dockerfile);
  const needed = target && stagesNeededBy(dockerfile, target).add(target);
  const stages = dockerfile.stages.filter((stage) => needed?.has(stage));
  const mounts = stages.flatMap((stage) => {
    const base = baseImageOf(dockerfile, stage);
    return stage.instructions.flatMap(
      (next) => flagsNamed(next, "mount").flatMap((options) => {
        const mount = cacheMountOf(attributesOf(options), scopeAt({ dockerfile, stage, next }, environmentOf(base)));
        return mount ? [{ ...mount, base }] : [];
      })
    );
  });
  return { mounts, bases: stages.map((stage) => baseImageOf(dockerfile, stage)) };
}
function baseImageOf(dockerfile, { parent, from, base }) {
  if (parent) return baseImageOf(dockerfile, parent);
  const platform = expandVariables(flagsNamed(from, "platform")[0] ?? "", dockerfile.global);
  return { image: base, platform: platform || (dockerfile.platforms?.target ?? "") };
}
function cacheMountOf(options, scope) {
  const option = (name) => expandVariables(options.get(name) ?? "", scope);
  if (option("type").toLowerCase() !== "cache") return null;
  const path = option("target") || option("dst") || option("destination");
  const id = option("id") || import_node_path8.posix.normalize(path).replace(/(?<=.)\/$/, "");
  const [uid, gid, mode] = [option("uid"), option("gid"), option("mode")];
  const owner = `,uid=${Number(uid)},gid=${Number(gid)},mode=0${Number(mode || 755)}`;
  const identity = `id=${id}${uid || gid || mode ? owner : ""}`;
  if (option("from")) return { identity, obstacle: "it starts from another stage or image" };
  return { identity, obstacle: /[\s"'\\,$]/.test(id) ? "its id has a space, quote, comma, backslash or $" : null };
}

// src/cache/mounts/linked-bases.ts
function linkFor(request, { image }) {
  const name = linkIn({ name: "build-context", value: contextNamed(request, image) });
  return name === void 0 ? void 0 : request.bake?.linkNamed(name);
}
async function withoutLinks(session, request, bases) {
  const replaced = bases.map(async (base) => {
    const link2 = linkFor(request, base);
    if (!link2) return [base];
    const dockerfile = parseDockerfile(await readDockerfile(session, link2), null);
    const below = await withoutLinks(session, link2, findMounts(dockerfile, () => /* @__PURE__ */ new Map()).bases);
    return below.flatMap(({ image, platform }) => {
      const context = contextNamed(link2, image);
      const real = context === void 0 ? image : /=docker-image:\/\/(.+)/.exec(context)?.[1];
      return real ? { image: real, platform: platform || base.platform } : [];
    });
  });
  return (await Promise.all(replaced)).flat();
}
function contextNamed(request, image) {
  return flagValues(request, "build-context").findLast((value) => isSameImage(splitPair(value)[0], image));
}

// src/cache/mounts/resolve-mounts.ts
async function resolveMounts({ session, request, askPlatforms }) {
  const source = await readDockerfile(session, request);
  const { text } = source;
  if (!text.includes("--mount")) return { mounts: [], bases: [] };
  const everyPlatform = await askPlatforms(session, request, text);
  const dockerfiles = everyPlatform.map((platforms) => parseDockerfile(source, platforms));
  const search = (environmentOf) => {
    const found2 = dockerfiles.map((dockerfile) => findMounts(dockerfile, environmentOf));
    return { mounts: found2.flatMap(({ mounts: mounts2 }) => mounts2), bases: found2.flatMap(({ bases: bases2 }) => bases2) };
  };
  const allSet = new Map(Array.from(text.matchAll(/\$\{?(\w+)/g), ([, name = ""]) => [name, "1"]));
  const ifSet = search(() => allSet).mounts;
  const ifUnset = search(() => /* @__PURE__ */ new Map()).mounts;
  const isDependent = (index) => ifUnset[index]?.identity !== ifSet[index]?.identity;
  const environments = /* @__PURE__ */ new Map();
  const errors = /* @__PURE__ */ new Map();
  for (const base of realImages(ifUnset.filter((_, index) => isDependent(index)).map((mount) => mount.base))) {
    await askEnvironment(session, request, base).then(
      (scope) => environments.set(nameOf(base), scope),
      (error) => errors.set(nameOf(base), `the variables of ${base.image} could not be read: ${messageOf(error)}`)
    );
    session.signal.throwIfAborted();
  }
  const { mounts: found, bases } = search((base) => environments.get(nameOf(base)) ?? /* @__PURE__ */ new Map());
  const mounts = found.map((mount, index) => ({
    ...mount,
    obstacle: isDependent(index) && errors.get(nameOf(mount.base)) || mount.obstacle
  }));
  return {
    mounts: distinct(mounts, ({ identity, obstacle }) => `${identity} ${obstacle}`),
    bases: realImages(await withoutLinks(session, request, realImages([...mounts.map(({ base }) => base), ...bases])))
  };
}
async function askEnvironment(session, request, base) {
  if (linkFor(request, base)) throw new Error("it is another target, which has not been built yet");
  const dump = await (0, import_promises7.readFile)((0, import_node_path9.join)(await buildFiles(session, request, dumpEnvironment(base)), "environment"), "utf8");
  const scope = new Map(Array.from(dump.matchAll(/([^=\0]+)=([^\0]*)/g), ([, name = "", value = ""]) => [name, value]));
  return scope.set("HOME", scope.get("BUILDMEDIC_HOME") ?? "");
}
function realImages(bases) {
  return distinct(bases, nameOf).filter(({ image }) => image !== "scratch");
}
function nameOf({ image, platform }) {
  return `${image} ${platform}`;
}
function distinct(items, keyOf) {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

// src/cache/mounts/tar-contents.ts
var import_node_crypto4 = __toESM(require_crypto(), 1);
var import_node_fs3 = __toESM(require_fs(), 1);
var BLOCK = 512;
var SIZE = [124, 136];
var TIME_AND_CHECKSUM = [136, 156];
async function readTarContents(path, signal) {
  const hash2 = (0, import_node_crypto4.createHash)("sha256");
  let headers = 0;
  let nextHeader = 0;
  const chunks = (0, import_node_fs3.createReadStream)(path, { signal, highWaterMark: 2048 * BLOCK });
  for await (const chunk of chunks) {
    while (nextHeader < chunk.length) {
      const header = chunk.subarray(nextHeader, nextHeader + BLOCK);
      const size = Number.parseInt(header.toString("latin1", ...SIZE), 8) || 0;
      if (header[0]) headers++;
      if (header.length === BLOCK) header.fill(0, ...TIME_AND_CHECKSUM);
      nextHeader += BLOCK * (1 + Math.ceil(Math.max(size, 0) / BLOCK));
    }
    nextHeader -= chunk.length;
    hash2.update(chunk);
  }
  return { fingerprint: hash2.digest("hex"), headers };
}

// src/cache/mounts/mounts.ts
var HELD_DATA = "it already held data, which may be another project's, and pull requests from forks can read what is saved";
var COMMAND_NOT_FOUND = 127;
async function restoreMounts(context) {
  const { session, request } = context;
  const { mounts: found, bases } = await resolveMounts(context);
  if (found.length === 0) return skipped("this build has no cache mount");
  const skip = (identity, why) => session.log.warn(`the cache mount ${identity} is neither restored nor saved: ${why}`);
  for (const { identity, obstacle } of found) if (obstacle) skip(identity, obstacle);
  const usable = found.flatMap(({ identity, obstacle }) => obstacle ? [] : [identity]);
  const identities = await context.claimMounts(usable);
  if (identities.length === 0) return skipped(usable.length > 0 ? "shared with an earlier target" : "skipped");
  const lookUp = async (identity) => {
    const store = context.openStore(identity);
    return { identity, store, key: await store.find() };
  };
  const looked = await Promise.all(identities.map(lookUp));
  const { base, empty } = await findEmpty(session, request, identities, bases);
  for (const identity of identities) if (!empty.includes(identity)) skip(identity, HELD_DATA);
  const mounts = looked.filter(({ identity }) => empty.includes(identity));
  if (mounts.length === 0) return skipped("skipped, every mount already held data");
  const restore = (store, key, wanted) => store.restore(key, (entry) => fill(context, base, store.folder, entry, wanted));
  const save = (last) => saveMounts(context, base, mounts, last);
  if (hasFlag(request, "no-cache")) return { note: NO_CACHE, flags: [], save };
  if (looked.some(({ key }) => key !== null)) {
    const notes = await Promise.all(mounts.map(({ store, key, identity }) => restore(store, key, [identity])));
    return { note: describeRestored(mounts, notes), flags: [], save };
  }
  const joint = context.openStore();
  const note = await restore(joint, await joint.find(), empty);
  for (const { store } of mounts) Object.assign(store, { dropped: joint.dropped, unread: joint.unread });
  return { note, flags: [], save };
}
function describeRestored(mounts, notes) {
  const entries = mounts.flatMap(({ store: { entry } }) => entry?.items.length ? entry : []);
  if (entries.length === 0) return notes.find((note) => !note.startsWith("hit") && note !== "miss") ?? "miss";
  const bytes = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  return `hit, ${formatBytes(bytes)} restored${share(entries.length, mounts.length)}`;
}
function share(some, all) {
  return some < all ? ` for ${some} of ${all} mounts` : "";
}
async function findEmpty(session, request, identities, bases) {
  const reasons = [];
  for (const base of bases) {
    try {
      const marks = await (0, import_promises8.readdir)(await buildFiles(session, request, listEmptyMounts(base, identities)));
      return { base, empty: identities.filter((_, index) => marks.includes(`${index}`)) };
    } catch (error) {
      session.signal.throwIfAborted();
      reasons.push(`${base.image}: ${messageOf(error)}`);
    }
  }
  throw new Error(`no base image of the build could run /bin/sh and cp (${reasons[0] ?? "there is only scratch"})`);
}
async function fill({ session, request }, base, folder, entry, identities) {
  const wanted = entry.items.filter(({ name }) => identities.includes(name));
  if (wanted.length === 0) return;
  const build = fillMounts(base, folder, wanted, await hasPolicy(session, request));
  await buildFiles(session, request, build).catch((error) => {
    throw blamesArchive(error) ? new DamagedEntry(messageOf(error)) : error;
  });
}
function blamesArchive(error) {
  if (!(error instanceof Refusal) || error.failure.runExitCode === COMMAND_NOT_FOUND) return false;
  return codeOf(error.failure) === "run/exit" || /archive\/tar:/.test(error.message);
}
async function saveMounts(context, base, mounts, { failure, stepsOfJob, wasRetried }) {
  if (!context.access.mayWrite) return MAY_NOT_WRITE;
  if (failure && !isSafeToSaveAfter(failure)) return notSavedAfter(failure);
  const mayHaveChanged = wasRetried || stepsOfJob.some((step) => step.phase === "run" && hasRun(step));
  const saved = [];
  for (const mount of mounts) {
    const { store } = mount;
    if (failure && store.unread || store.entry && !mayHaveChanged) continue;
    const entry = await entryIfChanged(context, base, mount) ?? (store.dropped ? emptyEntry : null);
    if (!entry) continue;
    if (await store.upload(entry) === MAY_NOT_WRITE) return MAY_NOT_WRITE;
    saved.push(sizeOf(entry));
  }
  if (saved.length === 0) return mounts.some(({ store }) => store.entry) ? UNCHANGED : NOTHING_TO_SAVE;
  return `${formatBytes(saved.reduce((sum, bytes) => sum + bytes))} saved${share(saved.length, mounts.length)}`;
}
async function entryIfChanged({ session, request }, base, { identity, store: { folder, entry } }) {
  const { signal } = session;
  const archive = await buildFiles(session, request, archiveMount(base, identity));
  const { fingerprint, headers } = await readTarContents(archive, signal);
  if (headers <= 1) return null;
  const old = entry?.items.find(({ name }) => name === identity);
  if (old && (await readTarContents(blobPath(folder, old.digest), signal)).fingerprint === fingerprint) return null;
  const digest = await digestOf(archive, signal);
  const { size } = await (0, import_promises8.stat)(archive);
  await (0, import_promises8.mkdir)(blobFolder(folder), { recursive: true });
  await (0, import_promises8.rename)(archive, blobPath(folder, digest));
  return { items: [{ name: identity, digest }], blobs: { [digest]: size } };
}

// src/cache/notes.ts
function describeNotes(notes, kinds) {
  const hasSeveral = notes.some(({ target }) => target !== "default");
  return kinds.flatMap((kind) => {
    const ofKind = notes.filter((note) => note.kind === kind);
    if (!hasSeveral) return ofKind.length > 0 ? `${kind}: ${ofKind.map(timed).join("; ")}` : [];
    const targetsByText = /* @__PURE__ */ new Map();
    for (const target of new Set(ofKind.map((note) => note.target))) {
      const text = ofKind.flatMap((note) => note.target === target ? note.text : []).join("; ");
      targetsByText.set(text, [...targetsByText.get(text) ?? [], target]);
    }
    return [...targetsByText].map(([text, targets]) => `${kind} of ${listSome(targets.sort())}: ${text}`);
  });
}
function timed({ text, seconds }) {
  return `${text} (${seconds.toFixed(1)} s)`;
}

// src/cache/platforms.ts
var import_promises9 = __toESM(require_promises(), 1);
function requestedPlatforms(request) {
  const given = platformsOf(request);
  return given.length > 0 ? given : (process.env.DOCKER_DEFAULT_PLATFORM ?? "").split(",").filter(Boolean);
}
function rememberPlatforms() {
  const answers = /* @__PURE__ */ new Map();
  return async (session, request, text) => {
    const requested = requestedPlatforms(request);
    if (requested.length === 0 && !/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.test(text)) return [null];
    const answer = answers.get(requested.join()) ?? askBuilder(session, request);
    answers.set(requested.join(), answer);
    return answer;
  };
}
async function askBuilder(session, request) {
  const lines = [
    "FROM scratch",
    "ARG TARGETPLATFORM",
    "ARG BUILDPLATFORM",
    "WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end"
  ];
  const result = await buildFiles(session, request, { lines, platforms: requestedPlatforms(request) });
  const found = (await (0, import_promises9.readdir)(result, { recursive: true })).sort().flatMap((path) => {
    const [, target, build] = /\bfor\/(.+)\/on\/(.+)\/end$/.exec(path.replaceAll("\\", "/")) ?? [];
    return target && build ? [{ target, build }] : [];
  });
  return found.sort((a, b) => Number(b.target === b.build) - Number(a.target === a.build));
}

// src/cache/service/access.ts
var WRITE = 2;
function accessOf({ ACTIONS_RUNTIME_TOKEN = "", ACTIONS_CACHE_MODE = "" }) {
  const permissions = permissionsIn(ACTIONS_RUNTIME_TOKEN);
  const modeForbids = ["none", "read"].includes(ACTIONS_CACHE_MODE.trim().toLowerCase());
  return {
    mayWrite: !modeForbids && (permissions?.some((permission) => permission & WRITE) ?? true),
    suitsBuildKit: permissions !== null
  };
}
function permissionsIn(token) {
  try {
    const { ac, exp, nbf } = JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
    const branches = JSON.parse(ac);
    return typeof exp === "number" && typeof nbf === "number" ? branches.map(({ Permission }) => Permission) : null;
  } catch {
    return null;
  }
}

// src/cache/service/keys.ts
var import_node_crypto5 = __toESM(require_crypto(), 1);
var import_node_path10 = __toESM(require_path(), 1);
function prefixesFor(kind, prefix, { name, request }, job, mount) {
  const [dockerfile, ...source] = sourceOf(request, job.workspace);
  const target = flagValue(request, "target")?.toLowerCase();
  const platforms = requestedPlatforms(request).toSorted();
  const named = name === "default" ? [] : [name];
  const image = hash(prefix, dockerfile, source, target, platforms, process.platform, process.arch, ...named);
  const repositories = new Set(tagsOf(request).map((tag) => tag.replace(/:[^:/]*$/, "")));
  const variant = hash(Object.entries(buildArgsOf(request)).sort(), flagValues(request, "build-context").sort());
  const label = prefix ?? `buildmedic-${dockerfile.replace(/[^a-z\d]+/gi, "-").slice(-60)}`.toLowerCase();
  const ofImage = mount === void 0 ? `${label}-${kind}-${image}-` : `${label}-mount-${hash(image, mount)}-`;
  const ofJob = `${ofImage}${hash(job.names, [...repositories].sort())}-`;
  return [`${ofJob}${variant}-`, ofJob, ofImage];
}
function newKey([closest], megabytes) {
  return `${closest}${(0, import_node_crypto5.randomBytes)(6).toString("hex")}-${Math.ceil(megabytes)}mb`;
}
function megabytesIn(key) {
  return Number(/-(\d+)mb$/.exec(key)?.[1] ?? 0);
}
function sourceOf(request, workspace) {
  const local = (path) => (0, import_node_path10.relative)(workspace, path).replaceAll(import_node_path10.sep, "/");
  const withoutRefOrLogin = (address) => address.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
  const context = isRemote(request.context) ? withoutRefOrLogin(request.context) : local(request.context);
  const origin = dockerfileOrigin(request);
  if (origin.from === "url")
    return ["remote", withoutRefOrLogin(origin.url), flagValue(request, "file") ?? "", context];
  return [origin.from === "disk" ? local(origin.path) : origin.path, context];
}
function hash(...parts) {
  return (0, import_node_crypto5.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}

// src/cache/service/store.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_promises10 = __toESM(require_promises(), 1);
var import_node_path11 = __toESM(require_path(), 1);
function createStore(session, client, kind, prefixes) {
  const home = (0, import_node_fs4.mkdtempSync)((0, import_node_path11.join)(session.scratch, `${kind}-`));
  const folder = (0, import_node_path11.join)(home, "restored", ENTRY_FOLDER);
  const store = {
    folder,
    entry: null,
    dropped: false,
    unread: false,
    async find() {
      for (const prefix of prefixes) {
        const key = await client.call(session, { operation: "find", folder, key: prefix });
        if (key) return key;
      }
      return null;
    },
    async restore(key, check) {
      if (key === null) return "miss";
      try {
        const download = { operation: "download", folder, key, megabytes: megabytesIn(key) };
        if (!await client.call(session, download)) return "miss";
        const entry = await readEntry(folder, kind, session.signal);
        await check(entry);
        store.entry = entry;
        return entry.scopes ? "hit" : `hit, ${formatBytes(sizeOf(entry))} restored`;
      } catch (error) {
        if (error instanceof ServiceUnavailable || session.signal.aborted) throw error;
        if (error instanceof DamagedEntry) {
          await store.drop(messageOf(error));
          return "miss, a damaged entry was dropped";
        }
        session.log.warn(`the ${kind} were not restored: ${messageOf(error)}`);
        store.unread = true;
        await (0, import_promises10.rm)(folder, { recursive: true, force: true });
        return `not restored: ${messageOf(error)}`;
      }
    },
    async drop(reason) {
      session.log.warn(`the cached ${kind} were dropped: ${reason}`);
      Object.assign(store, { entry: null, dropped: true });
      await (0, import_promises10.rm)(folder, { recursive: true, force: true });
    },
    async upload(entry) {
      const upload = (0, import_node_path11.join)(home, "new", ENTRY_FOLDER);
      await writeEntry(upload, kind, entry, folder);
      const megabytes = sizeOf(entry) / 1e6;
      const key = newKey(prefixes, megabytes);
      const saved = await client.call(session, { operation: "upload", folder: upload, key, megabytes });
      if (!saved) return MAY_NOT_WRITE;
      return entry.scopes ? "new layers saved" : `${formatBytes(sizeOf(entry))} saved`;
    }
  };
  return store;
}

// src/cache/cache.ts
var restorers = { layers: restoreLayers, mounts: restoreMounts };
var AT_ONCE = 8;
var INSPECT_SECONDS = 30;
function createCache({ kinds, prefix }, service, job) {
  const client = createClient(service);
  const access = accessOf(process.env);
  const queue = createQueue(AT_ONCE);
  const askPlatforms = rememberPlatforms();
  const takeTurn = createClaims();
  const builders = /* @__PURE__ */ new Map();
  const restored = /* @__PURE__ */ new Map();
  const notes = [];
  const warned = /* @__PURE__ */ new Set();
  function warningOnce(session) {
    const warn = (message) => {
      if (!session.signal.aborted && !warned.has(message)) session.log.warn(message);
      warned.add(message);
    };
    return { ...session, log: { ...session.log, warn } };
  }
  function builderOf(session, request) {
    const name = flagValue(request, "builder");
    const builder = builders.get(name) ?? inspectBuilder(session.docker, name, withTimeLimit(session, INSPECT_SECONDS).signal);
    builders.set(name, builder);
    return builder;
  }
  function report(session, { name }, kind, verb, work) {
    return queue(async () => {
      const startedAt = performance.now();
      const text = await work().catch((error) => {
        const what = error instanceof ServiceUnavailable ? "the Actions cache is unavailable" : `the ${kind} were not ${verb}`;
        warningOnce(session).log.warn(`${what}: ${messageOf(error)}`);
        return `not ${verb}: ${messageOf(error)}`;
      });
      const note = { target: name, kind, text: session.redact(text), seconds: (performance.now() - startedAt) / 1e3 };
      notes.push(note);
      session.log.info(`Cache of ${kind}${name === "default" ? "" : ` of ${name}`}: ${timed(note)}`);
    });
  }
  async function restoreOne(session, target, kind) {
    const { request } = target;
    const turn = takeTurn(request);
    if (kind !== "mounts") turn.pass();
    const context = {
      session: warningOnce(session),
      request,
      access,
      isServiceDown: () => client.outage() !== null,
      openStore: (mount) => createStore(context.session, client, kind, prefixesFor(kind, prefix, target, job, mount)),
      builder: () => builderOf(session, request),
      askPlatforms,
      claimMounts: turn.claim
    };
    await report(session, target, kind, "restored", async () => {
      const cache = await restorers[kind](context).finally(turn.pass);
      restored.get(target)?.set(kind, cache);
      return cache.note;
    });
  }
  const cachesOf = (target) => [...restored.get(target) ?? []];
  const flagsOf = (target) => cachesOf(target).flatMap(([, { flags }]) => flags);
  const flagsLeftIn = (target) => flagsOf(target).filter((flag) => target.request.flags.includes(flag));
  return {
    async restore(session, target) {
      if (onlyEvaluates(target.request)) return target.request;
      restored.set(target, /* @__PURE__ */ new Map());
      await Promise.all(kinds.map((kind) => restoreOne(session, target, kind)));
      return withFlags(target.request, ...flagsOf(target));
    },
    watchdog(session, targets) {
      const names = targets.flatMap((target) => flagsLeftIn(target).filter(isGha)).map(({ name }) => name);
      const [isImported, isExported] = [names.includes("cache-from"), names.includes("cache-to")];
      const watched = { ...service, isImported, isExported, hangs: () => client.hangs(session) };
      return names.length > 0 ? createWatchdog(watched) : null;
    },
    suspects(target, diagnosis) {
      const names = cachesOf(target).flatMap(([, cache]) => cache.suspects?.(diagnosis) ?? []);
      return flagsLeftIn(target).filter(({ name }) => names.includes(name));
    },
    async save(session, target, end) {
      const transcript = target.transcript ?? end.transcript;
      if (!transcript) return;
      const last = {
        request: target.request,
        steps: transcript.steps,
        stepsOfJob: (end.transcript ?? transcript).steps,
        failure: target.status === "finished" ? null : (target.diagnosis ?? end.diagnosis)?.failure ?? null,
        wasRetried: end.attempts.length > 1
      };
      const saveOne = async (save) => {
        const outage = client.outage();
        if (outage) throw outage;
        return save(last);
      };
      const saving = cachesOf(target).map(
        ([kind, { save }]) => save && report(session, target, kind, "saved", () => saveOne(save))
      );
      await Promise.all(saving);
    },
    notes: () => describeNotes(notes, kinds)
  };
}

// src/action/cache.ts
function prepareCache({ options, matrix, timeoutSeconds }) {
  const { GITHUB_WORKSPACE, GITHUB_WORKFLOW = "", GITHUB_JOB = "" } = process.env;
  return createCache(
    options,
    { program: (0, import_node_path12.join)((0, import_node_path12.dirname)(process.argv[1] ?? ""), "cache-client.js"), timeoutSeconds },
    { workspace: GITHUB_WORKSPACE ?? ".", names: [GITHUB_WORKFLOW, GITHUB_JOB, matrix] }
  );
}
export {
  prepareCache
};
