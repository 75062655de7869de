// The `test` commands count as a step, so that they are reported and diagnosed like those of the build.
import { createLineSplitter, visibleText } from "./lines.ts";
import { parseStepName } from "./step-name.ts";
import { createStepOutput } from "./step-output.ts";
import type { Step } from "./transcript.ts";

const LAST_LINES = 20;

/** `target` is null outside Bake. */
export function recordTest(target: string | null, redact: (text: string) => string) {
  const output = createStepOutput();
  const name = target ? `[${target}] test` : "test";
  return {
    name,
    /** One for each stream. */
    newLines: () => createLineSplitter((line) => output.add(visibleText(line)), redact),
    step(status: Step["status"], seconds: number): Step {
      const keptOutput = output.lines();
      const last = keptOutput.slice(-LAST_LINES).map(({ text }) => text);
      const unnumbered = { ...parseStepName("test"), name, id: name, progress: null, error: null };
      return { ...unnumbered, target, status, seconds, output: last, keptOutput };
    },
  };
}
