import {
  isFolder
} from "./chunk-XQJJDC4L.js";
import {
  stageNamed
} from "./chunk-5EUZBZMV.js";
import {
  expandVariables,
  flagsNamed,
  parseDockerfile,
  partsOf,
  scopeAt
} from "./chunk-OCSCBVDW.js";
import {
  checkOut,
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import {
  dockerfileOrigin,
  isRemote
} from "./chunk-GB5ZDSC2.js";
import {
  require_promises
} from "./chunk-FKO4HJ34.js";
import "./chunk-XLNR5OT5.js";
import {
  attributesOf,
  flagValues,
  splitPair,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import {
  outputOf
} from "./chunk-JZ22ANJB.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  __commonJS,
  __toESM,
  codeOf
} from "./chunk-B272AV5O.js";

// node_modules/@balena/dockerignore/ignore.js
var require_ignore = __commonJS({
  "node_modules/@balena/dockerignore/ignore.js"(exports, module) {
    "use strict";
    var path = require_path();
    var factory = (options) => new IgnoreBase(options);
    factory.default = factory;
    module.exports = factory;
    function make_array(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var REGEX_TRAILING_SLASH = /(?<=.)\/$/;
    var REGEX_TRAILING_BACKSLASH = /(?<=.)\\$/;
    var REGEX_TRAILING_PATH_SEP = path.sep === "\\" ? REGEX_TRAILING_BACKSLASH : REGEX_TRAILING_SLASH;
    var KEY_IGNORE = typeof Symbol !== "undefined" ? /* @__PURE__ */ Symbol.for("dockerignore") : "dockerignore";
    function cleanPath(file) {
      return path.normalize(file).replace(REGEX_TRAILING_PATH_SEP, "");
    }
    function toSlash(file) {
      if (path.sep === "/") {
        return file;
      }
      return file.replace(/\\/g, "/");
    }
    function fromSlash(file) {
      if (path.sep === "/") {
        return file;
      }
      return file.replace(/\//g, path.sep);
    }
    var IgnoreBase = class {
      constructor({
        // https://github.com/kaelzhang/node-ignore/blob/5.1.4/index.js#L372
        ignorecase = true
      } = {}) {
        this._rules = [];
        this._ignorecase = ignorecase;
        this[KEY_IGNORE] = true;
        this._initCache();
      }
      _initCache() {
        this._cache = {};
      }
      // @param {Array.<string>|string|Ignore} pattern
      add(pattern) {
        this._added = false;
        if (typeof pattern === "string") {
          pattern = pattern.split(/\r?\n/g);
        }
        make_array(pattern).forEach(this._addPattern, this);
        if (this._added) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      _addPattern(pattern) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules);
          this._added = true;
          return;
        }
        if (this._checkPattern(pattern)) {
          const rule = this._createRule(pattern.trim());
          if (rule !== null) {
            this._added = true;
            this._rules.push(rule);
          }
        }
      }
      _checkPattern(pattern) {
        return pattern && typeof pattern === "string" && pattern.indexOf("#") !== 0 && pattern.trim() !== "";
      }
      filter(paths) {
        return make_array(paths).filter((path2) => this._filter(path2));
      }
      createFilter() {
        return (path2) => this._filter(path2);
      }
      ignores(path2) {
        return !this._filter(path2);
      }
      // https://github.com/moby/moby/blob/v19.03.8/builder/dockerignore/dockerignore.go#L41-L53
      // https://github.com/moby/moby/blob/v19.03.8/pkg/fileutils/fileutils.go#L29-L55
      _createRule(pattern) {
        const origin = pattern;
        let negative = false;
        if (pattern[0] === "!") {
          negative = true;
          pattern = pattern.substring(1).trim();
        }
        if (pattern.length > 0) {
          pattern = cleanPath(pattern);
          pattern = toSlash(pattern);
          if (pattern.length > 1 && pattern[0] === "/") {
            pattern = pattern.slice(1);
          }
        }
        if (negative) {
          pattern = "!" + pattern;
        }
        pattern = pattern.trim();
        if (pattern === "") {
          return null;
        }
        pattern = cleanPath(pattern);
        if (pattern[0] === "!") {
          if (pattern.length === 1) {
            return null;
          }
          negative = true;
          pattern = pattern.substring(1);
        } else {
          negative = false;
        }
        return {
          origin,
          pattern,
          // https://github.com/moby/moby/blob/v19.03.8/pkg/fileutils/fileutils.go#L54
          dirs: pattern.split(path.sep),
          negative
        };
      }
      // @returns `Boolean` true if the `path` is NOT ignored
      _filter(path2) {
        if (!path2) {
          return false;
        }
        if (path2 in this._cache) {
          return this._cache[path2];
        }
        return this._cache[path2] = this._test(path2);
      }
      // @returns {Boolean} true if a file is NOT ignored
      // https://github.com/moby/moby/blob/v19.03.8/pkg/fileutils/fileutils.go#L62
      _test(file) {
        file = fromSlash(file);
        const parentPath = cleanPath(path.dirname(file));
        const parentPathDirs = parentPath.split(path.sep);
        let matched = false;
        this._rules.forEach((rule) => {
          let match = this._match(file, rule);
          if (!match && parentPath !== ".") {
            if (rule.dirs.includes("**")) {
              for (let i = rule.dirs.filter((x) => x !== "**").length; i <= parentPathDirs.length; i++) {
                match = match || this._match(parentPathDirs.slice(0, i).join(path.sep), rule);
              }
            } else if (rule.dirs.length <= parentPathDirs.length) {
              match = this._match(parentPathDirs.slice(0, rule.dirs.length).join(path.sep), rule);
            }
          }
          if (match) {
            matched = !rule.negative;
          }
        });
        return !matched;
      }
      // @returns {Boolean} true if a file is matched by a rule
      _match(file, rule) {
        return this._compile(rule).regexp.test(file);
      }
      // https://github.com/moby/moby/blob/v19.03.8/pkg/fileutils/fileutils.go#L139
      _compile(rule) {
        if (rule.regexp) {
          return rule;
        }
        let regStr = "^";
        let escapedSlash = path.sep === "\\" ? "\\\\" : path.sep;
        for (let i = 0; i < rule.pattern.length; i++) {
          const ch = rule.pattern[i];
          if (ch === "*") {
            if (rule.pattern[i + 1] === "*") {
              i++;
              if (rule.pattern[i + 1] === path.sep) {
                i++;
              }
              if (rule.pattern[i + 1] === void 0) {
                regStr += ".*";
              } else {
                regStr += `(.*${escapedSlash})?`;
              }
            } else {
              regStr += `[^${escapedSlash}]*`;
            }
          } else if (ch === "?") {
            regStr += `[^${escapedSlash}]`;
          } else if (ch === "." || ch === "$") {
            regStr += `\\${ch}`;
          } else if (ch === "\\") {
            if (path.sep === "\\") {
              regStr += escapedSlash;
              continue;
            }
            if (rule.pattern[i + 1] !== void 0) {
              regStr += "\\" + rule.pattern[i + 1];
              i++;
            } else {
              regStr += "\\";
            }
          } else {
            regStr += ch;
          }
        }
        regStr += "$";
        rule.regexp = new RegExp(regStr, this._ignorecase ? "i" : "");
        return rule;
      }
    };
  }
});

// src/pipeline/diagnose-context.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path7 = __toESM(require_path(), 1);

// src/diagnose/context/missing-source.ts
var import_node_path3 = __toESM(require_path(), 1);

// src/dockerfile/copies.ts
var import_node_path = __toESM(require_path(), 1);
function workdirAt(position) {
  const { dockerfile, stage, next } = position;
  const before = stage.instructions.slice(0, next ? stage.instructions.indexOf(next) : void 0);
  const inherited = stage.parent ? workdirAt({ dockerfile, stage: stage.parent, next: null }) : "/";
  const changes = before.filter(({ keyword }) => keyword === "WORKDIR");
  return import_node_path.posix.resolve(inherited, ...changes.map((each) => wordAt({ ...position, next: each }, partsOf(each).body)));
}
function copiesAt(position) {
  const { next } = position;
  if (next.keyword === "RUN") return flagsNamed(next, "mount").flatMap((options) => mountAt(position, options));
  if (next.keyword !== "COPY" && next.keyword !== "ADD") return [];
  const { body, argv } = partsOf(next);
  const expand = (word) => wordAt(position, word);
  const words = (argv ?? body.trim().split(/\s+/)).map(expand);
  return [
    {
      from: flagsNamed(next, "from").map(expand)[0] || null,
      sources: words.slice(0, -1),
      destination: import_node_path.posix.resolve(workdirAt(position), words.at(-1) ?? ""),
      keepsParents: flagsNamed(next, "parents").some((value) => value.toLowerCase() !== "false"),
      excluded: flagsNamed(next, "exclude").map(expand)
    }
  ];
}
function mountAt(position, options) {
  const attributes = attributesOf(options);
  const option = (...names) => wordAt(position, names.map((name) => attributes.get(name)).find(Boolean) ?? "");
  const target = option("target", "dst", "destination");
  if (!target) return [];
  const isBind = /^(?:bind)?$/i.test(option("type"));
  return [
    {
      from: option("from") || null,
      sources: isBind ? [option("source", "src") || "/"] : [],
      destination: import_node_path.posix.resolve(workdirAt(position), target),
      keepsParents: false,
      excluded: []
    }
  ];
}
function wordAt(position, word) {
  const expanded = word.includes("$") ? expandVariables(word, scopeAt(position)) : word;
  return expanded.trim().replace(/(["'])(.*?)\1/g, "$2");
}
function isInline(source) {
  return /^(?:<<|\w+:\/\/|git@)/.test(source);
}

// src/diagnose/context/context.ts
var import_node_path2 = __toESM(require_path(), 1);
function rooted(source) {
  return import_node_path2.posix.resolve("/", source);
}
function segmentsOf(path) {
  return path.split("/").filter(Boolean);
}
function isBelow(path, folder) {
  return folder === "/" || path === folder || path.startsWith(`${folder}/`);
}

// src/diagnose/context/patterns.ts
var import_dockerignore = __toESM(require_ignore(), 1);
var WILDCARD = /[*?[]/;
function excluder(lines, ignorecase = false) {
  const literal = (line) => line.replace(/\[[^\]]*\]|\\.|([+(){}|])/g, (all, mark) => mark ? `[${mark}]` : all);
  const rules = import_dockerignore.default.default({ ignorecase }).add(lines.map(literal));
  return (path) => path !== "/" && rules.ignores(path.replace(/^\//, ""));
}
function nameMatcher(pattern, ignorecase = false) {
  if (WILDCARD.test(pattern)) return excluder([`/${pattern}`], ignorecase);
  return (name) => ignorecase ? name.toLowerCase() === pattern.toLowerCase() : name === pattern;
}

// src/diagnose/context/missing-source.ts
var OUTSIDE_HINT = "build from a folder that holds it, or add its folder as a named build context and copy it with --from";
function explainMissingSource(position, contexts, error) {
  const all = copiesAt(position).flatMap(
    (copy) => copy.sources.flatMap((source) => isInline(source) ? [] : { copy, source, depth: depthNamed(source, error) })
  );
  const deepest = Math.max(...all.map(({ depth }) => depth));
  const suspects = deepest > 0 ? all.filter(({ depth }) => depth === deepest) : /no source files/.test(error) ? all : [];
  const explained = suspects.map(({ copy, source }) => whyMissing(position, contexts, copy, source));
  return explained.find(Boolean) ?? null;
}
function depthNamed(source, error) {
  if (error.includes(`context: ${source} (`)) return Infinity;
  const segments = segmentsOf(rooted(source));
  const isNamed = (path) => [`/${path}"`, `/${path}:`, ` ${path}:`, ` ${path}/:`].some((s) => error.includes(s));
  return segments.findLastIndex((_, index) => isNamed(segments.slice(0, index + 1).join("/"))) + 1;
}
function whyMissing(position, contexts, { from }, source) {
  const name = `"${source}"`;
  if (from !== null && !contexts.get(from)) {
    const isStage = !contexts.has(from) && stageNamed(position.dockerfile, from) !== null;
    return {
      message: `${name} is not in ${isStage ? "the stage " : ""}${from}`,
      hint: source.startsWith("/") ? `check where ${from} has the file` : `the path starts at the root of ${from}, not at its WORKDIR: check where it has the file`
    };
  }
  const where = from === null ? "the build context" : `the build context ${from}`;
  if (/^\.\.(?:\/|$)/.test(import_node_path3.posix.normalize(source))) {
    return {
      message: `${name} is outside ${where}`,
      hint: OUTSIDE_HINT
    };
  }
  const context = contexts.get(from);
  if (!context) return null;
  const path = rooted(source);
  const found = matchesOf(context, path, false);
  if (found.length > 0) return whyLeftOut(context, found, name, where);
  const [otherCase] = matchesOf(context, path, true);
  if (otherCase) {
    return {
      message: `${name} is not in ${where}, but "${otherCase.path.slice(1)}" is: the letter case differs`,
      hint: "use the same letter case in both, because Linux tells them apart; git mv renames a file in Git"
    };
  }
  return {
    message: WILDCARD.test(source) ? `nothing in ${where} matches ${name}` : `${name} does not exist in ${where}`,
    hint: "check the path, which starts at the context's root; a file that is generated must be made before the build",
    ...from === null && { absent: source }
  };
}
function whyLeftOut({ ignoreFile }, found, name, where) {
  const [first] = found;
  if (!first) return null;
  if (ignoreFile && found.map(({ path }) => path).every(excluder(ignoreFile.lines))) {
    const number = ignoreFile.lines.findLastIndex((line) => excluder([line])(first.path)) + 1;
    const rule = ignoreFile.lines[number - 1]?.trim();
    return {
      message: `${name} is excluded by ${ignoreFile.name}:${number} (${rule})`,
      hint: `remove that line, or add a line below it that keeps the path: !${first.path.slice(1)}`
    };
  }
  if (!found.every(({ kind }) => kind === "link")) return null;
  return {
    message: `${name} leads outside ${where}: "${first.path.slice(1)}" is a symbolic link to something that the context lacks`,
    hint: "Docker sends the link, and not what it points to: put the files themselves into the context"
  };
}
function matchesOf(context, pattern, ignorecase) {
  let matches = [{ path: "/", kind: "folder" }];
  for (const segment of segmentsOf(pattern)) {
    const fits = nameMatcher(segment, ignorecase);
    matches = matches.flatMap((match) => {
      if (match.kind !== "folder") return match.kind === "file" ? [] : [match];
      const entries = [...context.entriesOf(match.path)].filter(([name]) => fits(name));
      return entries.map(([name, kind]) => ({ path: import_node_path3.posix.join(match.path, name), kind }));
    });
  }
  return matches;
}

// src/diagnose/context/source-lines.ts
var import_node_path5 = __toESM(require_path(), 1);

// src/diagnose/context/copied-files.ts
var import_node_path4 = __toESM(require_path(), 1);
var MAX_FOLDERS = 5e4;
var NO_SOURCES = /* @__PURE__ */ new Set([".git", "node_modules"]);
var UNPACKED = /\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/;
var WRITES = /(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function filesSeenAt(position, contexts, names) {
  const { dockerfile } = position;
  const allCopies = dockerfile.stages.flatMap(
    (stage) => stage.instructions.flatMap((next) => copiesAt({ dockerfile, stage, next }))
  );
  const wanted = /* @__PURE__ */ new Set([...names, ...allCopies.flatMap(({ sources }) => sources.map((s) => import_node_path4.posix.basename(s)))]);
  const known = /* @__PURE__ */ new Map();
  function filesOf(origin) {
    let files2 = known.get(origin);
    if (files2) return files2;
    known.set(origin, /* @__PURE__ */ new Map());
    files2 = "entriesOf" in origin ? listFiles(origin, wanted) : filesBefore({ dockerfile, stage: origin, next: null });
    known.set(origin, files2);
    return files2;
  }
  function originOf({ from }) {
    return from === null || contexts.has(from) ? contexts.get(from) ?? null : stageNamed(dockerfile, from);
  }
  function filesBefore({ stage, next }) {
    const files2 = new Map(stage.parent ? filesOf(stage.parent) : []);
    for (const instruction of stage.instructions) {
      if (instruction === next) break;
      const at = { dockerfile, stage, next: instruction };
      if (instruction.keyword === "RUN") forgetRewritten(files2, instruction);
      else for (const copy of copiesAt(at)) copyInto(files2, copy, at);
    }
    return files2;
  }
  function copyInto(files2, copy, at) {
    const origin = originOf(copy);
    const { destination } = copy;
    for (const source of copy.sources) {
      const name = import_node_path4.posix.basename(source.replace(/^<<-?/, ""));
      const isUnpacked = at.next.keyword === "ADD" && UNPACKED.test(source);
      const isGenerated = origin && !("entriesOf" in origin) && !isBelow(workdirAt(at), destination);
      if (!origin || isUnpacked || isGenerated) forgetBelow(files2, destination);
      for (const path of [destination, import_node_path4.posix.join(destination, name)]) files2.delete(path);
      if (origin && !isInline(source)) place(files2, filesOf(origin), source, copy);
    }
  }
  const files = filesBefore(position);
  for (const mount of copiesAt(position).toSorted((a, b) => a.destination.length - b.destination.length)) {
    forgetBelow(files, mount.destination);
    const origin = originOf(mount);
    for (const source of mount.sources) if (origin) place(files, filesOf(origin), source, mount);
  }
  forgetRewritten(files, position.next);
  return files;
}
function listFiles(context, wanted) {
  const rules = context.ignoreFile?.lines ?? [];
  const isExcluded = excluder(rules);
  const hasExceptions = rules.some((line) => line.trim().startsWith("!"));
  const files = /* @__PURE__ */ new Map();
  const folders = ["/"];
  for (const folder of folders) {
    if (folders.length > MAX_FOLDERS) return /* @__PURE__ */ new Map();
    for (const [name, kind] of context.entriesOf(folder)) {
      if (kind === "folder" ? NO_SOURCES.has(name) : kind !== "file" || !wanted.has(name)) continue;
      const path = import_node_path4.posix.join(folder, name);
      if (kind === "folder" && (hasExceptions || !isExcluded(path))) folders.push(path);
      if (kind === "file" && !isExcluded(path)) files.set(path, { context, path });
    }
  }
  return files;
}
function place(files, from, source, { destination, keepsParents, excluded }) {
  const matchers = segmentsOf(rooted(source)).map((segment) => nameMatcher(segment));
  const isExcluded = excluder(excluded);
  const pivot = source.includes("/./") ? segmentsOf(rooted(source.slice(0, source.indexOf("/./")))).length : 0;
  for (const [path, file] of from) {
    const segments = segmentsOf(path);
    if (segments.length < matchers.length || !matchers.every((fits, index) => fits(segments[index] ?? ""))) continue;
    const below = segments.slice(keepsParents ? pivot : matchers.length).join("/");
    if (isExcluded(below || import_node_path4.posix.basename(path))) continue;
    files.set(import_node_path4.posix.join(destination, below), file);
    if (!below) files.set(import_node_path4.posix.join(destination, import_node_path4.posix.basename(path)), file);
  }
}
function forgetBelow(files, folder) {
  for (const path of files.keys()) if (isBelow(path, folder)) files.delete(path);
}
function forgetRewritten(files, run) {
  const command = partsOf(run).body.startsWith("<<") ? run.written : run.text;
  const targets = Array.from(command.matchAll(WRITES), ([, one, several]) => one ?? several ?? "");
  const names = new Set(targets.flatMap((text) => text.split(/[\s;"']/)).map((word) => import_node_path4.posix.basename(word)));
  if (names.size > 0) {
    for (const path of files.keys()) if (names.has(import_node_path4.posix.basename(path))) files.delete(path);
  }
}

// src/diagnose/context/source-lines.ts
var MAX_SOURCES = 5;
var CD = /(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g;
var FOLDER_OPTION = /\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g;
var VISITS_PACKAGES = /\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/;
var FETCHES_SOURCE = /\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/;
var NAME_ONLY = /^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;
async function sourceLinesOf(places, position, contexts) {
  const names = places.flatMap(pathsOf).map((path) => import_node_path5.posix.basename(path));
  const files = filesSeenAt(position, contexts, names);
  const whereabouts = whereaboutsOf(position);
  const sources = /* @__PURE__ */ new Map();
  for (const place2 of places) {
    const { line, column, message } = place2;
    const found = pathsOf(place2).map((path) => fileAt({ ...place2, path }, files, whereabouts)).find(Boolean);
    if (!found || sources.size === MAX_SOURCES) continue;
    const file = found.context.locationOf(found.path);
    const key = `${file}:${line}`;
    if (!sources.has(key) && line <= await lineCountOf(found)) sources.set(key, { file, line, column, message });
  }
  return [...sources.values()];
}
function pathsOf({ path, message }) {
  const start = message.indexOf(` ${path}`);
  return start > 0 ? [`${message.slice(0, start)} ${path}`, path] : [path];
}
function fileAt({ path, directory }, files, whereabouts) {
  if (import_node_path5.posix.isAbsolute(path)) return files.get(import_node_path5.posix.normalize(path)) ?? null;
  const folders = whereabouts.folders.map((folder) => import_node_path5.posix.resolve(folder, directory ?? "."));
  const direct = folders.flatMap((folder) => files.get(import_node_path5.posix.resolve(folder, path)) ?? []);
  const isSettled = directory !== null || !whereabouts.wentDeeper;
  if (direct.length > 0 && isSettled && !NAME_ONLY.test(path)) return only(direct);
  const ending = `/${import_node_path5.posix.normalize(path)}`;
  const deeper = [...files].filter(
    ([each]) => each.endsWith(ending) && folders.some((folder) => isBelow(each.slice(0, -ending.length), folder))
  );
  return only([...direct, ...deeper.map(([, file]) => file)]);
}
function whereaboutsOf(position) {
  const workdir = workdirAt(position);
  const command = position.next.written.replace(/\\\r?\n/g, " ").replace(/["']/g, "");
  const scope = scopeAt(position);
  const folders = /* @__PURE__ */ new Set();
  let wentDeeper = VISITS_PACKAGES.test(command);
  let current = workdir;
  const goTo = (written) => {
    const hasUnknown = [...written.matchAll(/\$\{?(\w*)/g)].some(([, name = ""]) => !scope.has(name));
    const isKnown = !hasUnknown && !/[`*~]|^-$/.test(written);
    wentDeeper ||= !isKnown;
    const folder = isKnown ? import_node_path5.posix.resolve(current, expandVariables(written, scope)) : current;
    if (isKnown || !FETCHES_SOURCE.test(command)) folders.add(folder);
    return folder;
  };
  const changes = [...command.matchAll(CD)];
  for (const [, folder = ""] of changes) current = goTo(folder);
  const beforeFirst = command.slice(0, changes[0]?.index);
  if (!changes[0] || /[;&|\n]/.test(beforeFirst) && !FETCHES_SOURCE.test(beforeFirst)) folders.add(workdir);
  for (const [, folder = ""] of command.matchAll(FOLDER_OPTION)) goTo(folder);
  return { folders: [...folders], wentDeeper };
}
async function lineCountOf({ context, path }) {
  const text = await context.read(path).catch(() => "");
  return text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
}
function only(files) {
  return new Set(files).size === 1 ? files[0] ?? null : null;
}

// src/job/context/open-contexts.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path6 = __toESM(require_path(), 1);
var GIT_KINDS = { "040": "folder", "100": "file", "120": "link" };
async function openContexts(session, request, legacy) {
  const contexts = /* @__PURE__ */ new Map();
  contexts.set(null, await openOwn(session, request, legacy).catch(() => null));
  for (const [name, folder = ""] of flagValues(request, "build-context").map(splitPair)) {
    contexts.set(name, isFolder(folder) ? await withIgnoreFile(openFolder(folder), folder) : null);
  }
  return contexts;
}
async function openOwn(session, request, legacy) {
  const { context } = request;
  if (isRemote(context)) return openGit(session, request, legacy);
  if (context === "-") return null;
  const origin = dockerfileOrigin(request);
  const specific = origin.from === "disk" && !legacy ? `${origin.path}.dockerignore` : void 0;
  return withIgnoreFile(openFolder(context), context, specific);
}
function openFolder(folder) {
  const root = (0, import_node_fs.realpathSync)(folder);
  const kindOf = (entry) => entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : "other";
  return {
    entriesOf(path) {
      try {
        return new Map((0, import_node_fs.readdirSync)((0, import_node_path6.join)(root, path), { withFileTypes: true }).map((each) => [each.name, kindOf(each)]));
      } catch {
        return /* @__PURE__ */ new Map();
      }
    },
    read: (path) => (0, import_promises.readFile)((0, import_node_path6.join)(root, path), "utf8"),
    locationOf: (path) => (0, import_node_path6.join)(root, path),
    ignoreFile: null
  };
}
async function withIgnoreFile(context, folder, specific) {
  const path = specific && (0, import_node_fs.existsSync)(specific) ? specific : (0, import_node_path6.join)(folder, ".dockerignore");
  return (0, import_node_fs.existsSync)(path) ? { ...context, ignoreFile: ignoreFileOf((0, import_node_path6.relative)(".", path), await (0, import_promises.readFile)(path, "utf8")) } : context;
}
function ignoreFileOf(name, text) {
  return { name, lines: text.replace(/^\ufeff/, "").split("\n") };
}
async function openGit(session, request, legacy) {
  const origin = dockerfileOrigin(withoutFlags(request, "file"));
  if (origin.from !== "git") return null;
  const folder = import_node_path6.posix.dirname(origin.path);
  const repository = await openCommit(session, origin.ref).catch(() => null) ?? openCheckout(await checkOut(session, request, origin));
  const inRepository = (path) => import_node_path6.posix.resolve("/", folder, `.${path}`);
  const context = {
    entriesOf: (path) => repository.entriesOf(inRepository(path)),
    read: (path) => repository.read(inRepository(path)),
    locationOf: (path) => inRepository(path).slice(1),
    ignoreFile: null
  };
  if (!legacy || context.entriesOf("/").get(".dockerignore") !== "file") return context;
  const name = context.locationOf("/.dockerignore");
  return { ...context, ignoreFile: ignoreFileOf(name, await context.read("/.dockerignore")) };
}
async function openCommit({ signal }, commit) {
  if (!/^[0-9a-f]{40,64}$/.test(commit)) throw new Error("a branch or tag may be elsewhere on the server");
  const gitFolder = (0, import_node_path6.join)(workspace(), ".git");
  const git = (...args) => outputOf(["git", `--git-dir=${gitFolder}`, ...args], { signal });
  const folders = /* @__PURE__ */ new Map();
  for (const row of (await git("ls-tree", "-r", "-t", "-z", "--full-tree", commit)).split("\0").filter(Boolean)) {
    const { dir, base } = import_node_path6.posix.parse(`/${row.slice(row.indexOf("	") + 1)}`);
    folders.set(dir, (folders.get(dir) ?? /* @__PURE__ */ new Map()).set(base, GIT_KINDS[row.slice(0, 3)] ?? "other"));
  }
  return {
    entriesOf: (folder) => folders.get(folder) ?? /* @__PURE__ */ new Map(),
    read: (path) => git("cat-file", "blob", `${commit}:${path.slice(1)}`)
  };
}
function openCheckout(root) {
  const { entriesOf, read } = openFolder(root);
  const isSubmodule = (folder, name) => (0, import_node_fs.existsSync)((0, import_node_path6.join)(root, folder, name, ".git"));
  return {
    entriesOf: (folder) => new Map(
      [...entriesOf(folder)].map(([name, kind]) => [
        name,
        kind === "folder" && isSubmodule(folder, name) ? "other" : kind
      ])
    ),
    read
  };
}
function workspace() {
  return process.env.GITHUB_WORKSPACE || ".";
}

// src/pipeline/diagnose-context.ts
var LOOK_SECONDS = 20;
async function diagnoseContext(session, request, diagnosis, legacy) {
  const { failure, places } = diagnosis;
  const limited = withTimeLimit(session, LOOK_SECONDS);
  const dockerfile = parseDockerfile(await readDockerfile(limited, request));
  const [position] = dockerfile.stages.flatMap(
    (stage) => stage.instructions.flatMap((next) => next.firstLine === failure.line ? { dockerfile, stage, next } : [])
  );
  if (!position) return diagnosis;
  const contexts = await openContexts(limited, request, legacy);
  const amended = (found) => ({ ...diagnosis, failure: { ...failure, ...found } });
  if (codeOf(failure) !== "dockerfile/missing-file") {
    return amended({ sources: await sourceLinesOf(places, position, contexts) });
  }
  const missing = explainMissingSource(position, contexts, diagnosis.cause);
  if (!missing) return diagnosis;
  const { message, hint } = { ...missing, ...foundElsewhere(missing, request) };
  return amended({ message, hint });
}
function foundElsewhere({ absent, message }, request) {
  if (!absent) return {};
  if (isRemote(request.context)) {
    const origin2 = dockerfileOrigin(withoutFlags(request, "file"));
    const isOnDisk = origin2.from === "git" && (0, import_node_fs2.existsSync)((0, import_node_path7.join)(workspace(), (0, import_node_path7.dirname)(origin2.path), absent));
    const hint = "a Git context holds only what is committed: check the path, or use the workspace with context: .";
    return { message: isOnDisk ? `${message}: it is in the workspace, but not in the commit` : message, hint };
  }
  const origin = dockerfileOrigin(request);
  const starts = origin.from === "disk" ? [".", (0, import_node_path7.dirname)(origin.path)] : ["."];
  const onMachine = /^\/[^/]+\/[^/]/.test(absent) ? [absent] : [];
  const path = [...starts.map((start) => (0, import_node_path7.join)(start, absent)), ...onMachine].find(import_node_fs2.existsSync);
  if (!path) return {};
  const fromContext = (0, import_node_path7.relative)((0, import_node_path7.resolve)(request.context), path);
  if (!/^\.\.(?:[\\/]|$)/.test(fromContext)) {
    return { hint: `paths start at the context's root, so this one would be: ${fromContext}` };
  }
  return {
    message: `"${path}" is outside the build context, which is ${request.context}`,
    hint: OUTSIDE_HINT
  };
}
export {
  diagnoseContext
};
/*! Bundled license information:

@balena/dockerignore/ignore.js:
  (**
   * @license
   * Copyright 2020 Balena Ltd.
   *
   * Licensed under the Apache License, Version 2.0 (the "License");
   * you may not use this file except in compliance with the License.
   * You may obtain a copy of the License at
   *
   *    http://www.apache.org/licenses/LICENSE-2.0
   *
   * Unless required by applicable law or agreed to in writing, software
   * distributed under the License is distributed on an "AS IS" BASIS,
   * WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
   * See the License for the specific language governing permissions and
   * limitations under the License.
   *
   * ------------------------------------------------------------------------
   *
   * Copyright 2018 Zeit, Inc.
   * Licensed under the MIT License. See file LICENSE.md for a full copy.
   *
   * ------------------------------------------------------------------------
   *)
*/
