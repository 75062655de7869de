import {
  __commonJS
} from "./chunk-5UCWEAX2.js";

// builtin:zlib
var require_zlib = __commonJS({
  "builtin:zlib"(exports, module) {
    module.exports = process.getBuiltinModule("node:zlib");
  }
});

export {
  require_zlib
};
