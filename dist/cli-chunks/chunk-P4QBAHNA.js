import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:stream/promises
var require_promises = __commonJS({
  "builtin:stream/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:stream/promises");
  }
});

export {
  require_promises
};
