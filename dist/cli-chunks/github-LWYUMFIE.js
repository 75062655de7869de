import {
  escape
} from "./chunk-CANFGD52.js";
import {
  allVerified,
  hasFailed,
  logReport,
  outcomeOf,
  recoveredFrom,
  redactTargetNames,
  reportOf,
  resultOf,
  stepsOf
} from "./chunk-DGDNEOWB.js";
import {
  missesIn,
  pacedWriter,
  unreachableCaches,
  wasCached
} from "./chunk-RKN2RAX4.js";
import {
  describeRemedy
} from "./chunk-3ZX7X53D.js";
import {
  counted,
  formatBytes,
  listSome
} from "./chunk-BFZ6ZDMB.js";
import {
  bakeMetadataOf
} from "./chunk-GUUJX6JB.js";
import "./chunk-UPDG2XI6.js";
import {
  dockerfileOrigin
} from "./chunk-GB5ZDSC2.js";
import {
  digestOf,
  metadataField
} from "./chunk-A5DXV4IG.js";
import "./chunk-ZCLJMTKD.js";
import {
  deliveriesOf,
  isPushed,
  namesOf
} from "./chunk-WKNWT7MJ.js";
import {
  require_crypto
} from "./chunk-XLNR5OT5.js";
import {
  require_util
} from "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import {
  exportsFiles,
  onlyEvaluates,
  parseBoolean,
  tagsOf
} from "./chunk-UC6DP5RP.js";
import {
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import {
  outputOf
} from "./chunk-JZ22ANJB.js";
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
  diagnosisOf,
  failureOf,
  messageOf
} from "./chunk-SFPQC2C2.js";
import {
  __toESM,
  codeOf,
  formatSourceLine
} from "./chunk-B272AV5O.js";

// src/github/publish.ts
var import_node_fs3 = __toESM(require_fs(), 1);

// src/github/repository-path.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var GIT_CONFIG_MS = 2e3;
function withRepositoryFile(run) {
  return async (diagnosis, request) => {
    const failure = { ...diagnosis.failure, sources: await inRepository(diagnosis.failure.sources, request, run) };
    if (failure.line === null) return { ...diagnosis, failure: { ...failure, file: null } };
    const { file, location } = await findDockerfile(request, run);
    const message = file ? failure.message : `${failure.message}, at line ${failure.line} of ${location}`;
    return { ...diagnosis, failure: { ...failure, file, message } };
  };
}
async function inRepository(sources, request, run) {
  const pathOf = async ({ file }) => {
    if (!(0, import_node_path.isAbsolute)(file)) return (await findDockerfile(withoutFlags(request, "file"), run)).file && file;
    const path = await pathInCheckout(file, run);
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
async function findDockerfile(request, run) {
  const origin = dockerfileOrigin(request);
  switch (origin.from) {
    case "disk":
      return { file: await pathInCheckout(origin.path, run), location: origin.path };
    case "git": {
      const isOurs = isOnOurServer(origin.remote, run) && namesOurRepository(origin.remote, run);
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
async function pathInCheckout(path, run) {
  const [file, workspace] = [realPath(path), realPath(run.workspace)];
  const root = checkoutAround((0, import_node_path.dirname)(file), workspace);
  if (!root) return null;
  const remotes = await remotesOf(root);
  const isOurs = remotes.length > 0 ? remotes.some((remote) => namesOurRepository(remote, run)) : root === workspace;
  const inside = (0, import_node_path.relative)(root, file);
  return isOurs && !(0, import_node_path.isAbsolute)(inside) ? inside.replaceAll(import_node_path.sep, "/") : null;
}
function checkoutAround(folder, workspace) {
  if (folder === workspace || (0, import_node_fs.existsSync)((0, import_node_path.join)(folder, ".git"))) return folder;
  return (0, import_node_path.dirname)(folder) === folder ? null : checkoutAround((0, import_node_path.dirname)(folder), workspace);
}
async function remotesOf(root) {
  const gitFolder = (0, import_node_path.join)(root, ".git");
  if (!(0, import_node_fs.existsSync)(gitFolder)) return [];
  const lines = await outputOf(["git", `--git-dir=${gitFolder}`, "config", "--get-regexp", "^remote\\..*\\.url$"], {
    signal: AbortSignal.timeout(GIT_CONFIG_MS)
  }).catch(() => "");
  return lines.split("\n").filter(Boolean);
}
function namesOurRepository(remote, { repository, headRepository }) {
  const nameIn = (text2) => /([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(text2?.toLowerCase() ?? "")?.[1];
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
  return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.realpathSync)(path) : (0, import_node_path.resolve)(path);
}

// src/github/build-checks.ts
async function annotateBuildChecks(targets, { run, redact }, annotator) {
  const seen = /* @__PURE__ */ new Set();
  for (const target of targets) {
    const warnings = checkWarningsOf(target);
    if (warnings.length === 0) continue;
    const { file, location } = await findDockerfile(target.request, run);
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
  const { helpInFull, renderDiagnosis } = await import("./render-MIN4WTVW.js");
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
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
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
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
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
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element2 = this.wrap(allowedTag, text2);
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
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element2 = this.wrap("blockquote", text2, attrs);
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
  addLink(text2, href) {
    const element2 = this.wrap("a", text2, { href });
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

// src/github/summary.ts
var SLOWEST_SHOWN = 5;
var MISSES_SHOWN = 200;
var NOTES_SHOWN = 15;
var OUTPUT_LINES = 30;
var SOURCE_LINES = 20;
var CELL_LENGTH = 500;
var COMMAND_LENGTH = 16e3;
var LARGEST_BYTES = 1e6;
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
  const images = results.summary(outcome, redact, LARGEST_BYTES - Buffer.byteLength([...verdict, ...details].join()));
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
var import_node_fs2 = __toESM(require_fs(), 1);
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
function parseSwitch(text2 = "") {
  return parseBoolean(text2.trim());
}
function readEvent(path = "") {
  try {
    return JSON.parse((0, import_node_fs2.readFileSync)(path, "utf8")) ?? {};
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
  if (path) (0, import_node_fs3.appendFileSync)(path, renderSummary(outcome, state));
}
async function writeOptional(variable, what, warn, write) {
  if (parseSwitch(process.env[variable]) === false) return;
  try {
    await write();
  } catch (trouble) {
    warn(`could not write ${what}: ${messageOf(trouble)}`);
  }
}

// src/github/results/results.ts
function redactJson(value, redact) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redactJson(item, redact));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key), redactJson(inner, redact)]));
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
  let text2 = JSON.stringify(metadata, null, 2);
  if (text2.length > room) text2 = JSON.stringify(metadata);
  const dropped = [];
  for (const name of DISPENSABLE) {
    if (text2.length <= room || !text2.includes(`"${name}":`)) continue;
    dropped.push(name);
    text2 = JSON.stringify(metadata, (key, value) => dropped.includes(key) ? void 0 : value);
  }
  if (dropped.length > 0)
    warn(`the output "metadata" lacks ${dropped.join(" and ")}: a job's outputs may have only 1 MB`);
  return text2;
}

// src/github/results/build.ts
var TAGS_SHOWN2 = 10;
var buildResults = {
  outputs({ targets: [target] }, redact) {
    const metadata = target?.metadata && redactJson(JSON.parse(target.metadata), redact);
    return {
      imageid: target?.imageId,
      digest: target && digestOf(target),
      metadata: metadata ? JSON.stringify(metadata, null, 2) : null
    };
  },
  summary({ targets: [target] }, redact) {
    const lines = target ? describeDeliveries(target, redact, TAGS_SHOWN2) : [];
    return lines.length > 0 ? element("p", lines.join("<br>")) : "";
  }
};

// src/github/runner-log.ts
var import_node_crypto = __toESM(require_crypto(), 1);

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
  const print = (text2) => {
    if (guard || !looksLikeCommand.test(text2)) return void write(`${text2}
`);
    stopCommands();
    void write(text2);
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
        return await produce(async (_stream, text2) => isClosed ? void 0 : write(text2));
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

// src/cli/github.ts
function githubReporter(signal) {
  const run = readWorkflowRun();
  const log = createRunnerLog(signal);
  return {
    log,
    withFile: withRepositoryFile(run),
    finish(outcome, redact, debug = null) {
      const results = outcome.isBake ? bakeResults : buildResults;
      return publish(outcome, { run, results, outcome, redact, debug, cacheNotes: [] }, log.close());
    }
  };
}
export {
  githubReporter
};
