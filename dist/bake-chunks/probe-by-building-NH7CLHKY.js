import {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
} from "./chunk-2YROXZW4.js";
import "./chunk-ZBOFWSM7.js";
import "./chunk-OYEXCGFS.js";
import "./chunk-QZ63JHQX.js";
import "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import "./chunk-2RBHOGYB.js";
export {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
};
