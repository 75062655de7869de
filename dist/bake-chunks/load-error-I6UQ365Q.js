import {
  DAMAGED_LAYER,
  classifyLoadError
} from "./chunk-QZ63JHQX.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-2RBHOGYB.js";
export {
  DAMAGED_LAYER,
  classifyLoadError
};
