import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { daemonBuilder } from "../../src/docker/builder/builder.ts";
import { cluesFrom } from "../../src/recover/clues-from.ts";
import { withoutCache } from "../../src/recover/repair.ts";
import { stepNamed } from "../log/steps.ts";

function targetBuild(tag, base, { started = true } = {}) {
  const context = mkdtempSync(join(tmpdir(), "buildmedic-target-"));
  onTestFinished(() => rmSync(context, { recursive: true }));
  writeFileSync(join(context, "Dockerfile"), `FROM ${base}\n`);
  return {
    request: { context, flags: [{ name: "tag", value: tag }, { name: "load" }], env: {}, stdinFile: null },
    transcript: { legacy: false, steps: started ? [stepNamed(`[1/1] FROM ${base}`, "done")] : [] },
    imageId: null,
  };
}

test("the tags of all targets may be given up, but none that a target starts from, even one that never began", async () => {
  const siblings = [targetBuild("web", "node"), targetBuild("tools", "tools", { started: false })];
  const diagnosis = diagnosisOf(createFailure("engine/cache-corrupt", "", ""));
  const failed = { ...targetBuild("api", "web"), siblings, diagnosis, damagedLayers: [] };
  expect(await cluesFrom({ docker: { buildx: ["buildx"] } }, failed, daemonBuilder("default", null))).toMatchObject({
    bases: ["web", "node", "tools"],
    replacedTags: ["api"],
  });
});

test("targets that are built again without the cache get the same new cache mounts", () => {
  const builds = [targetBuild("api", "node"), targetBuild("web", "node")];
  const { edit } = withoutCache(builds[0]);
  const [first, second] = builds.map(({ request }) => edit(request).flags.slice(2));
  expect(first).toMatchObject([{ value: expect.stringContaining("BUILDKIT_CACHE_MOUNT_NS=") }, { name: "no-cache" }]);
  expect(second).toEqual(first);
});
