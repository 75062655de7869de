// Loaded with `node --import` before the action or the CLI. SIGUSR2 ends each of their time limits of LAB_LIMIT_MS.
const { setTimeout: set, clearTimeout: clear } = globalThis;
const limits = new Map();

globalThis.setTimeout = (run, ms, ...rest) => {
  const timer = set(run, ms, ...rest);
  if (ms === Number(process.env.LAB_LIMIT_MS)) limits.set(timer, () => run(...rest));
  return timer;
};
globalThis.clearTimeout = (timer) => {
  limits.delete(timer);
  clear(timer);
};
process.on("SIGUSR2", () => {
  for (const [timer, run] of [...limits]) {
    clearTimeout(timer);
    run();
  }
});
