import { expect } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, builtProject, lean, quickProject, story } from "../recover/scene.js";

// Of the two stores, only on containerd's can a container that fails to mount leave a lease.
for (const engine of ["28-containerd", "28+builder", ...inFullRun("28")]) {
  labTest("probes that fail leave nothing, so a plain prune still cures the base", engine, async (lab) => {
    const project = await quickProject(lab);
    const state = () => lab.sh("docker images --all --quiet; docker ps --all --quiet; docker volume ls --quiet");
    const before = await state();
    deleteLayer(lab, BASE_FILE);
    const { code, stdout } = await lab.cli(["doctor", "--json"]);
    expect([code, JSON.parse(stdout).healthy]).toEqual([125, false]);
    expect(await state()).toBe(before);
    const records = await lab.docker("buildx", "du", "--verbose");
    expect(records).not.toMatch(/Reclaimable:\s+false|buildmedic/);

    if (!lab.builder) await lab.docker("rmi", project.tag, lab.image);
    await lab.docker("buildx", "prune", "--all", "--force");
    await project.plainBuild(project.tag, "1");
    expect(await project.read()).not.toBe("");
  });
}

labTest("a probe runs no ONBUILD trigger of a sound base", "28+builder", async (lab) => {
  const from = `${lab.registry}/triggers:1`;
  const Dockerfile = `FROM ${lab.image}\nONBUILD RUN date > /trigger\n`;
  await lab.docker("buildx", "build", "--push", "-t", from, lab.project({ Dockerfile }));
  const project = await builtProject(lab, { from, inputs: lean });
  deleteLayer(lab, project.files.deep);
  const result = await project.build();
  expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", attempts: "2" });
  expect(actionsOf(result.report)).toEqual(["prune-targeted"]);
  expect((await lab.docker("buildx", "du", "--verbose")).match(/date > \/trigger/g)).toHaveLength(1);
});
