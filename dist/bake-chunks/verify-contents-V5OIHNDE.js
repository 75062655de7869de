import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
} from "./chunk-I2GPLNB2.js";
import "./chunk-REN57P6X.js";
import "./chunk-MP3GUKR2.js";
import "./chunk-FCA6VI4G.js";
import "./chunk-6KOUTWN3.js";
import "./chunk-TCTMO5T4.js";
import "./chunk-VSOBSTRD.js";
import "./chunk-CWB2E3IG.js";
import "./chunk-FL46KKAD.js";
import "./chunk-QLDFBHAR.js";
import "./chunk-ZBOFWSM7.js";
import "./chunk-OYEXCGFS.js";
import "./chunk-QZ63JHQX.js";
import "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-2CMYBDR2.js";
import "./chunk-ZZL42GP2.js";
import "./chunk-2RBHOGYB.js";
export {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
};
