import {
  checkRequest,
  deliver,
  notLoadedWarning,
  noteBuild,
  runAttempts,
  runPipeline,
  wentNowhere
} from "./chunk-WJZXVFXE.js";
import {
  flagsOf,
  membersOf,
  partOf,
  runBakeCommand,
  withoutEscapes
} from "./chunk-YGRS7JNN.js";
import {
  fieldsFor,
  hasFailedCheck,
  resultFrom,
  warningsIn
} from "./chunk-GUUJX6JB.js";
import {
  bakeCommandLine,
  optionValues
} from "./chunk-B6DY5Q33.js";
import {
  secretsOf
} from "./chunk-XGLKJV2V.js";
import {
  isRemote
} from "./chunk-GB5ZDSC2.js";
import {
  record
} from "./chunk-NYMPPTPO.js";
import {
  hasSucceeded
} from "./chunk-XFNNZBA7.js";
import {
  allLinksOf
} from "./chunk-WKNWT7MJ.js";
import {
  require_consumers
} from "./chunk-3FQ4XWSM.js";
import {
  fullReference,
  hasTag
} from "./chunk-474FU7O5.js";
import {
  outputsOf,
  plannedDeliveries,
  tagsOf,
  withLoadLast,
  withoutExports
} from "./chunk-UC6DP5RP.js";
import {
  attributesOf,
  flagValues,
  formatAttributes,
  hasFlag,
  linksOf,
  splitPair,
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
  Refusal,
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/bake/overrides.ts
var replaced = [
  { key: "output", flag: "output", shorthands: ["load", "push"] },
  { key: "tags", flag: "tag", always: true },
  { key: "cache-from", flag: "cache-from" },
  { key: "cache-to", flag: "cache-to" },
  { key: "no-cache", flag: "no-cache", shorthands: ["no-cache"] }
];
function withOverrides(options, changes) {
  let kept = options;
  const overrides = [];
  for (const { key, flag, shorthands = [], always } of replaced) {
    const needsOverride = ({ printed, wanted }) => always && hasFlag(wanted, flag) || valuesOf(printed, flag).join("\n") !== valuesOf(withLoadLast(wanted), flag).join("\n");
    if (!changes.some(needsOverride)) continue;
    for (const { name, wanted } of changes)
      overrides.push(...valuesOf(withLoadLast(wanted), flag).map((value) => `${name}.${key}=${value}`));
    kept = kept.filter(
      ({ name, value = "" }) => name === "set" ? ![key, ...shorthands].includes(keyOf(value)) : !shorthands.includes(name)
    );
  }
  for (const { name, printed, wanted } of changes) {
    const added = (flag) => flagValues(wanted, flag).filter((value) => !flagValues(printed, flag).includes(value));
    overrides.push(...added("attest").map((value) => `${name}.attest=${value}`));
    overrides.push(...added("build-arg").map((pair) => `${name}.args.${pair}`));
    if (hasFlag(printed, "no-cache-filter") && !hasFlag(wanted, "no-cache-filter"))
      overrides.push(`${name}.no-cache-filter=`);
  }
  return [...kept, ...overrides.map((value) => ({ name: "set", value }))];
}
function valuesOf(request, flag) {
  if (flag === "no-cache") return [`${hasFlag(request, flag)}`];
  const shorthand = flag === "output" && hasFlag(request, "load") ? ["type=docker"] : [];
  const values = [...flagValues(request, flag), ...shorthand];
  return values.length > 0 ? values : [""];
}
function keyOf(override) {
  return splitPair(override)[0].replace(/\+$/, "").split(".")[1] ?? "";
}

// src/job/bake/command.ts
function bakeNameOf({ name, request }) {
  return request.bake?.name ?? name;
}
function commandFor({ request, definition, targets, printed }, given, requests) {
  const asked = [...requests.keys()];
  const isAll = asked.length === targets.filter(({ isOnlyLinked }) => !isOnlyLinked).length;
  const names = asked.map(bakeNameOf);
  const inGroups = membersOf(
    definition,
    names.filter((name) => name !== "default")
  );
  const alongside = targets.filter((target) => inGroups.includes(bakeNameOf(target)));
  const members = new Map(requests);
  for (const other of [...alongside, ...[...asked, ...alongside].flatMap(allLinksOf)]) {
    const target = given.find(({ name }) => name === other.name) ?? other;
    const isDue = target.isOnlyLinked && given.includes(target);
    if (!members.has(target)) members.set(target, isDue ? target.request : withoutExports(target.request));
  }
  const changes = Array.from(members, ([target, wanted]) => ({
    name: bakeNameOf(target),
    printed: printed.get(target.name) ?? wanted,
    wanted
  }));
  return {
    members,
    request: {
      ...request,
      targets: isAll ? request.targets : names,
      options: withOverrides(request.options, changes),
      env: Object.assign({}, request.env, ...changes.map(({ wanted }) => wanted.env))
    }
  };
}

// src/job/bake/metadata-from-log.ts
function metadataFromLog(request, own, whole) {
  const { steps } = own;
  const exporters = steps.filter(({ operation, phase }) => operation?.startsWith("export-") || phase === "write");
  const isOpen = (step) => !hasSucceeded(step) && step.target !== null && step.phase !== "cache-import";
  if (exporters.length === 0 || steps.some(isOpen)) return null;
  const outputs = outputsOf(request);
  const caches = flagValues(request, "cache-to").filter((value) => attributesOf(value).get("type") !== "inline");
  const loader = exporters.find(({ operation }) => operation === "export-docker");
  const expected = own.builder?.driver === "docker" ? outputs.filter((output) => output.has("dest")).length : outputs.length;
  const isComplete = exporters.length >= expected && steps.filter(({ phase }) => phase === "cache-export").length >= caches.length && hasPushedAll(request, own) && (!loader || hasImportedAll(whole));
  if (!isComplete) return null;
  const image = (loader ?? exporters.findLast(({ exported }) => exported))?.exported;
  if (!image) return plannedDeliveries(request).length === 0 ? {} : null;
  const config = image.hasIndex ? void 0 : image.configs[0];
  const digest = image.digest ?? config;
  return {
    ...config && { "containerimage.config.digest": config },
    ...digest && { "containerimage.digest": digest },
    ...tagsOf(request).length > 0 && { "image.name": tagsOf(request).map(fullReference).join(",") }
  };
}
function hasPushedAll(request, { steps, pushed }) {
  const byDaemon = steps.flatMap(({ operation, image }) => operation === "push-image" && image || []);
  const sent = pushed.map(({ name }) => name);
  const pushes = plannedDeliveries(request).filter(({ kind }) => kind === "push");
  const tagged = new Set([...byDaemon, ...sent.filter(hasTag)].map(fullReference));
  const all = new Set(sent.map(fullReference));
  return pushes.every(({ name, byDigest }) => (byDigest ? all : tagged).has(fullReference(name ?? "")));
}
function hasImportedAll({ steps }) {
  return steps.filter(({ operation }) => operation === "import-image").every(hasSucceeded);
}

// src/job/bake/bake-once.ts
async function bakeOnce(session, bake, given, requests) {
  const { request, members } = commandFor(bake, given, requests);
  const targets = [...members.keys()];
  const run2 = await session.log.relay((write) => runBakeCommand(session, request, targets.map(bakeNameOf), write));
  const { exitCode, metadata } = run2;
  bake.needsSteps ||= exitCode !== 0;
  const named = withTargetNames(run2.transcript, targets);
  const warnings = warningsIn(metadata);
  const attribution = bake.needsSteps || warnings.length > 0 ? await (await import("./attribution-BBRTTZSL.js")).attributeToTargets(session, targets, named, bake.dockerfiles) : null;
  const transcript = attribution?.transcript ?? named;
  const failedChecks = targets.filter((target2) => hasFailedCheck(fieldsFor(metadata, bakeNameOf(target2))));
  const lastCheck = failedChecks.toSorted((a, b) => bakeNameOf(a) < bakeNameOf(b) ? -1 : 1).slice(-1);
  const blamed = exitCode === 0 ? null : attribution?.blameAmong(lastCheck.length > 0 ? lastCheck : targets);
  const culprit = blamed?.isOfNoTarget ? null : blamed?.target;
  const parts = /* @__PURE__ */ new Map();
  for (const [target2, wanted] of members) {
    const own = partOf(transcript, target2.name);
    const written = fieldsFor(metadata, bakeNameOf(target2));
    const fromLog = exitCode !== 0 && !metadata && target2 !== culprit ? metadataFromLog(wanted, own, transcript) : null;
    const isBuilt = exitCode === 0 || fromLog !== null || failedChecks.length > 0 && !failedChecks.includes(target2);
    const result = resultFrom(written ?? fromLog, attribution?.warningsOf(target2, warnings));
    const part = {
      ...attribution?.withSharedSteps(target2, own, isBuilt) ?? own,
      ...target2 === culprit && blamed?.errors
    };
    parts.set(target2, { exitCode: isBuilt ? 0 : exitCode, transcript: part, ...result });
    if (given.includes(target2) || target2 === culprit) target2.transcript = part;
    if (given.includes(target2) && target2.isOnlyLinked)
      Object.assign(target2, result, { stepsFinished: attribution?.hasFinishedSteps(target2, own) });
  }
  const partFor = (target2) => parts.get(target2);
  if (!blamed) return { transcript, failed: null, partFor };
  const { errors, ...reach } = blamed;
  const target = culprit ?? targets.find((each) => partFor(each).exitCode !== 0) ?? blamed.target;
  const command = { exitCode, transcript: culprit ? partFor(culprit).transcript : { ...transcript, ...errors } };
  return { transcript, failed: { ...reach, target, command }, partFor };
}
function withTargetNames(transcript, targets) {
  const names = new Map(targets.map((target) => [bakeNameOf(target), target.name]));
  const only = targets.length === 1 ? targets[0]?.name : void 0;
  const renamed = (step) => {
    const isBakesOwn = step.phase === "boot" || step.operation === "load-bake-files" || step.operation === "import-image";
    return { ...step, target: names.get(step.target ?? "") ?? (!isBakesOwn && only || null) };
  };
  const errors = transcript.errors.map((error) => ({ ...error, target: names.get(error.target ?? "") ?? null }));
  return { ...transcript, steps: transcript.steps.map(renamed), errors };
}

// src/job/bake/batch-builds.ts
async function batchBuilds(keys, work, runBatch) {
  let waiting = /* @__PURE__ */ new Map();
  let paused = { resolve: () => {
  }, reject: (_error) => {
  } };
  const untilPaused = (start) => new Promise((resolve2, reject) => {
    paused = { resolve: resolve2, reject };
    start();
  });
  for (const key of keys) {
    const build = (request) => new Promise((resume) => {
      waiting.set(key, { request, resume });
      paused.resolve();
    });
    await untilPaused(
      () => work(key, build).then(
        () => paused.resolve(),
        (error) => paused.reject(error)
      )
    );
  }
  while (waiting.size > 0) {
    const batch = waiting;
    waiting = /* @__PURE__ */ new Map();
    const answerFor = await runBatch(new Map(Array.from(batch, ([key, { request }]) => [key, request])));
    const errors = [];
    for (const [key, { resume }] of batch)
      await untilPaused(() => resume(answerFor(key))).catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }
}

// src/job/bake/bake-job.ts
function bakeJob(bake) {
  return { targets: bake.targets, isBake: true, run: (session, targets) => run(session, bake, targets) };
}
async function run(session, bake, given) {
  for (const target of given) await namingTarget(target, async () => checkRequest(target.request));
  let whole;
  const results = [];
  const bakeRuns = /* @__PURE__ */ new Set();
  const work = (target, inBake2) => namingTarget(target, async () => {
    const build = async (request) => {
      const part = await inBake2(request);
      bakeRuns.add(part);
      return noteBuild(session, target, request, part, async () => {
      });
    };
    results.push(await deliver(session, target, build));
  });
  const asked = given.filter(({ isOnlyLinked }) => !isOnlyLinked);
  await batchBuilds(asked, work, async (requests) => {
    const { partFor, ...result } = await bakeOnce(session, bake, given, requests);
    if (!whole?.failed || whole.failed.target.status === "built") whole = result;
    return partFor;
  });
  const built = asked.filter(({ status }) => status === "built");
  const usedLinks = new Set(built.flatMap(allLinksOf).map(({ name }) => name));
  for (const link of given) if (link.isOnlyLinked && usedLinks.has(link.name)) link.status = "built";
  const nowhere = built.filter((target) => wentNowhere(target) && tagsOf(target.request).length > 0);
  if (nowhere.length > 0) session.log.warn(`${namesIn(nowhere)}: ${notLoadedWarning(null)}`);
  const inBake = whole?.failed && (whole.failed.isOfNoTarget || !built.includes(whole.failed.target)) ? whole.failed : null;
  const afterBake = results.find(({ failed }) => failed && !bakeRuns.has(failed.command))?.failed;
  const transcript = (whole ?? results[0])?.transcript;
  if (!transcript) throw new Error("no target was to be built");
  return { transcript, failed: inBake ?? afterBake ?? null };
}
async function namingTarget({ name }, work) {
  await work().catch((error) => {
    if (error instanceof Refusal) error.failure.target = name;
    throw error;
  });
}
function namesIn(targets) {
  const more = targets.length > 3 ? ` and ${targets.length - 3} more` : "";
  return `${targets.slice(0, 3).map(({ name }) => name).join(", ")}${more}`;
}

// src/job/bake/read-definition.ts
var import_consumers = __toESM(require_consumers(), 1);
function definitionJob({ docker }, bake, found) {
  const argv = bakeCommandLine({ ...bake, options: [...bake.options, { name: "print" }] }, docker);
  const flags = optionValues(bake, "builder").map((value) => ({ name: "builder", value }));
  const request = { context: bake.remotes[0] ?? ".", flags, env: bake.env, stdinFile: null };
  async function run2(session, [target]) {
    let printed = "";
    const readStdout = async (bytes) => {
      printed = await (0, import_consumers.text)(bytes);
    };
    const command = await session.log.relay(
      (write) => record(
        session,
        argv,
        { env: bake.env, stdinFile: bake.stdinFile, readStdout },
        bake.remotes.length > 0 ? write : void 0
      )
    );
    const { transcript } = command;
    if (command.exitCode !== 0) {
      if (command.exitCode !== null && !session.signal.aborted) await refuseBadDefinition(bake, target, command);
      return { transcript, failed: { target, command } };
    }
    found(JSON.parse(printed));
    target.status = "built";
    return { transcript, failed: null };
  }
  return {
    targets: [{ name: "definition", request, deliveries: [], status: "pending", imageId: null, metadata: null }],
    run: run2
  };
}
async function refuseBadDefinition(bake, target, { exitCode, transcript }) {
  const { failure, cause } = (await import("./diagnose-WRFJLLOM.js")).diagnose(transcript, exitCode ?? 1);
  const { frame, steps } = transcript;
  const fetchFailed = steps.some(({ status, operation }) => status === "failed" && operation !== "load-bake-files");
  const isOfBuilder = bake.remotes.length > 0 && !frame && (fetchFailed || failure.kind === "engine");
  if (isOfBuilder || cause === "") return;
  const flag = /unknown flag: (--[\w-]+)/.exec(cause)?.[1];
  if (flag)
    throw new Refusal(
      "config/unsupported",
      `this buildx's bake has no option ${flag}`,
      "upgrade buildx, or build without it"
    );
  if (frame) target.request = withDefinitionFile(bake, target.request, frame.file);
  const place = frame && !bake.compose ? { line: frame.line, endLine: frame.endLine } : {};
  throw new Refusal("config/invalid", failure.message, hintFor(bake, cause), place);
}
function hintFor({ remotes }, cause) {
  if (cause.includes("failed to find target")) return "name a target or a group that the definition has";
  if (!cause.includes("couldn't find a bake definition")) {
    return "correct the definition; `docker buildx bake --print` checks it without building";
  }
  return remotes.length > 0 ? "commit a docker-bake.hcl there, or name the Bake file; a local one needs the prefix cwd://" : `${process.cwd()} has no docker-bake.hcl: check out the repository first, or name the Bake file`;
}
function withDefinitionFile(bake, request, file) {
  const isLocal = optionValues(bake, "file").includes(`cwd://${file}`);
  return withFlags(isLocal ? { ...request, context: "." } : request, { name: "file", value: file });
}

// src/job/bake/targets.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var LOCAL = "cwd://";
var GIT_TOKEN = "BUILDX_BAKE_GIT_AUTH_TOKEN";
function targetsOf(bake, definition, scratch) {
  const asked = membersOf(definition, ["default"]);
  const byName = /* @__PURE__ */ new Map();
  const linkNamed = (name) => byName.get(name)?.request;
  for (const [name, printed] of Object.entries(definition.target)) {
    const isInline = Boolean(printed["dockerfile-inline"]);
    const request = {
      ...requestOf(bake, printed, (0, import_node_path.join)(scratch, `inline-${name}`)),
      bake: { of: bake, name, isInline, linkNamed }
    };
    const target = {
      name: bake.compose?.services[name] ?? name,
      request,
      deliveries: [],
      status: "pending",
      imageId: null,
      metadata: null
    };
    byName.set(name, target);
  }
  for (const target of byName.values()) {
    target.links = linksOf(target.request).flatMap((name) => byName.get(name) ?? []);
  }
  for (const link of new Set([...byName.values()].flatMap(({ links = [] }) => links))) {
    if (asked.includes(link.request.bake?.name ?? "")) continue;
    link.isOnlyLinked = true;
    link.request = withFlags(withoutFlags(link.request, "output"), { name: "output", value: "type=cacheonly" });
  }
  return [...byName.values()];
}
function requestOf(bake, printed, inlinePath) {
  const [source] = bake.remotes;
  const { dockerfile = "Dockerfile", "dockerfile-inline": inline } = printed;
  const context = contextOf(printed, source);
  if (inline) (0, import_node_fs.writeFileSync)(inlinePath, withoutEscapes(inline));
  const file = inline ? "-" : pathOfDockerfile(context, dockerfile);
  const flags = [
    ...optionValues(bake, "builder").map((value) => ({ name: "builder", value, input: "builder" })),
    ...file ? [{ name: "file", value: file }] : [],
    ...flagsOf(printed).map((flag) => flag.name === "build-context" ? withPlace(flag, source) : flag),
    ...gitToken(bake, context)
  ];
  return { context, flags, env: bake.env, stdinFile: inline ? inlinePath : null };
}
function contextOf(printed, source) {
  const { context = ".", dockerfile = "", "dockerfile-inline": inline } = printed;
  if (!source || isRemote(context) || context === ".") return context;
  const mayBeLocal = inline || dockerfile.startsWith(LOCAL) || (0, import_node_path.isAbsolute)(dockerfile) || isRemote(dockerfile);
  return mayBeLocal && (0, import_node_fs.existsSync)(context) ? context : withSubfolder(source, context);
}
function pathOfDockerfile(context, dockerfile) {
  if (dockerfile === "Dockerfile") return null;
  if (dockerfile.startsWith(LOCAL)) return (0, import_node_path.resolve)(dockerfile.slice(LOCAL.length));
  return isRemote(context) || isRemote(dockerfile) || (0, import_node_path.isAbsolute)(dockerfile) ? dockerfile : (0, import_node_path.join)(context, dockerfile);
}
function withPlace(flag, source) {
  const [name, place = ""] = splitPair(flag.value ?? "");
  if (place.startsWith(LOCAL)) return { ...flag, value: `${name}=${place.slice(LOCAL.length) || "."}` };
  const isPath = !isRemote(place) && !/^(target|docker-image|oci-layout):/.test(place);
  return source && isPath ? { ...flag, value: `${name}=${withSubfolder(source, place)}` } : flag;
}
function withSubfolder(url, path) {
  const [, base, ref = "", folder = ""] = /^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(url) ?? [];
  const subfolder = import_node_path.posix.join(folder, path);
  return subfolder === "." ? url : `${base}#${ref}:${subfolder}`;
}
function gitToken({ remotes: [source], env }, context) {
  const hostOf = (url = "") => /^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(url)?.[1];
  const host = hostOf(source);
  if (!host || host !== hostOf(context) || !(env[GIT_TOKEN] ?? process.env[GIT_TOKEN])) return [];
  const value = formatAttributes({ id: `GIT_AUTH_TOKEN.${host}`, env: GIT_TOKEN });
  return [{ name: "secret", value, input: "github-token", optional: true }];
}
function gitCredentialsOf({ env }) {
  return [GIT_TOKEN, "BUILDX_BAKE_GIT_AUTH_HEADER"].flatMap((name) => env[name] ?? process.env[name] ?? []);
}

// src/pipeline/bake.ts
async function runBake(session, request, settings, options) {
  const read = await readTargets(session, request, settings, options);
  if ("diagnosis" in read) return read;
  const { definition, targets, attempts } = read;
  const printed = new Map(targets.map((target) => [target.name, target.request]));
  await options.prepare?.(targets);
  for (const target of targets) target.deliveries = plannedDeliveries(target.request);
  const needsSteps = options.cache !== void 0 || settings.verifyContents === "always";
  const outcome = await runPipeline(
    session,
    bakeJob({ request, definition, targets, printed, needsSteps, dockerfiles: /* @__PURE__ */ new Map() }),
    settings,
    options
  );
  return { ...outcome, attempts: [...attempts, ...outcome.attempts] };
}
async function readTargets(session, request, settings, { withFile }) {
  session.redact.add(gitCredentialsOf(request));
  let definition = { target: {} };
  const job = definitionJob(session, request, (found) => {
    definition = found;
  });
  const outcome = await runAttempts(session, job, { ...settings, verifyContents: "never" }, { withFile });
  if (outcome.diagnosis) return { ...outcome, isBake: true, targets: [], failedTarget: null };
  const targets = targetsOf(request, definition, session.scratch);
  session.redact.add(targets.flatMap((target) => secretsOf(target.request)));
  return { definition, targets, attempts: outcome.attempts.slice(0, -1) };
}

export {
  runBake,
  readTargets
};
