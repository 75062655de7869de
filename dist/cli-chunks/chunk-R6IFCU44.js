import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:path
var require_path = __commonJS({
  "builtin:path"(exports, module) {
    module.exports = process.getBuiltinModule("node:path");
  }
});

export {
  require_path
};
