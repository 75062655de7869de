import { expect, test } from "vitest";
import { doctor } from "../doctor/scene.js";
import { byDefault } from "../lab/content-check.js";
import { BASE_FILE, deleteLayer, proxySocket } from "../lab/faults.js";
import { skippingClock } from "../lab/skipping-clock.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, quickProject, removedBy, story, tagsIn } from "./scene.js";

const PULL = /^POST \/images\/create.*fromImage/;
const healed = { "failure-kind": "none", "load-verified": "true", attempts: "2" };
const stepRecords = async (lab) =>
  (await lab.docker("buildx", "du", "--verbose", "--filter=type=regular")).match(/(?<=^ID:\s+)\S+/gm);
const isFaulted = (proxy) => expect.poll(() => proxy.requests.some(({ faulted }) => faulted), { timeout: 60_000 });

for (const engine of ["28", ...inFullRun("28-containerd")]) {
  labTest("a base that this daemon built is removed once, and costs no other cache", engine, async (lab) => {
    const base = `${lab.registry}/built:1`;
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN date > /lower\nRUN date > /upper\n` });
    await lab.docker("build", "--push", "-t", base, cwd);
    const [project, neighbour] = [await quickProject(lab, { from: base }), await quickProject(lab)];
    deleteLayer(lab, "lower");
    const result = await project.build(byDefault);
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(actionsOf(result.report)).toEqual(["remove-images", "prune-targeted"]);
    expect(await lab.docker("buildx", "du", "--verbose")).toContain(neighbour.files.top);
    expect(await project.read("lower")).not.toBe("");
  });
}

describeLab("28", { fresh: true }, (lab) => {
  test("a job that comes second to a lost layer spares a neighbour with the same commands", async () => {
    const project = (name) =>
      lab.project({ Dockerfile: `FROM ${lab.image}\nENV N=${name}\nRUN date > /$N\nARG V\nRUN echo $V > /v\n` });
    const [own, neighbour] = [project("own"), project("neighbour")];
    await lab.docker("build", "--output=type=cacheonly", neighbour);
    const theirs = await stepRecords(lab);
    await lab.docker("build", "--output=type=cacheonly", own);
    const ours = (await stepRecords(lab)).filter((id) => !theirs.includes(id));
    deleteLayer(lab, "own");
    // The first job prunes the record between this job's failure and its scan.
    const firstJob = () => lab.docker("buildx", "prune", "--all", "--force", `--filter=id=${ours.join("|")}`);
    (await proxySocket(lab)).before(/^POST \/volumes\/create/, firstJob, { times: 1 });
    const result = await lab.action({ context: ".", tags: "app", "build-args": "V=1" }, { cwd: own });
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(removedBy(result.report)).toEqual([]);
    expect(await stepRecords(lab)).toEqual(expect.arrayContaining(theirs));
  });

  test("a lock that a killed job left long ago holds nobody up", async () => {
    const project = await quickProject(lab);
    await lab.docker("volume", "create", "--label=buildmedic.repair.expires=1", "buildmedic-repair");
    deleteLayer(lab, project.files.top);
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(result.log).not.toContain("waiting for it");
    expect(await lab.docker("volume", "ls", "--quiet")).toBe("");
  });

  test("a daemon that refuses the lock loses nothing, and the build goes around the damage", async () => {
    const project = await quickProject(lab);
    deleteLayer(lab, project.files.top);
    (await proxySocket(lab)).refuse(/^POST \/volumes\/create/, { status: 500, message: "the volume store broke" });
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(actionsOf(result.report)).toEqual(["no-cache"]);
  });

  test("the run after a killed repair gives the names back", async () => {
    await lab.docker("tag", lab.image, `${lab.registry}/only-here:1`);
    const project = await quickProject(lab, { from: `${lab.registry}/only-here:1` });
    const proxy = await proxySocket(lab);
    deleteLayer(lab, BASE_FILE);
    proxy.hang(PULL);
    const killed = project.start();
    await isFaulted(proxy).toBe(true);
    await killed.kill("SIGKILL");
    proxy.heal();
    expect(await tagsIn(lab)).not.toContain(`${lab.registry}/only-here:1`);

    const clock = skippingClock(lab);
    const waiting = project.start({}, clock.env);
    await waiting.waitFor("Another job is repairing this engine");
    // The killed job's place in the queue is given up after this much silence.
    clock.skip(10);
    const next = await waiting.done;
    expect(next.outputs, story(next)).toMatchObject({ ...healed, attempts: "1" });
    expect(await tagsIn(lab)).toEqual(expect.arrayContaining([`${lab.registry}/only-here:1`, lab.image]));
    expect(await lab.docker("volume", "ls", "--quiet")).toBe("");
  });

  test("a removal that breaks off reports the names that it took, and the doctor does not call that healthy", async () => {
    await lab.docker("tag", lab.image, "alias:1");
    const proxy = await proxySocket(lab);
    deleteLayer(lab, BASE_FILE);
    proxy.refuse(/^DELETE \/images\/localhost:5000/, { status: 500, message: "the removal broke" });
    const broken = await doctor(lab, ["--fix"]);
    expect(broken).toMatchObject({ code: 125, healthy: false });
    expect(broken.remedies[0]).toMatchObject({ action: "remove-images", ok: false, removed: ["alias:1"] });

    proxy.heal();
    proxy.refuse(PULL, { status: 429, message: "toomanyrequests" });
    const limited = await doctor(lab, ["--fix"]);
    const left = { severity: "damage", subject: expect.stringContaining("alias:1") };
    expect(limited).toMatchObject({ code: 125, healthy: false, findings: [left] });

    proxy.heal();
    proxy.refuse(/^GET \/images\/alias/, { status: 502, message: "bad gateway" });
    expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 125, healthy: false, findings: [left] });

    proxy.heal();
    expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 0, healthy: true, findings: [] });
    await lab.docker("run", "--rm", "--pull=never", "--network=none", "alias:1", "true");
  });

  test("a prune that pruneFilters block is a failed repair, and a build goes around it", async () => {
    const project = await quickProject(lab);
    await lab.sh(`echo '{"pruneFilters": ["until=24h"]}' > "$DOCKER_CONFIG/config.json"`);
    deleteLayer(lab, project.files.top);
    const blocked = await doctor(lab, ["--fix", "--remove-damaged-images=all"]);
    expect(blocked).toMatchObject({ code: 125, healthy: false, stderr: expect.stringContaining("pruneFilters") });
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
  });

  test("a repair that no later check confirms is not called healthy", async () => {
    const proxy = await proxySocket(lab);
    deleteLayer(lab, BASE_FILE);
    proxy.before(PULL, async () => proxy.refuse(/^GET \/images\/json/, { status: 500, message: "the list broke" }));
    const unproved = await doctor(lab, ["--fix"]);
    expect(unproved).toMatchObject({ code: 125, healthy: false });
    expect(unproved.findings.at(-1).message).toContain("no check has shown");
    expect(await doctor(lab)).toMatchObject({ code: 0, healthy: null });
  });
});
