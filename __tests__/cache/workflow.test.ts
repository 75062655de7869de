import { expect } from "vitest";
import { labTest } from "../lab/vitest.js";
import { runtimeToken } from "./cache-service.js";
import { RENEW_BUILDER } from "./hosted-runner.js";

const job = (name, needs, inputs) => `
  ${name}:
    runs-on: ubuntu-latest
    needs: [${needs}]
    steps:
      - uses: actions/checkout@v4
      - run: ${needs ? RENEW_BUILDER : "exit 0"}
      - uses: ./.github/buildmedic
        continue-on-error: ${!needs}
        with: { context: ., tags: app, load: true, cache: "layers, mounts", ${inputs} }`;

labTest("a failed job hands its layers and mounts to the next", "26+builder", { act: true }, async (lab) => {
  const Dockerfile = `FROM ${lab.image}
RUN --mount=type=cache,target=/packages,uid=1000 echo ran the slow step && echo 1.0 > /packages/left-pad && touch /installed
ARG CODE
RUN --mount=type=cache,target=/packages,uid=1000 cp /packages/left-pad /found && exit $CODE
`;
  const workflow = `on: push\njobs:${job("broken", "", "build-args: CODE=3")}${job("fixed", "broken", "build-args: CODE=0")}\n`;
  // With a token of GitHub's form, BuildKit itself talks to act's server.
  const env = { ACTIONS_RUNTIME_TOKEN: runtimeToken() };
  const { code, stdout } = await lab.act(workflow, { cwd: lab.project({ Dockerfile }), env });

  expect(code, stdout).toBe(0);
  expect(stdout.match(/\/(\w+) *\].* [\d.]+ ran the slow step/g)).toEqual([expect.stringContaining("broken")]);
  expect(stdout).toMatch(/fixed *\].*Cache of layers: hit/);
  expect(stdout).toMatch(/fixed *\].*Cache of layers: new layers saved/);
  expect(stdout).not.toContain("::warning");
  expect(await lab.docker("run", "--rm", "--network=none", "app", "cat", "/found")).toBe("1.0");
});

labTest("matrix jobs that differ in no input keep their own entries", "28-containerd", { act: true }, async (lab) => {
  // The lock makes each job wait for the builder: act runs a matrix at once, on one engine.
  const workflow = `on: push
jobs:
  build:
    runs-on: ubuntu-latest
    strategy: { matrix: { flavour: [sweet, sour] } }
    steps:
      - uses: actions/checkout@v4
      - run: |
          until mkdir ${lab.dir}/lock 2>/dev/null; do sleep 0.1; done
          docker builder prune --all --force && echo \${{ matrix.flavour }} > flavour
      - uses: ./.github/buildmedic
        with: { context: ., outputs: type=cacheonly, cache: layers }
      - if: always()
        run: rmdir ${lab.dir}/lock
`;
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY flavour /\nRUN echo made $(cat /flavour)\n` });
  const run = async () => {
    const { code, stdout } = await lab.act(workflow, { cwd });
    expect(code, stdout).toBe(0);
    return Array.from(stdout.matchAll(/ [\d.]+ made (\w+)/g), ([, flavour]) => flavour).sort();
  };
  expect(await run()).toEqual(["sour", "sweet"]);
  expect(await run()).toEqual([]);
});
