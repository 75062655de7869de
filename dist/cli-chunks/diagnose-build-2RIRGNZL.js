import {
  diagnoseBuild
} from "./chunk-AN5S7GEG.js";
import "./chunk-T5K2EH75.js";
import "./chunk-MUHOEFOF.js";
import "./chunk-UPDG2XI6.js";
import "./chunk-B6DY5Q33.js";
import "./chunk-R6MGMLXF.js";
import "./chunk-WAIAYHBY.js";
import "./chunk-BFA4YLLX.js";
import "./chunk-OCSCBVDW.js";
import "./chunk-YXLLFQXM.js";
import "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-UT2SOZGN.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import "./chunk-UC6DP5RP.js";
import "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";
export {
  diagnoseBuild
};
