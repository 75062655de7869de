import {
  __commonJS
} from "./chunk-UMOU225A.js";

// builtin:zlib
var require_zlib = __commonJS({
  "builtin:zlib"(exports, module) {
    module.exports = process.getBuiltinModule("node:zlib");
  }
});

export {
  require_zlib
};
