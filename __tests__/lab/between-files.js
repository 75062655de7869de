// A worker runs many files, which spares each a start of Node and of Vitest. Nothing of one file may reach the next.
import { afterAll, vi } from "vitest";

// Code that runs in the test's own process must not see the workflow that runs the tests.
for (const name of Object.keys(process.env)) if (/^(GITHUB|RUNNER|ACTIONS)_/.test(name)) delete process.env[name];

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
});
