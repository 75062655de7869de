import {
  markPushed
} from "./chunk-BMNQLYVG.js";
import {
  addressOf,
  lookUpPushes,
  unanswered
} from "./chunk-A5HTA7LL.js";
import {
  MANIFEST_TYPES,
  isIndex,
  openAccess
} from "./chunk-3BGMT2V7.js";
import "./chunk-KVJXOTPY.js";
import "./chunk-HPUSG5HF.js";
import {
  diagnose
} from "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-7LNCMBSG.js";
import {
  Refusal,
  __toESM,
  attributesOf,
  codeOf,
  digestOf,
  flagValue,
  flagValues,
  hasArrived,
  hasFlag,
  hasOtherOutputs,
  isPushed,
  namesNoOutput,
  namesOf,
  ownPushesOf,
  pushingOutputsOf,
  record,
  require_consumers,
  splitName,
  splitReference,
  withFlags,
  withOnlyPushesOf,
  withTimeLimit
} from "./chunk-UMOU225A.js";

// src/docker/registry/copy-image.ts
var import_consumers = __toESM(require_consumers(), 1);
async function copyImage(connection, from, digest, to) {
  const open = async (name, actions) => {
    const { registry, path } = splitName(name);
    const ask = openAccess({ ...await addressOf(connection, registry, false), path }, actions, connection.signal);
    const demand = async (...request) => {
      const response = await ask(...request);
      if (!response) throw new Error(`${registry} answered 404 Not Found`);
      return response;
    };
    return { ask, demand };
  };
  const [source, destination] = await Promise.all([open(from, "pull"), open(to, "pull,push")]);
  const found = await source.demand("GET", `manifests/${digest}`, { accept: MANIFEST_TYPES });
  const bytes = await (0, import_consumers.buffer)(found);
  const { config, layers = [] } = JSON.parse(bytes.toString());
  if (!config) throw new Error(`${digest} is not the manifest of an image`);
  for (const blob of [config, ...layers.filter(({ urls }) => !urls?.length)]) {
    if (await destination.ask("HEAD", `blobs/${blob.digest}`, {})) continue;
    const { location = "" } = (await destination.demand("POST", "blobs/uploads/", {})).headers;
    const upload = `${location}${location.includes("?") ? "&" : "?"}digest=${encodeURIComponent(blob.digest)}`;
    const headers = { "content-type": "application/octet-stream", "content-length": String(blob.size) };
    await destination.demand("PUT", upload, headers, await source.demand("GET", `blobs/${blob.digest}`, {}));
  }
  const type = { "content-type": found.headers["content-type"] ?? "" };
  await destination.demand("PUT", `manifests/${splitReference(to).tag}`, type, bytes);
}

// src/job/push/one-digest.ts
var BUSY_HINT = "build again when the registry has recovered";
var COPY_SECONDS = 600;
async function resumePush(session, target, pushing, build) {
  const { transcript } = pushing;
  const buildPushing = (pushes2) => build(withOnlyPushesOf(target.request, namesOf(pushes2)));
  const finish = async () => {
    pushing.isDone = true;
    if (digestOf(target) === pushing.digests.at(-1)) Object.assign(target, pushing.result);
    return await buildWithoutPushing(target, build) ?? { transcript, failed: null };
  };
  pushing.isDone = false;
  if (isPushed(target)) return finish();
  const answers = await lookUpPushes(session, target);
  const pushes = ownPushesOf(target);
  if (pushes.length === 0 || isPushed(target) && !pushing.metDamage) return finish();
  waitForBusyRegistry(answers);
  const source = sourceOf(target, pushing);
  if (!source || pushing.metDamage) return buildPushing(pushes);
  const rest = pushes.filter((push) => !hasArrived(push) || push.digest !== source.digest);
  const skipsCache = hasFlag(target.request, "no-cache") || hasFlag(target.request, "no-cache-filter");
  if (!transcript.exported.hasIndex && !skipsCache) {
    const run = await buildPushing(rest);
    return run.failed || isPushed(target) ? run : buildPushing(pushes);
  }
  if (skipsCache && hasOtherOutputs(target) || !session.docker.buildx || !canCopy(answers, source, rest))
    return buildPushing(pushes);
  const command = await copy(session, target, source, rest);
  if (!command) return finish();
  const code = codeOf(diagnose(command.transcript, command.exitCode ?? 1).failure);
  const mayPass = code === "registry/unavailable" && !pushing.copyFailed;
  pushing.copyFailed ||= mayPass;
  const isFinal = mayPass || code === "registry/rate-limited" || code === "registry/denied" || session.signal.aborted;
  return isFinal ? { transcript, failed: { target, command } } : buildPushing(pushes);
}
async function alignDigests(session, target) {
  const answers = await lookUpPushes(session, target);
  const [source, ...others] = ownPushesOf(target).filter(hasArrived);
  const rest = others.filter(({ digest }) => digest !== source?.digest);
  if (!source || rest.length === 0 || !canCopy(answers, source, rest)) return null;
  if (session.docker.buildx) {
    const command = await copy(session, target, source, rest);
    if (!command) return null;
    const { reason } = diagnose(command.transcript, command.exitCode ?? 1).failure;
    if (reason === "rate-limited" || reason === "unavailable") return command;
  }
  for (const push of rest) await copyWithoutBuildx(session, source, push);
  return null;
}
async function copyWithoutBuildx(session, { name, digest }, push) {
  session.log.info(`Copying ${splitReference(name ?? "").repository}@${digest} to ${push.name}`);
  const end = new AbortController();
  const limited = withTimeLimit({ ...session, signal: AbortSignal.any([session.signal, end.signal]) }, COPY_SECONDS);
  try {
    await copyImage(limited, name ?? "", digest ?? "", push.name ?? "");
    markPushed(push, digest);
  } catch (error) {
    session.signal.throwIfAborted();
    const { why, passing } = unanswered(error);
    const message = `could not copy the image to ${push.name}: ${why}`;
    if (passing) throw new Refusal(`registry/${passing}`, message, BUSY_HINT);
    session.log.info(message);
  } finally {
    end.abort();
  }
}
function waitForBusyRegistry(answers) {
  for (const [push, answer] of answers) {
    if (answer.is !== "unknown" || !answer.passing || !hasArrived(push) || push.before === void 0) continue;
    const message = `cannot finish the push, because the registry does not show ${push.name}: ${answer.why}`;
    throw new Refusal(`registry/${answer.passing}`, message, BUSY_HINT);
  }
}
function sourceOf(target, { digests }) {
  if (pushingOutputsOf(target.request).length > 1) return null;
  const arrived = ownPushesOf(target).filter((push) => hasArrived(push) && !push.byDigest);
  const newest = digests.findLast((digest) => arrived.some((push) => push.digest === digest));
  const candidates = arrived.filter(({ digest }) => digest === newest);
  return candidates.find(({ state }) => state === "verified") ?? candidates[0] ?? null;
}
function canCopy(answers, source, rest) {
  const isInReach = (answer) => answer?.is !== "unknown" || answer.passing !== void 0;
  return answers.get(source)?.is === "live" && rest.every((push) => isInReach(answers.get(push)));
}
async function copy(session, target, source, rest) {
  const image = `${splitReference(source.name ?? "").repository}@${source.digest}`;
  const builder = flagValue(target.request, "builder");
  const options = [
    ...builder ? [`--builder=${builder}`] : [],
    // buildx otherwise wraps a single manifest in an index. The flag came with buildx 0.15.
    ...source.descriptor && isIndex(source.descriptor) ? [] : ["--prefer-index=false"],
    ...namesOf(rest).map((name) => `--tag=${name}`)
  ];
  session.log.info(`Copying ${image} to ${rest.length === 1 ? rest[0]?.name : `the other ${rest.length} tags`}`);
  const argv = [
    ...session.docker.buildx ?? ["buildx"],
    "imagetools",
    "create",
    "--progress=plain",
    ...options,
    "--",
    image
  ];
  const command = await session.log.relay((write) => record(session, argv, {}, write));
  if (command.exitCode !== 0) return command;
  for (const push of rest) markPushed(push, source.digest);
  return null;
}
async function buildWithoutPushing(target, build) {
  const request = withOnlyPushesOf(target.request, []);
  const exportsCache = flagValues(request, "cache-to").some((value) => attributesOf(value).get("type") !== "inline");
  if (!exportsCache && !hasOtherOutputs(target)) return null;
  return build(namesNoOutput(request) ? withFlags(request, { name: "output", value: "type=cacheonly" }) : request);
}
export {
  alignDigests,
  resumePush
};
