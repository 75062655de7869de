import {
  DAMAGED_LAYER,
  classifyLoadError
} from "./chunk-DQRRQPPZ.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-5UCWEAX2.js";
export {
  DAMAGED_LAYER,
  classifyLoadError
};
