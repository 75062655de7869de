var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// builtin:fs
var require_fs = __commonJS({
  "builtin:fs"(exports, module) {
    module.exports = process.getBuiltinModule("node:fs");
  }
});

// builtin:path
var require_path = __commonJS({
  "builtin:path"(exports, module) {
    module.exports = process.getBuiltinModule("node:path");
  }
});

// builtin:os
var require_os = __commonJS({
  "builtin:os"(exports, module) {
    module.exports = process.getBuiltinModule("node:os");
  }
});

// builtin:crypto
var require_crypto = __commonJS({
  "builtin:crypto"(exports, module) {
    module.exports = process.getBuiltinModule("node:crypto");
  }
});

// node_modules/dotenv/package.json
var require_package = __commonJS({
  "node_modules/dotenv/package.json"(exports, module) {
    module.exports = {
      name: "dotenv",
      version: "16.6.1",
      description: "Loads environment variables from .env file",
      main: "lib/main.js",
      types: "lib/main.d.ts",
      exports: {
        ".": {
          types: "./lib/main.d.ts",
          require: "./lib/main.js",
          default: "./lib/main.js"
        },
        "./config": "./config.js",
        "./config.js": "./config.js",
        "./lib/env-options": "./lib/env-options.js",
        "./lib/env-options.js": "./lib/env-options.js",
        "./lib/cli-options": "./lib/cli-options.js",
        "./lib/cli-options.js": "./lib/cli-options.js",
        "./package.json": "./package.json"
      },
      scripts: {
        "dts-check": "tsc --project tests/types/tsconfig.json",
        lint: "standard",
        pretest: "npm run lint && npm run dts-check",
        test: "tap run --allow-empty-coverage --disable-coverage --timeout=60000",
        "test:coverage": "tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov",
        prerelease: "npm test",
        release: "standard-version"
      },
      repository: {
        type: "git",
        url: "git://github.com/motdotla/dotenv.git"
      },
      homepage: "https://github.com/motdotla/dotenv#readme",
      funding: "https://dotenvx.com",
      keywords: [
        "dotenv",
        "env",
        ".env",
        "environment",
        "variables",
        "config",
        "settings"
      ],
      readmeFilename: "README.md",
      license: "BSD-2-Clause",
      devDependencies: {
        "@types/node": "^18.11.3",
        decache: "^4.6.2",
        sinon: "^14.0.1",
        standard: "^17.0.0",
        "standard-version": "^9.5.0",
        tap: "^19.2.0",
        typescript: "^4.8.4"
      },
      engines: {
        node: ">=12"
      },
      browser: {
        fs: false
      }
    };
  }
});

// node_modules/dotenv/lib/main.js
var require_main = __commonJS({
  "node_modules/dotenv/lib/main.js"(exports, module) {
    var fs2 = require_fs();
    var path3 = require_path();
    var os = require_os();
    var crypto = require_crypto();
    var packageJson = require_package();
    var version = packageJson.version;
    var LINE = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
    function parse3(src) {
      const obj = {};
      let lines = src.toString();
      lines = lines.replace(/\r\n?/mg, "\n");
      let match;
      while ((match = LINE.exec(lines)) != null) {
        const key = match[1];
        let value = match[2] || "";
        value = value.trim();
        const maybeQuote = value[0];
        value = value.replace(/^(['"`])([\s\S]*)\1$/mg, "$2");
        if (maybeQuote === '"') {
          value = value.replace(/\\n/g, "\n");
          value = value.replace(/\\r/g, "\r");
        }
        obj[key] = value;
      }
      return obj;
    }
    function _parseVault(options) {
      options = options || {};
      const vaultPath = _vaultPath(options);
      options.path = vaultPath;
      const result = DotenvModule.configDotenv(options);
      if (!result.parsed) {
        const err = new Error(`MISSING_DATA: Cannot parse ${vaultPath} for an unknown reason`);
        err.code = "MISSING_DATA";
        throw err;
      }
      const keys = _dotenvKey(options).split(",");
      const length = keys.length;
      let decrypted;
      for (let i = 0; i < length; i++) {
        try {
          const key = keys[i].trim();
          const attrs = _instructions(result, key);
          decrypted = DotenvModule.decrypt(attrs.ciphertext, attrs.key);
          break;
        } catch (error) {
          if (i + 1 >= length) {
            throw error;
          }
        }
      }
      return DotenvModule.parse(decrypted);
    }
    function _warn(message) {
      console.log(`[dotenv@${version}][WARN] ${message}`);
    }
    function _debug(message) {
      console.log(`[dotenv@${version}][DEBUG] ${message}`);
    }
    function _log(message) {
      console.log(`[dotenv@${version}] ${message}`);
    }
    function _dotenvKey(options) {
      if (options && options.DOTENV_KEY && options.DOTENV_KEY.length > 0) {
        return options.DOTENV_KEY;
      }
      if (process.env.DOTENV_KEY && process.env.DOTENV_KEY.length > 0) {
        return process.env.DOTENV_KEY;
      }
      return "";
    }
    function _instructions(result, dotenvKey) {
      let uri;
      try {
        uri = new URL(dotenvKey);
      } catch (error) {
        if (error.code === "ERR_INVALID_URL") {
          const err = new Error("INVALID_DOTENV_KEY: Wrong format. Must be in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        }
        throw error;
      }
      const key = uri.password;
      if (!key) {
        const err = new Error("INVALID_DOTENV_KEY: Missing key part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environment = uri.searchParams.get("environment");
      if (!environment) {
        const err = new Error("INVALID_DOTENV_KEY: Missing environment part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environmentKey = `DOTENV_VAULT_${environment.toUpperCase()}`;
      const ciphertext = result.parsed[environmentKey];
      if (!ciphertext) {
        const err = new Error(`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${environmentKey} in your .env.vault file.`);
        err.code = "NOT_FOUND_DOTENV_ENVIRONMENT";
        throw err;
      }
      return { ciphertext, key };
    }
    function _vaultPath(options) {
      let possibleVaultPath = null;
      if (options && options.path && options.path.length > 0) {
        if (Array.isArray(options.path)) {
          for (const filepath of options.path) {
            if (fs2.existsSync(filepath)) {
              possibleVaultPath = filepath.endsWith(".vault") ? filepath : `${filepath}.vault`;
            }
          }
        } else {
          possibleVaultPath = options.path.endsWith(".vault") ? options.path : `${options.path}.vault`;
        }
      } else {
        possibleVaultPath = path3.resolve(process.cwd(), ".env.vault");
      }
      if (fs2.existsSync(possibleVaultPath)) {
        return possibleVaultPath;
      }
      return null;
    }
    function _resolveHome(envPath) {
      return envPath[0] === "~" ? path3.join(os.homedir(), envPath.slice(1)) : envPath;
    }
    function _configVault(options) {
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (debug || !quiet) {
        _log("Loading env from encrypted .env.vault");
      }
      const parsed = DotenvModule._parseVault(options);
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsed, options);
      return { parsed };
    }
    function configDotenv(options) {
      const dotenvPath = path3.resolve(process.cwd(), ".env");
      let encoding = "utf8";
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (options && options.encoding) {
        encoding = options.encoding;
      } else {
        if (debug) {
          _debug("No encoding is specified. UTF-8 is used by default");
        }
      }
      let optionPaths = [dotenvPath];
      if (options && options.path) {
        if (!Array.isArray(options.path)) {
          optionPaths = [_resolveHome(options.path)];
        } else {
          optionPaths = [];
          for (const filepath of options.path) {
            optionPaths.push(_resolveHome(filepath));
          }
        }
      }
      let lastError;
      const parsedAll = {};
      for (const path4 of optionPaths) {
        try {
          const parsed = DotenvModule.parse(fs2.readFileSync(path4, { encoding }));
          DotenvModule.populate(parsedAll, parsed, options);
        } catch (e) {
          if (debug) {
            _debug(`Failed to load ${path4} ${e.message}`);
          }
          lastError = e;
        }
      }
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsedAll, options);
      if (debug || !quiet) {
        const keysCount = Object.keys(parsedAll).length;
        const shortPaths = [];
        for (const filePath of optionPaths) {
          try {
            const relative2 = path3.relative(process.cwd(), filePath);
            shortPaths.push(relative2);
          } catch (e) {
            if (debug) {
              _debug(`Failed to load ${filePath} ${e.message}`);
            }
            lastError = e;
          }
        }
        _log(`injecting env (${keysCount}) from ${shortPaths.join(",")}`);
      }
      if (lastError) {
        return { parsed: parsedAll, error: lastError };
      } else {
        return { parsed: parsedAll };
      }
    }
    function config(options) {
      if (_dotenvKey(options).length === 0) {
        return DotenvModule.configDotenv(options);
      }
      const vaultPath = _vaultPath(options);
      if (!vaultPath) {
        _warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}. Did you forget to build it?`);
        return DotenvModule.configDotenv(options);
      }
      return DotenvModule._configVault(options);
    }
    function decrypt(encrypted, keyStr) {
      const key = Buffer.from(keyStr.slice(-64), "hex");
      let ciphertext = Buffer.from(encrypted, "base64");
      const nonce = ciphertext.subarray(0, 12);
      const authTag = ciphertext.subarray(-16);
      ciphertext = ciphertext.subarray(12, -16);
      try {
        const aesgcm = crypto.createDecipheriv("aes-256-gcm", key, nonce);
        aesgcm.setAuthTag(authTag);
        return `${aesgcm.update(ciphertext)}${aesgcm.final()}`;
      } catch (error) {
        const isRange = error instanceof RangeError;
        const invalidKeyLength = error.message === "Invalid key length";
        const decryptionFailed = error.message === "Unsupported state or unable to authenticate data";
        if (isRange || invalidKeyLength) {
          const err = new Error("INVALID_DOTENV_KEY: It must be 64 characters long (or more)");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        } else if (decryptionFailed) {
          const err = new Error("DECRYPTION_FAILED: Please check your DOTENV_KEY");
          err.code = "DECRYPTION_FAILED";
          throw err;
        } else {
          throw error;
        }
      }
    }
    function populate(processEnv, parsed, options = {}) {
      const debug = Boolean(options && options.debug);
      const override = Boolean(options && options.override);
      if (typeof parsed !== "object") {
        const err = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
        err.code = "OBJECT_REQUIRED";
        throw err;
      }
      for (const key of Object.keys(parsed)) {
        if (Object.prototype.hasOwnProperty.call(processEnv, key)) {
          if (override === true) {
            processEnv[key] = parsed[key];
          }
          if (debug) {
            if (override === true) {
              _debug(`"${key}" is already defined and WAS overwritten`);
            } else {
              _debug(`"${key}" is already defined and was NOT overwritten`);
            }
          }
        } else {
          processEnv[key] = parsed[key];
        }
      }
    }
    var DotenvModule = {
      configDotenv,
      _configVault,
      _parseVault,
      config,
      decrypt,
      parse: parse3,
      populate
    };
    module.exports.configDotenv = DotenvModule.configDotenv;
    module.exports._configVault = DotenvModule._configVault;
    module.exports._parseVault = DotenvModule._parseVault;
    module.exports.config = DotenvModule.config;
    module.exports.decrypt = DotenvModule.decrypt;
    module.exports.parse = DotenvModule.parse;
    module.exports.populate = DotenvModule.populate;
    module.exports = DotenvModule;
  }
});

// node_modules/ini/lib/ini.js
var require_ini = __commonJS({
  "node_modules/ini/lib/ini.js"(exports, module) {
    var { hasOwnProperty } = Object.prototype;
    var encode = (obj, opt = {}) => {
      if (typeof opt === "string") {
        opt = { section: opt };
      }
      opt.align = opt.align === true;
      opt.newline = opt.newline === true;
      opt.sort = opt.sort === true;
      opt.whitespace = opt.whitespace === true || opt.align === true;
      opt.platform = opt.platform || typeof process !== "undefined" && process.platform;
      opt.bracketedArray = opt.bracketedArray !== false;
      const eol = opt.platform === "win32" ? "\r\n" : "\n";
      const separator = opt.whitespace ? " = " : "=";
      const children = [];
      const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj);
      let padToChars = 0;
      if (opt.align) {
        padToChars = safe(
          keys.filter((k) => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== "object").map((k) => Array.isArray(obj[k]) ? `${k}[]` : k).concat([""]).reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
        ).length;
      }
      let out = "";
      const arraySuffix = opt.bracketedArray ? "[]" : "";
      for (const k of keys) {
        const val = obj[k];
        if (val && Array.isArray(val)) {
          for (const item of val) {
            out += safe(`${k}${arraySuffix}`).padEnd(padToChars, " ") + separator + safe(item) + eol;
          }
        } else if (val && typeof val === "object") {
          children.push(k);
        } else {
          out += safe(k).padEnd(padToChars, " ") + separator + safe(val) + eol;
        }
      }
      if (opt.section && out.length) {
        out = "[" + safe(opt.section) + "]" + (opt.newline ? eol + eol : eol) + out;
      }
      for (const k of children) {
        const nk = splitSections(k, ".").join("\\.");
        const section = (opt.section ? opt.section + "." : "") + nk;
        const child = encode(obj[k], {
          ...opt,
          section
        });
        if (out.length && child.length) {
          out += eol;
        }
        out += child;
      }
      return out;
    };
    function splitSections(str, separator) {
      var lastMatchIndex = 0;
      var lastSeparatorIndex = 0;
      var nextIndex = 0;
      var sections = [];
      do {
        nextIndex = str.indexOf(separator, lastMatchIndex);
        if (nextIndex !== -1) {
          lastMatchIndex = nextIndex + separator.length;
          if (nextIndex > 0 && str[nextIndex - 1] === "\\") {
            continue;
          }
          sections.push(str.slice(lastSeparatorIndex, nextIndex));
          lastSeparatorIndex = nextIndex + separator.length;
        }
      } while (nextIndex !== -1);
      sections.push(str.slice(lastSeparatorIndex));
      return sections;
    }
    var decode = (str, opt = {}) => {
      opt.bracketedArray = opt.bracketedArray !== false;
      const out = /* @__PURE__ */ Object.create(null);
      let p = out;
      let section = null;
      const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
      const lines = str.split(/[\r\n]+/g);
      const duplicates = {};
      for (const line of lines) {
        if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
          continue;
        }
        const match = line.match(re);
        if (!match) {
          continue;
        }
        if (match[1] !== void 0) {
          section = unsafe(match[1]);
          if (section === "__proto__") {
            p = /* @__PURE__ */ Object.create(null);
            continue;
          }
          p = out[section] = out[section] || /* @__PURE__ */ Object.create(null);
          continue;
        }
        const keyRaw = unsafe(match[2]);
        let isArray;
        if (opt.bracketedArray) {
          isArray = keyRaw.length > 2 && keyRaw.slice(-2) === "[]";
        } else {
          duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1;
          isArray = duplicates[keyRaw] > 1;
        }
        const key = isArray && keyRaw.endsWith("[]") ? keyRaw.slice(0, -2) : keyRaw;
        if (key === "__proto__") {
          continue;
        }
        const valueRaw = match[3] ? unsafe(match[4]) : true;
        const value = valueRaw === "true" || valueRaw === "false" || valueRaw === "null" ? JSON.parse(valueRaw) : valueRaw;
        if (isArray) {
          if (!hasOwnProperty.call(p, key)) {
            p[key] = [];
          } else if (!Array.isArray(p[key])) {
            p[key] = [p[key]];
          }
        }
        if (Array.isArray(p[key])) {
          p[key].push(value);
        } else {
          p[key] = value;
        }
      }
      const remove = [];
      for (const k of Object.keys(out)) {
        if (!hasOwnProperty.call(out, k) || typeof out[k] !== "object" || Array.isArray(out[k])) {
          continue;
        }
        const parts = splitSections(k, ".");
        p = out;
        const l = parts.pop();
        const nl2 = l.replace(/\\\./g, ".");
        for (const part of parts) {
          if (part === "__proto__") {
            continue;
          }
          if (!hasOwnProperty.call(p, part) || typeof p[part] !== "object") {
            p[part] = /* @__PURE__ */ Object.create(null);
          }
          p = p[part];
        }
        if (p === out && nl2 === l) {
          continue;
        }
        p[nl2] = out[k];
        remove.push(k);
      }
      for (const del of remove) {
        delete out[del];
      }
      return out;
    };
    var isQuoted = (val) => {
      return val.startsWith('"') && val.endsWith('"') || val.startsWith("'") && val.endsWith("'");
    };
    var safe = (val) => {
      if (typeof val !== "string" || val.match(/[=\r\n]/) || val.match(/^\[/) || val.length > 1 && isQuoted(val) || val !== val.trim()) {
        return JSON.stringify(val);
      }
      return val.split(";").join("\\;").split("#").join("\\#");
    };
    var unsafe = (val) => {
      val = (val || "").trim();
      if (isQuoted(val)) {
        if (val.charAt(0) === "'") {
          val = val.slice(1, -1);
        }
        try {
          val = JSON.parse(val);
        } catch {
        }
      } else {
        let esc = false;
        let unesc = "";
        for (let i = 0, l = val.length; i < l; i++) {
          const c = val.charAt(i);
          if (esc) {
            if ("\\;#".indexOf(c) !== -1) {
              unesc += c;
            } else {
              unesc += "\\" + c;
            }
            esc = false;
          } else if (";#".indexOf(c) !== -1) {
            break;
          } else if (c === "\\") {
            esc = true;
          } else {
            unesc += c;
          }
        }
        if (esc) {
          unesc += "\\";
        }
        return unesc.trim();
      }
      return val;
    };
    module.exports = {
      parse: decode,
      decode,
      stringify: encode,
      encode,
      safe,
      unsafe
    };
  }
});

// builtin:child_process
var require_child_process = __commonJS({
  "builtin:child_process"(exports, module) {
    module.exports = process.getBuiltinModule("node:child_process");
  }
});

// builtin:events
var require_events = __commonJS({
  "builtin:events"(exports, module) {
    module.exports = process.getBuiltinModule("node:events");
  }
});

// builtin:stream
var require_stream = __commonJS({
  "builtin:stream"(exports, module) {
    module.exports = process.getBuiltinModule("node:stream");
  }
});

// builtin:util
var require_util = __commonJS({
  "builtin:util"(exports, module) {
    module.exports = process.getBuiltinModule("node:util");
  }
});

// builtin:fs/promises
var require_promises = __commonJS({
  "builtin:fs/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:fs/promises");
  }
});

// builtin:stream/consumers
var require_consumers = __commonJS({
  "builtin:stream/consumers"(exports, module) {
    module.exports = process.getBuiltinModule("node:stream/consumers");
  }
});

// builtin:timers/promises
var require_promises2 = __commonJS({
  "builtin:timers/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:timers/promises");
  }
});

// builtin:assert
var require_assert = __commonJS({
  "builtin:assert"(exports, module) {
    module.exports = process.getBuiltinModule("node:assert");
  }
});

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter2) => delimiter2.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object(options.delimiter_auto)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object(options.delimiter_auto.preferred)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter2) {
    if (typeof delimiter2 === "string") {
      delimiter2 = Buffer.from(delimiter2, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter2) || delimiter2.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter2;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record2) => records2.push(record2);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record2], line) => {
    for (let i = 0, l = record2.length; i < l; i++) {
      const code = record2.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result.char_code);
};
var std = function(array) {
  const n = array.length;
  if (n === 0) return 0;
  const mean = array.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array.map((x) => Math.pow(x - mean, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record2) {
  return record2.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote: quote2 } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote2.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote2.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote: quote2, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote: quote2 } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote2.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote2.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote2.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote2.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote2.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote2.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote2.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote2);
                pos += quote2.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote2.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record: record2 } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record2.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record2)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record2);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns === false ? new CsvError(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record: record2
          }
        ) : new CsvError(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record: record2
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record2)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns !== false) {
          const obj = {};
          for (let i = 0, l = record2.length; i < l; i++) {
            if (columns[i] === void 0 || columns[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns[i].name)) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record2[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record2[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record2[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: record2 },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record2[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record2 : [record2[objname], record2],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record2) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record2 : firstLineToHeaders.call(null, record2);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record2, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record2 = on_record.call(null, record2, info2);
        } catch (err) {
          return err;
        }
        if (record2 === void 0 || record2 === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record2);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter: delimiter2, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter2.length; i++) {
        const del = delimiter2[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote: quote2 } = this.options;
      if (quote2 === null) return false;
      const l = quote2.length;
      for (let i = 0; i < l; i++) {
        if (quote2[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns.length > this.state.record.length ? columns[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/sync.js
var parse = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record2) => {
    if (parser.options.objname === void 0) records.push(record2);
    else {
      records[record2[0]] = record2[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/core/attributes.ts
function splitPair(pair) {
  const at = pair.indexOf("=");
  return at < 0 ? [pair] : [pair.slice(0, at), pair.slice(at + 1)];
}
function attributesOf(value) {
  const [fields = []] = parse(value, { relaxQuotes: true, relaxColumnCount: true, skipRecordsWithError: true });
  return new Map(fields.map(splitPair).map(([key, text2 = ""]) => [key.trim().toLowerCase(), text2]));
}
function formatAttributes(attributes) {
  return Array.from(
    attributes instanceof Map ? attributes : Object.entries(attributes),
    ([key, value]) => `${key}=${value}`
  ).map((field) => /[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field).join(",");
}

// src/docker/boolean.ts
function parseBoolean(text2) {
  if (/^(1|t|true)$/i.test(text2)) return true;
  return /^(0|f|false)$/i.test(text2) ? false : null;
}

// src/job/request/request.ts
function hasFlag(request, name) {
  return request.flags.some((flag) => flag.name === name);
}
function flagValues(request, name) {
  return request.flags.flatMap((flag) => flag.name === name && flag.value !== void 0 ? [flag.value] : []);
}
function flagValue(request, name) {
  return flagValues(request, name).at(-1) || null;
}
function withFlags(request, ...flags) {
  return { ...request, flags: [...request.flags, ...flags] };
}
function withoutFlags(request, ...names) {
  return { ...request, flags: request.flags.filter((flag) => !names.includes(flag.name)) };
}
function environmentValue(request, name) {
  return request.env[name] ?? process.env[name];
}
function buildArgsOf(request) {
  const entries = flagValues(request, "build-arg").flatMap((entry) => {
    const [name, value = environmentValue(request, name)] = splitPair(entry);
    return value === void 0 ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
function platformsOf(request) {
  return flagValues(request, "platform").flatMap((list) => list.split(",").filter(Boolean));
}
function linkIn({ name, value = "" }) {
  return name === "build-context" ? /^[^=]*=target:(.+)/.exec(value)?.[1] : void 0;
}
function linksOf(request) {
  return request.bake ? request.flags.flatMap((flag) => linkIn(flag) ?? []) : [];
}

// src/job/request/exports.ts
function outputsOf(request) {
  return flagValues(request, "output").map((value) => {
    const output = attributesOf(value);
    return output.has("type") ? output : (/* @__PURE__ */ new Map([["type", value === "-" ? "tar" : "local"]])).set("dest", value);
  });
}
function tagsOf(request, outputs = outputsOf(request)) {
  const tags = flagValues(request, "tag");
  return [...new Set(tags.length > 0 ? tags : outputs.flatMap(namesOf))];
}
function loadedTagsOf(request) {
  return tagsOf(request, outputsOf(request).filter(isLoad));
}
function plannedDeliveries(request) {
  if (onlyEvaluates(request)) return [];
  return [...asksToLoad(request) ? loadsOf(request) : [], ...asksToPush(request) ? pushesOf(request) : []];
}
function loadsOf(request) {
  const tags = loadedTagsOf(request);
  return (tags.length > 0 ? tags : [null]).map((name) => ({ kind: "load", name, state: "pending", digest: null }));
}
function pushingOutputsOf(request) {
  return outputsOf(request).filter(
    (output) => isPush(output) || hasFlag(request, "push") && output.get("type") === "image"
  );
}
function pushesOf(request) {
  const outputs = pushingOutputsOf(request);
  const untagged = outputs.filter((output) => parseBoolean(output.get("push-by-digest") ?? ""));
  return tagsOf(request, outputs).map((name) => {
    const byDigest = untagged.some((output) => tagsOf(request, [output]).includes(name));
    return { kind: "push", name, state: "pending", digest: null, byDigest };
  });
}
function withLoadLast(request) {
  const loads = request.flags.filter(({ name, value = "" }) => name === "output" && isLoad(attributesOf(value)));
  return { ...request, flags: [...request.flags.filter((flag) => !loads.includes(flag)), ...loads] };
}
function asksToLoad(request) {
  return hasFlag(request, "load") || outputsOf(request).some(isLoad);
}
function asksToPush(request) {
  return hasFlag(request, "push") || outputsOf(request).some(isPush);
}
function onlyEvaluates(request) {
  const calls = [...flagValues(request, "call"), ...flagValues(request, "print")];
  return hasFlag(request, "check") || calls.some((call) => call !== "build");
}
function namesNoOutput(request) {
  return !hasFlag(request, "load") && !hasFlag(request, "push") && !hasFlag(request, "output");
}
function exportsFiles(request) {
  return outputsOf(request).some((output) => output.has("dest"));
}
function exportsNoImage(request) {
  return outputsOf(request).some((output) => ["local", "tar", "cacheonly"].includes(output.get("type") ?? ""));
}
function withoutExports(request) {
  const exporting = [
    "tag",
    "load",
    "push",
    "output",
    "cache-to",
    "annotation",
    "attest",
    "provenance",
    "sbom"
  ];
  return withFlags(withoutFlags(request, ...exporting), { name: "output", value: "type=cacheonly", optional: true });
}
function withOnlyPushesOf(request, names) {
  const allDone = names.length === 0;
  const flags = request.flags.flatMap((flag) => {
    if (flag.name === "push") return allDone ? [] : [flag];
    if (flag.name === "tag") return allDone || names.includes(flag.value ?? "") ? [flag] : [];
    const output = flag.name === "output" ? attributesOf(flag.value ?? "") : null;
    if (!output || isLoad(output)) return [flag];
    if (allDone) return isPush(output) ? [] : [flag];
    const pending = namesOf(output).filter((name) => names.includes(name));
    if (pending.length > 0) return [{ ...flag, value: formatAttributes(output.set("name", pending.join(","))) }];
    const pushesOthers = namesOf(output).length > 0 && !hasFlag(request, "tag") && (isPush(output) || hasFlag(request, "push"));
    return pushesOthers && !output.has("dest") ? [] : [flag];
  });
  return { ...request, flags };
}
function namesOf(output) {
  return output.get("name")?.split(",").filter(Boolean) ?? [];
}
function isLoad(output) {
  return output.get("type") === "docker" && !output.has("dest") && !output.has("context");
}
function isPush(output) {
  return output.get("type") === "registry" || parseBoolean(output.get("push") ?? "") === true;
}

// src/job/job.ts
function allLinksOf({ links = [] }) {
  const found = new Set(links);
  for (const link of found) for (const deeper of link.links ?? []) found.add(deeper);
  return [...found];
}
function targetsToBuild(targets) {
  const open2 = targets.filter(
    (target) => ["pending", "built"].includes(target.status) && !allLinksOf(target).some(({ status }) => status === "failed")
  );
  const needed = new Set(open2.filter(({ isOnlyLinked }) => !isOnlyLinked).flatMap(allLinksOf));
  return open2.filter((target) => !target.isOnlyLinked || needed.has(target));
}
function deliveriesOf({ deliveries }, kind) {
  return deliveries.filter((delivery) => delivery.kind === kind);
}
function namesOf2(deliveries) {
  return deliveries.flatMap(({ name }) => name ?? []);
}
function hasArrived({ state }) {
  return state === "unverified" || state === "verified";
}
function ownPushesOf(target) {
  return deliveriesOf(target, "push").filter(({ movedTo }) => !movedTo);
}
function isPushed(target) {
  const pushes = ownPushesOf(target);
  const digests = new Set(pushes.flatMap(({ digest }) => digest ?? []));
  return pushes.every(hasArrived) && (digests.size <= 1 || pushingOutputsOf(target.request).length > 1);
}
function hasOtherOutputs(target) {
  return deliveriesOf(target, "load").length > 0 || exportsFiles(target.request);
}

// src/job/result.ts
function metadataField({ metadata }, key) {
  return metadata ? JSON.parse(metadata)?.[key] : void 0;
}
function metadataText(run, key) {
  const value = metadataField(run, key);
  return typeof value === "string" ? value : null;
}
function digestsOf(run) {
  const digests = [
    run.imageId,
    metadataText(run, "containerimage.config.digest"),
    metadataText(run, "containerimage.digest")
  ];
  return [...new Set(digests.filter((digest) => digest !== null))];
}
function digestOf(target) {
  const built = metadataText(target, "containerimage.digest");
  const pushes = deliveriesOf(target, "push");
  const own = ownPushesOf(target).filter(hasArrived);
  const digests = (own.length > 0 ? own : pushes.filter(hasArrived)).flatMap(({ digest }) => digest ?? []);
  if (digests[0]) return built && digests.includes(built) ? built : digests[0];
  return pushes.length === 0 || pushes.some(hasArrived) ? built : null;
}
function describePushedImage(target) {
  const digest = digestOf(target);
  const { transcript, configs = [] } = target.pushing ?? {};
  if (!digest || !transcript || digest === metadataText(target, "containerimage.digest")) return;
  const config = !transcript.exported.hasIndex && configs.length === 1 ? configs[0] : void 0;
  const inContainerd = transcript.builder?.driver === "docker" && transcript.pushed.length > 0;
  target.imageId ??= inContainerd ? digest : config ?? digest;
  const pushes = deliveriesOf(target, "push");
  target.metadata = JSON.stringify(
    {
      "containerimage.config.digest": config,
      ...JSON.parse(target.metadata ?? "{}"),
      "containerimage.descriptor": pushes.find(({ descriptor }) => descriptor?.digest === digest)?.descriptor,
      "containerimage.digest": digest,
      "image.name": namesOf2(pushes).join(",")
    },
    null,
    2
  );
}

// src/core/wording.ts
var NAMES_SHOWN = 5;
function listSome(names) {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
function formatBytes(bytes) {
  const units = ["B", "kB", "MB", "GB", "TB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${Number((bytes / 1e3 ** power).toPrecision(3))} ${units[power]}`;
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// src/core/failure.ts
var reasonsByKind = {
  run: ["exit", "out-of-memory", "exec-format", "disk-full", "network", "stalled"],
  dockerfile: ["syntax", "missing-file", "invalid"],
  config: ["invalid", "unsupported", "policy"],
  registry: ["denied", "not-found", "rate-limited", "unavailable", "tls"],
  engine: ["cache-corrupt", "disk-full", "unavailable", "internal"],
  load: ["missing", "stale", "cache-corrupt", "disk-full", "import-failed", "unusable"],
  push: ["missing"],
  cache: ["import-failed", "export-failed"],
  timeout: ["stalled"],
  unknown: [],
  cancelled: []
};
function formatSourceLine({ file, line, column }) {
  return `${file}:${line}${column ? `:${column}` : ""}`;
}
function createFailure(code, message, hint, details = {}) {
  const [kind, reason = null] = code.split("/");
  const unknowns = { runExitCode: null, step: null, file: null, line: null, endLine: null, target: null };
  return {
    kind,
    reason,
    owner: ownerOf(kind, reason),
    message,
    cause: null,
    sources: [],
    hint,
    ...unknowns,
    ...details
  };
}
function ownerOf(kind, reason) {
  if (kind === "cancelled") return null;
  if (kind === "registry") return reason === "denied" || reason === "not-found" ? "app" : "platform";
  return kind === "run" || kind === "dockerfile" || kind === "config" ? "app" : "platform";
}
function codeOf(failure) {
  return failure.reason ? `${failure.kind}/${failure.reason}` : failure.kind;
}
var PLATFORM_EXIT_CODE = 125;
var CANCELLED_EXIT_CODE = 130;
function exitCodeOf(failure) {
  if (!failure) return 0;
  if (failure.kind === "cancelled") return CANCELLED_EXIT_CODE;
  if (failure.owner === "platform") return PLATFORM_EXIT_CODE;
  const code = failure.runExitCode ?? 1;
  const reserved = code === PLATFORM_EXIT_CODE || code === CANCELLED_EXIT_CODE;
  return code >= 1 && code <= 255 && !reserved ? code : 1;
}
var Refusal = class extends Error {
  failure;
  constructor(code, message, hint, details = {}) {
    super(message);
    this.failure = createFailure(code, message, hint, details);
  }
};

// src/core/redaction/secret-spellings.ts
var BASH_ESCAPES = {
  "\x07": "\\a",
  "\b": "\\b",
  "	": "\\t",
  "\n": "\\n",
  "\v": "\\v",
  "\f": "\\f",
  "\r": "\\r",
  "\x1B": "\\E",
  "\\": "\\\\",
  "'": "\\'"
};
function spellingsOf(secret) {
  const inner = secret.replace(/^'+(?=[^'])|(?<=[^'])'+$/g, "");
  return [
    secret,
    // Docker's errors and metadata.
    JSON.stringify(secret).slice(1, -1),
    // `set -x` in BusyBox's ash. Dash prints a word as it is.
    inner.replace(/'+/g, `'"$&"'`),
    // `set -x` in Bash: in '...', as a pattern in [[ ]], and in $'...' with and without a UTF-8 locale.
    inner.replaceAll("'", "'\\''"),
    secret.replace(/./gu, "\\$&"),
    secret.replace(/[\p{Cc}\\']/gu, bashEscape),
    secret.replace(/[^ -~]|[\\']/gu, bashEscape)
  ];
}
function bashEscape(character) {
  const octal = (byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  return BASH_ESCAPES[character] ?? Array.from(Buffer.from(character), octal).join("");
}

// src/core/redaction/secret-values.ts
var import_dotenv = __toESM(require_main(), 1);
var import_ini = __toESM(require_ini(), 1);

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string) {
    this.i = 0;
    this.string = string;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string, quote2, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote2)) {
      return string;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote2)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote2 + ")",
        "g"
      );
      return string.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}
function quote(s) {
  if (s === "") {
    return "''";
  }
  const unsafeRe = /[^\w@%\-+=:,./]/;
  if (!unsafeRe.test(s)) {
    return s;
  }
  return ("'" + s.replace(/('+)/g, `'"$1"'`) + "'").replace(/^''|''$/g, "");
}
function join(args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array");
  }
  return args.map(quote).join(" ");
}

// src/core/redaction/secret-values.ts
var ASSIGNMENT = /^(?:export\s+)?([^\s=]+)\s*=(.+)$/s;
var CREDENTIAL_NAME = /secret|token|pass|pwd|auth|key|credential|pin\b/i;
var SWITCH = /^(true|false|null|none|enabled|disabled)$/i;
var SHORT_WORD_OR_NUMBER = /^([a-z]{1,7}|[\d.]{1,7})$/i;
var SHORTEST_VALUE = 4;
function assignedValues(secret) {
  const assignments = [
    // Only the whole text shows a quoted value that spans lines, and only single lines show a name that is set twice.
    ...Object.entries((0, import_dotenv.parse)(secret)),
    ...secret.split(/[\r\n]+/).flatMap(assignmentsIn)
  ];
  return assignments.filter(([name, value]) => !isPlainSetting(name, value.trim())).map(([, value]) => value);
}
function assignmentsIn(line) {
  const [, name, written] = ASSIGNMENT.exec(line.trim()) ?? [];
  if (!name || !written) return [];
  const values = [written, ...Object.values((0, import_dotenv.parse)(line)), String((0, import_ini.unsafe)(written)), ...shellValue(written)];
  return values.map((value) => [name, value]);
}
function shellValue(written) {
  try {
    const [value = "", next = "#"] = split(written);
    return next.startsWith("#") ? [value, value.replace(/\\([$`])/g, "$1")] : [];
  } catch {
    return [];
  }
}
function isPlainSetting(name, value) {
  const bare = value.replace(/^(["'])(.*)\1$/, "$2");
  if (bare.length < SHORTEST_VALUE || SWITCH.test(bare)) return true;
  return SHORT_WORD_OR_NUMBER.test(bare) && !CREDENTIAL_NAME.test(name);
}

// src/core/redaction/redact.ts
var SHORTEST_LINE = 4;
var LONGEST_HELD_LINE = 64 * 1024;
function createRedactor(secrets) {
  return redactorOf(needlesFor(secrets));
}
function needlesFor(secrets) {
  const values = /* @__PURE__ */ new Set([...secrets, ...secrets.flatMap(assignedValues)]);
  const pieces = [...values].flatMap((secret) => {
    const lines = secret.split(/[\r\n]/).map((line) => line.trim());
    return [secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_LINE)];
  });
  return pieces.flatMap(spellingsOf);
}
function redactorOf(texts) {
  const ordered = (all) => [...new Set(all)].filter(Boolean).sort((a, b) => b.length - a.length);
  const redact = Object.assign((text2) => hideRanges(text2, rangesOf(text2, redact.needles)), {
    needles: ordered(texts),
    add(secrets) {
      redact.needles = ordered([...redact.needles, ...needlesFor(secrets)]);
    }
  });
  return redact;
}
function forBytes({ needles }) {
  return redactorOf(needles.map((needle) => Buffer.from(needle).toString("latin1")));
}
function rangesOf(text2, needles) {
  const ranges = [];
  for (const needle of needles) {
    for (let at = text2.indexOf(needle); at !== -1; at = text2.indexOf(needle, at + needle.length)) {
      ranges.push([at, at + needle.length]);
    }
  }
  return ranges;
}
function hideRanges(text2, ranges) {
  let [shown, hiddenUpTo] = ["", 0];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (start >= hiddenUpTo) shown += `${text2.slice(hiddenUpTo, start)}***`;
    hiddenUpTo = Math.max(hiddenUpTo, end);
  }
  return shown + text2.slice(hiddenUpTo);
}
function redactChunks(redact) {
  const longest = redact.needles[0]?.length ?? 0;
  let held = "";
  return {
    push(text2) {
      if (longest === 0) return text2;
      const lineEnd = text2.lastIndexOf("\n") + 1;
      let ready = "";
      if (lineEnd > 0) [ready, held] = [redact(held + text2.slice(0, lineEnd)), ""];
      held += text2.slice(lineEnd);
      if (held.length > LONGEST_HELD_LINE + longest) {
        const clean = redact(held);
        [ready, held] = [ready + clean.slice(0, -longest), clean.slice(-longest)];
      }
      return ready;
    },
    flush: () => redact(held)
  };
}

// src/core/session.ts
var TimeLimit = class extends Error {
};
function withTimeLimit(session, seconds) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(new TimeLimit(`no result after ${seconds} s`)), seconds * 1e3).unref();
  return { ...session, signal: AbortSignal.any([session.signal, limit.signal]) };
}
function messageOf(error) {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s+/g, " ");
}

// src/diagnose/diagnosis.ts
function isInCacheExport({ failure, step }) {
  return failure.reason === "export-failed" || failure.reason === "stalled" && step?.phase === "cache-export";
}
function diagnosisOf(failure, cause = failure.message) {
  const prunable = failure.kind === "load" && (failure.reason === "cache-corrupt" || failure.reason === "disk-full");
  const noLog = { step: null, output: [], places: [], source: [], command: null, onbuild: false, debugCommand: null };
  return { failure, cause, forgeable: false, prunable, ...noLog };
}

// src/docker/time-limit.ts
var CALL_SECONDS = 120;
var LONG_CALL_SECONDS = 1800;
var NoAnswer = class extends Error {
  constructor(subject, seconds) {
    super(`${subject} did not answer within ${seconds} s`);
  }
};
async function limitCall(subject, seconds, signal, call) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new NoAnswer(subject, seconds)), seconds * 1e3);
  try {
    return await call(AbortSignal.any([signal, limit.signal]));
  } finally {
    clearTimeout(timer);
  }
}

// src/pipeline/failure-of.ts
function failureOf(error) {
  if (error instanceof Refusal) return error.failure;
  const message = messageOf(error);
  if (error instanceof NoAnswer) {
    return createFailure(
      "engine/unavailable",
      message,
      "check the Docker daemon's log, and restart it if it is frozen"
    );
  }
  const code = error instanceof Error && "code" in error ? error.code : null;
  if (code === "E2BIG") {
    const problem = "the build's arguments and secrets are more than the system can pass to a program";
    return createFailure("config/invalid", problem, "pass large values as files, in the context or as secret files");
  }
  if (code === "ERR_INVALID_ARG_VALUE" && message.includes("null bytes")) {
    const hint2 = "remove it; no program can be given one";
    return createFailure("config/invalid", "an input contains a NUL character", hint2);
  }
  if (code === "ENOSPC") {
    const hint2 = "free space on this machine";
    return createFailure("engine/disk-full", `the temporary folder's disk is full: ${message}`, hint2);
  }
  const hint = "if this is no fault of the machine, report it with this log";
  return createFailure("unknown", `buildmedic could not go on: ${message}`, hint);
}
function cancellation() {
  return createFailure("cancelled", "the build was cancelled", "start it again when it is wanted");
}

// src/docker/process.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var GRACE_MS = 2e3;
var hasProcessGroups = process.platform !== "win32";
async function runProcess([program, ...args], { signal, env, stdinFile, input, readStdout }, onOutput) {
  signal.throwIfAborted();
  const stdin = stdinFile ? (0, import_node_fs.openSync)(stdinFile, "r") : input ? "pipe" : "ignore";
  const child = (0, import_node_child_process.spawn)(program, args, {
    env: { ...process.env, ...env },
    stdio: [stdin, "pipe", "pipe"],
    detached: hasProcessGroups
  });
  if (typeof stdin === "number") (0, import_node_fs.closeSync)(stdin);
  child.stdin?.on("error", () => {
  }).end(input);
  let killer;
  const stop = () => {
    signalGroup(child, "SIGINT");
    killer = setTimeout(() => signalGroup(child, "SIGKILL"), GRACE_MS);
  };
  const forward = async (name, stream) => {
    for await (const text2 of stream?.setEncoding("utf8") ?? []) await onOutput(name, text2);
  };
  signal.addEventListener("abort", stop);
  try {
    const stdout = readStdout && child.stdout ? readStdout(child.stdout) : forward("stdout", child.stdout);
    await Promise.all([(0, import_node_events.once)(child, "close"), stdout, forward("stderr", child.stderr)]);
    return child.exitCode;
  } catch (error) {
    signalGroup(child, "SIGKILL");
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(killer);
  }
}
function capture(argv, { limitSeconds = CALL_SECONDS, ...options }) {
  return limitCall(nameOf(argv), limitSeconds, options.signal, async (signal) => {
    const output = { stdout: "", stderr: "" };
    const exitCode = await runProcess(argv, { ...options, signal }, (stream, text2) => {
      output[stream] += text2;
    });
    signal.throwIfAborted();
    return { exitCode, ...output };
  });
}
async function outputOf(argv, options) {
  const { exitCode, stdout, stderr } = await capture(argv, options);
  if (exitCode !== 0) throw new Error(stderr.trim() || `${nameOf(argv)} ended with code ${exitCode}`);
  return stdout;
}
function nameOf(argv) {
  return argv.slice(0, 3).join(" ");
}
function signalGroup(child, name) {
  try {
    if (hasProcessGroups && child.pid) process.kill(-child.pid, name);
    else child.kill(name);
  } catch {
  }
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

// src/core/redaction/credentials.ts
var CREDENTIAL_NAME2 = /secret|token|passw|passphrase|credential|signature|apikey|(^|[_.-])(auth|key|pass|pat|pwd|sig)s?($|[_.-])/i;
var CREDENTIAL_VALUE = /:\/\/[^/\s]*@|\b(gh[pousr]_|github_pat_|glpat-|npm_\w{30}|xox[a-z]-|AKIA[A-Z0-9]{16}|eyJ[\w-]+\.eyJ)/;

// src/core/redaction/cut-secrets.ts
var SHORTEST_PART = 4;
var SHORTEST_PART_INSIDE_LINE = 8;
var LONGEST_HELD_LINE2 = 4 * 1024 * 1024;
var OUTPUT_PREFIX = /^(?:#\d+ )?\d+\.\d+ /;
var CLIP_NOTICE = /^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /;
var PAUSE = /^#\d+ \.\.\.$/;
var RECAP_TITLE = /^ > .*:$/s;
var RECAP_END = "------";
function hideCutSecrets({ needles }) {
  if (needles.length === 0) return { push: (text2) => text2, flush: () => "" };
  const parts = createPartFinder(needles);
  let hasClipped = false;
  let isInRecap = false;
  let unfinished = "";
  let waiting = null;
  function hideParts(line, isHidden) {
    const [prefix, text2] = splitPrefix(line);
    const ranges = parts.allIn(text2).filter((part) => isHidden(part, text2));
    return ranges.length > 0 ? prefix + hideRanges(text2, [...ranges, ...rangesOf(text2, needles)]) : line;
  }
  function release(wasCut) {
    if (waiting === null) return "";
    const line = wasCut ? hideParts(waiting, endsText) : waiting;
    waiting = null;
    return `${line}
`;
  }
  function read(line) {
    const isNotice = CLIP_NOTICE.test(line);
    const before = release(isNotice || PAUSE.test(line));
    hasClipped ||= isNotice;
    if (isNotice) return `${before}${line}
`;
    if (!OUTPUT_PREFIX.test(line)) return `${before}${readUnprefixed(line)}
`;
    if (hasClipped) return `${before}${hideParts(line, mayBeCut)}
`;
    if (!parts.endsInStart(line)) return `${before}${line}
`;
    waiting = line;
    return before;
  }
  function readUnprefixed(line) {
    const isPiece = isInRecap && line !== RECAP_END;
    isInRecap = isPiece || RECAP_TITLE.test(line);
    return isPiece ? hideParts(line, mayBeCut) : line;
  }
  return {
    push(text2) {
      const lines = text2.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      let ready = lines.map(read).join("");
      if (unfinished.length > LONGEST_HELD_LINE2) {
        ready += release(false) + unfinished;
        unfinished = "";
      }
      return ready;
    },
    // Docker may have been stopped in the middle of a line.
    flush: () => release(false) + (OUTPUT_PREFIX.test(unfinished) ? hideParts(unfinished, mayBeCut) : unfinished)
  };
}
function splitPrefix(line) {
  const prefix = OUTPUT_PREFIX.exec(line)?.[0] ?? "";
  return [prefix, line.slice(prefix.length)];
}
var startsText = ([start], text2) => start <= 3 && /^\uFFFD*$/.test(text2.slice(0, start));
var endsText = ([, end], text2) => text2.length - end <= 3 && /^\uFFFD*$/.test(text2.slice(end));
function mayBeCut(part, text2) {
  return part[1] - part[0] >= SHORTEST_PART_INSIDE_LINE || startsText(part, text2) || endsText(part, text2);
}
function createPartFinder(needles) {
  const long = needles.filter((needle) => needle.length > SHORTEST_PART);
  const byStart = groupBy(long, (needle) => needle.slice(0, SHORTEST_PART));
  const byEnd = groupBy(long, (needle) => needle.slice(-SHORTEST_PART));
  function allIn(text2) {
    const found = [];
    for (let at = 0; at + SHORTEST_PART <= text2.length; at++) {
      const key = text2.slice(at, at + SHORTEST_PART);
      for (const needle of byStart.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text2[at + length] === needle[length]) length++;
        found.push([at, at + length]);
      }
      const end = at + SHORTEST_PART;
      for (const needle of byEnd.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text2[end - length - 1] === needle.at(-length - 1)) length++;
        found.push([end - length, end]);
      }
    }
    return found;
  }
  function endsInStart(line) {
    for (const [key, group] of byStart) {
      const from = Math.max(0, line.length - (group[0]?.length ?? 0) - 3);
      for (let at = line.indexOf(key, from); at !== -1; at = line.indexOf(key, at + 1)) {
        const end = line.slice(at).replace(/\uFFFD{1,3}$/, "");
        if (group.some((needle) => needle !== end && needle.startsWith(end))) return true;
      }
    }
    return false;
  }
  return { allIn, endsInStart };
}
function groupBy(needles, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const needle of needles) groups.set(keyOf(needle), [...groups.get(keyOf(needle)) ?? [], needle]);
  return groups;
}

// src/docker/api-call.ts
var import_node_events2 = __toESM(require_events(), 1);
var import_node_util = __toESM(require_util(), 1);
async function callApi({ docker, signal }, request, limitSeconds = CALL_SECONDS) {
  const { api } = await docker.engine();
  signal.throwIfAborted();
  const untilAborted = (limited) => new Promise((resolve, reject) => {
    const stop = () => reject(limited.reason);
    limited.addEventListener("abort", stop);
    request(api).then(resolve, reject).finally(() => limited.removeEventListener("abort", stop));
  });
  return limitCall("the Docker daemon", limitSeconds, signal, untilAborted);
}
function callEndpoint(connection, request, limitSeconds = CALL_SECONDS) {
  const send = ({ modem }) => (0, import_node_util.promisify)(modem.dial.bind(modem))({ ...request, statusCodes: { 200: true } });
  return callApi(connection, send, limitSeconds);
}
function daemonInfo(connection) {
  return callApi(connection, async () => (await connection.docker.engine()).info());
}
var CLEAN_UP_MS = 2e3;
function withTimeToCleanUp({ docker, signal }) {
  const later = new AbortController();
  const abortLater = () => setTimeout(() => later.abort(signal.reason), CLEAN_UP_MS).unref();
  (0, import_node_events2.setMaxListeners)(0, signal);
  if (signal.aborted) abortLater();
  else signal.addEventListener("abort", abortLater);
  return { docker, signal: later.signal };
}
function statusOf(error) {
  return error instanceof Error && "statusCode" in error && typeof error.statusCode === "number" ? error.statusCode : null;
}
function daemonMessage(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/^\(HTTP code \d+\) [^-]*- /, "").trim();
}
function daemonMessageOrThrow(error) {
  if (statusOf(error) === null) throw error;
  return daemonMessage(error);
}
async function unlessMissing(request) {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw error;
  }
}

// src/docker/containers.ts
async function listContainers(connection, ...label) {
  const containers = await callApi(connection, (api) => api.listContainers({ all: true, filters: { label } }));
  return containers.map(({ Id, Names, ImageID, Labels, State, Created }) => ({
    id: Id,
    name: Names[0]?.replace(/^\//, "") ?? Id,
    imageId: ImageID,
    labels: Labels,
    isRunning: !["created", "exited", "dead"].includes(State),
    createdAt: Created * 1e3
  }));
}
async function removeContainer(connection, name, force) {
  await unlessMissing(callApi(connection, (api) => api.getContainer(name).remove({ v: true, force })));
}

// src/docker/volumes.ts
async function createVolume(connection, { name, labels }) {
  await callApi(connection, (api) => api.createVolume({ Name: name, Labels: labels }));
  const { Labels } = await callApi(connection, (api) => api.getVolume(name).inspect());
  return { name, labels: Labels ?? {} };
}
async function listVolumes(connection, label) {
  const { Volumes } = await callApi(connection, (api) => api.listVolumes({ filters: { label: [label] } }));
  return (Volumes ?? []).map(({ Name, Labels }) => ({ name: Name, labels: Labels ?? {} }));
}
async function removeVolume(connection, name) {
  await unlessMissing(callApi(connection, (api) => api.getVolume(name).remove(), LONG_CALL_SECONDS));
}

// src/docker/builder/builder-container.ts
var BUILDER_STATE_FOLDER = "/var/lib/buildkit";
function containersOf(builder) {
  return builder.driver === "docker-container" ? builder.nodes.map((node) => `buildx_buildkit_${node}`) : [];
}
async function inspectContainers(connection, builder) {
  const names = containersOf(builder);
  if (names.length === 0 || !connection.docker.hasCli) return [];
  const context = await outputOf(
    ["docker", "context", "inspect", "--format={{.Name}} {{.Endpoints.docker.Host}}"],
    connection
  );
  const here = [...context.trim().split(" "), process.env.DOCKER_HOST];
  const local = names.filter((_, index) => here.includes(builder.endpoints[index] ?? ""));
  return (await Promise.all(local.map((name) => inspectContainer(connection, name)))).flatMap((found) => found ?? []);
}
async function inspectContainer(connection, name) {
  const found = await unlessMissing(callApi(connection, (api) => api.getContainer(name).inspect()));
  const volume = found?.Mounts.find((mount) => mount.Name === `${name}_state`)?.Name;
  if (!found || !volume) return null;
  const { Running, Restarting, ExitCode, StartedAt } = found.State;
  const crashed = (!Running || Restarting) && [1, 2].includes(ExitCode);
  return { name, volume, isBusy: !crashed && Boolean(found.ExecIDs?.length), crashedAfter: crashed ? StartedAt : null };
}
var CRASH_LOG_LINES = 500;
async function crashLog(connection, { name, crashedAfter }) {
  if (crashedAfter === null) return "";
  const { stdout, stderr } = await capture(
    ["docker", "logs", `--since=${crashedAfter}`, `--tail=${CRASH_LOG_LINES}`, name],
    connection
  );
  const log = stdout + stderr;
  return log.split("\n").length < CRASH_LOG_LINES ? log : "";
}
async function restartContainer(connection, { name }) {
  await callApi(connection, (api) => api.getContainer(name).restart());
}
async function removeBuilderState(connection, { name, volume }) {
  await removeContainer(connection, name, true);
  await removeVolume(connection, volume);
}
async function bootBuilder({ docker, signal }, { name }) {
  if (!docker.buildx) return;
  const text2 = await outputOf([...docker.buildx, "inspect", "--bootstrap", `--builder=${name}`], {
    signal,
    limitSeconds: LONG_CALL_SECONDS
  });
  const problem = /^Error:\s*(.*)/m.exec(text2)?.[1];
  if (problem) throw new Error(problem);
  const status = /^Status:[ \t]*(?!running)(\w+)/m.exec(text2)?.[1];
  if (status) throw new Error(`the builder is ${status}`);
}

// src/docker/builder/builder.ts
var daemonBuilder = {
  name: "default",
  driver: "docker",
  nodes: [],
  endpoints: [],
  buildkitVersion: null,
  usesContainerd: false
};
async function inspectBuilder(docker, name, signal) {
  if (!docker.buildx) return daemonBuilder;
  const text2 = await outputOf([...docker.buildx, "inspect", ...name ? [`--builder=${name}`] : []], { signal });
  const field = (label) => Array.from(text2.matchAll(new RegExp(`^${label}:[ \\t]*(\\S+)`, "gim")), (match) => match[1] ?? "");
  const [builderName = "default", ...nodes] = field("Name");
  const driver = field("Driver")[0] ?? "docker";
  return {
    name: builderName,
    driver,
    nodes,
    endpoints: field("Endpoint"),
    buildkitVersion: field("BuildKit(?: version)?")[0] ?? null,
    usesContainerd: driver === "docker" && text2.includes("org.mobyproject.buildkit.worker.containerd.")
  };
}
async function daemonBuilderName({ docker, signal }) {
  if (!docker.hasCli) return "default";
  return (await outputOf(["docker", "context", "inspect", "--format={{.Name}}"], { signal })).trim();
}

// src/docker/disk/containerd-root.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_node_util2 = __toESM(require_util(), 1);

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore2 = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore2 & 1)
        TomlError.x("illegal underscore", ctx);
      underscore2 = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore2 & 1)
      underscore2--;
  }
  if (underscore2 & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore2)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse2(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/docker/disk/containerd-root.ts
var DEFAULTS = {
  config: "/etc/containerd/config.toml",
  address: "/run/containerd/containerd.sock",
  root: "/var/lib/containerd"
};
async function findContainerdRoot({ containerdAddress, dataRoot }) {
  if (containerdAddress?.endsWith("/docker/containerd/containerd.sock")) return (0, import_node_path.join)(dataRoot, "containerd/daemon");
  const pids = (await (0, import_promises.readdir)("/proc").catch(() => [])).filter((name) => /^\d+$/.test(name));
  const running = (await Promise.all(pids.map((pid) => containerdOf(pid).catch(() => null)))).flatMap((c) => c ?? []);
  const candidates = running.length > 0 ? running : [await settingsOf([], "/")];
  const matching = candidates.filter(({ address }) => containerdAddress === null || address === containerdAddress);
  const [root = null, ...others] = new Set(matching.map(({ root: root2 }) => root2));
  return others.length === 0 ? root : null;
}
function containerdRootIn(error) {
  return /(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.exec(error)?.[1] ?? null;
}
async function containerdOf(pid) {
  const [program = "", ...args] = (await (0, import_promises.readFile)(`/proc/${pid}/cmdline`, "utf8")).split("\0");
  return (0, import_node_path.basename)(program) === "containerd" ? settingsOf(args, `/proc/${pid}/cwd`) : null;
}
async function settingsOf(args, workingFolder) {
  const { values } = (0, import_node_util2.parseArgs)({
    args,
    strict: false,
    options: {
      config: { type: "string", short: "c" },
      address: { type: "string", short: "a" },
      root: { type: "string" }
    }
  });
  const path3 = firstText(values.config) ?? DEFAULTS.config;
  const config = parse2(
    await (0, import_promises.readFile)((0, import_node_path.isAbsolute)(path3) ? path3 : `${workingFolder}/${path3}`, "utf8").catch((error) => {
      if (error.code === "ENOENT" && path3 === DEFAULTS.config) return "";
      throw error;
    })
  );
  return {
    address: firstText(values.address, config.grpc?.address) ?? DEFAULTS.address,
    root: firstText(values.root, config.root) ?? DEFAULTS.root
  };
}
function firstText(...values) {
  return values.find((value) => typeof value === "string" && value !== "");
}

// src/docker/disk/disk-space.ts
var NEARLY_FULL = 0.9;
var LAST_BYTES = 1e6;
var LAST_INODES = 10;
var usedBytesShare = ({ freeBytes, totalBytes }) => 1 - freeBytes / totalBytes;
var usedInodesShare = ({ freeInodes, totalInodes }) => totalInodes > 0 ? 1 - freeInodes / totalInodes : 0;
function usedShare(disk) {
  return Math.max(usedBytesShare(disk), usedInodesShare(disk));
}
function isNearlyFull(disk) {
  return usedShare(disk) > NEARLY_FULL;
}
function isShortOfInodes(disk) {
  return usedInodesShare(disk) > Math.max(NEARLY_FULL, usedBytesShare(disk));
}
function isExhausted({ freeBytes, freeInodes, totalInodes }) {
  return freeBytes < LAST_BYTES || totalInodes > 0 && freeInodes < LAST_INODES;
}
function lowestOf(disk, other) {
  return {
    ...disk,
    freeBytes: Math.min(disk.freeBytes, other.freeBytes),
    freeInodes: Math.min(disk.freeInodes, other.freeInodes)
  };
}

// src/docker/disk/disk-usage.ts
async function diskUsage(connection, type) {
  const options = { verbose: "1", ...type && { type } };
  const answer = await callEndpoint(
    connection,
    { method: "GET", path: "/system/df?", options },
    LONG_CALL_SECONDS
  );
  return {
    LayersSize: answer.LayersSize ?? answer.ImageUsage?.TotalSize ?? 0,
    Images: answer.Images ?? answer.ImageUsage?.Items ?? [],
    Containers: answer.Containers ?? answer.ContainerUsage?.Items ?? [],
    Volumes: answer.Volumes ?? answer.VolumeUsage?.Items ?? [],
    BuildCache: answer.BuildCache ?? answer.BuildCacheUsage?.Items ?? []
  };
}

// src/docker/disk/disk.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_os(), 1);
var unmeasured = { layers: null, dataRoot: null };
async function measureDaemonDisks(connection, containerdRoot = null) {
  const info = await daemonInfo(connection).catch(() => null);
  if (info?.hostName !== (0, import_node_os.hostname)()) return unmeasured;
  const dataRoot = await measureFolder(info.dataRoot);
  if (!dataRoot || !info.usesContainerd) return { layers: dataRoot, dataRoot };
  const root = containerdRoot ?? await findContainerdRoot(info).catch(() => null);
  return { layers: root === null ? null : await measureFolder(root), dataRoot };
}
async function measureBuilderDisks(connection, builder, containerdRoot = null) {
  if (builder.driver === "docker") return measureDaemonDisks(connection, containerdRoot);
  const script = 'stat -c %d "$0" && stat -fc "%S %b %a %c %d" "$0"';
  const numbers = await numbersFrom(connection, builder, script).catch(() => []);
  const [device = 0, blockSize = 0, blocks = 0, freeBlocks = 0, totalInodes = 0, freeInodes = 0] = numbers;
  if (!(blocks > 0)) return unmeasured;
  const bytes = { totalBytes: blocks * blockSize, freeBytes: freeBlocks * blockSize };
  return {
    layers: { place: `the builder ${builder.name}`, device, ...bytes, totalInodes, freeInodes },
    dataRoot: null
  };
}
async function builderStateBytes(connection, builder) {
  const [kibibytes] = await numbersFrom(connection, builder, 'du -skx "$0" | cut -f1');
  return kibibytes ? kibibytes * 1024 : null;
}
async function numbersFrom(connection, builder, script) {
  const [container, ...more] = containersOf(builder);
  if (!container || more.length > 0) return [];
  const text2 = await outputOf(["docker", "exec", container, "sh", "-c", script, BUILDER_STATE_FOLDER], connection);
  return text2.trim().split(/\s+/).map(Number);
}
async function measureFolder(folder) {
  const measure = async (path3) => {
    const [{ dev }, { bsize, blocks, bavail, files, ffree }] = await Promise.all([(0, import_promises2.stat)(path3), (0, import_promises2.statfs)(path3)]);
    const bytes = { totalBytes: blocks * bsize, freeBytes: bavail * bsize };
    return { place: folder, device: dev, ...bytes, totalInodes: files, freeInodes: ffree };
  };
  const disk = await measure(folder).catch(async (error) => error.code === "EACCES" ? measure(await mountPointOf(folder)) : null).catch(() => null);
  return disk && disk.totalBytes > 0 ? disk : null;
}
async function mountPointOf(folder) {
  const mounts = (await (0, import_promises2.readFile)("/proc/self/mounts", "utf8")).split("\n");
  return mounts.map((line) => (line.split(" ")[1] ?? "/").replaceAll("\\040", " ")).filter((point) => `${folder}/`.startsWith(`${point}/`)).reduce((longest, point) => point.length > longest.length ? point : longest, "/");
}
async function daemonUsage(connection) {
  const usage = await diskUsage(connection);
  const { usesContainerd } = await daemonInfo(connection);
  const takesRoom = ({ Shared, Description }) => !Shared || usesContainerd && !/^(pulled from |from local|$)/.test(Description ?? "");
  const sum = (sizes) => sizes.reduce((total, size) => total + Math.max(size, 0), 0);
  return {
    // The first counts the build cache too on the containerd store, and the second counts a shared layer many times.
    images: Math.min(usage.LayersSize, sum(usage.Images.map((image) => image.Size))),
    containers: sum(usage.Containers.map((container) => container.SizeRw ?? 0)),
    volumes: sum(usage.Volumes.map((volume) => volume.UsageData?.Size ?? 0)),
    "build cache": sum(usage.BuildCache.map((record2) => takesRoom(record2) ? record2.Size : 0))
  };
}

// src/docker/reference.ts
function fullReference(reference) {
  const { tag, digest } = splitReference(reference);
  const { registry, path: path3 } = splitName(reference);
  return `${registry}/${path3}${digest ? `@${digest}` : `:${tag}`}`;
}
function splitReference(reference) {
  const [name = "", digest = null] = reference.split("@");
  const colon = name.lastIndexOf(":");
  if (colon <= name.lastIndexOf("/")) return { repository: name, tag: "latest", digest };
  return { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest };
}
function splitName(reference) {
  const { repository } = splitReference(reference);
  const [first = "", ...rest] = repository.split("/");
  const namesRegistry = rest.length > 0 && (/[.:A-Z]/.test(first) || first === "localhost");
  const registry = namesRegistry && first !== "index.docker.io" ? first : "docker.io";
  const path3 = namesRegistry ? rest.join("/") : repository;
  return { registry, path: registry === "docker.io" && !path3.includes("/") ? `library/${path3}` : path3 };
}
function isLoopback(host) {
  return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
}
function isSameImage(a, b) {
  const bothPinned = a.includes("@") && b.includes("@");
  const comparable = (reference) => fullReference(bothPinned ? reference : reference.replace(/@.*/, ""));
  return comparable(a) === comparable(b);
}
function hasTag(name) {
  return /:[^/]+$/.test(name);
}

// src/docker/images.ts
var import_node_stream = __toESM(require_stream(), 1);
var import_consumers = __toESM(require_consumers(), 1);
async function inspectImage(connection, name) {
  const found = await unlessMissing(
    callApi(connection, (api) => api.getImage(name).inspect())
  );
  if (!found) return null;
  return {
    id: found.Id,
    tags: realNames(found.RepoTags),
    repoDigests: realNames(found.RepoDigests),
    size: found.Size,
    platform: [found.Os, found.Architecture, found.Variant].filter(Boolean).join("/"),
    layers: found.RootFS.Layers ?? [],
    folders: overlayFoldersIn(Object.values(found.GraphDriver?.Data ?? {}).join(":")),
    driver: found.GraphDriver?.Name ?? null
  };
}
function overlayFoldersIn(text2) {
  return Array.from(text2.matchAll(/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g), (match) => match[1] ?? "");
}
async function listImages(connection, ...label) {
  const images = await callApi(connection, (api) => api.listImages({ all: true, filters: { label } }));
  return images.map((image) => ({
    id: image.Id,
    tags: realNames(image.RepoTags),
    repoDigests: realNames(image.RepoDigests),
    size: image.Size,
    parentId: image.ParentId,
    labels: image.Labels ?? {}
  }));
}
function isNamed({ id, tags, repoDigests }, reference) {
  const wanted = [reference, reference.replace(/@.*/, "")].map(fullReference);
  return id === reference || [...tags, ...repoDigests].some((name) => wanted.includes(fullReference(name)));
}
function namesOf3({ id, tags }) {
  return tags.length > 0 ? tags : [id.replace("sha256:", "").slice(0, 12)];
}
async function lastInstructionOf(connection, id) {
  const history = await unlessMissing(
    callApi(connection, (api) => api.getImage(id).history())
  );
  return history?.[0]?.CreatedBy ?? "";
}
function realNames(names) {
  return (names ?? []).filter((name) => !/^(<none>|moby-dangling@)/.test(name));
}
async function tagImage(connection, image, name) {
  const { repository, tag } = splitReference(name);
  await callApi(connection, (api) => api.getImage(image).tag({ repo: repository, tag }));
}
function pullCommand(reference, platform) {
  return ["docker", "pull", ...platform ? [`--platform=${platform}`] : [], reference];
}
async function pullImage(connection, reference, platform) {
  await outputOf(pullCommand(reference, platform), { signal: connection.signal, limitSeconds: LONG_CALL_SECONDS });
}
async function removeImage(connection, name) {
  await unlessMissing(callApi(connection, (api) => api.getImage(name).remove({ noprune: true }), LONG_CALL_SECONDS));
}
var EMPTY_TAR = Buffer.alloc(1024);
async function importEmptyImage(connection, name) {
  const { repository, tag } = splitReference(name);
  const progress = await callApi(
    connection,
    async (api) => (0, import_consumers.text)(await api.importImage(import_node_stream.Readable.from([EMPTY_TAR]), { repo: repository, tag }))
  );
  const error = progress.trim().split("\n").map((line) => JSON.parse(line).errorDetail?.message).find(Boolean);
  if (error) throw new Error(error);
}
async function untagKeepingImage(connection, id, name) {
  await importEmptyImage(connection, name);
  const tagged = await inspectImage(connection, name);
  if (tagged && tagged.id !== id) await removeImage(connection, name);
}

// src/health/contents/result.ts
var import_node_crypto = __toESM(require_crypto(), 1);
function damagedLayer(found) {
  return { cause: null, file: null, layers: [], index: null, soundLayers: found.index ?? 0, blob: null, ...found };
}
function chainIdsOf(layers) {
  const ids = [];
  for (const layer of layers) {
    const below = ids.at(-1);
    ids.push(below ? `sha256:${(0, import_node_crypto.createHash)("sha256").update(`${below} ${layer}`).digest("hex")}` : layer);
  }
  return ids;
}

// src/health/contents/lost-layers.ts
function lostLayers({ driver, layers, folders }) {
  const mounted = new Set(folders).size;
  const lost = layers.length - mounted;
  if (driver !== "overlay2" || mounted === 0 || lost <= 0) return null;
  const problem = `layer ${lost + 1} of ${layers.length} has lost its list of the layers below it`;
  return damagedLayer({ problem, copy: "layer", layers, index: lost });
}

// src/health/remedy.ts
function remedy(action, details = {}) {
  return { action, ok: true, removed: [], freedBytes: 0, ...details };
}
function describeRemedy({ action, ok, removed, freedBytes }) {
  if (!ok) return `${action} failed`;
  const records = `${removed.length} cache record${removed.length === 1 ? "" : "s"}, ${formatBytes(freedBytes)}`;
  const words = {
    "prune-targeted": `pruned ${records}`,
    "prune-all": `pruned the whole build cache (${records})`,
    "remove-images": `removed the damaged image${removed.length === 1 ? "" : "s"} ${listSome(removed)}`,
    "restart-builder": "restarted the builder",
    "reset-builder": `reset the builder (removed ${listSome(removed)})`,
    "start-builder": "started the builder",
    "remove-litter": `removed ${listSome(removed)}`,
    "no-cache": "turned the cache off for this build",
    "skip-cache-import": "left out the external cache",
    "skip-cache-export": "left out the cache export",
    wait: "waited"
  };
  return words[action];
}
function warnOfFailedRemedy(session, what, error) {
  const wasCancelled = session.signal.aborted && !(session.signal.reason instanceof TimeLimit);
  if (!wasCancelled) session.log.warn(`${what} did not finish: ${messageOf(error)}`);
}
function changedSomething({ removed }) {
  return removed.length > 0;
}

// src/job/context/dockerfile-origin.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
function isRemote(context) {
  return /^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(context) || /^github\.com\//.test(context) && !(0, import_node_fs2.existsSync)(context);
}
function dockerfileOrigin(request) {
  const { context } = request;
  const file = flagValue(request, "file");
  if (file === "-" || context === "-") return { from: "stdin", path: file ?? "Dockerfile" };
  if (file && isRemote(file)) return { from: "url", url: file };
  if (!isRemote(context)) return { from: "disk", path: file ?? defaultDockerfile(context) };
  if (file && import_node_path2.posix.isAbsolute(file) && (0, import_node_fs2.existsSync)(file)) return { from: "disk", path: file };
  const [, remote = "", query = "", ref = "", folder = ""] = /^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(context) ?? [];
  if (/^https?:/.test(remote) && !remote.endsWith(".git")) return { from: "url", url: context };
  const options = new URLSearchParams(query);
  const option = (...names) => names.map((name) => options.get(name)).find(Boolean);
  return {
    from: "git",
    remote: remote.startsWith("github.com/") ? `https://${remote}` : remote,
    ref: ref || option("checksum", "commit", "ref", "tag", "branch") || "HEAD",
    path: import_node_path2.posix.join(".", folder || option("subdir") || "", file ?? "Dockerfile")
  };
}
function defaultDockerfile(context) {
  const [usual, lowerCase] = [(0, import_node_path2.join)(context, "Dockerfile"), (0, import_node_path2.join)(context, "dockerfile")];
  return !(0, import_node_fs2.existsSync)(usual) && (0, import_node_fs2.existsSync)(lowerCase) ? lowerCase : usual;
}

// src/job/context/stat.ts
var import_node_fs3 = __toESM(require_fs(), 1);
function stat2(path3) {
  try {
    return (0, import_node_fs3.statSync)(path3);
  } catch {
    return null;
  }
}
function isFolder(path3) {
  return stat2(path3)?.isDirectory() ?? false;
}

// src/docker/client.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_node_os2 = __toESM(require_os(), 1);
var import_node_path3 = __toESM(require_path(), 1);

// node_modules/@actions/io/lib/io.js
var path2 = __toESM(require_path(), 1);

// node_modules/@actions/io/lib/io-util.js
var fs = __toESM(require_fs(), 1);
var path = __toESM(require_path(), 1);
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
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
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir: readdir2, rename, rm, rmdir, stat: stat3, symlink, unlink } = fs.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs.constants.O_RDONLY;
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat3(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat3(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir2(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// node_modules/@actions/io/lib/io.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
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
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// src/docker/client.ts
async function findDocker(signal) {
  const hasCli = Boolean(await which("docker"));
  if (!hasCli && !await which("buildx")) return null;
  let buildx = ["buildx"];
  if (hasCli) buildx = !asksForLegacyBuilder() && await hasBuildxPlugin(signal) ? ["docker", "buildx"] : null;
  let engine;
  return {
    buildx,
    hasCli,
    engine: () => {
      engine ??= import("./engine-H7FH6K5E.js").then(({ connectEngine }) => connectEngine(hasCli));
      return engine;
    },
    close: async () => (await engine)?.close()
  };
}
function asksForLegacyBuilder() {
  return parseBoolean(process.env.DOCKER_BUILDKIT ?? "") === false;
}
function configFolder() {
  return process.env.DOCKER_CONFIG || (0, import_node_path3.join)((0, import_node_os2.homedir)(), ".docker");
}
async function hasBuildxPlugin(signal) {
  if (findBuildxPlugin()) return true;
  const { exitCode } = await capture(["docker", "buildx", "version"], { signal });
  return exitCode === 0;
}
function findBuildxPlugin() {
  const systemFolders = ["/usr/local/lib", "/usr/local/libexec", "/usr/lib", "/usr/libexec"].map(
    (at) => `${at}/docker`
  );
  return [configFolder(), ...systemFolders].map((folder) => (0, import_node_path3.join)(folder, "cli-plugins", "docker-buildx")).find((path3) => (0, import_node_fs4.existsSync)(path3));
}
async function buildxVersion({ buildx, hasCli }, signal) {
  if (!buildx) return null;
  const plugin = hasCli && findBuildxPlugin();
  const { stdout } = await capture(plugin ? [plugin, "version"] : [...buildx, "version"], { signal });
  return /^\S+ v?(\d\S*)/.exec(stdout)?.[1] ?? null;
}

// src/job/request/arguments.ts
var buildxSince = {
  allow: "0.3",
  "cache-to": "0.2",
  "metadata-file": "0.6",
  "cgroup-parent": "0.7",
  "shm-size": "0.7",
  ulimit: "0.7",
  "build-context": "0.8",
  "no-cache-filter": "0.8",
  attest: "0.10",
  provenance: "0.10",
  sbom: "0.10",
  annotation: "0.12",
  call: "0.15",
  check: "0.15"
};
var alsoInDockerBuild = ["cgroup-parent", "shm-size", "ulimit"];
var needBuildKit = ["secret", "ssh", "output"];
function commandLine(request, docker) {
  const { flags } = docker.buildx ? forBuildx(request) : forDockerBuild(request);
  const options = flags.map(({ name, value }) => value === void 0 ? `--${name}` : `--${name}=${value}`);
  return [...docker.buildx ?? ["docker"], "build", ...options, "--", request.context];
}
function forBuildx(request) {
  return withFlags(withoutFlags(withLoadLast(request), "progress", "quiet"), { name: "progress", value: "plain" });
}
function forDockerBuild(request) {
  const unmet = request.flags.filter((flag) => lacksWithoutBuildx(flag, request));
  const required = unmet.find((flag) => !flag.optional);
  if (required) {
    const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0, or build without it" : "install the Docker buildx plugin, or build without it";
    const what = required.name === "platform" ? `${describe(required)} with several platforms` : describe(required);
    const needed = needBuildKit.includes(required.name) ? "BuildKit" : neededBuildx(required, "buildx");
    throw new Refusal("config/unsupported", `${what} needs ${needed}`, hint);
  }
  const supported = { ...request, flags: request.flags.filter((flag) => !unmet.includes(flag)) };
  const plain = withoutFlags(supported, "load", "push", "builder", "progress", "quiet");
  return hasFlag(request, "rm") ? plain : withFlags(plain, { name: "force-rm" });
}
function lacksWithoutBuildx({ name, value }, request) {
  if (name === "builder") return value !== "default";
  if (name === "platform") return platformsOf(request).length > 1;
  if (needBuildKit.includes(name)) return asksForLegacyBuilder();
  return name in buildxSince && !alsoInDockerBuild.includes(name);
}
function describe(flag) {
  return flag.input ? `the input "${flag.input}"` : `--${flag.name}`;
}
function neededBuildx(flag, otherwise = "a buildx that knows it") {
  const version = buildxSince[flag.name];
  return version ? `buildx ${version} or later` : otherwise;
}

// src/job/request/secrets.ts
var import_node_fs5 = __toESM(require_fs(), 1);
var LARGEST_SECRET_BYTES = 500 * 1024;
function secretsOf(request) {
  return secretEntries(request).map(([, value]) => value.toString());
}
function secretsById(request) {
  return new Map(secretEntries(request));
}
function secretEntries(request) {
  return flagValues(request, "secret").flatMap((flag) => {
    const secret = attributesOf(flag);
    const value = secretValue(request, secret);
    return value === void 0 ? [] : [[secret.get("id") ?? "", Buffer.from(value)]];
  });
}
function secretValue(request, secret) {
  const id = secret.get("id") ?? "";
  const source = secret.get("src") ?? secret.get("source");
  const name = secret.get("env") ?? (secret.get("type") === "env" ? source ?? id : void 0);
  if (name) return environmentValue(request, name);
  return source ? readSecretFile(source) : environmentValue(request, id) ?? readSecretFile(id);
}
function readSecretFile(path3) {
  try {
    const stats = (0, import_node_fs5.statSync)(path3);
    return stats.isFile() && stats.size <= LARGEST_SECRET_BYTES ? (0, import_node_fs5.readFileSync)(path3) : void 0;
  } catch {
    return void 0;
  }
}

// src/log/process-error.ts
var WORDINGS = [
  { open: 'process "', close: '" did not complete successfully:', goQuoted: true },
  { open: "executor failed running [", close: "]: ", goQuoted: false },
  { open: "The command '", close: "' returned a non-zero code: ", goQuoted: false },
  { open: "The command [", close: "] returned a non-zero code: ", goQuoted: false }
];
var EXIT_CODE = /^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
var NO_EXIT_CODE = /^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;
var ENDING = /(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
var OTHER_ENDINGS = [
  /building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
  /failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/
];
function parseProcessError(error) {
  const [first] = WORDINGS.map((wording) => ({ ...wording, start: error.indexOf(wording.open) })).filter(({ start, goQuoted }) => start !== -1 && (!goQuoted || opensCommand(error, start))).sort((a, b) => a.start - b.start);
  const other = OTHER_ENDINGS.map((ending) => ending.exec(error)).find(Boolean);
  if (other && !(first && first.start < other.index)) {
    const { command = null, end: end2 = "" } = other.groups ?? {};
    return { command, cause: `process did not complete successfully: ${end2}`, ended: endOf(end2) };
  }
  if (!first) {
    const [, modern, legacy] = ENDING.exec(error) ?? [];
    const ending = modern ?? legacy;
    return ending ? { command: null, cause: error, ended: endOf(ending) } : null;
  }
  const before = error.slice(0, first.start);
  const end = error.lastIndexOf(first.close);
  if (end < first.start) return { command: null, cause: before, ended: null, cut: true };
  const quoted = error.slice(first.start + first.open.length, end);
  const after = error.slice(end + first.close.length).trim();
  const cause = `${before}process did not complete successfully: ${/^-?\d/.test(after) ? "exit code: " : ""}${after}`;
  return { command: first.goQuoted ? unquote(quoted) : quoted, cause, ended: endOf(after) };
}
function opensCommand(error, start) {
  return !/(?:container|failed to) $/.test(error.slice(0, start));
}
function endOf(text2) {
  const code = EXIT_CODE.exec(text2)?.[1];
  if (code) return { exitCode: Number(code), outOfMemory: false };
  if (text2.startsWith("cannot allocate memory")) return { exitCode: null, outOfMemory: true };
  return NO_EXIT_CODE.test(text2) ? { exitCode: null, outOfMemory: false } : null;
}
function unquote(text2) {
  const escapes = { n: "\n", t: "	", r: "\r" };
  return text2.replace(/\\(["\\ntr])/g, (_, letter) => escapes[letter] ?? letter);
}
function runsCommand(instruction, command) {
  const [, written] = /^RUN\s+(?:--\S+\s+)*(.+)$/is.exec(instruction) ?? [];
  if (!written) return false;
  const tail = squeeze(execForm(written) ?? written).slice(-1e3);
  return squeeze(command).endsWith(tail);
}
function squeeze(text2) {
  return text2.replace(/\s+/g, "");
}
function execForm(text2) {
  try {
    const parsed = JSON.parse(text2);
    return Array.isArray(parsed) ? parsed.join(" ") : null;
  } catch {
    return null;
  }
}

// src/log/build-error.ts
function errorIn(stream, text2, amidOutput, certain = true) {
  const process2 = certain ? parseProcessError(text2) : null;
  const step = stepFor(stream, text2, process2);
  const target = /^(?:ERROR: )?target ([\w-]+): /.exec(text2)?.[1] ?? null;
  if (!process2?.ended) return { text: text2, certain, amidOutput, process: process2, target, step, output: [] };
  return { text: process2.cause, certain, amidOutput, process: process2, target, step, output: outputOf2(step, amidOutput) };
}
function stepErrors({ unfinished }) {
  return unfinished.flatMap((step) => isFatal(step) && step.error || []);
}
function isFatal({ phase }) {
  return phase !== "cache-import";
}
function stepFor(stream, error = "", process2 = null) {
  const { unfinished, built } = stream;
  const command = process2?.command ?? null;
  const ranIt = ({ instruction }) => (
    // Buildah adds a heredoc's first line to the step's name, and not to its error.
    runsCommand(instruction?.text ?? "", command ?? "") || instruction?.text.startsWith(`RUN ${command} (`)
  );
  if (stream.facts.legacy) {
    const lastRun = process2?.ended ? unfinished.findLast(({ progress }) => progress !== null) : void 0;
    const last = unfinished.at(-1);
    if (command === null) return lastRun ?? (last && !built && last.status !== "done" ? last : null);
    return unfinished.findLast((step) => ranIt(step) || step.phase === "pull" && step.progress !== null) ?? null;
  }
  const failed2 = unfinished.filter(({ status }) => status === "failed");
  const quoted = failed2.filter((step) => step.error && error.includes(step.error));
  const found = quoted.find(isFatal) ?? quoted[0];
  if (found) return found;
  if (!process2) return failed2.find(isFatal) ?? null;
  const runs = failed2.filter(({ phase, name }) => phase === "run" || !name).sort((a, b) => b.output.length - a.output.length);
  return runs.find(ranIt) ?? runs[0] ?? unfinished.findLast((step) => step.output.length > 0) ?? null;
}
function outputOf2(step, amidOutput) {
  const output = (step?.keptOutput ?? []).filter(
    ({ text: text3 }) => !/^(?: ---> Removed|Removing) intermediate container \w{12}$/.test(text3)
  );
  const end = amidOutput ? output.findLastIndex(({ text: text3 }) => text3.includes("The command '")) : -1;
  const last = output[end];
  if (!last) return output;
  const text2 = last.text.split("The command '", 1)[0];
  return [...output.slice(0, end), ...text2 ? [{ ...last, text: text2 }] : []];
}

// src/log/lines.ts
var import_node_util3 = __toESM(require_util(), 1);
var CONTROLS = /[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g;
var KEPT_PER_END = 4096;
var KEPT_WHILE_PENDING = 128 * 1024;
var CLIP_MARK = " [...] ";
function createLineSplitter(onLine, redact = (text2) => text2) {
  let pending = "";
  function clip(line, keptAtEnd) {
    const safe = redact(line);
    if (safe.length <= KEPT_PER_END + CLIP_MARK.length + keptAtEnd) return safe;
    return safe.slice(0, KEPT_PER_END) + CLIP_MARK + safe.slice(-keptAtEnd);
  }
  function emit(line) {
    onLine(copyOf(line.length > 2 * KEPT_PER_END ? clip(line, KEPT_PER_END) : line));
  }
  return {
    write(text2) {
      let start = 0;
      for (let end = text2.indexOf("\n"); end !== -1; end = text2.indexOf("\n", start)) {
        emit(pending + text2.slice(start, end));
        pending = "";
        start = end + 1;
      }
      pending += text2.slice(start);
      if (pending.length > 8 * KEPT_WHILE_PENDING) pending = copyOf(clip(pending, KEPT_WHILE_PENDING));
    },
    end() {
      if (pending) emit(pending);
      pending = "";
    }
  };
}
function copyOf(text2) {
  return ` ${text2}`.slice(1);
}
function pushBounded(items, item, limit) {
  if (items.push(item) >= 2 * limit) items.splice(0, limit);
}
function visibleText(line) {
  const text2 = (0, import_node_util3.stripVTControlCharacters)(line).trimEnd();
  return text2.slice(text2.lastIndexOf("\r") + 1).replace(CONTROLS, (found) => found === "\uFFFD" ? found : "");
}

// src/log/messages.ts
var FINAL_ERROR = /failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |^error (?:building image|pushing image|checking push permissions)\b/;
var EARLY_ERROR = /^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/;
var BEFORE_ERROR = 60;
var AFTER_MARK = 30;
var KEPT = 150;
function createMessages() {
  let kept = [];
  let recent = [];
  let toKeep = AFTER_MARK;
  const earlier = [];
  return {
    /** Says whether the line is worded as a final error. */
    add(line) {
      if (line === "") return false;
      const isFinal = FINAL_ERROR.test(line);
      if (isFinal) {
        for (const before of recent.splice(0).slice(-BEFORE_ERROR)) pushBounded(kept, before, KEPT);
        toKeep = AFTER_MARK;
      }
      if (toKeep-- > 0) pushBounded(kept, line, KEPT);
      else {
        pushBounded(recent, line, BEFORE_ERROR);
        if (EARLY_ERROR.test(line)) pushBounded(earlier, line, AFTER_MARK);
      }
      return isFinal;
    },
    /** The build went on, so what came so far is not its last word. */
    supersede(remember) {
      toKeep = AFTER_MARK;
      if (kept.length === 0) return;
      if (remember) for (const line of kept.slice(-AFTER_MARK)) pushBounded(earlier, line, AFTER_MARK);
      kept = [];
      recent = [];
    },
    /** `earlier` has such lines from between the steps, since two streams can be saved out of order. */
    result: () => ({ messages: [...kept, ...recent], earlier })
  };
}

// src/log/final-error.ts
var NOISE = /^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/;
var TRAILER = /^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/;
var ERROR_START = /^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/;
var UNESCAPED_COMMANDS = [
  ["The command '", /' returned a non-zero code: -?\d+$/],
  ["executor failed running [", /\]: exit code: -?\d+$/],
  ['building at STEP "', /building at STEP "/]
];
function finalError({ messages, ranCommand }) {
  const lines = messages.map((line) => visibleText(line.replaceAll("\r", " ")));
  const last = lines.at(-1) ?? "";
  const opening = UNESCAPED_COMMANDS.find(([, ending]) => ending.test(last))?.[0];
  if (opening) {
    const text2 = lines.slice(lines.findLastIndex((line) => line.includes(opening))).join("\n");
    return text2.slice(Math.max(text2.indexOf(opening), 0));
  }
  if (ranCommand) return last;
  const own = lines.filter((line) => !NOISE.test(line));
  const start = own.findIndex((line) => ERROR_START.test(line) || FINAL_ERROR.test(line));
  return upToTrailer(own.slice(Math.max(start, 0))).join("\n");
}
function checkReports(all) {
  const lines = all.filter((line) => !line.startsWith("Check complete, no warnings"));
  return ["ERROR: ", "Check complete", "WARNING: "].flatMap(
    (start) => lines.findLast((line) => line.startsWith(start)) ?? []
  );
}
function upToTrailer(lines) {
  const end = lines.findIndex((line, index) => index > 0 && TRAILER.test(line));
  return lines.slice(0, end === -1 ? void 0 : end);
}

// src/log/buildkit.ts
var NUMBERED = /^#(\d{1,9})(?: |$)/;
var STAMP = /^\d{1,9}\.\d{0,3}(?: |$)/;
var BUILDER = /^building with "([^"]+)" instance using (\S+) driver/;
var PUSHED = /^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;
var EXPORTED = /^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
var CONFIG = /^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;
var SUMMARY = /^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
var MAX_PUSHED = 2e3;
var MAX_CONFIGS = 100;
var MAX_EXPORT_LINES = 25e3;
function createBuildKitReader(steps, targets = []) {
  const exported = { configs: [], hasIndex: false };
  const facts = { builder: null, pushed: [], exported };
  let exportLines = 0;
  let afterRule = false;
  let summary = null;
  const byName = /* @__PURE__ */ new Map();
  let lastNamed = null;
  let lastFailed = null;
  function readNumbered(id, text2) {
    summary = null;
    if (id === "0") {
      const [, name, driver] = BUILDER.exec(text2) ?? [];
      if (name && driver) facts.builder ??= { name, driver };
      return;
    }
    const step = steps.at(id);
    lastNamed = step;
    if (text2 === "CACHED") step.status = "cached";
    else if (text2 === "CANCELED") {
      step.status = "cancelled";
      steps.stopClock(step);
    } else if (/^DONE(?: [\d.]+s)?$/.test(text2)) {
      step.status = "done";
      step.seconds = Number.parseFloat(text2.slice(5)) || 0;
    } else if (text2.startsWith("ERROR: ")) {
      steps.note(step, "error", text2.slice(7));
      fail(step);
    } else if (text2 !== "..." && !text2.startsWith("WARN: ")) readProgress(step, text2);
  }
  function readProgress(step, text2) {
    const isName = step.name === "" || text2 === step.name || targets.length > 1 && text2.startsWith("[");
    if (isName && step.name !== "" && step.status !== "failed") step.status = "running";
    steps.note(step, isName ? "name" : "progress", text2);
    readExport(step, text2);
  }
  function readExport(step, text2) {
    const [manifest, config] = [EXPORTED.exec(text2)?.[1], CONFIG.exec(text2)?.[1]];
    const [, name, digest = step.exported?.digest] = PUSHED.exec(text2) ?? [];
    if (!manifest && !config && !(name && digest)) return;
    step.exported ??= { digest: null, configs: [], hasIndex: false, pushed: [] };
    step.exported.digest = manifest ?? step.exported.digest;
    const own = exportLines++ < MAX_EXPORT_LINES ? [step.exported] : [];
    for (const each of [exported, ...own]) {
      if (config && !each.configs.includes(config)) pushBounded(each.configs, config, MAX_CONFIGS);
      each.hasIndex ||= text2.startsWith("exporting manifest list ");
    }
    for (const { pushed } of [facts, ...own]) if (name && digest) pushBounded(pushed, { name, digest }, MAX_PUSHED);
  }
  function readOutput(id, text2, stamp = "") {
    if (summary?.repeats) return;
    const step = summary?.step ?? (id === "0" ? lastNamed : null) ?? steps.at(id);
    step.stamp = stamp;
    steps.print(step, text2);
  }
  function fail(step) {
    step.status = "failed";
    steps.stopClock(step);
    lastFailed = step;
    if (byName.size > 100) byName.clear();
    byName.set(step.name, step);
  }
  function readSummary(name) {
    const headless = lastFailed && !/^\[|^(?:ex|im)porting (?:to|cache)/.test(lastFailed.name) ? lastFailed : null;
    const isImport = name.includes("importing cache manifest");
    const begun = lastFailed?.name.startsWith(name) ? lastFailed : headless;
    const step = byName.get(name) ?? (isImport ? null : begun) ?? steps.at(name, name);
    steps.note(step, "name", name);
    fail(step);
    if (!isImport) lastFailed = null;
    summary = { step, repeats: !step.output.isEmpty() };
  }
  function setStatus(name, status) {
    const step = steps.at(name, name);
    step.status = status;
    if (status === "failed") fail(step);
  }
  function read(line) {
    const followsRule = afterRule;
    afterRule = line === "------";
    const numbered2 = NUMBERED.exec(line);
    if (numbered2) {
      const text2 = line.slice(numbered2[0].length);
      const stamp2 = STAMP.exec(text2);
      if (stamp2) readOutput(numbered2[1] ?? "", text2.slice(stamp2[0].length), stamp2[0]);
      else readNumbered(numbered2[1] ?? "", text2);
      return true;
    }
    if (afterRule) {
      summary = null;
      return true;
    }
    const name = followsRule && SUMMARY.exec(line)?.[1];
    const stamp = summary && STAMP.exec(line);
    if (name) readSummary(name);
    else if (stamp) readOutput("0", line.slice(stamp[0].length));
    return Boolean(name || stamp);
  }
  return { read, readSummary, readOutput, setStatus, summarised: () => summary?.step.name, facts };
}

// src/log/frame.ts
var RULE = "--------------------";
var TITLE = /^(\S.{0,300}):(\d{1,9})$/;
var ROW = /^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;
var MAX_SOURCE_LINES = 200;
function createFrameReader() {
  let frame = null;
  let previous = "";
  let file = "";
  let inside = false;
  let fresh = true;
  function read(line) {
    const title = previous;
    previous = line;
    if (line === RULE) {
      const [, name] = TITLE.exec(title) ?? [];
      inside = name !== void 0 || !inside;
      file = name ?? "";
      fresh = true;
      return true;
    }
    const [, number, mark, text2 = ""] = ROW.exec(line) ?? [];
    if (!number || !inside && mark !== ">>>") return false;
    if (mark !== ">>>") return true;
    if (fresh || !frame) frame = { file, line: Number(number), endLine: 0, source: [] };
    fresh = false;
    frame.endLine = Number(number);
    if (frame.source.length < MAX_SOURCE_LINES) frame.source.push(text2.replace(/^\ufeff/, "").trimEnd());
    return true;
  }
  return { read, result: () => frame };
}

// src/log/step-name.ts
var OWN_STEPS = [
  [/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/, "boot", null],
  [/^load local bake definitions/, null, "load-bake-files"],
  [/^load build definition/, null, "load-definition"],
  [/^load (?:build context|\.dockerignore)/, null, "load-context"],
  [/^load metadata for (?<image>\S+)?/, "pull", "load-metadata"],
  [/^FROM (?<image>\S+$)?/, "pull", "pull-image"],
  [/^(?:resolve image config|docker-image:)/, "pull", null],
  [/^importing cache manifest/, "cache-import", null],
  [/^exporting to GitHub/i, "cache-export", "cache-to-gha"],
  [/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i, "cache-export", null],
  [/^importing to docker/, "load", "import-image"],
  [/^(?:sending tarball|loading layer)/, "load", null],
  [/^exporting to docker image format/, "write", "export-docker"],
  [/^exporting to oci image format/, "write", "export-oci"],
  [/^(?:exporting to client|copying files)/, "write", null],
  [/^pushing (?<image>\S+) with docker$/, "push", "push-image"],
  [/^[Pp]ushing /, "push", null],
  [/^exporting to image/, "export", "export-image"],
  [/^exporting /, "export", null]
];
var BUILDKIT = /^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s;
var LEGACY = /^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s;
var BUILDAH = /^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s;
var KANIKO = /^(?:RUN|COPY|ADD|WORKDIR|USER) /;
var MARKS = /^(ONBUILD )?(LINK )?/;
var INSTRUCTION = /^(\w+) ?((?:--\S+ )*)(.*)$/s;
function parseStepName(name, targets = []) {
  const legacy = LEGACY.exec(name) ?? BUILDAH.exec(name) ?? KANIKO.exec(name);
  const { label = "", index, total, title = name } = (legacy ?? BUILDKIT.exec(name))?.groups ?? {};
  const words = label.split(" ").filter(Boolean);
  const target = targets.length > 1 && targets.includes(words[0] ?? "") && words.shift() || null;
  const [platform = null, cross] = words[0]?.includes("/") && words.shift()?.split("->") || [];
  const instruction = index || legacy ? instructionIn(title, legacy !== null) : null;
  const [pattern, phase = null, operation = null] = !instruction && OWN_STEPS.find(([row]) => row.test(title)) || [];
  const base = instruction?.keyword === "FROM" ? instruction.args.split(" ", 1)[0] : void 0;
  const lacksSystem = /^[^/]+(?:\/v\d.*)?$/.test(cross ?? "");
  return {
    name,
    label,
    title,
    legacy: legacy !== null,
    target,
    stage: index && words.at(-1) || null,
    platform,
    targetPlatform: lacksSystem ? `${platform?.split("/", 1)[0]}/${cross}` : cross ?? null,
    index: index ? Number(index) : null,
    total: total ? Number(total) : null,
    phase: instruction ? phaseOfKeyword(instruction.keyword) : phase,
    instruction,
    operation,
    image: base || (pattern?.exec(title)?.groups?.image ?? null)
  };
}
function instructionIn(title, legacy) {
  const [marks = "", onbuild, link] = legacy ? [] : MARKS.exec(title) ?? [];
  const [text2 = "", keyword, flags = "", args = ""] = INSTRUCTION.exec(title.slice(marks.length)) ?? [];
  if (!keyword) return null;
  return {
    keyword: keyword.toUpperCase(),
    text: text2,
    flags: flags.match(/\S+/g) ?? [],
    args,
    onbuild: !!onbuild,
    link: !!link
  };
}
function phaseOfKeyword(keyword) {
  return keyword === "RUN" ? "run" : keyword === "FROM" ? "pull" : "copy";
}

// src/log/step-output.ts
var TAIL_LINES = 1e3;
var TAIL_CHARACTERS = 4e5;
var LINES_BEFORE = 12;
var LINES_AFTER = 28;
var LONGEST_CONTEXT_LINE = 1e3;
var FIRST_PASSAGES = 4;
var LAST_PASSAGES = 6;
var MARKS2 = /(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function createStepOutput() {
  const passagesByMark = /* @__PURE__ */ new Map();
  let recent = [];
  let firstNumber = 1;
  let searched = 0;
  let characters = 0;
  function keepPassages(end) {
    const found = /* @__PURE__ */ new Map();
    for (let index = searched; index < end; index++) {
      const match = MARKS2.exec(recent[index] ?? "");
      if (!match) continue;
      const mark = match.indexOf(match[0], 1);
      const indexes = found.get(mark) ?? [];
      if (index - (indexes.at(-1) ?? -LINES_BEFORE) >= LINES_BEFORE) indexes.push(index);
      found.set(mark, indexes);
    }
    for (const [mark, indexes] of found) {
      const all = ends([...passagesByMark.get(mark) ?? [], ...indexes]);
      passagesByMark.set(
        mark,
        all.map((entry) => typeof entry === "number" ? passageAround(entry) : entry)
      );
    }
  }
  function passageAround(index) {
    const from = Math.max(0, index - LINES_BEFORE);
    return numbered(recent.slice(from, index + LINES_AFTER + 1), firstNumber + from).filter(
      ({ number, text: text2 }) => text2.length <= LONGEST_CONTEXT_LINE || number === firstNumber + index
    );
  }
  function forgetOlderHalf() {
    const half = recent.length >> 1;
    keepPassages(half + LINES_BEFORE);
    recent = recent.slice(half);
    firstNumber += half;
    searched = LINES_BEFORE;
    characters = recent.reduce((sum, line) => sum + line.length, 0);
  }
  return {
    add(line) {
      recent.push(line);
      characters += line.length;
      const full = recent.length >= 2 * TAIL_LINES || characters >= 2 * TAIL_CHARACTERS;
      if (full && recent.length >= 2 * (LINES_BEFORE + LINES_AFTER)) forgetOlderHalf();
    },
    lines() {
      const earlier = [...passagesByMark.values()].flat(2).filter(({ number }) => number < firstNumber);
      const once2 = [...new Map(earlier.map((line) => [line.number, line])).values()];
      return [...once2.sort((a, b) => a.number - b.number), ...numbered(recent, firstNumber)];
    },
    isEmpty: () => recent.length === 0
  };
}
function numbered(texts, first = 1) {
  return texts.map((text2, index) => ({ number: first + index, text: text2 }));
}
function ends(all) {
  return [...all.slice(0, FIRST_PASSAGES), ...all.slice(FIRST_PASSAGES).slice(-LAST_PASSAGES)];
}

// src/log/legacy.ts
var RUNNING = /^ ?---> Running in ([0-9a-f]{12})$/;
var REMOVED = /Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;
var COMMITTED = /---> [0-9a-f]{12}$/;
var PROGRESS = /^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;
var LEGACY_START = /^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;
function createLegacyReader(steps, hasGaps) {
  const facts = { built: false, ranCommand: false };
  let current = null;
  let number = 0;
  let total = null;
  let container = null;
  let runner = null;
  let afterCommit = false;
  function finishStep() {
    if (current?.status === "running") {
      current.status = "done";
      steps.stopClock(current);
    }
    container = null;
  }
  function readHeader(line, committed) {
    const header = line.startsWith("Step ") ? parseStepName(line) : null;
    if (!header?.legacy) return false;
    const isNext = header.index === number + 1 && header.total === total;
    if (container ? !(isNext && committed) : !(isNext || hasGaps || current === null)) return false;
    finishStep();
    [number, total] = [header.index ?? 0, header.total];
    current = steps.start(`step ${number}`, line);
    facts.built = false;
    return true;
  }
  function readBetweenContainers(line) {
    container = RUNNING.exec(line)?.[1] ?? null;
    if (container && current) {
      runner = current;
      current.progress = "running";
      current.output = createStepOutput();
      facts.ranCommand ||= parseStepName(current.name).phase !== "copy";
    }
    if (current && line.startsWith("Status: Downloaded newer image for ")) current.progress = "downloaded";
    if (current && line.endsWith("---> Using cache")) current.status = "cached";
    return PROGRESS.test(line) || REMOVED.test(line);
  }
  function read(line, printed) {
    const committed = afterCommit;
    afterCommit = line.includes("---> ") && COMMITTED.test(line);
    if (runner) steps.print(runner, printed);
    if (readHeader(line, committed)) return true;
    if (line.startsWith("Successfully built ") && (!container || committed && number === total)) {
      finishStep();
      facts.built = true;
      return true;
    }
    if (!container) return readBetweenContainers(line);
    if (REMOVED.exec(line)?.[1] !== container) return false;
    container = null;
    return true;
  }
  return { read, facts, inContainer: () => container !== null };
}

// src/log/other-builders.ts
var BUILDAH_STEP = /^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;
var BUILDAH_COMMIT = /^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
var BUILDAH_IMAGE_ID = /^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;
var BUILDAH_PROGRESS = /^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;
var KANIKO_STEP = /^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;
var KANIKO_START = /^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
var KANIKO_SNAPSHOT = /^(?:Taking snapshot of |No files changed in this command)/;
var KANIKO_RUNNING = /^Running: \[/;
var KANIKO_BUILT = /^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function startsOtherBuilder(line) {
  return BUILDAH_STEP.test(line) || KANIKO_START.test(line);
}
function createOtherBuilderReader(steps) {
  const facts = { built: false, ranCommand: false };
  let current = null;
  let runner = null;
  let count = 0;
  let isBuildah = false;
  let committing = false;
  function finishStep() {
    if (current) current.status = "done";
    current = null;
  }
  function startStep(name) {
    finishStep();
    [facts.built, committing] = [false, false];
    current = steps.start(`step ${++count}`, name);
    return current;
  }
  function startRun(step) {
    runner = step;
    if (step) step.progress = "running";
  }
  const inContainer = () => current !== null && current === runner;
  function readBuildah(line) {
    if (BUILDAH_COMMIT.test(line)) committing = true;
    else if (BUILDAH_STEP.test(line)) {
      const step = startStep(line);
      if (parseStepName(line).phase === "run") startRun(step);
    } else if (committing && BUILDAH_IMAGE_ID.test(line)) {
      finishStep();
      facts.built = true;
    } else return !inContainer() && BUILDAH_PROGRESS.test(line);
    return true;
  }
  function readKaniko(line) {
    if (KANIKO_STEP.test(line)) startStep(line);
    else if (KANIKO_SNAPSHOT.test(line)) {
      if (inContainer() || !current?.name.startsWith("RUN ")) finishStep();
    } else if (KANIKO_RUNNING.test(line)) startRun(current);
    else if (KANIKO_START.test(line)) finishStep();
    else if (KANIKO_BUILT.test(line)) {
      finishStep();
      facts.built = true;
    } else return false;
    return true;
  }
  function read(line, printed) {
    if (runner) steps.print(runner, printed);
    if (count === 0) isBuildah = BUILDAH_STEP.test(line);
    return isBuildah ? readBuildah(line) : readKaniko(line);
  }
  return { read, facts, inContainer };
}

// src/log/transcript.ts
function hasSucceeded({ status }) {
  return status === "done" || status === "cached";
}

// src/log/steps.ts
var OUTPUT_LINES = 40;
var MAX_STEPS = 1e4;
var MAX_STEP_TEXT = 8e6;
var MAX_STEPS_WITH_OUTPUT = 32;
function createSteps(now) {
  const records = /* @__PURE__ */ new Map();
  const withOutput = /* @__PURE__ */ new Set();
  let lastToPrint = null;
  let textSize = 0;
  function makeRoom(added) {
    textSize += added;
    if (records.size < MAX_STEPS && textSize < MAX_STEP_TEXT) return;
    for (const id of [...records.keys()].slice(0, Math.ceil(records.size / 2))) records.delete(id);
    textSize = 0;
    for (const { name, error, progress } of records.values())
      textSize += `${name}${error ?? ""}${progress ?? ""}`.length;
  }
  function start(id, name) {
    makeRoom(name.length - (records.get(id)?.name.length ?? 0));
    records.delete(id);
    const step = {
      id,
      name,
      status: "running",
      seconds: null,
      error: null,
      progress: null,
      output: createStepOutput(),
      seenAt: now?.() ?? 0,
      stamp: ""
    };
    records.set(id, step);
    return step;
  }
  return {
    start,
    at: (id, name = "") => records.get(id) ?? start(id, name),
    all: () => [...records.values()],
    /** Times a step for which Docker prints no time. BuildKit holds a step's first line back while another one prints. */
    stopClock(step) {
      if (now) step.seconds ??= Number(Math.max(now() - step.seenAt, Number(step.stamp)).toFixed(1));
    },
    isEmpty: () => records.size === 0,
    note(step, field, text2) {
      makeRoom(text2.length - (step[field]?.length ?? 0));
      step[field] = text2;
    },
    print(step, line) {
      step.output.add(line);
      if (step === lastToPrint) return;
      lastToPrint = step;
      withOutput.delete(step);
      withOutput.add(step);
      if (withOutput.size <= MAX_STEPS_WITH_OUTPUT) return;
      const oldest = [...withOutput].slice(0, -1);
      const dropped = oldest.find(hasSucceeded) ?? oldest.find(({ status }) => status !== "failed") ?? oldest[0];
      if (dropped && withOutput.delete(dropped)) dropped.output = createStepOutput();
    }
  };
}
function toStep({ seenAt, stamp, ...record2 }, targets) {
  const name = parseStepName(record2.name, targets);
  const lines = record2.output.lines().slice(hasSucceeded(record2) && !name.legacy ? -OUTPUT_LINES : 0);
  const visible = lines.map(({ number, text: text2 }) => ({ number, text: visibleText(text2) }));
  const keptOutput = visible.slice(0, visible.findLastIndex(({ text: text2 }) => text2 !== "") + 1);
  const output = keptOutput.slice(-OUTPUT_LINES).map(({ text: text2 }) => text2);
  const step = { ...name, ...record2, output, keptOutput };
  if (step.phase === "export" && step.progress?.startsWith("pushing ")) step.phase = "push";
  if (step.phase === "write" && step.progress?.startsWith("exporting layers")) step.phase = "export";
  return step;
}

// src/log/stream.ts
var BUILDKIT_START = /^(?:#\d+ |\[\+\] Building |=> )/;
var MAX_UNFINISHED = 50;
function createStreamReader({ targets, now, hasGaps = false, readOther }) {
  const steps = createSteps(now);
  const buildKit = createBuildKitReader(steps, targets);
  let legacy = createLegacyReader(steps, hasGaps);
  const frames = createFrameReader();
  const messages = createMessages();
  let isLegacy = false;
  function readProgress(line, printed = line) {
    const isFirst = steps.isEmpty();
    if (isFirst) isLegacy = isLegacy ? !BUILDKIT_START.test(line) : LEGACY_START.test(line);
    if (isFirst && startsOtherBuilder(line)) [isLegacy, legacy] = [true, createOtherBuilderReader(steps)];
    if (isLegacy) {
      if (!legacy.read(line, printed)) return false;
      if (!line.includes(" intermediate container ")) messages.supersede(true);
      return true;
    }
    if (line === "" || !(buildKit.read(line) || readOther?.(line, buildKit) || frames.read(line))) return false;
    messages.supersede(!isFirst || !line.startsWith("#"));
    return true;
  }
  function result() {
    for (const step of steps.all()) if (step.status === "running") steps.stopClock(step);
    const all = steps.all().map((step) => toStep(step, targets));
    const unfinished = isLegacy ? all.filter((step) => step.progress !== null || step === all.at(-1)) : all.filter((step) => !hasSucceeded(step)).sort((a, b) => +(a.status === "failed") - +(b.status === "failed"));
    return {
      facts: { ...buildKit.facts, steps: all.filter(({ name }) => name), legacy: isLegacy, frame: frames.result() },
      /** The steps that an error can be about, named or not. */
      unfinished: unfinished.slice(-MAX_UNFINISHED),
      ...messages.result(),
      ...legacy.facts
    };
  }
  return { readProgress, messages, legacy: () => legacy, isLegacy: () => isLegacy, result };
}

// src/log/recorder.ts
var OPEN_COMMAND = /^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/;
var CLOSED_COMMAND = /\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function createRecorder(options = {}) {
  const streams = { stdout: recordStream(options), stderr: recordStream(options) };
  return {
    write: (stream, text2) => streams[stream].write(text2),
    /** While the build runs. */
    steps: () => [...streams.stdout.steps().filter(({ legacy }) => legacy), ...streams.stderr.steps()],
    finish: () => transcriptOf(streams.stdout.finish(), streams.stderr.finish())
  };
}
function recordStream({ now, redact, targets }) {
  const reader = createStreamReader({ now, targets });
  let quoting = false;
  const splitter = createLineSplitter((line) => {
    if (quoting || !reader.readProgress(line)) {
      const message = reader.isLegacy() ? line : visibleText(line.replaceAll("\r", " "));
      reader.messages.add(message);
      quoting ||= !reader.isLegacy() && message.startsWith("The command '");
    }
    if (!line.includes("executor failed running [") || reader.isLegacy()) return;
    quoting ||= OPEN_COMMAND.test(line) && !CLOSED_COMMAND.test(line);
  }, redact);
  return {
    write: splitter.write,
    steps: () => reader.result().facts.steps,
    finish() {
      splitter.end();
      return reader.result();
    }
  };
}
function transcriptOf(out, err) {
  const progress = out.facts.legacy && err.facts.builder === null && err.facts.steps.length === 0 ? out : err;
  const frame = err.facts.frame ?? out.facts.frame;
  const final = finalError(err);
  const texts = final ? [final] : checkReports(frame ? [...err.earlier, ...out.earlier, ...out.messages] : []);
  const errors = [...texts, ...stepErrors(progress)].map((text2) => errorIn(progress, text2, err.ranCommand));
  return { ...progress.facts, frame, errors, failedStep: stepFor(progress), whole: true };
}

// src/log/activity.ts
var HELD_BACK_SECONDS = 11;
var MAX_SEEN = 2e3;
var KEPT_OF_LINE = 300;
var END = /^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/;
var ELAPSED = / \d+\.\ds$/;
var CLIP_NOTICE2 = /^\S+ \[output clipped, log limit /;
function createActivity(startedAt) {
  const running = /* @__PURE__ */ new Map();
  let anyMovedAt = startedAt;
  let line = { start: "", length: 0 };
  function readLine(now, isWhole) {
    const [prefix, id] = NUMBERED.exec(line.start) ?? [];
    if (!prefix || !id || id === "0") {
      if (line.length > 0) anyMovedAt = now;
      return;
    }
    const text2 = line.start.slice(prefix.length);
    const isOutput = STAMP.test(text2);
    if (!isOutput && (!isWhole || text2 === "...")) return;
    if (END.test(text2)) {
      running.delete(id);
      anyMovedAt = now;
      return;
    }
    const step = running.get(id) ?? { movedAt: now, lastOutput: "", seen: /* @__PURE__ */ new Set(), isClipped: false };
    running.set(id, step);
    if (isOutput ? isNewOutput(step, text2, line.length) : isNewProgress(step, text2)) step.movedAt = anyMovedAt = now;
  }
  function write(stream, text2, now) {
    if (stream === "stdout") anyMovedAt = now;
    const pieces = stream === "stdout" ? [] : text2.split("\n");
    for (const [index, piece] of pieces.entries()) {
      const isWhole = index < pieces.length - 1;
      line.start += piece.slice(0, KEPT_OF_LINE - line.start.length);
      line.length += piece.length;
      readLine(now, isWhole);
      if (isWhole) line = { start: "", length: 0 };
    }
  }
  function silences(steps, now) {
    const unfinished = steps.filter(
      (step) => (step.legacy ? step === steps.at(-1) : true) && step.status === "running"
    );
    const movedAt = ({ id, legacy }) => (legacy ? void 0 : running.get(id)?.movedAt) ?? anyMovedAt;
    const builderMovedAt = Math.max(...unfinished.filter((step) => !isExecuting(step)).map(movedAt));
    const found = unfinished.filter((step) => !isOvertaken(step, steps)).map((step) => {
      const since = !isExecuting(step) ? builderMovedAt : mayWaitForLock(step) ? anyMovedAt : movedAt(step);
      const heldBack = Math.min(HELD_BACK_SECONDS, anyMovedAt - since);
      return { step, seconds: now - since - heldBack, isClipped: running.get(step.id)?.isClipped ?? false };
    });
    if (found.length === 0) return [{ step: null, seconds: now - anyMovedAt, isClipped: false }];
    const exportsCache = ({ step }) => Number(step?.phase === "cache-export");
    return found.reverse().sort((a, b) => b.seconds - a.seconds || exportsCache(b) - exportsCache(a));
  }
  return {
    write,
    silences,
    /** No silence began before this. */
    oldestMove: () => [...running.values()].reduce((oldest, { movedAt }) => Math.min(oldest, movedAt), anyMovedAt),
    /** Forgets the silence so far, when it was our own reading that paused. */
    reset(now) {
      anyMovedAt = now;
      for (const step of running.values()) step.movedAt = now;
    }
  };
}
function isExecuting({ legacy, phase, progress }) {
  return legacy ? progress !== null && phase !== "copy" : phase === "run" && progress === null;
}
function isNewOutput(step, text2, length) {
  const before = step.lastOutput;
  step.lastOutput = `${length} ${text2}`;
  step.isClipped ||= CLIP_NOTICE2.test(text2);
  return step.lastOutput !== before;
}
function isNewProgress({ seen }, text2) {
  if (seen.size >= MAX_SEEN) seen.clear();
  return seen.size < seen.add(text2.replace(ELAPSED, "")).size;
}
function mayWaitForLock({ instruction, output }) {
  return output.length === 0 && instruction?.flags.some((flag) => /sharing=locked/i.test(flag)) === true;
}
function isOvertaken({ legacy, phase, label, index }, steps) {
  const ranAfter = (other) => other.label === label && other.status !== "cached" && isExecuting(other);
  return !legacy && phase === "pull" && index !== null && steps.some(ranAfter);
}

// src/verify/when-to-check.ts
var contentCheckTimes = ["on-failure", "always", "never"];
var UNREADABLE_LAYER = /(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/;
var UNPACKING_FAILED = /(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function damageCouldCause({ docker }, { failure, step, cause, prunable }) {
  if ((failure.kind === "engine" || failure.kind === "unknown") && UNPACKING_FAILED.test(cause)) return true;
  if (failure.reason === "missing-file" && !step?.instruction?.flags.some((flag) => flag.includes("from=")))
    return false;
  if (step?.instruction) return failure.kind === "run" || failure.kind === "dockerfile";
  const isPushByDaemon = step ? step.operation === "push-image" : !docker.buildx;
  if (isPushByDaemon && UNREADABLE_LAYER.test(cause)) return true;
  const isExport = ["export", "write", "load", "push"].includes(step?.phase ?? "");
  return isExport && failure.reason === "cache-corrupt" && !prunable;
}

// src/health/probe/probe.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_promises3 = __toESM(require_promises2(), 1);
var PING_EVERY_MS = 1e4;
async function probeImage(session, image, platforms = []) {
  try {
    const usesContainerd = image.driver !== "overlay2" && (await daemonInfo(session)).usesContainerd;
    if (!usesContainerd) return await whileDaemonAnswers(session, (watched) => probeByCreating(watched, image));
    const unreadable = image.platform === "" && await whyUnreadable(session, image.id);
    if (unreadable) return { status: "fails", message: unreadable };
    const { probeOnContainerd } = await import("./probe-on-containerd-UNSLMFKD.js");
    return await whileDaemonAnswers(session, (watched) => probeOnContainerd(watched, image, platforms));
  } catch (error) {
    if (statusOf(error) === null) throw error;
    return { status: isRefusal(error) ? "unknown" : "fails", message: daemonMessage(error) };
  }
}
function whyUnreadable(session, name) {
  return callApi(session, (api) => api.getImage(name).history()).then(() => null, daemonMessageOrThrow);
}
function isRefusal(error) {
  return [401, 403].includes(statusOf(error) ?? 0);
}
async function whileDaemonAnswers(session, probe) {
  const [done, frozen] = [new AbortController(), new AbortController()];
  const keepPinging = async () => {
    for await (const _ of (0, import_promises3.setInterval)(PING_EVERY_MS, null, { signal: done.signal })) {
      await callApi(session, (api) => api.ping()).catch((error) => error instanceof NoAnswer && frozen.abort(error));
    }
  };
  keepPinging().catch(() => {
  });
  const signal = AbortSignal.any([session.signal, frozen.signal]);
  return probe({ ...session, signal }).finally(() => done.abort());
}
function probeByCreating(session, image) {
  return withProbeContainer(session, image, async () => ({ status: "mounts" }));
}
async function withProbeContainer(connection, { id, driver }, use) {
  const cleaning = withTimeToCleanUp(connection);
  const name = `buildmedic-probe-${(0, import_node_crypto2.randomUUID)()}`;
  const settings = { name, Image: id, Entrypoint: ["/never-started"], NetworkDisabled: true };
  const seconds = driver === "vfs" ? LONG_CALL_SECONDS : CALL_SECONDS;
  await callApi(cleaning, (api) => api.createContainer({ ...settings, HostConfig: { NetworkMode: "none" } }), seconds);
  try {
    return await use(name);
  } finally {
    await removeContainer(cleaning, name, true).catch(() => {
    });
  }
}

// src/verify/verify-load.ts
var hints = {
  "load/missing": "the daemon dropped the image; check its log, its free disk space and any proxy on its socket",
  "load/cache-corrupt": "a layer is missing from the daemon's storage; remove the images and build cache that hold it",
  "load/disk-full": "free space on the daemon's disk; `docker system df` shows what holds it",
  "engine/unavailable": "check that the Docker daemon is running and that this user may reach it"
};
async function verifyLoad(session, target) {
  const loads = deliveriesOf(target, "load");
  const bad = loads.length > 0 ? await checkLoads(session, target, loads) : null;
  if (bad && codeOf(bad.diagnosis.failure) !== "engine/unavailable") for (const load of loads) load.state = "failed";
  return bad;
}
async function checkLoads(session, target, loads) {
  const [tags, digests] = [namesOf2(loads), digestsOf(target)];
  const name = tags[0] ?? digests[0] ?? "the image";
  const warnUnverified = (why) => {
    session.log.warn(`${name} was not verified: ${why}`);
    return null;
  };
  try {
    const found = await findImage(session, tags, digests);
    if ("diagnosis" in found) return found;
    const lost = lostLayers(found);
    if (lost) return damagedLoad(name, [{ ...lost, imageId: found.id }]);
    const probe = await probeImage(session, found, platformsOf(target.request));
    if (probe.status === "fails")
      return await explain(`${name} was loaded, but its layers do not mount`, probe.message);
    if (digests.length === 0) return warnUnverified("the build reported no digest to compare it with");
    const state = probe.status === "mounts" ? "verified" : "unverified";
    for (const load of loads) Object.assign(load, { state, digest: found.id, size: found.size });
    if (probe.status === "mounts") return null;
    return warnUnverified(
      `it is the image just built, but the check that its layers mount could not run: ${probe.message}`
    );
  } catch (error) {
    session.signal.throwIfAborted();
    const cause = daemonMessage(error);
    if (isRefusal(error)) return warnUnverified(`the daemon refuses to show it: ${cause}`);
    if (statusOf(error) !== null) return explain(`the daemon cannot show ${name}`, cause);
    return failed("engine/unavailable", `the daemon cannot be reached to verify ${name}: ${cause}`);
  }
}
async function findImage(session, tags, digests) {
  let image = null;
  for (const tag of tags) {
    if (image?.tags.some((known) => fullReference(known) === fullReference(tag))) continue;
    image = await inspectImage(session, tag);
    if (!image) return missing(session, tag);
    if (digests.length > 0 && !digests.includes(image.id)) return stale(tag, image, await findBuilt(session, digests));
  }
  image ??= await findBuilt(session, digests);
  return image ?? failed("load/missing", "the build succeeded, but the daemon does not have its image");
}
async function missing(session, tag) {
  const unreadable = await explain(`the daemon cannot show ${tag}`, await whyUnreadable(session, tag) ?? "");
  if (unreadable.diagnosis.failure.reason === "cache-corrupt") return unreadable;
  return failed("load/missing", `the build succeeded, but the daemon has no image ${tag}`);
}
async function findBuilt(session, digests) {
  for (const digest of digests) {
    const image = await inspectImage(session, digest);
    if (image) return image;
  }
  return null;
}
function stale(tag, tagged, built) {
  const message = `${tag} points at ${tagged.id.slice(0, 19)}, not at the image just built`;
  if (!built) return failed("load/stale", message, hints["load/missing"]);
  const hint = `another job on this daemon took the tag; give each job its own tag, or use the id ${built.id}`;
  return { ...failed("load/stale", message, hint), tagWasTaken: true };
}
function damagedLoad(name, damagedLayers) {
  const message = `${name} was loaded, but is damaged: ${damagedLayers[0]?.problem}`;
  const hint = "remove the images and build cache that hold the layer; `buildmedic doctor --deep --fix` does that";
  const diagnosis = diagnosisOf(createFailure("load/cache-corrupt", message, hint), damagedLayers[0]?.cause ?? message);
  return { diagnosis, tagWasTaken: false, damagedLayers };
}
async function explain(what, cause) {
  const { classifyLoadError } = await import("./load-error-5C4HGJ7I.js");
  return failed(classifyLoadError(cause), `${what}: ${cause}`);
}
function failed(code, message, hint = hints[code] ?? "check the daemon's log for the cause") {
  return { diagnosis: diagnosisOf(createFailure(code, message, hint)), tagWasTaken: false };
}

// src/job/run-build.ts
var import_node_fs6 = __toESM(require_fs(), 1);
var import_promises4 = __toESM(require_promises(), 1);
var import_node_path4 = __toESM(require_path(), 1);
async function runBuild(session, request, write, readStdout) {
  const folder = (0, import_node_fs6.mkdtempSync)((0, import_node_path4.join)(session.scratch, "build-"));
  const [iidfile, metadataFile] = [(0, import_node_path4.join)(folder, "iid"), (0, import_node_path4.join)(folder, "metadata.json")];
  let complete = withoutFlags(request, "iidfile", "metadata-file");
  complete = withFlags(complete, { name: "metadata-file", value: metadataFile, optional: true });
  if (!exportsNoImage(request) && !onlyEvaluates(request)) {
    complete = withFlags(complete, { name: "iidfile", value: iidfile });
  }
  const env = { BUILDX_METADATA_WARNINGS: "true", BUILDKIT_PROGRESS: "plain", ...request.env };
  const run = () => record(session, commandLine(complete, session.docker), { ...request, env, readStdout }, write);
  let recording = await run();
  for (let name = await flagToDrop(recording, complete); name; name = await flagToDrop(recording, complete)) {
    complete = withoutFlags(complete, name);
    recording = await run();
  }
  const [imageId, metadata] = await Promise.all([readIfWritten(iidfile), readIfWritten(metadataFile)]);
  return { ...recording, imageId, metadata };
}
async function flagToDrop({ exitCode, transcript }, request) {
  if (!exitCode || transcript.steps.length > 0) return null;
  const [{ diagnose }, { unknownFlagIn }] = await Promise.all([
    import("./diagnose-I6HYEFCZ.js"),
    import("./unsupported-YNXEZVTI.js")
  ]);
  const name = unknownFlagIn(diagnose(transcript, exitCode));
  const flags = request.flags.filter((flag) => flag.name === name);
  return flags[0] && flags.every((flag) => flag.optional) ? flags[0].name : null;
}
async function record({ signal, redact, watch }, argv, { targets, ...options }, write) {
  const recorder = createRecorder({ now: () => performance.now() / 1e3, redact, targets });
  const filters = { stdout: redactChunks(redact), stderr: redactChunks(redact) };
  const show = (stream, text2) => text2 ? write?.(stream, text2) : void 0;
  const take = (stream, text2) => {
    recorder.write(stream, text2);
    return write && show(stream, filters[stream].push(text2));
  };
  const cuts = hideCutSecrets(redact);
  const watching = write && watch?.follow(recorder.steps);
  const exitCode = await runProcess(argv, { ...options, signal }, (stream, text2) => {
    const shown = take(stream, stream === "stderr" ? cuts.push(text2) : text2);
    return watching ? watching.read(stream, text2, shown) : shown;
  }).finally(() => watching?.end());
  await take("stderr", cuts.flush());
  await show("stdout", filters.stdout.flush());
  await show("stderr", filters.stderr.flush());
  return { exitCode, transcript: recorder.finish() };
}
async function readIfWritten(path3) {
  return (await (0, import_promises4.readFile)(path3, "utf8").catch(() => "")).trim() || null;
}

export {
  __require,
  __esm,
  __commonJS,
  __export,
  __toESM,
  __toCommonJS,
  CsvError,
  parse,
  splitPair,
  attributesOf,
  formatAttributes,
  parseBoolean,
  hasFlag,
  flagValues,
  flagValue,
  withFlags,
  withoutFlags,
  environmentValue,
  buildArgsOf,
  platformsOf,
  linkIn,
  linksOf,
  outputsOf,
  tagsOf,
  loadedTagsOf,
  plannedDeliveries,
  loadsOf,
  pushingOutputsOf,
  asksToLoad,
  asksToPush,
  onlyEvaluates,
  namesNoOutput,
  withoutExports,
  withOnlyPushesOf,
  allLinksOf,
  targetsToBuild,
  deliveriesOf,
  namesOf2 as namesOf,
  hasArrived,
  ownPushesOf,
  isPushed,
  hasOtherOutputs,
  metadataField,
  metadataText,
  digestsOf,
  digestOf,
  describePushedImage,
  listSome,
  formatBytes,
  counted,
  reasonsByKind,
  formatSourceLine,
  createFailure,
  codeOf,
  exitCodeOf,
  Refusal,
  require_fs,
  require_path,
  require_os,
  require_crypto,
  quote,
  join,
  createRedactor,
  redactorOf,
  forBytes,
  withTimeLimit,
  messageOf,
  isInCacheExport,
  diagnosisOf,
  LONG_CALL_SECONDS,
  NoAnswer,
  limitCall,
  failureOf,
  cancellation,
  require_assert,
  require_child_process,
  require_events,
  hasProcessGroups,
  capture,
  outputOf,
  signalGroup,
  require_stream,
  require_util,
  missesIn,
  hasRun,
  isDownloading,
  wasCached,
  CREDENTIAL_NAME2 as CREDENTIAL_NAME,
  CREDENTIAL_VALUE,
  callApi,
  callEndpoint,
  daemonInfo,
  withTimeToCleanUp,
  statusOf,
  daemonMessage,
  daemonMessageOrThrow,
  listContainers,
  removeContainer,
  createVolume,
  listVolumes,
  removeVolume,
  inspectContainers,
  inspectContainer,
  crashLog,
  restartContainer,
  removeBuilderState,
  bootBuilder,
  inspectBuilder,
  daemonBuilderName,
  require_promises,
  containerdRootIn,
  NEARLY_FULL,
  usedShare,
  isNearlyFull,
  isShortOfInodes,
  isExhausted,
  lowestOf,
  diskUsage,
  measureDaemonDisks,
  measureBuilderDisks,
  builderStateBytes,
  measureFolder,
  daemonUsage,
  require_consumers,
  fullReference,
  splitReference,
  splitName,
  isLoopback,
  isSameImage,
  hasTag,
  inspectImage,
  overlayFoldersIn,
  listImages,
  isNamed,
  namesOf3 as namesOf2,
  lastInstructionOf,
  tagImage,
  pullCommand,
  pullImage,
  removeImage,
  importEmptyImage,
  untagKeepingImage,
  damagedLayer,
  chainIdsOf,
  lostLayers,
  require_promises2,
  remedy,
  describeRemedy,
  warnOfFailedRemedy,
  changedSomething,
  isRemote,
  dockerfileOrigin,
  stat2 as stat,
  isFolder,
  commandLine,
  describe,
  neededBuildx,
  secretsOf,
  secretsById,
  runsCommand,
  CLIP_MARK,
  createLineSplitter,
  pushBounded,
  visibleText,
  hasSucceeded,
  createActivity,
  isExecuting,
  contentCheckTimes,
  damageCouldCause,
  verifyLoad,
  damagedLoad,
  runBuild,
  record,
  readIfWritten,
  probeImage,
  whyUnreadable,
  withProbeContainer,
  findDocker,
  asksForLegacyBuilder,
  configFolder,
  buildxVersion
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
