import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { serveGit } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";
import { projectOn } from "./scene.js";

// `far` is remote, and `default` is the daemon's own.
describeLab("28+remote", { compose: "newest" }, (lab) => {
  beforeAll(() => lab.daemon.start());

  function expectFallback(report) {
    expect(report.attempts).toMatchObject([
      {
        failure: { reason: "unavailable" },
        remedies: [{ action: "next-builder" }],
        sharedBuilder: lab.nodes[0].endpoint,
      },
      { failure: null, sharedBuilder: null },
    ]);
    expect(report.context.driver).toBe("docker");
  }

  test("the action passes over a builder that is down, though it added provenance for that one", async () => {
    lab.nodes[0].cut();
    const result = await projectOn(lab).build({ builder: "far\r\n default", push: true });
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
    expectFallback(result.report);
  });

  test.for(["build", "bake", "compose"])("%s takes the runner's list", async (command) => {
    lab.nodes[0].cut();
    const { cwd } = projectOn(lab);
    const args = { build: ["."], bake: ["-f", "docker-bake.hcl"], compose: ["build"] }[command];
    const env = { BUILDMEDIC_BUILDER: "far, default" };
    const { code, stderr } = await lab.cli([command, ...args, "--report", "report.json"], { cwd, env });
    expect([code, stderr]).toEqual([0, expect.not.stringContaining("has no effect")]);
    expectFallback(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")));
  });

  test("a Bake whose builder goes away in a step ends on the next, whatever max-attempts says", async () => {
    // Only the steps of the daemon's own builder have this gateway.
    const { cwd } = projectOn(lab, "RUN echo started; ip route | grep -q 'via 172.30.1.1' && exit 0; sleep 100");
    const running = lab.startBake(
      { source: ".", files: "docker-bake.hcl", builder: "far,default", "max-attempts": 1 },
      { cwd },
    );
    await running.waitFor(/^#\d+ [\d.]+ started/);
    lab.nodes[0].cut();
    const result = await running.done;
    expect(result.code, story(result)).toBe(0);
    expectFallback(result.report);
  });

  test("a failed step is not tried on the next builder", async () => {
    const { code, report } = await projectOn(lab, "RUN exit 7").build({
      builder: "far,default",
      "verify-contents": "never",
    });
    expect([code, actionsOf(report)]).toEqual([7, []]);
  });

  test("a builder that only the runner names, and lacks, is the platform's fault", async () => {
    const { code, report } = await projectOn(lab).build({}, { BUILDMEDIC_BUILDER: "gone" });
    expect([code, report.failure.hint]).toEqual([125, expect.stringContaining("BUILDMEDIC_BUILDER")]);
  });

  for (const _ of inFullRun(true))
    test("a remote Bake definition is read by the builder that answers", async () => {
      lab.nodes[0].cut();
      const { env } = await serveGit(lab, projectOn(lab).cwd);
      const result = await lab.bake({ files: "docker-bake.hcl", builder: "far,default" }, { env });
      expect(result.code, story(result)).toBe(0);
      expectFallback(result.report);
    });
});
