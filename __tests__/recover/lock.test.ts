import { expect } from "vitest";
import { doctor } from "../doctor/scene.js";
import { fillDisk, proxySocket } from "../lab/faults.js";
import { labTest } from "../lab/vitest.js";

labTest(
  "a prune for a full disk needs the lock, and waits for a holder that lives",
  "28",
  { disk: "200m" },
  async (lab) => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN head -c 30000000 /dev/zero > /large\n` });
    await lab.docker("buildx", "build", "--output=type=cacheonly", cwd);
    await lab.docker("buildx", "du");
    await fillDisk(lab, 0.9);
    const proxy = await proxySocket(lab);
    proxy.refuse(/^POST \/volumes\/create/, { status: 500, message: "the volume store broke" });
    expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 125, remedies: [] });
    proxy.heal();

    // The first doctor stops when it lists the cache again, with the lock.
    const hasQueued = () => proxy.requests.some(({ line, faulted }) => line.includes("volumes/create") && !faulted);
    let release;
    proxy.before(/system\/df/, async () => {
      if (hasQueued() && !release)
        await new Promise((resolve) => {
          release = resolve;
        });
    });
    const first = doctor(lab, ["--fix"]);
    await expect.poll(() => release, { timeout: 60_000 }).toBeDefined();
    const second = lab.startCli(["doctor", "--fix"]);
    await second.waitFor("Another job is repairing this engine");
    release();
    expect(await first).toMatchObject({ code: 0, remedies: [{ action: "prune-all" }] });
    expect(await second.done).toMatchObject({ code: 0, stdout: expect.not.stringContaining("pruned") });
  },
);
