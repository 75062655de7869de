import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
} from "./chunk-LIDUVRWX.js";
import "./chunk-W6VL4OBB.js";
import "./chunk-UOKHWD7V.js";
import "./chunk-OCPWHD5S.js";
import "./chunk-CZ2TLOQK.js";
import "./chunk-LLWXIQJR.js";
import "./chunk-LPWJPS65.js";
import "./chunk-K7QGW3W5.js";
import "./chunk-NQM655JV.js";
import "./chunk-WRH6FV46.js";
import "./chunk-W4OL5CZD.js";
import "./chunk-36BPXFKN.js";
import "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-PWEFK4TC.js";
import "./chunk-S6VBIZAC.js";
import "./chunk-UMOU225A.js";
export {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
};
