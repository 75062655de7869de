import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { actionFolder } from "./lab/bundle.js";
import { describeBare } from "./lab/vitest.js";

describeBare("a build that succeeds with the inputs of the last one", (lab) => {
  test("reads no package's file but dockerode's", async () => {
    writeFileSync(join(lab.dir, "bin/docker"), "#!/bin/sh\n", { mode: 0o755 });
    const cwd = lab.project({ Dockerfile: "FROM scratch\n", ".dockerignore": "logs\n", "logs/today": "" });
    const coverage = lab.project();
    const inputs = { context: ".", outputs: "type=cacheonly", secrets: "key=NAME=long-value" };
    // On a busy machine, a build that ends at once can be over before its inputs are read.
    const env = { BUILDMEDIC_STATE_DIR: lab.project() };
    do await lab.action(inputs, { cwd, env });
    while (!readdirSync(join(env.BUILDMEDIC_STATE_DIR, "v1")).some((name) => name.startsWith("last-inputs")));
    const { code } = await lab.action(inputs, { cwd, env: { ...env, NODE_V8_COVERAGE: coverage } });
    const read = readdirSync(coverage)
      .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), "utf8")).result)
      .filter(({ url }) => url.includes(actionFolder()))
      .map(({ url }) => basename(url));
    expect(code).toBe(0);
    expect(read.filter((name) => name.endsWith(".cjs"))).toEqual(["dockerode.cjs"]);
  });
});
