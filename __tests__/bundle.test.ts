import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { actionFolder } from "./lab/bundle.js";
import { describeBare } from "./lab/vitest.js";

describeBare("a build that succeeds", (lab) => {
  test("reads no package's file but dockerode's", async () => {
    writeFileSync(join(lab.dir, "bin/docker"), "#!/bin/sh\n", { mode: 0o755 });
    const cwd = lab.project({ Dockerfile: "FROM scratch\n", ".dockerignore": "logs\n", "logs/today": "" });
    const coverage = lab.project();
    const inputs = { context: ".", outputs: "type=cacheonly", secrets: "key=NAME=long-value" };
    const { code } = await lab.action(inputs, { cwd, env: { NODE_V8_COVERAGE: coverage } });
    const read = readdirSync(coverage)
      .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), "utf8")).result)
      .filter(({ url }) => url.includes(actionFolder()))
      .map(({ url }) => basename(url));
    expect(code).toBe(0);
    expect(read.filter((name) => name.endsWith(".cjs"))).toEqual(["dockerode.cjs"]);
  });
});
