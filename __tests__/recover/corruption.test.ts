import { expect } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, builtProject, lean, quickProject, story, tagsIn } from "./scene.js";

async function expectHealed(project, result, from = "engine/cache-corrupt") {
  expect(result.outputs, story(result)).toMatchObject({
    "failure-kind": "none",
    "recovered-from": from,
    "run-exit-code": "",
    "load-verified": "true",
    attempts: "2",
  });
  expect(result.code).toBe(0);
  expect(result.errors).toEqual([]);
  expect(result.warnings).toHaveLength(1);
  expect(actionsOf(result.report)).not.toContain("prune-all");
  expect(await project.read()).not.toBe("");
}

// Each way to build, and each store. The tests of probes heal a step on a container builder.
for (const engine of ["20-legacy", "20", "28", "28-containerd", ...inFullRun("26", "28+builder")]) {
  labTest("damaged steps heal, and another project keeps its cache and its image", engine, async (lab) => {
    const [project, neighbour] = [await builtProject(lab), await quickProject(lab)];
    deleteLayer(lab, project.files.deep);
    await expectHealed(project, await project.build());
    // The error about a top layer names its record, and so takes another path. Docker 20.10 names none.
    if (!engine.startsWith("20")) {
      deleteLayer(lab, project.files.top);
      await expectHealed(project, await project.build({ "build-args": "V=2", ...lean }));
    }
    expect(await tagsIn(lab)).toEqual(expect.arrayContaining([neighbour.tag, lab.image]));
    expect(await neighbour.isCached()).toBe(true);
  });
}

// The tests of names heal a base on 20, those of limits on 26, and the doctor's on a container builder.
for (const engine of ["20-legacy", "28", "28-containerd", ...inFullRun("20", "28+builder")]) {
  labTest("a damaged base layer heals, and again when only the builder has pulled it", engine, async (lab) => {
    const [project, neighbour] = [await builtProject(lab, { isShort: true }), await quickProject(lab)];
    await lab.docker("rmi", neighbour.tag);
    deleteLayer(lab, BASE_FILE);
    await expectHealed(project, await project.build({ "build-args": "V=3" }));

    await lab.docker("rmi", lab.image);
    deleteLayer(lab, BASE_FILE);
    await expectHealed(project, await project.build({ "build-args": "V=4", ...lean }));
    expect(await lab.docker("ps", "--all", "--quiet", "--filter=name=buildmedic")).toBe("");
    expect((await tagsIn(lab)).join()).not.toContain("buildmedic");
  });
}
