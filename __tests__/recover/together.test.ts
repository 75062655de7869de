import { expect } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { labTest } from "../lab/vitest.js";
import { actionsOf, builtProject, story, tagsIn } from "./scene.js";

/** Five jobs of a matrix, each with a tag of its own from an earlier build. */
async function expectAllToHeal(lab, fileOf) {
  const project = await builtProject(lab);
  const tags = [project.tag, ...["b", "c", "d", "e"].map((name) => `${name}:ci`)];
  for (const tag of tags) await lab.docker("tag", project.tag, tag);
  deleteLayer(lab, fileOf(project));
  const results = await Promise.all(tags.map((tag) => project.build({ tags: tag, "build-args": `V=${tag}` })));
  for (const result of results) {
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "load-verified": "true" });
    expect(actionsOf(result.report), story(result)).not.toContain("prune-all");
  }
  expect(await tagsIn(lab)).toEqual(expect.arrayContaining([lab.image, ...tags]));
  expect(await lab.docker("volume", "ls", "--quiet", "--filter=name=buildmedic")).toBe("");
  expect(await project.read()).not.toBe("");
}

for (const engine of ["20-legacy", "20", "26", "28", "28-containerd", "28+builder"]) {
  labTest("five jobs that meet one deleted base layer all heal", engine, (lab) =>
    expectAllToHeal(lab, () => BASE_FILE),
  );
}

labTest("five jobs that meet one deleted step layer all heal", "28-containerd", (lab) =>
  expectAllToHeal(lab, ({ files }) => files.top),
);

labTest("a lock that a killed job left long ago holds nobody up", "28", async (lab) => {
  const project = await builtProject(lab);
  await lab.docker("volume", "create", "--label=buildmedic.repair.expires=1", "buildmedic-repair");
  deleteLayer(lab, project.files.top);
  const result = await project.build();
  expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", attempts: "2" });
  expect(result.log).not.toContain("waiting for it");
  expect(await lab.docker("volume", "ls", "--quiet")).toBe("");
});
