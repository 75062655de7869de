import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { filesLeftOutOn } from "./__tests__/lab/systems.js";

function weightOf({ moduleId }) {
  const source = readFileSync(moduleId, "utf8");
  if (!/\b(labTest|describeLab)\(/.test(source)) return 0;
  return /deleteLayer|damageFile|runTrial|startJobs/.test(source) ? 2 : 1;
}

/** Vitest starts the largest files first, but a small file that damages engines can take minutes and would end alone. */
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => weightOf(b) - weightOf(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    // In the mode `unit`, labTest and describeLab define no tests, which leaves some files empty.
    env: { BUILDMEDIC_TEST_UNIT: String(mode === "unit"), BUILDMEDIC_TEST_FULL: String(mode === "full") },
    passWithNoTests: mode === "unit",
    include: ["__tests__/**/*.test.ts"],
    exclude: filesLeftOutOn(process.platform),
    globalSetup: "__tests__/lab/global-setup.js",
    isolate: false,
    setupFiles: "__tests__/lab/between-files.js",
    // Engine tests spend much of their time waiting.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    sequence: { sequencer: SlowestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
