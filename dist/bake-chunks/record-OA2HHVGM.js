import {
  markPushed,
  recordPushes
} from "./chunk-FX3ZKBEM.js";
import "./chunk-DKZNEFKG.js";
export {
  markPushed,
  recordPushes
};
