import {
  onPlatform,
  platformNamedBy
} from "./chunk-ODMU66BZ.js";
import {
  formatOption
} from "./chunk-TZTHIXKN.js";
import {
  withStepFlagsOnly
} from "./chunk-WRH6FV46.js";
import {
  CREDENTIAL_NAME,
  CREDENTIAL_VALUE,
  __toESM,
  attributesOf,
  createRedactor,
  flagValues,
  formatAttributes,
  join,
  linksOf,
  require_path,
  secretsOf,
  splitPair
} from "./chunk-UMOU225A.js";

// src/debug/command-line.ts
var import_node_path = __toESM(require_path(), 1);
var PASTABLE = /^[ -~\u00a0-\uffff]{0,200}$/;
var NOT_ABOUT_STEPS = /^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
function debugCommandLine(request, step = null) {
  const redact = createRedactor(secretsOf(request));
  const { bake } = request;
  const platform = platformNamedBy(request, step);
  const args = bake && needsDefinition(bake, request) ? bakeArguments(bake, platform, request, redact) : buildArguments(onPlatform(request, platform), redact);
  const command = join(["buildmedic", "debug", ...args]);
  return bake?.of.folder ? `${join(["cd", bake.of.folder])} && ${command}` : command;
}
function needsDefinition({ isInline, of: { compose, env } }, request) {
  const isFromProject = (secret) => Object.hasOwn(env, attributesOf(secret).get("env") ?? "");
  return isInline || linksOf(request).length > 0 || !!compose && flagValues(request, "secret").some(isFromProject);
}
function buildArguments(request, redact) {
  const options = withStepFlagsOnly(request).flags.filter(isPortable).map(({ name, value }) => formatOption({ name, value: value && shareable(name, value, request, redact) }));
  const context = shareableLocation(request.context);
  return [...options, .../^-./.test(context) ? ["--"] : [], context];
}
function bakeArguments({ of: bake, name }, platform, request, redact) {
  const chosen = platform ? [`--platform=${platform}`] : [];
  if (bake.compose) {
    const shared = bake.compose.options.map(({ name: option, value }) => {
      const mayBePrivate = value && (option === "build-arg" || option === "file");
      return formatOption({ name: option, value: mayBePrivate ? shareable(option, value, request, redact) : value });
    });
    return [`--compose=${bake.compose.services[name] ?? name}`, ...chosen, ...shared];
  }
  const isPublic = (pair) => shareable("build-arg", pair, request, redact) === pair;
  const options = bake.options.flatMap(({ name: option, value = "" }) => {
    if (option === "file")
      return value.includes(process.env.RUNNER_TEMP || "\0") ? [] : [{ name: option, value: shareableLocation(value) }];
    if (option === "var") return isPublic(value) ? [{ name: option, value }] : [];
    if (option !== "set") return option === "allow" ? [{ name: option, value }] : [];
    if (NOT_ABOUT_STEPS.test(value)) return [];
    if (/^[^.]*\.secrets?\b/.test(value) || isPublic(value)) return [{ name: option, value }];
    return /^[^.]*\.args\./.test(value) ? [{ name: option, value: splitPair(value)[0] }] : [];
  });
  return [`--bake=${name}`, ...chosen, ...options.map(formatOption), ...bake.remotes.map(shareableLocation)];
}
function isPortable({ name, input, optional }) {
  if (input === "github-token") return true;
  return !optional && name !== "cache-from" && !(name === "builder" && input);
}
function shareable(name, value, request, redact) {
  if (name === "secret") return shareableSecret(value, request);
  if (name === "file") return shareableLocation(value);
  const [key, text] = splitPair(value);
  if (text === void 0) return value;
  if (name === "build-context") return `${key}=${shareableLocation(text)}`;
  if (name !== "build-arg") return value;
  const sensitive = CREDENTIAL_NAME.test(key) || CREDENTIAL_VALUE.test(text) || redact(text) !== text;
  return text !== "" && (sensitive || !PASTABLE.test(text)) ? key : value;
}
function shareableSecret(value, { env }) {
  const secret = attributesOf(value);
  if (!Object.hasOwn(env, secret.get("env") ?? "")) return value;
  const variable = (secret.get("id") ?? "").replace(/^(GIT_AUTH_\w+)\..*/, "$1").replace(/\W|^(?=\d)/g, "_").toUpperCase();
  return formatAttributes(secret.set("env", variable));
}
function shareableLocation(location) {
  if ((0, import_node_path.isAbsolute)(location)) {
    const inside = (0, import_node_path.relative)(".", location);
    return inside.startsWith("..") ? location : inside || ".";
  }
  if (!/^\w+:\/\//.test(location)) return location;
  return location.replace(/^(https?:\/\/)[^/]*@/, "$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/, "$1@").replace(/([?&])([^=&#]*)=[^&#]*/g, (pair, mark, key) => CREDENTIAL_NAME.test(key) ? `${mark}${key}=` : pair);
}

export {
  debugCommandLine
};
