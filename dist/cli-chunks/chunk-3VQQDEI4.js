import {
  keepPipedFile,
  keepStdin
} from "./chunk-WJZXVFXE.js";
import {
  isOn,
  lastUse,
  readArguments
} from "./chunk-PJYAEH7B.js";
import {
  formatOption
} from "./chunk-B6DY5Q33.js";
import {
  asksForLegacyBuilder,
  buildxVersion
} from "./chunk-4I2KUAOF.js";
import {
  attributesOf
} from "./chunk-N4CMOGEP.js";
import {
  capture
} from "./chunk-JZ22ANJB.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  LONG_CALL_SECONDS
} from "./chunk-SFPQC2C2.js";
import {
  Refusal,
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/compose/request.ts
function composeCommandLine({ projectOptions: projectOptions2 }, ...command) {
  return ["docker", "compose", ...projectOptions2.map(formatOption), ...command];
}
function buildArguments({ buildOptions: buildOptions2, services }, ...more) {
  return ["build", ...buildOptions2.map(formatOption), ...more, "--", ...services];
}

// src/job/compose/requirements.ts
var OLDEST = [2, 37];
var NEEDED = `Docker Compose ${OLDEST.join(".")} or later`;
async function requireCompose({ docker, signal }) {
  const answer = docker.hasCli ? await capture(["docker", "compose", "version", "--short"], { signal }) : null;
  if (answer?.exitCode !== 0) {
    const hint = `install the plugin of ${NEEDED}; a standalone docker-compose is not used`;
    throw new Refusal("config/unsupported", "there is no docker compose on this machine", hint);
  }
  const version = answer.stdout.trim();
  if (isBefore(version, OLDEST)) {
    const message = `Docker Compose ${version} is too old to say what it would build`;
    throw new Refusal("config/unsupported", message, `upgrade to ${NEEDED}`);
  }
  if (!docker.buildx) {
    const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0" : "install the Docker buildx plugin";
    throw new Refusal("config/unsupported", "building a Compose project needs buildx", hint);
  }
}
function isBefore(version, [major, minor]) {
  const [, first = Number.NaN, second = Number.NaN] = /^v?(?!0\.0\.0)(\d+)\.(\d+)/.exec(version)?.map(Number) ?? [];
  return first < major || first === major && second < minor;
}

// src/job/compose/to-bake.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/job/compose/ask-compose.ts
var LOG_LINE = /^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;
async function askCompose({ signal }, request, command) {
  const argv = composeCommandLine(request, "--progress=quiet", ...command);
  const options = { signal, stdinFile: request.stdinFile, limitSeconds: LONG_CALL_SECONDS };
  const { exitCode, stdout, stderr } = await capture(argv, options);
  const { warnings, error } = readMessages(stderr);
  if (exitCode === 0) return { stdout, warnings };
  throw refusalOf(error, exitCode);
}
function readMessages(stderr) {
  const lines = stderr.split(/\r?\n/).map((line) => {
    const [, level, quoted, bare] = LOG_LINE.exec(line) ?? [];
    return { level, text: quoted?.replace(/\\(["\\])/g, "$1") ?? bare ?? line };
  });
  const textsOf = (levels) => lines.filter(({ level = "" }) => levels.test(level)).map(({ text }) => text);
  return {
    warnings: [...new Set(textsOf(/^warning$/))],
    error: textsOf(/^(|error|fatal)$/).join(" ").replace(/\s+/g, " ").trim()
  };
}
function refusalOf(error, exitCode) {
  if (error === "") {
    const message = `docker compose ended with ${exitCode === null ? "a signal" : `code ${exitCode}`} and printed no error`;
    return new Refusal("unknown", message, "check whether something killed it, then build again");
  }
  const flag = /^unknown flag: (--[\w-]+)/.exec(error)?.[1];
  if (flag)
    return new Refusal("config/unsupported", `this Compose has no option ${flag}`, "correct it, or upgrade Compose");
  return new Refusal("config/invalid", error, hintFor(error));
}
function hintFor(error) {
  if (error.startsWith("no configuration file provided"))
    return "run it in the project's folder, or name the file with -f";
  if (error.startsWith("no such service")) return "`docker compose config --services` lists the services";
  return "correct the Compose file or its variables; `docker compose config` checks them without building";
}

// src/job/compose/to-bake.ts
var NOTHING_TO_BUILD = "No services to build";
var SERVICE_LABEL = "com.docker.compose.service";
var BAKE_OPTIONS = ["builder", "sbom", "provenance"];
var STEP_OPTIONS = ["build-arg", "ssh"];
async function bakeRequestOfCompose(session, request) {
  await requireCompose(session);
  const { stdout, warnings } = await askCompose(session, request, buildArguments(request, "--print"));
  for (const warning of warnings) if (warning !== NOTHING_TO_BUILD) session.log.warn(warning);
  if (stdout.trim() === "") return null;
  const file = (0, import_node_path.join)(session.scratch, "compose.json");
  (0, import_node_fs.writeFileSync)(file, JSON.stringify(JSON.parse(stdout), withRealPush));
  const targets = targetsIn(stdout);
  const [env, services, grants] = await Promise.all([
    secretVariables(session, request, targets),
    serviceNames(session, request, targets),
    grantsFor(session, targets)
  ]);
  const buildOptions2 = (names) => request.buildOptions.filter(({ name, value }) => names.includes(name) && value);
  return {
    remotes: [],
    targets: [],
    options: [{ name: "file", value: file }, ...grants, ...buildOptions2(BAKE_OPTIONS)],
    env,
    stdinFile: null,
    compose: { options: [...request.projectOptions, ...buildOptions2(STEP_OPTIONS)], services }
  };
}
function withRealPush(field, value) {
  const isLoadWithPush = field === "output" && Array.isArray(value) && value[0] === "type=docker,load=true,push=true";
  return isLoadWithPush ? ["type=registry", "type=docker"] : value;
}
function targetsIn(printed) {
  return JSON.parse(printed).target;
}
async function secretVariables(session, request, targets) {
  const named = Object.values(targets).flatMap(
    ({ secret = [] }) => secret.flatMap((each) => attributesOf(each).get("env") ?? [])
  );
  const names = [...new Set(named)].filter((name) => process.env[name] === void 0);
  if (names.length === 0) return {};
  const probe = "BUILDMEDIC_ESCAPE";
  const asked = [...names, `${probe}=\${`].map((name) => `--build-arg=${name}`);
  const { stdout } = await askCompose(session, request, buildArguments(request, "--print", ...asked));
  const { args = {} } = Object.values(targetsIn(stdout))[0] ?? {};
  const unescaped = (name) => (args[name] ?? "").split(args[probe] ?? "${").join("${");
  return Object.fromEntries(names.map((name) => [name, unescaped(name)]));
}
async function serviceNames(session, request, targets) {
  const labelled = Object.entries(targets).map(([name, { labels }]) => [name, labels?.[SERVICE_LABEL]]);
  const isUnclear = labelled.some(([name, service]) => !service && name.includes("_"));
  const listed = isUnclear ? await listServices(session, request) : [];
  const listedAs = (name) => listed.includes(name) ? name : listed.find((each) => each.replaceAll(".", "_") === name);
  return Object.fromEntries(labelled.map(([name, service]) => [name, service ?? listedAs(name) ?? name]));
}
function listServices(session, request) {
  return askCompose(session, request, ["--profile=*", "config", "--services"]).then(
    ({ stdout }) => stdout.split(/\r?\n/),
    () => []
  );
}
async function grantsFor({ docker, signal }, targets) {
  const version = await buildxVersion(docker, signal) ?? "";
  if (isBefore(version, [0, 17])) return [];
  const asked = Object.values(targets).flatMap(({ entitlements = [], network, ssh }) => [
    ...entitlements,
    ...network === "host" ? ["network.host"] : [],
    ...ssh ? ["ssh"] : []
  ]);
  return [.../* @__PURE__ */ new Set(["fs=*", ...asked])].map((value) => ({ name: "allow", value }));
}

// src/cli/compose-arguments.ts
var projectOptions = {
  valued: ["env-file", "file", "insecure-registry", "profile", "project-directory", "project-name", "workdir"],
  switches: ["all-resources", "compatibility"]
};
var buildOptions = {
  valued: ["build-arg", "builder", "memory", "provenance", "sbom", "ssh"],
  switches: ["check", "compress", "force-rm", "no-cache", "no-rm", "pull", "push", "with-dependencies"]
};
var outputOptions = {
  valued: ["ansi", "progress"],
  switches: ["dry-run", "no-ansi", "print", "quiet", "verbose"]
};
var instead = /* @__PURE__ */ new Map([
  ["cache", "set build.cache_from and build.cache_to in the Compose file"],
  ["load", "leave it out: Compose loads every image that it does not push"],
  ["platform", "set build.platforms in the Compose file, or the variable DOCKER_DEFAULT_PLATFORM"],
  ["secret", "set build.secrets in the Compose file"],
  ["tag", "set image or build.tags in the Compose file"]
]);
function parseComposeArguments(args, own) {
  const all = [projectOptions, buildOptions, outputOptions];
  const parallel = /^-?\d+$/.test(args[args.indexOf("--parallel") + 1] ?? "") ? "valued" : "switches";
  const namesOf = (kind) => [
    ...all.flatMap((names) => names[kind]),
    ...kind === parallel ? ["parallel"] : []
  ];
  const dockerCompose = {
    name: "docker compose build",
    valued: namesOf("valued"),
    switches: namesOf("switches"),
    shortNames: { file: "f", memory: "m", "project-name": "p", quiet: "q" },
    instead
  };
  return readArguments(args, own, dockerCompose);
}
function isQuietCompose({ options }) {
  const progress = lastUse(options, "progress")?.value ?? process.env.COMPOSE_PROGRESS ?? "";
  return isOn(options, "quiet") || /^(quiet|none)$/.test(progress);
}
async function composeRequestOf({ options }, services, scratch, signal) {
  const passed = options.filter((option) => !isAmong(outputOptions, option) && option.name !== "parallel");
  const isOfProject = (option) => isAmong(projectOptions, option) || option.isLeading && !isAmong(buildOptions, option);
  const kept = ({ name, value }) => ({
    name,
    value: value && (name === "file" || name === "env-file") ? keepPipedFile(value, scratch) : value
  });
  const readsStdin = options.some(({ name, value }) => name === "file" && value === "-");
  return {
    projectOptions: passed.filter(isOfProject).map(kept),
    buildOptions: passed.filter((option) => !isOfProject(option)).map(kept),
    services,
    stdinFile: readsStdin ? await keepStdin(scratch, signal) : null
  };
}
function isAmong({ valued, switches }, { name }) {
  return valued.includes(name) || switches.includes(name);
}

export {
  composeCommandLine,
  buildArguments,
  requireCompose,
  bakeRequestOfCompose,
  parseComposeArguments,
  isQuietCompose,
  composeRequestOf
};
