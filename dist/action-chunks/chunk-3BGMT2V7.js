import {
  require_net
} from "./chunk-HPUSG5HF.js";
import {
  require_http,
  require_https,
  require_src,
  require_url
} from "./chunk-7LNCMBSG.js";
import {
  __commonJS,
  __toESM,
  capture,
  configFolder,
  isLoopback,
  require_assert,
  require_consumers,
  require_crypto,
  require_fs,
  require_path,
  require_promises,
  require_stream
} from "./chunk-UMOU225A.js";

// builtin:tls
var require_tls = __commonJS({
  "builtin:tls"(exports, module) {
    module.exports = process.getBuiltinModule("node:tls");
  }
});

// node_modules/agent-base/dist/helpers.js
var require_helpers = __commonJS({
  "node_modules/agent-base/dist/helpers.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.req = exports.json = exports.toBuffer = void 0;
    var http = __importStar(require_http());
    var https = __importStar(require_https());
    async function toBuffer(stream) {
      let length = 0;
      const chunks = [];
      for await (const chunk of stream) {
        length += chunk.length;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks, length);
    }
    exports.toBuffer = toBuffer;
    async function json3(stream) {
      const buf = await toBuffer(stream);
      const str = buf.toString("utf8");
      try {
        return JSON.parse(str);
      } catch (_err) {
        const err = _err;
        err.message += ` (input: ${str})`;
        throw err;
      }
    }
    exports.json = json3;
    function req(url, opts = {}) {
      const href = typeof url === "string" ? url : url.href;
      const req2 = (href.startsWith("https:") ? https : http).request(url, opts);
      const promise = new Promise((resolve, reject) => {
        req2.once("response", resolve).once("error", reject).end();
      });
      req2.then = promise.then.bind(promise);
      return req2;
    }
    exports.req = req;
  }
});

// node_modules/agent-base/dist/index.js
var require_dist = __commonJS({
  "node_modules/agent-base/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Agent = void 0;
    var net = __importStar(require_net());
    var http = __importStar(require_http());
    var https_1 = require_https();
    __exportStar(require_helpers(), exports);
    var INTERNAL = /* @__PURE__ */ Symbol("AgentBaseInternalState");
    var Agent = class extends http.Agent {
      constructor(opts) {
        super(opts);
        this[INTERNAL] = {};
      }
      /**
       * Determine whether this is an `http` or `https` request.
       */
      isSecureEndpoint(options) {
        if (options) {
          if (typeof options.secureEndpoint === "boolean") {
            return options.secureEndpoint;
          }
          if (typeof options.protocol === "string") {
            return options.protocol === "https:";
          }
        }
        const { stack } = new Error();
        if (typeof stack !== "string")
          return false;
        return stack.split("\n").some((l) => l.indexOf("(https.js:") !== -1 || l.indexOf("node:https:") !== -1);
      }
      // In order to support async signatures in `connect()` and Node's native
      // connection pooling in `http.Agent`, the array of sockets for each origin
      // has to be updated synchronously. This is so the length of the array is
      // accurate when `addRequest()` is next called. We achieve this by creating a
      // fake socket and adding it to `sockets[origin]` and incrementing
      // `totalSocketCount`.
      incrementSockets(name) {
        if (this.maxSockets === Infinity && this.maxTotalSockets === Infinity) {
          return null;
        }
        if (!this.sockets[name]) {
          this.sockets[name] = [];
        }
        const fakeSocket = new net.Socket({ writable: false });
        this.sockets[name].push(fakeSocket);
        this.totalSocketCount++;
        return fakeSocket;
      }
      decrementSockets(name, socket) {
        if (!this.sockets[name] || socket === null) {
          return;
        }
        const sockets = this.sockets[name];
        const index = sockets.indexOf(socket);
        if (index !== -1) {
          sockets.splice(index, 1);
          this.totalSocketCount--;
          if (sockets.length === 0) {
            delete this.sockets[name];
          }
        }
      }
      // In order to properly update the socket pool, we need to call `getName()` on
      // the core `https.Agent` if it is a secureEndpoint.
      getName(options) {
        const secureEndpoint = this.isSecureEndpoint(options);
        if (secureEndpoint) {
          return https_1.Agent.prototype.getName.call(this, options);
        }
        return super.getName(options);
      }
      createSocket(req, options, cb) {
        const connectOpts = {
          ...options,
          secureEndpoint: this.isSecureEndpoint(options)
        };
        const name = this.getName(connectOpts);
        const fakeSocket = this.incrementSockets(name);
        Promise.resolve().then(() => this.connect(req, connectOpts)).then((socket) => {
          this.decrementSockets(name, fakeSocket);
          if (socket instanceof http.Agent) {
            try {
              return socket.addRequest(req, connectOpts);
            } catch (err) {
              return cb(err);
            }
          }
          this[INTERNAL].currentSocket = socket;
          super.createSocket(req, options, cb);
        }, (err) => {
          this.decrementSockets(name, fakeSocket);
          cb(err);
        });
      }
      createConnection() {
        const socket = this[INTERNAL].currentSocket;
        this[INTERNAL].currentSocket = void 0;
        if (!socket) {
          throw new Error("No socket was returned in the `connect()` function");
        }
        return socket;
      }
      get defaultPort() {
        return this[INTERNAL].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
      }
      set defaultPort(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].defaultPort = v;
        }
      }
      get protocol() {
        return this[INTERNAL].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
      }
      set protocol(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].protocol = v;
        }
      }
    };
    exports.Agent = Agent;
  }
});

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
var require_parse_proxy_response = __commonJS({
  "node_modules/https-proxy-agent/dist/parse-proxy-response.js"(exports) {
    "use strict";
    var __importDefault = exports && exports.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.parseProxyResponse = void 0;
    var debug_1 = __importDefault(require_src());
    var debug = (0, debug_1.default)("https-proxy-agent:parse-proxy-response");
    function parseProxyResponse(socket) {
      return new Promise((resolve, reject) => {
        let buffersLength = 0;
        const buffers = [];
        function read() {
          const b = socket.read();
          if (b)
            ondata(b);
          else
            socket.once("readable", read);
        }
        function cleanup() {
          socket.removeListener("end", onend);
          socket.removeListener("error", onerror);
          socket.removeListener("readable", read);
        }
        function onend() {
          cleanup();
          debug("onend");
          reject(new Error("Proxy connection ended before receiving CONNECT response"));
        }
        function onerror(err) {
          cleanup();
          debug("onerror %o", err);
          reject(err);
        }
        function ondata(b) {
          buffers.push(b);
          buffersLength += b.length;
          const buffered = Buffer.concat(buffers, buffersLength);
          const endOfHeaders = buffered.indexOf("\r\n\r\n");
          if (endOfHeaders === -1) {
            debug("have not received end of HTTP headers yet...");
            read();
            return;
          }
          const headerParts = buffered.slice(0, endOfHeaders).toString("ascii").split("\r\n");
          const firstLine = headerParts.shift();
          if (!firstLine) {
            socket.destroy();
            return reject(new Error("No header received from proxy CONNECT response"));
          }
          const firstLineParts = firstLine.split(" ");
          const statusCode = +firstLineParts[1];
          const statusText = firstLineParts.slice(2).join(" ");
          const headers = {};
          for (const header of headerParts) {
            if (!header)
              continue;
            const firstColon = header.indexOf(":");
            if (firstColon === -1) {
              socket.destroy();
              return reject(new Error(`Invalid header from proxy CONNECT response: "${header}"`));
            }
            const key = header.slice(0, firstColon).toLowerCase();
            const value = header.slice(firstColon + 1).trimStart();
            const current = headers[key];
            if (typeof current === "string") {
              headers[key] = [current, value];
            } else if (Array.isArray(current)) {
              current.push(value);
            } else {
              headers[key] = value;
            }
          }
          debug("got proxy server response: %o %o", firstLine, headers);
          cleanup();
          resolve({
            connect: {
              statusCode,
              statusText,
              headers
            },
            buffered
          });
        }
        socket.on("error", onerror);
        socket.on("end", onend);
        read();
      });
    }
    exports.parseProxyResponse = parseProxyResponse;
  }
});

// node_modules/https-proxy-agent/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/https-proxy-agent/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __importDefault = exports && exports.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.HttpsProxyAgent = void 0;
    var net = __importStar(require_net());
    var tls2 = __importStar(require_tls());
    var assert_1 = __importDefault(require_assert());
    var debug_1 = __importDefault(require_src());
    var agent_base_1 = require_dist();
    var url_1 = require_url();
    var parse_proxy_response_1 = require_parse_proxy_response();
    var debug = (0, debug_1.default)("https-proxy-agent");
    var setServernameFromNonIpHost = (options) => {
      if (options.servername === void 0 && options.host && !net.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    var HttpsProxyAgent2 = class extends agent_base_1.Agent {
      constructor(proxy, opts) {
        super(opts);
        this.options = { path: void 0 };
        this.proxy = typeof proxy === "string" ? new url_1.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug("Creating new HttpsProxyAgent instance: %o", this.proxy.href);
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          // Attempt to negotiate http/1.1 for proxy servers that support http/2
          ALPNProtocols: ["http/1.1"],
          ...opts ? omit(opts, "headers") : null,
          host,
          port
        };
      }
      /**
       * Called when the node-core HTTP client library is creating a
       * new HTTP request.
       */
      async connect(req, opts) {
        const { proxy } = this;
        if (!opts.host) {
          throw new TypeError('No "host" provided');
        }
        let socket;
        if (proxy.protocol === "https:") {
          debug("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls2.connect(setServernameFromNonIpHost(this.connectOpts));
        } else {
          debug("Creating `net.Socket`: %o", this.connectOpts);
          socket = net.connect(this.connectOpts);
        }
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        const host = net.isIPv6(opts.host) ? `[${opts.host}]` : opts.host;
        let payload = `CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        headers.Host = `${host}:${opts.port}`;
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name of Object.keys(headers)) {
          payload += `${name}: ${headers[name]}\r
`;
        }
        const proxyResponsePromise = (0, parse_proxy_response_1.parseProxyResponse)(socket);
        socket.write(`${payload}\r
`);
        const { connect, buffered } = await proxyResponsePromise;
        req.emit("proxyConnect", connect);
        this.emit("proxyConnect", connect, req);
        if (connect.statusCode === 200) {
          req.once("socket", resume);
          if (opts.secureEndpoint) {
            debug("Upgrading socket connection to TLS");
            return tls2.connect({
              ...omit(setServernameFromNonIpHost(opts), "host", "path", "port"),
              socket
            });
          }
          return socket;
        }
        socket.destroy();
        const fakeSocket = new net.Socket({ writable: false });
        fakeSocket.readable = true;
        req.once("socket", (s) => {
          debug("Replaying proxy buffer for failed request");
          (0, assert_1.default)(s.listenerCount("data") > 0);
          s.push(buffered);
          s.push(null);
        });
        return fakeSocket;
      }
    };
    HttpsProxyAgent2.protocols = ["http", "https"];
    exports.HttpsProxyAgent = HttpsProxyAgent2;
    function resume(socket) {
      socket.resume();
    }
    function omit(obj, ...keys) {
      const ret = {};
      let key;
      for (key in obj) {
        if (!keys.includes(key)) {
          ret[key] = obj[key];
        }
      }
      return ret;
    }
  }
});

// node_modules/proxy-from-env/index.js
var require_proxy_from_env = __commonJS({
  "node_modules/proxy-from-env/index.js"(exports) {
    "use strict";
    var parseUrl = require_url().parse;
    var DEFAULT_PORTS = {
      ftp: 21,
      gopher: 70,
      http: 80,
      https: 443,
      ws: 80,
      wss: 443
    };
    var stringEndsWith = String.prototype.endsWith || function(s) {
      return s.length <= this.length && this.indexOf(s, this.length - s.length) !== -1;
    };
    function getProxyForUrl2(url) {
      var parsedUrl = typeof url === "string" ? parseUrl(url) : url || {};
      var proto = parsedUrl.protocol;
      var hostname = parsedUrl.host;
      var port = parsedUrl.port;
      if (typeof hostname !== "string" || !hostname || typeof proto !== "string") {
        return "";
      }
      proto = proto.split(":", 1)[0];
      hostname = hostname.replace(/:\d*$/, "");
      port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
      if (!shouldProxy(hostname, port)) {
        return "";
      }
      var proxy = getEnv("npm_config_" + proto + "_proxy") || getEnv(proto + "_proxy") || getEnv("npm_config_proxy") || getEnv("all_proxy");
      if (proxy && proxy.indexOf("://") === -1) {
        proxy = proto + "://" + proxy;
      }
      return proxy;
    }
    function shouldProxy(hostname, port) {
      var NO_PROXY = (getEnv("npm_config_no_proxy") || getEnv("no_proxy")).toLowerCase();
      if (!NO_PROXY) {
        return true;
      }
      if (NO_PROXY === "*") {
        return false;
      }
      return NO_PROXY.split(/[,\s]/).every(function(proxy) {
        if (!proxy) {
          return true;
        }
        var parsedProxy = proxy.match(/^(.+):(\d+)$/);
        var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
        var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
        if (parsedProxyPort && parsedProxyPort !== port) {
          return true;
        }
        if (!/^[.*]/.test(parsedProxyHostname)) {
          return hostname !== parsedProxyHostname;
        }
        if (parsedProxyHostname.charAt(0) === "*") {
          parsedProxyHostname = parsedProxyHostname.slice(1);
        }
        return !stringEndsWith.call(hostname, parsedProxyHostname);
      });
    }
    function getEnv(key) {
      return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
    }
    exports.getProxyForUrl = getProxyForUrl2;
  }
});

// builtin:dns/promises
var require_promises2 = __commonJS({
  "builtin:dns/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:dns/promises");
  }
});

// src/docker/registry/access.ts
var import_consumers = __toESM(require_consumers(), 1);

// src/docker/registry/http.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_http = __toESM(require_http(), 1);
var import_node_https = __toESM(require_https(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var import_node_tls = __toESM(require_tls(), 1);
var import_https_proxy_agent = __toESM(require_dist2(), 1);
var import_proxy_from_env = __toESM(require_proxy_from_env(), 1);
var MOST_REDIRECTS = 10;
async function send(url, request, redirects = 0) {
  const { method, headers, body, insecure, signal } = request;
  const proxy = isLoopback(url.host) ? "" : (0, import_proxy_from_env.getProxyForUrl)(url.href);
  const options = {
    method,
    headers: { "user-agent": "buildmedic", ...headers },
    signal,
    // The request's signal does not reach a tunnel that is still being opened, which would keep the process alive.
    agent: proxy ? new import_https_proxy_agent.HttpsProxyAgent(proxy, { signal }) : void 0
  };
  const response = await new Promise((resolve, reject) => {
    const outgoing = url.protocol === "https:" ? (0, import_node_https.request)(
      url,
      { ...options, ...certificatesFor(url.host, insecure), rejectUnauthorized: !insecure },
      resolve
    ) : (0, import_node_http.request)(url, options, resolve);
    outgoing.on("error", reject);
    if (body instanceof import_node_stream.Readable) (0, import_node_stream.pipeline)(body, outgoing, (error) => error && reject(error));
    else outgoing.end(body);
  });
  const { statusCode = 0 } = response;
  if (statusCode < 300 || statusCode > 399 || !response.headers.location || redirects >= MOST_REDIRECTS || !canResend(body)) {
    return response;
  }
  response.destroy();
  const next = new URL(response.headers.location, url);
  const { authorization: _, ...harmless } = headers;
  const kept = next.origin === url.origin ? request : { ...request, headers: body ? {} : harmless, body: void 0 };
  return send(next, kept, redirects + 1);
}
function canResend(body) {
  return !(body instanceof import_node_stream.Readable);
}
function certificatesFor(host, insecure) {
  const folder = (0, import_node_path.join)("/etc/docker/certs.d", host);
  const read = (extension) => {
    try {
      const names = (0, import_node_fs.readdirSync)(folder).filter((name) => name.endsWith(extension));
      return names.map((name) => (0, import_node_fs.readFileSync)((0, import_node_path.join)(folder, name), "utf8"));
    } catch {
      return [];
    }
  };
  const [own, [key], [cert]] = [read(".crt"), read(".key"), read(".cert")];
  if (insecure) return key ? { key, cert } : {};
  const { getCACertificates } = import_node_tls.default;
  const known = getCACertificates ? ["default", "system"].flatMap(getCACertificates) : import_node_tls.default.rootCertificates;
  return { ...(getCACertificates || own.length > 0) && { ca: [...known, ...own] }, ...key && { key, cert } };
}

// src/docker/registry/access.ts
var UnexpectedStatus = class extends Error {
  status;
  constructor(what, { statusCode = 0, statusMessage }) {
    super(`${what} ${statusCode} ${statusMessage}`);
    this.status = statusCode;
  }
};
function openAccess(address, actions, signal) {
  const { host, path, insecure } = address;
  let scheme = "https";
  let authorization;
  return async function ask(method, resource, headers, body) {
    const used = { scheme, authorization };
    const base = new URL(`${used.scheme}://${host}/v2/${path}/`);
    const url = new URL(resource, base);
    const all = authorization && url.origin === base.origin ? { ...headers, authorization: await authorization } : headers;
    const response = await send(url, { method, headers: all, body, insecure, signal }).catch((error) => {
      if (!insecure || used.scheme === "http" || signal.aborted || !canResend(body)) throw error;
      scheme = "http";
    });
    if (!response) return ask(method, resource, headers, body);
    const { statusCode = 0 } = response;
    if (method !== "GET") response.resume();
    if (statusCode >= 200 && statusCode <= 299) return response;
    if (method === "GET") response.destroy();
    if (statusCode === 404) return null;
    if (statusCode !== 401 || used.authorization || !canResend(body))
      throw new UnexpectedStatus(`${host} answered`, response);
    authorization ??= answerChallenge(response.headers["www-authenticate"] ?? "", address, actions, signal);
    return ask(method, resource, headers, body);
  };
}
async function answerChallenge(challenge, address, actions, signal) {
  const { host, path, insecure, credentials } = address;
  const { username, password, identitytoken, registrytoken } = credentials;
  const basic = `Basic ${Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64")}`;
  const field = (name) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1] ?? "";
  if (!/^bearer /i.test(challenge)) return basic;
  if (registrytoken) return `Bearer ${registrytoken}`;
  const url = new URL(field("realm"));
  if (url.protocol !== "https:" && !insecure) throw new Error(`${host} asks for credentials over plain HTTP`);
  const query = new URLSearchParams({ service: field("service"), scope: `repository:${path}:${actions}` });
  const refresh = { grant_type: "refresh_token", client_id: "buildmedic", refresh_token: identitytoken ?? "" };
  const form = { "content-type": "application/x-www-form-urlencoded" };
  if (!identitytoken) for (const [name, value] of query) url.searchParams.set(name, value);
  const how = identitytoken ? { method: "POST", headers: form, body: `${query}&${new URLSearchParams(refresh)}` } : { method: "GET", headers: username ? { authorization: basic } : {} };
  const response = await send(url, { ...how, insecure, signal });
  if (response.statusCode !== 200) {
    throw new UnexpectedStatus(`${host} refused a token:`, response.destroy());
  }
  const { token, access_token } = await (0, import_consumers.json)(response);
  return `Bearer ${token ?? access_token}`;
}

// src/docker/registry/repository.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_consumers2 = __toESM(require_consumers(), 1);
var MANIFEST_TYPES = [
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
  "application/vnd.docker.distribution.manifest.v2+json"
].join(", ");
function openRepository(address, signal) {
  const ask = openAccess(address, "pull", signal);
  return {
    async manifest(reference) {
      const response = await ask("GET", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      return response && await (0, import_consumers2.json)(response);
    },
    async resolve(reference) {
      const head = await ask("HEAD", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      if (!head) return null;
      const { "content-type": type, "docker-content-digest": digest, "content-length": size } = head.headers;
      const mediaType = type?.split(";")[0];
      if (typeof digest === "string") return { mediaType, digest, size: Number(size) || void 0 };
      const response = await ask("GET", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      if (!response) return null;
      const bytes = await (0, import_consumers2.buffer)(response);
      if (!bytes.includes("schemaVersion")) throw new Error(`${address.host} does not answer as a registry does`);
      return { mediaType, digest: `sha256:${(0, import_node_crypto.createHash)("sha256").update(bytes).digest("hex")}`, size: bytes.length };
    },
    // A HEAD can be answered from the registry's database, though its storage has lost the blob.
    hasBlob: async (digest) => (await ask("GET", `blobs/${digest}`, { range: "bytes=0-0" }))?.destroy() !== void 0
  };
}
function platformOf({ platform }) {
  return [platform?.os, platform?.architecture, platform?.variant].filter(Boolean).join("/");
}
function isIndex({ mediaType = "" }) {
  return /\.(index|list)\./.test(mediaType);
}

// src/docker/registry/addresses.ts
var import_promises = __toESM(require_promises2(), 1);
var import_node_net = __toESM(require_net(), 1);
function hostOf(registry) {
  return registry === "docker.io" ? "registry-1.docker.io" : registry;
}
async function isInsecure(host, { IndexConfigs, InsecureRegistryCIDRs }) {
  if (isLoopback(host) || IndexConfigs?.[host]?.Secure === false) return true;
  const familyOf = (address) => (0, import_node_net.isIPv6)(address) ? "ipv6" : "ipv4";
  const subnets = new import_node_net.BlockList();
  for (const [address = "", bits] of (InsecureRegistryCIDRs ?? []).map((subnet) => subnet.split("/"))) {
    subnets.addSubnet(address, Number(bits), familyOf(address));
  }
  const found = await (0, import_promises.lookup)(host.replace(/:\d+$|[[\]]/g, "")).catch(() => null);
  return found !== null && subnets.check(found.address, familyOf(found.address));
}

// src/docker/registry/credentials.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);
var DOCKER_HUB = "https://index.docker.io/v1/";
async function credentialsFor(registry, signal) {
  const server = serverOf(registry);
  const text = await (0, import_promises2.readFile)((0, import_node_path2.join)(configFolder(), "config.json"), "utf8").catch(() => "");
  const config = JSON.parse(text.trim() || "{}");
  const helper = config.credHelpers?.[server] ?? config.credsStore;
  return helper ? askHelper(helper, server, signal) : loginIn(config, server);
}
function credentialsInEnvironment(registry) {
  try {
    const login = loginIn(JSON.parse(process.env.DOCKER_AUTH_CONFIG ?? "{}"), serverOf(registry));
    return login.username ? login : null;
  } catch {
    return null;
  }
}
function serverOf(registry) {
  return registry === "docker.io" ? DOCKER_HUB : registry;
}
function loginIn({ auths }, server) {
  const hostOf2 = (address) => address.replace(/^https?:\/\/|\/.*/g, "");
  const { auth, ...stored } = auths?.[server] ?? Object.entries(auths ?? {}).find(([key]) => hostOf2(key) === server)?.[1] ?? {};
  const [, username, password] = /^([^:]*):(.*)$/s.exec(Buffer.from(auth ?? "", "base64").toString()) ?? [];
  return username ? { ...stored, username, password } : stored;
}
async function askHelper(helper, server, signal) {
  const { exitCode, stdout } = await capture([`docker-credential-${helper}`, "get"], { signal, input: server });
  if (exitCode !== 0) return {};
  const { Username, Secret } = JSON.parse(stdout);
  return Username === "<token>" ? { identitytoken: Secret } : { username: Username, password: Secret };
}

export {
  UnexpectedStatus,
  openAccess,
  MANIFEST_TYPES,
  openRepository,
  platformOf,
  isIndex,
  hostOf,
  isInsecure,
  credentialsFor,
  credentialsInEnvironment
};
