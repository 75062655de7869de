import {
  bakeRequestOf,
  isQuietBake,
  parseBakeArguments
} from "./chunk-ZZ7X754K.js";
import {
  bakeRequestOfCompose,
  composeRequestOf,
  isQuietCompose,
  parseComposeArguments
} from "./chunk-3VQQDEI4.js";
import {
  readTargets
} from "./chunk-NJE4HTZW.js";
import {
  diagnoseBuild
} from "./chunk-AN5S7GEG.js";
import {
  TOOLS_PATH,
  canStart,
  describeRerun,
  dockerfileToDebug,
  exportMount,
  failureOfDebugBuild,
  isFileOrFolder,
  noImage,
  noShell,
  onFailedPlatform,
  positionBeforeLine,
  positionOfFailure,
  positionOfResult,
  runAttached,
  runDebugBuild,
  shellPath,
  sideBuildOf,
  toolingProblem,
  uploadArchive,
  volumesOf,
  withCreatedContainer,
  withWaitingContainer
} from "./chunk-KJLCJJTC.js";
import {
  LABEL,
  cleanAll,
  cleanOld,
  cleanOwn,
  containerName,
  helperName,
  newDebugId
} from "./chunk-DCMAI3ID.js";
import {
  parseArguments,
  requestOf
} from "./chunk-FB2C5R5O.js";
import {
  buildOptionsIn,
  checkRequest,
  createTerminalLog,
  dockerfileName,
  isQuiet,
  onlyWarnings,
  redactDiagnosis,
  withLocalFile
} from "./chunk-WJZXVFXE.js";
import {
  catchStopSignals,
  createScratch,
  parseSettings,
  usage,
  withSession
} from "./chunk-PJYAEH7B.js";
import "./chunk-XQJJDC4L.js";
import "./chunk-5W4LOUQO.js";
import "./chunk-VLIOGEE5.js";
import "./chunk-22QQF7A3.js";
import "./chunk-RKN2RAX4.js";
import "./chunk-3ZX7X53D.js";
import {
  listSome
} from "./chunk-BFZ6ZDMB.js";
import "./chunk-YGRS7JNN.js";
import "./chunk-GUUJX6JB.js";
import "./chunk-4S4ACMXV.js";
import {
  require_tar_stream
} from "./chunk-WBI7RF5B.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import {
  require_promises
} from "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-CB346VYY.js";
import "./chunk-T5K2EH75.js";
import {
  nearestPlatform,
  onPlatform
} from "./chunk-MUHOEFOF.js";
import "./chunk-YYZCO3EV.js";
import "./chunk-UPDG2XI6.js";
import "./chunk-B6DY5Q33.js";
import "./chunk-R6MGMLXF.js";
import "./chunk-WAIAYHBY.js";
import "./chunk-BFA4YLLX.js";
import {
  expandVariables,
  flagsNamed,
  partsOf
} from "./chunk-OCSCBVDW.js";
import {
  runSideBuild
} from "./chunk-YXLLFQXM.js";
import "./chunk-HR2HPEIP.js";
import {
  secretsById,
  secretsOf
} from "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-UT2SOZGN.js";
import "./chunk-O47MK3JY.js";
import "./chunk-A5DXV4IG.js";
import {
  imageSettings,
  listImages
} from "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import {
  visibleText
} from "./chunk-XFNNZBA7.js";
import {
  createRedactor,
  forBytes,
  quote,
  redactChunks,
  split
} from "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-WKNWT7MJ.js";
import {
  require_consumers
} from "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import {
  parseBoolean
} from "./chunk-UC6DP5RP.js";
import {
  attributesOf,
  buildArgsOf,
  environmentValue,
  flagValue,
  formatAttributes,
  splitPair
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import {
  require_os
} from "./chunk-NBNH2IC3.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  cancellation,
  diagnosisOf,
  failureOf,
  messageOf,
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM,
  exitCodeOf,
  renderDiagnosis
} from "./chunk-B272AV5O.js";

// src/cli/debug.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);

// src/debug/images/image-name.ts
var HOST = /(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/;
var COMPONENT = /[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/;
var NAME = new RegExp(`^${HOST.source}${COMPONENT.source}(?:/${COMPONENT.source})*(?::\\w[\\w.-]{0,127})?$`);
var LONGEST_NAME = 255;
function isTag(text) {
  return text.length <= LONGEST_NAME && NAME.test(text) && !/^[0-9a-f]{64}$/.test(text);
}
function isImageReference(text) {
  return isTag(text.replace(/@sha\d+:[0-9a-f]+$/, ""));
}

// src/debug/shell/banner.ts
function bannerOf(built, { present, absent }, file) {
  const { position, tools, diagnosis, stepCode } = built;
  const { next } = position;
  const instruction = next && visibleText(next.text.trim());
  const lines = [
    describePosition(built, file),
    instruction && `  ${diagnosis ? "failed" : "next"}: ${instruction}`,
    stepCode ? `  ${describeRerun(stepCode, diagnosis?.failure.runExitCode ?? null)}` : null,
    diagnosis && !stepCode ? `  ${diagnosis.failure.message}` : null,
    present.length > 0 && `  mounts: ${visibleText(present.join(", "))}`,
    absent.length > 0 && `  absent mounts: ${visibleText(absent.join(", "))}`,
    tools && `  tools: ${tools}, in ${TOOLS_PATH} at the end of PATH`
  ];
  return lines.filter(Boolean).join("\n");
}
function describePosition({ position, request, rerun, stepCode }, file) {
  const { stage, next } = position;
  const platform = flagValue(request, "platform");
  const inStage = `stage ${stage.name ?? stage.index}${platform ? `, ${platform}` : ""}`;
  if (!next) return `You are in the result of ${file} (${inStage}).`;
  const point = !rerun ? "before" : stepCode === "0" ? "after" : "at the error in";
  return `You are ${point} ${file}:${next.firstLine} (${inStage}).`;
}

// src/debug/shell/debug-image.ts
async function buildDebugImage(session, asked, options) {
  const { id, at, tools } = options;
  if (at === "error" || at === "before") return buildToFailure(session, asked, options);
  const request = onPlatform(asked, nearestPlatform(asked));
  const dockerfile = await dockerfileToDebug(session, request);
  const position = at === "result" ? positionOfResult(dockerfile) : positionBeforeLine(dockerfile, at);
  const build = { id, request, position, rerun: null, keepArgs: at !== "result", tools, tag: null };
  const run = await runFirstBuild(session, sideBuildOf(build), options);
  if (run.exitCode === 0) return { ...build, image: await imageOf(session, id, run), diagnosis: null, stepCode: null };
  const problem = toolingProblem(run, build);
  if (problem) throw problem;
  return options.diagnose(run);
}
async function buildToFailure(session, request, options) {
  const { id, at, tools } = options;
  const dockerfile = await dockerfileToDebug(session, request);
  const flags = session.docker.buildx ? [] : [{ name: "label", value: `${LABEL}=${id}` }];
  const first = await runFirstBuild(session, { follows: request, flags }, options);
  if (first.exitCode === 0) {
    const hint = "look into it with --at result or --at LINE. If it fails elsewhere, add --pull --no-cache";
    throw new Refusal("config/invalid", "the build succeeded, so it has no failing step", hint);
  }
  const diagnosis = await options.diagnose(first);
  const { kind, reason, line } = diagnosis.failure;
  const inStage = dockerfile.stages.some(({ instructions }) => instructions.some((each) => each.firstLine === line));
  if (kind !== "run" && !(kind === "dockerfile" && reason !== "syntax" && inStage)) return diagnosis;
  const again = at === "error" && kind === "run";
  const rerun = again ? { failedCommand: diagnosis.command, commands: null, keep: "always" } : null;
  const position = positionOfFailure(dockerfile, diagnosis);
  const build = { id, request, position, rerun, keepArgs: true, tools, tag: null };
  session.log.info(again ? "\nRunning the failed step again, to keep its files." : "\nLoading the steps before it.");
  const run = await withinTimeout(
    session,
    options,
    async (limited) => runDebugBuild(limited, await onFailedPlatform(limited, build, diagnosis))
  );
  if (run.exitCode !== 0) throw failureOfDebugBuild(run, build);
  return { ...build, request: run.request, image: await imageOf(session, id, run), diagnosis, stepCode: run.stepCode };
}
function runFirstBuild(session, build, options) {
  const side = { ...build, noCache: "as-asked" };
  return withinTimeout(
    session,
    options,
    (limited) => session.log.relay((write) => runSideBuild(limited, side, (_stream, text) => write("stderr", text)))
  );
}
function withinTimeout(session, { seconds }, build) {
  const limited = seconds === null ? session : withTimeLimit(session, seconds);
  return build(limited).finally(() => {
    session.signal.throwIfAborted();
    if (!limited.signal.aborted) return;
    const hint = "raise --attempt-timeout, or open a shell before the step that hangs with --at LINE";
    throw new Refusal("timeout", `the build was stopped after ${seconds} s`, hint);
  });
}
async function imageOf(session, id, { imageId }) {
  const images = await listImages(session, `${LABEL}=${id}`);
  const image = images.find((each) => each.id === imageId) ?? images[0];
  if (image) return image.id;
  throw noImage();
}

// src/debug/shell/shell.ts
var import_promises = __toESM(require_promises(), 1);
var sharedFlags = ["add-host", "shm-size", "ulimit"];
var PROXY_ARG = /^(https?|ftp|no|all)_proxy$/i;
var NOT_FOUND = 127;
async function runShell(session, built, mounts, mode) {
  const { id, image, request, position, tools, keepArgs } = built;
  const network = position.next ? flagsNamed(position.next, "network")[0] : void 0;
  const shell = shellPath(tools);
  const addTools = tools ? `export PATH="$PATH:${TOOLS_PATH}"; ` : "";
  const addSecrets = mounts.scripts.map((path) => `. ${path}; `).join("");
  const start = "command" in mode ? `exec "$0" -c "$1"` : `command -v bash >/dev/null && exec bash; exec "$0"`;
  const proxies = Object.entries(buildArgsOf(request)).filter(([name]) => keepArgs && PROXY_ARG.test(name));
  const container = {
    name: containerName(id),
    image,
    options: [...runOptions(request, network), ...mounts.options, ...proxies.map((pair) => `--env=${pair.join("=")}`)],
    argv: [shell, "-c", addSecrets + addTools + start, shell, ..."command" in mode ? [mode.command] : []]
  };
  const hides = "command" in mode && session.redact.needles.length > 0;
  const exitCode = await runAttached(session, container, {
    terminal: "terminal" in mode ? mode.terminal : null,
    forward: hides ? (from, to) => forwardRedacted(from, to, session.redact) : void 0
  });
  session.signal.throwIfAborted();
  if (exitCode === NOT_FOUND && !await canStart(session, { ...container, argv: [shell, "-c", ":"] })) throw noShell();
  return exitCode;
}
function runOptions(request, stepNetwork = "default") {
  const network = stepNetwork === "default" ? flagValue(request, "network") : stepNetwork;
  const shared = request.flags.filter(({ name }) => sharedFlags.includes(name));
  return [...shared.map(({ name, value }) => `--${name}=${value}`), ...network ? [`--network=${network}`] : []];
}
async function forwardRedacted(from, to, redact) {
  const filter = redactChunks(forBytes(redact));
  async function* redacted(chunks) {
    for await (const chunk of chunks) yield Buffer.from(filter.push(chunk.toString("latin1")), "latin1");
    yield Buffer.from(filter.flush(), "latin1");
  }
  await (0, import_promises.pipeline)(from, redacted, to, { end: false }).catch(() => {
  });
}

// src/debug/shell/with-mounts.ts
var import_consumers = __toESM(require_consumers(), 1);
var import_tar_stream = __toESM(require_tar_stream(), 1);

// src/debug/shell/step-mounts.ts
var import_node_path = __toESM(require_path(), 1);
function parseMount(options, scope, workdir) {
  const attributes = [...attributesOf(options)].map(([key2, value2]) => [key2, expandVariables(value2, scope)]);
  const last = (...names) => attributes.findLast(([key2]) => names.includes(key2));
  const option = (...names) => last(...names)?.[1] ?? "";
  const [type, path] = [option("type").toLowerCase() || "bind", option("target", "dst", "destination")];
  if (type === "secret") {
    const id = option("source", "src") || option("id") || import_node_path.posix.basename(path);
    const variable = option("env") || null;
    const target2 = path || !variable ? import_node_path.posix.resolve("/", path || `/run/secrets/${import_node_path.posix.basename(id)}`) : null;
    const places = [target2, variable && `$${variable}`].filter(Boolean).join(" and ");
    const [uid, gid, mode] = [
      Number(option("uid")),
      Number(option("gid")),
      Number.parseInt(option("mode") || "400", 8)
    ];
    return { type, label: `secret ${id} as ${places}`, id, target: target2, variable, uid, gid, mode };
  }
  if (type !== "bind") return { type: "other", label: `${type} ${path || option("id")}`.trim() };
  const target = import_node_path.posix.resolve("/", workdir, path);
  const [key, value] = last("rw", "readwrite", "ro", "readonly") ?? ["ro", ""];
  const writable = (key === "rw" || key === "readwrite") === parseBoolean(value || "true");
  return { type, label: `bind ${target}${writable ? " (a writable copy)" : ""}`, options, target, writable };
}

// src/debug/shell/with-mounts.ts
var BINDS = "/.buildmedic-binds";
var SECRETS = "/.buildmedic-secrets";
var SCRIPT_PREFIX = "/dev/.buildmedic-env-";
var LARGEST_ID = 2097151;
var HELD = "--mount=type=volume,volume-driver=local,volume-nocopy";
var HOLDER_OPTIONS = [
  // Only root can write to the volumes, so a program of the image cannot swap a path that we have checked for a link.
  "--user=65534:65534",
  "--cap-drop=ALL",
  "--security-opt=no-new-privileges",
  "--workdir=/",
  `${HELD},target=${BINDS}`,
  `${HELD},target=${SECRETS},volume-opt=type=tmpfs,volume-opt=device=tmpfs,volume-opt=o=mode=0700`
];
async function withMounts(session, built, work) {
  const provided = /* @__PURE__ */ new Map();
  const absent = [];
  const warn = (what, error) => {
    session.signal.throwIfAborted();
    session.log.warn(`the shell lacks ${what}: ${messageOf(error)}`);
  };
  const mounts = await mountsAt(session, built).catch((error) => warn("the step's mounts", error)) ?? [];
  for (const [index, mount] of mounts.entries()) {
    const found = await itemsOf(session, built, mount, `${index}`).catch((error) => warn(mount.label, error));
    if (found) provided.set(mount, found);
    else absent.push(mount.label);
  }
  const present = [...provided.keys()].map(({ label }) => label);
  const without = () => work({ present: [], absent: [...present, ...absent], options: [], scripts: [] });
  if (provided.size === 0) return without();
  const items = [...new Map([...provided.values()].flat().map((item) => [item.target, item])).values()];
  const scripts = items.map(({ target }) => target).filter((target) => target.startsWith(SCRIPT_PREFIX));
  const [name, shell] = [helperName(built.id, "mounts"), shellPath(built.tools)];
  const holder = { name, image: built.image, shell, script: "", options: HOLDER_OPTIONS };
  let isReady = false;
  return withWaitingContainer(session, holder, async () => {
    const options = await fillVolumes(session, built, name, items);
    const trial = { ...holder, name: helperName(built.id, "trial"), options };
    await withWaitingContainer(session, trial, async () => {
    });
    isReady = true;
    return work({ present, absent, options, scripts });
  }).catch((error) => {
    if (isReady) throw error;
    warn("the step's mounts", error);
    return without();
  });
}
async function mountsAt(session, { position, image }) {
  const flags = position.next?.keyword === "RUN" ? split(partsOf(position.next).flags) : [];
  const written = flags.flatMap((flag) => /^--mount=(.*)/s.exec(flag)?.[1] ?? []);
  if (written.length === 0) return [];
  const { variables, workdir } = await imageSettings(session, image);
  const scope = new Map(variables.map(splitPair).map(([name, value = ""]) => [name, value]));
  return written.map((options) => parseMount(options, scope, workdir));
}
async function itemsOf(session, built, mount, name) {
  if (mount.type === "other") return null;
  if (mount.type === "bind") {
    session.log.info(`Copying ${visibleText(mount.target)} for the shell.`);
    const archive = await exportMount(session, built, mount.options, { name });
    return [{ volume: BINDS, name, archive, target: mount.target, writable: mount.writable }];
  }
  const { id, target, variable, uid, gid, mode } = mount;
  const value = secretsById(built.request).get(id);
  if (!value) throw new Error(`the build has no --secret id=${id}`);
  if (Math.max(uid, gid) > LARGEST_ID) throw new Error(`its uid or gid is over ${LARGEST_ID}`);
  if (variable && !/^[a-z_]\w*$/i.test(variable)) throw new Error("a shell cannot set a variable of that name");
  const items = target ? [await secretFile(target, value, { name, uid, gid, mode })] : [];
  if (!variable) return items;
  const script = Buffer.from(`export ${variable}=${quote(value.toString("latin1"))}
`, "latin1");
  return [...items, await secretFile(SCRIPT_PREFIX + name, script, { name: `${name}.sh`, mode: 292 })];
}
async function secretFile(target, bytes, header) {
  const tar = (0, import_tar_stream.pack)();
  tar.entry({ ...header, mode: header.mode | 32768 }, bytes);
  tar.finalize();
  const archive = await (0, import_consumers.buffer)(tar);
  return { volume: SECRETS, name: header.name, archive, target, writable: false };
}
async function fillVolumes(session, { id, image }, holder, items) {
  const volumes = (await volumesOf(session, holder)).filter(({ target }) => target === BINDS || target === SECRETS);
  const writer = helperName(id, "writer");
  await withCreatedContainer(session, { name: writer, image, volumes }, async () => {
    for (const { volume, archive } of items) await uploadArchive(session, writer, volume, archive);
    for (const { volume, name, target } of items) {
      if (!await isFileOrFolder(session, writer, `${volume}/${name}`)) {
        throw new Error(`the copy of ${target} is neither a file nor a folder`);
      }
    }
  });
  return items.map(({ volume, name, target, writable }) => {
    const source = `${volumes.find((each) => each.target === volume)?.folder}/${name}`;
    return `--mount=${formatAttributes({ type: "bind", source, target, readonly: `${!writable}` })}`;
  });
}

// src/cli/debug-subject.ts
function parseDebugArguments(args, own) {
  const options = args.slice(0, args.includes("--") ? args.indexOf("--") : void 0);
  const [kind, other] = ["bake", "compose"].filter(
    (name) => options.some((option) => option.split("=", 1)[0] === `--${name}`)
  );
  if (other) throw usage("--bake and --compose cannot be combined", "keep the one that your build uses");
  if (!kind) return plainBuild(args, own);
  const withChoice = { ...own, valued: [...own.valued, kind, "platform"] };
  return kind === "bake" ? bakeTarget(args, withChoice) : composeService(args, withChoice);
}
function plainBuild(args, own) {
  const parsed = parseArguments(args, own);
  async function subject(scratch, signal) {
    const request = await requestOf(parsed, scratch, signal);
    checkRequest(request);
    async function resolve({ redact }) {
      redact.add(secretsOf(request));
      return request;
    }
    return { isQuiet: isQuiet(request), stdinFile: request.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}
function bakeTarget(args, own) {
  const parsed = parseBakeArguments(args, own);
  async function subject(scratch, signal) {
    const bake = await bakeRequestOf(parsed, scratch, signal);
    const name = theOneNamed(parsed, "bake", bake.targets);
    const resolve = (session) => requestOfTarget(session, { ...bake, targets: [name] }, name, parsed);
    return { isQuiet: isQuietBake(parsed), stdinFile: bake.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}
function composeService(args, own) {
  const parsed = parseComposeArguments(args, own);
  async function subject(scratch, signal) {
    const name = theOneNamed(parsed, "compose", parsed.positionals);
    const compose = await composeRequestOf(parsed, [name], scratch, signal);
    async function resolve(session) {
      const bake = await bakeRequestOfCompose(session, compose);
      if (!bake) throw usage(`the service ${name} has no build section`, "name a service that is built");
      return requestOfTarget(session, bake, name, parsed);
    }
    return { isQuiet: isQuietCompose(parsed), stdinFile: compose.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}
function theOneNamed({ own }, option, others) {
  const [name, noun] = [own.get(option)?.trim(), option === "bake" ? "target" : "service"];
  if (!name) throw usage(`--${option} needs the name of a ${noun}`);
  if (others.length > 0)
    throw usage(`debug opens one ${noun}, but also got ${listSome(others)}`, `name only one, with --${option}`);
  return name;
}
async function requestOfTarget(session, bake, name, { own }) {
  const settings = parseSettings((setting) => setting === "retry-on" ? "none" : "");
  const read = await readTargets(session, bake, settings, { withFile: withLocalFile });
  if ("diagnosis" in read && read.diagnosis) return read.diagnosis;
  const asked = read.targets.filter(({ isOnlyLinked }) => !isOnlyLinked);
  const target = asked.find((each) => each.name === name) ?? (asked.length === 1 ? asked[0] : void 0);
  if (!target) {
    const hint = `name one of them: ${listSome(asked.map((each) => each.name))}`;
    throw usage(`${name} stands for ${asked.length} targets`, hint);
  }
  return onPlatform(target.request, own.get("platform"));
}

// src/cli/debug.ts
async function debugCommand(args) {
  const signal = catchStopSignals();
  const own = buildOptionsIn(args);
  const parsed = parseDebugArguments(args, {
    valued: ["at", "tools", "command", ...own.valued],
    switches: ["clean", ...own.switches]
  });
  const scratch = createScratch((0, import_node_os.tmpdir)());
  if (parsed.own.has("clean")) {
    if (args.join() !== "--clean") throw usage("--clean stands alone", "run: buildmedic debug --clean");
    const log2 = createTerminalLog(signal);
    return withSession({ log: log2, redact: createRedactor([]), signal, scratch }, clean);
  }
  const [at, tools] = [parseStopAt(parsed.own.get("at") ?? "error"), toolsOf(parsed.own.get("tools"))];
  const seconds = parseSettings((name) => parsed.own.get(name) ?? "").attemptTimeoutSeconds;
  const subject = await parsed.subject(scratch, signal);
  const options = { at, tools, seconds, mode: shellModeOf(parsed.own.get("command"), subject.stdinFile) };
  const log = subject.isQuiet ? onlyWarnings(createTerminalLog(signal)) : createTerminalLog(signal);
  const redact = createRedactor([]);
  for (const name of [...own.valued, ...own.switches]) {
    if (parsed.own.has(name) && name !== "attempt-timeout")
      log.warn(`--${name} is ignored: it is for buildmedic build`);
  }
  const ending = await withSession({ log, redact, signal, scratch }, async (session) => {
    const request = await subject.resolve(session);
    return "failure" in request ? request : debug(session, withoutUnsetVariables(session, request), options);
  }).catch((error) => diagnosisOf(signal.aborted ? cancellation() : failureOf(error)));
  if (typeof ending === "number") return ending;
  process.stderr.write(`error: ${renderDiagnosis(redactDiagnosis(ending, redact))}
`);
  return exitCodeOf(ending.failure);
}
async function debug(session, request, options) {
  if (!session.docker.hasCli) throw new Refusal("config/unsupported", "a shell needs docker run", "install Docker");
  const id = newDebugId();
  await cleanOld(session);
  try {
    const diagnose = async (run) => withLocalFile(await diagnoseBuild(session, request, run), request);
    const built = await buildDebugImage(session, request, { ...options, id, diagnose });
    if ("failure" in built) return built;
    return await withMounts(session, built, (mounts) => {
      session.log.info(bannerOf(built, mounts, dockerfileName(request) ?? "Dockerfile"));
      return runShell(session, built, mounts, options.mode);
    });
  } finally {
    await cleanOwn(session, id);
  }
}
async function clean(session) {
  const { removed, kept } = await cleanAll(session).catch((error) => {
    const message = `debug containers and images could not be listed: ${messageOf(error)}`;
    throw new Refusal("engine/unavailable", message, "check that docker info works");
  });
  const lines = [...removed.map((what) => `removed ${what}`), ...kept.map((what) => `kept ${what}`)];
  process.stdout.write(`${lines.join("\n") || "There are no debug containers or images."}
`);
  return 0;
}
function parseStopAt(text) {
  const at = text.trim().toLowerCase();
  if (at === "error" || at === "before" || at === "result") return at;
  if (/^[1-9]\d*$/.test(at)) return Number(at);
  throw usage(`--at cannot be ${JSON.stringify(text)}`, "use error, before, result or a line number");
}
function toolsOf(text) {
  if (text === void 0 || isImageReference(text.trim())) return text?.trim() ?? null;
  throw usage(`--tools cannot be ${JSON.stringify(text)}`, "name an image, such as busybox:musl");
}
function shellModeOf(command, stdinFile) {
  if (command?.trim() === "") throw usage("--command is empty", "give it a shell command, or leave it out");
  if (command !== void 0) return { command };
  if (process.stdin.isTTY) return { terminal: 0 };
  const noTerminal = usage("a shell needs a terminal on standard input", "run one command with --command CMD");
  if (!stdinFile) throw noTerminal;
  try {
    return { terminal: (0, import_node_fs.openSync)("/dev/tty", "r+") };
  } catch {
    throw noTerminal;
  }
}
function withoutUnsetVariables({ log }, request) {
  const flags = request.flags.filter((flag) => {
    const [variable, what] = variableOf(flag);
    if (!variable || environmentValue(request, variable) !== void 0) return true;
    log.warn(`${variable} is not set, so the build has no ${what}`);
    return false;
  });
  return { ...request, flags };
}
function variableOf({ name, value = "" }) {
  if (name === "build-arg" && !value.includes("=")) return [value, "build argument of that name"];
  const secret = attributesOf(name === "secret" ? value : "");
  return [secret.get("env"), `secret ${secret.get("id")}`];
}
export {
  debugCommand
};
