import {
  complete,
  diagnose,
  lookUp,
  unrecognised
} from "./chunk-AA4DHJJN.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-DKZNEFKG.js";
export {
  complete,
  diagnose,
  lookUp,
  unrecognised
};
