import {
  nameTheInput,
  unknownFlagIn
} from "./chunk-DPGD4CO2.js";
import "./chunk-5UCWEAX2.js";
export {
  nameTheInput,
  unknownFlagIn
};
