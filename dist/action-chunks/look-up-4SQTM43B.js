import {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
} from "./chunk-A5HTA7LL.js";
import "./chunk-3BGMT2V7.js";
import "./chunk-KVJXOTPY.js";
import "./chunk-HPUSG5HF.js";
import "./chunk-7LNCMBSG.js";
import "./chunk-UMOU225A.js";
export {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
};
