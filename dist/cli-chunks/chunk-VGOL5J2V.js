import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:zlib
var require_zlib = __commonJS({
  "builtin:zlib"(exports, module) {
    module.exports = process.getBuiltinModule("node:zlib");
  }
});

export {
  require_zlib
};
