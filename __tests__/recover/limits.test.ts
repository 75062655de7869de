import { expect, test } from "vitest";
import { byDefault } from "../lab/content-check.js";
import { BASE_FILE, deleteLayer, proxySocket } from "../lab/faults.js";
import { expireLimit, limitClock } from "../lab/program.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, gate, lean, quickProject, removedBy, story, tagsIn } from "./scene.js";

/** BuildKit replaces its records of contexts by itself, and marks a running step's with a star. */
const cacheIds = (lab) =>
  lab.sh("docker buildx du --filter type=regular | grep -oE '^[a-z0-9]{25}[[:space:]]' | cut -c1-25");

describeLab("28", { fresh: true }, (lab) => {
  /** Its earlier build has a name that only this machine has. */
  async function preciousProject() {
    const project = await quickProject(lab);
    await lab.docker("tag", project.tag, "precious:local");
    return project;
  }

  test("a damaged step heals around an earlier build that only this machine has", async () => {
    const project = await preciousProject();
    deleteLayer(lab, project.files.top);
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", attempts: "2" });
    expect(actionsOf(result.report)).toEqual(["prune-targeted"]);
    expect(await tagsIn(lab)).toContain("precious:local");
  });

  test("such an image on a damaged base survives every limit, until remove-damaged-images: all heals it", async () => {
    const project = await preciousProject();
    await project.plainBuild(project.tag, "1");
    deleteLayer(lab, BASE_FILE);
    const [tags, records] = [await tagsIn(lab), await cacheIds(lab)];
    expect(records).not.toBe("");

    async function deletesNothing(inputs, env) {
      const result = await project.build({ "build-args": "V=2", ...inputs }, env);
      const told = `${JSON.stringify([inputs, env])} ${story(result)}`;
      expect(result.outputs["failure-reason"], told).toBe("cache-corrupt");
      expect(removedBy(result.report), told).toEqual([]);
      expect(await tagsIn(lab), told).toEqual(tags);
      expect((await cacheIds(lab)).split("\n"), told).toEqual(expect.arrayContaining(records.split("\n")));
      return result;
    }

    const named = await deletesNothing(byDefault);
    expect([named.code, named.outputs.attempts]).toEqual([125, "1"]);
    expect(named.outputs["failure-message"]).toContain("precious:local");
    expect(named.errors[0].message).toContain("docker rmi precious:local");
    await deletesNothing({ prune: "auto", "remove-damaged-images": "all" }, { BUILDMEDIC_PRUNE: " Never" });
    // The tests of the plan and of the policy have a row for each of these.
    for (const inputs of inFullRun(
      { prune: "never", "remove-damaged-images": "all" },
      { "remove-damaged-images": "none" },
      { "retry-on": "none", "remove-damaged-images": "all" },
    ))
      await deletesNothing(inputs);

    // A RUN that fails after the repair is reported as such.
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN exit 123\n` });
    const inputs = { context: ".", tags: "failing", "remove-damaged-images": "all", "retry-on": "cache-corrupt" };
    const result = await lab.action({ ...inputs, ...lean }, { cwd });
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "run",
      "run-exit-code": "123",
      "failure-line": "2",
      "recovered-from": "engine/cache-corrupt",
      attempts: "2",
    });
    expect(result.code).toBe(123);
    expect(removedBy(result.report)).toContain("precious:local");
  });

  test("an image with damage of its own, on the same base, is left alone", async () => {
    const other = await quickProject(lab);
    const otherId = await lab.docker("inspect", "--format={{.Id}}", other.tag);
    await lab.docker("tag", lab.image, other.tag);
    const project = await quickProject(lab);
    deleteLayer(lab, other.files.top);
    deleteLayer(lab, project.files.top);
    const result = await project.build({ "remove-damaged-images": "all", prune: "targeted" });
    expect(result.outputs["failure-kind"], story(result)).toBe("none");
    expect(actionsOf(result.report)).toEqual(["remove-images", "prune-targeted"]);
    expect(await lab.docker("images", "--quiet", "--no-trunc")).toContain(otherId);
  });

  test("a build that shares the daemon finishes unharmed", async () => {
    const project = await quickProject(lab);
    let healed: Awaited<ReturnType<typeof project.build>>;
    const repair = await gate(lab, async () => {
      deleteLayer(lab, project.files.top);
      healed = await project.build();
    });
    const slow = await quickProject(lab, { last: `RUN [ "$V" = 0 ] || ${repair}; date > /last`, network: "host" });
    const { outputs } = await slow.build();
    expect(healed.outputs, story(healed)).toMatchObject({ "failure-kind": "none", attempts: "2" });
    expect(outputs).toMatchObject({
      "failure-kind": "none",
      attempts: "1",
      "load-verified": "true",
    });
    expect(await slow.read("last")).not.toBe("");
  });
});

labTest(
  "a container keeps its image even from `all`, and a pulled image gets its local names back",
  "26",
  async (lab) => {
    await lab.docker("tag", lab.image, "company-base:latest");
    const project = await quickProject(lab, { from: "company-base" });
    await lab.docker("create", "--name=keeper", project.tag);
    deleteLayer(lab, BASE_FILE);
    const pinned = await project.build({ "remove-damaged-images": "all" });
    expect(pinned.errors[0].message, story(pinned)).toContain("docker rm --force keeper");
    expect(await lab.docker("ps", "--all", "--format={{.Names}}")).toBe("keeper");
    expect(await tagsIn(lab)).toContain(project.tag);

    await lab.docker("rm", "keeper");
    const healed = await project.build();
    expect(healed.outputs, story(healed)).toMatchObject({ "failure-kind": "none", attempts: "2" });
    expect(await tagsIn(lab)).toEqual(expect.arrayContaining(["company-base:latest", lab.image]));
  },
);

labTest("a remedy that fails, hangs or is cancelled leaves the real failure", "20", async (lab) => {
  const project = await quickProject(lab);
  const proxy = await proxySocket(lab);
  deleteLayer(lab, BASE_FILE);
  const expectReported = (result, words) => {
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "cache-corrupt", attempts: "1" });
    expect(result.report.attempts[0].remedies.at(-1)).toMatchObject({ action: "prune-targeted", ok: false });
    expect(result.warnings[0].message).toContain(words);
    expect(result.errors).toHaveLength(1);
  };

  proxy.refuse(/build\/prune/, { status: 500, message: "the prune broke" });
  expectReported(await project.build(), "the prune broke");

  proxy.heal();
  proxy.hang(/build\/prune/);
  const prunes = () => proxy.requests.filter(({ line }) => line.includes("build/prune")).length;
  async function startUntilPrune(inputs?, env?) {
    const seen = prunes();
    const running = project.start(inputs, env);
    await expect.poll(prunes, { timeout: 60_000 }).toBeGreaterThan(seen);
    return running;
  }

  const hung = await startUntilPrune({ "attempt-timeout": 100 }, limitClock(100));
  await expireLimit(hung);
  expectReported(await hung.done, "no result after 100 s");

  const running = await startUntilPrune();
  running.kill("SIGTERM");
  const cancelled = await running.done;
  expect(cancelled.outputs).toMatchObject({ "failure-kind": "cancelled", attempts: "1" });
  expect(cancelled.code).toBe(130);
  expect(cancelled.warnings).toMatchObject([{ message: expect.stringContaining("The next run tries again") }]);
});
