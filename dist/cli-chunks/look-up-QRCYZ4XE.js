import {
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
} from "./chunk-MEF2OBBC.js";
import "./chunk-DIZYJK3Z.js";
import "./chunk-O47MK3JY.js";
import "./chunk-TDN3N2SM.js";
import "./chunk-WKNWT7MJ.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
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
  lookUpPushes,
  noteTagsBeforePush,
  unanswered
};
