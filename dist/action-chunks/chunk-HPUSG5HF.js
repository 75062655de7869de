import {
  __commonJS
} from "./chunk-UMOU225A.js";

// builtin:net
var require_net = __commonJS({
  "builtin:net"(exports, module) {
    module.exports = process.getBuiltinModule("node:net");
  }
});

export {
  require_net
};
