import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { runtimeToken } from "../cache/cache-service.js";
import { RENEW_BUILDER } from "../cache/hosted-runner.js";
import { repository } from "../lab/bundle.js";
import { inputDefaults } from "../lab/runner.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";

const WORKFLOW = `
on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7

      - id: good
        uses: ./.github/buildmedic
        with: { context: ., target: good, tags: "app:ci", load: true }
      - run: |
          echo "good: \${{ steps.good.outputs.failure-kind }} \${{ steps.good.outputs.load-verified }}"
          echo "image: $(docker run --rm --pull=never app:ci cat /message)"

      - id: bad
        uses: ./.github/buildmedic
        with: { context: . }
      - run: echo "unreachable:"
      - if: failure() && steps.bad.outputs.failure-kind == 'run'
        run: |
          echo "bad: \${{ steps.bad.outputs.run-exit-code }} \${{ steps.bad.outputs.failure-owner }}"
          echo "place: \${{ steps.bad.outputs.failure-file }}:\${{ steps.bad.outputs.failure-line }}"
          echo "report: \${{ fromJSON(steps.bad.outputs.report).failure.reason }}"
`;

test("the lab gives the action the defaults that a runner reads from action.yml", () => {
  const manifest = readFileSync(join(repository, "action.yml"), "utf8");
  const defaults = Object.entries(parse(manifest).inputs).map(([name, input]) => [name, String(input.default ?? "")]);
  expect(inputDefaults(manifest)).toEqual(Object.fromEntries(defaults));
});

const read = (path) => readFileSync(join(repository, ".github", path), "utf8");

/** Jobs of ci.yml, one after the other, on the lab's registry and builder. Each has a state folder of its own. */
function inLab(lab, names) {
  const { jobs } = parse(read("workflows/ci.yml").replaceAll("uses: ./", "uses: ./.github/buildmedic/"));
  const adapted = names.map((name, index) => {
    const { services, steps, env, needs = [], ...job } = jobs[name];
    // Only a job that needs another would gain from what the builder holds.
    const builder = { run: needs.length > 0 ? RENEW_BUILDER : "exit 0" };
    return {
      ...job,
      needs: names.slice(0, index),
      env: { ...env, BUILDMEDIC_STATE_DIR: lab.project() },
      steps: steps.map((step) => (step.id === "builder" ? builder : step)),
    };
  });
  return stringify({ on: "push", jobs: Object.fromEntries(names.map((name, index) => [name, adapted[index]])) });
}

async function expectJobsToPass(lab, names) {
  const fixtures = readdirSync(join(repository, ".github/fixtures")).map((name) => [
    `.github/fixtures/${name}`,
    read(`fixtures/${name}`).replaceAll("FROM busybox", `FROM ${lab.image}`),
  ]);
  const cwd = lab.project(Object.fromEntries(fixtures));
  const env = { ACTIONS_RUNTIME_TOKEN: runtimeToken() };
  const { code, stdout, stderr } = await lab.act(inLab(lab, names), { cwd, env });
  expect(stdout.match(/[\w-]+(?= *\].*Job succeeded)/g), stdout.slice(-9000) + stderr).toEqual(names);
  expect(code).toBe(0);
}

describeLab("28", { act: true }, (lab) => {
  test("later steps of a workflow read the outputs", async () => {
    const Dockerfile = `FROM ${lab.image} AS good\nRUN echo built >/message\n\nFROM good\nRUN exit 123\n`;
    const { code, stdout, stderr } = await lab.act(WORKFLOW, { cwd: lab.project({ Dockerfile }) });
    expect(stdout.match(/(?<=\| )(good|image|unreachable|bad|place|report):.*/g), stdout + stderr).toEqual([
      "good: none true",
      "image: built",
      "bad: 123 app",
      "place: Dockerfile:5",
      "report: exit",
    ]);
    expect(code).toBe(1);
  });

  test("the Bake job for hosted runners passes", () => expectJobsToPass(lab, ["bake"]));
});

// These repeat what the tests of pushes and of the cache show.
for (const engine of inFullRun("28+builder")) {
  labTest("the other jobs for hosted runners pass", engine, { act: true, timeout: 300_000 }, (lab) =>
    expectJobsToPass(lab, ["action", "push", "first-build", "second-build"]),
  );
}

test.each(readdirSync(join(repository, ".github/workflows")))("%s pins other actions by commit", (name) => {
  const actions = read(`workflows/${name}`).match(/(?<=uses: )[^.].*/g);
  expect(actions.filter((action) => !/@[0-9a-f]{40} # v[\d.]+$/.test(action))).toEqual([]);
});
