// Usage: node write-cache-entries.js RELEASE/dist/action.js
// Has a release write one cache entry of each kind, and keeps them for cache.test.ts.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { startLab } from "../lab/lab.js";
import { ENGINE, ENTRIES, runCacheJob } from "./cache-jobs.js";

const script = resolve(process.argv[2]);
const entries = [];
const lab = await startLab(ENGINE);
try {
  for (const kind of ["layers", "mounts"]) await runCacheJob(lab, kind, entries, { script });
} finally {
  await lab.stop();
}
if (entries.length !== 2) throw new Error(`The release wrote ${entries.length} entries, not 2.`);
writeFileSync(ENTRIES, `${JSON.stringify(entries, null, 2)}\n`);
