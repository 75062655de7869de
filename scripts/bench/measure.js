import { readFileSync } from "node:fs";
import { join } from "node:path";

export async function milliseconds(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** A Node that runs with `-r preload` leaves its peak memory for `read`. */
export function peakMemory(lab) {
  const note = 'require("fs").writeFileSync(__dirname + "/rss", String(process.resourceUsage().maxRSS))';
  const folder = lab.project({ "peak.cjs": `process.on("exit", () => ${note})` });
  const read = () => `${Math.round(readFileSync(join(folder, "rss"), "utf8") / 1024)} MB`;
  return { preload: join(folder, "peak.cjs"), read };
}

export const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints a Markdown table row by row, so that a long benchmark shows its progress. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}

/** A benchmark of a run that went wrong would measure nothing. */
export function check(holds, result) {
  if (!holds) throw new Error(`The run went wrong:\n${result.stdout.slice(-2000)}${result.stderr.slice(-2000)}`);
}

export async function withLab(start, work) {
  const lab = await start;
  try {
    await work(lab);
  } finally {
    await lab.stop();
  }
}
