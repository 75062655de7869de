import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
} from "./chunk-7HKS4K62.js";
import "./chunk-MIRO7VFT.js";
import "./chunk-P3AYP5QD.js";
import "./chunk-KPFR3SMV.js";
import "./chunk-XG2J5AYI.js";
import "./chunk-LLWXIQJR.js";
import "./chunk-YUZ3BAZD.js";
import "./chunk-DWMG6AVM.js";
import "./chunk-ABY2WHNG.js";
import "./chunk-76KQUYTD.js";
import "./chunk-HUIR274O.js";
import "./chunk-DQRRQPPZ.js";
import "./chunk-5HBSKVHI.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-PWEFK4TC.js";
import "./chunk-OTYY32KI.js";
import "./chunk-5UCWEAX2.js";
export {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
};
