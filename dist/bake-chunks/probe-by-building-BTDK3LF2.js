import {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
} from "./chunk-M2VUUKAP.js";
import "./chunk-JYOPACI2.js";
import "./chunk-RMLLHKHM.js";
import "./chunk-LVNDCHBA.js";
import "./chunk-AA4DHJJN.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-DKZNEFKG.js";
export {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
};
