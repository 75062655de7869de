import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeLab } from "../lab/vitest.js";
import { ENGINE, ENTRIES, runCacheJob } from "./cache-jobs.js";

describeLab(ENGINE, (lab) => {
  async function expectHit(kind) {
    const result = await runCacheJob(lab, kind, JSON.parse(readFileSync(ENTRIES, "utf8")));
    expect(result, result.log).toMatchObject({ code: 0, warnings: [] });
    expect(result.summary).toContain(`${kind}: hit`);
    return result;
  }
  // A key depends on the runner's architecture.
  const onX64 = test.runIf(process.arch === "x64");

  onX64("the layers that release 1.0.0 saved spare an empty builder its steps", async () => {
    const { log } = await expectHit("layers");
    const [, step] = /^(#\d+) .*COPY --from=first/m.exec(log);
    expect(log).toContain(`${step} CACHED`);
  });

  onX64("a mount that release 1.0.0 saved comes back with its owners and modes", async () => {
    await expectHit("mounts");
    expect(await lab.docker("run", "--rm", "--network=none", "app", "cat", "/seen")).toBe("/c/file 7 644");
  });
});
