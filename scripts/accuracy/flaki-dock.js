// Raw logs of `docker build`, by the authors of FlakiDock.
import { readFileSync } from "node:fs";
import { explainLog, scoreCause, totalsOf, visibleText } from "./score.js";

export const REPOSITORY = "flakidock/docker-flakiness-study";
export const COMMIT = "283bcde";

export function printScores(checkout) {
  printCauses(checkout);
  printKinds(checkout);
}

function printCauses(checkout) {
  const text = readFileSync(new URL("labels.jsonl", import.meta.url), "utf8");
  const labels = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const totals = (heldOut) =>
    totalsOf(labels.filter((label) => label.heldOut === heldOut).map((label) => scoreLabelled(checkout, label)));
  console.table({ "tuned on": totals(false), "held out": totals(true) });
}

function scoreLabelled(checkout, { path, causeLines, transient }) {
  const log = checkout.read(path);
  const lines = log.split("\n");
  const labelled = causeLines.map((number) =>
    visibleText(lines[number - 1].replace(/^(?:#\d+ )?\d+\.\d+ /, "")).trim(),
  );
  const diagnosis = explainLog(log);
  return {
    ...scoreCause(diagnosis, (line) => labelled.includes(line.trim())),
    "run/network or not": (diagnosis.failure.reason === "network") === transient,
  };
}

/** Reads Docker's last error with no code of buildmedic's, so that the two can disagree. */
function lastErrorOf(log) {
  const start = `\n${log}`.lastIndexOf("\nERROR: ");
  if (start === -1) return null;
  const code = /did not complete successfully: exit code: (\d+)$/m.exec(log.slice(start))?.[1];
  return { runExitCode: code ? Number(code) : null };
}

function printKinds(checkout) {
  const paths = checkout.list("dataset/flakidock_results").filter((path) => path.endsWith("_build_output.log"));
  const builds = paths.map((path) => {
    const log = checkout.read(path);
    return { path, error: lastErrorOf(log), failure: explainLog(log)?.failure };
  });
  const failed = builds.filter(({ error }) => error);
  const runs = failed.filter(({ error }) => error.runExitCode !== null);
  const count = (list, holds) => ({ logs: list.filter(holds).length, of: list.length });
  const isKnown = ({ failure }) => failure !== undefined && failure.kind !== "unknown";
  const others = failed.filter(({ error }) => error.runExitCode === null);
  console.table({
    "ends with Docker's error": count(builds, ({ error }) => error),
    "  gets a known kind": count(failed, isKnown),
    "  has a RUN's exit code, and explain gives it": count(
      runs,
      ({ error, failure }) => failure?.runExitCode === error.runExitCode,
    ),
    "  has a RUN's exit code, and explain gives another": count(
      runs,
      ({ error, failure }) => (failure?.runExitCode ?? error.runExitCode) !== error.runExitCode,
    ),
    "  has none, and gets a known kind": count(others, isKnown),
    "  has none, and explain gives one": count(others, ({ failure }) => Number.isInteger(failure?.runExitCode)),
    "has no error, and gets a known kind": count(
      builds.filter(({ error }) => !error),
      isKnown,
    ),
  });
  const verdicts = {};
  for (const { error, failure } of builds) {
    const name = failure?.kind ?? "succeeded";
    verdicts[name] ??= { "with an error": 0, without: 0 };
    verdicts[name][error ? "with an error" : "without"]++;
  }
  console.table(verdicts);
  console.log(`The failed builds are of ${new Set(failed.map(({ path }) => path.split("/").at(-2))).size} projects.`);
}
