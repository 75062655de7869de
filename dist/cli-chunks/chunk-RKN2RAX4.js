import {
  buildxVersion
} from "./chunk-4I2KUAOF.js";
import {
  attributesOf,
  environmentValue
} from "./chunk-N4CMOGEP.js";
import {
  require_os
} from "./chunk-NBNH2IC3.js";
import {
  require_events
} from "./chunk-CX2GCWDO.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/pipeline/report/context.ts
var import_node_os = __toESM(require_os(), 1);
var unknownTools = { docker: null, buildx: null, driver: null, store: null };
function identifyTools({ docker }) {
  const stop = new AbortController();
  let buildx = null;
  setImmediate(async () => {
    buildx = await buildxVersion(docker, stop.signal).catch(() => null);
  });
  return async (transcript) => {
    stop.abort();
    const info = docker.hasCli ? (await docker.engine().catch(() => null))?.knownInfo() : null;
    const driver = docker.buildx ? transcript?.builder?.driver ?? null : "docker";
    const store = info?.usesContainerd ? "containerd" : info?.storageDriver ?? null;
    return { docker: info?.version ?? null, buildx, driver, store };
  };
}
function contextOf(tools, env = process.env) {
  return {
    startedAt: new Date(performance.timeOrigin).toISOString(),
    repository: env.GITHUB_REPOSITORY || env.CI_PROJECT_PATH || null,
    workflow: env.GITHUB_WORKFLOW || env.CI_PIPELINE_NAME || null,
    job: env.GITHUB_JOB || env.CI_JOB_NAME || null,
    runner: env.RUNNER_NAME || env.CI_RUNNER_DESCRIPTION || (0, import_node_os.hostname)(),
    ...tools
  };
}

// src/pipeline/cache-imports.ts
var HARMLESS = /\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;
function unreachableCaches({ targets, transcript, diagnosis }) {
  const asked = targets.flatMap(
    ({ request }) => request.flags.filter(({ name, optional }) => name === "cache-from" && !optional).map(({ value = "" }) => ({ request, cache: attributesOf(value) }))
  );
  if (asked.length === 0 || !transcript) return [];
  const errors = transcript.steps.filter(({ id, phase, status }) => phase === "cache-import" && status === "failed" && id !== diagnosis?.step?.id).flatMap(({ name, error }) => error && !HARMLESS.test(error) ? `${name}: ${error}` : []);
  const lacksToken = asked.some(
    ({ request, cache }) => cache.get("type") === "gha" && !cache.has("token") && !environmentValue(request, "ACTIONS_RUNTIME_TOKEN")
  );
  if (lacksToken) errors.push("type=gha needs ACTIONS_RUNTIME_TOKEN, which the runner gives only to actions");
  return [...new Set(errors)].map(
    (error) => `a cache-from could not be reached, so the build went without it: ${error}`
  );
}

// src/pipeline/write-stream.ts
var import_node_events = __toESM(require_events(), 1);
function pacedWriter(stream, signal) {
  let gone = false;
  stream.on("error", () => {
    gone = true;
  });
  return async (text) => {
    if (!gone && !stream.write(text)) await (0, import_node_events.once)(stream, "drain", { signal }).catch(() => {
    });
  };
}

// src/cache/misses.ts
function missesIn(steps) {
  const stages = /* @__PURE__ */ new Map();
  let legacyStage = 0;
  for (const step of steps.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))) {
    if (step.legacy && step.instruction?.keyword === "FROM") legacyStage++;
    if (!hasRun(step)) continue;
    const stage = step.legacy ? `${legacyStage}` : step.label;
    const miss = stages.get(stage) ?? { step, steps: 0, seconds: 0 };
    stages.set(stage, { step: miss.step, steps: miss.steps + 1, seconds: miss.seconds + (step.seconds ?? 0) });
  }
  return [...stages.values()].sort((a, b) => b.seconds - a.seconds);
}
function hasRun(step) {
  return step.instruction !== null && step.instruction.keyword !== "FROM" && !wasCached(step);
}
function isDownloading({ progress }) {
  return /^sha256:\w+ \S+ \/ /.test(progress ?? "");
}
function wasCached(step) {
  const wasFetched = isDownloading(step) || step.progress?.startsWith("extracting sha256:") === true;
  return step.status === "cached" || wasFetched && !step.legacy && step.output.length === 0;
}

export {
  unknownTools,
  identifyTools,
  contextOf,
  missesIn,
  isDownloading,
  wasCached,
  unreachableCaches,
  pacedWriter
};
