import {
  DAMAGED_LAYER,
  classifyLoadError
} from "./chunk-FY4IEVUG.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";
export {
  DAMAGED_LAYER,
  classifyLoadError
};
