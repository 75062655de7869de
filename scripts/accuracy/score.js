import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const contents = `
  export { explain } from "./src/diagnose/explain.ts";
  export { visibleText } from "./src/log/lines.ts";
  export { createSavedRecorder } from "./src/log/saved/recorder.ts";`;
const resolveDir = fileURLToPath(new URL("../..", import.meta.url));
const options = { bundle: true, format: "esm", platform: "node", write: false };
const [bundle] = (await build({ stdin: { contents, resolveDir }, ...options })).outputFiles;
const source = await import(`data:text/javascript;base64,${Buffer.from(bundle.contents).toString("base64")}`);

export const { visibleText } = source;

/** What `buildmedic explain` makes of a log: null if the build succeeded. */
export function explainLog(log) {
  const recorder = source.createSavedRecorder();
  recorder.write(log);
  return source.explain(recorder.finish());
}

/** The cause and the excerpt, each beside what a reader would get from the end of the step's output. */
export function scoreCause({ failure, output, step }, isRight) {
  const printed = (step?.output ?? []).filter((line) => line.trim() !== "");
  return {
    "cause is right": isRight(failure.cause ?? ""),
    "last line is right": isRight(printed.at(-1) ?? ""),
    "in the excerpt": output.some(isRight),
    "in the last 20 lines": printed.slice(-20).some(isRight),
  };
}

/** How many logs there are, and how many of them pass each check. */
export function totalsOf(scores) {
  const counts = Object.keys(scores[0]).map((name) => [name, scores.filter((score) => score[name]).length]);
  return { logs: scores.length, ...Object.fromEntries(counts) };
}
