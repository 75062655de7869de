import {
  complete,
  diagnose,
  lookUp,
  unrecognised
} from "./chunk-5HBSKVHI.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-5UCWEAX2.js";
export {
  complete,
  diagnose,
  lookUp,
  unrecognised
};
