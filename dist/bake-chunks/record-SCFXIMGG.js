import {
  markPushed,
  recordPushes
} from "./chunk-5LFTPKJI.js";
import "./chunk-2RBHOGYB.js";
export {
  markPushed,
  recordPushes
};
