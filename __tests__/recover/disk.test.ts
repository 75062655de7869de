import { statfsSync } from "node:fs";
import { expect, test } from "vitest";
import { addRemoteBuilder } from "../lab/builder.js";
import { fillDisk } from "../lab/faults.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, removedBy, story } from "./scene.js";

const megabytes = (count, file) => `dd if=/dev/zero bs=1M count=${count} of=${file}`;

async function leaveCache(lab, command) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN ${command}\n` });
  await lab.docker("buildx", "build", "--no-cache", "--output=type=cacheonly", cwd);
}

async function copyingProject(lab, size) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY big /\n` });
  await lab.sh(megabytes(size, "big"), { cwd });
  return cwd;
}

// The tests of a RUN below measure and prune the containerd store.
for (const engine of ["28", ...inFullRun("28-containerd")]) {
  describeLab(engine, { disk: "300m", fresh: true }, (lab) => {
    const build = (cwd, more) => lab.action({ context: ".", tags: "app", load: true, ...more }, { cwd });

    test("a COPY that is larger than the cache prunes nothing, and ends at once, with what holds the space", async () => {
      await leaveCache(lab, megabytes(50, "/old"));
      const cwd = await copyingProject(lab, 150);
      const free = await fillDisk(lab, 6);
      const result = await build(cwd).finally(free);
      expect(result.outputs, story(result)).toMatchObject({
        "failure-kind": "engine",
        "failure-reason": "disk-full",
        attempts: "1",
      });
      expect(result.outputs["failure-message"]).toMatch(
        /B of 315 MB is free for \S+; in use: other files \d+ MB, .*images/,
      );
      expect(removedBy(result.report)).toEqual([]);
    });

    test("a disk filled by old cache ends green, but not against prune: targeted", async () => {
      await leaveCache(lab, megabytes(150, "/old"));
      const cwd = await copyingProject(lab, 20);
      const free = await fillDisk(lab, 8);
      const refused = await build(cwd, { prune: "targeted" });
      const result = await build(cwd).finally(free);
      expect(refused.outputs["failure-reason"], story(refused)).toBe("disk-full");
      expect(removedBy(refused.report)).toEqual([]);
      expect(result.outputs, story(result)).toMatchObject({
        "recovered-from": "engine/disk-full",
        "load-verified": "true",
      });
      expect(result.report.attempts[0].remedies.at(-1).freedBytes).toBeGreaterThan(150e6);
    });
  });
}

/** The pause lets the watch of the disks begin first, on a busy machine too. */
const running = (lab, command) => lab.project({ Dockerfile: `FROM ${lab.image}\nRUN sleep 1; ${command}\n` });

for (const [engine, options, store] of [
  ["28", { disk: "300m" }, "daemon"],
  ["28-containerd", { containerdDisk: "300m" }, "containerd"],
  ["28+builder", { volumesDisk: "300m" }, "builder"],
] as const) {
  describeLab(engine, { ...options, fresh: true }, (lab) => {
    const build = (command, more?) => lab.action({ context: ".", ...more }, { cwd: running(lab, command) });

    test(`a RUN that runs out of room on the ${store}'s disk, which others filled, is the platform's`, async () => {
      await leaveCache(lab, megabytes(50, "/old"));
      await fillDisk(lab, 18, { store });

      const liar = await build("echo No space left on device; exit 3");
      expect(liar.outputs, story(liar)).toMatchObject({ "failure-kind": "run", "run-exit-code": "3", attempts: "1" });
      expect(actionsOf(liar.report)).toEqual([]);

      const silent = await build(`${megabytes(20, "/big")} 2>/dev/null`, { prune: "never" });
      expect(silent.report.attempts, story(silent)).toMatchObject([
        { failure: { kind: "engine", reason: "disk-full", owner: "platform", line: 2 }, remedies: [] },
      ]);
      expect(silent.outputs["failure-message"]).toMatch(/RUN failed with exit code 1; .* of 315 MB is free/);

      const healed = await build(megabytes(20, "/big"));
      expect(healed.outputs, story(healed)).toMatchObject({
        "failure-kind": "none",
        "recovered-from": "engine/disk-full",
      });
    });

    // The test above shows that containerd's disk is watched as the daemon's is.
    if (store === "containerd") return;

    test(`a RUN is blamed for the ${store}'s disk only when it filled that itself`, async () => {
      await leaveCache(lab, megabytes(50, "/old"));
      const greedy = await build(megabytes(400, "/big"));
      expect(greedy.outputs, story(greedy)).toMatchObject({ "failure-kind": "run", "failure-reason": "disk-full" });
      expect(actionsOf(greedy.report)).toEqual([]);
    });
  });
}

labTest(
  "a disk without inodes is named so, and a prune of small files heals it",
  "28",
  { inodes: 10_000 },
  async (lab) => {
    const files = (count) =>
      `mkdir /files && cd /files && for n in $(seq ${count}); do printf %2000s >$n || exit; done`;
    await leaveCache(lab, files(Math.floor(statfsSync(`${lab.dataRoot}/`).ffree - 500)));
    const cwd = running(lab, files(1000));

    const refused = await lab.cli(["build", "--retry-on=none", "--max-attempts=1", "."], { cwd });
    expect(refused.stderr).toMatch(/\d+ of 10000 inodes are free for \S+ \(engine\/disk-full\)/);
    expect(refused.code).toBe(125);

    const healed = await lab.action({ context: "." }, { cwd });
    expect(healed.outputs, story(healed)).toMatchObject({
      "failure-kind": "none",
      "recovered-from": "engine/disk-full",
    });
  },
);

labTest(
  "a load onto a full disk spares a builder on another disk of the same size",
  "28+builder",
  { disk: "600m", volumesDisk: "600m" },
  async (lab) => {
    await leaveCache(lab, megabytes(5, "/old"));
    await fillDisk(lab, 8);
    const result = await lab.action(
      { context: ".", tags: "app", load: true },
      { cwd: running(lab, megabytes(20, "/big")) },
    );
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "load",
      "failure-reason": "disk-full",
      attempts: "1",
    });
    expect(actionsOf(result.report)).toEqual([]);
  },
);

labTest(
  "a remote builder whose disk is too small keeps its cache",
  "28+builder",
  { volumesDisk: "100m" },
  async (lab) => {
    await leaveCache(lab, megabytes(5, "/old"));
    await addRemoteBuilder(lab, "far");
    const result = await lab.action({ context: ".", builder: "far" }, { cwd: await copyingProject(lab, 150) });
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "disk-full", attempts: "1" });
    expect(actionsOf(result.report)).toEqual([]);
  },
);
