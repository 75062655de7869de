import {
  require_promises as require_promises3,
  tarEntries
} from "./chunk-FCA6VI4G.js";
import {
  cutAt,
  linesOf
} from "./chunk-6KOUTWN3.js";
import {
  nearestPlatform,
  onPlatform,
  platformNamedBy
} from "./chunk-TKBEMGWO.js";
import "./chunk-VSOBSTRD.js";
import {
  argsAt,
  instructionsBefore,
  parseDockerfile,
  partsOf
} from "./chunk-QLDFBHAR.js";
import {
  escape
} from "./chunk-5HDYYQIR.js";
import {
  runSideBuild
} from "./chunk-ZBOFWSM7.js";
import {
  readDockerfile
} from "./chunk-OYEXCGFS.js";
import {
  diagnose
} from "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-ZZL42GP2.js";
import {
  LONG_CALL_SECONDS,
  Refusal,
  __commonJS,
  __toESM,
  asksForLegacyBuilder,
  callApi,
  codeOf,
  createLineSplitter,
  daemonInfo,
  daemonMessage,
  flagValues,
  forBytes,
  formatBytes,
  fullReference,
  hasSucceeded,
  inspectImage,
  lastInstructionOf,
  limitCall,
  listContainers,
  listImages,
  listSome,
  messageOf,
  platformsOf,
  pushBounded,
  quote,
  redactorOf,
  removeContainer,
  removeImage,
  require_child_process,
  require_consumers,
  require_crypto,
  require_events,
  require_fs,
  require_path,
  require_promises,
  require_promises2,
  require_util,
  secretsById,
  visibleText,
  withTimeLimit,
  withTimeToCleanUp
} from "./chunk-2RBHOGYB.js";

// builtin:buffer
var require_buffer = __commonJS({
  "builtin:buffer"(exports, module) {
    module.exports = process.getBuiltinModule("node:buffer");
  }
});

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

// src/debug/images/label.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var LABEL = "buildmedic.debug";
var TAG_LABEL = "buildmedic.debug.tag";
function newDebugId() {
  return `${Date.now()}-${(0, import_node_crypto.randomBytes)(6).toString("hex")}`;
}
function startOf(id) {
  return Number(/^(\d+)-[0-9a-f]{12}$/.exec(id)?.[1]);
}
function labelInstruction(id, tag) {
  return `LABEL ${LABEL}="${id}" ${TAG_LABEL}="${tag ?? ""}"`;
}
function containerName(id) {
  return `buildmedic-debug-${id}`;
}
var helperRoles = ["files", "mounts", "writer", "trial"];
function helperName(id, role) {
  return `${containerName(id)}-${role}`;
}
function containerNames(id) {
  return [containerName(id), ...helperRoles.map((role) => helperName(id, role))];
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

// src/debug/files/copy-files.ts
var import_promises3 = __toESM(require_promises(), 1);
var import_node_path5 = __toESM(require_path(), 1);

// src/docker/waiting-container.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var import_promises = __toESM(require_promises3(), 1);

// src/docker/debug-run.ts
function runArguments({ name, image, options, argv: [program, ...args] }, mode) {
  const fixed = ["--rm", "--pull=never", "--no-healthcheck", `--name=${name}`, `--entrypoint=${program}`];
  return ["run", ...mode, ...fixed, ...options, image, ...args];
}

// src/docker/waiting-container.ts
async function withWaitingContainer(connection, { name, image, shell, script, options }, work) {
  const argv = [shell, "-c", `${script}
echo; read -r _`];
  const container = { name, image, argv, options: ["--network=none", "--log-driver=none", ...options] };
  const child = (0, import_node_child_process.spawn)("docker", runArguments(container, ["-i"]), { detached: process.platform !== "win32" });
  const ended = Promise.all([(0, import_consumers.text)(child.stderr), (0, import_node_events.once)(child, "close")]).then(([complaint]) => {
    throw new Error(complaint.trim() || "its container ended");
  });
  try {
    await limitCall(
      "docker run",
      LONG_CALL_SECONDS,
      connection.signal,
      (signal) => Promise.race([ended, (0, import_node_events.once)(child.stdout, "data", { signal })])
    );
    return await work();
  } finally {
    await removeContainer(withTimeToCleanUp(connection), name, true).catch(() => {
    });
    child.kill("SIGKILL");
  }
}
async function downloadArchive(connection, container, path2, file) {
  await callApi(
    connection,
    async (api) => (0, import_promises.pipeline)(await api.getContainer(container).getArchive({ path: path2 }), (0, import_node_fs.createWriteStream)(file)),
    LONG_CALL_SECONDS
  );
}

// src/debug/export-mount.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_path = __toESM(require_path(), 1);
var IN = "/.buildmedic-in";
var OUT = "/.buildmedic-out";
async function exportMount(session, build, mount, { name, empty = false }) {
  const copy = [`mkdir ${OUT}`, `cp -a ${IN} ${OUT}/${name}`];
  const { text: text2, target } = withRootStep(build, mount, empty ? [`: ${build.id}`, ...copy, `rm -rf ${IN}/*`] : copy);
  const dest = (0, import_node_path.join)(session.scratch, `${(0, import_node_crypto2.randomUUID)()}.tar`);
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

// src/debug/files/collect-script.ts
var import_node_path2 = __toESM(require_path(), 1);
var LIMITS = { files: 1e4, fileBytes: 1e8, totalBytes: 5e8 };
var COLLECTED = "/.buildmedic-files";
var INDEX = "index";
function collectScript({ included, excluded }, folder = COLLECTED, limits = LIMITS) {
  const searches = included.map((pattern, index) => {
    const loose = `./${pattern.glob.replaceAll("**/", "*")}`;
    return `search ${index} ${baseWord(pattern)} ${globWord(loose)} ${pattern.depth ?? -1}`;
  });
  return String.raw`out=${quote(folder)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${limits.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${INDEX}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${INDEX}"
  [ "$1" != many ] || exit
}
copy() {
  count=$((count + 1))
  [ $count -le ${limits.files} ] || note many "$1"
  case $secrets in *":$real${"${1#.}"}:"*) note secret "$1"; return;; esac
  if [ -L "$1" ]; then note link "$1"
  elif [ -d "$1" ] || [ ! -r "$1" ]; then note unreadable "$1"
  elif [ ! -f "$1" ]; then note special "$1"
  elif size=$(wc -c <"$1") && [ $size -gt ${limits.fileBytes} -o $size -gt $left ]; then note large "$1"
  elif [ -n "$size" ] && cat <"$1" >"$out/$count"; then left=$((left - size)); note $count "$1"
  else note unreadable "$1"; fi
}
excluded() {
  name=${"${1##*/}"} parent=${"${1%/*}"}/
${excluded.flatMap(exclusionTest).join("\n")}
  return 1
}
visit() {
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    [ -e "$entry" ] || [ -L "$entry" ] || continue
    case $real${"${entry#.}"}/ in /proc/*|/sys/*|/dev/*|"$out"/*) continue;; esac
    if excluded "$start${"${entry#.}"}"; then continue; fi
    case $entry in $glob|$glob/*) wanted=true;; *) wanted=false;; esac
    if [ -d "$entry" ] && [ ! -L "$entry" ] && [ -r "$entry" ]; then
      if $wanted || [ $2 != 0 ]; then visit "$entry" $(($2 - 1)); fi
    elif $wanted; then copy "$entry"; fi
  done
}
search() {
  cd "$2" || return 0
  pattern=$1 glob=$3 start=${"${PWD%/}"} real=$(pwd -P)
  real=${"${real%/}"}
  visit . $4
}
${searches.join("\n")}`;
}
function baseWord({ from, base }) {
  return base.startsWith("/") ? quote(base) : `"$${from}"${quote(base === "." ? "/" : `/${base}`)}`;
}
function globWord(glob) {
  return quote(glob.replaceAll("[^", "[!"));
}
function exclusionTest(pattern) {
  const [, atAnyDepth, name, onlyFolders] = /^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(pattern.glob) ?? [];
  if (!name) return [];
  const parent = `${baseWord(pattern)}${atAnyDepth ? "*" : ""}`;
  return [
    `  skip=${globWord(name)}; case $parent in ${parent}) case $name in $skip) ${onlyFolders ? '[ -d "$1" ] && ' : ""}return 0;; esac;; esac`
  ];
}
function parseIndex(text2) {
  const [workdir = "/", home = "/", ...fields] = text2.split("\0");
  const found = Array.from({ length: Math.floor(fields.length / 3) }, (_, row) => {
    const [state = "", path2 = "", pattern] = fields.slice(3 * row, 3 * row + 3);
    return { state, path: path2, pattern: Number(pattern) };
  });
  return { folders: { workdir: import_node_path2.posix.resolve("/", workdir), home }, found };
}

// src/debug/files/patterns.ts
var import_node_path3 = __toESM(require_path(), 1);

// node_modules/balanced-match/dist/esm/index.js
var range = (a, b, str) => {
  let begs, beg, left, right = void 0, result;
  let ai = str.indexOf(a);
  let bi = str.indexOf(b, ai + 1);
  let i = ai;
  if (ai >= 0 && bi > 0) {
    if (a === b) {
      return [ai, bi];
    }
    begs = [];
    left = str.length;
    while (i >= 0 && !result) {
      if (i === ai) {
        begs.push(i);
        ai = str.indexOf(a, i + 1);
      } else if (begs.length === 1) {
        const r = begs.pop();
        if (r !== void 0)
          result = [r, bi];
      } else {
        beg = begs.pop();
        if (beg !== void 0 && beg < left) {
          left = beg;
          right = bi;
        }
        bi = str.indexOf(b, i + 1);
      }
      i = ai < bi && ai >= 0 ? ai : bi;
    }
    if (begs.length && right !== void 0) {
      result = [left, right];
    }
  }
  return result;
};

// node_modules/brace-expansion/dist/esm/index.js
var escSlash = "\0SLASH" + Math.random().toFixed(16) + "";
var escOpen = "\0OPEN" + Math.random().toFixed(16) + "";
var escClose = "\0CLOSE" + Math.random().toFixed(16) + "";
var escComma = "\0COMMA" + Math.random().toFixed(16) + "";
var escPeriod = "\0PERIOD" + Math.random().toFixed(16) + "";
var escRewrittenClose = "\0RCLOS" + Math.random().toFixed(16) + "";
var escSlashPattern = new RegExp(escSlash, "g");
var escOpenPattern = new RegExp(escOpen, "g");
var escClosePattern = new RegExp(escClose, "g");
var escCommaPattern = new RegExp(escComma, "g");
var escPeriodPattern = new RegExp(escPeriod, "g");
var escRewrittenClosePattern = new RegExp(escRewrittenClose, "g");
var slashPattern = /\\\\/g;
var openPattern = /\\{/g;
var closePattern = /\\}/g;
var commaPattern = /\\,/g;
var periodPattern = /\\\./g;
var EXPANSION_MAX = 1e5;
var EXPANSION_MAX_LENGTH = 4e6;
var EXPANSION_MAX_DEPTH = 1e3;
var EXPANSION_MAX_REWRITES = 1e3;
var EXPANSION_MAX_STEPS = 2e7;
var CALL_STEPS = 16;
function numeric(str) {
  return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
}
function escapeBraces(str) {
  if (str.indexOf("\\") === -1) {
    return str;
  }
  return str.replace(slashPattern, escSlash).replace(openPattern, escOpen).replace(closePattern, escClose).replace(commaPattern, escComma).replace(periodPattern, escPeriod);
}
function unescapeBraces(str) {
  if (str.indexOf("\0") === -1) {
    return str;
  }
  return str.replace(escSlashPattern, "\\").replace(escOpenPattern, "{").replace(escClosePattern, "}").replace(escRewrittenClosePattern, "}").replace(escCommaPattern, ",").replace(escPeriodPattern, ".");
}
function pushAll(target, items) {
  for (let i = 0; i < items.length; i++) {
    target.push(items[i]);
  }
}
function unescapedLength(str, budget) {
  return budget.escaped || budget.rewrote ? unescapeBraces(str).length : str.length;
}
function balancedWithBudget(str, masked, budget) {
  if (budget.remaining < 0) {
    return void 0;
  }
  const r = range("{", "}", masked);
  const unmatched = r !== void 0 && masked.indexOf("{") < r[0];
  budget.remaining -= r && !unmatched ? r[1] + 1 : str.length;
  if (!r || budget.remaining < 0) {
    return void 0;
  }
  return {
    end: r[1],
    pre: str.slice(0, r[0]),
    body: str.slice(r[0] + 1, r[1]),
    post: str.slice(r[1] + 1),
    unmatched
  };
}
function maskUnmatchedOpens(masked, budget) {
  budget.remaining -= masked.length;
  const open = [];
  for (let i = 0; i < masked.length; i++) {
    const c = masked.charCodeAt(i);
    if (c === 123) {
      open.push(i);
    } else if (c === 125 && open.length) {
      open.pop();
    }
  }
  let out = "";
  let last = 0;
  for (let i = 0; i < open.length; i++) {
    const at = open[i];
    out += masked.slice(last, at) + "\0";
    last = at + 1;
  }
  return out + masked.slice(last);
}
function commaSetFollows(str, budget) {
  budget.remaining -= str.length;
  if (budget.remaining < 0) {
    return false;
  }
  let close = false;
  for (let i = str.length - 1; i >= 0; i--) {
    const c = str.charCodeAt(i);
    if (c === 125) {
      close = true;
    } else if (c === 10 || c === 13 || c === 8232 || c === 8233) {
      close = false;
    } else if (c === 44 && close && str.charCodeAt(i + 1) !== 44) {
      return true;
    }
  }
  return false;
}
var numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
var alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
function scanLiteralBody(body, maxInnerDepth, budget) {
  if (body.indexOf("..") === -1) {
    return "none";
  }
  budget.remaining -= body.length;
  if (budget.remaining < 0) {
    return "none";
  }
  const frames = [];
  let hasNested = false;
  for (let i = 0; i < body.length; i++) {
    const c = body.charCodeAt(i);
    if (c === 123) {
      const top = frames[frames.length - 1];
      if (top) {
        top.hasChild = true;
      }
      frames.push({
        start: i,
        dollar: i > 0 && body.charCodeAt(i - 1) === 36,
        hasChild: false,
        hasSeqDots: false,
        hasValid: false
      });
    } else if (c === 125) {
      const frame = frames.pop();
      if (!frame) {
        continue;
      }
      const frameDepth = frames.length + 1;
      let expands = false;
      if (!frame.dollar) {
        if (frame.hasChild) {
          expands = !frame.hasSeqDots && frame.hasValid;
        } else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
          const inner = body.slice(frame.start + 1, i);
          expands = numericSequencePattern.test(inner) || alphaSequencePattern.test(inner);
        }
      }
      if (expands) {
        const parent = frames[frames.length - 1];
        if (parent) {
          parent.hasValid = true;
        } else {
          hasNested = true;
        }
      }
    } else if (c === 46 && body.charCodeAt(i + 1) === 46) {
      const top = frames[frames.length - 1];
      if (!top) {
        if (i + 2 < body.length && !body.startsWith(escRewrittenClose, i + 2)) {
          return "topLevelSeq";
        }
      } else if (body.charCodeAt(i + 2) !== 125 && !body.startsWith(escRewrittenClose, i + 2)) {
        top.hasSeqDots = true;
      }
    }
  }
  return hasNested ? "nestedSeq" : "none";
}
function runsPast(str, budget) {
  const limit = Math.min(str.length, budget.remaining + 1);
  let depth = 0;
  let separated = false;
  for (let i = 0; i < limit; i++) {
    const c = str.charCodeAt(i);
    if (c === 123) {
      depth++;
    } else if (c === 125) {
      if (depth > 0) {
        depth--;
      } else if (separated) {
        budget.remaining -= i + 1;
        return i;
      }
    } else if (depth === 0) {
      if (c === 44 || c === 46 && str.charCodeAt(i + 1) === 46 && str.charCodeAt(i + 2) !== 125 && !str.startsWith(escRewrittenClose, i + 2)) {
        separated = true;
      }
    }
  }
  budget.remaining -= str.length;
  return -1;
}
function parseCommaParts(str, budget) {
  const parts = [];
  let carry = "";
  for (; ; ) {
    const m = balancedWithBudget(str, str, budget);
    if (budget.remaining < 0) {
      return void 0;
    }
    if (!m) {
      const tail = str.split(",");
      tail[0] = carry + tail[0];
      pushAll(parts, tail);
      return parts;
    }
    const { pre, body, post } = m;
    const p = pre.split(",");
    p[0] = carry + p[0];
    p[p.length - 1] += "{" + body + "}";
    if (!post.length) {
      pushAll(parts, p);
      return parts;
    }
    carry = p.pop();
    pushAll(parts, p);
    str = post;
  }
}
function bound(value, fallback) {
  return value === void 0 || isNaN(value) ? fallback : value;
}
function expand(str, options = {}) {
  if (!str) {
    return [];
  }
  const max = bound(options.max, EXPANSION_MAX);
  const maxLength = bound(options.maxLength, EXPANSION_MAX_LENGTH);
  const maxDepth = bound(options.maxDepth, EXPANSION_MAX_DEPTH);
  const maxRewrites = bound(options.maxRewrites, EXPANSION_MAX_REWRITES);
  const maxSteps = bound(options.maxSteps, EXPANSION_MAX_STEPS);
  if (str.slice(0, 2) === "{}") {
    str = "\\{\\}" + str.slice(2);
  }
  const escaped = escapeBraces(str);
  const budget = {
    remaining: maxSteps,
    rewrote: false,
    escaped: escaped !== str
  };
  const out = expand_(escaped, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
  if (escaped === str && !budget.rewrote) {
    return out;
  }
  return out.map(unescapeBraces);
}
function embrace(str) {
  return "{" + str + "}";
}
function isPadded(el) {
  return /^-?0\d/.test(el);
}
function lte(i, y) {
  return i <= y;
}
function gte(i, y) {
  return i >= y;
}
function combine(acc, accLengths, pre, values, max, maxLength, dropEmpties, budget, lengths = []) {
  const out = [];
  let length = 0;
  let nonEmpty;
  const measure = budget.escaped || budget.rewrote;
  const preLength = unescapedLength(pre, budget);
  const valueLengths = [];
  const nonEmptyLengths = [];
  outer: for (let a = 0; a < acc.length; a++) {
    const prefix = acc[a] + pre;
    const prefixLength = measure ? (accLengths[a] ?? acc[a].length) + preLength : prefix.length;
    let vs = values;
    let vLengths = valueLengths;
    if (dropEmpties && !prefix) {
      if (!nonEmpty)
        nonEmpty = values.filter((v) => v);
      vs = nonEmpty;
      vLengths = nonEmptyLengths;
    }
    for (let v = 0; v < vs.length; v++) {
      if (out.length >= max)
        break outer;
      const value = vs[v];
      const valueLength = measure ? vLengths[v] ??= unescapeBraces(value).length : value.length;
      const expansionLength = prefixLength + valueLength;
      if (length + expansionLength > maxLength)
        break outer;
      out.push(prefix + value);
      if (measure)
        lengths.push(expansionLength);
      length += expansionLength;
    }
  }
  budget.remaining -= out.length;
  return out;
}
function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
  const n = body.split(/\.\./);
  const N = [];
  if (n[0] === void 0 || n[1] === void 0) {
    return N;
  }
  const x = numeric(n[0]);
  const y = numeric(n[1]);
  const width = Math.max(n[0].length, n[1].length);
  let incr = n.length === 3 && n[2] !== void 0 ? Math.max(Math.abs(numeric(n[2])), 1) : 1;
  let test = lte;
  const reverse = y < x;
  if (reverse) {
    incr *= -1;
    test = gte;
  }
  const pad = isPadded(n[0]) || isPadded(n[1]);
  const cost = pad ? width : 1;
  let length = 0;
  for (let i = x; test(i, y) && N.length < max; i += incr) {
    budget.remaining -= cost;
    if (budget.remaining < 0) {
      return void 0;
    }
    let c;
    if (isAlphaSequence) {
      c = String.fromCharCode(i);
      if (c === "\\") {
        c = "";
      }
    } else {
      c = String(i);
      if (pad) {
        const need = width - c.length;
        if (need > 0) {
          const z = new Array(need + 1).join("0");
          if (i < 0) {
            c = "-" + z + c.slice(1);
          } else {
            c = z + c;
          }
        }
      }
    }
    if (length + c.length > maxLength)
      break;
    N.push(c);
    length += c.length;
  }
  return N;
}
function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
  budget.remaining -= CALL_STEPS;
  if (depth > maxDepth) {
    return [str];
  }
  let acc = [""];
  let accLengths = [];
  let rewrites = 0;
  let dropEmpties = false;
  let firstGroup = true;
  let masked = str;
  let noCommaSet = false;
  let noRunsPast = false;
  let pending = "";
  for (; ; ) {
    const m = balancedWithBudget(str, masked, budget);
    if (!m) {
      const tail = pending + str;
      return combine(acc, accLengths, tail, [""], max, maxLength, dropEmpties, budget);
    }
    if (m.unmatched) {
      masked = maskUnmatchedOpens(masked, budget);
    }
    const pre = pending + m.pre;
    const literal = () => combine(acc, accLengths, pre + "{" + m.body + "}" + m.post, [""], max, maxLength, dropEmpties, budget);
    if (/\$$/.test(m.pre)) {
      pending = "";
      const lengths2 = [];
      acc = combine(acc, accLengths, pre + "{" + m.body + "}", [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
      accLengths = lengths2;
      firstGroup = false;
      if (!m.post.length)
        break;
      str = m.post;
      masked = masked.slice(m.end + 1);
      continue;
    }
    const isNumericSequence = numericSequencePattern.test(m.body);
    const isAlphaSequence = alphaSequencePattern.test(m.body);
    const isSequence = isNumericSequence || isAlphaSequence;
    const isOptions = m.body.indexOf(",") >= 0;
    if (!isSequence && !isOptions) {
      const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
      if (budget.remaining < 0) {
        return literal();
      }
      if (m.post.length && bodyInfo !== "topLevelSeq") {
        if (!noCommaSet && rewrites < maxRewrites) {
          if (commaSetFollows(m.post, budget)) {
            rewrites++;
            budget.rewrote = true;
            str = m.pre + "{" + m.body + escRewrittenClose + m.post;
            masked = masked.slice(0, m.end) + escRewrittenClose + masked.slice(m.end + 1);
            isTop = true;
            continue;
          }
          if (budget.remaining < 0) {
            return literal();
          }
          noCommaSet = true;
        }
        if (!noRunsPast) {
          const past = runsPast(m.post, budget);
          if (budget.remaining < 0) {
            return literal();
          }
          if (past >= 0) {
            firstGroup = false;
            pending = pre + "{" + m.body + "}" + m.post.slice(0, past + 1);
            str = m.post.slice(past + 1);
            masked = masked.slice(m.end + 1 + past + 1);
            continue;
          }
          noRunsPast = true;
        }
      }
      if (bodyInfo === "nestedSeq") {
        const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
        if (budget.remaining < 0) {
          return literal();
        }
        pending = "";
        firstGroup = false;
        const lengths2 = [];
        const next2 = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
        if (budget.remaining < 0) {
          return literal();
        }
        acc = next2;
        accLengths = lengths2;
        if (!m.post.length)
          break;
        str = m.post;
        masked = masked.slice(m.end + 1);
        continue;
      }
      firstGroup = false;
      pending = pre + "{" + m.body + "}";
      str = m.post;
      masked = masked.slice(m.end + 1);
      continue;
    }
    pending = "";
    if (firstGroup) {
      dropEmpties = isTop && !isSequence;
      firstGroup = false;
    }
    let values;
    if (isSequence) {
      values = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
      if (!values) {
        return literal();
      }
    } else {
      let n = parseCommaParts(m.body, budget);
      if (!n) {
        return literal();
      }
      if (n.length === 1 && n[0] !== void 0) {
        n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
        if (budget.remaining < 0) {
          return literal();
        }
        if (n.length === 1) {
          const lengths2 = [];
          const next2 = combine(acc, accLengths, pre + n[0], [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
          if (budget.remaining < 0) {
            return literal();
          }
          acc = next2;
          accLengths = lengths2;
          if (!m.post.length)
            break;
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
      }
      let dropsEmpties = dropEmpties && !m.post.length && !pre;
      for (let d = 0; dropsEmpties && d < acc.length; d++) {
        if (acc[d]) {
          dropsEmpties = false;
        }
      }
      values = [];
      let valuesLength = 0;
      outer: for (let j = 0; j < n.length; j++) {
        const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
        if (budget.remaining < 0) {
          return literal();
        }
        for (let k = 0; k < expanded.length; k++) {
          const v = expanded[k];
          if (dropsEmpties && !v)
            continue;
          const vLength = unescapedLength(v, budget);
          if (values.length >= max || valuesLength + vLength > maxLength) {
            break outer;
          }
          values.push(v);
          valuesLength += vLength;
        }
      }
    }
    const lengths = [];
    const next = combine(acc, accLengths, pre, values, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
    if (budget.remaining < 0) {
      return literal();
    }
    acc = next;
    accLengths = lengths;
    if (!m.post.length)
      break;
    str = m.post;
    masked = masked.slice(m.end + 1);
  }
  return acc;
}

// node_modules/minimatch/dist/esm/assert-valid-pattern.js
var MAX_PATTERN_LENGTH = 1024 * 64;
var assertValidPattern = (pattern) => {
  if (typeof pattern !== "string") {
    throw new TypeError("invalid pattern");
  }
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new TypeError("pattern is too long");
  }
};

// node_modules/minimatch/dist/esm/brace-expressions.js
var posixClasses = {
  "[:alnum:]": ["\\p{L}\\p{Nl}\\p{Nd}", true],
  "[:alpha:]": ["\\p{L}\\p{Nl}", true],
  "[:ascii:]": ["\\x00-\\x7f", false],
  "[:blank:]": ["\\p{Zs}\\t", true],
  "[:cntrl:]": ["\\p{Cc}", true],
  "[:digit:]": ["\\p{Nd}", true],
  "[:graph:]": ["\\p{Z}\\p{C}", true, true],
  "[:lower:]": ["\\p{Ll}", true],
  "[:print:]": ["\\p{C}", true],
  "[:punct:]": ["\\p{P}", true],
  "[:space:]": ["\\p{Z}\\t\\r\\n\\v\\f", true],
  "[:upper:]": ["\\p{Lu}", true],
  "[:word:]": ["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}", true],
  "[:xdigit:]": ["A-Fa-f0-9", false]
};
var braceEscape = (s) => s.replace(/[[\]\\-]/g, "\\$&");
var regexpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var rangesToString = (ranges) => ranges.join("");
var parseClass = (glob, position) => {
  const pos = position;
  if (glob.charAt(pos) !== "[") {
    throw new Error("not in a brace expression");
  }
  const ranges = [];
  const negs = [];
  let i = pos + 1;
  let sawStart = false;
  let uflag = false;
  let escaping = false;
  let negate = false;
  let endPos = pos;
  let rangeStart = "";
  WHILE: while (i < glob.length) {
    const c = glob.charAt(i);
    if ((c === "!" || c === "^") && i === pos + 1) {
      negate = true;
      i++;
      continue;
    }
    if (c === "]" && sawStart && !escaping) {
      endPos = i + 1;
      break;
    }
    sawStart = true;
    if (c === "\\") {
      if (!escaping) {
        escaping = true;
        i++;
        continue;
      }
    }
    if (c === "[" && !escaping) {
      for (const [cls, [unip, u, neg]] of Object.entries(posixClasses)) {
        if (glob.startsWith(cls, i)) {
          if (rangeStart) {
            return ["$.", false, glob.length - pos, true];
          }
          i += cls.length;
          if (neg)
            negs.push(unip);
          else
            ranges.push(unip);
          uflag = uflag || u;
          continue WHILE;
        }
      }
    }
    escaping = false;
    if (rangeStart) {
      if (c > rangeStart) {
        ranges.push(braceEscape(rangeStart) + "-" + braceEscape(c));
      } else if (c === rangeStart) {
        ranges.push(braceEscape(c));
      }
      rangeStart = "";
      i++;
      continue;
    }
    if (glob.startsWith("-]", i + 1)) {
      ranges.push(braceEscape(c + "-"));
      i += 2;
      continue;
    }
    if (glob.startsWith("-", i + 1)) {
      rangeStart = c;
      i += 2;
      continue;
    }
    ranges.push(braceEscape(c));
    i++;
  }
  if (endPos < i) {
    return ["", false, 0, false];
  }
  if (!ranges.length && !negs.length) {
    return ["$.", false, glob.length - pos, true];
  }
  if (negs.length === 0 && ranges.length === 1 && /^\\?.$/.test(ranges[0]) && !negate) {
    const r = ranges[0].length === 2 ? ranges[0].slice(-1) : ranges[0];
    return [regexpEscape(r), false, endPos - pos, false];
  }
  const sranges = "[" + (negate ? "^" : "") + rangesToString(ranges) + "]";
  const snegs = "[" + (negate ? "" : "^") + rangesToString(negs) + "]";
  const comb = ranges.length && negs.length ? "(" + sranges + "|" + snegs + ")" : ranges.length ? sranges : snegs;
  return [comb, uflag, endPos - pos, true];
};

// node_modules/minimatch/dist/esm/unescape.js
var unescape = (s, { windowsPathsNoEscape = false, magicalBraces = true } = {}) => {
  if (magicalBraces) {
    return windowsPathsNoEscape ? s.replace(/\[([^/\\])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\])\]/g, "$1$2").replace(/\\([^/])/g, "$1");
  }
  return windowsPathsNoEscape ? s.replace(/\[([^/\\{}])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\{}])\]/g, "$1$2").replace(/\\([^/{}])/g, "$1");
};

// node_modules/minimatch/dist/esm/ast.js
var _a;
var types = /* @__PURE__ */ new Set(["!", "?", "+", "*", "@"]);
var isExtglobType = (c) => types.has(c);
var isExtglobAST = (c) => isExtglobType(c.type);
var adoptionMap = /* @__PURE__ */ new Map([
  ["!", ["@"]],
  ["?", ["?", "@"]],
  ["@", ["@"]],
  ["*", ["*", "+", "?", "@"]],
  ["+", ["+", "@"]]
]);
var adoptionWithSpaceMap = /* @__PURE__ */ new Map([
  ["!", ["?"]],
  ["@", ["?"]],
  ["+", ["?", "*"]]
]);
var adoptionAnyMap = /* @__PURE__ */ new Map([
  ["!", ["?", "@"]],
  ["?", ["?", "@"]],
  ["@", ["?", "@"]],
  ["*", ["*", "+", "?", "@"]],
  ["+", ["+", "@", "?", "*"]]
]);
var usurpMap = /* @__PURE__ */ new Map([
  ["!", /* @__PURE__ */ new Map([["!", "@"]])],
  [
    "?",
    /* @__PURE__ */ new Map([
      ["*", "*"],
      ["+", "*"]
    ])
  ],
  [
    "@",
    /* @__PURE__ */ new Map([
      ["!", "!"],
      ["?", "?"],
      ["@", "@"],
      ["*", "*"],
      ["+", "+"]
    ])
  ],
  [
    "+",
    /* @__PURE__ */ new Map([
      ["?", "*"],
      ["*", "*"]
    ])
  ]
]);
var startNoTraversal = "(?!(?:^|/)\\.\\.?(?:$|/))";
var startNoDot = "(?!\\.)";
var addPatternStart = /* @__PURE__ */ new Set(["[", "."]);
var justDots = /* @__PURE__ */ new Set(["..", "."]);
var reSpecials = new Set("().*{}+?[]^$\\!");
var regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var qmark = "[^/]";
var star = qmark + "*?";
var starNoEmpty = qmark + "+?";
var ID = 0;
var AST = class {
  type;
  #root;
  #hasMagic;
  #uflag = false;
  #parts = [];
  #parent;
  #parentIndex;
  #negs;
  #filledNegs = false;
  #options;
  #toString;
  // set to true if it's an extglob with no children
  // (which really means one child of '')
  #emptyExt = false;
  id = ++ID;
  get depth() {
    return (this.#parent?.depth ?? -1) + 1;
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return {
      "@@type": "AST",
      id: this.id,
      type: this.type,
      root: this.#root.id,
      parent: this.#parent?.id,
      depth: this.depth,
      partsLength: this.#parts.length,
      parts: this.#parts
    };
  }
  constructor(type, parent, options = {}) {
    this.type = type;
    if (type)
      this.#hasMagic = true;
    this.#parent = parent;
    this.#root = this.#parent ? this.#parent.#root : this;
    this.#options = this.#root === this ? options : this.#root.#options;
    this.#negs = this.#root === this ? [] : this.#root.#negs;
    if (type === "!" && !this.#root.#filledNegs)
      this.#negs.push(this);
    this.#parentIndex = this.#parent ? this.#parent.#parts.length : 0;
  }
  get hasMagic() {
    if (this.#hasMagic !== void 0)
      return this.#hasMagic;
    for (const p of this.#parts) {
      if (typeof p === "string")
        continue;
      if (p.type || p.hasMagic)
        return this.#hasMagic = true;
    }
    return this.#hasMagic;
  }
  // reconstructs the pattern
  toString() {
    return this.#toString !== void 0 ? this.#toString : !this.type ? this.#toString = this.#parts.map((p) => String(p)).join("") : this.#toString = this.type + "(" + this.#parts.map((p) => String(p)).join("|") + ")";
  }
  #fillNegs() {
    if (this !== this.#root)
      throw new Error("should only call on root");
    if (this.#filledNegs)
      return this;
    this.toString();
    this.#filledNegs = true;
    let n;
    while (n = this.#negs.pop()) {
      if (n.type !== "!")
        continue;
      let p = n;
      let pp = p.#parent;
      while (pp) {
        for (let i = p.#parentIndex + 1; !pp.type && i < pp.#parts.length; i++) {
          for (const part of n.#parts) {
            if (typeof part === "string") {
              throw new Error("string part in extglob AST??");
            }
            part.copyIn(pp.#parts[i]);
          }
        }
        p = pp;
        pp = p.#parent;
      }
    }
    return this;
  }
  push(...parts) {
    for (const p of parts) {
      if (p === "")
        continue;
      if (typeof p !== "string" && !(p instanceof _a && p.#parent === this)) {
        throw new Error("invalid part: " + p);
      }
      this.#parts.push(p);
    }
  }
  toJSON() {
    const ret = this.type === null ? this.#parts.slice().map((p) => typeof p === "string" ? p : p.toJSON()) : [this.type, ...this.#parts.map((p) => p.toJSON())];
    if (this.isStart() && !this.type)
      ret.unshift([]);
    if (this.isEnd() && (this === this.#root || this.#root.#filledNegs && this.#parent?.type === "!")) {
      ret.push({});
    }
    return ret;
  }
  isStart() {
    if (this.#root === this)
      return true;
    if (!this.#parent?.isStart())
      return false;
    if (this.#parentIndex === 0)
      return true;
    const p = this.#parent;
    for (let i = 0; i < this.#parentIndex; i++) {
      const pp = p.#parts[i];
      if (!(pp instanceof _a && pp.type === "!")) {
        return false;
      }
    }
    return true;
  }
  isEnd() {
    if (this.#root === this)
      return true;
    if (this.#parent?.type === "!")
      return true;
    if (!this.#parent?.isEnd())
      return false;
    if (!this.type)
      return this.#parent?.isEnd();
    const pl = this.#parent ? this.#parent.#parts.length : 0;
    return this.#parentIndex === pl - 1;
  }
  copyIn(part) {
    if (typeof part === "string")
      this.push(part);
    else
      this.push(part.clone(this));
  }
  clone(parent) {
    const c = new _a(this.type, parent);
    for (const p of this.#parts) {
      c.copyIn(p);
    }
    return c;
  }
  static #parseAST(str, ast, pos, opt, extDepth) {
    const maxDepth = opt.maxExtglobRecursion ?? 2;
    let escaping = false;
    let inBrace = false;
    let braceStart = -1;
    let braceNeg = false;
    if (ast.type === null) {
      let i2 = pos;
      let acc2 = "";
      while (i2 < str.length) {
        const c = str.charAt(i2++);
        if (escaping || c === "\\") {
          escaping = !escaping;
          acc2 += c;
          continue;
        }
        if (inBrace) {
          if (i2 === braceStart + 1) {
            if (c === "^" || c === "!") {
              braceNeg = true;
            }
          } else if (c === "]" && !(i2 === braceStart + 2 && braceNeg)) {
            inBrace = false;
          }
          acc2 += c;
          continue;
        } else if (c === "[") {
          inBrace = true;
          braceStart = i2;
          braceNeg = false;
          acc2 += c;
          continue;
        }
        const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i2) === "(" && extDepth <= maxDepth;
        if (doRecurse) {
          ast.push(acc2);
          acc2 = "";
          const ext2 = new _a(c, ast);
          i2 = _a.#parseAST(str, ext2, i2, opt, extDepth + 1);
          ast.push(ext2);
          continue;
        }
        acc2 += c;
      }
      ast.push(acc2);
      return i2;
    }
    let i = pos + 1;
    let part = new _a(null, ast);
    const parts = [];
    let acc = "";
    while (i < str.length) {
      const c = str.charAt(i++);
      if (escaping || c === "\\") {
        escaping = !escaping;
        acc += c;
        continue;
      }
      if (inBrace) {
        if (i === braceStart + 1) {
          if (c === "^" || c === "!") {
            braceNeg = true;
          }
        } else if (c === "]" && !(i === braceStart + 2 && braceNeg)) {
          inBrace = false;
        }
        acc += c;
        continue;
      } else if (c === "[") {
        inBrace = true;
        braceStart = i;
        braceNeg = false;
        acc += c;
        continue;
      }
      const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i) === "(" && /* c8 ignore start - the maxDepth is sufficient here */
      (extDepth <= maxDepth || ast && ast.#canAdoptType(c));
      if (doRecurse) {
        const depthAdd = ast && ast.#canAdoptType(c) ? 0 : 1;
        part.push(acc);
        acc = "";
        const ext2 = new _a(c, part);
        part.push(ext2);
        i = _a.#parseAST(str, ext2, i, opt, extDepth + depthAdd);
        continue;
      }
      if (c === "|") {
        part.push(acc);
        acc = "";
        parts.push(part);
        part = new _a(null, ast);
        continue;
      }
      if (c === ")") {
        if (acc === "" && ast.#parts.length === 0) {
          ast.#emptyExt = true;
        }
        part.push(acc);
        acc = "";
        ast.push(...parts, part);
        return i;
      }
      acc += c;
    }
    ast.type = null;
    ast.#hasMagic = void 0;
    ast.#parts = [str.substring(pos - 1)];
    return i;
  }
  #canAdoptWithSpace(child) {
    return this.#canAdopt(child, adoptionWithSpaceMap);
  }
  #canAdopt(child, map = adoptionMap) {
    if (!child || typeof child !== "object" || child.type !== null || child.#parts.length !== 1 || this.type === null) {
      return false;
    }
    const gc = child.#parts[0];
    if (!gc || typeof gc !== "object" || gc.type === null) {
      return false;
    }
    return this.#canAdoptType(gc.type, map);
  }
  #canAdoptType(c, map = adoptionAnyMap) {
    return !!map.get(this.type)?.includes(c);
  }
  #adoptWithSpace(child, index) {
    const gc = child.#parts[0];
    const blank = new _a(null, gc, this.options);
    blank.#parts.push("");
    gc.push(blank);
    this.#adopt(child, index);
  }
  #adopt(child, index) {
    const gc = child.#parts[0];
    this.#parts.splice(index, 1, ...gc.#parts);
    for (const p of gc.#parts) {
      if (typeof p === "object")
        p.#parent = this;
    }
    this.#toString = void 0;
  }
  #canUsurpType(c) {
    const m = usurpMap.get(this.type);
    return !!m?.has(c);
  }
  #canUsurp(child) {
    if (!child || typeof child !== "object" || child.type !== null || child.#parts.length !== 1 || this.type === null || this.#parts.length !== 1) {
      return false;
    }
    const gc = child.#parts[0];
    if (!gc || typeof gc !== "object" || gc.type === null) {
      return false;
    }
    return this.#canUsurpType(gc.type);
  }
  #usurp(child) {
    const m = usurpMap.get(this.type);
    const gc = child.#parts[0];
    const nt = m?.get(gc.type);
    if (!nt)
      return false;
    this.#parts = gc.#parts;
    for (const p of this.#parts) {
      if (typeof p === "object") {
        p.#parent = this;
      }
    }
    this.type = nt;
    this.#toString = void 0;
    this.#emptyExt = false;
  }
  static fromGlob(pattern, options = {}) {
    const ast = new _a(null, void 0, options);
    _a.#parseAST(pattern, ast, 0, options, 0);
    return ast;
  }
  // returns the regular expression if there's magic, or the unescaped
  // string if not.
  toMMPattern() {
    if (this !== this.#root)
      return this.#root.toMMPattern();
    const glob = this.toString();
    const [re, body, hasMagic, uflag] = this.toRegExpSource();
    const anyMagic = hasMagic || this.#hasMagic || this.#options.nocase && !this.#options.nocaseMagicOnly && glob.toUpperCase() !== glob.toLowerCase();
    if (!anyMagic) {
      return body;
    }
    const flags = (this.#options.nocase ? "i" : "") + (uflag ? "u" : "");
    return Object.assign(new RegExp(`^${re}$`, flags), {
      _src: re,
      _glob: glob
    });
  }
  get options() {
    return this.#options;
  }
  // returns the string match, the regexp source, whether there's magic
  // in the regexp (so a regular expression is required) and whether or
  // not the uflag is needed for the regular expression (for posix classes)
  // TODO: instead of injecting the start/end at this point, just return
  // the BODY of the regexp, along with the start/end portions suitable
  // for binding the start/end in either a joined full-path makeRe context
  // (where we bind to (^|/), or a standalone matchPart context (where
  // we bind to ^, and not /).  Otherwise slashes get duped!
  //
  // In part-matching mode, the start is:
  // - if not isStart: nothing
  // - if traversal possible, but not allowed: ^(?!\.\.?$)
  // - if dots allowed or not possible: ^
  // - if dots possible and not allowed: ^(?!\.)
  // end is:
  // - if not isEnd(): nothing
  // - else: $
  //
  // In full-path matching mode, we put the slash at the START of the
  // pattern, so start is:
  // - if first pattern: same as part-matching mode
  // - if not isStart(): nothing
  // - if traversal possible, but not allowed: /(?!\.\.?(?:$|/))
  // - if dots allowed or not possible: /
  // - if dots possible and not allowed: /(?!\.)
  // end is:
  // - if last pattern, same as part-matching mode
  // - else nothing
  //
  // Always put the (?:$|/) on negated tails, though, because that has to be
  // there to bind the end of the negated pattern portion, and it's easier to
  // just stick it in now rather than try to inject it later in the middle of
  // the pattern.
  //
  // We can just always return the same end, and leave it up to the caller
  // to know whether it's going to be used joined or in parts.
  // And, if the start is adjusted slightly, can do the same there:
  // - if not isStart: nothing
  // - if traversal possible, but not allowed: (?:/|^)(?!\.\.?$)
  // - if dots allowed or not possible: (?:/|^)
  // - if dots possible and not allowed: (?:/|^)(?!\.)
  //
  // But it's better to have a simpler binding without a conditional, for
  // performance, so probably better to return both start options.
  //
  // Then the caller just ignores the end if it's not the first pattern,
  // and the start always gets applied.
  //
  // But that's always going to be $ if it's the ending pattern, or nothing,
  // so the caller can just attach $ at the end of the pattern when building.
  //
  // So the todo is:
  // - better detect what kind of start is needed
  // - return both flavors of starting pattern
  // - attach $ at the end of the pattern when creating the actual RegExp
  //
  // Ah, but wait, no, that all only applies to the root when the first pattern
  // is not an extglob. If the first pattern IS an extglob, then we need all
  // that dot prevention biz to live in the extglob portions, because eg
  // +(*|.x*) can match .xy but not .yx.
  //
  // So, return the two flavors if it's #root and the first child is not an
  // AST, otherwise leave it to the child AST to handle it, and there,
  // use the (?:^|/) style of start binding.
  //
  // Even simplified further:
  // - Since the start for a join is eg /(?!\.) and the start for a part
  // is ^(?!\.), we can just prepend (?!\.) to the pattern (either root
  // or start or whatever) and prepend ^ or / at the Regexp construction.
  toRegExpSource(allowDot) {
    const dot = allowDot ?? !!this.#options.dot;
    if (this.#root === this) {
      this.#flatten();
      this.#fillNegs();
    }
    if (!isExtglobAST(this)) {
      const noEmpty = this.isStart() && this.isEnd() && !this.#parts.some((s) => typeof s !== "string");
      const src = this.#parts.map((p) => {
        const [re, _, hasMagic, uflag] = typeof p === "string" ? _a.#parseGlob(p, this.#hasMagic, noEmpty) : p.toRegExpSource(allowDot);
        this.#hasMagic = this.#hasMagic || hasMagic;
        this.#uflag = this.#uflag || uflag;
        return re;
      }).join("");
      let start2 = "";
      if (this.isStart()) {
        if (typeof this.#parts[0] === "string") {
          const dotTravAllowed = this.#parts.length === 1 && justDots.has(this.#parts[0]);
          if (!dotTravAllowed) {
            const aps = addPatternStart;
            const needNoTrav = (
              // dots are allowed, and the pattern starts with [ or .
              dot && aps.has(src.charAt(0)) || // the pattern starts with \., and then [ or .
              src.startsWith("\\.") && aps.has(src.charAt(2)) || // the pattern starts with \.\., and then [ or .
              src.startsWith("\\.\\.") && aps.has(src.charAt(4))
            );
            const needNoDot = !dot && !allowDot && aps.has(src.charAt(0));
            start2 = needNoTrav ? startNoTraversal : needNoDot ? startNoDot : "";
          }
        }
      }
      let end = "";
      if (this.isEnd() && this.#root.#filledNegs && this.#parent?.type === "!") {
        end = "(?:$|\\/)";
      }
      const final2 = start2 + src + end;
      return [
        final2,
        unescape(src),
        this.#hasMagic = !!this.#hasMagic,
        this.#uflag
      ];
    }
    const repeated = this.type === "*" || this.type === "+";
    const start = this.type === "!" ? "(?:(?!(?:" : "(?:";
    let body = this.#partsToRegExp(dot);
    if (this.isStart() && this.isEnd() && !body && this.type !== "!") {
      const s = this.toString();
      const me = this;
      me.#parts = [s];
      me.type = null;
      me.#hasMagic = void 0;
      return [s, unescape(this.toString()), false, false];
    }
    let bodyDotAllowed = !repeated || allowDot || dot || !startNoDot ? "" : this.#partsToRegExp(true);
    if (bodyDotAllowed === body) {
      bodyDotAllowed = "";
    }
    if (bodyDotAllowed) {
      body = `(?:${body})(?:${bodyDotAllowed})*?`;
    }
    let final = "";
    if (this.type === "!" && this.#emptyExt) {
      final = (this.isStart() && !dot ? startNoDot : "") + starNoEmpty;
    } else {
      const close = this.type === "!" ? (
        // !() must match something,but !(x) can match ''
        "))" + (this.isStart() && !dot && !allowDot ? startNoDot : "") + star + ")"
      ) : this.type === "@" ? ")" : this.type === "?" ? ")?" : this.type === "+" && bodyDotAllowed ? ")" : this.type === "*" && bodyDotAllowed ? `)?` : `)${this.type}`;
      final = start + body + close;
    }
    return [
      final,
      unescape(body),
      this.#hasMagic = !!this.#hasMagic,
      this.#uflag
    ];
  }
  #flatten() {
    if (!isExtglobAST(this)) {
      for (const p of this.#parts) {
        if (typeof p === "object") {
          p.#flatten();
        }
      }
    } else {
      let iterations = 0;
      let done = false;
      do {
        done = true;
        for (let i = 0; i < this.#parts.length; i++) {
          const c = this.#parts[i];
          if (typeof c === "object") {
            c.#flatten();
            if (this.#canAdopt(c)) {
              done = false;
              this.#adopt(c, i);
            } else if (this.#canAdoptWithSpace(c)) {
              done = false;
              this.#adoptWithSpace(c, i);
            } else if (this.#canUsurp(c)) {
              done = false;
              this.#usurp(c);
            }
          }
        }
      } while (!done && ++iterations < 10);
    }
    this.#toString = void 0;
  }
  #partsToRegExp(dot) {
    return this.#parts.map((p) => {
      if (typeof p === "string") {
        throw new Error("string type in extglob ast??");
      }
      const [re, _, _hasMagic, uflag] = p.toRegExpSource(dot);
      this.#uflag = this.#uflag || uflag;
      return re;
    }).filter((p) => !(this.isStart() && this.isEnd()) || !!p).join("|");
  }
  static #parseGlob(glob, hasMagic, noEmpty = false) {
    let escaping = false;
    let re = "";
    let uflag = false;
    let inStar = false;
    for (let i = 0; i < glob.length; i++) {
      const c = glob.charAt(i);
      if (escaping) {
        escaping = false;
        re += (reSpecials.has(c) ? "\\" : "") + c;
        continue;
      }
      if (c === "*") {
        if (inStar)
          continue;
        inStar = true;
        re += noEmpty && /^[*]+$/.test(glob) ? starNoEmpty : star;
        hasMagic = true;
        continue;
      } else {
        inStar = false;
      }
      if (c === "\\") {
        if (i === glob.length - 1) {
          re += "\\\\";
        } else {
          escaping = true;
        }
        continue;
      }
      if (c === "[") {
        const [src, needUflag, consumed, magic] = parseClass(glob, i);
        if (consumed) {
          re += src;
          uflag = uflag || needUflag;
          i += consumed - 1;
          hasMagic = hasMagic || magic;
          continue;
        }
      }
      if (c === "?") {
        re += qmark;
        hasMagic = true;
        continue;
      }
      re += regExpEscape(c);
    }
    return [re, unescape(glob), !!hasMagic, uflag];
  }
};
_a = AST;

// node_modules/minimatch/dist/esm/escape.js
var escape2 = (s, { windowsPathsNoEscape = false, magicalBraces = false } = {}) => {
  if (magicalBraces) {
    return windowsPathsNoEscape ? s.replace(/[?*()[\]{}]/g, "[$&]") : s.replace(/[?*()[\]\\{}]/g, "\\$&");
  }
  return windowsPathsNoEscape ? s.replace(/[?*()[\]]/g, "[$&]") : s.replace(/[?*()[\]\\]/g, "\\$&");
};

// node_modules/minimatch/dist/esm/index.js
var minimatch = (p, pattern, options = {}) => {
  assertValidPattern(pattern);
  if (!options.nocomment && pattern.charAt(0) === "#") {
    return false;
  }
  return new Minimatch(pattern, options).match(p);
};
var starDotExtRE = /^\*+([^+@!?*[(]*)$/;
var starDotExtTest = (ext2) => (f) => !f.startsWith(".") && f.endsWith(ext2);
var starDotExtTestDot = (ext2) => (f) => f.endsWith(ext2);
var starDotExtTestNocase = (ext2) => {
  ext2 = ext2.toLowerCase();
  return (f) => !f.startsWith(".") && f.toLowerCase().endsWith(ext2);
};
var starDotExtTestNocaseDot = (ext2) => {
  ext2 = ext2.toLowerCase();
  return (f) => f.toLowerCase().endsWith(ext2);
};
var starDotStarRE = /^\*+\.\*+$/;
var starDotStarTest = (f) => !f.startsWith(".") && f.includes(".");
var starDotStarTestDot = (f) => f !== "." && f !== ".." && f.includes(".");
var dotStarRE = /^\.\*+$/;
var dotStarTest = (f) => f !== "." && f !== ".." && f.startsWith(".");
var starRE = /^\*+$/;
var starTest = (f) => f.length !== 0 && !f.startsWith(".");
var starTestDot = (f) => f.length !== 0 && f !== "." && f !== "..";
var qmarksRE = /^\?+([^+@!?*[(]*)?$/;
var qmarksTestNocase = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExt([$0]);
  if (!ext2)
    return noext;
  ext2 = ext2.toLowerCase();
  return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
};
var qmarksTestNocaseDot = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExtDot([$0]);
  if (!ext2)
    return noext;
  ext2 = ext2.toLowerCase();
  return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
};
var qmarksTestDot = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExtDot([$0]);
  return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
};
var qmarksTest = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExt([$0]);
  return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
};
var qmarksTestNoExt = ([$0]) => {
  const len = $0.length;
  return (f) => f.length === len && !f.startsWith(".");
};
var qmarksTestNoExtDot = ([$0]) => {
  const len = $0.length;
  return (f) => f.length === len && f !== "." && f !== "..";
};
var defaultPlatform = typeof process === "object" && process ? typeof process.env === "object" && process.env && process.env.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix";
var path = {
  win32: { sep: "\\" },
  posix: { sep: "/" }
};
var sep = defaultPlatform === "win32" ? path.win32.sep : path.posix.sep;
minimatch.sep = sep;
var GLOBSTAR = /* @__PURE__ */ Symbol("globstar **");
minimatch.GLOBSTAR = GLOBSTAR;
var qmark2 = "[^/]";
var star2 = qmark2 + "*?";
var twoStarDot = "(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?";
var twoStarNoDot = "(?:(?!(?:\\/|^)\\.).)*?";
var filter = (pattern, options = {}) => (p) => minimatch(p, pattern, options);
minimatch.filter = filter;
var ext = (a, b = {}) => Object.assign({}, a, b);
var defaults = (def) => {
  if (!def || typeof def !== "object" || !Object.keys(def).length) {
    return minimatch;
  }
  const orig = minimatch;
  const m = (p, pattern, options = {}) => orig(p, pattern, ext(def, options));
  return Object.assign(m, {
    Minimatch: class Minimatch extends orig.Minimatch {
      constructor(pattern, options = {}) {
        super(pattern, ext(def, options));
      }
      static defaults(options) {
        return orig.defaults(ext(def, options)).Minimatch;
      }
    },
    AST: class AST extends orig.AST {
      /* c8 ignore start */
      constructor(type, parent, options = {}) {
        super(type, parent, ext(def, options));
      }
      /* c8 ignore stop */
      static fromGlob(pattern, options = {}) {
        return orig.AST.fromGlob(pattern, ext(def, options));
      }
    },
    unescape: (s, options = {}) => orig.unescape(s, ext(def, options)),
    escape: (s, options = {}) => orig.escape(s, ext(def, options)),
    filter: (pattern, options = {}) => orig.filter(pattern, ext(def, options)),
    defaults: (options) => orig.defaults(ext(def, options)),
    makeRe: (pattern, options = {}) => orig.makeRe(pattern, ext(def, options)),
    braceExpand: (pattern, options = {}) => orig.braceExpand(pattern, ext(def, options)),
    match: (list, pattern, options = {}) => orig.match(list, pattern, ext(def, options)),
    sep: orig.sep,
    GLOBSTAR
  });
};
minimatch.defaults = defaults;
var braceExpand = (pattern, options = {}) => {
  assertValidPattern(pattern);
  if (options.nobrace || !/\{(?:(?!\{).)*\}/.test(pattern)) {
    return [pattern];
  }
  return expand(pattern, { max: options.braceExpandMax });
};
minimatch.braceExpand = braceExpand;
var makeRe = (pattern, options = {}) => new Minimatch(pattern, options).makeRe();
minimatch.makeRe = makeRe;
var match = (list, pattern, options = {}) => {
  const mm = new Minimatch(pattern, options);
  list = list.filter((f) => mm.match(f));
  if (mm.options.nonull && !list.length) {
    list.push(pattern);
  }
  return list;
};
minimatch.match = match;
var globMagic = /[?*]|[+@!]\(.*?\)|\[|\]/;
var regExpEscape2 = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var Minimatch = class {
  options;
  set;
  pattern;
  windowsPathsNoEscape;
  nonegate;
  negate;
  comment;
  empty;
  preserveMultipleSlashes;
  partial;
  globSet;
  globParts;
  nocase;
  isWindows;
  platform;
  windowsNoMagicRoot;
  maxGlobstarRecursion;
  regexp;
  constructor(pattern, options = {}) {
    assertValidPattern(pattern);
    options = options || {};
    this.options = options;
    this.maxGlobstarRecursion = options.maxGlobstarRecursion ?? 200;
    this.pattern = pattern;
    this.platform = options.platform || defaultPlatform;
    this.isWindows = this.platform === "win32";
    const awe = "allowWindowsEscape";
    this.windowsPathsNoEscape = !!options.windowsPathsNoEscape || options[awe] === false;
    if (this.windowsPathsNoEscape) {
      this.pattern = this.pattern.replace(/\\/g, "/");
    }
    this.preserveMultipleSlashes = !!options.preserveMultipleSlashes;
    this.regexp = null;
    this.negate = false;
    this.nonegate = !!options.nonegate;
    this.comment = false;
    this.empty = false;
    this.partial = !!options.partial;
    this.nocase = !!this.options.nocase;
    this.windowsNoMagicRoot = options.windowsNoMagicRoot !== void 0 ? options.windowsNoMagicRoot : !!(this.isWindows && this.nocase);
    this.globSet = [];
    this.globParts = [];
    this.set = [];
    this.make();
  }
  hasMagic() {
    if (this.options.magicalBraces && this.set.length > 1) {
      return true;
    }
    for (const pattern of this.set) {
      for (const part of pattern) {
        if (typeof part !== "string")
          return true;
      }
    }
    return false;
  }
  debug(..._) {
  }
  make() {
    const pattern = this.pattern;
    const options = this.options;
    if (!options.nocomment && pattern.charAt(0) === "#") {
      this.comment = true;
      return;
    }
    if (!pattern) {
      this.empty = true;
      return;
    }
    this.parseNegate();
    this.globSet = [...new Set(this.braceExpand())];
    if (options.debug) {
      this.debug = (...args) => console.error(...args);
    }
    this.debug(this.pattern, this.globSet);
    const rawGlobParts = this.globSet.map((s) => this.slashSplit(s));
    this.globParts = this.preprocess(rawGlobParts);
    this.debug(this.pattern, this.globParts);
    let set = this.globParts.map((s, _, __) => {
      if (this.isWindows && this.windowsNoMagicRoot) {
        const isUNC = s[0] === "" && s[1] === "" && (s[2] === "?" || !globMagic.test(s[2])) && !globMagic.test(s[3]);
        const isDrive = /^[a-z]:/i.test(s[0]);
        if (isUNC) {
          return [
            ...s.slice(0, 4),
            ...s.slice(4).map((ss) => this.parse(ss))
          ];
        } else if (isDrive) {
          return [s[0], ...s.slice(1).map((ss) => this.parse(ss))];
        }
      }
      return s.map((ss) => this.parse(ss));
    });
    this.debug(this.pattern, set);
    this.set = set.filter((s) => s.indexOf(false) === -1);
    if (this.isWindows) {
      for (let i = 0; i < this.set.length; i++) {
        const p = this.set[i];
        if (p[0] === "" && p[1] === "" && this.globParts[i][2] === "?" && typeof p[3] === "string" && /^[a-z]:$/i.test(p[3])) {
          p[2] = "?";
        }
      }
    }
    this.debug(this.pattern, this.set);
  }
  // various transforms to equivalent pattern sets that are
  // faster to process in a filesystem walk.  The goal is to
  // eliminate what we can, and push all ** patterns as far
  // to the right as possible, even if it increases the number
  // of patterns that we have to process.
  preprocess(globParts) {
    if (this.options.noglobstar) {
      for (const partset of globParts) {
        for (let j = 0; j < partset.length; j++) {
          if (partset[j] === "**") {
            partset[j] = "*";
          }
        }
      }
    }
    const { optimizationLevel = 1 } = this.options;
    if (optimizationLevel >= 2) {
      globParts = this.firstPhasePreProcess(globParts);
      globParts = this.secondPhasePreProcess(globParts);
    } else if (optimizationLevel >= 1) {
      globParts = this.levelOneOptimize(globParts);
    } else {
      globParts = this.adjascentGlobstarOptimize(globParts);
    }
    return globParts;
  }
  // just get rid of adjascent ** portions
  adjascentGlobstarOptimize(globParts) {
    return globParts.map((parts) => {
      let gs = -1;
      while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
        let i = gs;
        while (parts[i + 1] === "**") {
          i++;
        }
        if (i !== gs) {
          parts.splice(gs, i - gs);
        }
      }
      return parts;
    });
  }
  // get rid of adjascent ** and resolve .. portions
  levelOneOptimize(globParts) {
    return globParts.map((parts) => {
      parts = parts.reduce((set, part) => {
        const prev = set[set.length - 1];
        if (part === "**" && prev === "**") {
          return set;
        }
        if (part === "..") {
          if (prev && prev !== ".." && prev !== "." && prev !== "**") {
            set.pop();
            return set;
          }
        }
        set.push(part);
        return set;
      }, []);
      return parts.length === 0 ? [""] : parts;
    });
  }
  levelTwoFileOptimize(parts) {
    if (!Array.isArray(parts)) {
      parts = this.slashSplit(parts);
    }
    let didSomething = false;
    do {
      didSomething = false;
      if (!this.preserveMultipleSlashes) {
        for (let i = 1; i < parts.length - 1; i++) {
          const p = parts[i];
          if (i === 1 && p === "" && parts[0] === "")
            continue;
          if (p === "." || p === "") {
            didSomething = true;
            parts.splice(i, 1);
            i--;
          }
        }
        if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
          didSomething = true;
          parts.pop();
        }
      }
      let dd = 0;
      while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
        const p = parts[dd - 1];
        if (p && p !== "." && p !== ".." && p !== "**" && !(this.isWindows && /^[a-z]:$/i.test(p))) {
          didSomething = true;
          parts.splice(dd - 1, 2);
          dd -= 2;
        }
      }
    } while (didSomething);
    return parts.length === 0 ? [""] : parts;
  }
  // First phase: single-pattern processing
  // <pre> is 1 or more portions
  // <rest> is 1 or more portions
  // <p> is any portion other than ., .., '', or **
  // <e> is . or ''
  //
  // **/.. is *brutal* for filesystem walking performance, because
  // it effectively resets the recursive walk each time it occurs,
  // and ** cannot be reduced out by a .. pattern part like a regexp
  // or most strings (other than .., ., and '') can be.
  //
  // <pre>/**/../<p>/<p>/<rest> -> {<pre>/../<p>/<p>/<rest>,<pre>/**/<p>/<p>/<rest>}
  // <pre>/<e>/<rest> -> <pre>/<rest>
  // <pre>/<p>/../<rest> -> <pre>/<rest>
  // **/**/<rest> -> **/<rest>
  //
  // **/*/<rest> -> */**/<rest> <== not valid because ** doesn't follow
  // this WOULD be allowed if ** did follow symlinks, or * didn't
  firstPhasePreProcess(globParts) {
    let didSomething = false;
    do {
      didSomething = false;
      for (let parts of globParts) {
        let gs = -1;
        while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
          let gss = gs;
          while (parts[gss + 1] === "**") {
            gss++;
          }
          if (gss > gs) {
            parts.splice(gs + 1, gss - gs);
          }
          let next = parts[gs + 1];
          const p = parts[gs + 2];
          const p2 = parts[gs + 3];
          if (next !== "..")
            continue;
          if (!p || p === "." || p === ".." || !p2 || p2 === "." || p2 === "..") {
            continue;
          }
          didSomething = true;
          parts.splice(gs, 1);
          const other = parts.slice(0);
          other[gs] = "**";
          globParts.push(other);
          gs--;
        }
        if (!this.preserveMultipleSlashes) {
          for (let i = 1; i < parts.length - 1; i++) {
            const p = parts[i];
            if (i === 1 && p === "" && parts[0] === "")
              continue;
            if (p === "." || p === "") {
              didSomething = true;
              parts.splice(i, 1);
              i--;
            }
          }
          if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
            didSomething = true;
            parts.pop();
          }
        }
        let dd = 0;
        while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
          const p = parts[dd - 1];
          if (p && p !== "." && p !== ".." && p !== "**") {
            didSomething = true;
            const needDot = dd === 1 && parts[dd + 1] === "**";
            const splin = needDot ? ["."] : [];
            parts.splice(dd - 1, 2, ...splin);
            if (parts.length === 0)
              parts.push("");
            dd -= 2;
          }
        }
      }
    } while (didSomething);
    return globParts;
  }
  // second phase: multi-pattern dedupes
  // {<pre>/*/<rest>,<pre>/<p>/<rest>} -> <pre>/*/<rest>
  // {<pre>/<rest>,<pre>/<rest>} -> <pre>/<rest>
  // {<pre>/**/<rest>,<pre>/<rest>} -> <pre>/**/<rest>
  //
  // {<pre>/**/<rest>,<pre>/**/<p>/<rest>} -> <pre>/**/<rest>
  // ^-- not valid because ** doens't follow symlinks
  secondPhasePreProcess(globParts) {
    for (let i = 0; i < globParts.length - 1; i++) {
      for (let j = i + 1; j < globParts.length; j++) {
        const matched = this.partsMatch(globParts[i], globParts[j], !this.preserveMultipleSlashes);
        if (matched) {
          globParts[i] = [];
          globParts[j] = matched;
          break;
        }
      }
    }
    return globParts.filter((gs) => gs.length);
  }
  partsMatch(a, b, emptyGSMatch = false) {
    let ai = 0;
    let bi = 0;
    let result = [];
    let which = "";
    while (ai < a.length && bi < b.length) {
      if (a[ai] === b[bi]) {
        result.push(which === "b" ? b[bi] : a[ai]);
        ai++;
        bi++;
      } else if (emptyGSMatch && a[ai] === "**" && b[bi] === a[ai + 1]) {
        result.push(a[ai]);
        ai++;
      } else if (emptyGSMatch && b[bi] === "**" && a[ai] === b[bi + 1]) {
        result.push(b[bi]);
        bi++;
      } else if (a[ai] === "*" && b[bi] && (this.options.dot || !b[bi].startsWith(".")) && b[bi] !== "**") {
        if (which === "b")
          return false;
        which = "a";
        result.push(a[ai]);
        ai++;
        bi++;
      } else if (b[bi] === "*" && a[ai] && (this.options.dot || !a[ai].startsWith(".")) && a[ai] !== "**") {
        if (which === "a")
          return false;
        which = "b";
        result.push(b[bi]);
        ai++;
        bi++;
      } else {
        return false;
      }
    }
    return a.length === b.length && result;
  }
  parseNegate() {
    if (this.nonegate)
      return;
    const pattern = this.pattern;
    let negate = false;
    let negateOffset = 0;
    for (let i = 0; i < pattern.length && pattern.charAt(i) === "!"; i++) {
      negate = !negate;
      negateOffset++;
    }
    if (negateOffset)
      this.pattern = pattern.slice(negateOffset);
    this.negate = negate;
  }
  // set partial to true to test if, for example,
  // "/a/b" matches the start of "/*/b/*/d"
  // Partial means, if you run out of file before you run
  // out of pattern, then that's fine, as long as all
  // the parts match.
  matchOne(file, pattern, partial = false) {
    let fileStartIndex = 0;
    let patternStartIndex = 0;
    if (this.isWindows) {
      const fileDrive = typeof file[0] === "string" && /^[a-z]:$/i.test(file[0]);
      const fileUNC = !fileDrive && file[0] === "" && file[1] === "" && file[2] === "?" && /^[a-z]:$/i.test(file[3]);
      const patternDrive = typeof pattern[0] === "string" && /^[a-z]:$/i.test(pattern[0]);
      const patternUNC = !patternDrive && pattern[0] === "" && pattern[1] === "" && pattern[2] === "?" && typeof pattern[3] === "string" && /^[a-z]:$/i.test(pattern[3]);
      const fdi = fileUNC ? 3 : fileDrive ? 0 : void 0;
      const pdi = patternUNC ? 3 : patternDrive ? 0 : void 0;
      if (typeof fdi === "number" && typeof pdi === "number") {
        const [fd, pd] = [
          file[fdi],
          pattern[pdi]
        ];
        if (fd.toLowerCase() === pd.toLowerCase()) {
          pattern[pdi] = fd;
          patternStartIndex = pdi;
          fileStartIndex = fdi;
        }
      }
    }
    const { optimizationLevel = 1 } = this.options;
    if (optimizationLevel >= 2) {
      file = this.levelTwoFileOptimize(file);
    }
    if (pattern.includes(GLOBSTAR)) {
      return this.#matchGlobstar(file, pattern, partial, fileStartIndex, patternStartIndex);
    }
    return this.#matchOne(file, pattern, partial, fileStartIndex, patternStartIndex);
  }
  #matchGlobstar(file, pattern, partial, fileIndex, patternIndex) {
    const firstgs = pattern.indexOf(GLOBSTAR, patternIndex);
    const lastgs = pattern.lastIndexOf(GLOBSTAR);
    const [head, body, tail] = partial ? [
      pattern.slice(patternIndex, firstgs),
      pattern.slice(firstgs + 1),
      []
    ] : [
      pattern.slice(patternIndex, firstgs),
      pattern.slice(firstgs + 1, lastgs),
      pattern.slice(lastgs + 1)
    ];
    if (head.length) {
      const fileHead = file.slice(fileIndex, fileIndex + head.length);
      if (!this.#matchOne(fileHead, head, partial, 0, 0)) {
        return false;
      }
      fileIndex += head.length;
      patternIndex += head.length;
    }
    let fileTailMatch = 0;
    if (tail.length) {
      if (tail.length + fileIndex > file.length)
        return false;
      let tailStart = file.length - tail.length;
      if (this.#matchOne(file, tail, partial, tailStart, 0)) {
        fileTailMatch = tail.length;
      } else {
        if (file[file.length - 1] !== "" || fileIndex + tail.length === file.length) {
          return false;
        }
        tailStart--;
        if (!this.#matchOne(file, tail, partial, tailStart, 0)) {
          return false;
        }
        fileTailMatch = tail.length + 1;
      }
    }
    if (!body.length) {
      let sawSome = !!fileTailMatch;
      for (let i2 = fileIndex; i2 < file.length - fileTailMatch; i2++) {
        const f = String(file[i2]);
        sawSome = true;
        if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
          return false;
        }
      }
      return partial || sawSome;
    }
    const bodySegments = [[[], 0]];
    let currentBody = bodySegments[0];
    let nonGsParts = 0;
    const nonGsPartsSums = [0];
    for (const b of body) {
      if (b === GLOBSTAR) {
        nonGsPartsSums.push(nonGsParts);
        currentBody = [[], 0];
        bodySegments.push(currentBody);
      } else {
        currentBody[0].push(b);
        nonGsParts++;
      }
    }
    let i = bodySegments.length - 1;
    const fileLength = file.length - fileTailMatch;
    for (const b of bodySegments) {
      b[1] = fileLength - (nonGsPartsSums[i--] + b[0].length);
    }
    return !!this.#matchGlobStarBodySections(file, bodySegments, fileIndex, 0, partial, 0, !!fileTailMatch);
  }
  // return false for "nope, not matching"
  // return null for "not matching, cannot keep trying"
  #matchGlobStarBodySections(file, bodySegments, fileIndex, bodyIndex, partial, globStarDepth, sawTail) {
    const bs = bodySegments[bodyIndex];
    if (!bs) {
      for (let i = fileIndex; i < file.length; i++) {
        sawTail = true;
        const f = file[i];
        if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
          return false;
        }
      }
      return sawTail;
    }
    const [body, after] = bs;
    while (fileIndex <= after) {
      const m = this.#matchOne(file.slice(0, fileIndex + body.length), body, partial, fileIndex, 0);
      if (m && globStarDepth < this.maxGlobstarRecursion) {
        const sub = this.#matchGlobStarBodySections(file, bodySegments, fileIndex + body.length, bodyIndex + 1, partial, globStarDepth + 1, sawTail);
        if (sub !== false) {
          return sub;
        }
      }
      const f = file[fileIndex];
      if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
        return false;
      }
      fileIndex++;
    }
    return partial || null;
  }
  #matchOne(file, pattern, partial, fileIndex, patternIndex) {
    let fi;
    let pi;
    let pl;
    let fl;
    for (fi = fileIndex, pi = patternIndex, fl = file.length, pl = pattern.length; fi < fl && pi < pl; fi++, pi++) {
      this.debug("matchOne loop");
      let p = pattern[pi];
      let f = file[fi];
      this.debug(pattern, p, f);
      if (p === false || p === GLOBSTAR) {
        return false;
      }
      let hit;
      if (typeof p === "string") {
        hit = f === p;
        this.debug("string match", p, f, hit);
      } else {
        hit = p.test(f);
        this.debug("pattern match", p, f, hit);
      }
      if (!hit)
        return false;
    }
    if (fi === fl && pi === pl) {
      return true;
    } else if (fi === fl) {
      return partial;
    } else if (pi === pl) {
      return fi === fl - 1 && file[fi] === "";
    } else {
      throw new Error("wtf?");
    }
  }
  braceExpand() {
    return braceExpand(this.pattern, this.options);
  }
  parse(pattern) {
    assertValidPattern(pattern);
    const options = this.options;
    if (pattern === "**")
      return GLOBSTAR;
    if (pattern === "")
      return "";
    let m;
    let fastTest = null;
    if (m = pattern.match(starRE)) {
      fastTest = options.dot ? starTestDot : starTest;
    } else if (m = pattern.match(starDotExtRE)) {
      fastTest = (options.nocase ? options.dot ? starDotExtTestNocaseDot : starDotExtTestNocase : options.dot ? starDotExtTestDot : starDotExtTest)(m[1]);
    } else if (m = pattern.match(qmarksRE)) {
      fastTest = (options.nocase ? options.dot ? qmarksTestNocaseDot : qmarksTestNocase : options.dot ? qmarksTestDot : qmarksTest)(m);
    } else if (m = pattern.match(starDotStarRE)) {
      fastTest = options.dot ? starDotStarTestDot : starDotStarTest;
    } else if (m = pattern.match(dotStarRE)) {
      fastTest = dotStarTest;
    }
    const re = AST.fromGlob(pattern, this.options).toMMPattern();
    if (fastTest && typeof re === "object") {
      Reflect.defineProperty(re, "test", { value: fastTest });
    }
    return re;
  }
  makeRe() {
    if (this.regexp || this.regexp === false)
      return this.regexp;
    const set = this.set;
    if (!set.length) {
      this.regexp = false;
      return this.regexp;
    }
    const options = this.options;
    const twoStar = options.noglobstar ? star2 : options.dot ? twoStarDot : twoStarNoDot;
    const flags = new Set(options.nocase ? ["i"] : []);
    let re = set.map((pattern) => {
      const pp = pattern.map((p) => {
        if (p instanceof RegExp) {
          for (const f of p.flags.split(""))
            flags.add(f);
        }
        return typeof p === "string" ? regExpEscape2(p) : p === GLOBSTAR ? GLOBSTAR : p._src;
      });
      pp.forEach((p, i) => {
        const next = pp[i + 1];
        const prev = pp[i - 1];
        if (p !== GLOBSTAR || prev === GLOBSTAR) {
          return;
        }
        if (prev === void 0) {
          if (next !== void 0 && next !== GLOBSTAR) {
            pp[i + 1] = "(?:\\/|" + twoStar + "\\/)?" + next;
          } else {
            pp[i] = twoStar;
          }
        } else if (next === void 0) {
          pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + ")?";
        } else if (next !== GLOBSTAR) {
          pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + "\\/)" + next;
          pp[i + 1] = GLOBSTAR;
        }
      });
      const filtered = pp.filter((p) => p !== GLOBSTAR);
      if (this.partial && filtered.length >= 1) {
        const prefixes = [];
        for (let i = 1; i <= filtered.length; i++) {
          prefixes.push(filtered.slice(0, i).join("/"));
        }
        return "(?:" + prefixes.join("|") + ")";
      }
      return filtered.join("/");
    }).join("|");
    const [open, close] = set.length > 1 ? ["(?:", ")"] : ["", ""];
    re = "^" + open + re + close + "$";
    if (this.partial) {
      re = "^(?:\\/|" + open + re.slice(1, -1) + close + ")$";
    }
    if (this.negate)
      re = "^(?!" + re + ").+$";
    try {
      this.regexp = new RegExp(re, [...flags].join(""));
    } catch {
      this.regexp = false;
    }
    return this.regexp;
  }
  slashSplit(p) {
    if (this.preserveMultipleSlashes) {
      return p.split("/");
    } else if (this.isWindows && /^\/\/[^/]+/.test(p)) {
      return ["", ...p.split(/\/+/)];
    } else {
      return p.split(/\/+/);
    }
  }
  match(f, partial = this.partial) {
    this.debug("match", f, this.pattern);
    if (this.comment) {
      return false;
    }
    if (this.empty) {
      return f === "";
    }
    if (f === "/" && partial) {
      return true;
    }
    const options = this.options;
    if (this.isWindows) {
      f = f.split("\\").join("/");
    }
    const ff = this.slashSplit(f);
    this.debug(this.pattern, "split", ff);
    const set = this.set;
    this.debug(this.pattern, "set", set);
    let filename = ff[ff.length - 1];
    if (!filename) {
      for (let i = ff.length - 2; !filename && i >= 0; i--) {
        filename = ff[i];
      }
    }
    for (const pattern of set) {
      let file = ff;
      if (options.matchBase && pattern.length === 1) {
        file = [filename];
      }
      const hit = this.matchOne(file, pattern, partial);
      if (hit) {
        if (options.flipNegate) {
          return true;
        }
        return !this.negate;
      }
    }
    if (options.flipNegate) {
      return false;
    }
    return this.negate;
  }
  static defaults(def) {
    return minimatch.defaults(def).Minimatch;
  }
};
minimatch.AST = AST;
minimatch.Minimatch = Minimatch;
minimatch.escape = escape2;
minimatch.unescape = unescape;

// src/debug/files/patterns.ts
var MOST_ALTERNATIVES = 100;
var OPTIONS = { dot: true, nobrace: true, noext: true, nocomment: true, nonegate: true, platform: "linux" };
function parsePatterns(lines) {
  const patterns = lines.flatMap((text2) => braceExpand(text2.replace(/^!/, "")).map((one) => patternOf(text2, one)));
  if (patterns.length > MOST_ALTERNATIVES) throw new Error(`there are over ${MOST_ALTERNATIVES} patterns`);
  const isExcluding = ({ text: text2 }) => text2.startsWith("!");
  return { included: patterns.filter((each) => !isExcluding(each)), excluded: patterns.filter(isExcluding) };
}
function patternOf(text2, alternative) {
  const spelled = alternative.replace(/^~(?=\/|$)/, ".");
  const path2 = import_node_path3.posix.normalize(import_node_path3.posix.normalize(spelled).replace(/(^|\/)\.{0,2}\/?$/, (end) => `${end}/**`));
  const { set, globParts } = new Minimatch(path2.replace(/\/$/, ""), OPTIONS);
  const [parts = [], sources = []] = [set[0], globParts[0]];
  const start = parts.findIndex((part, index) => typeof part !== "string" || index === parts.length - 1);
  return {
    text: text2,
    from: spelled === alternative ? "workdir" : "home",
    base: start === 0 ? "." : `${parts.slice(0, start).join("/")}/`,
    glob: sources.slice(start).join("/"),
    depth: parts.includes(GLOBSTAR) ? null : parts.length - start - 1
  };
}
function matches({ from, base, glob }, folders, path2) {
  const below = import_node_path3.posix.relative(import_node_path3.posix.resolve("/", folders[from], base), path2);
  return minimatch(below, glob, OPTIONS) || minimatch(below, `${glob}/**`, OPTIONS);
}

// src/debug/files/unpack.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path4 = __toESM(require_path(), 1);
var import_consumers2 = __toESM(require_consumers(), 1);

// src/debug/files/hide-secrets.ts
var import_node_buffer = __toESM(require_buffer(), 1);
function createFileRedactor(redact, secrets) {
  const texts = redact.needles.flatMap(reportSpellingsOf);
  const redactText = forBytes(redactorOf(texts));
  const binaries = [...secrets, ...texts.flatMap((text2) => [Buffer.from(text2), Buffer.from(text2, "utf16le")])];
  return (file) => {
    if (texts.length === 0) return file;
    const shown = file.includes(0) ? file : Buffer.from(redactText(file.toString("latin1")), "latin1");
    const hidden = shown === file ? binaries : secrets.filter((secret) => !(0, import_node_buffer.isUtf8)(secret));
    return hidden.some((secret) => secret.length > 0 && shown.includes(secret)) ? null : shown;
  };
}
function reportSpellingsOf(text2) {
  const escaped = escape(text2);
  const apostrophes = ["&#39;", "&#039;", "&#x27;", "&apos;", "'"].map((form) => escaped.replaceAll("&#39;", form));
  const quotes = apostrophes.flatMap((each) => ["&quot;", "&#34;", '"'].map((form) => each.replaceAll("&quot;", form)));
  return [.../* @__PURE__ */ new Set([text2, ...quotes, ...quotes.map((each) => each.replaceAll("&gt;", ">"))])];
}

// src/debug/files/unpack.ts
var LIST_SYNTAX = /^(- |["'])|[, ](?![^{]*})|\$/;
var ONE_A_LINE = "Write one pattern on each line, without commas, quotes, dashes or variables.";
async function unpackFiles(archive, folder, options) {
  const { patterns, redact, secrets, signal, limits = LIMITS } = options;
  const { folders, found } = await readIndex(archive, options);
  const { files, unmatched } = selectFiles(found.slice(0, limits.files), folders, patterns);
  const byCopy = new Map(files.map((file) => [file.state, file]));
  const hideSecrets = createFileRedactor(redact, secrets);
  let bytes = 0;
  async function write(name, size, read) {
    if (size > Math.min(limits.fileBytes, limits.totalBytes - bytes)) return "large";
    const shown = hideSecrets(await read());
    if (!shown) return "binary";
    const path2 = (0, import_node_path4.join)(folder, portable(redact(name)));
    try {
      await (0, import_promises2.mkdir)((0, import_node_path4.dirname)(path2), { recursive: true });
      await (0, import_promises2.writeFile)(path2, shown, { flag: "wx", mode: 420 });
    } catch {
      return "unwritable";
    }
    bytes += size;
    return "copied";
  }
  for await (const { name, size, read } of plainFilesIn(archive, signal)) {
    const file = /^\d+$/.test(name) && byCopy.get(name);
    if (file && file.state === name) file.state = await write(file.name, size, read);
  }
  const isCut = found.length > limits.files;
  const notes = Object.entries(reasonsFor(limits)).flatMap(([reason, words]) => {
    const names = files.filter(({ state }) => (/^\d+$/.test(state) ? "unreadable" : state) === reason);
    const shown = names.map(({ name }) => visibleText(redact(name)));
    return shown.length > 0 ? [`debug-files left out ${words}: ${listSome(shown)}.`] : [];
  });
  if (isCut) notes.unshift(`debug-files stopped after ${limits.files} files. Use narrower patterns.`);
  else if (unmatched.length > 0) {
    const from = visibleText(redact(folders.workdir));
    const advice = unmatched.some((text2) => LIST_SYNTAX.test(text2)) ? ` ${ONE_A_LINE}` : "";
    notes.unshift(`debug-files found nothing for ${unmatched.join(", ")} (from ${from}).${advice}`);
  }
  return { count: files.filter(({ state }) => state === "copied").length, bytes, notes };
}
function portable(name) {
  return name.replace(/["*:<>?\\|\r\n]/g, (char) => `%${Buffer.from(char).toString("hex").toUpperCase()}`);
}
function reasonsFor({ fileBytes, totalBytes }) {
  return {
    large: `files beyond the limits of ${formatBytes(fileBytes)} each and ${formatBytes(totalBytes)} in all`,
    secret: "secret mounts",
    binary: "binary files that hold a secret",
    link: "symbolic links",
    special: "devices, pipes and sockets",
    unreadable: "what the step could not read",
    unwritable: "files that could not be written here"
  };
}
function selectFiles(found, folders, { included, excluded }) {
  const { workdir } = folders;
  const files = /* @__PURE__ */ new Map();
  const unmatched = new Set(included.map(({ text: text2 }) => text2));
  for (const { state, path: spelled, pattern: index } of found) {
    const [path2, pattern] = [import_node_path4.posix.resolve("/", spelled), included[index]];
    if (!pattern || !matches(pattern, folders, path2)) continue;
    if (excluded.some((other) => matches(other, folders, path2))) continue;
    unmatched.delete(pattern.text);
    const name = import_node_path4.posix.relative(path2.startsWith(`${workdir}/`) ? workdir : "/", path2);
    if (!files.has(path2)) files.set(path2, { name, state });
  }
  return { files: [...files.values()], unmatched: [...unmatched] };
}
async function readIndex(archive, { signal, limits = LIMITS }) {
  for await (const { name, size, read } of plainFilesIn(archive, signal)) {
    if (name === INDEX && size <= Math.max(limits.fileBytes, LIMITS.fileBytes)) return parseIndex(`${await read()}`);
  }
  throw new Error("the step left no list of its files");
}
async function* plainFilesIn(archive, signal) {
  for await (const { header, bytes } of tarEntries((0, import_node_fs2.createReadStream)(archive, { signal }))) {
    let isRead = false;
    const read = () => {
      isRead = true;
      return (0, import_consumers2.buffer)(bytes);
    };
    if (header.type === "file") yield { name: import_node_path4.posix.basename(header.name), size: header.size, read };
    if (!isRead) for await (const _ of bytes) ;
  }
}

// src/debug/files/copy-files.ts
function collectionMount(id) {
  return `type=cache,id=buildmedic-files-${id},mode=0777,target=${COLLECTED}`;
}
async function prepareCollection(session, build, files, legacy) {
  const patterns = parsePatterns(files);
  if (legacy) return { patterns };
  const mount = collectionMount(build.id);
  await openMount(session, build, mount);
  return { patterns, inStep: { script: collectScript(patterns), mount } };
}
async function copyFiles(session, build, patterns, image) {
  const archive = image ? await collectFromImage(session, build.id, image, patterns) : await exportMount(session, build, collectionMount(build.id), { name: "files", empty: true });
  const folder = await (0, import_promises3.mkdtemp)((0, import_node_path5.join)((0, import_node_path5.dirname)(session.scratch), "buildmedic-files-"));
  const discard = () => (0, import_promises3.rm)(folder, { recursive: true, force: true });
  const options = { ...session, patterns, secrets: [...secretsById(build.request).values()] };
  const { count, bytes, notes } = await unpackFiles(archive, folder, options).catch(async (error) => {
    await discard();
    throw error;
  });
  if (count === 0) {
    await discard();
    return { folder: null, notes };
  }
  const copied = `debug-files copied ${count} file${count === 1 ? "" : "s"} (${formatBytes(bytes)}) to ${folder}`;
  return { folder, notes: [copied, ...notes] };
}
async function collectFromImage(session, id, image, patterns) {
  const archive = (0, import_node_path5.join)(session.scratch, `files-${id}.tar`);
  const script = `mkdir ${COLLECTED}; (${collectScript(patterns)}) >/dev/null 2>&1`;
  const container = { name: helperName(id, "files"), image, shell: "/bin/sh", script, options: ["--user=0:0"] };
  await withWaitingContainer(session, container, () => downloadArchive(session, container.name, COLLECTED, archive));
  return archive;
}

// src/debug/images/clean.ts
var import_promises4 = __toESM(require_promises2(), 1);
var DAY_MS = 24 * 3600 * 1e3;
async function cleanOwn(connection, id) {
  const uncancellable = withTimeToCleanUp(connection);
  for (let tries = 0; tries < 4; tries++) {
    const cleanup = await clean(uncancellable, (other) => other === id, { tagged: false }).catch(() => null);
    if (!cleanup?.kept.length) return;
    await (0, import_promises4.setTimeout)(300);
  }
}
function cleanOld(connection) {
  return clean(connection, isOld, { tagged: false }).catch(() => ({ removed: [], kept: [] }));
}
function isOld(id) {
  return Date.now() - startOf(id) > DAY_MS;
}
async function debugImages(connection, images) {
  const ours = [];
  for (const image of images) {
    const id = idOf(image);
    if (startOf(id) > 0 && (await lastInstructionOf(connection, image.id)).includes(id)) ours.push(image);
  }
  return ours;
}
async function clean(connection, isDue, { tagged, dryRun }) {
  const cleanup = { removed: [], kept: [] };
  const attempt = async (what, remove) => {
    try {
      if (!dryRun) await remove();
      cleanup.removed.push(what);
    } catch (error) {
      connection.signal.throwIfAborted();
      cleanup.kept.push(`${what}: ${daemonMessage(error)}`);
    }
  };
  const labelled = (await listImages(connection, LABEL)).filter((image) => isDue(idOf(image)));
  const images = (await debugImages(connection, labelled)).filter(({ tags }) => tagged || tags.length === 0);
  const containers = (await listContainers(connection, LABEL)).filter((container) => isDue(idOf(container)));
  const disposable = images.filter((image) => image.tags.every((tag) => isOurTag(image, tag)));
  for (const container of containers) {
    const isOurs = containerNames(idOf(container)).includes(container.name);
    if (!isOurs && !(tagged && disposable.some(({ id }) => id === container.imageId))) continue;
    if (container.isRunning) cleanup.kept.push(`container ${container.name}: it is running`);
    else await attempt(`container ${container.name}`, () => removeContainer(connection, container.id, false));
  }
  const isStep = ({ id, tags }) => tags.length === 0 && labelled.some(({ parentId }) => parentId === id);
  for (const image of images.filter((each) => !isStep(each))) {
    const name = image.tags.length === 0 ? image.id : image.tags.find((tag) => isOurTag(image, tag));
    const what = `image ${(name ?? image.id).replace(/^sha256:(.{12}).*/, "$1")}`;
    if (!name) cleanup.kept.push(`${what}: it was tagged ${image.tags.join(", ")}`);
    else if (containers.some(({ imageId, isRunning }) => isRunning && imageId === image.id)) {
      cleanup.kept.push(`${what}: a running container uses it`);
    } else await attempt(what, () => removeWithSteps(connection, name, image, labelled));
  }
  return cleanup;
}
async function removeWithSteps(connection, name, image, labelled) {
  await removeImage(connection, name);
  const parent = labelled.find(({ id }) => id === image.parentId);
  if (!parent || idOf(parent) !== idOf(image) || parent.tags.length > 0) return;
  await removeWithSteps(connection, parent.id, parent, labelled).catch(() => {
  });
}
function idOf({ labels }) {
  return labels[LABEL] ?? "";
}
function isOurTag({ labels }, tag) {
  const given = labels[TAG_LABEL];
  return given !== void 0 && given !== "" && fullReference(given) === fullReference(tag);
}

// src/debug/failed-step.ts
var KEPT_LINES = 200;
var CLEAN_UP_SECONDS = 30;
async function debugFailedStep(session, request, diagnosis, options) {
  const id = newDebugId();
  const limited = withTimeLimit(session, options.seconds);
  const result = { image: null, folder: null, notes: [], output: [] };
  const troubles = [];
  try {
    await rerunStep(limited, request, diagnosis, { ...options, id }, result, troubles);
  } catch (error) {
    if (session.signal.aborted) result.notes.push("The debug build was cancelled.");
    else if (limited.signal.aborted) troubles.push(`The debug build was stopped after ${options.seconds} s.`);
    else troubles.push(sentence(error));
  }
  for (const note of result.notes) session.log.info(note);
  for (const trouble of troubles) session.log.warn(trouble);
  await cleanOwn(withTimeLimit(session, CLEAN_UP_SECONDS), id);
  await cleanOld(withTimeLimit(session, CLEAN_UP_SECONDS));
  return { ...result, notes: [...result.notes, ...troubles].map(session.redact) };
}
async function rerunStep(session, request, diagnosis, { id, commands, tag: wanted, files, legacy }, result, troubles) {
  const position = positionOfFailure(await dockerfileToDebug(session, request), diagnosis);
  const tag = wanted && await canTakeTag(session, wanted) ? wanted : null;
  if (tag !== wanted) result.notes.push(`No debug image was made: ${wanted} already names an image that is not one.`);
  const giveUpFiles = (error) => {
    session.signal.throwIfAborted();
    troubles.push(`debug-files could not be copied: ${messageOf(error)}`);
    return null;
  };
  if (!tag && !commands && files.length === 0) return;
  session.log.info("Running the failed step again, to debug it.");
  const rerun = { failedCommand: diagnosis.command, commands, keep: "never" };
  const plain = { id, request, position, rerun, keepArgs: true, tools: null, tag };
  const located = await onFailedPlatform(session, plain, diagnosis);
  const collection = files.length > 0 ? await prepareCollection(session, located, files, legacy).catch(giveUpFiles) : null;
  if (!tag && !commands && !collection) return;
  const keep = tag || collection && legacy ? "if-failed" : "never";
  const build = { ...located, rerun: { ...rerun, collect: collection?.inStep, keep } };
  const title = commands ? "debug-commands, in the failed step" : void 0;
  const run = await session.log.relay((write) => {
    const show = (line) => {
      pushBounded(result.output, session.redact(visibleText(line)), KEPT_LINES);
      return write("stdout", `${line}
`);
    };
    return runDebugBuild(session, build, show);
  }, title);
  const { stepCode, commandsCode } = run;
  if (stepCode !== null) result.notes.push(describeRerun(stepCode, diagnosis.failure.runExitCode));
  session.signal.throwIfAborted();
  if (stepCode === null) throw failureOfDebugBuild(run, build);
  if (stepCode === "0") return void result.notes.push("That left no failed step to debug.");
  if (commandsCode !== null && commandsCode !== "0") result.notes.push(`debug-commands exited with ${commandsCode}.`);
  const loaded = tag && run.exitCode === 0 ? await listImages(session, `${LABEL}=${id}`) : [];
  if (loaded.some(({ tags }) => tags.length > 0)) {
    result.image = tag;
    result.notes.push(
      `The failed step is loaded as ${tag}. It holds whatever the step wrote, so treat it as sensitive.`
    );
  }
  if (collection) {
    if (legacy && !run.imageId) throw failureOfDebugBuild(run, build);
    const copied = await copyFiles(session, build, collection.patterns, legacy ? run.imageId : null).catch(giveUpFiles);
    result.folder = copied?.folder ?? null;
    result.notes.push(...copied?.notes ?? []);
  }
  if (tag && !result.image) throw failureOfDebugBuild(run, build);
}
async function canTakeTag(session, tag) {
  const holder = await inspectImage(session, tag);
  if (!holder) return true;
  const labelled = (await listImages(session, LABEL)).filter(({ id }) => id === holder.id);
  return (await debugImages(session, labelled)).length > 0;
}
function sentence(error) {
  const text2 = error instanceof Refusal ? `${error.message}; ${error.failure.hint}` : `debugging failed: ${messageOf(error)}`;
  return `${text2.charAt(0).toUpperCase()}${text2.slice(1)}.`;
}
export {
  debugFailedStep
};
