import {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
} from "./chunk-QOYGF46X.js";
import "./chunk-QL6YNE65.js";
import "./chunk-7O2RT6OC.js";
import "./chunk-Z7HO6S6Z.js";
import "./chunk-5UCWEAX2.js";
export {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
};
