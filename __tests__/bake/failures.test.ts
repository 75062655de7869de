import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { proxySocket } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { bake, bakeProject } from "./scene.js";

// buildx 0.13, on 26, names no target in its error.
for (const engine of ["26", "28+builder"]) {
  describeLab(engine, (lab) => {
    // 26 has the default settings.
    if (engine !== "26") skipExtras(lab);

    test("with keep-going, each failure is its own target's, on its own Dockerfile's line, and the others finish", async () => {
      const id = randomUUID();
      const from = `FROM ${lab.image}`;
      const cwd = bakeProject(
        lab,
        {
          api: { context: "api", dockerfile: "ci/Dockerfile" },
          base: { context: "base" },
          child: { context: "child", contexts: { base: "target:base" } },
          good: { context: "good", tags: [`good:${id}`] },
          inline: { "dockerfile-inline": `${from}\n\n\nRUN echo "$\${PATH}" && exit 9` },
          one: { context: "stages", target: "one" },
          two: { context: "stages", target: "two" },
        },
        {
          "api/ci/Dockerfile": `${from}\nRUN echo 'error: no api' && exit 7\n`,
          "base/Dockerfile": `# base\n${from}\nRUN exit 8\n`,
          "child/Dockerfile": "FROM base\nRUN true\n",
          "good/Dockerfile": `${from}\nRUN echo ${id} >/good\n`,
          "stages/Dockerfile": `${from} AS deps\nRUN exit 6\nFROM deps AS one\nRUN touch /1\nFROM deps AS two\nRUN touch /2\n`,
        },
        ["base"],
      );
      const { code, stderr, report, statuses, metadata } = await bake(lab, cwd, ["--keep-going", "--load"]);
      const failures = Object.fromEntries(report.targets.map(({ name, failure }) => [name, failure]));
      expect(failures, stderr).toMatchObject({
        api: { target: "api", file: "api/ci/Dockerfile", line: 2, runExitCode: 7, cause: "error: no api" },
        base: { target: "base", file: "base/Dockerfile", line: 3, runExitCode: 8 },
        child: null,
        good: null,
        inline: { target: "inline", file: null, line: 4, runExitCode: 9 },
        one: { target: "one", file: "stages/Dockerfile", line: 2, runExitCode: 6 },
        two: { target: "two", file: "stages/Dockerfile", line: 2, runExitCode: 6 },
      });
      expect(statuses).toMatchObject({ child: "interrupted", good: "built", base: "failed" });
      expect(failures.api.hint).toMatch(/buildmedic debug --file=api\/ci\/Dockerfile api$/);
      expect(failures.inline.hint).toMatch(/buildmedic debug --bake=inline$/);
      expect(report.failure).toEqual(report.attempts[0].failure);
      expect(code).toBe(report.failure.runExitCode);
      // The step that two targets share is not run again for the second.
      expect(report.attempts.filter(({ failure }) => failure?.runExitCode === 6).length).toBeLessThanOrEqual(1);
      expect(report.deliveries).toContainEqual(expect.objectContaining({ target: "good", state: "verified" }));
      expect(Object.keys(metadata)).toEqual(["good"]);
    }, 240_000);

    test("an error in the definition is on the Bake file's line, and no target's", async () => {
      const cwd = lab.project({ "docker-bake.hcl": 'target "default" {\r\n  tags = [NOPE]\r\n}\r\n' });
      const { code, report } = await bake(lab, cwd);
      expect(code).toBe(1);
      expect(report.failure).toMatchObject({ kind: "config", file: "docker-bake.hcl", line: 2, target: null });
    });

    if (["26", ...inFullRun("28+builder")].includes(engine)) {
      test("a matrix's failure names its entry, and a secret of the Bake file stays out of everything", async () => {
        const cwd = lab.project({
          "docker-bake.hcl": [
            'target "default" {',
            '  name = format("v%s", v)',
            '  matrix = { v = ["1", "2"] }',
            "  args = { V = v }",
            '  secret = ["id=key,env=KEY"]',
            "}",
          ].join("\n"),
          Dockerfile: `FROM ${lab.image}\nARG V\nRUN --mount=type=secret,id=key cat /run/secrets/key; [ $V = 1 ] || exit 5\n`,
        });
        const { code, stderr, report } = await bake(lab, cwd, [], { env: { KEY: "hunter2-hunter2" } });
        expect(code, stderr).toBe(5);
        expect(report.failure).toMatchObject({
          target: "v2",
          line: 3,
          hint: expect.stringContaining("--build-arg=V=2"),
        });
        expect(stderr).toContain("***");
        expect(stderr + JSON.stringify(report)).not.toContain("hunter2");
      });
    }

    if (engine !== "28+builder") return;

    test("each target whose image did not arrive has its own failure", async () => {
      const target = (name) => ({ tags: [name], "dockerfile-inline": `FROM ${lab.image}\nLABEL name=${name}` });
      const cwd = bakeProject(lab, { a: target("a"), b: target("b") });
      (await proxySocket(lab)).dropLoads();
      const { report, stderr } = await bake(lab, cwd, ["--load", "--max-attempts=1"]);
      expect(report.targets, stderr).toMatchObject([
        { failure: { target: "a", kind: "load" } },
        { failure: { target: "b", kind: "load" } },
      ]);
    });
  });
}
