import { expect } from "vitest";
import { BASE_FILE, deleteLayer, proxyRegistry, proxySocket } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, lean, quickProject, removedBy, story, tagsIn } from "./scene.js";

const PULL = /^POST \/images\/create.*fromImage/;
const healed = { "failure-kind": "none", "load-verified": "true" };
const starts = (lab, image) => lab.docker("run", "--rm", "--pull=never", "--network=none", image, "echo", "started");

// An image's id is the digest of its config on overlay2, and of its manifest on the containerd store.
for (const engine of ["20", "28-containerd"]) {
  labTest("a base comes back under a local tag of its own repository, and only if it can", engine, async (lab) => {
    const registry = await proxyRegistry(lab);
    const ours = `${registry.host}/base:ours`;
    await lab.docker("pull", registry.image);
    await lab.docker("tag", registry.image, ours);
    await lab.docker("rmi", registry.image, lab.image);
    const project = await quickProject(lab, { from: ours });
    deleteLayer(lab, BASE_FILE);

    // The registry's blobs are asked for in the same way on both stores.
    if (engine === "20") {
      const { config } = JSON.parse(await lab.docker("manifest", "inspect", "--insecure", registry.image));
      registry.fail(404, { on: new RegExp(`/blobs/(?!${config.digest})`) });
      const refused = await project.build();
      expect(refused.outputs["failure-message"], story(refused)).toContain(`held by image ${ours}`);
      expect(refused.log).toContain("the registry has lost its blob");
      expect(removedBy(refused.report)).toEqual([]);
      registry.heal();
    }

    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(actionsOf(result.report)).not.toContain("prune-all");
    expect(await starts(lab, ours)).toBe("started");
  });
}

labTest("names that are not given back come with the commands that restore them", "28", async (lab) => {
  await lab.docker("tag", lab.image, "alias:1");
  const project = await quickProject(lab);
  const proxy = await proxySocket(lab);
  async function expectCommandsToRestore({ warnings }) {
    proxy.heal();
    expect(await tagsIn(lab)).not.toContain("alias:1");
    const [, commands] = /Restore it with: (.*)/.exec(warnings.map(({ message }) => message).join("\n"));
    await lab.sh(commands);
    expect(await tagsIn(lab)).toEqual(expect.arrayContaining(["alias:1", lab.image]));
  }

  deleteLayer(lab, BASE_FILE);
  proxy.hang(PULL);
  const running = project.start();
  await expect.poll(() => proxy.requests.some(({ faulted }) => faulted), { timeout: 60_000 }).toBe(true);
  await running.kill("SIGTERM");
  const stopped = await running.done;
  expect(stopped.outputs["failure-kind"]).toBe("cancelled");
  await expectCommandsToRestore(stopped);

  deleteLayer(lab, BASE_FILE);
  proxy.refuse(PULL, { status: 500, message: "the pull broke" });
  await expectCommandsToRestore(await project.build());
  expect(await starts(lab, "alias:1")).toBe("started");
});

labTest("a name that another job has moved stays where it is now", "28", async (lab) => {
  await lab.docker("tag", lab.image, "alias:1");
  const other = await lab.docker("build", "-q", lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" }));
  const project = await quickProject(lab);
  const proxy = await proxySocket(lab);
  deleteLayer(lab, BASE_FILE);
  proxy.before(PULL, () => lab.docker("tag", other, "alias:1"));
  const result = await project.build();
  expect(result.outputs, story(result)).toMatchObject(healed);
  expect(await lab.docker("inspect", "--format={{.Id}}", "alias:1")).toBe(other);
  expect(await starts(lab, lab.image)).toBe("started");
});

labTest("a damaged image that another job tags during the scan keeps that name", "28", async (lab) => {
  const project = await quickProject(lab);
  const proxy = await proxySocket(lab);
  deleteLayer(lab, project.files.top);
  proxy.before(/^GET \/containers\/json/, () => lab.docker("tag", project.tag, "late:1"));
  const result = await project.build();
  expect(result.outputs, story(result)).toMatchObject(healed);
  expect(await tagsIn(lab)).toContain("late:1");
  expect(actionsOf(result.report)).toEqual(["prune-targeted"]);
});

labTest("a build that starts from its own tag does not give that image up", "28", async (lab) => {
  await lab.docker("build", "-t", "app", lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /only-here\n` }));
  deleteLayer(lab, "only-here");
  const cwd = lab.project({ Dockerfile: "FROM app\nRUN touch /more\n" });
  const result = await lab.action({ context: ".", tags: "app", ...lean }, { cwd });
  expect(result.outputs["failure-message"], story(result)).toContain("held by image app:latest");
  expect(await tagsIn(lab)).toContain("app:latest");
});

// The tests of neighbours damage a base's top layer on the other set-ups.
for (const engine of ["28-containerd", ...inFullRun("28")]) {
  labTest("a local base with no step on it is found without costing another base's cache", engine, async (lab) => {
    const wider = `${lab.registry}/wider:1`;
    await lab.docker(
      "build",
      "--push",
      "-t",
      wider,
      lab.project({ Dockerfile: `FROM ${lab.image}\nRUN date > /extra\n` }),
    );
    await lab.sh(`docker rmi ${wider}; docker buildx prune --all --force; docker pull ${wider}`);
    const cwd = lab.project({ Dockerfile: `FROM ${wider}\nARG V\nRUN echo $V > /v\n` });
    await lab.docker("build", "-t", "app", cwd);
    const neighbour = await quickProject(lab);
    deleteLayer(lab, "extra");
    const records = async () => (await lab.docker("buildx", "du", "--verbose")).includes(neighbour.files.top);
    const result = await lab.action(
      { context: ".", tags: "app", "build-args": "V=1", prune: "targeted", ...lean },
      { cwd },
    );
    expect(result.outputs, story(result)).toMatchObject({ ...healed, attempts: "2" });
    expect(await records()).toBe(true);
  });
}

for (const engine of ["20", "28", ...inFullRun("28+builder")]) {
  labTest(
    "prune: never builds without the cache, and spares a cache mount that another project shares",
    engine,
    async (lab) => {
      const mount = "RUN --mount=type=cache,target=/shared";
      const project = await quickProject(lab, { last: `${mount} echo $V > /last` });
      const other = (command) =>
        lab.run([
          "docker",
          "build",
          "--network=none",
          ...(lab.builder ? [`--builder=${lab.builder}`] : []),
          lab.project({ Dockerfile: `FROM ${lab.image}\n${mount} ${command}\n` }),
        ]);
      await other("touch /shared/theirs");
      deleteLayer(lab, project.files.top);
      const result = await project.build({ prune: "never" });
      expect(result.outputs, story(result)).toMatchObject(healed);
      expect(result.report.attempts[0].remedies).toEqual([
        { action: "no-cache", ok: true, removed: [], durationMs: expect.any(Number), freedBytes: 0 },
      ]);
      expect((await other("test -e /shared/theirs")).code).toBe(0);
    },
  );
}
