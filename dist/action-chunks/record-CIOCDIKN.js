import {
  markPushed,
  recordPushes
} from "./chunk-QHL3M2YN.js";
import "./chunk-5UCWEAX2.js";
export {
  markPushed,
  recordPushes
};
