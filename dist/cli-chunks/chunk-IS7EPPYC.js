import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:util
var require_util = __commonJS({
  "builtin:util"(exports, module) {
    module.exports = process.getBuiltinModule("node:util");
  }
});

export {
  require_util
};
