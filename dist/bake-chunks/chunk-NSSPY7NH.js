import {
  UnexpectedStatus,
  credentialsFor,
  credentialsInEnvironment,
  hostOf,
  isIndex,
  isInsecure,
  openRepository,
  platformOf
} from "./chunk-LD7HYQ64.js";
import {
  createQueue
} from "./chunk-OSJPTDMG.js";
import {
  NoAnswer,
  __toESM,
  daemonInfo,
  deliveriesOf,
  isLoopback,
  limitCall,
  messageOf,
  ownPushesOf,
  parseBoolean,
  pushingOutputsOf,
  require_events,
  require_os,
  require_promises2 as require_promises,
  splitName,
  splitReference,
  withTimeLimit
} from "./chunk-2RBHOGYB.js";

// src/job/push/look-up.ts
var import_node_os = __toESM(require_os(), 1);
var import_promises = __toESM(require_promises(), 1);

// src/docker/registry/visit.ts
var import_node_events = __toESM(require_events(), 1);
var SILENCE_SECONDS = 5;
var LONGEST_SECONDS = 30;
var DAEMON_SECONDS = 2;
var REQUESTS_AT_ONCE = 16;
async function visitRegistries(connection, insecure, work) {
  const end = new AbortController();
  const visit = { ...connection, signal: AbortSignal.any([connection.signal, end.signal]) };
  const registries = /* @__PURE__ */ new Map();
  const repositories = /* @__PURE__ */ new Map();
  try {
    return await work((name) => {
      const { registry, path } = splitName(name);
      const open = registries.get(registry) ?? openRegistry(visit, registry, insecure);
      const repository = repositories.get(`${registry}/${path}`) ?? open(path);
      registries.set(registry, open);
      repositories.set(`${registry}/${path}`, repository);
      return repository;
    });
  } finally {
    end.abort();
  }
}
function openRegistry(connection, registry, insecure) {
  const { signal, enqueue } = createTimedQueue(hostOf(registry), connection.signal);
  const address = enqueue(() => addressOf({ ...connection, signal }, registry, insecure));
  return (path) => {
    const opened = address.then((known) => openRepository({ ...known, path }, signal));
    const ask2 = async (question) => {
      const repository = await opened;
      return enqueue(() => question(repository));
    };
    opened.catch(() => {
    });
    return {
      manifest: (reference) => ask2((repository) => repository.manifest(reference)),
      resolve: (reference) => ask2((repository) => repository.resolve(reference)),
      hasBlob: (digest) => ask2((repository) => repository.hasBlob(digest))
    };
  };
}
async function addressOf(connection, registry, allowsInsecure2) {
  const host = hostOf(registry);
  const [credentials, insecure] = await Promise.all([
    credentialsInEnvironment(registry) ?? credentialsFor(registry, connection.signal),
    allowsInsecure2 || daemonTakesForInsecure(connection, host)
  ]);
  return { host, credentials, insecure };
}
async function daemonTakesForInsecure({ docker, signal }, host) {
  if (isLoopback(host)) return true;
  const info = await limitCall(
    "the Docker daemon",
    DAEMON_SECONDS,
    signal,
    (limited) => daemonInfo({ docker, signal: limited })
  ).catch(() => null);
  return isInsecure(host, info?.registries ?? {});
}
function createTimedQueue(host, outer) {
  const giveUp = new AbortController();
  const signal = AbortSignal.any([outer, giveUp.signal]);
  (0, import_node_events.setMaxListeners)(0, signal);
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const queue = createQueue(REQUESTS_AT_ONCE);
  let running = 0;
  const silence = setTimeout(
    () => running > 0 && giveUp.abort(new NoAnswer(host, SILENCE_SECONDS)),
    SILENCE_SECONDS * 1e3
  );
  const limit = setTimeout(() => giveUp.abort(new NoAnswer(host, LONGEST_SECONDS)), LONGEST_SECONDS * 1e3);
  stopped.catch(() => [silence, limit].forEach(clearTimeout));
  async function send(request) {
    signal.throwIfAborted();
    silence.refresh();
    running++;
    try {
      return await Promise.race([stopped, request()]);
    } finally {
      running--;
    }
  }
  return { signal, enqueue: (request) => queue(() => send(request)) };
}

// src/job/push/look-up.ts
var CATCH_UP_PAUSES_MS = [250, 750, 1e3, 1500, 1500];
var CATCH_UP_MS = 5e3;
var DAEMON_SECONDS2 = 2;
var CONFIGS_ASKED = 4;
async function noteTagsBeforePush(session, target) {
  const tags = deliveriesOf(target, "push").filter(
    ({ state, byDigest, before }) => state === "pending" && !byDigest && before === void 0
  );
  await visitRegistries(
    session,
    allowsInsecure(target),
    (repositoryOf) => Promise.allSettled(
      tags.map(async (push) => {
        const name = push.name ?? "";
        push.before = (await repositoryOf(name).resolve(splitReference(name).tag))?.digest ?? null;
      })
    )
  );
}
function lookUpPushes(session, target) {
  return visitRegistries(session, allowsInsecure(target), async (repositoryOf) => {
    const answers = /* @__PURE__ */ new Map();
    const isLocal = once(() => pushesFromThisMachine(session, target));
    const deadline = performance.now() + CATCH_UP_MS;
    let open = ownPushesOf(target);
    for (let round = 0; open.length > 0; round++) {
      const shared = /* @__PURE__ */ new Map();
      await Promise.all(
        open.map(async (push) => {
          const repository = repositoryOf(push.name ?? "");
          const known = shared.get(repository) ?? sharedAnswers(repository, target);
          shared.set(repository, known);
          const answer = await ask(repository, known, target, push).catch(unanswered);
          const mayBeStranger = answer.is !== "live" && answer.is !== "unknown" && isLoopback(splitName(push.name ?? "").registry) && !await isLocal();
          answers.set(
            push,
            mayBeStranger ? { is: "unknown", why: "the builder may mean another machine by that address" } : answer
          );
        })
      );
      session.signal.throwIfAborted();
      const pause = CATCH_UP_PAUSES_MS[round];
      open = pause && performance.now() < deadline ? open.filter((push) => mayCatchUp(push, answers.get(push))) : [];
      if (open.length > 0) await (0, import_promises.setTimeout)(pause, void 0, { signal: session.signal });
    }
    for (const [push, answer] of answers) apply(push, answer);
    return answers;
  });
}
function mayCatchUp({ state }, answer) {
  if (state !== "unverified") return false;
  if (answer?.is === "unknown") return answer.passing !== void 0 || answer.why === NO_TRACE;
  return answer?.is !== "live";
}
var NO_TRACE = "it shows nothing of the push, so it hides the repository from this login, or the builder reaches another registry at that address";
async function ask(repository, shared, target, push) {
  const { name, digest, before } = push;
  if (push.byDigest && !digest) return { is: "missing", why: "it was not pushed" };
  const found = await repository.resolve(push.byDigest && digest ? digest : splitReference(name ?? "").tag);
  const isOurs = found && target.pushing?.digests.includes(found.digest);
  if (found && (found.digest === digest || isOurs && target.status === "pending")) {
    const lacking = await shared.lackingUnder(found);
    return lacking ? { is: "missing", why: `it lacks ${lacking}` } : { is: "live", descriptor: found };
  }
  if (push.state === "pending") return { is: "missing", why: "it was not pushed" };
  if (!digest) return { is: "unknown", why: "Docker did not say which digest it pushed" };
  const hasImage = await shared.hasManifest(digest);
  if (!hasImage && !await shared.hasConfig()) return { is: "unknown", why: NO_TRACE };
  if (!found)
    return { is: "missing", why: push.byDigest || !hasImage ? `it has no manifest ${digest}` : "it has no such tag" };
  const isNewer = before === void 0 ? hasImage : found.digest !== before;
  return isNewer && !isOurs ? { is: "moved", digest: found.digest } : { is: "missing", why: `the tag still names ${found.digest}, not ${digest}` };
}
function sharedAnswers(repository, { pushing }) {
  const hasManifest = onceEach(async (digest) => await repository.resolve(digest) !== null);
  const lackingIn = onceEach(async (index) => {
    const entries = (await repository.manifest(index))?.manifests;
    if (!entries) return `the index ${index}`;
    const lacks = async (entry) => {
      if (isIndex(entry)) return lackingIn(entry.digest);
      const what = entry.platform?.os === "unknown" ? "an attestation" : platformOf(entry) || "an image";
      return await hasManifest(entry.digest) ? void 0 : `the manifest of ${what}, ${entry.digest}`;
    };
    return (await Promise.all(entries.map(lacks))).find(Boolean);
  });
  return {
    hasManifest,
    async lackingUnder(top) {
      if (isIndex(top)) return lackingIn(top.digest);
      return await hasManifest(top.digest) ? void 0 : `the manifest ${top.digest}`;
    },
    hasConfig: once(async () => {
      const configs = pushing?.configs.slice(0, CONFIGS_ASKED) ?? [];
      return (await Promise.all(configs.map((digest) => repository.hasBlob(digest)))).includes(true);
    })
  };
}
function unanswered(error) {
  const status = error instanceof UnexpectedStatus ? error.status : 0;
  const wasReset = error instanceof Error && "code" in error && error.code === "ECONNRESET";
  const passing = status === 429 ? "rate-limited" : status >= 500 || wasReset ? "unavailable" : void 0;
  const why = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return {
    is: "unknown",
    why: error instanceof SyntaxError ? "its answer, or Docker's login, is not JSON" : why,
    passing
  };
}
function apply(push, answer) {
  if (answer.is === "live") {
    Object.assign(push, {
      state: "verified",
      digest: answer.descriptor.digest,
      descriptor: answer.descriptor,
      before: null
    });
  } else if (answer.is === "moved") Object.assign(push, { state: "unverified", movedTo: answer.digest });
  else if (answer.is === "missing" && push.state !== "pending") push.state = "failed";
}
async function pushesFromThisMachine(session, { pushing }) {
  if (!(pushing?.transcript.builder?.driver ?? "docker").startsWith("docker")) return false;
  const info = await daemonInfo(withTimeLimit(session, DAEMON_SECONDS2)).catch(() => null);
  return info?.hostName === (0, import_node_os.hostname)();
}
function allowsInsecure({ request }) {
  return pushingOutputsOf(request).some((output) => parseBoolean(output.get("registry.insecure") ?? ""));
}
function onceEach(work) {
  const results = /* @__PURE__ */ new Map();
  return (key) => {
    const result = results.get(key) ?? work(key);
    results.set(key, result);
    return result;
  };
}
function once(work) {
  const each = onceEach(work);
  return () => each("");
}

export {
  addressOf,
  noteTagsBeforePush,
  lookUpPushes,
  unanswered
};
