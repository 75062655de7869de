import { parseStepName } from "../../src/log/step-name.ts";

/** A step as a transcript has it. */
export function stepNamed(name, status = "done", seconds = null) {
  return { ...parseStepName(name), id: name, status, seconds, output: [], keptOutput: [], progress: null, error: null };
}
