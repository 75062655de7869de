// Loaded with `node --import` before the action or the CLI. After a stop signal they have a few seconds to clean up and
// to report, which a busy machine can miss. Here those limits also wait for SIGUSR2, except any of LAB_LIMIT_MS.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

/** The runner sends its next signal then, so no later deadline is of use. */
const RUNNERS_MS = 7500;
/** A shorter timer that keeps the process alive is a program's time to end, before it is killed. */
const LONGEST_GRACE_MS = 3000;

const [set, sleep] = [globalThis.setTimeout, timers.setTimeout];
const released = new Promise((resolve) => process.on("SIGUSR2", resolve));
let isStopped = false;
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => {
    isStopped = true;
  });
}

globalThis.setTimeout = (run, ms, ...rest) => {
  if (!isStopped || ms >= RUNNERS_MS || ms === Number(process.env.LAB_LIMIT_MS)) return set(run, ms, ...rest);
  const isLimit = () => ms > LONGEST_GRACE_MS || !timer.hasRef();
  const timer = set(() => (isLimit() ? released.then(() => run(...rest)) : run(...rest)), ms);
  return timer;
};
timers.setTimeout = async (ms, ...rest) => {
  const value = await sleep(ms, ...rest);
  if (isStopped && ms > LONGEST_GRACE_MS && ms < RUNNERS_MS) await released;
  return value;
};
syncBuiltinESMExports();
