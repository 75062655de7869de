// LogChunks: Travis CI logs in which the set's authors marked the passage that says why the build failed.
import { XMLParser } from "fast-xml-parser";
import { explainLog, scoreCause, totalsOf, visibleText } from "./score.js";

export const REPOSITORY = "lacinoire/master-thesis";
export const COMMIT = "647916a";

/** Labels are in files named OWNER@PROJECT.xml. Owners before k served for tuning. */
const HELD_OUT = /\/[k-z][^/]*\.xml$/i;
const TRAVIS_MARK = /travis_(?:time|fold):\S+/g;
const COMMAND_FAILED = /^The command "(?:(?!^The command ")[\s\S])*?" (?:failed and )?exited with ([1-9]\d*)/m;

export function printScores(checkout) {
  const parser = new XMLParser({
    parseTagValue: false,
    htmlEntities: true,
    isArray: (name) => name === "ExampleDataOfString",
  });
  const examples = checkout
    .list("tool/example-sets/BuildFailureReason")
    .filter((path) => HELD_OUT.test(path))
    .flatMap((path) => {
      const { LearningData } = parser.parse(checkout.read(path)).AnalysisProgramOfRegionAnalysisSessionString;
      return LearningData.Examples.ExampleDataOfString;
    });
  const scores = examples.flatMap(({ InputPath, Output }) => score(checkout.read(`tool/samples/${InputPath}`), Output));
  console.table({ "held out": totalsOf(scores) });
  console.log(`Of ${examples.length} logs, the others do not hold the passage in their first failed command.`);
}

function score(log, marked) {
  const run = firstFailedCommand(log);
  const passage = squeezed(marked.split("\n"));
  if (!run || !passage || !squeezed(run.output).includes(passage)) return [];
  const isRight = (line) => squeezed([line]) !== "" && passage.includes(squeezed([line]));
  return scoreCause(explainLog(asFailedRun(run)), isRight);
}

/** The labels differ from the logs in their colours and line ends. */
function squeezed(lines) {
  return lines.map(visibleText).join("").replace(/\s+/g, "");
}

function firstFailedCommand(log) {
  const lines = log.split("\n");
  const text = lines.map(visibleText).join("\n");
  const failed = COMMAND_FAILED.exec(text);
  if (!failed) return null;
  const end = text.slice(0, failed.index).split("\n").length - 1;
  const start = lines
    .slice(0, end)
    .findLastIndex((line) => line.includes("travis_time:start:") && visibleText(line).startsWith("$ "));
  if (start === -1) return null;
  const output = lines.slice(start + 1, end).map((line) => visibleText(line).replace(TRAVIS_MARK, ""));
  return { command: visibleText(lines[start]).slice(2), output, exitCode: failed[1] };
}

/** The log that BuildKit would have printed for this command as a RUN. */
function asFailedRun({ command, output, exitCode }) {
  const error = `process ${JSON.stringify(`/bin/sh -c ${command}`)} did not complete successfully: exit code: ${exitCode}`;
  const printed = output.map((line) => `#5 1.000 ${line}`);
  return [`#5 [2/2] RUN ${command}`, ...printed, `#5 ERROR: ${error}`, `ERROR: failed to solve: ${error}`].join("\n");
}
