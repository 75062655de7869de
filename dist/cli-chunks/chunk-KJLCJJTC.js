import {
  labelInstruction
} from "./chunk-DCMAI3ID.js";
import {
  cutAt,
  linesOf
} from "./chunk-4S4ACMXV.js";
import {
  require_promises
} from "./chunk-P4QBAHNA.js";
import {
  removeContainer
} from "./chunk-JTLOYDX4.js";
import {
  nearestPlatform,
  onPlatform,
  platformNamedBy
} from "./chunk-MUHOEFOF.js";
import {
  argsAt,
  instructionsBefore,
  parseDockerfile,
  partsOf,
  targetStage
} from "./chunk-OCSCBVDW.js";
import {
  runSideBuild
} from "./chunk-YXLLFQXM.js";
import {
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import {
  diagnose
} from "./chunk-7KQOFTUI.js";
import {
  createLineSplitter,
  hasSucceeded
} from "./chunk-XFNNZBA7.js";
import {
  quote
} from "./chunk-ZCLJMTKD.js";
import {
  require_consumers
} from "./chunk-3FQ4XWSM.js";
import {
  callApi,
  daemonInfo,
  withTimeToCleanUp
} from "./chunk-CI4QDLLU.js";
import {
  require_crypto
} from "./chunk-XLNR5OT5.js";
import {
  require_util
} from "./chunk-IS7EPPYC.js";
import {
  asksForLegacyBuilder
} from "./chunk-4I2KUAOF.js";
import {
  flagValues,
  platformsOf
} from "./chunk-N4CMOGEP.js";
import {
  capture
} from "./chunk-JZ22ANJB.js";
import {
  require_os
} from "./chunk-NBNH2IC3.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_child_process,
  require_events
} from "./chunk-CX2GCWDO.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  LONG_CALL_SECONDS,
  limitCall,
  messageOf
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  codeOf
} from "./chunk-B272AV5O.js";

// src/debug/position.ts
var DOCKERFILE_FRONTEND = /(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;
async function dockerfileToDebug(session, request) {
  const system = platformsOf(request)[0] ?? (await daemonInfo(session).catch(() => null))?.system ?? "linux";
  if (/^windows/i.test(system)) {
    throw cannotDebug("Windows containers have no POSIX shell to wrap a step in", "build up to the step with --target");
  }
  const source = await readDockerfile(session, request).catch((error) => {
    throw cannotDebug(`the Dockerfile could not be read: ${messageOf(error)}`, "debug a local copy of the context");
  });
  return checkFrontend(parseDockerfile(source));
}
function checkFrontend(dockerfile) {
  if (!dockerfile.frontend || DOCKERFILE_FRONTEND.test(dockerfile.frontend)) return dockerfile;
  throw cannotDebug(
    `it uses the frontend ${dockerfile.frontend}, and only docker/dockerfile is known to accept the rewritten file`,
    "use that frontend's own debugger, or docker buildx debug"
  );
}
function positionBeforeLine(dockerfile, line) {
  const stage = dockerfile.stages.findLast(({ from }) => from.firstLine <= line);
  const lineCount = dockerfile.lines.length - (dockerfile.lines.at(-1) === "" ? 1 : 0);
  if (line > lineCount) {
    throw new Refusal("config/invalid", `the Dockerfile has only ${lineCount} lines`, "use --at result for its end");
  }
  if (!stage || line <= stage.from.lastLine) {
    throw new Refusal("config/invalid", `there is no filesystem before line ${line}`, "name a line after a FROM");
  }
  return { dockerfile, stage, next: stage.instructions.find(({ lastLine }) => lastLine >= line) ?? null };
}
function positionOfResult(dockerfile) {
  const stage = targetStage(dockerfile);
  if (stage) return { dockerfile, stage, next: null };
  const problem = dockerfile.target === null ? "no FROM" : `no stage named ${JSON.stringify(dockerfile.target)}`;
  throw new Refusal("config/invalid", `the Dockerfile has ${problem}`, "check --file and --target");
}
function positionOfFailure(dockerfile, { failure, onbuild }) {
  if (onbuild) {
    throw cannotDebug(
      "the failed step is an ONBUILD trigger of the base image, so it is not in the Dockerfile",
      "copy the trigger into a Dockerfile whose base image lacks it"
    );
  }
  if (failure.line === null) {
    throw cannotDebug("the failed step could not be found in the Dockerfile", "name its line with --at LINE");
  }
  return positionBeforeLine(dockerfile, failure.line);
}
function cannotDebug(reason, hint) {
  return new Refusal("config/unsupported", `this build cannot be debugged: ${reason}`, hint);
}

// src/debug/rewrite/rerun.ts
var import_node_util = __toESM(require_util(), 1);
function rerunScript(id, shell, { commands, collect, keep }) {
  return [
    '(exec "$@") >/dev/null 2>&1',
    "set -- $?",
    `echo ${id} step $1`,
    `[ $1 != 0 ] || exit ${keep === "always" ? 0 : 1}`,
    `${shell} -c ${quote(commands ?? ":")} 2>&1`,
    "set -- $?",
    "echo",
    `echo ${id} commands $1`,
    ...collect ? [`(${collect.script}) >/dev/null 2>&1`] : [],
    `exit ${keep === "never" ? 1 : 0}`
  ].join("\n");
}
function createRerunReader(id, redact, onLine) {
  const result = { stepCode: null, commandsCode: null };
  const [opening, closing] = [redact(`${id} step `), redact(`${id} commands `)];
  let ready = [];
  let step = null;
  let heldBlank = false;
  function read(line) {
    const [prefix = "", number = ""] = step === "" ? [] : /^(#\d+ )\d+\.\d*(?: |$)/.exec(line) ?? [];
    const text2 = line.slice(prefix.length);
    if (result.stepCode === null && text2.startsWith(opening)) {
      result.stepCode = text2.slice(opening.length).trim();
      step = result.stepCode === "0" ? null : number;
    } else if (step && !prefix && line.startsWith(step) && /^#\d+ (DONE|ERROR|CANCELED)/.test(line)) step = null;
    else if (number === step) readCommands(text2);
  }
  function readCommands(text2) {
    if (text2.startsWith(closing)) {
      result.commandsCode = text2.slice(closing.length).trim();
      step = null;
      return;
    }
    if (heldBlank) ready.push("");
    heldBlank = text2 === "";
    if (!heldBlank) ready.push(text2);
  }
  const splitter = () => createLineSplitter((line) => read(redact((0, import_node_util.stripVTControlCharacters)(line))), redact);
  const splitters = { stdout: splitter(), stderr: splitter() };
  const write = async (stream, text2) => {
    splitters[stream].write(text2);
    const lines = ready;
    ready = [];
    for (const line of lines) await onLine(line);
  };
  return { write, result };
}
function describeRerun(stepCode, firstCode) {
  if (stepCode === "0") return "The command passed this time, so it is flaky.";
  const before = firstCode === null || String(firstCode) === stepCode ? "" : ` (${firstCode} the first time)`;
  return `The command failed again, with exit code ${stepCode}${before}.`;
}

// src/debug/rewrite/tools.ts
var ROOT = "/.buildmedic";
var STAGE = "buildmedic-tools";
var TOOLS_PATH = `${ROOT}/bin`;
var NOT_STATIC = "buildmedic: dynamically linked";
var LINK_PROGRAMS = [
  `if head -c 2048 /bin/sh | grep -q '/ld-.*\\.so'; then echo '${NOT_STATIC}'; exit 1; fi`,
  `mkdir -p ${TOOLS_PATH}`,
  "for program in /sbin/* /usr/sbin/* /usr/bin/* /usr/local/bin/* /bin/*; do",
  `[ ! -f "$program" ] || ln -sf "${ROOT}/tools$(readlink -f "$program")" ${TOOLS_PATH}/"\${program##*/}"`,
  "done"
].join("\n");
function shellPath(tools) {
  return tools ? `${TOOLS_PATH}/sh` : "/bin/sh";
}
function toolsStage(image, label) {
  return [
    `FROM ${image} AS ${STAGE}`,
    label,
    "USER 0",
    `RUN ${JSON.stringify(["/bin/sh", "-c", LINK_PROGRAMS])}`,
    label
  ];
}
function copyTools(image) {
  return [`COPY --from=${image} / ${ROOT}/tools/`, `COPY --from=${STAGE} ${TOOLS_PATH}/ ${TOOLS_PATH}/`];
}

// src/debug/rewrite/rewrite.ts
var DEFAULT_SHELL = ["/bin/sh", "-c"];
function rewrite(build, legacy) {
  const { position, tools, rerun } = build;
  const label = labelInstruction(build.id, build.tag);
  const args = build.keepArgs ? argsAt(position, legacy) : [];
  const steps = [
    // The legacy builder makes an image of every step, and each of ours must carry the label.
    label,
    ...tools ? copyTools(tools) : [],
    ...rerun ? wrappedStep(build, rerun) : [],
    ...args.length > 0 ? [`ENV ${args.map((name) => `${name}="$${name}"`).join(" ")}`] : [],
    label
  ];
  return cutAt(position, steps, tools ? toolsStage(tools, label) : []);
}
function wrappedStep({ id, position, tools }, rerun) {
  const run = position.next;
  if (run?.keyword !== "RUN") throw cannotDebug("the failed step is not a RUN of this Dockerfile", "use --at LINE");
  const wrapper = [shellPath(tools), "-c", rerunScript(id, shellPath(tools), rerun), "--"];
  const { flags, argv } = partsOf(run);
  const mount = rerun.collect ? ` --mount=${rerun.collect.mount}` : "";
  if (argv) return [`RUN${mount} ${flags}${JSON.stringify([...wrapper, ...argv])}`];
  const shell = shellOf(position, run, rerun.failedCommand);
  const written = linesOf(position.dockerfile, run.firstLine, run.lastLine).join("\n");
  return [
    `SHELL ${JSON.stringify([...wrapper, ...shell])}`,
    written.replace(/^\s*RUN/i, (keyword) => mount ? `${keyword}${mount} ` : keyword),
    `SHELL ${JSON.stringify(shell)}`
  ];
}
function shellOf(position, run, command) {
  const instructions = instructionsBefore(position).flat();
  const declared = instructions.findLast(({ keyword }) => keyword === "SHELL");
  if (declared) return partsOf(declared).argv ?? DEFAULT_SHELL;
  if (command === null || command.startsWith("/bin/sh -c ")) return DEFAULT_SHELL;
  const { body } = partsOf(run);
  const script = /^<<\S+$/.test(body) ? run.written.replace(/^[\s\S]*?<<.*\r?\n/, "") : body;
  const opening = script.startsWith("#!") ? ["/dev/pipes/"] : (script.trim().split("\n")[0] ?? "").trim().split(/\s+/);
  const words = command.split(/\s+/);
  const start = words.findIndex(
    (_, at) => at > 0 && opening.slice(0, 4).every((word, offset) => words[at + offset]?.startsWith(word))
  );
  if (start > 0) return words.slice(0, start);
  throw cannotDebug("the base image sets a SHELL that could not be made out", "repeat that SHELL in the Dockerfile");
}

// src/debug/debug-build.ts
function sideBuildOf(build) {
  const { text: text2, target } = rewrite(build, asksForLegacyBuilder());
  const output = build.rerun?.keep === "never" ? void 0 : { type: "load", tag: build.tag };
  return { follows: build.request, dockerfile: text2, target, output };
}
async function onFailedPlatform(session, build, diagnosis) {
  return { ...build, request: onPlatform(build.request, await failedPlatform(session, build, diagnosis)) };
}
async function failedPlatform(session, build, { failure, step, command }) {
  const named = platformNamedBy(build.request, step);
  const likeliest = named ?? nearestPlatform(build.request);
  const isPinned = build.position.dockerfile.stages.some(({ from }) => from.flags.length > 0);
  const isKnown = named !== void 0 && (!isPinned || Boolean(step?.targetPlatform));
  const platforms = platformsOf(build.request);
  if (isKnown || platforms.length < 2 || failure.kind !== "run") return likeliest;
  const rerun = { failedCommand: command, commands: null, keep: "never" };
  for (const platform of /* @__PURE__ */ new Set([likeliest, ...platforms])) {
    const request = onPlatform(build.request, platform);
    const { stepCode } = await runDebugBuild(session, { ...build, request, rerun, tag: null });
    if (stepCode !== null && stepCode !== "0") return platform;
  }
  return likeliest;
}
async function runDebugBuild(session, build, onLine = async () => {
}) {
  const { write, result } = createRerunReader(build.id, session.redact, onLine);
  const run = await runSideBuild(session, sideBuildOf(build), write);
  return { ...run, ...result, request: build.request };
}
function toolingProblem({ transcript }, { tools, rerun }) {
  const output = transcript.steps.flatMap((step) => hasSucceeded(step) ? [] : step.output);
  if (output.includes(NOT_STATIC)) return staticToolsNeeded(`the shell of ${tools} is dynamically linked`);
  const lacksShell = /"\/bin\/sh": (stat \/bin\/sh: )?no such file/.test(
    [...output, ...transcript.errors.map(({ text: text2 }) => text2)].join()
  );
  if (!lacksShell) return null;
  if (tools) return staticToolsNeeded(`${tools} has no /bin/sh`);
  return rerun ? noShell() : null;
}
function noShell() {
  return cannotDebug("the stage has no /bin/sh", "bring one with buildmedic debug --tools busybox:musl");
}
function noImage() {
  return new Refusal("load/missing", "the debug build left no image", "check the daemon's free space");
}
function staticToolsNeeded(problem) {
  return new Refusal("config/invalid", problem, "give --tools an image of static programs, such as busybox:musl");
}
function failureOfDebugBuild(run, build) {
  if (run.exitCode === 0) return noImage();
  const { failure } = diagnose(run.transcript, run.exitCode ?? 1);
  const message = `the debug build failed${failure.step ? ` in ${failure.step.slice(0, 200)}` : ""}: ${failure.message}`;
  return toolingProblem(run, build) ?? new Refusal(codeOf(failure), message, failure.hint);
}

// src/docker/debug-run.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_os = __toESM(require_os(), 1);
var GRACE_MS = 1e3;
async function runAttached(connection, container, { terminal, forward }) {
  const { signal } = connection;
  signal.throwIfAborted();
  const output = forward ? "pipe" : "inherit";
  const child = (0, import_node_child_process.spawn)("docker", runArguments(container, terminal === null ? ["-i"] : ["-it"]), {
    stdio: [terminal ?? "inherit", output, output]
  });
  const remove = () => removeContainer(withTimeToCleanUp(connection), container.name, true).catch(() => {
  });
  const stop = () => remove().then(() => setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref());
  signal.addEventListener("abort", stop);
  try {
    await Promise.all([
      (0, import_node_events.once)(child, "close"),
      child.stdout && forward?.(child.stdout, process.stdout),
      child.stderr && forward?.(child.stderr, process.stderr)
    ]);
    return child.exitCode ?? 128 + import_node_os.constants.signals[child.signalCode ?? "SIGKILL"];
  } finally {
    signal.removeEventListener("abort", stop);
    await remove();
  }
}
async function canStart({ signal }, container) {
  const { exitCode } = await capture(["docker", ...runArguments(container, [])], {
    signal,
    limitSeconds: LONG_CALL_SECONDS
  });
  return exitCode === 0;
}
function runArguments({ name, image, options, argv: [program, ...args] }, mode) {
  const fixed = ["--rm", "--pull=never", "--no-healthcheck", `--name=${name}`, `--entrypoint=${program}`];
  return ["run", ...mode, ...fixed, ...options, image, ...args];
}

// src/docker/waiting-container.ts
var import_node_child_process2 = __toESM(require_child_process(), 1);
var import_node_events2 = __toESM(require_events(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var import_promises = __toESM(require_promises(), 1);
var NOT_PLAIN = 254279680;
async function withWaitingContainer(connection, { name, image, shell, script, options }, work) {
  const argv = [shell, "-c", `${script}
echo; read -r _`];
  const container = { name, image, argv, options: ["--network=none", "--log-driver=none", ...options] };
  const child = (0, import_node_child_process2.spawn)("docker", runArguments(container, ["-i"]), { detached: process.platform !== "win32" });
  const ended = Promise.all([(0, import_consumers.text)(child.stderr), (0, import_node_events2.once)(child, "close")]).then(([complaint]) => {
    throw new Error(complaint.trim() || "its container ended");
  });
  try {
    await limitCall(
      "docker run",
      LONG_CALL_SECONDS,
      connection.signal,
      (signal) => Promise.race([ended, (0, import_node_events2.once)(child.stdout, "data", { signal })])
    );
    return await work();
  } finally {
    await removeContainer(withTimeToCleanUp(connection), name, true).catch(() => {
    });
    child.kill("SIGKILL");
  }
}
async function volumesOf(connection, container) {
  const { Mounts } = await callApi(connection, (api) => api.getContainer(container).inspect());
  return Mounts.map(({ Name = "", Destination, Source }) => ({ name: Name, target: Destination, folder: Source }));
}
async function withCreatedContainer(connection, { name, image, volumes }, work) {
  const HostConfig = { Binds: volumes.map((volume) => `${volume.name}:${volume.target}:nocopy`) };
  try {
    await callApi(connection, (api) => api.createContainer({ name, Image: image, Entrypoint: ["none"], HostConfig }));
    return await work();
  } finally {
    await removeContainer(withTimeToCleanUp(connection), name, true).catch(() => {
    });
  }
}
async function uploadArchive(connection, container, path, archive) {
  await callApi(connection, (api) => api.getContainer(container).putArchive(archive, { path }), LONG_CALL_SECONDS);
}
async function downloadArchive(connection, container, path, file) {
  await callApi(
    connection,
    async (api) => (0, import_promises.pipeline)(await api.getContainer(container).getArchive({ path }), (0, import_node_fs.createWriteStream)(file)),
    LONG_CALL_SECONDS
  );
}
async function isFileOrFolder(connection, container, path) {
  const answer = await callApi(connection, (api) => api.getContainer(container).infoArchive({ path }));
  const stat = Buffer.from(String(answer.resume().headers["x-docker-container-path-stat"]), "base64");
  const { mode } = JSON.parse(stat.toString());
  return (mode & NOT_PLAIN) === 0;
}

// src/debug/export-mount.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_path = __toESM(require_path(), 1);
var IN = "/.buildmedic-in";
var OUT = "/.buildmedic-out";
async function exportMount(session, build, mount, { name, empty = false }) {
  const copy = [`mkdir ${OUT}`, `cp -a ${IN} ${OUT}/${name}`];
  const { text: text2, target } = withRootStep(build, mount, empty ? [`: ${build.id}`, ...copy, `rm -rf ${IN}/*`] : copy);
  const dest = (0, import_node_path.join)(session.scratch, `${(0, import_node_crypto.randomUUID)()}.tar`);
  const isNested = flagValues(build.request, "build-arg").some((arg) => arg.startsWith("BUILDKIT_MULTI_PLATFORM"));
  const flags = isNested ? [{ name: "build-arg", value: "BUILDKIT_MULTI_PLATFORM=0" }] : [];
  const dockerfile = `${text2}FROM scratch
COPY --from=${target} ${OUT}/ /
`;
  await runOrThrow(session, build, { dockerfile, output: { type: "tar", dest }, flags });
  return dest;
}
async function openMount(session, build, mount) {
  const { text: text2, target } = withRootStep(build, mount, [`: ${build.id}`, `chmod 777 ${IN}`]);
  await runOrThrow(session, build, { dockerfile: text2, target });
}
function withRootStep({ id, position, tools }, mount, commands) {
  const script = [`PATH="${TOOLS_PATH}:$PATH:/usr/bin:/bin"`, ...commands].join("; ");
  const step = `RUN --mount="${mount},target=${IN}" ${JSON.stringify([shellPath(tools), "-ec", script])}`;
  const stages = tools ? toolsStage(tools, labelInstruction(id, null)) : [];
  return cutAt(position, [...tools ? copyTools(tools) : [], "USER 0:0", step], stages);
}
async function runOrThrow(session, build, side) {
  const run = await runSideBuild(session, { follows: build.request, ...side });
  session.signal.throwIfAborted();
  if (run.exitCode !== 0) throw failureOfDebugBuild(run, build);
}

export {
  dockerfileToDebug,
  positionBeforeLine,
  positionOfResult,
  positionOfFailure,
  describeRerun,
  TOOLS_PATH,
  shellPath,
  sideBuildOf,
  onFailedPlatform,
  runDebugBuild,
  toolingProblem,
  noShell,
  noImage,
  failureOfDebugBuild,
  runAttached,
  canStart,
  withWaitingContainer,
  volumesOf,
  withCreatedContainer,
  uploadArchive,
  downloadArchive,
  isFileOrFolder,
  exportMount,
  openMount
};
