import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
} from "./chunk-B5KLK3AG.js";
import "./chunk-KW62TKU5.js";
import "./chunk-ST7THM72.js";
import "./chunk-GZIA34OD.js";
import "./chunk-SY5FZLTB.js";
import "./chunk-3HZRRU2Q.js";
import "./chunk-VSOBSTRD.js";
import "./chunk-EKWLDZUK.js";
import "./chunk-5SWBPQG7.js";
import "./chunk-5HYSIBQC.js";
import "./chunk-JYOPACI2.js";
import "./chunk-RMLLHKHM.js";
import "./chunk-LVNDCHBA.js";
import "./chunk-AA4DHJJN.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-2CMYBDR2.js";
import "./chunk-D5RBILLK.js";
import "./chunk-DKZNEFKG.js";
export {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
};
