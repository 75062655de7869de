import {
  escape
} from "./bake-chunks/chunk-5HDYYQIR.js";
import {
  CREDENTIAL_NAME,
  CREDENTIAL_VALUE,
  CsvError,
  Refusal,
  __toESM,
  allLinksOf,
  asksToPush,
  attributesOf,
  bakeCommandLine,
  bakeMetadataOf,
  buildArgsOf,
  buildxVersion,
  cancellation,
  codeOf,
  contentCheckTimes,
  counted,
  createActivity,
  createRedactor,
  damageCouldCause,
  deliveriesOf,
  describePushedImage,
  describeRemedy,
  diagnosisOf,
  digestsOf,
  dockerfileOrigin,
  environmentValue,
  exitCodeOf,
  exportsFiles,
  failureOf,
  fieldsFor,
  findDocker,
  flagValues,
  flagsOf,
  formatAttributes,
  formatBytes,
  formatSourceLine,
  fullReference,
  hasFailedCheck,
  hasFlag,
  hasOtherOutputs,
  hasSucceeded,
  hasTag,
  inspectBuilder,
  inspectImage,
  isDownloading,
  isExecuting,
  isFolder,
  isInCacheExport,
  isNearlyFull,
  isPushed,
  isRemote,
  linksOf,
  listSome,
  loadedTagsOf,
  loadsOf,
  lowestOf,
  measureDaemonDisks,
  measureFolder,
  membersOf,
  messageOf,
  metadataField,
  missesIn,
  namesNoOutput,
  namesOf,
  onlyEvaluates,
  optionValues,
  outputOf,
  outputsOf,
  parse,
  parseBoolean,
  partOf,
  plannedDeliveries,
  reasonsByKind,
  record,
  redactorOf,
  remedy,
  require_consumers,
  require_crypto,
  require_events,
  require_fs,
  require_os,
  require_path,
  require_promises2 as require_promises,
  require_util,
  resultFrom,
  runBakeCommand,
  secretsOf,
  splitPair,
  stat,
  tagImage,
  tagsOf,
  targetsToBuild,
  verifyLoad,
  warningsIn,
  wasCached,
  withFlags,
  withLoadLast,
  withTimeLimit,
  withoutEscapes,
  withoutExports,
  withoutFlags
} from "./bake-chunks/chunk-2RBHOGYB.js";

// src/github/results/results.ts
function redactJson(value, redact) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redactJson(item, redact));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key), redactJson(inner, redact)]));
}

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

// src/pipeline/outcome.ts
function outcomeOf(failure) {
  return {
    diagnosis: failure && diagnosisOf(failure),
    attempts: [],
    targets: [],
    isBake: false,
    failedTarget: null,
    transcript: null,
    tools: unknownTools
  };
}
function redactTargetNames(outcome, redact) {
  const shown = ({ failure, ...rest }) => ({
    ...rest,
    failure: { ...failure, target: failure.target && redact(failure.target) }
  });
  const targets = outcome.targets.map((target) => ({
    ...target,
    diagnosis: target.diagnosis && shown(target.diagnosis)
  }));
  return { ...outcome, diagnosis: outcome.diagnosis && shown(outcome.diagnosis), targets };
}
function allVerified({ targets }, kind) {
  const states = targets.flatMap((target) => deliveriesOf(target, kind)).map(({ state }) => state);
  if (states.includes("failed")) return false;
  return states.length > 0 && states.every((state) => state === "verified") ? true : null;
}
function stepsOf({ transcript, diagnosis }) {
  const [steps, blamed] = [transcript?.steps ?? [], diagnosis?.step];
  const leftOver = diagnosis || steps.some(hasFailed) ? "cancelled" : "done";
  return steps.map((step) => {
    if (blamed && step.id === blamed.id && step.name === blamed.name) return { ...step, status: "failed" };
    return step.status === "running" ? { ...step, status: leftOver } : step;
  });
}
function hasFailed({ status, phase }) {
  return status === "failed" && phase !== "cache-import";
}
function recoveredFrom({ attempts, targets }) {
  const first = attempts[0]?.failure;
  if (!first) return null;
  const last = targets.find(({ name }) => name === first.target)?.diagnosis?.failure ?? attempts.at(-1)?.failure;
  if (!last) return codeOf(first);
  const cutShort = ["cancelled", "timeout", "timeout/stalled", "unknown", "engine/unavailable"].includes(codeOf(last));
  const sameFault = first.reason === last.reason && (last.reason === "cache-corrupt" || last.reason === "disk-full");
  return cutShort || sameFault || codeOf(first) === codeOf(last) ? null : codeOf(first);
}
function resultOf({ status, deliveries, stepsFinished }) {
  if (status === "finished" || status === "withheld" || status === "pending" && stepsFinished) return "built";
  return status === "failed" || deliveries.some(({ state }) => state === "failed") ? "failed" : "interrupted";
}

// src/github/html.ts
var LONGEST_TEXT = 1500;
var LONGEST_LINE = 300;
var MOST_LINES = 100;
function text(plain, limit = LONGEST_TEXT) {
  const shown = plain.length > limit ? `${plain.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}\u2026` : plain;
  return escape(shown.replace(/[^\t -~\u00a0-\uffff]/g, " ")).replaceAll("&#39;", "&apos;");
}
function code(plain) {
  return element("code", text(plain, LONGEST_LINE));
}
function block(lines) {
  if (lines.length === 0) return "";
  const shown = lines.length > MOST_LINES ? ["\u2026", ...lines.slice(-MOST_LINES)] : lines;
  return element("pre", element("code", shown.map((line) => text(line, LONGEST_LINE)).join("&#10;")));
}
function element(name, ...html) {
  return `<${name}>${html.join("")}</${name}>`;
}
function table(headings, rows) {
  const head = element("tr", ...headings.map((heading) => `<th align="left">${heading}</th>`));
  return element("table", head, ...rows.map((cells) => element("tr", ...cells.map((cell) => element("td", cell)))));
}
function formatSeconds(seconds) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${seconds.toFixed(1)}&nbsp;s` : `${Math.floor(whole / 60)}&nbsp;min&nbsp;${whole % 60}&nbsp;s`;
}

// src/github/results/deliveries.ts
function describeDeliveries(target, redact, tagsShown) {
  const list = (deliveries) => {
    const tags = namesOf(deliveries);
    const shown = tags.slice(0, tagsShown).map((tag) => code(redact(tag)));
    const more = tags.length > tagsShown ? ` and ${tags.length - tagsShown} more` : "";
    return tags.length > 0 ? ` as ${shown.join(", ")}${more}` : "";
  };
  const loads = deliveriesOf(target, "load");
  const lines = [];
  if (loads[0]?.digest) {
    const id = loads[0].digest.replace("sha256:", "").slice(0, 12);
    const what = loads[0].state === "verified" ? "Loaded and verified" : "Loaded, but could not verify,";
    lines.push(`${what} image ${code(id)} (${formatBytes(loads[0].size ?? 0)})${list(loads)}`);
  }
  const pushes = deliveriesOf(target, "push").map((push) => ({ push, what: describePush(push) }));
  for (const each of [...new Set(pushes.map(({ what }) => what))].slice(0, tagsShown)) {
    lines.push(`${each}${list(pushes.flatMap(({ push, what }) => what === each ? push : []))}`);
  }
  return lines;
}
function describePush({ state, digest, movedTo }) {
  const image = digest ? code(digest) : "the image";
  if (movedTo) return `Another job has since replaced ${image}, which was pushed`;
  if (state === "verified") return `Pushed and verified ${image}`;
  if (state === "unverified") return `Pushed, but did not verify, ${image}`;
  return state === "failed" ? `The registry does not serve ${image}` : "Not pushed";
}

// src/github/results/target-rows.ts
var TAGS_SHOWN = 3;
var REASON_LENGTH = 300;
var ROW_BYTES = 50;
var icons = { failed: "\u274C", interrupted: "\u23F9\uFE0F", built: "\u2705" };
function targetsPart(targets, redact, room) {
  if (targets.length === 0) return "";
  let left = room;
  const rows = Object.keys(icons).flatMap((result) => targets.filter((target) => resultOf(target) === result)).map((target) => [code(redact(target.name)), resultCell(target), timeCell(target), imageCell(target, redact)]).filter((cells) => {
    left -= Buffer.byteLength(cells.join()) + ROW_BYTES;
    return left >= 0;
  });
  const unlisted = targets.length - rows.length;
  const note = unlisted > 0 ? element("p", `The summary has no room for ${counted(unlisted, "more target")}.`) : "";
  return table(["Target", "Result", "Time", "Image"], rows) + note;
}
function resultCell(target) {
  const result = resultOf(target);
  const verdict = `${icons[result]}&nbsp;${result}`;
  const failure = target.diagnosis?.failure;
  if (!failure) return verdict;
  const place = failure.file ? ` at ${code(`${failure.file}:${failure.line}`)}` : "";
  return `${verdict}: ${code(codeOf(failure))}${place}<br>${text(failure.cause ?? failure.message, REASON_LENGTH)}`;
}
function timeCell({ name, transcript }) {
  const times = (transcript?.steps ?? []).flatMap(({ target, seconds }) => target === name ? seconds ?? 0 : []);
  return times.length > 0 ? formatSeconds(times.reduce((sum, seconds) => sum + seconds)) : "";
}
function imageCell(target, redact) {
  const lines = describeDeliveries(target, redact, TAGS_SHOWN);
  const [load] = deliveriesOf(target, "load");
  if (load && !load.digest) {
    const name = load.name ? ` as ${code(redact(load.name))}` : "";
    lines.unshift(`${load.state === "unverified" ? "Loaded, but did not verify, the image" : "Not loaded"}${name}`);
  }
  if (lines.length > 0 || target.status !== "finished" || onlyEvaluates(target.request)) return lines.join("<br>");
  if (target.isOnlyLinked) return "Only used by other targets";
  return exportsFiles(target.request) ? "Exported to files" : "Not loaded or pushed";
}

// src/github/results/bake.ts
var DISPENSABLE = [
  "buildx.build.warnings",
  "buildx.build.provenance",
  "result.txt",
  "result.json",
  "containerimage.descriptor"
];
var bakeResults = {
  outputs({ diagnosis, targets }, redact, room, warn) {
    const metadata = bakeMetadataOf(targets);
    return {
      "failure-target": diagnosis?.failure.target,
      metadata: metadata && fitted(redactJson(JSON.parse(metadata), redact), room, warn)
    };
  },
  summary: ({ targets }, redact, room) => targetsPart(targets, redact, room)
};
function fitted(metadata, room, warn) {
  let text3 = JSON.stringify(metadata, null, 2);
  if (text3.length > room) text3 = JSON.stringify(metadata);
  const dropped = [];
  for (const name of DISPENSABLE) {
    if (text3.length <= room || !text3.includes(`"${name}":`)) continue;
    dropped.push(name);
    text3 = JSON.stringify(metadata, (key, value) => dropped.includes(key) ? void 0 : value);
  }
  if (dropped.length > 0)
    warn(`the output "metadata" lacks ${dropped.join(" and ")}: a job's outputs may have only 1 MB`);
  return text3;
}

// src/github/publish.ts
var import_node_fs4 = __toESM(require_fs(), 1);

// src/pipeline/report/report-log.ts
var import_node_fs = __toESM(require_fs(), 1);

// src/pipeline/report/report.ts
var LARGEST_BYTES = 4e5;
var LONGEST_STEP_NAME = 300;
var SHORTEST_CREDENTIAL = 6;
var SHORTEST_ARGUMENT = 8;
var TEXT_FIELDS = /* @__PURE__ */ new Set([
  "message",
  "cause",
  "hint",
  "step",
  "file",
  "name",
  "target",
  "removed",
  "repository",
  "workflow",
  "job",
  "runner"
]);
function reportOf(outcome, redact) {
  const { diagnosis, attempts, targets, tools } = outcome;
  const buildArgs = targets.flatMap(({ request }) => Object.entries(buildArgsOf(request)));
  const hide = withCredentials(redact, buildArgs);
  const unexpand = namingArguments(buildArgs);
  const whole = {
    version: 1,
    failure: diagnosis?.failure ?? null,
    attempts,
    context: contextOf(tools),
    steps: stepsOf(outcome).map(({ name, target, status, seconds }) => {
      const durationMs = status === "cached" ? 0 : seconds && Math.round(seconds * 1e3);
      return { name: shorten(unexpand(hide(name)), LONGEST_STEP_NAME), target, status, durationMs };
    }),
    deliveries: targets.flatMap(
      (target) => target.deliveries.map(({ kind, name, digest, state }) => ({
        kind,
        name,
        digest,
        target: outcome.isBake ? target.name : null,
        state
      }))
    ),
    ...outcome.isBake && {
      targets: targets.map((target) => ({
        name: target.name,
        status: resultOf(target),
        failure: target.diagnosis?.failure ?? null
      }))
    }
  };
  let report = mapTexts(whole, hide);
  for (let most = 4096; most >= 1 && Buffer.byteLength(JSON.stringify(report)) > LARGEST_BYTES; most /= 2) {
    report = cutDown(report, most);
  }
  return report;
}
function withCredentials(redact, buildArgs) {
  const values = buildArgs.filter(([name, value]) => CREDENTIAL_NAME.test(name) || CREDENTIAL_VALUE.test(value)).flatMap(([, value]) => [value, ...value.split(/[\r\n]/)]).filter((value) => value.length >= SHORTEST_CREDENTIAL);
  const hide = redactorOf([...redact.needles, ...values]);
  return (text3) => hide(text3).replace(/(https?:\/\/)[^/\s@]{1,2000}@/g, "$1***@");
}
function namingArguments(buildArgs) {
  const long = buildArgs.flatMap(([name, value]) => [value, ...value.split(/[\r\n]/)].map((part) => ({ name, part }))).filter(({ part }) => part.trim().length >= SHORTEST_ARGUMENT).sort((a, b) => b.part.length - a.part.length);
  return (text3) => long.reduce((result, { name, part }) => result.replaceAll(part, () => `$${name}`), text3);
}
function cutDown(report, most) {
  const keep = (items, rank) => {
    const kept = new Set(items.toSorted((a, b) => rank(b) - rank(a)).slice(0, most));
    return items.filter((item) => kept.has(item));
  };
  const shorter = {
    ...report,
    attempts: report.attempts.map((attempt) => ({
      ...attempt,
      remedies: attempt.remedies.map((remedy2) => ({ ...remedy2, removed: remedy2.removed.slice(0, most) }))
    })),
    steps: keep(
      report.steps,
      ({ status, durationMs }) => status === "failed" ? Number.MAX_SAFE_INTEGER : durationMs ?? 0
    ),
    deliveries: keep(report.deliveries, ({ state }) => Number(state !== "verified")),
    truncated: true
  };
  return mapTexts(shorter, (text3) => shorten(text3, 32 * Math.min(most, 128)));
}
function mapTexts(report, change) {
  const changed = (value) => typeof value === "string" ? change(value) : Array.isArray(value) ? value.map(changed) : value;
  return JSON.parse(JSON.stringify(report, (key, value) => TEXT_FIELDS.has(key) ? changed(value) : value));
}
function shorten(text3, length) {
  return text3.length > length ? `${text3.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text3;
}

// src/pipeline/report/report-log.ts
var { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = import_node_fs.constants;
function logReport(outcome, redact, warn) {
  const path = process.env.BUILDMEDIC_REPORT_LOG?.trim();
  if (!path) return;
  try {
    const line = Buffer.from(`${JSON.stringify(reportOf(outcome, redact))}
`);
    const file = (0, import_node_fs.openSync)(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    try {
      if ((0, import_node_fs.writeSync)(file, line) < line.length) throw new Error("only a part of the line was written");
    } finally {
      (0, import_node_fs.closeSync)(file);
    }
  } catch (error2) {
    warn(redact(`could not add the report to BUILDMEDIC_REPORT_LOG: ${messageOf(error2)}`));
  }
}

// src/github/repository-path.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var GIT_CONFIG_MS = 2e3;
function withRepositoryFile(run2) {
  return async (diagnosis, request) => {
    const failure = { ...diagnosis.failure, sources: await inRepository(diagnosis.failure.sources, request, run2) };
    if (failure.line === null) return { ...diagnosis, failure: { ...failure, file: null } };
    const { file, location } = await findDockerfile(request, run2);
    const message = file ? failure.message : `${failure.message}, at line ${failure.line} of ${location}`;
    return { ...diagnosis, failure: { ...failure, file, message } };
  };
}
async function inRepository(sources, request, run2) {
  const pathOf = async ({ file }) => {
    if (!(0, import_node_path.isAbsolute)(file)) return (await findDockerfile(withoutFlags(request, "file"), run2)).file && file;
    const path = await pathInCheckout(file, run2);
    return path && !await isUncommitted(file, path) ? path : null;
  };
  const paths = await Promise.all(sources.map(pathOf));
  return sources.flatMap((source, index) => paths[index] ? { ...source, file: paths[index] } : []);
}
async function isUncommitted(file, path) {
  const git = ["git", `--git-dir=${file.slice(0, -path.length)}.git`, "--literal-pathspecs"];
  const signal = AbortSignal.timeout(GIT_CONFIG_MS);
  return await outputOf([...git, "ls-tree", "--full-tree", "HEAD", "--", path], { signal }).catch(() => null) === "";
}
async function findDockerfile(request, run2) {
  const origin = dockerfileOrigin(request);
  switch (origin.from) {
    case "disk":
      return { file: await pathInCheckout(origin.path, run2), location: origin.path };
    case "git": {
      const isOurs = isOnOurServer(origin.remote, run2) && namesOurRepository(origin.remote, run2);
      const location = `${origin.path} in ${withoutCredentials(origin.remote)}#${origin.ref}`;
      return { file: isOurs ? origin.path : null, location };
    }
    case "url":
      return { file: null, location: `the Dockerfile from ${withoutCredentials(origin.url)}` };
    case "stdin":
      return {
        file: null,
        location: request.bake ? "the target's inline Dockerfile" : "the Dockerfile from standard input"
      };
  }
}
async function pathInCheckout(path, run2) {
  const [file, workspace] = [realPath(path), realPath(run2.workspace)];
  const root = checkoutAround((0, import_node_path.dirname)(file), workspace);
  if (!root) return null;
  const remotes = await remotesOf(root);
  const isOurs = remotes.length > 0 ? remotes.some((remote) => namesOurRepository(remote, run2)) : root === workspace;
  const inside = (0, import_node_path.relative)(root, file);
  return isOurs && !(0, import_node_path.isAbsolute)(inside) ? inside.replaceAll(import_node_path.sep, "/") : null;
}
function checkoutAround(folder, workspace) {
  if (folder === workspace || (0, import_node_fs2.existsSync)((0, import_node_path.join)(folder, ".git"))) return folder;
  return (0, import_node_path.dirname)(folder) === folder ? null : checkoutAround((0, import_node_path.dirname)(folder), workspace);
}
async function remotesOf(root) {
  const gitFolder = (0, import_node_path.join)(root, ".git");
  if (!(0, import_node_fs2.existsSync)(gitFolder)) return [];
  const lines = await outputOf(["git", `--git-dir=${gitFolder}`, "config", "--get-regexp", "^remote\\..*\\.url$"], {
    signal: AbortSignal.timeout(GIT_CONFIG_MS)
  }).catch(() => "");
  return lines.split("\n").filter(Boolean);
}
function namesOurRepository(remote, { repository, headRepository }) {
  const nameIn = (text3) => /([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(text3?.toLowerCase() ?? "")?.[1];
  return nameIn(remote) !== void 0 && [repository, headRepository].map(nameIn).includes(nameIn(remote));
}
function isOnOurServer(remote, { serverUrl }) {
  return hostOf(remote) === hostOf(serverUrl);
}
function hostOf(remote) {
  return /^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(remote.toLowerCase())?.[1];
}
function withoutCredentials(url) {
  return url.replace(/^(https?:\/\/)[^/]*@/, "$1").replace(/\?.*/s, "");
}
function realPath(path) {
  return (0, import_node_fs2.existsSync)(path) ? (0, import_node_fs2.realpathSync)(path) : (0, import_node_path.resolve)(path);
}

// src/github/build-checks.ts
async function annotateBuildChecks(targets, { run: run2, redact }, annotator) {
  const seen = /* @__PURE__ */ new Set();
  for (const target of targets) {
    const warnings = checkWarningsOf(target);
    if (warnings.length === 0) continue;
    const { file, location } = await findDockerfile(target.request, run2);
    for (const { title, message, url, line } of warnings) {
      const key = `${location}:${line} ${message}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const where = file ? "" : `, ${line ? `at line ${line} of` : "in"} ${location}`;
      annotator.add("warning", {
        message: redact(`${message}${where}${url ? `
See ${url}` : ""}`),
        title: redact(title),
        ...file && { file: redact(file), startLine: line }
      });
    }
  }
}
function checkWarningsOf(target) {
  const decode = (base64 = "") => Buffer.from(base64, "base64").toString();
  const fromBuild = metadataField(target, "buildx.build.warnings") ?? [];
  const fromCheck = metadataField(target, "result.json")?.warnings ?? [];
  const warnings = [
    ...fromBuild.filter(({ short, sourceInfo }) => short && sourceInfo).map(({ short, detail, url, range }) => ({
      title: (detail ?? []).map((part) => decode(part)).join(" "),
      message: decode(short).replace(/ \(line \d+\)$/, ""),
      url,
      line: range?.[0]?.start?.line
    })),
    ...fromCheck.map(({ ruleName, description = "", detail, url, location }) => ({
      title: description,
      message: `${ruleName}: ${detail ?? description}`,
      url,
      line: location?.ranges?.[0]?.start?.line
    }))
  ];
  return warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

// src/github/failures.ts
var import_node_util = __toESM(require_util(), 1);
async function annotateFailures({ diagnosis: first, targets }, log) {
  if (!first) return;
  const { helpInFull, renderDiagnosis } = await import("./bake-chunks/render-76664CSS.js");
  const later = targets.flatMap(({ diagnosis }) => diagnosis ?? []);
  const diagnoses = [first, ...later.filter(({ failure }) => failure.target !== first.failure.target)];
  for (const diagnosis of diagnoses) {
    const { file, line, endLine, target } = diagnosis.failure;
    const help = helpInFull(diagnosis);
    if (help) log.print(help);
    log.add("error", {
      message: renderDiagnosis(diagnosis),
      ...target && { target, title: `Target ${target} failed` },
      ...file && line && { file, startLine: line, endLine: endLine ?? line }
    });
  }
  for (const [source, { file, line, target }] of distinctSources(diagnoses.map(({ failure }) => failure))) {
    const title = `${target ? `Target ${target}` : "Docker build"} failed${file && line ? ` at ${file}:${line}` : ""}`;
    const place = { file: source.file, startLine: source.line, startColumn: source.column ?? void 0 };
    log.add("error", { message: source.message, title, target, ...place });
  }
}
function distinctSources(failures) {
  const all = failures.flatMap((failure) => failure.sources.map((source) => [source, failure]));
  return all.filter(([source], index) => all.findIndex(([other]) => (0, import_node_util.isDeepStrictEqual)(source, other)) === index);
}

// node_modules/@actions/core/lib/command.js
var os = __toESM(require_os(), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
  issueCommand(name, {}, message);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
var crypto = __toESM(require_crypto(), 1);
var fs = __toESM(require_fs(), 1);
var os2 = __toESM(require_os(), 1);
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
var os4 = __toESM(require_os(), 1);

// node_modules/@actions/core/lib/summary.js
var import_os = __toESM(require_os(), 1);
var import_fs = __toESM(require_fs(), 1);
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve4) {
      resolve4(value);
    });
  }
  return new (P || (P = Promise))(function(resolve4, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve4(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text3, addEOL = false) {
    this._buffer += text3;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element2 = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element2 = this.wrap(tag, listItems);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element2 = this.wrap("table", tableBody);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element2 = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element2 = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text3, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element2 = this.wrap(allowedTag, text3);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element2 = this.wrap("hr", null);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element2 = this.wrap("br", null);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text3, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element2 = this.wrap("blockquote", text3, attrs);
    return this.addRaw(element2).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text3, href) {
    const element2 = this.wrap("a", text3, { href });
    return this.addRaw(element2).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
var import_os2 = __toESM(require_os(), 1);

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function startGroup(name) {
  issue("group", name);
}
function endGroup() {
  issue("endgroup");
}

// src/github/outputs.ts
var MOST_CHARACTERS = 499e3;
function setOutputs(outcome, { debug, redact, results }, warn) {
  const failure = outcome.diagnosis?.failure;
  const outputs = {
    "failure-kind": failure?.kind ?? "none",
    "failure-reason": failure?.reason,
    "failure-owner": failure?.owner,
    "failure-message": failure?.message,
    "failure-cause": failure?.cause,
    "failure-file": failure?.file,
    "failure-line": failure?.line,
    "run-exit-code": failure?.runExitCode,
    attempts: outcome.attempts.length,
    "recovered-from": recoveredFrom(outcome),
    "load-verified": allVerified(outcome, "load"),
    "push-verified": allVerified(outcome, "push"),
    "debug-image": debug?.image,
    "debug-files": debug?.folder,
    report: JSON.stringify(reportOf(outcome, redact))
  };
  const own = results.outputs(outcome, redact, MOST_CHARACTERS - Object.values(outputs).join().length, warn);
  for (const [name, value] of Object.entries({ ...outputs, ...own })) setOutput(name, String(value ?? ""));
}

// src/pipeline/cache-imports.ts
var HARMLESS = /\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;
function unreachableCaches({ targets, transcript, diagnosis }) {
  const asked = targets.flatMap(
    ({ request }) => request.flags.filter(({ name, optional }) => name === "cache-from" && !optional).map(({ value = "" }) => ({ request, cache: attributesOf(value) }))
  );
  if (asked.length === 0 || !transcript) return [];
  const errors = transcript.steps.filter(({ id, phase, status }) => phase === "cache-import" && status === "failed" && id !== diagnosis?.step?.id).flatMap(({ name, error: error2 }) => error2 && !HARMLESS.test(error2) ? `${name}: ${error2}` : []);
  const lacksToken = asked.some(
    ({ request, cache }) => cache.get("type") === "gha" && !cache.has("token") && !environmentValue(request, "ACTIONS_RUNTIME_TOKEN")
  );
  if (lacksToken) errors.push("type=gha needs ACTIONS_RUNTIME_TOKEN, which the runner gives only to actions");
  return [...new Set(errors)].map(
    (error2) => `a cache-from could not be reached, so the build went without it: ${error2}`
  );
}

// src/github/summary.ts
var SLOWEST_SHOWN = 5;
var MISSES_SHOWN = 200;
var NOTES_SHOWN = 15;
var OUTPUT_LINES = 30;
var SOURCE_LINES = 20;
var CELL_LENGTH = 500;
var COMMAND_LENGTH = 16e3;
var LARGEST_BYTES2 = 1e6;
var teams = { app: "the application team", platform: "the platform team" };
var leftToDo = {
  "no-cache": "The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.",
  "skip-cache-import": "The build left out a broken external cache: the platform team should check it, or builds stay slow.",
  "skip-cache-export": "The cache was not exported: the platform team should check where it goes, or builds get slower."
};
var AFTER_FAILED_REMEDY = "A repair failed on the way: the platform team should check the runner.";
function renderSummary(outcome, { redact, debug, cacheNotes, results }) {
  const verdict = outcome.diagnosis ? failureParts(outcome.diagnosis) : successParts(outcome, redact);
  const details = [
    timelinePart(outcome.attempts, redact),
    ...debug ? [element("h4", "Inside the failed step"), notesPart(debug.notes), block(debug.output)] : [],
    cacheNotes.length > 0 ? notesPart(cacheNotes, "Actions cache") : "",
    notesPart(unreachableCaches(outcome).map(redact), "External cache"),
    stepsPart(stepsOf(outcome), redact),
    missesPart(stepsOf(outcome), redact)
  ];
  const images = results.summary(outcome, redact, LARGEST_BYTES2 - Buffer.byteLength([...verdict, ...details].join()));
  return `${[...verdict, images, ...details].filter(Boolean).join("\n")}

`;
}
function successParts(outcome, redact) {
  const { targets, attempts } = outcome;
  const [tag] = targets.flatMap(({ deliveries, request }) => [...namesOf(deliveries), ...tagsOf(request)]);
  const evaluated = targets.every(({ request }) => onlyEvaluates(request));
  const single = evaluated ? "Evaluated the Dockerfile" : `Built${tag ? ` ${code(redact(tag))}` : ""}`;
  const what = outcome.isBake ? `${evaluated ? "Evaluated" : "Built"} ${counted(targets.length, "target")}` : single;
  const time = formatSeconds(attempts.reduce((sum, attempt) => sum + attempt.durationMs, 0) / 1e3);
  const healed = recoveredFrom(outcome);
  const toDo = attempts.flatMap(({ remedies }) => remedies).flatMap(({ action, ok }) => ok ? leftToDo[action] ?? [] : AFTER_FAILED_REMEDY);
  const hasStrayTag = targets.some((target) => !isPushed(target) || target.deliveries.some(({ movedTo }) => movedTo));
  const isAllWell = toDo.length === 0 && !hasStrayTag && unreachableCaches(outcome).length === 0;
  const sentences = [
    ...healed ? [`Recovered from ${code(healed)} on attempt ${attempts.length}.`] : [],
    ...healed && isAllWell ? ["Nobody needs to act."] : new Set(toDo)
  ];
  return [element("h3", `\u2705 ${what} in ${time}`), sentences.length > 0 ? element("p", sentences.join(" ")) : ""];
}
function failureParts({ failure, source, output, onbuild, debugCommand }) {
  const { owner, line, file, step, target } = failure;
  const what = target ? `Target ${code(target)}` : "Build";
  const lastLine = (line ?? 1) + source.length - 1;
  const numbered = source.slice(0, SOURCE_LINES).map((row, index) => `${String((line ?? 1) + index).padStart(String(lastLine).length)} | ${row}`);
  if (source.length > SOURCE_LINES) numbered.push("\u2026");
  if (step && (onbuild || source.length === 0)) numbered.push(onbuild ? `trigger: ${step}` : step);
  return [
    element("h3", owner ? `\u274C ${what} failed: ${teams[owner]} should act` : "\u23F9\uFE0F Build cancelled"),
    failure.cause ? element("p", element("b", code(failure.cause))) : "",
    element(
      "p",
      `${element("b", text(failure.message))} (${code(codeOf(failure))})`,
      file ? ` at ${code(`${file}:${line}`)}` : ""
    ),
    block(numbered),
    failure.sources.length > 0 ? element("p", `Source: ${failure.sources.map((each) => code(formatSourceLine(each))).join(", ")}`) : "",
    output.length > 0 ? element("p", failure.cause ? "From its output:" : "Its output ended with:") : "",
    block(failure.cause ? output : output.slice(-OUTPUT_LINES)),
    element("p", `${element("b", "Help:")} ${hintPart(failure.hint, debugCommand)}`)
  ];
}
function hintPart(hint, command) {
  if (!command || !hint.endsWith(command)) return text(hint);
  return text(hint.slice(0, -command.length)) + element("code", text(command, COMMAND_LENGTH));
}
function timelinePart(attempts, redact) {
  if (attempts.length < 2 && !attempts[0]?.remedies.length) return "";
  const rows = attempts.map(({ durationMs, failure, remedies }, index) => [
    String(index + 1),
    formatSeconds(durationMs / 1e3),
    failure ? `${code(codeOf(failure))}<br>${text(failure.message, CELL_LENGTH)}` : "succeeded",
    text(redact(remedies.map(describeRemedy).join("; ")), CELL_LENGTH) || (index < attempts.length - 1 ? "retried" : "")
  ]);
  return table(["Attempt", "Time", "Result", "Remedy"], rows);
}
function notesPart(notes, title) {
  const lines = notes.slice(0, NOTES_SHOWN).map((note) => text(note));
  if (notes.length > NOTES_SHOWN) lines.push(`\u2026 and ${notes.length - NOTES_SHOWN} more in the log`);
  return lines.length > 0 ? element("p", title ? `${element("b", title)}<br>` : "", lines.join("<br>")) : "";
}
function stepsPart(steps, redact) {
  const instructions = steps.filter(({ instruction }) => instruction && instruction.keyword !== "FROM");
  const cached = instructions.filter(wasCached).length;
  if (instructions.length === 0) return "";
  const headline = `${cached} of ${counted(instructions.length, "step")} cached`;
  const bySeconds = steps.toSorted((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  const failed = bySeconds.filter(hasFailed).slice(0, SLOWEST_SHOWN);
  const slowest = bySeconds.filter((step, rank) => failed.includes(step) || step.seconds && rank < SLOWEST_SHOWN);
  if (!slowest[0]) return element("p", headline);
  const rows = slowest.map((step) => [
    formatSeconds(step.seconds ?? 0),
    `${code(redact(step.name))}${hasFailed(step) ? " (failed)" : ""}`
  ]);
  const title = `${headline}; the slowest took ${formatSeconds(slowest[0].seconds ?? 0)}`;
  return element("details", element("summary", title), table(["Time", "Step"], rows));
}
function missesPart(steps, redact) {
  const misses = missesIn(steps);
  if (misses.length === 0) return "";
  const rows = misses.slice(0, MISSES_SHOWN).map(({ step, steps: count, seconds }) => [code(redact(step.name)), String(count), formatSeconds(seconds)]);
  const shown = misses.length > MISSES_SHOWN ? `; these ${MISSES_SHOWN} took longest` : "";
  const title = `The cache missed in ${counted(misses.length, "stage")}${shown}`;
  const headings = ["First step not cached", "Steps from there", "Their time"];
  return element("details", element("summary", title), table(headings, rows));
}

// src/github/workflow-run.ts
var import_node_fs3 = __toESM(require_fs(), 1);
function readWorkflowRun(env = process.env) {
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
  const repository = env.GITHUB_REPOSITORY ?? "";
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const ref = env.GITHUB_REF ?? "";
  const wantsHead = parseSwitch(env.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF) === true || ref.endsWith("/head");
  const commit = ref.startsWith("refs/pull/") && wantsHead ? event.pull_request?.head?.sha ?? ref.replace(/\/merge$/, "/head") : env.GITHUB_SHA || ref;
  return {
    serverUrl,
    repository,
    headRepository: event.pull_request?.head?.repo?.full_name ?? null,
    // Provenance in `max` mode publishes build arguments, so a repository is private unless the event says otherwise.
    isPrivate: event.repository?.private !== false,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    url: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}/attempts/${env.GITHUB_RUN_ATTEMPT || 1}`,
    defaultContext: `${serverUrl}/${repository}.git#${commit}`
  };
}
function expandDefaultContext(text3, { defaultContext }) {
  return text3.replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi, () => defaultContext);
}
function parseSwitch(text3 = "") {
  return parseBoolean(text3.trim());
}
function readEvent(path = "") {
  try {
    return JSON.parse((0, import_node_fs3.readFileSync)(path, "utf8")) ?? {};
  } catch {
    return {};
  }
}

// src/github/publish.ts
async function publish(built, state, log) {
  const { redact } = state;
  const warn = (message) => log.add("warning", { message: redact(message) });
  let outcome = redactTargetNames(built, redact);
  try {
    setOutputs(outcome, state, warn);
  } catch (trouble) {
    if (!outcome.diagnosis) outcome = withFailure(outcome, trouble, redact);
  }
  await annotateFailures(outcome, log);
  logReport(outcome, redact, warn);
  await writeOptional("DOCKER_BUILD_SUMMARY", "the job summary", warn, () => writeSummary(outcome, state));
  await writeOptional(
    "DOCKER_BUILD_CHECKS_ANNOTATIONS",
    "the build checks' annotations",
    warn,
    () => annotateBuildChecks(outcome.targets, state, log)
  );
  log.finish();
  return outcome.diagnosis?.failure ?? null;
}
function withFailure(outcome, thrown, redact) {
  const found = failureOf(thrown);
  const failure = { ...found, message: redact(found.message), hint: redact(found.hint) };
  return outcome ? { ...outcome, diagnosis: diagnosisOf(failure) } : outcomeOf(failure);
}
function writeSummary(outcome, state) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) (0, import_node_fs4.appendFileSync)(path, renderSummary(outcome, state));
}
async function writeOptional(variable, what, warn, write) {
  if (parseSwitch(process.env[variable]) === false) return;
  try {
    await write();
  } catch (trouble) {
    warn(`could not write ${what}: ${messageOf(trouble)}`);
  }
}

// src/github/runner-log.ts
var import_node_crypto = __toESM(require_crypto(), 1);

// src/pipeline/write-stream.ts
var import_node_events = __toESM(require_events(), 1);
function pacedWriter(stream, signal) {
  let gone = false;
  stream.on("error", () => {
    gone = true;
  });
  return async (text3) => {
    if (!gone && !stream.write(text3)) await (0, import_node_events.once)(stream, "drain", { signal }).catch(() => {
    });
  };
}

// src/github/annotator.ts
var commands = { error, warning, notice };
var KEPT_PER_LEVEL = 10;
function createAnnotator(print) {
  const added = { error: [], warning: [], notice: [] };
  const send = (level, { message, target: _, ...properties }) => commands[level](message, properties);
  return {
    add(level, annotation) {
      if (added[level].push(annotation) < KEPT_PER_LEVEL) return send(level, annotation);
      const { file, startLine, message } = annotation;
      print(`${level}: ${file ? `${file}:${startLine ?? 1}: ` : ""}${message}`);
    },
    finish() {
      for (const level of ["notice", "warning", "error"]) {
        const [first, ...others] = added[level].slice(KEPT_PER_LEVEL - 1);
        if (first) send(level, others.length === 0 ? first : leftOut(level, [first, ...others]));
      }
    }
  };
}
function leftOut(level, annotations) {
  const targets = [...new Set(annotations.flatMap(({ target }) => target ?? []))];
  const about = targets.length > 0 ? ` They are about ${listSome(targets)}.` : "";
  const reason = `a step can show only ${KEPT_PER_LEVEL}`;
  return { message: `${annotations.length} more ${level}s are only in the log, because ${reason}.${about}` };
}

// src/github/runner-log.ts
var looksLikeCommand = /##\[|::/;
function createRunnerLog(signal) {
  const write = pacedWriter(process.stdout, signal);
  let isClosed = false;
  let guard = null;
  const stopCommands = () => {
    guard = (0, import_node_crypto.randomUUID)();
    void write(`::stop-commands::${guard}
`);
  };
  const resumeCommands = () => {
    if (guard) void write(`
::${guard}::
`);
    guard = null;
  };
  const print = (text3) => {
    if (guard || !looksLikeCommand.test(text3)) return void write(`${text3}
`);
    stopCommands();
    void write(text3);
    resumeCommands();
  };
  const annotator = createAnnotator(print);
  const annotate = (level, message) => {
    if (isClosed) return;
    const wasGuarded = guard !== null;
    resumeCommands();
    annotator.add(level, { message });
    if (wasGuarded) stopCommands();
  };
  return {
    info(message) {
      if (!isClosed) print(message);
    },
    warn: (message) => annotate("warning", message),
    notice: (message) => annotate("notice", message),
    async relay(produce, groupTitle) {
      if (groupTitle && !isClosed) startGroup(groupTitle);
      if (!isClosed) stopCommands();
      try {
        return await produce(async (_stream, text3) => isClosed ? void 0 : write(text3));
      } finally {
        resumeCommands();
        if (groupTitle && !isClosed) endGroup();
      }
    },
    close() {
      resumeCommands();
      isClosed = true;
      return { ...annotator, print };
    }
  };
}

// src/action/lifetime.ts
var import_node_events2 = __toESM(require_events(), 1);
var import_promises = __toESM(require_promises(), 1);

// src/pipeline/with-session.ts
var import_node_fs5 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
function catchStopSignals() {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => stop.abort(new Error(`stopped by ${name}`)));
  return stop.signal;
}
function createScratch(parent) {
  const scratch = (0, import_node_fs5.mkdtempSync)((0, import_node_path2.join)(parent, "buildmedic-"));
  process.on("exit", () => (0, import_node_fs5.rmSync)(scratch, { recursive: true, force: true, maxRetries: 2 }));
  return scratch;
}
async function withSession({ log, redact, signal, scratch }, work) {
  const docker = await findDocker(signal);
  if (!docker) {
    throw new Refusal(
      "engine/unavailable",
      "there is no docker on the PATH",
      "install Docker 20.10 or later, or use a runner that has it"
    );
  }
  const redactedLog = {
    info: (message) => log.info(redact(message)),
    warn: (message) => log.warn(redact(message)),
    notice: (message) => log.notice?.(redact(message)),
    relay: log.relay
  };
  try {
    return await work({ docker, log: redactedLog, redact, signal, scratch });
  } finally {
    await docker.close();
  }
}

// src/action/lifetime.ts
var GIVE_UP_MS = 3500;
var EXIT_MS = 4300;
function catchInterruptions() {
  const interrupt = new AbortController();
  const { message, hint } = cancellation();
  catchStopSignals().addEventListener("abort", () => interrupt.abort(new Refusal("cancelled", message, hint)));
  process.on("uncaughtException", (error2) => interrupt.abort(error2));
  process.exitCode = 1;
  interrupt.signal.addEventListener("abort", () => setTimeout(() => process.exit(), EXIT_MS));
  return interrupt.signal;
}
async function gracePeriodOver(signal) {
  if (!signal.aborted) await (0, import_node_events2.once)(signal, "abort");
  await (0, import_promises.setTimeout)(GIVE_UP_MS);
}
function exitWhenFlushed(exitCode) {
  process.exitCode = exitCode;
  process.stdout.write("", () => process.exit());
}

// src/action/run-action.ts
async function runAction(runStep2, results) {
  const signal = catchInterruptions();
  const log = createRunnerLog(signal);
  const run2 = readWorkflowRun();
  const state = { run: run2, results, outcome: null, redact: createRedactor([]), debug: null, cacheNotes: [] };
  const ended = Promise.race([runStep2(state, log, signal), gracePeriodOver(signal)]);
  const thrown = await ended.catch((error2) => error2);
  const verdictLog = log.close();
  const { outcome, redact } = state;
  const hasCrashed = signal.aborted && failureOf(signal.reason).kind !== "cancelled";
  const wasCutShort = hasCrashed && outcome?.diagnosis?.failure.kind === "cancelled";
  const final = outcome && !wasCutShort ? outcome : withFailure(outcome, signal.aborted ? signal.reason : thrown, redact);
  exitWhenFlushed(exitCodeOf(await publish(final, state, verdictLog)));
}

// src/job/default-load.ts
function loadedByDefault({ docker }, { steps }) {
  return !docker.buildx || steps.some(({ operation }) => operation?.startsWith("export-"));
}
function notLoadedWarning(obstacle) {
  return obstacle ? `the image was not loaded, so its tags are unchanged on this machine: ${obstacle}. Use --push to publish it, or --output to write it to a file.` : 'the image was not loaded: this builder keeps the result in its cache unless an output is named. Set "load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.';
}

// src/job/deliver.ts
async function deliver(session, target, build) {
  const oneDigest = () => import("./bake-chunks/one-digest-3BK6RBWS.js");
  const { request, pushing } = target;
  const result = await (pushing ? (await oneDigest()).resumePush(session, target, pushing, build) : build(request));
  if (result.failed) return result;
  const command = isPushed(target) ? null : await (await oneDigest()).alignDigests(session, target);
  if (command) return { ...result, failed: { target, command } };
  if (leavesOutputToBuilder(request))
    target.deliveries = loadedByDefault(session, result.transcript) ? loadsOf(request) : [];
  for (const load of deliveriesOf(target, "load")) load.state = "unverified";
  target.status = "built";
  return result;
}
function leavesOutputToBuilder(request) {
  return namesNoOutput(request) && !onlyEvaluates(request);
}
function wentNowhere({ request, status, deliveries }) {
  return status === "built" && leavesOutputToBuilder(request) && deliveries.length === 0;
}
async function noteBuild(session, target, request, build, write) {
  target.imageId = build.imageId;
  target.metadata = build.metadata;
  let command = build.exitCode === 0 ? null : build;
  if (asksToPush(request) && !onlyEvaluates(request)) {
    command = await (await import("./bake-chunks/record-SCFXIMGG.js")).recordPushes(session, target, request, build, write);
  }
  if (!command) await restorePushedTags(session, target, request);
  return { transcript: build.transcript, failed: command && { target, command } };
}
async function restorePushedTags(session, target, request) {
  const builtTags = loadedTagsOf(request);
  for (const tag of namesOf(deliveriesOf(target, "load")).filter((name) => !builtTags.includes(name))) {
    await tagImage(session, builtTags[0] ?? "", tag).catch(() => {
    });
  }
}

// src/job/request/preflight.ts
var import_node_fs6 = __toESM(require_fs(), 1);
var LARGEST_DOCKERFILE_BYTES = 16 * 2 ** 20;
function checkRequest(request) {
  const { context } = request;
  if (context !== "-" && !isRemote(context) && !isFolder(context)) {
    throw new Refusal(
      "config/invalid",
      `the build context ${JSON.stringify(context)} is not a folder in ${process.cwd()}`,
      "check out the repository first, or correct the context"
    );
  }
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") checkDockerfile(origin.path, request.bake !== void 0);
  const pushes = request.bake ? asksToPush(request) && !onlyEvaluates(request) : hasFlag(request, "push") && !hasFlag(request, "output");
  if (pushes && tagsOf(request).length === 0) {
    throw new Refusal("config/invalid", "a push needs a tag", "add a tag that names the registry and the repository");
  }
}
function checkDockerfile(path, isOfBake) {
  const name = JSON.stringify(path);
  const stats = stat(path);
  if (!stats || stats.isDirectory()) {
    const setting = isOfBake ? '"dockerfile" to its path from the context' : '"file" to its path from the working directory, not from the context';
    const hint = `check out the repository first, or set ${setting}`;
    throw new Refusal("config/invalid", `there is no Dockerfile at ${name}`, hint);
  }
  if (stats.size > LARGEST_DOCKERFILE_BYTES) {
    throw new Refusal(
      "config/invalid",
      `${name} is over 16 MiB, too large for a Dockerfile`,
      'check that "file" names the Dockerfile'
    );
  }
  if (stats.isFile() && hasOnlyCarriageReturns(path)) {
    const message = `the lines of ${name} end in a carriage return alone, which Docker does not take for a line end`;
    throw new Refusal("dockerfile/syntax", message, "save it with LF or CRLF line endings");
  }
}
function hasOnlyCarriageReturns(path) {
  try {
    const text3 = (0, import_node_fs6.readFileSync)(path, "latin1").trim();
    return text3.includes("\r") && !text3.includes("\n");
  } catch {
    return false;
  }
}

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
  const attribution = bake.needsSteps || warnings.length > 0 ? await (await import("./bake-chunks/attribution-RR4VRMQ6.js")).attributeToTargets(session, targets, named, bake.dockerfiles) : null;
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
  const errors = transcript.errors.map((error2) => ({ ...error2, target: names.get(error2.target ?? "") ?? null }));
  return { ...transcript, steps: transcript.steps.map(renamed), errors };
}

// src/job/bake/batch-builds.ts
async function batchBuilds(keys, work, runBatch) {
  let waiting = /* @__PURE__ */ new Map();
  let paused = { resolve: () => {
  }, reject: (_error) => {
  } };
  const untilPaused = (start) => new Promise((resolve4, reject) => {
    paused = { resolve: resolve4, reject };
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
        (error2) => paused.reject(error2)
      )
    );
  }
  while (waiting.size > 0) {
    const batch = waiting;
    waiting = /* @__PURE__ */ new Map();
    const answerFor = await runBatch(new Map(Array.from(batch, ([key, { request }]) => [key, request])));
    const errors = [];
    for (const [key, { resume }] of batch)
      await untilPaused(() => resume(answerFor(key))).catch((error2) => errors.push(error2));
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
  await work().catch((error2) => {
    if (error2 instanceof Refusal) error2.failure.target = name;
    throw error2;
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
  const { failure, cause } = (await import("./bake-chunks/diagnose-UPHVPIKN.js")).diagnose(transcript, exitCode ?? 1);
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
var import_node_fs7 = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);
var LOCAL = "cwd://";
var GIT_TOKEN = "BUILDX_BAKE_GIT_AUTH_TOKEN";
function targetsOf(bake, definition, scratch) {
  const asked = membersOf(definition, ["default"]);
  const byName = /* @__PURE__ */ new Map();
  const linkNamed = (name) => byName.get(name)?.request;
  for (const [name, printed] of Object.entries(definition.target)) {
    const isInline = Boolean(printed["dockerfile-inline"]);
    const request = {
      ...requestOf(bake, printed, (0, import_node_path3.join)(scratch, `inline-${name}`)),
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
  const context = contextOf2(printed, source);
  if (inline) (0, import_node_fs7.writeFileSync)(inlinePath, withoutEscapes(inline));
  const file = inline ? "-" : pathOfDockerfile(context, dockerfile);
  const flags = [
    ...optionValues(bake, "builder").map((value) => ({ name: "builder", value, input: "builder" })),
    ...file ? [{ name: "file", value: file }] : [],
    ...flagsOf(printed).map((flag) => flag.name === "build-context" ? withPlace(flag, source) : flag),
    ...gitToken(bake, context)
  ];
  return { context, flags, env: bake.env, stdinFile: inline ? inlinePath : null };
}
function contextOf2(printed, source) {
  const { context = ".", dockerfile = "", "dockerfile-inline": inline } = printed;
  if (!source || isRemote(context) || context === ".") return context;
  const mayBeLocal = inline || dockerfile.startsWith(LOCAL) || (0, import_node_path3.isAbsolute)(dockerfile) || isRemote(dockerfile);
  return mayBeLocal && (0, import_node_fs7.existsSync)(context) ? context : withSubfolder(source, context);
}
function pathOfDockerfile(context, dockerfile) {
  if (dockerfile === "Dockerfile") return null;
  if (dockerfile.startsWith(LOCAL)) return (0, import_node_path3.resolve)(dockerfile.slice(LOCAL.length));
  return isRemote(context) || isRemote(dockerfile) || (0, import_node_path3.isAbsolute)(dockerfile) ? dockerfile : (0, import_node_path3.join)(context, dockerfile);
}
function withPlace(flag, source) {
  const [name, place = ""] = splitPair(flag.value ?? "");
  if (place.startsWith(LOCAL)) return { ...flag, value: `${name}=${place.slice(LOCAL.length) || "."}` };
  const isPath = !isRemote(place) && !/^(target|docker-image|oci-layout):/.test(place);
  return source && isPath ? { ...flag, value: `${name}=${withSubfolder(source, place)}` } : flag;
}
function withSubfolder(url, path) {
  const [, base, ref = "", folder = ""] = /^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(url) ?? [];
  const subfolder = import_node_path3.posix.join(folder, path);
  return subfolder === "." ? url : `${base}#${ref}:${subfolder}`;
}
function gitToken({ remotes: [source], env }, context) {
  const hostOf2 = (url = "") => /^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(url)?.[1];
  const host = hostOf2(source);
  if (!host || host !== hostOf2(context) || !(env[GIT_TOKEN] ?? process.env[GIT_TOKEN])) return [];
  const value = formatAttributes({ id: `GIT_AUTH_TOKEN.${host}`, env: GIT_TOKEN });
  return [{ name: "secret", value, input: "github-token", optional: true }];
}
function gitCredentialsOf({ env }) {
  return [GIT_TOKEN, "BUILDX_BAKE_GIT_AUTH_HEADER"].flatMap((name) => env[name] ?? process.env[name] ?? []);
}

// src/docker/disk/watch-disks.ts
var import_node_path4 = __toESM(require_path(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var NEARLY_FULL_INTERVAL_MS = 25;
var ROOMY_INTERVAL_MS = 100;
var SHORTEST_WATCH_MS = 50;
function watchDisks(connection) {
  const watched = /* @__PURE__ */ new Map();
  let since = Infinity;
  let stopped = false;
  async function watch() {
    const { layers, dataRoot } = await measureDaemonDisks(connection);
    const volumes = dataRoot && await measureFolder((0, import_node_path4.join)(dataRoot.place, "volumes"));
    let disks = [volumes, dataRoot, layers];
    since = performance.now();
    while (!stopped) {
      for (const disk of disks.flatMap((each) => each ?? [])) {
        const { first = disk, lowest = disk } = watched.get(disk.device) ?? {};
        watched.set(disk.device, { first, lowest: lowestOf(disk, lowest) });
      }
      if (watched.size === 0) return;
      const isTight = disks.some((disk) => disk && isNearlyFull(disk));
      await (0, import_promises2.setTimeout)(isTight ? NEARLY_FULL_INTERVAL_MS : ROOMY_INTERVAL_MS, void 0, { ref: false });
      disks = await Promise.all(Array.from(watched.values(), ({ first }) => measureFolder(first.place)));
    }
  }
  if (connection.docker.hasCli) watch().catch(() => {
  });
  return () => {
    stopped = true;
    return performance.now() - since >= SHORTEST_WATCH_MS ? [...watched.values()] : [];
  };
}

// src/job/watch-silence.ts
var NOTICE_SECONDS = 300;
var LONGEST_TICK_SECONDS = 5;
var TICKS_PER_LIMIT = 10;
var LONGEST_NAME = 200;
var systemClock = {
  now: () => performance.now() / 1e3,
  every(seconds, tick) {
    const timer = setInterval(tick, seconds * 1e3).unref();
    return () => clearInterval(timer);
  }
};
function watchSilence({ log, signal, redact }, stallSeconds, clock = systemClock, watchdog = null) {
  const stall = new AbortController();
  const firstSeconds = Math.min(stallSeconds ?? Infinity, NOTICE_SECONDS);
  const soonestSeconds = Math.min(firstSeconds, watchdog?.afterSeconds ?? Infinity);
  let stopped = null;
  function noticeOf({ step, seconds, isClipped }) {
    const name = step ? redact(step.name).slice(0, LONGEST_NAME) : "the build";
    const time = `${Math.round(seconds)} s`;
    if (isClipped) return `${name} has shown nothing for ${time}; BuildKit clipped its log, so it may be working`;
    const what = step && isExecuting(step) ? "has printed nothing" : "has made no progress";
    return `${name} ${what} for ${time}${stallSeconds === null ? "; set stall-timeout to stop such a step" : ""}`;
  }
  function follow(stepsSoFar) {
    const activity = createActivity(clock.now());
    const noticed = /* @__PURE__ */ new Set();
    let writesPending = 0;
    const silences = () => activity.silences(stepsSoFar(), clock.now());
    const noteStop = () => {
      stopped ??= { silences: silences(), isStalled: false };
    };
    function tick() {
      if (stopped) return;
      if (writesPending > 0) activity.reset(clock.now());
      if (clock.now() - activity.oldestMove() < soonestSeconds) return;
      const all = silences();
      const stuck = all.find((silence) => watchdog?.isStuck(silence));
      const stalled = stuck ?? all.find(({ seconds, isClipped }) => !isClipped && seconds >= (stallSeconds ?? Infinity));
      if (stalled) {
        stopped = { silences: [stalled], isStalled: true, ...stuck && { waitedForCache: true } };
        stall.abort(new Error(`no progress for ${stuck ? Math.round(stuck.seconds) : stallSeconds} s`));
        return;
      }
      for (const silence of all) {
        const isLong = silence.seconds >= (silence.isClipped ? firstSeconds : NOTICE_SECONDS);
        if (!isLong || noticed.has(silence.step?.id)) continue;
        noticed.add(silence.step?.id);
        log.notice?.(noticeOf(silence));
      }
    }
    const stopTicking = clock.every(Math.min(soonestSeconds / TICKS_PER_LIMIT, LONGEST_TICK_SECONDS), tick);
    signal.addEventListener("abort", noteStop);
    return {
      /** Nothing is read until `shown` settles, so a slow reader of our own log is no silence of the build. */
      async read(stream, text3, shown) {
        activity.write(stream, text3, clock.now());
        writesPending++;
        await shown;
        writesPending--;
      },
      end() {
        stopTicking();
        signal.removeEventListener("abort", noteStop);
      }
    };
  }
  return { signal: stall.signal, follow, stopped: () => stopped };
}

// src/pipeline/pushes.ts
function noteTagsBesideBuild(session, targets) {
  const stop = new AbortController();
  for (const target of targets.filter((each) => deliveriesOf(each, "push").length > 0)) {
    const beside = { ...session, signal: AbortSignal.any([session.signal, stop.signal]) };
    import("./bake-chunks/look-up-S4PXJJB7.js").then(({ noteTagsBeforePush }) => noteTagsBeforePush(beside, target)).catch(() => {
    });
  }
  return () => stop.abort();
}
function lacksOnlyItsCache(target, diagnosis) {
  if (!target.pushing || !isPushed(target) || hasOtherOutputs(target)) return false;
  return isInCacheExport(diagnosis) || target.pushing.isDone === true;
}
async function finishPush(session, target, settings) {
  if (!target.pushing) return null;
  const { verifyPush, warnOfOtherDigests } = await import("./bake-chunks/verify-push-IFVRLF7R.js");
  const diagnosis = settings.verifyPush || target.pushing.isInDoubt ? await verifyPush(session, target) : null;
  if (diagnosis) return { diagnosis };
  warnOfOtherDigests(session, target);
  if (session.docker.buildx) describePushedImage(target);
  return null;
}
function canBeRedone(target, diagnosis) {
  if (!target.pushing || !isPushed(target) || isInCacheExport(diagnosis)) return true;
  return deliveriesOf(target, "push").some(({ byDigest }) => byDigest);
}
async function nameLiveTags(session, outcome, settings) {
  for (const target of outcome.targets) {
    const { diagnosis, transcript = outcome.transcript } = target;
    if (!diagnosis || deliveriesOf(target, "push").length === 0) continue;
    if (!target.pushing && !target.imageId && !transcript?.exported.configs.length) continue;
    const { withLiveTags } = await import("./bake-chunks/verify-push-IFVRLF7R.js");
    target.diagnosis = await withLiveTags(session, target, diagnosis, settings.verifyPush);
    if (outcome.diagnosis === diagnosis) outcome.diagnosis = target.diagnosis;
  }
}

// src/pipeline/shared-tags.ts
async function leaveSharedTagsToHolders(session, built) {
  const byTag = /* @__PURE__ */ new Map();
  for (const target of built)
    for (const tag of namesOf(deliveriesOf(target, "load")).map(fullReference))
      byTag.set(tag, (byTag.get(tag) ?? /* @__PURE__ */ new Set()).add(target));
  for (const [tag, targets] of byTag) {
    const image = targets.size > 1 ? await inspectImage(session, tag).catch(() => null) : null;
    const isHolder = (target) => image !== null && digestsOf(target).includes(image.id);
    const holder = [...targets].find(isHolder);
    const others = [...targets].filter((target) => !isHolder(target));
    if (!holder || others.length === 0) continue;
    for (const target of others)
      target.deliveries = target.deliveries.filter(
        ({ kind, name }) => kind !== "load" || !name || fullReference(name) !== tag
      );
    const names = others.map(({ name }) => name).join(", ");
    session.log.warn(
      `${tag} is a tag of several targets. It names the image of ${holder.name}, and not that of ${names}`
    );
  }
}

// src/pipeline/verify-targets.ts
var AT_ONCE = 8;
var LOADS_AT_ONCE = 4;
async function verifyTargets(session, limited, targets, settings, check) {
  async function verify(target) {
    let badLoad = settings.verifyLoad ? await verifyLoad(limited, target) : null;
    if (check && !badLoad) {
      const { verifyLoadedContents } = await import("./bake-chunks/verify-contents-V5OIHNDE.js");
      badLoad = await verifyLoadedContents(limited, target, check.when, check.soundChains);
    }
    const bad = await finishPush(session, target, settings) ?? badLoad;
    if (!bad) target.status = "finished";
    return bad && { target, ...bad };
  }
  const built = targets.filter(({ status }) => status === "built");
  await leaveSharedTagsToHolders(limited, built);
  const loads = settings.verifyLoad && built.some((target) => deliveriesOf(target, "load").length > 0);
  const size = check ? 1 : loads ? LOADS_AT_ONCE : AT_ONCE;
  const failures = [];
  for (let at = 0; at < built.length; at += size)
    failures.push(...await Promise.all(built.slice(at, at + size).map(verify)));
  return failures.find(Boolean) ?? null;
}

// src/pipeline/attempt.ts
var LATE_VERIFY_SECONDS = 60;
async function runAttempt(session, job, targets, settings, { afterDamage, exports, watchdog }) {
  const startedAt = performance.now();
  const limit = settings.attemptTimeoutSeconds;
  const limited = limit === null ? session : withTimeLimit(session, limit);
  const watch = watchSilence(limited, settings.stallTimeoutSeconds, void 0, watchdog);
  const watched = { ...limited, watch, signal: AbortSignal.any([limited.signal, watch.signal]) };
  let transcript = null;
  let watchedDisks = [];
  let failed = null;
  let failedCacheExport = null;
  const unfinished = () => ({
    target: targets.find(isUnbuilt) ?? targets.find(({ status }) => status !== "finished") ?? targets[0],
    isOfNoTarget: true
  });
  const whyStopped = async (some) => {
    const stopped = watch.stopped();
    const id = stopped?.silences.find(({ step }) => step)?.step?.id;
    const name = transcript?.steps.find((step) => step.id === id)?.target;
    const target = [...some, ...job.targets].find((each) => each.name === name);
    const blamed = target ? { target } : unfinished();
    const { diagnoseStop } = await import("./bake-chunks/diagnose-stop-UBELV7YW.js");
    const seen = { stopped, transcript: target?.transcript ?? transcript };
    return { ...blamed, diagnosis: await diagnoseStop(session, blamed.target.request, settings, seen) };
  };
  const build = async (some) => {
    const running = job.run(watched, some);
    const stopWatching = watchDisks(limited);
    const stopNoting = settings.verifyPush ? noteTagsBesideBuild(limited, some) : null;
    const run2 = await running.finally(() => {
      stopNoting?.();
      watchedDisks = stopWatching();
    });
    transcript = run2.transcript;
    if (!run2.failed) return { transcript, failed: null };
    const { command, ...blamed } = run2.failed;
    if (watch.signal.aborted) return { transcript, failed: await whyStopped(some) };
    limited.signal.throwIfAborted();
    const { diagnoseBuild } = await import("./bake-chunks/diagnose-build-O4MWLHUM.js");
    return {
      transcript,
      failed: { ...blamed, diagnosis: await diagnoseBuild(session, blamed.target.request, command) }
    };
  };
  for (const target of targets) forgetLastBuild(target);
  const when = settings.verifyContents;
  const checksFirst = when === "always" || when === "on-failure" && afterDamage;
  const check = checksFirst ? { when, soundChains: [] } : null;
  try {
    ({ transcript, failed } = check || exports !== "at-once" ? await (await import("./bake-chunks/export-last-FU2GXX2B.js")).buildThenExport(limited, build, targets, check, exports !== "never") : await build(targets));
    if (failed && lacksOnlyItsCache(failed.target, failed.diagnosis)) {
      failed.target.status = "built";
      [failedCacheExport, failed] = [failed.diagnosis, null];
    }
    if (failed && when !== "never") failed = await checkBeforeBlaming(limited, failed, transcript, when);
    if (failed?.diagnosis.failure.reason === "cache-corrupt" && when === "on-failure" && !check) {
      failed = await checkFinishedBeside(limited, failed, targets, transcript);
    }
    const bad = await verifyTargets(session, limited, targets, settings, check);
    failed ??= bad;
  } catch (error2) {
    const failure = failureOf(error2);
    const target = targets.find(({ name }) => name === failure.target);
    const wasStopped = limited.signal.aborted || watch.signal.aborted;
    failed ??= wasStopped ? await whyStopped(targets) : { ...target ? { target } : unfinished(), diagnosis: diagnosisOf(failure) };
    if (!session.signal.aborted && targets.some(isUnbuilt))
      await verifyTargets(session, withTimeLimit(session, LATE_VERIFY_SECONDS), targets, settings, check).catch(
        () => {
        }
      );
  }
  if (session.signal.aborted && failed && failed.diagnosis.failure.kind !== "cancelled")
    failed.diagnosis = diagnosisOf(cancellation());
  return { failed, failedCacheExport, transcript, watchedDisks, durationMs: Math.round(performance.now() - startedAt) };
}
function isUnbuilt({ status, isOnlyLinked }) {
  return status === "pending" && !isOnlyLinked;
}
async function checkBeforeBlaming(session, failed, transcript, when) {
  const { target, diagnosis, damagedLayers } = failed;
  if (damagedLayers || !damageCouldCause(session, diagnosis)) return failed;
  const { blameTheEngine, checkContents } = await import("./bake-chunks/verify-contents-V5OIHNDE.js");
  const { damage } = await checkContents(session, target, transcript, diagnosis, when);
  return { ...failed, diagnosis: blameTheEngine(damage, diagnosis) ?? diagnosis, damagedLayers: damage };
}
async function checkFinishedBeside(session, failed, targets, transcript) {
  const damagedLayers = [...failed.damagedLayers ?? []];
  for (const target of targets.filter(({ status }) => status === "built")) {
    const { checkContents } = await import("./bake-chunks/verify-contents-V5OIHNDE.js");
    const { damage } = await checkContents(session, target, transcript, null, "on-failure");
    if (damage.length === 0) continue;
    damagedLayers.push(...damage);
    Object.assign(target, { status: "pending", pushing: void 0 });
    for (const delivery of target.deliveries) delivery.state = "failed";
  }
  return { ...failed, damagedLayers };
}
function forgetLastBuild(target) {
  Object.assign(target, { status: "pending", imageId: null, metadata: null });
  for (const load of deliveriesOf(target, "load")) Object.assign(load, { state: "pending", digest: null });
}

// src/pipeline/give-up.ts
function naming({ name }, diagnosis) {
  return { ...diagnosis, failure: { ...diagnosis.failure, target: name } };
}
function leavesOthersAChance({ target, kind, reason }) {
  return target !== null && kind !== "cancelled" && !(kind === "engine" && reason === "unavailable");
}
function giveUp({ log }, outcome, { target, sharedWith = [] }, diagnosis, keepGoing) {
  const { failure } = diagnosis;
  const goesOn = keepGoing && target.status !== "failed" && leavesOthersAChance(failure);
  const isOfTarget = !outcome.isBake || failure.target !== null && failure.kind !== "cancelled";
  if (isOfTarget) Object.assign(target, { status: "failed", diagnosis });
  for (const other of goesOn && failure.kind === "run" ? sharedWith : []) {
    if (other.status === "pending") Object.assign(other, { status: "failed", diagnosis: naming(other, diagnosis) });
  }
  if (!outcome.diagnosis) Object.assign(outcome, { diagnosis, failedTarget: target });
  else if (!isOfTarget) log.warn(`the remaining targets were not built: ${failure.message}`);
  const left = goesOn ? targetsToBuild(outcome.targets).length : 0;
  if (left > 0) log.info(`Going on with ${left} more, after ${failure.target} failed: ${failure.message}`);
  return goesOn;
}

// src/pipeline/redact-diagnosis.ts
function redactDiagnosis(diagnosis, redact) {
  const { message, cause, hint, step, file, sources } = diagnosis.failure;
  const failure = {
    ...diagnosis.failure,
    message: oneLine(redact(message)),
    cause: cause && oneLine(redact(cause)),
    sources: sources.map((source) => ({
      ...source,
      file: redact(source.file),
      message: oneLine(redact(source.message))
    })),
    hint: redact(hint),
    step: step && redact(step),
    file: file && redact(file)
  };
  return {
    ...diagnosis,
    failure,
    output: diagnosis.output.map(redact),
    places: diagnosis.places.map((place) => ({
      ...place,
      path: redact(place.path),
      message: oneLine(redact(place.message)),
      directory: place.directory && redact(place.directory)
    })),
    source: diagnosis.source.map(redact),
    cause: redact(diagnosis.cause),
    debugCommand: diagnosis.debugCommand && redact(diagnosis.debugCommand),
    command: diagnosis.command && redact(diagnosis.command)
  };
}
var KEPT_AT_EACH_END = 500;
function oneLine(message) {
  const line = message.replace(/[\r\n]+/g, " ");
  if (line.length <= 2 * KEPT_AT_EACH_END) return line;
  return `${line.slice(0, KEPT_AT_EACH_END)} \u2026 ${line.slice(-KEPT_AT_EACH_END)}`;
}

// src/pipeline/withdraw-cache.ts
function withdrawFlags(cache, targets, diagnosis) {
  const names = /* @__PURE__ */ new Set();
  for (const target of targets) {
    const suspects = cache.suspects(target, diagnosis);
    target.request = { ...target.request, flags: target.request.flags.filter((flag) => !suspects.includes(flag)) };
    for (const { name } of suspects) names.add(name);
  }
  return names;
}
async function withdrawCache(session, cache, settings, failed) {
  const { targets, diagnosis, transcript } = failed;
  const { failure } = diagnosis;
  const names = withdrawFlags(cache, targets, diagnosis);
  const wasTheirs = failure.reason === "export-failed" && targets.some(({ request }) => hasFlag(request, "cache-to"));
  if (wasTheirs || names.size === 0) return [];
  const remedies = [...names].map((name) => remedy(name === "cache-from" ? "skip-cache-import" : "skip-cache-export"));
  const isStopped = failure.kind === "timeout";
  const wasDownloading = transcript?.steps.some((step) => isDownloading(step) && !hasSucceeded(step));
  if (names.has("cache-from") && (wasDownloading || !isStopped)) {
    const { endDownloads } = await import("./bake-chunks/end-downloads-SZGZRV6O.js");
    const builder = transcript?.builder?.name ?? null;
    remedies.push(...await endDownloads(session, builder, isStopped ? "hangs" : "failed", settings));
  }
  const done = remedies.map(describeRemedy).join("; ");
  session.log.warn(`the build failed with ${codeOf(failure)}; ${done}; building again. Cause: ${failure.message}`);
  return remedies;
}

// src/pipeline/attempts.ts
async function runAttempts(session, job, settings, { withFile, cache, keepGoing = false, allOrNothing = false }) {
  const startedAt = Date.now();
  const attempts = [];
  const outcome = {
    diagnosis: null,
    attempts,
    targets: job.targets,
    isBake: job.isBake ?? false,
    failedTarget: null,
    transcript: null,
    tools: unknownTools
  };
  let progress = /* @__PURE__ */ new Map();
  let uncounted = 0;
  let afterDamage = false;
  for (; ; ) {
    const [first, ...others] = targetsToBuild(job.targets);
    if (!first) return outcome;
    const attemptStartedAt = Date.now();
    const exports = !allOrNothing ? "at-once" : outcome.diagnosis ? "never" : "last";
    const targets = [first, ...others];
    const { failed, failedCacheExport, durationMs, transcript, watchedDisks } = await runAttempt(
      session,
      job,
      targets,
      settings,
      { afterDamage, exports, watchdog: cache?.watchdog(session, targets) }
    );
    const attempt = { durationMs, failure: null, remedies: [] };
    attempts.push(attempt);
    outcome.transcript = transcript ? withEarlierTargets(transcript, outcome.transcript, targets) : outcome.transcript;
    if (failedCacheExport && !failed) {
      const { message } = redactDiagnosis(failedCacheExport, session.redact).failure;
      session.log.warn(`the image was pushed, but its cache was not exported: ${message}`);
      attempt.remedies = [remedy("skip-cache-export")];
      if (cache) withdrawFlags(cache, targets, failedCacheExport);
      for (const target2 of targetsToBuild(job.targets)) target2.request = withoutFlags(target2.request, "cache-to");
    }
    if (!failed) continue;
    const { target } = failed;
    const forUser = async (found) => {
      const placed = redactDiagnosis(await withFile(found, target.request), session.redact);
      return job.isBake && !failed.isOfNoTarget ? naming(target, placed) : placed;
    };
    let diagnosis = await forUser(failed.diagnosis);
    attempt.failure = diagnosis.failure;
    const unfinished = targetsToBuild(job.targets);
    const stopped = failed.isOfNoTarget || target.status === "finished" ? unfinished : [target];
    const isWorthRedoing = stopped.some((each) => canBeRedone(each, diagnosis));
    const mayGoOn = !failed.tagWasTaken && diagnosis.failure.kind !== "cancelled";
    if (cache && mayGoOn && (isWorthRedoing || diagnosis.step?.operation === "cache-to-gha")) {
      attempt.remedies = await withdrawCache(session, cache, settings, { targets: unfinished, diagnosis, transcript });
      if (attempt.remedies.length > 0 && !session.signal.aborted) {
        uncounted++;
        continue;
      }
    }
    if (isWorthRedoing && mayGoOn) {
      for (const { pushing } of unfinished)
        if (pushing && diagnosis.failure.reason === "cache-corrupt") pushing.metDamage = true;
      const { recover } = await import("./bake-chunks/recover-7EODHLIJ.js");
      const { damagedLayers = [] } = failed;
      afterDamage ||= damagedLayers.length > 0;
      const siblings = unfinished.filter((other) => other !== target);
      const buildOf = ({ request, imageId, transcript: own }) => ({
        request,
        imageId,
        transcript: transcript && (own ?? transcript)
      });
      const history = {
        ...buildOf(target),
        siblings: siblings.map(buildOf),
        diagnosis: failed.diagnosis,
        damagedLayers,
        watchedDisks,
        attempts: attempts.length - uncounted,
        startedAt,
        attemptStartedAt
      };
      const recovery = await recover(session, settings, history, progress);
      attempt.remedies = recovery.remedies;
      if (session.signal.aborted) diagnosis = diagnosisOf(cancellation());
      else {
        if (recovery.diagnosis !== failed.diagnosis) diagnosis = await forUser(recovery.diagnosis);
        attempt.failure = diagnosis.failure;
        if (recovery.next) {
          for (const each of /* @__PURE__ */ new Set([target, ...unfinished, ...unfinished.flatMap(allLinksOf)]))
            each.request = recovery.next.edit(each.request);
          progress = recovery.next.progress;
          continue;
        }
      }
    }
    if (!giveUp(session, outcome, failed, diagnosis, keepGoing)) return outcome;
    if (diagnosis.failure.owner === "app") [uncounted, progress] = [attempts.length, /* @__PURE__ */ new Map()];
  }
}
function withEarlierTargets(latest, earlier, rebuilt) {
  const names = new Set(rebuilt.map(({ name }) => name));
  const kept = earlier?.steps.filter(({ target }) => target !== null && !names.has(target)) ?? [];
  return kept.length === 0 ? latest : { ...latest, steps: [...kept, ...latest.steps] };
}

// src/pipeline/pipeline.ts
async function runPipeline(session, job, settings, options) {
  const { cache } = options;
  const restoring = job.targets.map(async (target) => {
    if (cache) target.request = await cache.restore(session, target);
  });
  await Promise.all(restoring);
  const toolsOf = identifyTools(session);
  const outcome = await runAttempts(session, job, settings, options);
  outcome.tools = await toolsOf(outcome.transcript);
  for (const warning2 of unreachableCaches(outcome)) session.log.warn(warning2);
  await nameLiveTags(session, outcome, settings);
  if (!session.signal.aborted) await Promise.all(job.targets.map((target) => cache?.save(session, target, outcome)));
  return outcome;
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

// src/action/build-in-step.ts
var import_node_os2 = __toESM(require_os(), 1);

// src/pipeline/debug-failed-run.ts
var SPARE_SECONDS = 600;
async function debugFailedRun(session, outcome, options, limit) {
  const { diagnosis, failedTarget, attempts, transcript } = outcome;
  const isWanted = options.commands || options.tag || options.files.length > 0;
  if (!isWanted || diagnosis?.failure.kind !== "run" || !failedTarget || session.signal.aborted) return null;
  if (diagnosis.failure.reason === "stalled") {
    session.log.info("The step was not run again for debugging, because it would stall again.");
    return null;
  }
  const seconds = limit ?? 2 * Math.ceil(Math.max(...attempts.map(({ durationMs }) => durationMs)) / 1e3) + SPARE_SECONDS;
  const { debugFailedStep } = await import("./bake-chunks/failed-step-7EOHS64O.js");
  const legacy = transcript?.legacy ?? false;
  return debugFailedStep(session, failedTarget.request, diagnosis, { ...options, seconds, legacy });
}

// src/action/build-in-step.ts
async function buildInStep(state, log, signal, inputs, build) {
  const cache = inputs.cache ? (await import("./bake-chunks/cache-QMWMABC3.js")).prepareCache(inputs.cache) : void 0;
  const scratch = createScratch(process.env.RUNNER_TEMP || (0, import_node_os2.tmpdir)());
  await withSession({ log, redact: state.redact, signal, scratch }, async (session) => {
    const outcome = await build(session, { withFile: withRepositoryFile(state.run), cache });
    state.outcome = outcome;
    state.cacheNotes = cache?.notes().map(state.redact) ?? [];
    state.debug = await debugFailedRun(session, outcome, inputs.debug, inputs.settings.attemptTimeoutSeconds);
  });
}

// src/debug/files/file-list.ts
var LONGEST_BYTES = 4 * 1024;
function parseFileList(text3) {
  const lines = text3.split(/[\r\n]/).map((line) => line.trim());
  const patterns = lines.filter((line) => line !== "" && !line.startsWith("#"));
  if (Buffer.byteLength(patterns.join("\n")) > LONGEST_BYTES) {
    throw new Refusal("config/invalid", `debug-files is longer than ${LONGEST_BYTES} bytes`, "name folders or globs");
  }
  if (patterns.includes("!")) {
    throw new Refusal("config/invalid", 'debug-files has a "!" with no pattern', "say what to leave out, as in !*.tmp");
  }
  if (patterns.length > 0 && patterns.every((pattern) => pattern.startsWith("!"))) {
    throw new Refusal("config/invalid", "debug-files only says what to leave out", "add what to copy, such as reports");
  }
  return patterns;
}

// src/debug/images/image-name.ts
var HOST = /(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/;
var COMPONENT = /[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/;
var NAME = new RegExp(`^${HOST.source}${COMPONENT.source}(?:/${COMPONENT.source})*(?::\\w[\\w.-]{0,127})?$`);
var LONGEST_NAME2 = 255;
function isTag(text3) {
  return text3.length <= LONGEST_NAME2 && NAME.test(text3) && !/^[0-9a-f]{64}$/.test(text3);
}

// src/action/debug.ts
var LONGEST_COMMANDS_BYTES = 8 * 1024;
function parseDebugInputs(read) {
  return {
    commands: parseCommands(read("debug-commands")),
    tag: parseTag(read("debug-image")),
    files: parseFileList(read("debug-files"))
  };
}
function parseCommands(text3) {
  const commands2 = text3.replaceAll("\r\n", "\n");
  if (Buffer.byteLength(commands2) <= LONGEST_COMMANDS_BYTES) return commands2 || null;
  const hint = "put them in a script that the Dockerfile copies, and run that";
  throw new Refusal("config/invalid", `debug-commands is longer than ${LONGEST_COMMANDS_BYTES} bytes`, hint);
}
function parseTag(tag) {
  if (tag === "") return null;
  if (!isTag(tag)) {
    const hint = "give one tag with a lower-case name, such as app:debug";
    throw new Refusal("config/invalid", `debug-image cannot be ${JSON.stringify(tag)}`, hint);
  }
  return tag;
}
function checkDebugTag({ tag }, request) {
  if (tag && tagsOf(request).some((own) => fullReference(own) === fullReference(tag))) {
    const message = `debug-image is ${tag}, which is also a tag of the build`;
    throw new Refusal("config/invalid", message, "give it a tag of its own, so that a failed step is never shipped");
  }
}

// src/action/bake/inputs.ts
var import_node_path6 = __toESM(require_path(), 1);

// src/cache/options.ts
var kinds = ["layers", "mounts"];
var LONGEST_PREFIX = 400;
var LONGEST_TIMEOUT_SECONDS = 86400;
function parseCacheOptions(cache, cacheKey) {
  return { kinds: parseKinds(cache), prefix: parsePrefix(cacheKey.trim()) };
}
function parseKinds(text3) {
  const names = new Set(text3.toLowerCase().match(/[^\s,]+/g));
  if (names.size === 1 && names.has("none")) return [];
  const unknown = [...names].find((name) => !kinds.some((kind) => kind === name));
  if (unknown) {
    const hint = 'use "layers", "mounts", both, or "none" alone';
    throw new Refusal("config/invalid", `cache cannot be ${JSON.stringify(unknown)}`, hint);
  }
  return kinds.filter((kind) => names.has(kind));
}
function parsePrefix(text3) {
  if (/[,\p{Cc}]/u.test(text3)) {
    const hint = "remove it; the Actions cache takes neither in a key";
    throw new Refusal("config/invalid", "cache-key contains a comma or a line break", hint);
  }
  if (text3.length > LONGEST_PREFIX) {
    const hint = `shorten it to ${LONGEST_PREFIX} characters`;
    throw new Refusal("config/invalid", `cache-key is ${text3.length} characters long`, hint);
  }
  return text3 || null;
}
function parseTimeout(text3) {
  if (text3.trim() === "") return null;
  const seconds = Number(text3);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  const hint = `use a number of seconds up to ${LONGEST_TIMEOUT_SECONDS}, or unset it`;
  throw new Refusal("config/invalid", `BUILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(text3)}`, hint, {
    owner: "platform"
  });
}

// src/health/plan/limits.ts
var pruneLevels = ["auto", "targeted", "never"];
var removalLevels = ["replaceable", "all", "none"];

// src/pipeline/settings.ts
var MOST_ATTEMPTS = 20;
var LONGEST_DELAY_SECONDS = 3600;
var LONGEST_TIMEOUT_SECONDS2 = 5 * 24 * 3600;
var LONGEST_REMEDY_SECONDS = 120;
var SHORTEST_REMEDY_SECONDS = 10;
function parseSettings(read, env = {}) {
  const usualCheck = parseChoice("BUILDMEDIC_VERIFY_CONTENTS", env.BUILDMEDIC_VERIFY_CONTENTS ?? "", contentCheckTimes);
  const strictness = [
    parseChoice("prune", read("prune"), pruneLevels),
    parseChoice("BUILDMEDIC_PRUNE", env.BUILDMEDIC_PRUNE ?? "", pruneLevels)
  ];
  const attemptTimeoutSeconds = parseTimeout2("attempt-timeout", read("attempt-timeout"));
  return {
    retryOn: parseRetryOn(read("retry-on")),
    maxAttempts: parseNumber("max-attempts", read("max-attempts").trim() || "4", 1, MOST_ATTEMPTS, "a whole number"),
    retryDelaySeconds: parseNumber("retry-delay", read("retry-delay").trim() || "2", 0, LONGEST_DELAY_SECONDS),
    attemptTimeoutSeconds,
    stallTimeoutSeconds: parseTimeout2("stall-timeout", read("stall-timeout")),
    remedySeconds: Math.max(
      SHORTEST_REMEDY_SECONDS,
      Math.min(attemptTimeoutSeconds ?? Infinity, LONGEST_REMEDY_SECONDS)
    ),
    prune: pruneLevels.findLast((level) => strictness.includes(level)) ?? "never",
    removeDamagedImages: parseChoice("remove-damaged-images", read("remove-damaged-images"), removalLevels),
    verifyPush: parseChoice("verify-push", read("verify-push"), ["true", "false"]) === "true",
    verifyLoad: parseChoice("verify-load", read("verify-load"), ["true", "false"]) === "true",
    verifyContents: parseChoice("verify-contents", read("verify-contents").trim() || usualCheck, contentCheckTimes)
  };
}
function parseChoice(name, text3, choices) {
  const wanted = text3.trim().toLowerCase() || choices[0];
  const choice = choices.find((candidate) => candidate === wanted);
  if (!choice) throw invalid(name, text3, `use one of: ${choices.join(", ")}`);
  return choice;
}
function parseTimeout2(name, text3) {
  return /^(none)?$/i.test(text3.trim()) ? null : parseNumber(name, text3.trim(), 0.1, LONGEST_TIMEOUT_SECONDS2);
}
function parseNumber(name, text3, least, most, whole) {
  const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text3) ? Number(text3) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw invalid(name, text3, `use ${whole ?? "a number of seconds"} from ${least} to ${most}`);
}
function parseRetryOn(text3) {
  const names = new Set(
    text3.toLowerCase().split(/[\s,]+/).filter(Boolean)
  );
  if (names.size === 0) return /* @__PURE__ */ new Set(["auto"]);
  if (names.has("none")) {
    if (names.size > 1) throw invalid("retry-on", text3, '"none" stands alone; remove it or the other names');
    return /* @__PURE__ */ new Set();
  }
  const known = Object.entries(reasonsByKind).flatMap(([kind, reasons]) => [
    kind,
    ...reasons.flatMap((reason) => [reason, `${kind}/${reason}`])
  ]);
  const unknown = [...names].find((name) => name !== "auto" && !known.includes(name));
  if (unknown) {
    const kinds2 = Object.keys(reasonsByKind).join(", ");
    throw invalid("retry-on", unknown, `use none, or a list of auto, kinds (${kinds2}), reasons and kind/reason pairs`);
  }
  return names;
}
function invalid(name, text3, hint) {
  const owner = name.startsWith("BUILDMEDIC_") ? "platform" : "app";
  return new Refusal("config/invalid", `${name} cannot be ${JSON.stringify(text3.trim())}`, hint, { owner });
}

// src/action/inputs/input-lists.ts
var wholeLines = { delimiter: "\0" };
var rules = {
  /** Items end at newlines and commas. */
  commas: { trim: true },
  /** The same, but double quotes protect them. */
  csv: { trim: true },
  /** One item a line. */
  lines: { ...wholeLines, trim: true },
  /** One item a line, with its quotes, which buildx reads itself. */
  quoted: { ...wholeLines, trim: true, quote: false },
  /** One item a line, byte for byte. */
  exact: wholeLines
};
function parseList(input, text3, rule) {
  const fields = parseFields(input, text3, rule);
  if (rule === "exact") return fields.filter((field) => field.trim());
  const items = rule === "commas" ? fields.flatMap((field) => field.split(/[,\n]/)) : fields;
  return items.map((item) => item.trim().replaceAll("\r\n", "\n")).filter(Boolean);
}
function parseFields(input, text3, rule) {
  const lenient = { bom: true, relaxQuotes: true, relaxColumnCount: true, skipEmptyLines: true };
  try {
    return parse(text3, { ...lenient, recordDelimiter: ["\r\n", "\n"], ...rules[rule] }).flat();
  } catch (error2) {
    if (!(error2 instanceof CsvError)) throw error2;
    const fault = error2.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote that is never closed" : "text after a closing quote";
    const hint = 'wrap the whole item in double quotes, and write a quote inside it as ""';
    throw new Refusal("config/invalid", `the input "${input}" has ${fault}`, hint);
  }
}

// src/action/inputs/common-inputs.ts
function readCommonInputs() {
  return { settings: parseSettings(getInput, process.env), cache: readCache(), debug: parseDebugInputs(getInput) };
}
function readCache() {
  if (/^(none)?$/i.test(getInput("cache"))) return null;
  return {
    options: parseCacheOptions(getInput("cache"), getInput("cache-key")),
    matrix: getInput("cache-matrix"),
    timeoutSeconds: parseTimeout(process.env.BUILDMEDIC_CACHE_TIMEOUT ?? "")
  };
}
function readList(input, rule) {
  return parseList(input, getInput(input), rule);
}
function isOn(input) {
  return parseChoice(input, getInput(input), ["false", "true"]) === "true";
}

// src/action/inputs/attestations.ts
var INSPECT_SECONDS = 30;
function attest(input, text3, run2) {
  const fields = text3.split(",").flatMap((field) => {
    const enabled = parseSwitch(field);
    return enabled === null ? field.trim() || [] : `disabled=${!enabled}`;
  });
  const attributes = attributesOf(fields.join(","));
  const disabled = parseSwitch(attributes.get("disabled")) === true;
  if (typeOf(text3) === "provenance" && !disabled && !attributes.has("builder-id")) fields.push(`builder-id=${run2.url}`);
  return { name: "attest", value: fields.join(","), input, optional: disabled };
}
function typeOf(attestation) {
  return attributesOf(attestation).get("type")?.trim();
}
async function defaultProvenance(session, name, run2) {
  const { signal } = withTimeLimit(session, INSPECT_SECONDS);
  const builder = await inspectBuilder(session.docker, name, signal).catch(() => null);
  if (!builder || !canAttest(builder)) return null;
  const mode = run2.isPrivate ? "mode=min,inline-only=true" : "mode=max";
  return { ...attest("provenance", `type=provenance,${mode}`, run2), optional: true };
}
function isProvenanceDecided(request) {
  return parseSwitch(process.env.BUILDX_NO_DEFAULT_ATTESTATIONS) === true || flagValues(request, "attest").some((value) => typeOf(value) === "provenance");
}
function goesToDocker(request) {
  return hasFlag(request, "load") || outputsOf(request).some((output) => output.get("type") === "docker");
}
function canAttest({ driver, buildkitVersion }) {
  return driver !== "docker" && !/^v?0\.([1-9]|10)\./.test(buildkitVersion ?? "");
}

// src/action/bake/provenance.ts
function provenanceOption(text3, run2) {
  const builderId = `builder-id=${run2.url}`;
  const enabled = parseSwitch(text3);
  if (enabled !== null) return enabled ? builderId : "false";
  const fields = text3.split(",").flatMap((field) => field.trim() || []);
  const isWhole = fields.length === 0 || attributesOf(fields.join(",")).has("builder-id");
  return (isWhole ? fields : [...fields, builderId]).join(",");
}
function prepareDefaultProvenance(session, { options }, run2) {
  const isRuledOut = options.some(({ name }) => name === "load" || name === "provenance");
  const builder = options.find(({ name }) => name === "builder")?.value ?? null;
  const asked = isRuledOut ? null : defaultProvenance(session, builder, run2);
  return async (targets) => {
    const undecided = targets.filter(({ request }) => !isProvenanceDecided(request));
    if (undecided.length === 0 || targets.some(({ request }) => goesToDocker(request))) return;
    const flag = await asked;
    if (flag) for (const target of undecided) target.request = withFlags(target.request, flag);
  };
}

// src/action/bake/source.ts
var import_node_path5 = __toESM(require_path(), 1);
function parseSource(text3, workdir, run2) {
  const source = expandDefaultContext(text3, run2) || run2.defaultContext;
  const start = folderAt("workdir", workdir, ".");
  if (isRemote(source)) return { remote: source, folder: start };
  return { remote: null, folder: folderAt("source", source, start) };
}
function folderAt(input, path, start) {
  const folder = (0, import_node_path5.resolve)(start, path);
  if (isFolder(folder)) return folder;
  const hint = 'check out the repository first and name a folder in it; a Bake file goes in "files"';
  throw new Refusal("config/invalid", `${input} is ${JSON.stringify(path)}, but there is no folder ${folder}`, hint);
}
function tokenFor({ remote }, token, run2) {
  return remote && !isOnOurServer(remote, run2) && token.startsWith("ghs_") ? "" : token;
}

// src/action/bake/inputs.ts
var TOKEN_VARIABLE = "BUILDX_BAKE_GIT_AUTH_TOKEN";
function readTokens() {
  return [getInput("github-token"), process.env[TOKEN_VARIABLE] ?? ""].filter((token) => token.trim());
}
function readBakeInputs(run2) {
  const source = parseSource(getInput("source"), getInput("workdir"), run2);
  const folder = (0, import_node_path6.relative)(run2.workspace, source.folder);
  const request = {
    remotes: source.remote ? [source.remote] : [],
    targets: readTargets2(),
    options: [
      ...optionsOf("allow", readList("allow", "csv")),
      ...optionsOf("call", [getInput("call").toLowerCase()]),
      ...optionsOf("file", readFiles()),
      ...optionsOf("set", readList("set", "quoted")),
      ...optionsOf("var", readList("vars", "quoted")),
      ...optionsOf("provenance", [provenanceOption(getInput("provenance"), run2)]),
      ...optionsOf("sbom", [getInput("sbom")]),
      ...optionsOf("builder", [getInput("builder")]),
      ...["no-cache", "pull", "load", "push"].filter(isOn).map((name) => ({ name }))
    ],
    // The step's own variable wins, also when it is empty.
    env: { [TOKEN_VARIABLE]: process.env[TOKEN_VARIABLE] ?? tokenFor(source, getInput("github-token"), run2) },
    stdinFile: null,
    ...folder && { folder }
  };
  return {
    request,
    folder: source.folder,
    keepGoing: isOn("keep-going"),
    allOrNothing: isOn("all-or-nothing"),
    ...readCommonInputs()
  };
}
function readTargets2() {
  const targets = readList("targets", "commas");
  const option = targets.find((target) => target.startsWith("-"));
  if (!option) return targets;
  const hint = `name only targets and groups there; Bake's options have inputs of their own, such as "set"`;
  throw new Refusal("config/invalid", `targets cannot have ${JSON.stringify(option)}`, hint);
}
function readFiles() {
  const files = readList("files", "csv");
  if (!files.some((file) => file === "-" || file === "cwd://-")) return files;
  throw new Refusal("config/invalid", 'files cannot have "-": an action has no standard input', "give a path");
}
function optionsOf(name, values) {
  return values.filter(Boolean).map((value) => ({ name, value }));
}

// src/action/bake/run-step.ts
async function runStep(state, log, signal) {
  const tokens = readTokens();
  for (const token of tokens) setSecret(token);
  state.redact = createRedactor([...tokens, process.env.ACTIONS_RUNTIME_TOKEN ?? ""]);
  const { request, folder, keepGoing, allOrNothing, ...inputs } = readBakeInputs(state.run);
  process.chdir(folder);
  await buildInStep(state, log, signal, inputs, async (session, options) => {
    const addDefaultProvenance = prepareDefaultProvenance(session, request, state.run);
    return runBake(session, await withFileAccess(session, request), inputs.settings, {
      ...options,
      keepGoing,
      allOrNothing,
      prepare(targets) {
        for (const target of targets) checkDebugTag(inputs.debug, target.request);
        return addDefaultProvenance(targets);
      }
    });
  });
}
async function withFileAccess({ docker, signal }, request) {
  const version = await buildxVersion(docker, signal);
  if (/^0\.([1-9]|1[0-7])\./.test(version ?? "")) return request;
  return { ...request, options: [...request.options, { name: "allow", value: "fs=*" }] };
}

// src/action/bake/main.ts
await runAction(runStep, bakeResults);
