import {
  complete,
  diagnose,
  lookUp,
  unrecognised
} from "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-UMOU225A.js";
export {
  complete,
  diagnose,
  lookUp,
  unrecognised
};
