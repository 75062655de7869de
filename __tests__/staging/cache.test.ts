import { expect } from "vitest";
import { serveCacheService } from "../cache/cache-service.js";
import { startJobs } from "../cache/hosted-runner.js";
import { labTest } from "../lab/vitest.js";

labTest("the Actions cache keeps the layers of an image whose test failed", "28-containerd", async (lab) => {
  const { did, run } = await startJobs(lab, await serveCacheService(lab));
  const files = { Dockerfile: `FROM ${lab.image}\nRUN ${did("compile")} && date > /app\n` };
  const inputs = {
    cache: "layers",
    load: false,
    push: true,
    tags: `${lab.registry}/app:1`,
    "verify-contents": "never",
  };
  const red = await run(files, { ...inputs, test: "exit 3" });
  expect(red).toMatchObject({ code: 3, ran: ["compile"], uploads: 1, warned: [] });
  const green = await run(files, { ...inputs, test: 'docker run --rm --network=none "$IMAGE" test -s /app' });
  expect(green).toMatchObject({ code: 0, ran: [], warned: [], outputs: { "push-verified": "true" } });
});
