import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:timers/promises
var require_promises = __commonJS({
  "builtin:timers/promises"(exports, module) {
    module.exports = process.getBuiltinModule("node:timers/promises");
  }
});

export {
  require_promises
};
