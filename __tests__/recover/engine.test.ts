import { beforeAll, expect, test } from "vitest";
import { damageBuilderDatabase, killBuilder, killDaemon, serveGit } from "../lab/faults.js";
import { expireLimit, limitClock } from "../lab/program.js";
import { describeLab, labTest } from "../lab/vitest.js";
import { actionsOf, gate, quickProject, removedBy, story } from "./scene.js";

/** The last step waits until `disaster` has struck. `mend` is what a service manager would do next. */
async function expectToOutlive(lab, disaster, mend = () => lab.daemon.start()) {
  let struck: Promise<unknown> | undefined;
  let mended: Promise<unknown> | undefined;
  const wait = await gate(lab, () => {
    struck ??= disaster(lab);
    mended ??= struck.then(mend);
    return struck;
  });
  const project = await quickProject(lab, { last: `RUN [ "$V" = 0 ] || ${wait}`, network: "host" });
  const result = await project.build();
  await mended;
  expect(result.outputs, story(result)).toMatchObject({
    "failure-kind": "none",
    "recovered-from": "engine/unavailable",
    "load-verified": "true",
  });
  expect(actionsOf(result.report)).toContain("wait");
  expect(removedBy(result.report)).toEqual([]);
}

for (const engine of ["20-legacy", "28"]) {
  labTest("a daemon that restarts mid-build costs one attempt", engine, (lab) => expectToOutlive(lab, killDaemon));
}

labTest("so does one that is stopped gently, after which its CLI reports no error of the build", "20", (lab) =>
  expectToOutlive(lab, () => lab.daemon.stop("SIGTERM")),
);

// Each of these faults is undone, and lets no build finish.
describeLab("28", (lab) => {
  let offline;
  beforeAll(async () => {
    offline = await quickProject(lab);
  });

  // Only steps and bases: BuildKit itself drops the record of a context that it could not receive.
  const records = async () =>
    (await lab.docker("buildx", "du", "--verbose", "--filter=type=regular")).match(/(?<=^ID:\s+)\S+/gm);

  /** Builds while the fault lasts. `cause` resolves to the function that ends it. */
  async function expectCacheToSurvive(cause, inputs, env) {
    const project = inputs?.network ? await quickProject(lab, { network: inputs.network }) : offline;
    const before = await records();
    const end = await cause();
    const result = await project.build({ "retry-delay": 0, ...inputs }, env).finally(end);
    expect(actionsOf(result.report), story(result)).toEqual([]);
    expect(before.length).toBeGreaterThanOrEqual(3);
    expect(await records()).toEqual(expect.arrayContaining(before));
    return result;
  }

  const changing = (script, undo) => async () => {
    await lab.sh(script);
    return () => lab.sh(undo);
  };

  function expectInternal(result, words, hint) {
    expect(result.outputs, story(result)).toMatchObject({
      "failure-reason": "internal",
      "failure-message": expect.stringContaining(words),
      "run-exit-code": "",
      attempts: "2",
    });
    expect(result.errors[0].message).toContain(hint);
  }

  test("a deleted bridge gets one retry and no prune", async () => {
    const noBridge = changing("ip link del br-engine", "ip link add br-engine up type bridge");
    expectInternal(await expectCacheToSurvive(noBridge, { network: "default" }), "br-engine", "restart");
  });

  test("so does a read-only store", async () => {
    const store = `${lab.dataRoot}/overlay2`;
    const readOnly = changing(
      `mount --bind ${store} ${store} && mount -o remount,bind,ro ${store}`,
      `umount -l ${store}`,
    );
    expectInternal(await expectCacheToSurvive(readOnly), "read-only file system", "check the disk");
  });

  test("so does a Git context on a daemon that has no git", async () => {
    const { url } = await serveGit(lab, lab.project({ Dockerfile: `FROM ${lab.image}\n` }));
    // The lab has its own mounts, so git is hidden only there.
    const everyGit = "for git in $(which -a git | xargs readlink -f | sort -u); do";
    const hidden = await lab.sh(`${everyGit} echo $git; done`);
    const noGit = changing(`${everyGit} mount --bind /dev/null $git; done`, `umount ${hidden.replaceAll("\n", " ")}`);
    expectInternal(await expectCacheToSurvive(noGit, { context: url }), '"git"', "install git");
  });

  test("a client whose own disk is full prunes nothing", async () => {
    const config = `${lab.dir}/buildx`;
    const fill = `mkdir ${config} && mount -t tmpfs -o size=64k tmpfs ${config} && fallocate -l 64k ${config}/ballast`;
    const result = await expectCacheToSurvive(changing(fill, `umount ${config}`), {}, { BUILDX_CONFIG: config });
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "disk-full", attempts: "1" });
    expect(result.errors[0].message).toContain("the machine that runs the docker command");
    expect(result.code).toBe(125);
  });
});

describeLab("28+builder", (lab) => {
  test("so does a builder that is killed", () => expectToOutlive(lab, killBuilder, async () => {}));

  test("a builder with a damaged database is reset", async () => {
    const project = await quickProject(lab);
    await damageBuilderDatabase(lab);
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", attempts: "2" });
    expect(removedBy(result.report)).toEqual(["buildx_buildkit_lab0", "buildx_buildkit_lab0_state"]);
  });

  test("a daemon that was never there ends as engine/unavailable", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\n" });
    const env = { DOCKER_HOST: `unix://${lab.dir}/nothing.sock`, ...limitClock(10) };
    const running = lab.startAction({ context: ".", builder: "default" }, { cwd, env });
    await running.waitFor("waiting for up to 10 s");
    await expireLimit(running);
    const result = await running.done;
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "engine",
      "failure-reason": "unavailable",
      attempts: "1",
    });
    expect(result.report.attempts[0].remedies).toMatchObject([{ action: "wait", ok: false }]);
    expect(result.code).toBe(125);
  });
});
