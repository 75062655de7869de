import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { proxyRegistry } from "../lab/faults.js";
import { until } from "../lab/program.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { actionsOf, lean, story } from "./scene.js";

const reasons = { 503: "unavailable", 429: "rate-limited", reset: "unavailable" };
/** The daemon retries a layer for a minute by itself, and a manifest not at all. */
const manifestPush = /PUT .*manifests/;
/** Each fault outlasts the builder's own retries. The tests of pushes give the builder a 429 in both directions. */
const faultsByEngine = {
  "28+builder": [[503, "pull"], ["reset", "pull"], [503, "push"], ...inFullRun(["reset", "push"])],
  "20-legacy": [
    [503, "pull"],
    [429, "push"],
  ],
};

for (const [engine, faults] of Object.entries(faultsByEngine)) {
  describeLab(engine, (lab) => {
    let proxy;
    beforeAll(async () => {
      proxy = await proxyRegistry(lab);
    });

    function start(more, from = proxy.image) {
      const cwd = lab.project({ Dockerfile: `FROM ${from}\nCOPY Dockerfile /${randomUUID()}\n` });
      const tags = `${proxy.host}/${randomUUID()}:1`;
      return lab.startAction(
        { context: ".", tags, pull: true, push: true, "retry-delay": 0.2, ...lean, ...more },
        { cwd },
      );
    }
    const manifestPushes = (name) =>
      proxy.requests.filter(({ line }) => line.startsWith(`PUT /v2/${name}/manifests/1`));

    test.each(faults)("%s on %s ends green with nothing pruned", async (fault, on) => {
      proxy.fail(fault, { on: on === "push" && !lab.builder ? manifestPush : on });
      const running = start({}, on === "pull" ? proxy.image : lab.image);
      await running.waitFor(/::warning::attempt|::error/);
      proxy.heal();
      const result = await running.done;
      expect(result.outputs, story(result)).toMatchObject({
        "failure-kind": "none",
        "recovered-from": `registry/${reasons[fault]}`,
      });
      expect(result.outputs.digest).toMatch(/^sha256:/);
      expect(new Set(actionsOf(result.report))).toEqual(new Set(["wait"]));
    });

    test("401 and not-found are not retried", async () => {
      const missing = await start({}, `${proxy.host}/no-such-image`).done;
      expect(missing.outputs, story(missing)).toMatchObject({
        "failure-reason": "not-found",
        "failure-owner": "app",
        attempts: "1",
      });
      proxy.fail(401, { on: manifestPush });
      const denied = await start({}, lab.image).done;
      expect(denied.outputs, story(denied)).toMatchObject({ "failure-reason": "denied", attempts: "1" });
      expect(denied.code).toBe(1);
    });

    test("a tag that was pushed is not pushed again with the one that failed, and both are loaded", async () => {
      proxy.fail(429, { on: /PUT \/v2\/second\/manifests/ });
      const tags = [`${proxy.host}/first:1`, `${proxy.host}/second:1`];
      const running = start({ tags: tags.join("\n"), load: true }, lab.image);
      await running.waitFor(/::warning::attempt|::error/);
      proxy.heal();
      const result = await running.done;
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "load-verified": "true" });
      expect(manifestPushes("first")).toHaveLength(1);
      expect(manifestPushes("second").at(-1).faulted).toBe(false);
      expect(await lab.docker("inspect", "--format={{.Id}}", ...tags)).toMatch(/^(\S+)\n\1$/);
    });

    if (!engine.includes("builder")) return;

    test("a cache export that fails after the push is a warning", async () => {
      proxy.fail(403, { on: /PUT \/v2\/cache\/manifests/ });
      // Since BuildKit 0.28 the two run side by side.
      const pushed = () => until(() => manifestPushes("once").length > 0, "the push").then(() => sleep(500));
      proxy.before(/ \/v2\/cache\/blobs/, pushed, { times: 1 });
      const more = { tags: `${proxy.host}/once:1`, "cache-to": `type=registry,ref=${proxy.host}/cache:1` };
      const result = await start(more, lab.image).done;
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", attempts: "1" });
      expect(result.outputs.digest).toMatch(/^sha256:/);
      expect(result.warnings[0].message).toContain("cache was not exported");
      expect(manifestPushes("once")).toHaveLength(1);
    });

    test("without a push it is retried, and then left out", async () => {
      proxy.fail(403, { on: /PUT \/v2\/cache\/manifests/ });
      const result = await start(
        { push: false, load: true, "cache-to": `type=registry,ref=${proxy.host}/cache:1` },
        lab.image,
      ).done;
      expect(result.outputs, story(result)).toMatchObject({
        "recovered-from": "cache/export-failed",
        "load-verified": "true",
        attempts: "3",
      });
      expect(actionsOf(result.report)).toEqual(["skip-cache-export"]);
    });

    test("an imported cache that has lost a layer is left out", async () => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN date > /made\nRUN touch /more\n` });
      const folder = `${lab.project({})}/cache`;
      await lab.docker("buildx", "build", "--load", `--cache-to=type=local,dest=${folder}`, cwd);
      await lab.docker("buildx", "prune", "--all", "--force");
      await lab.sh(
        `for blob in ${folder}/blobs/sha256/*; do tar -tzf $blob 2>&1 | grep -qx made && rm $blob; done; true`,
      );
      const result = await lab.action(
        { context: ".", tags: "app", load: true, "cache-from": `type=local,src=${folder}`, ...lean },
        { cwd },
      );
      expect(result.outputs, story(result)).toMatchObject({
        "recovered-from": "cache/import-failed",
        "load-verified": "true",
      });
      expect(actionsOf(result.report)).toEqual(["skip-cache-import"]);
    });

    test("layers that the nodes of a builder pushed by digest do not count as a pushed tag", async () => {
      await lab.docker("context", "create", "second", "--docker", `host=${lab.env.DOCKER_HOST}`);
      const options = `image=${lab.registry}/builder:1,network=host,cgroup-parent=/${basename(lab.dir)}`;
      await lab.docker(
        "buildx",
        "create",
        "--append",
        "--name=lab",
        "--node=lab1",
        "--platform=linux/riscv64",
        "--bootstrap",
        `--driver-opt=${options}`,
        "second",
      );
      onTestFinished(() => lab.docker("buildx", "create", "--leave", "--name=lab", "--node=lab1"));
      proxy.fail(403, { on: /PUT \/v2\/cache\/manifests/ });
      const more = {
        tags: `${proxy.host}/nodes:latest`,
        platforms: "linux/amd64,linux/riscv64",
        "cache-to": `type=registry,ref=${proxy.host}/cache:1`,
      };
      const result = await start(more, "scratch").done;
      expect(result.outputs["failure-kind"], story(result)).toBe("none");
      expect(await lab.docker("buildx", "imagetools", "inspect", more.tags)).toContain(result.outputs.digest);
    });
  });
}
