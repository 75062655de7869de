import {
  nameTheInput,
  unknownFlagIn
} from "./chunk-FGC4VFB3.js";
import "./chunk-2RBHOGYB.js";
export {
  nameTheInput,
  unknownFlagIn
};
