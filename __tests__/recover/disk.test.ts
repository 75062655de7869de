import { statfsSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { addRemoteBuilder, builderRoot } from "../lab/builder.js";
import { byDefault } from "../lab/content-check.js";
import { fillDisk } from "../lab/faults.js";
import { layersHolding } from "../lab/layers.js";
import { until } from "../lab/program.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, gate, lean, removedBy, story } from "./scene.js";

const megabytes = (count, file) => `dd if=/dev/zero bs=1M count=${count} of=${file}`;
const running = (lab, command) => lab.project({ Dockerfile: `FROM ${lab.image}\nRUN ${command}\n` });
const NODE_OPTIONS = `--import=${new URL("disk-samples.js", import.meta.url)}`;

/** Afterwards the cache holds only what `command` wrote. */
async function leaveCache(lab, command) {
  await lab.docker("buildx", "prune", "--all", "--force");
  // A container builder deletes the files a moment later, which would make room on a disk that a test has filled.
  const isLeft = (file) => layersHolding(builderRoot(lab), file).length > 0;
  if (lab.builder) await until(() => !["old", "big"].some(isLeft), "the pruned files to go");
  await lab.docker("buildx", "build", "--network=none", "--output=type=cacheonly", running(lab, command));
}

async function fillForTest(lab, leaveMb, where?) {
  const free = await fillDisk(lab, leaveMb, where);
  onTestFinished(() => free());
}

async function copyingProject(lab, size) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY big /\n` });
  await lab.sh(megabytes(size, "big"), { cwd });
  return cwd;
}

/** Gives a way to build a RUN that waits, before and after its command, until the watch has looked at the disks. */
function watchedBuilds(lab) {
  let samples: string;
  let looked: string;
  beforeAll(async () => {
    samples = join(lab.project({ samples: "" }), "samples");
    async function nextSample() {
      const { size } = statSync(samples);
      await until(() => statSync(samples).size > size, "a look at the disk");
    }
    // The second look shows that the first is noted. The pause is the least that a watch has to last.
    looked = await gate(lab, () =>
      nextSample()
        .then(() => sleep(60))
        .then(nextSample),
    );
  });
  return (command, more?) => {
    const cwd = running(lab, `${looked}; (${command}); code=$?; ${looked}; exit $code`);
    return lab.action(
      { context: ".", network: "host", ...lean, ...more },
      { cwd, env: { NODE_OPTIONS, LAB_SAMPLES: samples } },
    );
  };
}

function testCopies(lab) {
  const build = (cwd, more?) => lab.action({ context: ".", tags: "app", load: true, ...lean, ...more }, { cwd });

  test("old cache on a full disk goes for a COPY that then fits, but not in vain or against prune: targeted", async () => {
    await leaveCache(lab, megabytes(70, "/old"));
    const [large, small] = [await copyingProject(lab, 100), await copyingProject(lab, 12)];
    await fillForTest(lab, 6);
    const inVain = await build(large, byDefault);
    expect(inVain.outputs, story(inVain)).toMatchObject({
      "failure-kind": "engine",
      "failure-reason": "disk-full",
      attempts: "1",
    });
    expect(inVain.outputs["failure-message"]).toMatch(
      /B of 315 MB is free for \S+; in use: other files \d+ MB, .*images/,
    );
    expect(removedBy(inVain.report)).toEqual([]);

    const refused = await build(small, { prune: "targeted" });
    expect(refused.outputs["failure-reason"], story(refused)).toBe("disk-full");
    expect(removedBy(refused.report)).toEqual([]);

    const result = await build(small);
    expect(result.outputs, story(result)).toMatchObject({
      "recovered-from": "engine/disk-full",
      "load-verified": "true",
    });
    expect(result.report.attempts[0].remedies.at(-1).freedBytes).toBeGreaterThan(70e6);
  });
}

function testRuns(lab, store) {
  const build = watchedBuilds(lab);

  test(`a RUN that runs out of room on the ${store}'s disk, which others filled, is the platform's`, async () => {
    await leaveCache(lab, megabytes(50, "/old"));
    await fillForTest(lab, 18, { store });

    if (store === "daemon") {
      const liar = await build("echo No space left on device; exit 3");
      expect(liar.outputs, story(liar)).toMatchObject({ "failure-kind": "run", "run-exit-code": "3", attempts: "1" });
      expect(actionsOf(liar.report)).toEqual([]);
    }

    const healed = await build(`${megabytes(20, "/big")} 2>/dev/null`);
    expect(healed.report.attempts, story(healed)).toMatchObject([
      { failure: { kind: "engine", reason: "disk-full", owner: "platform", line: 2 } },
      { failure: null },
    ]);
    expect(healed.report.attempts[0].failure.message).toContain("RUN failed with exit code 1");
    expect(healed.outputs).toMatchObject({ "failure-kind": "none", "recovered-from": "engine/disk-full" });
  });

  // The test above shows that containerd's disk is watched as the daemon's is.
  if (store === "containerd") return;

  test(`a RUN is blamed for the ${store}'s disk only when it filled that itself`, async () => {
    await leaveCache(lab, megabytes(50, "/old"));
    const greedy = await build(megabytes(500, "/big"), store === "daemon" ? byDefault : {});
    expect(greedy.outputs, story(greedy)).toMatchObject({ "failure-kind": "run", "failure-reason": "disk-full" });
    expect(actionsOf(greedy.report)).toEqual([]);
  });
}

describeLab("28", { disk: "300m" }, (lab) => {
  testCopies(lab);
  testRuns(lab, "daemon");
});

for (const engine of inFullRun("28-containerd")) describeLab(engine, { disk: "300m" }, testCopies);

describeLab("28-containerd", { containerdDisk: "300m" }, (lab) => testRuns(lab, "containerd"));

// A real buildkitd cannot even prune once a RUN has filled its disk, so the tests below get another.
describeLab("28+builder", { volumesDisk: "400m" }, (lab) => testRuns(lab, "builder"));

describeLab("28+builder", { disk: "400m", volumesDisk: "400m" }, (lab) => {
  test("a load onto a full disk spares a builder on another disk of the same size", async () => {
    await leaveCache(lab, megabytes(50, "/old"));
    await fillForTest(lab, 8);
    const result = await lab.action(
      { context: ".", tags: "app", load: true, ...lean },
      { cwd: await copyingProject(lab, 20) },
    );
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "load",
      "failure-reason": "disk-full",
      attempts: "1",
    });
    expect(actionsOf(result.report)).toEqual([]);
  });

  test("a remote builder whose disk is too small keeps its cache", async () => {
    await leaveCache(lab, megabytes(50, "/old"));
    await addRemoteBuilder(lab, "far");
    await fillForTest(lab, 8, { store: "builder" });
    const result = await lab.action({ context: ".", builder: "far" }, { cwd: await copyingProject(lab, 12) });
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "disk-full", attempts: "1" });
    expect(actionsOf(result.report)).toEqual([]);
  });
});

labTest(
  "a disk without inodes is named so, also before the watch has begun, and a prune of small files heals it",
  "28",
  { inodes: 10_000 },
  async (lab) => {
    const files = (count) =>
      `mkdir /files && cd /files && for n in $(seq ${count}); do printf %2000s >$n || exit; done`;
    await leaveCache(lab, files(Math.floor(statfsSync(`${lab.dataRoot}/`).ffree - 500)));
    const unwatched = { cwd: running(lab, files(1000)), env: { NODE_OPTIONS, LAB_UNWATCHED: "true" } };

    const refused = await lab.cli(["build", "--network=none", "--prune=never", "."], unwatched);
    expect(refused.stderr).toMatch(/\d+ of 10000 inodes are free for \S+ \(engine\/disk-full\)/);
    expect(refused.code).toBe(125);

    const healed = await lab.action({ context: ".", network: "none", ...lean }, unwatched);
    expect(healed.outputs, story(healed)).toMatchObject({
      "failure-kind": "none",
      "recovered-from": "engine/disk-full",
    });
  },
);
