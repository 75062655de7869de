import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/job/context/stat.ts
var import_node_fs = __toESM(require_fs(), 1);
function stat(path) {
  try {
    return (0, import_node_fs.statSync)(path);
  } catch {
    return null;
  }
}
function isFolder(path) {
  return stat(path)?.isDirectory() ?? false;
}

export {
  stat,
  isFolder
};
