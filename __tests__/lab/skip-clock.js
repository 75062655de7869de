// Loaded with `node --import` before the action or the CLI. Each byte of LAB_SKIPPED puts their clock a second ahead.
import { statSync } from "node:fs";

const TICK_MS = 50;
const { setInterval: repeat, setTimeout: set } = globalThis;
const now = performance.now.bind(performance);

performance.now = () => now() + statSync(process.env.LAB_SKIPPED).size * 1000;

// The watch for silence would otherwise look at the clock only every 5 s.
globalThis.setInterval = (run, ms, ...rest) => repeat(run, Math.min(ms, TICK_MS), ...rest);

globalThis.setTimeout = (run, ms, ...rest) => {
  if (ms !== Number(process.env.LAB_LIMIT_MS)) return set(run, ms, ...rest);
  const due = performance.now() + ms;
  const timer = repeat(() => {
    if (performance.now() < due) return;
    clearInterval(timer);
    run(...rest);
  }, TICK_MS);
  return timer;
};
