import {
  attributesOf,
  environmentValue,
  flagValues
} from "./chunk-N4CMOGEP.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/request/secrets.ts
var import_node_fs = __toESM(require_fs(), 1);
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
function readSecretFile(path) {
  try {
    const stats = (0, import_node_fs.statSync)(path);
    return stats.isFile() && stats.size <= LARGEST_SECRET_BYTES ? (0, import_node_fs.readFileSync)(path) : void 0;
  } catch {
    return void 0;
  }
}

export {
  secretsOf,
  secretsById
};
