import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";

/** In `env`, a build's silence, and the time limits of `limitSeconds`, are on a clock that the test can put ahead. */
export function skippingClock(lab, limitSeconds) {
  const file = join(lab.project({ skipped: "" }), "skipped");
  const skip = (seconds) => appendFileSync(file, ".".repeat(seconds));
  return {
    env: {
      NODE_OPTIONS: `--import=${new URL("skip-clock.js", import.meta.url)}`,
      LAB_SKIPPED: file,
      LAB_LIMIT_MS: limitSeconds && String(limitSeconds * 1000),
    },
    skip,
    /** Skips again and again while `isStuck()`, since a late line of output ends a silence. Resolves as `done` does. */
    async skipWhile(isStuck, seconds, done) {
      const ended = done.then(() => true);
      while (!(await Promise.race([ended, sleep(200, false)]))) {
        // Output that is waiting to be read may show that the program has moved on.
        await setImmediate();
        if (isStuck()) skip(seconds);
      }
      return done;
    },
  };
}
