import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { describeLab } from "../lab/vitest.js";

// The legacy builder's output is read by other code.
for (const engine of ["28", "20-legacy"]) {
  describeLab(engine, (lab) => {
    skipExtras(lab);
    const env = {
      BUILDMEDIC_RETRY_ON_OUTPUT: "mirror is syncing",
      BUILDMEDIC_RETRY_DELAY: "0",
      BUILDMEDIC_MAX_ATTEMPTS: "2",
      BUILDMEDIC_STALL_TIMOUT: "60",
    };
    const build = (script) => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN ${script}; exit 4\n` });
      return lab.action({ context: ".", network: "none" }, { cwd, env });
    };

    test("the runner's policy retries a RUN for a text that it printed, however early", async () => {
      const { code, outputs, report, warnings } = await build("echo The Mirror is 'syncing'; seq 3000");
      expect([code, outputs.attempts, report.attempts[0].remedies[0].action]).toEqual([4, "2", "wait"]);
      expect(warnings[0].message).toMatch(/TIMOUT has no effect; did you mean BUILDMEDIC_STALL_TIMEOUT/);
    });

    test("it does not retry one that only has the text in its command", async () => {
      const { code, outputs } = await build("true mirror is syncing; echo error TS2322");
      expect([code, outputs.attempts]).toEqual([4, "1"]);
    });
  });
}
