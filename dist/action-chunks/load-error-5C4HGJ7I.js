import {
  DAMAGED_LAYER,
  classifyLoadError
} from "./chunk-36BPXFKN.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-UMOU225A.js";
export {
  DAMAGED_LAYER,
  classifyLoadError
};
