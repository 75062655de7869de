import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { proxySocket } from "../lab/faults.js";
import { expireLimit, limitClock, patientClock, until } from "../lab/program.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { story } from "../recover/scene.js";

const cancelled = { "failure-kind": "cancelled", "failure-owner": "", "run-exit-code": "", attempts: "1" };

for (const engine of ["20-legacy", "28"]) {
  describeLab(engine, (lab) => {
    skipExtras(lab);
    const start = (command, inputs, env = patientClock) =>
      lab.startAction(
        { context: ".", tags: "app", network: "none", ...inputs },
        { cwd: lab.project({ Dockerfile: `FROM ${lab.image}\nRUN ${command}\n` }), env },
      );
    const leftovers = () => lab.sh("docker ps -aq; grep -ls 'slee[p].600' /proc/[0-9]*/cmdline || true");

    // Both signals abort the same session, so each builder gets one.
    const [usual, other] = engine === "28" ? ["SIGTERM", "SIGINT"] : ["SIGINT", "SIGTERM"];
    test.each([usual, ...inFullRun(other)])(
      "%s stops the build in the engine too, and never retries",
      async (signal) => {
        const running = start("echo started; sleep 600", { "retry-on": "auto, run, unknown, cancelled" });
        await running.waitFor(/^(#\d+ \S+ )?started/m);
        running.kill(signal);
        const result = await running.done;
        expect(result.outputs, story(result)).toMatchObject(cancelled);
        expect(result.code).toBe(130);
        expect(result.errors).toMatchObject([{ file: "Dockerfile", line: 2 }]);
        expect(result.errors[0].message).toMatch(/cancelled, in .*RUN echo started.*\| started\nhelp/s);
        expect(readdirSync(result.runnerTemp).filter((name) => name.startsWith("buildmedic"))).toEqual([]);
        await expect.poll(leftovers, { timeout: 20_000 }).toBe("");
      },
    );

    if (engine !== "28") return;

    test("a back-off is stopped", async () => {
      const running = start("exit 3", { "retry-on": "run", "retry-delay": 3600 });
      await running.waitFor("building again in");
      running.kill("SIGINT");
      const result = await running.done;
      expect(result.outputs).toMatchObject(cancelled);
      expect(result.report.attempts[0].failure.runExitCode).toBe(3);
    });

    test("attempt-timeout names the step, and gives a RUN two tries", async () => {
      const running = start("echo waiting; sleep 600", { "attempt-timeout": 500, "retry-delay": 0 }, limitClock(500));
      const waits = () => `${running.output.stdout}\n${running.output.stderr}`.match(/^#\d+ \S+ waiting/gm)?.length;
      for (const attempt of [1, 2]) {
        await until(() => waits() >= attempt, `the RUN of attempt ${attempt}`);
        await expireLimit(running);
      }
      const result = await running.done;
      expect(result.outputs, story(result)).toMatchObject({
        "failure-kind": "timeout",
        "failure-owner": "platform",
        attempts: "2",
      });
      expect(result.outputs["failure-message"]).toContain("RUN echo waiting; sleep 600");
      expect(result.errors).toMatchObject([{ line: 2, message: expect.stringContaining("| waiting") }]);
      expect(result.code).toBe(125);
      await expect.poll(leftovers, { timeout: 20_000 }).toBe("");
    });

    test("a verification that hangs is stopped, and is not green", async () => {
      const proxy = await proxySocket(lab);
      proxy.hang(/containers\/create/);
      // The call that hangs is given up at the limit for cleaning up.
      const running = start("true", {}, { ...patientClock, LAB_LIMIT_MS: "2000" });
      await expect.poll(() => proxy.requests.some(({ faulted }) => faulted), { timeout: 60_000 }).toBe(true);
      running.kill("SIGINT");
      expect((await running.done).outputs).toMatchObject({ ...cancelled, "load-verified": "" });
    });
  });
}
