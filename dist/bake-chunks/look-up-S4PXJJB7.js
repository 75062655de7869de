import {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
} from "./chunk-NSSPY7NH.js";
import "./chunk-LD7HYQ64.js";
import "./chunk-OSJPTDMG.js";
import "./chunk-43L5PEKO.js";
import "./chunk-OUUPGFS2.js";
import "./chunk-2RBHOGYB.js";
export {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
};
