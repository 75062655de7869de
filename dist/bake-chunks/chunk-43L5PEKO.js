import {
  __commonJS
} from "./chunk-2RBHOGYB.js";

// builtin:net
var require_net = __commonJS({
  "builtin:net"(exports, module) {
    module.exports = process.getBuiltinModule("node:net");
  }
});

export {
  require_net
};
