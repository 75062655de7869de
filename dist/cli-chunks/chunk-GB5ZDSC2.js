import {
  flagValue
} from "./chunk-N4CMOGEP.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/context/dockerfile-origin.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
function isRemote(context) {
  return /^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(context) || /^github\.com\//.test(context) && !(0, import_node_fs.existsSync)(context);
}
function dockerfileOrigin(request) {
  const { context } = request;
  const file = flagValue(request, "file");
  if (file === "-" || context === "-") return { from: "stdin", path: file ?? "Dockerfile" };
  if (file && isRemote(file)) return { from: "url", url: file };
  if (!isRemote(context)) return { from: "disk", path: file ?? defaultDockerfile(context) };
  if (file && import_node_path.posix.isAbsolute(file) && (0, import_node_fs.existsSync)(file)) return { from: "disk", path: file };
  const [, remote = "", query = "", ref = "", folder = ""] = /^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(context) ?? [];
  if (/^https?:/.test(remote) && !remote.endsWith(".git")) return { from: "url", url: context };
  const options = new URLSearchParams(query);
  const option = (...names) => names.map((name) => options.get(name)).find(Boolean);
  return {
    from: "git",
    remote: remote.startsWith("github.com/") ? `https://${remote}` : remote,
    ref: ref || option("checksum", "commit", "ref", "tag", "branch") || "HEAD",
    path: import_node_path.posix.join(".", folder || option("subdir") || "", file ?? "Dockerfile")
  };
}
function defaultDockerfile(context) {
  const [usual, lowerCase] = [(0, import_node_path.join)(context, "Dockerfile"), (0, import_node_path.join)(context, "dockerfile")];
  return !(0, import_node_fs.existsSync)(usual) && (0, import_node_fs.existsSync)(lowerCase) ? lowerCase : usual;
}

export {
  isRemote,
  dockerfileOrigin
};
