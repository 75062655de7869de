import {
  nameTheInput,
  unknownFlagIn
} from "./chunk-FPTKPR5C.js";
import "./chunk-DKZNEFKG.js";
export {
  nameTheInput,
  unknownFlagIn
};
