import {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
} from "./chunk-CPTFPCCV.js";
import "./chunk-WRH6FV46.js";
import "./chunk-W4OL5CZD.js";
import "./chunk-36BPXFKN.js";
import "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-UMOU225A.js";
export {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
};
