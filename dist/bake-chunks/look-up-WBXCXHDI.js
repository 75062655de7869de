import {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
} from "./chunk-FXFYDYBL.js";
import "./chunk-LRH6KIW2.js";
import "./chunk-YIVZWLTY.js";
import "./chunk-6G7NMTDW.js";
import "./chunk-DKZNEFKG.js";
export {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
};
