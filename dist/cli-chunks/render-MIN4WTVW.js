import {
  helpInFull,
  renderDiagnosis
} from "./chunk-B272AV5O.js";
export {
  helpInFull,
  renderDiagnosis
};
