import { closeSync, openSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { startBareLab } from "../../__tests__/lab/lab.js";
import { check, milliseconds, peakMemory, seconds, table, withLab } from "./measure.js";

/** Every run has a runner of its own, and every failure and cache miss its own text: the most rows that a log can ask for. */
function reportOf(index) {
  const [kind, reason, owner] = index % 10 ? ["run", "exit", "app"] : ["engine", "cache-corrupt", "platform"];
  const text = `error number ${index} ${"with more words ".repeat(8)}`;
  const failure = index % 5 ? null : { kind, reason, owner, message: text, cause: text, hint: "", target: null };
  const step = (number) => ({ name: `[${number}/8] RUN make ${number}`, target: null, status: "done", durationMs: 9 });
  return {
    version: 1,
    failure,
    attempts: [{ durationMs: 30_000, failure, remedies: [] }],
    context: { startedAt: "2026-01-01T00:00:00.000Z", repository: `team/${index % 200}`, runner: `runner-${index}` },
    steps: [1, 2, 3, 4, 5, 6, 7, 8].map(step),
    cacheMisses: [
      { step: `COPY ${index} .`, reason: "changed", changes: [{ kind: "file", name: "a" }], durationMs: 9 },
    ],
  };
}

export async function report({ lines = 1_000_000 }) {
  const row = table("buildmedic report", ["Lines", "Size", "Time", "Peak memory"]);
  await withLab(startBareLab(), async (lab) => {
    for (const count of [lines / 10, lines]) {
      const cwd = lab.project();
      const log = join(cwd, "reports.jsonl");
      const file = openSync(log, "w");
      for (let index = 0; index < count; index++) writeSync(file, `${JSON.stringify(reportOf(index))}\n`);
      closeSync(file);
      const peak = peakMemory(lab);
      const time = await milliseconds(async () => {
        const result = await lab.cli(["report", "--json", log], { cwd, env: { NODE_OPTIONS: `-r ${peak.preload}` } });
        check(result.code === 0 && JSON.parse(result.stdout).builds === count, result);
      });
      row(count, `${Math.round(statSync(log).size / 1e6)} MB`, seconds(time), peak.read());
    }
  });
}
