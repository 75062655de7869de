import {
  __commonJS
} from "./chunk-B272AV5O.js";

// builtin:stream/consumers
var require_consumers = __commonJS({
  "builtin:stream/consumers"(exports, module) {
    module.exports = process.getBuiltinModule("node:stream/consumers");
  }
});

export {
  require_consumers
};
