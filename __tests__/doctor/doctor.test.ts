import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILDER_CONTAINER } from "../lab/builder.js";
import { actionFolder, repository } from "../lab/bundle.js";
import { damageFile, wipe } from "../lab/damage.js";
import { BASE_FILE, damageBuilderDatabase, deleteLayer, fillDisk, killDaemon, proxySocket } from "../lab/faults.js";
import { describeBare, describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { queueTogether } from "../recover/scene.js";
import { builtImage, doctor, holdings } from "./scene.js";

const actionsOf = ({ remedies }) => remedies.map(({ action }) => action);
const damageOf = ({ findings }) => findings.filter(({ severity }) => severity === "damage");

describeBare("without Docker", (lab) => {
  test("it has a help of its own", async () => {
    const { code, stdout } = await lab.cli(["doctor", "--help"]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/--deep.*Examples:/s)]);
    expect(stdout).not.toContain("--retry-on");
  });

  test.each([
    [["--fixx"], "did you mean --fix?"],
    [["--prune", "some"], "use one of: all, auto, targeted, never"],
    [["--builder"], "see buildmedic doctor --help"],
    [["app:1"], "see buildmedic doctor --help"],
  ])("%j is refused", async (args, hint) => {
    expect(await lab.cli(["doctor", ...args])).toMatchObject({ code: 1, stderr: expect.stringContaining(hint) });
  });

  test("the JSON says that there is none", async () => {
    const finding = { check: "daemon", severity: "damage", subject: "the Docker daemon", hint: expect.any(String) };
    expect(await doctor(lab)).toEqual({
      ...{ code: 125, stderr: "", version: 1, healthy: false, remedies: [] },
      findings: [{ ...finding, message: "there is no docker on the PATH" }],
    });
  });
});

describeLab("28", (lab) => {
  test("a sound engine passes and stays as it was, and a terminal gets a progress line", async () => {
    await builtImage(lab);
    const before = await holdings(lab);
    const command = `${process.execPath} ${actionFolder()}/dist/cli.js doctor --deep --fix`;
    const { code, stdout } = await lab.run(["script", "-qec", command, "/dev/null"], { env: { TERM: "xterm" } });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/Reading layers: 1 of \d images.*The engine is sound\./s),
    ]);
    expect(await holdings(lab)).toBe(before);
  });

  test("only litter that no job can be using is removed", async () => {
    const [container, tag] = [`buildmedic-probe-${randomUUID()}`, `localhost/buildmedic-probe:${randomUUID()}`];
    const [lock, label] = [`buildmedic-repair-${randomUUID()}`, `buildmedic.probe=${Date.now()}-${randomUUID()}`];
    await lab.docker("create", "--pull=never", "--name=buildmedic-probe-of-a-user", lab.image, "true");
    const commit = (text) => lab.docker("commit", `--change=LABEL ${text}`, "buildmedic-probe-of-a-user");
    const before = await holdings(lab);
    await lab.docker("create", "--pull=never", `--name=${container}`, lab.image, "true");
    await lab.docker("tag", lab.image, tag);
    await lab.docker("volume", "create", `--label=buildmedic.repair.expires=${Date.now() + 600_000}`, lock);
    await commit(label);
    const debugId = `${Date.now()}-0123456789ab`;
    const debugging = [`--name=buildmedic-debug-${debugId}`, `--label=buildmedic.debug=${debugId}`];
    await lab.docker("create", "--pull=never", ...debugging, lab.image, "true");
    const littered = await holdings(lab);

    expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 0, findings: { length: 3 }, remedies: [] });
    const offered = await doctor(lab, [], { hoursLater: 25 });
    const finding = { check: "litter", severity: "warning", hint: "--fix would remove that" };
    expect(offered).toMatchObject({ code: 0, healthy: true, findings: Array(5).fill(finding) });
    expect(await holdings(lab)).toBe(littered);

    const fixed = await doctor(lab, ["--fix"], { hoursLater: 25 });
    // The expired lock goes when the doctor takes its own.
    expect(fixed).toMatchObject({ findings: [], remedies: [{ action: "remove-litter", removed: { length: 4 } }] });
    expect(await holdings(lab)).toBe(before);
  });

  test("a builder that does not exist is a fault", async () => {
    expect(await doctor(lab, ["--builder=nope"])).toMatchObject({ code: 125, findings: [{ subject: "nope" }] });
  });
});

labTest("what could not be checked is not sound, and a daemon that is broken or gone is damage", "26", async (lab) => {
  const proxy = await proxySocket(lab);
  proxy.refuse(/POST \S*\/containers\/create/, { status: 403, message: "authorization denied" });
  const { code, stdout } = await lab.cli(["doctor"]);
  expect(stdout).toContain(`not checked: ${lab.image}: authorization denied`);
  expect([code, stdout]).toEqual([0, expect.not.stringMatching(/sound|mounts/)]);
  proxy.heal();

  wipe(lab, "overlay2");
  const restart = { check: "daemon", hint: expect.stringContaining("restart docker") };
  expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 125, findings: [restart], remedies: [] });
  await killDaemon(lab);
  const gone = { check: "daemon", message: expect.stringContaining("does not answer") };
  expect(await doctor(lab)).toMatchObject({ code: 125, findings: [gone] });
});

// If BuildKit's garbage collection meets a step before its export, BuildKit never learns which image holds that step.
const noCollection = { daemon: { builder: { gc: { enabled: false } } } };

// The next test has the doctor repair the containerd store.
for (const engine of ["28", ...inFullRun("28-containerd")]) {
  labTest("a lost step is repaired within the limits, and the next build works", engine, noCollection, async (lab) => {
    const [app, other] = [await builtImage(lab), await builtImage(lab)];
    deleteLayer(lab, app.file);
    const before = await holdings(lab);
    const all = "--remove-damaged-images=all";
    const offer = { check: "images", subject: app.tag, hint: expect.stringContaining(`--fix would remove ${app.tag}`) };
    expect(await doctor(lab, [all])).toMatchObject({ code: 125, healthy: false, findings: [offer], remedies: [] });
    // The limits do not depend on the store.
    if (engine === "28") {
      const kept = { hint: expect.stringContaining("or add --remove-damaged-images all") };
      expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 125, findings: [kept], remedies: [] });
      const capped = await doctor(lab, ["--fix", all], { env: { BUILDMEDIC_PRUNE: "never" } });
      expect(capped).toMatchObject({ code: 125, remedies: [] });
    }
    expect(await holdings(lab)).toBe(before);

    const fixed = await doctor(lab, ["--fix", all]);
    expect(fixed).toMatchObject({ code: 0, healthy: true, findings: [] });
    expect(actionsOf(fixed)).toEqual(["remove-images", "prune-targeted"]);
    expect(await lab.docker("buildx", "du", "--verbose")).not.toContain(app.file);
    await app.build();
    expect([await app.lastLine(), await other.lastLine()]).toEqual(["100", "100"]);
    expect(await lab.docker("buildx", "du", "--verbose")).toContain(other.file);
  });
}

for (const engine of ["20-legacy", "28-containerd"]) {
  labTest("only --deep sees a changed file, and a pulled image is pulled again", engine, async (lab) => {
    damageFile(lab, BASE_FILE, "flipped");
    expect(await doctor(lab)).toMatchObject({ code: 0, findings: [] });
    const named = { check: "contents", subject: lab.image, message: expect.stringContaining(`/${BASE_FILE}`) };
    expect(await doctor(lab, ["--deep"])).toMatchObject({ code: 125, findings: [named] });
    const fixed = await doctor(lab, ["--deep", "--fix"]);
    expect(fixed).toMatchObject({ code: 0, findings: [], remedies: [{ removed: [lab.image] }] });
    await lab.docker("run", "--rm", "--pull=never", "--network=none", lab.image, "true");
  });
}

labTest("hooks that start together repair once, and spare what a kept image holds", "28", async (lab) => {
  const [kept, pushed] = [await builtImage(lab), await builtImage(lab)];
  await lab.docker("push", pushed.tag);
  for (const { file } of [kept, pushed]) deleteLayer(lab, file);
  await queueTogether(lab, 3);
  const results = await Promise.all([1, 2, 3].map(() => doctor(lab, ["--fix"])));
  for (const { code, findings } of results) {
    // One hook may see another's probe, and rightly warn of it.
    const others = findings.filter(({ message }) => message !== "a running job may still use it");
    expect([code, others]).toMatchObject([125, [{ subject: kept.tag }]]);
  }
  const removals = results.flatMap(({ remedies }) => remedies).filter(({ action }) => action === "remove-images");
  expect(removals).toMatchObject([{ ok: true, removed: [pushed.tag] }]);
  expect(await pushed.lastLine()).toBe("100");
  expect(await holdings(lab)).toContain(kept.tag);
});

labTest("a full disk loses its cache only where that makes room", "28", { disk: "200m" }, async (lab) => {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN head -c 30000000 /dev/zero > /large\n` });
  const build = () => lab.docker("buildx", "build", "--output=type=cacheonly", cwd);
  await build();
  await lab.docker("buildx", "du");
  const free = await fillDisk(lab, 10);
  const tight = { check: "disk", severity: "warning", message: expect.stringContaining("nearly full") };
  expect(await doctor(lab, ["--fix"])).toMatchObject({ code: 0, findings: [tight], remedies: [] });
  free();
  await fillDisk(lab, 0.5);
  expect(await doctor(lab, ["--fix", "--prune=targeted"])).toMatchObject({ code: 125, remedies: [] });
  const fixed = await doctor(lab, ["--fix"]);
  expect([fixed.code, actionsOf(fixed)]).toEqual([0, ["prune-all"]]);
});

labTest("a container builder is healed as in the workflow", "28+builder", { timeout: 240_000 }, async (lab) => {
  const script = join(repository, ".github/scripts/heal-builder.sh");
  const result = await lab.run([script, lab.builder, lab.image, process.execPath, `${actionFolder()}/dist/cli.js`], {
    env: { BUILDMEDIC_EXPLAIN_CHANGES: "false" },
  });
  expect(result.code, result.stdout + result.stderr.slice(-3000)).toBe(0);

  // The first probe made the two records that all later ones use.
  const before = await holdings(lab);
  expect(await doctor(lab)).toMatchObject({ code: 0, findings: [] });
  expect(await holdings(lab)).toBe(before);

  await damageBuilderDatabase(lab);
  const stopped = { check: "builder", severity: "warning", hint: "--fix would start it and check it" };
  expect(await doctor(lab)).toMatchObject({ code: 0, findings: [stopped] });
  // It crashes here at once. buildx would wait 13 s for it.
  await lab.docker("update", "--restart=no", BUILDER_CONTAINER);
  await lab.run(["docker", "start", "--attach", BUILDER_CONTAINER]);
  const fixed = await doctor(lab, ["--fix"]);
  expect([damageOf(fixed), actionsOf(fixed)]).toEqual([[], ["reset-builder", "start-builder"]]);
});

for (const engine of inFullRun("28+builder")) {
  labTest("a builder that crashes when the doctor starts it is reset, and started again", engine, async (lab) => {
    await damageBuilderDatabase(lab);
    const fixed = await doctor(lab, ["--fix"]);
    expect([damageOf(fixed), actionsOf(fixed)]).toEqual([[], ["start-builder", "reset-builder", "start-builder"]]);
  });
}
