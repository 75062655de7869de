import { expect } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, builtProject, story, tagsIn } from "./scene.js";

/** Jobs of a matrix, each with a tag of its own from an earlier build. */
async function expectAllToHeal(lab, jobs, fileOf) {
  const project = await builtProject(lab);
  const tags = [project.tag, ...Array.from({ length: jobs - 1 }, (_, index) => `job-${index}:ci`)];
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

// Jobs queue through volumes, in the same way on every set-up.
for (const engine of ["28", ...inFullRun("20-legacy", "28-containerd", "28+builder")]) {
  const jobs = engine === "28" ? 5 : 3;
  labTest(`${jobs} jobs that meet one deleted base layer all heal`, engine, (lab) =>
    expectAllToHeal(lab, jobs, () => BASE_FILE),
  );
}

labTest("3 jobs that meet one deleted step layer all heal", "28-containerd", (lab) =>
  expectAllToHeal(lab, 3, ({ files }) => files.top),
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
