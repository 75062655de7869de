import { readFileSync } from "node:fs";
import { join } from "node:path";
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
        with: { context: ., tags: app, load: true, cache: "layers, mounts", verify-contents: never, ${inputs} }`;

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
  const workflow = `on: push
jobs:
  build:
    runs-on: ubuntu-latest
    strategy: { matrix: { flavour: [sweet, sour] } }
    steps:
      - uses: actions/checkout@v4
      - run: echo \${{ matrix.flavour }} > flavour
      - uses: ./.github/buildmedic
        with: { context: ., outputs: type=cacheonly, cache: layers, explain-changes: false }
`;
  const { code, stdout } = await lab.act(workflow, {
    cwd: lab.project({ Dockerfile: "FROM scratch\nCOPY flavour /\n" }),
  });
  expect(code, stdout).toBe(0);
  const keys = [
    ...readFileSync(join(lab.dir, "actions-cache/bolt.db"), "latin1").matchAll(/-layers-(\w{12})-(\w{12})-/g),
  ];
  const [images, jobs] = [1, 2].map((part) => new Set(keys.map((key) => key[part])).size);
  expect({ images, jobs }).toEqual({ images: 1, jobs: 2 });
});
