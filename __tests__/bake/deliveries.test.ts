import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { fastClock } from "../lab/registry-proxy.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { pushScene } from "../verify/push-scene.js";
import { bake, bakeProject, untilStepIsDone } from "./scene.js";

for (const engine of ["28", "28+builder"]) {
  describeLab(engine, (lab) => {
    skipExtras(lab);
    const scene = pushScene(lab);
    const twoTargets = (repository, lastOfB = "") =>
      bakeProject(
        lab,
        {
          a: { target: "a", tags: [`${repository}:a`] },
          b: { target: "b", tags: [`${repository}:b`, `${repository}:b2`] },
        },
        {
          Dockerfile: `FROM scratch AS a\nCOPY Dockerfile /${randomUUID()}\nFROM ${lab.image} AS b\nCOPY Dockerfile /\n${lastOfB}`,
        },
      );

    test("after a 429 only the unfinished target is built again, and the metadata has both", async () => {
      const { proxy, repository, put, puts, served } = scene();
      proxy.fail(429, { on: put("b2") });
      const meanwhile = (running) => {
        proxy.before(put("b$"), () => untilStepIsDone(running, `pushing .*${repository}:a`), { times: 1 });
        return running.waitFor(/warning: attempt|error: /).then(proxy.heal);
      };
      const args = ["--push", "--retry-delay", "0.05", "--set", "*.cache-to=type=inline"];
      const { code, stderr, report, metadata } = await bake(lab, twoTargets(repository), args, { meanwhile });
      expect(code, stderr).toBe(0);
      expect(report.deliveries.map(({ state }) => state)).toEqual(["verified", "verified", "verified"]);
      expect([puts("a"), puts("b")], stderr).toEqual([1, 1]);
      expect(metadata.a["containerimage.digest"]).toBe(served(`${repository}:a`));
      expect([served(`${repository}:b`), served(`${repository}:b2`)]).toEqual(
        Array(2).fill(metadata.b["containerimage.digest"]),
      );
    });

    if (engine === "28+builder") {
      test("a target whose only tag another job pushed during the wait fails, and the tag stays theirs", async () => {
        const { proxy, repository, put, served, takeTagBeforeRetry } = scene();
        proxy.fail(429, { on: put("a") });
        let theirs;
        const meanwhile = async (running) => {
          await running.waitFor(/warning: attempt|error: /);
          theirs = await takeTagBeforeRetry("a");
        };
        const args = ["--push", "--keep-going", "--retry-delay", "0.05"];
        const { code, stderr, statuses } = await bake(lab, twoTargets(repository), args, { meanwhile });
        expect(served(`${repository}:a`), stderr).toBe(theirs);
        expect([code, statuses], stderr).toEqual([125, { a: "failed", b: "built" }]);
        expect(stderr).toContain(`another job has moved ${repository}:a to ${theirs}`);
      });
    }

    // Both builders take one path from here on.
    if (!["28", ...inFullRun("28+builder")].includes(engine)) return;

    test("a dropped manifest is pushed again for its target alone", async () => {
      const { proxy, repository, put, puts } = scene();
      proxy.fail("drop", { on: put("b2"), times: 1 });
      const { code, stderr, report } = await bake(lab, twoTargets(repository), ["--push"], { env: fastClock });
      expect(code, stderr).toBe(0);
      expect(report.attempts).toMatchObject([{ failure: { kind: "push", target: "b" } }, { failure: null }]);
      expect(puts("a")).toBe(1);
    });

    test("all-or-nothing pushes nothing while a target fails, and everything once none does", async () => {
      const { repository, served } = scene();
      const args = ["--push", "--all-or-nothing", "--keep-going"];
      const failed = await bake(lab, twoTargets(repository, "RUN exit 3\n"), args);
      expect(failed.code, failed.stderr).toBe(3);
      expect(failed.statuses).toEqual({ a: "built", b: "failed" });
      expect(failed.report.deliveries.map(({ state }) => state)).toEqual(["pending", "pending", "pending"]);
      expect(served(`${repository}:a`)).toBeNull();

      const passed = await bake(lab, twoTargets(repository, "RUN echo ran-$((6*7))\n"), [...args, "--no-cache"]);
      expect(passed.code, passed.stderr).toBe(0);
      expect(passed.stderr.match(/ran-42/g)).toHaveLength(1);
      expect(passed.report.deliveries.map(({ name }) => served(name))).toEqual(
        passed.report.deliveries.map(({ digest }) => digest),
      );
    });
  });
}
