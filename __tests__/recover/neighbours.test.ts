import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { BASE_FILE, deleteLayer, proxySocket } from "../lab/faults.js";
import { enginesFolder } from "../lab/install.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, builtProject, lean, quickProject, removedBy, story, tagsIn } from "./scene.js";

const healed = { "failure-kind": "none", "load-verified": "true", attempts: "2" };

/** The lab's image with one more layer, which holds /extra. Only the registry has it. */
async function pushWiderBase(lab) {
  const name = `${lab.registry}/wider:1`;
  await lab.docker(
    "buildx",
    "build",
    "--push",
    "-t",
    name,
    lab.project({ Dockerfile: `FROM ${lab.image}\nRUN date > /extra\n` }),
  );
  if (!lab.builder) await lab.docker("rmi", name);
  await lab.docker("buildx", "prune", "--all", "--force");
  return name;
}

// The daemon's bases are found among its images, and a container builder's among its records.
for (const engine of ["28", "28+builder", ...inFullRun("28-containerd")]) {
  labTest(
    "damage in a base's top layer spares a project on its bottom layer; damage below heals",
    engine,
    async (lab) => {
      const project = await quickProject(lab, { from: await pushWiderBase(lab) });
      const neighbour = await quickProject(lab);
      deleteLayer(lab, "extra");
      const top = await project.build({ prune: "targeted" });
      expect(top.outputs, story(top)).toMatchObject(healed);
      // There, any prune costs the cache on a base that came from `docker pull`.
      if (engine !== "28-containerd") expect(await neighbour.isCached()).toBe(true);

      await lab.docker("rmi", ...(await tagsIn(lab)).filter((tag) => tag.startsWith(neighbour.tag)));
      deleteLayer(lab, BASE_FILE);
      const bottom = await project.build({ prune: "targeted", "build-args": "V=2" });
      expect(bottom.outputs, story(bottom)).toMatchObject(healed);
    },
  );
}

labTest(
  "a COPY gives the same layer again, so the build that holds it is named, or removed",
  "28-containerd",
  async (lab) => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nCOPY note /copied\nARG V\nRUN echo $V > /v\n`,
      note: "same",
    });
    await lab.docker("buildx", "build", "-t", "app:commit1", cwd);
    deleteLayer(lab, "copied");
    const build = (more) =>
      lab.action({ context: ".", tags: "app:commit2", "build-args": "V=1", ...lean, ...more }, { cwd });
    const pinned = await build();
    expect(pinned.outputs["failure-message"], story(pinned)).toContain("held by image app:commit1");
    expect(actionsOf(pinned.report)).not.toContain("prune-all");
    const allowed = await build({ "remove-damaged-images": "all" });
    expect(allowed.outputs["load-verified"], story(allowed)).toBe("true");
    expect(await lab.docker("run", "--rm", "--network=none", "app:commit2", "cat", "/copied")).toBe("same");
  },
);

describeLab("28", { fresh: true }, (lab) => {
  test("a project with the same first step keeps its cache", async () => {
    const from = `${lab.image}\nWORKDIR /app`;
    const [project, neighbour] = [await builtProject(lab, { from, inputs: lean }), await quickProject(lab, { from })];
    deleteLayer(lab, project.files.deep);
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(await neighbour.isCached()).toBe(true);
    expect((await project.build({ "build-args": "V=2" })).outputs.attempts).toBe("1");
  });

  test("an output folder that is full or read-only costs no cache", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN head -c 5m /dev/urandom > /big\n` });
    await lab.docker("buildx", "build", "--output=type=cacheonly", cwd);
    for (const [options, output] of [
      ["size=1m", "type=tar,dest=DIR/out.tar"],
      ["ro", "type=local,dest=DIR"],
    ]) {
      const folder = lab.project();
      await lab.sh(`mount -t tmpfs -o ${options} tmpfs ${folder}`);
      const result = await lab.action({ context: ".", outputs: output.replace("DIR", folder), ...lean }, { cwd });
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "config", attempts: "1" });
      expect(removedBy(result.report), options).toEqual([]);
    }
  });

  test("damage in two stages costs the records of both, and no others", async () => {
    // The second stage meets its damage only when the first has healed.
    const stages = `FROM ${lab.image} AS first\nRUN date > /in-first\nARG V\nRUN echo $V > /v
FROM ${lab.image}\nRUN date > /in-second\nCOPY --from=first /v /\n`;
    const cwd = lab.project({ Dockerfile: stages });
    await lab.docker("buildx", "build", "--output=type=cacheonly", cwd);
    const neighbour = await quickProject(lab);
    const tags = await tagsIn(lab);
    // BuildKit cannot list a record whose layer went before it was measured.
    await lab.docker("buildx", "du");
    for (const file of ["in-first", "in-second"]) deleteLayer(lab, file);

    const result = await lab.action({ context: ".", tags: "app", "build-args": "V=1", ...lean }, { cwd });
    expect(result.outputs, story(result)).toMatchObject({ ...healed, attempts: "3" });
    expect(actionsOf(result.report)).toEqual(["prune-targeted", "prune-targeted"]);
    expect(await tagsIn(lab)).toEqual(["app:latest", ...tags].sort());
    expect(await neighbour.read()).not.toBe("");
    expect(await neighbour.isCached()).toBe(true);
  });

  test("a cache that cannot be listed is bypassed, not emptied", async () => {
    const project = await quickProject(lab);
    (await proxySocket(lab)).refuse(/system\/df/, { status: 500, message: "failed to get usage" });
    deleteLayer(lab, project.files.top);
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject(healed);
    expect(actionsOf(result.report)).toEqual(["remove-images", "no-cache"]);
  });
});

labTest("Docker 20.10 with the buildx plugin heals", "20", async (lab) => {
  symlinkSync(
    `${enginesFolder}/trixie/usr/libexec/docker/cli-plugins/docker-buildx`,
    `${lab.env.DOCKER_CONFIG}/cli-plugins/docker-buildx`,
  );
  const project = await quickProject(lab);
  deleteLayer(lab, project.files.top);
  const result = await project.build();
  expect(result.outputs, story(result)).toMatchObject(healed);
  // It does not tell which record a step has.
  expect(actionsOf(result.report)).toEqual(["remove-images", "no-cache"]);
});
