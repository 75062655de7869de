// record-1.json is what one build of this project stored in format 1. It is never written again.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedScene } from "../changes/hosted-scene.js";
import { digest } from "../changes/scene.js";

const files = {
  Dockerfile: "FROM base AS tools\nCOPY a b /\nARG VERSION\nRUN install\nFROM base\nCOPY --from=tools /a /\nRUN test\n",
  a: "1",
  b: "1",
};
const steps = (pnpm, end) => ({
  "[tools 2/3] COPY a b /": "ran",
  "[tools 3/3] RUN install": ["ran", `Done in 1s using pnpm v${pnpm}`],
  "[stage-1 2/3] COPY --from=tools /a /": "ran",
  "[stage-1 3/3] RUN test": end,
});
const stored = JSON.parse(readFileSync(new URL("record-1.json", import.meta.url), "utf8"));

async function editedProject() {
  const hosted = await hostedScene(files);
  hosted.scene.write({ b: "2" });
  for (const name of ["a", "b"]) chmodSync(join(hosted.scene.folder, name), 0o644);
  hosted.commit();
  return hosted;
}

async function expectChanges(job) {
  const options = { flags: { "build-arg": "VERSION=2.0" }, base: digest("b"), version: "v0.31.0" };
  expect((await job(steps("11.0.1", "failed"), options)).since.replace(/, .* ago/, "")).toBe(
    `since it last passed (${stored.record.builds[0].commit.slice(0, 7)}): b changed; the build argument VERSION changed; ` +
      "base moved from aaaaaaa to bbbbbbb; pnpm 10.33.0 became 11.0.1; BuildKit v0.30.0 became v0.31.0",
  );
}

// A record's name depends on the system and the architecture.
const onX64 = test.runIf(process.platform === "linux" && process.arch === "x64");

onX64("a record of format 1 is found in the Actions cache, and says what changed", async () => {
  const { service, job, store } = await editedProject();
  await job(steps("1.0.0", "ran"));
  service.entries[0].key = stored.key;
  store(JSON.stringify(stored.record));
  await expectChanges(job);
});

onX64("a record of format 1 is found in the state folder, and says what changed", async () => {
  const { scene } = await editedProject();
  mkdirSync(join(scene.state, "v1"), { recursive: true });
  for (const [name, text] of Object.entries(stored.state)) writeFileSync(join(scene.state, "v1", name), text);
  await expectChanges(scene.job);
});
