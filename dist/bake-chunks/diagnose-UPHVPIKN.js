import {
  complete,
  diagnose,
  lookUp,
  unrecognised
} from "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-2RBHOGYB.js";
export {
  complete,
  diagnose,
  lookUp,
  unrecognised
};
