import {
  complete,
  diagnose,
  lookUp,
  unrecognised
} from "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";
export {
  complete,
  diagnose,
  lookUp,
  unrecognised
};
