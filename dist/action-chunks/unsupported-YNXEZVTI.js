import {
  nameTheInput,
  unknownFlagIn
} from "./chunk-LUQDB6XS.js";
import "./chunk-UMOU225A.js";
export {
  nameTheInput,
  unknownFlagIn
};
