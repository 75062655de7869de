import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Vitest starts the largest files first, but a small file of engine tests can take minutes and would end alone. */
class EnginesFirst extends BaseSequencer {
  async sort(files) {
    const usesEngine = ({ moduleId }) => Number(/\b(labTest|describeLab)\(/.test(readFileSync(moduleId, "utf8")));
    return (await super.sort(files)).toSorted((a, b) => usesEngine(b) - usesEngine(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    // In the mode `unit`, labTest and describeLab define no tests, which leaves some files empty.
    env: { BUILDMEDIC_TEST_UNIT: String(mode === "unit") },
    passWithNoTests: mode === "unit",
    include: ["__tests__/**/*.test.ts"],
    globalSetup: "__tests__/lab/global-setup.js",
    // Engine tests spend much of their time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: EnginesFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
