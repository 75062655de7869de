import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { serveGit } from "../lab/faults.js";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { rowsOf } from "./summary-rows.js";

describeLab("28", (lab) => {
  skipExtras(lab);

  test("a secret in a failed target's name reaches no output, in the action or the CLI", async () => {
    const cwd = lab.project({
      "docker-bake.hcl": `variable "CUSTOMER" {}
target "default" {
  name = "for-\${each}"
  matrix = { each = [CUSTOMER] }
  secret = ["id=customer,env=CUSTOMER"]
}`,
      Dockerfile: `FROM ${lab.image}\nRUN exit 6\n`,
    });
    const env = { CUSTOMER: "hunter2-hunter2" };
    const { outputs, annotations, summary } = await lab.bake({ source: "." }, { cwd, env });
    expect(outputs).toMatchObject({ "failure-target": "for-***", "run-exit-code": "6" });
    expect(JSON.stringify([outputs, annotations, summary])).not.toContain("hunter2");

    const { stdout, stderr } = await lab.cli(["bake"], { cwd, env });
    expect(stderr).toContain("target for-***: RUN failed");
    expect(stdout + stderr).not.toContain("hunter2");
  });

  test("a private repository's definition builds with a file from the runner, and its failed target is debugged", async () => {
    const project = lab.project({
      "ci/docker-bake.hcl": `group "default" { targets = ["api", "web"] }
target "docker-metadata-action" {}
target "web" { inherits = ["docker-metadata-action"] }
target "api" { context = "api" }`,
      "ci/Dockerfile": `FROM ${lab.image}\nRUN touch /web\n`,
      "ci/api/Dockerfile": `FROM ${lab.image}\nCOPY note /\nRUN exit 23\n`,
      "ci/api/note": "from the repository",
    });
    const { env } = await serveGit(lab, project, { token: GITHUB_TOKEN });
    const metadata = { target: { "docker-metadata-action": { tags: ["web:1"], labels: { version: "1" } } } };
    const files = `./docker-bake.hcl\ncwd://${join(lab.project({ "meta.json": JSON.stringify(metadata) }), "meta.json")}`;
    const inputs = { source: "{{defaultContext}}:ci", files, load: true, "keep-going": true };

    const result = await lab.bake({ ...inputs, "debug-commands": "cat /note", "debug-image": "api:debug" }, { env });
    expect(result.outputs, result.log).toMatchObject({
      "failure-target": "api",
      "failure-file": "ci/api/Dockerfile",
      "failure-line": "3",
      "debug-image": "api:debug",
      "recovered-from": "",
    });
    expect(result.code).toBe(23);
    expect(result.errors).toMatchObject([{ title: "Target api failed", file: "ci/api/Dockerfile", line: 3 }]);
    expect(result.summary).toContain("from the repository");
    expect(rowsOf(result.summary)).toEqual([
      [
        "api",
        expect.stringContaining("❌ failed: run/exit at ci/api/Dockerfile:3"),
        expect.stringMatching(/ s$/),
        "Not loaded",
      ],
      ["web", "✅ built", expect.stringMatching(/ s$/), expect.stringMatching(/^Loaded and verified .* as web:1$/)],
    ]);
    const [id, version] = (await lab.docker("inspect", "--format={{.Id}} {{.Config.Labels.version}}", "web:1")).split(
      " ",
    );
    expect(version).toBe("1");
    expect(JSON.parse(result.outputs.metadata)).toEqual({
      web: expect.objectContaining({ "containerimage.digest": id }),
    });
    expect(JSON.stringify([result.log, result.summary, result.outputs, result.annotations])).not.toContain(
      GITHUB_TOKEN,
    );
  });

  test("an error in the definition is annotated on its line, from the repository's root", async () => {
    const cwd = lab.project({ "ci/docker-bake.hcl": 'target "default" {\n  tags = [MISSING]\n}\n' });
    const { errors, outputs } = await lab.bake({ source: "ci" }, { cwd });
    expect(errors).toMatchObject([
      { file: "ci/docker-bake.hcl", line: 2, message: expect.stringContaining("MISSING") },
    ]);
    expect([outputs["failure-kind"], outputs["failure-target"]]).toEqual(["config", ""]);
    const elsewhere = await lab.bake({ source: "." }, { cwd });
    expect(elsewhere.errors[0].message).toContain(`help: ${cwd} has no docker-bake.hcl`);
  });

  test("a check that two targets share is annotated once, and files outside the folder may be read", async () => {
    const cwd = lab.project({
      "ci/docker-bake.hcl": 'target "default" {\n  name = n\n  matrix = { n = ["a", "b"] }\n  context = "../app"\n}\n',
      "app/Dockerfile": `FROM ${lab.image} as build\n`,
    });
    const { code, warnings, outputs, log } = await lab.bake({ source: "ci" }, { cwd });
    expect(code, log).toBe(0);
    expect(warnings).toMatchObject([
      { file: "app/Dockerfile", line: 1, message: expect.stringContaining("FromAsCasing") },
    ]);
    expect(Object.keys(JSON.parse(outputs.metadata))).toEqual(["a", "b", "buildx.build.warnings"]);
  });
});

const WORKFLOW = `
on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7

      - id: good
        uses: ./.github/buildmedic/bake
        with: { source: ., targets: "api, web", push: true }
      - run: |
          echo "good: \${{ steps.good.outputs.failure-kind }} \${{ steps.good.outputs.push-verified }}"
          docker buildx imagetools inspect --format '{{json .Provenance}}' \\
            localhost:5000/api@\${{ fromJSON(steps.good.outputs.metadata).api['containerimage.digest'] }} |
            grep -q /actions/runs/ && echo "provenance: names the run"

      - id: bad
        uses: ./.github/buildmedic/bake
        with:
          source: .
          targets: api, web
          set: |
            web.args.CODE=7
            *.tags=localhost:5000/withheld
          push: true
          all-or-nothing: true
          verify-contents: never
      - if: failure()
        run: |
          echo "bad: \${{ steps.bad.outputs.failure-target }} \${{ steps.bad.outputs.run-exit-code }}"
          docker buildx imagetools inspect localhost:5000/withheld || echo "pushed: nothing"
`;

// workflow.test.ts runs the Bake action under act on the daemon's own builder.
for (const engine of inFullRun("28+builder"))
  labTest("later steps of a workflow read a Bake's outputs", engine, { act: true, timeout: 300_000 }, async (lab) => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nARG CODE=0\nRUN exit $CODE\n`,
      "docker-bake.hcl": `target "api" { tags = ["localhost:5000/api"] }\ntarget "web" { tags = ["localhost:5000/web"] }`,
    });
    const { code, stdout, stderr } = await lab.act(WORKFLOW, { cwd });
    expect(stdout.match(/(?<=\| )(good|provenance|bad|pushed):.*/g), stdout + stderr).toEqual([
      "good: none true",
      "provenance: names the run",
      "bad: web 7",
      "pushed: nothing",
    ]);
    expect(code).toBe(1);
  });
