import {
  runSideBuild
} from "./chunk-WRH6FV46.js";
import {
  classifyLoadError
} from "./chunk-36BPXFKN.js";
import {
  diagnose
} from "./chunk-GNQJX7M2.js";
import {
  LONG_CALL_SECONDS,
  __toESM,
  require_path,
  require_promises,
  withTimeLimit
} from "./chunk-UMOU225A.js";

// src/health/probe/reused-context.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function inReusedContext({ scratch }, build, mayBeFromContext) {
  const fresh = await (0, import_promises.mkdtemp)((0, import_node_path.join)(scratch, "probe-"));
  const reused = (0, import_node_path.join)(await (0, import_promises.mkdtemp)((0, import_node_path.join)(scratch, "probe-")), "buildmedic-probe");
  await (0, import_promises.mkdir)(reused);
  const result = await build(reused);
  return mayBeFromContext(result) ? build(fresh) : result;
}

// src/health/probe/probe-by-building.ts
var couldNotRun = [
  /authorization denied|Forbidden|unrecognized.* 403/,
  /unknown flag: --builder|not a docker command|unknown command/,
  // BuildKit asks a registry for a stage that one of the image's ONBUILD triggers names.
  /pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/
];
var mountingOf = (image) => `FROM ${image}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`;
var flags = [
  { name: "build-arg", value: `BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}` },
  { name: "network", value: "none" }
];
var AFTER_MOUNTING = /runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;
async function probeByBuilding(session, builder, image, platforms) {
  const buildx = session.docker.buildx ?? ["docker", "buildx"];
  const limited = withTimeLimit({ ...session, docker: { ...session.docker, buildx } }, LONG_CALL_SECONDS);
  const builds = eachAlone(platforms).map(
    (one) => inReusedContext(
      session,
      (context) => runSideBuild(limited, { builder, context, dockerfile: mountingOf(image), platforms: one, flags }),
      failedOnContext
    )
  );
  const results = (await Promise.all(builds)).map(resultOf);
  limited.signal.throwIfAborted();
  return results.find(({ status }) => status === "fails") ?? results.find(({ status }) => status === "unknown") ?? { status: "mounts" };
}
function resultOf({ transcript, exitCode }) {
  const { failure, cause } = diagnose(transcript, exitCode ?? 1);
  const result = { status: "fails", message: failure.message };
  if (showsDamage(result) || failure.reason === "disk-full") return result;
  if (AFTER_MOUNTING.test(cause) || failure.runExitCode !== null) return { status: "mounts" };
  const isAboutProbe = failure.kind === "dockerfile" || couldNotRun.some((pattern) => pattern.test(cause));
  return isAboutProbe ? { ...result, status: "unknown" } : result;
}
async function isStillDamaged(session, builder, image, platforms) {
  const exportFails = async (context, one) => {
    const mounted = new AbortController();
    const read = async (archive) => {
      for await (const _ of archive) mounted.abort();
    };
    const untilMounted = { ...session, signal: AbortSignal.any([session.signal, mounted.signal]) };
    const build = { builder, context, dockerfile: `FROM ${image}
`, platforms: one, flags };
    const run = await runSideBuild(untilMounted, { ...build, output: { type: "tar", read } });
    return { run, isDamaged: !mounted.signal.aborted && showsDamage(resultOf(run)) };
  };
  const results = await Promise.all(
    eachAlone(platforms).map(
      (one) => inReusedContext(
        session,
        (context) => exportFails(context, one),
        ({ run }) => failedOnContext(run)
      )
    )
  );
  session.signal.throwIfAborted();
  return results.some(({ isDamaged }) => isDamaged);
}
function eachAlone(platforms) {
  return platforms.length > 0 ? platforms.map((platform) => [platform]) : [[]];
}
function failedOnContext({ transcript: { failedStep } }) {
  return /^load-(definition|context)$/.test(failedStep?.operation ?? "");
}
function showsDamage(result) {
  return result.status === "fails" && classifyLoadError(result.message) === "load/cache-corrupt";
}

export {
  probeByBuilding,
  resultOf,
  isStillDamaged,
  showsDamage
};
