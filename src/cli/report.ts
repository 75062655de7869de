import { createInterface } from "node:readline";
import { counted, plainLine } from "../core/wording.ts";
import { lineReader } from "../fleet/logged-run.ts";
import { renderFleet } from "../fleet/render.ts";
import { createSummary } from "../fleet/sum-up.ts";
import { parseStrictly, usage } from "./arguments.ts";
import { readText } from "./read-text.ts";

const DAY_MS = 24 * 3600 * 1000;
const SKIPS_NAMED = 5;

/** Sums up report logs. Exits 0 whenever they could be read, whatever they show. */
export async function reportCommand(args: string[]): Promise<number> {
  const { json, since, files } = parse(args);
  const [summary, read] = [createSummary(), lineReader()];
  const warn = (message: string) => process.stderr.write(`warning: ${plainLine(message)}\n`);
  let [skipped, undated] = [0, 0];
  for (const file of new Set(files)) {
    await readText(file, "a report log", async (input) => {
      let number = 0;
      for await (const line of createInterface({ input, crlfDelay: Infinity })) {
        number++;
        for (const run of read(line)) {
          if (typeof run === "string") {
            if (++skipped <= SKIPS_NAMED) warn(`skipped ${file}:${number}: ${run}`);
          } else if (since === null || Date.parse(run.context.startedAt ?? "") >= since) summary.add(run);
          else if (!run.context.startedAt) undated++;
        }
      }
    });
  }
  if (skipped > SKIPS_NAMED) warn(`skipped ${counted(skipped - SKIPS_NAMED, "more line")}`);
  if (undated > 0) warn(`--since left out ${counted(undated, "report")} without a date`);
  const report = summary.result();
  process.stdout.write(json ? `${JSON.stringify({ ...report, skipped }, null, 2)}\n` : renderFleet(report));
  return 0;
}

function parse(args: string[]) {
  const options = { json: { type: "boolean" }, since: { type: "string" } } as const;
  const { values, positionals: files } = parseStrictly("report", { args, options, allowPositionals: true });
  const days = values.since === undefined ? null : Number(values.since);
  if (days !== null && !(days > 0)) throw usage(`--since takes a number of days, not "${values.since}"`);
  if (files.length === 0) throw usage("report got no log to read", "name its file, or - for standard input");
  return { json: values.json, since: days && Date.now() - days * DAY_MS, files };
}
