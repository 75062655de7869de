import {
  markPushed,
  recordPushes
} from "./chunk-BMNQLYVG.js";
import "./chunk-UMOU225A.js";
export {
  markPushed,
  recordPushes
};
