import type { Failure } from "../core/failure.ts";
import { explainTargets, showsBuild } from "../diagnose/explain.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { createJobsRecorder, type JobLog } from "../log/saved/jobs.ts";
import { parseStrictly, usage } from "./arguments.ts";
import { readText } from "./read-text.ts";

interface Explained {
  job: string | null;
  failure: Failure;
  text: string;
}

/** Diagnoses a saved log. Exits 0 whenever the log could be read, whatever it shows. */
export async function explainCommand(args: string[]): Promise<number> {
  const options = { json: { type: "boolean" } } as const;
  const { values, positionals: files } = parseStrictly("explain", { args, options, allowPositionals: true });
  if (files.length > 1) throw usage(`explain reads one log, but got ${files.length}`);
  if (files.length === 0 && process.stdin.isTTY)
    throw usage("explain got no log to read", "name its file, or pipe it in");
  const explained = await explainJobs(files[0] ?? "-");
  if (values.json) console.log(JSON.stringify(jsonOf(explained), null, 2));
  else console.log(explained.map(({ text }) => text).join("\n\n") || "The build succeeded.");
  return 0;
}

async function explainJobs(file: string): Promise<Explained[]> {
  const builds = new Map<string | symbol | null, Explained[]>();
  let withoutBuild: Explained[] = [];
  await record(file, (ended) => {
    const { job, log, hasFailed } = ended;
    const diagnoses = explainTargets(log);
    const heading = job === null ? "" : `job ${job}:\n`;
    const explained = diagnoses.map((each) => ({ job, failure: each.failure, text: heading + renderDiagnosis(each) }));
    // A later part of a job replaces an earlier one, unless a step failed in that.
    if (showsBuild(ended, diagnoses)) {
      builds.delete(job);
      builds.set(hasFailed ? Symbol() : job, explained);
    } else if (withoutBuild.every(({ failure }) => failure.kind === "unknown")) withoutBuild = explained;
  });
  // A matrix cancels its other jobs when one fails.
  const isCutShort = ({ failure }: Explained) => Number(failure.kind === "unknown" || failure.kind === "cancelled");
  return builds.size === 0 ? withoutBuild : [...builds.values()].flat().sort((a, b) => isCutShort(a) - isCutShort(b));
}

/** The first failure. Where a log names jobs or has more failures, it also lists them all. */
function jsonOf(explained: readonly Explained[]) {
  const [first, second] = explained;
  if (!first || (first.job === null && !second)) return first?.failure ?? null;
  const failures = explained.map(({ job, failure }) => ({ job, ...failure }));
  return { ...failures[0], failures };
}

async function record(file: string, onEnd: (ended: JobLog) => void): Promise<void> {
  const recorder = createJobsRecorder(onEnd);
  await readText(file, "a saved build log", async (texts) => {
    for await (const text of texts) recorder.write(text);
  });
  recorder.finish();
}
