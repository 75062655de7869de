import {
  DAMAGED_LAYER,
  classifyLoadError
} from "./chunk-LVNDCHBA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-DKZNEFKG.js";
export {
  DAMAGED_LAYER,
  classifyLoadError
};
