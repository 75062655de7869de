import {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
} from "./chunk-KMHJPQHQ.js";
import "./chunk-76KQUYTD.js";
import "./chunk-HUIR274O.js";
import "./chunk-DQRRQPPZ.js";
import "./chunk-5HBSKVHI.js";
import "./chunk-CQHVUWK5.js";
import "./chunk-2PXXN3TT.js";
import "./chunk-5UCWEAX2.js";
export {
  isStillDamaged,
  probeByBuilding,
  resultOf,
  showsDamage
};
