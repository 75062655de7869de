import { expect } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, queueTogether, quickProject, story, tagsIn } from "./scene.js";

const JOBS = 3;

/** Jobs of a matrix, each with a tag of its own from an earlier build. */
async function expectAllToHeal(lab, fileOf) {
  const project = await quickProject(lab);
  const tags = [project.tag, ...Array.from({ length: JOBS - 1 }, (_, index) => `job-${index}:ci`)];
  for (const tag of tags) await lab.docker("tag", project.tag, tag);
  deleteLayer(lab, fileOf(project));
  // A job waits only some seconds for the others to fail too.
  await queueTogether(lab, JOBS);
  const results = await Promise.all(tags.map((tag) => project.build({ tags: tag, "build-args": `V=${tag}` })));
  for (const result of results) {
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "load-verified": "true" });
    expect(actionsOf(result.report), story(result)).not.toContain("prune-all");
  }
  expect(await tagsIn(lab)).toEqual(expect.arrayContaining([lab.image, ...tags]));
  expect(await lab.docker("volume", "ls", "--quiet", "--filter=name=buildmedic")).toBe("");
  expect(await project.read()).not.toBe("");
}

// Jobs queue through volumes, in the same way on every set-up.
for (const engine of ["28", ...inFullRun("20-legacy", "28-containerd", "28+builder")]) {
  labTest("jobs that meet one deleted base layer all heal", engine, (lab) => expectAllToHeal(lab, () => BASE_FILE));
}

labTest("jobs that meet one deleted step layer all heal", "28-containerd", (lab) =>
  expectAllToHeal(lab, ({ files }) => files.top),
);
