import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { damageFile } from "../lab/damage.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { builtProject, story } from "../recover/scene.js";
import { pushScene } from "../verify/push-scene.js";
import { linesOf, temporaryNames } from "./scene.js";

const failing = (name) => `echo "$TARGET" >> tested\ntest "$TARGET" != ${name}`;

describeLab("28+builder", (lab) => {
  skipExtras(lab);
  const scene = pushScene(lab);

  /** Three images on a linked target, and one target that only writes files. */
  function bakeScene() {
    const { cwd, repository, served } = scene();
    const image = (name) => ({
      "dockerfile-inline": `FROM base\nLABEL name=${name}\n`,
      contexts: { base: "target:base" },
      tags: [`${repository}:${name}`],
      output: ["type=registry"],
    });
    const target = {
      base: {},
      a: image("a"),
      b: image("b"),
      c: image("c"),
      files: { output: ["type=local,dest=out"] },
    };
    const group = { default: { targets: ["a", "b", "c", "files"] } };
    writeFileSync(join(cwd, "docker-bake.json"), JSON.stringify({ group, target }));
    const delivered = () => [
      ...["a", "b", "c"].filter((name) => served(`${repository}:${name}`)),
      ...(existsSync(join(cwd, "out")) ? ["files"] : []),
    ];
    return { cwd, delivered };
  }

  test("keep-going delivers the targets that pass, and tests each image once", async () => {
    const { cwd, delivered } = bakeScene();
    const { code, outputs, report } = await lab.cliStep(["bake", "--github", "--keep-going", "--test", failing("b")], {
      cwd,
    });
    expect([code, outputs["failure-target"], delivered()], story({ report, warnings: [] })).toEqual([
      1,
      "b",
      ["a", "c", "files"],
    ]);
    expect(linesOf(cwd, "tested")).toEqual(["a", "b", "c"]);
    const tests = report.steps.filter(({ name }) => name.endsWith("] test"));
    expect(tests.map(({ target, status }) => `${target} ${status}`).sort()).toEqual(["a done", "b failed", "c done"]);
    expect(await temporaryNames(lab)).toEqual([]);
  });

  test("all-or-nothing waits for the last test", async () => {
    const { cwd, delivered } = bakeScene();
    const red = await lab.bake({ source: ".", "all-or-nothing": true, test: failing("c") }, { cwd });
    expect([red.outputs["failure-kind"], delivered(), await temporaryNames(lab)], story(red)).toEqual(["test", [], []]);
    expect(red.errors).toMatchObject([{ title: "Target c failed" }]);
  });
});

describeLab("28", { compose: "newest" }, (lab) => {
  skipExtras(lab);

  test("Compose tests each service, by its name, and all-or-nothing delivers all once they pass", async () => {
    const services = { "api.v1": { build: ".", image: "api:ci" }, web: { build: ".", image: "web:ci" } };
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\n`, "compose.yaml": JSON.stringify({ services }) });
    const { code, stderr } = await lab.cli(["compose", "build", "--keep-going", "--test", failing("web")], { cwd });
    expect([code, linesOf(cwd, "tested").sort()], stderr).toEqual([1, ["api.v1", "web"]]);
    expect(await lab.docker("images", "--format={{.Repository}}", "*:ci")).toBe("api");

    const green = await lab.cli(["compose", "build", "--all-or-nothing", "--test", "true"], { cwd });
    const loaded = (await lab.docker("images", "--format={{.Repository}}", "*:ci")).split("\n").sort();
    expect([green.code, loaded, await temporaryNames(lab)], green.stderr).toEqual([0, ["api", "web"], []]);
  });

  test("doctor --fix takes the name of a killed test only when no job can be that old", async () => {
    const name = `localhost/buildmedic-staged:${randomUUID()}`;
    await lab.docker("tag", lab.image, name);
    await lab.cli(["doctor", "--fix"]);
    expect(await temporaryNames(lab)).toHaveLength(1);
    const id = (await lab.docker("inspect", "--format={{.Id}}", name)).replace(":", "/");
    const sixDaysAgo = new Date(Date.now() - 6 * 24 * 3600 * 1000).toISOString();
    writeFileSync(join(lab.dataRoot, "image/overlay2/imagedb/metadata", id, "lastUpdated"), sixDaysAgo);
    await lab.cli(["doctor", "--fix"]);
    expect(await temporaryNames(lab)).toEqual([]);
    expect(await lab.docker("images", "--quiet", lab.image)).not.toBe("");
  });
});

// With a container builder the test runs on the daemon's own copy of the layer, and the builder's is sound.
for (const engine of ["28", ...inFullRun("28+builder")]) {
  labTest("a test that fails on a damaged layer is not blamed on the app", engine, async (lab) => {
    const project = await builtProject(lab);
    damageFile(lab, project.files.deep, "emptied", { store: "daemon" });
    const commands = `docker run --rm --network=none "$IMAGE" test -s /${project.files.deep}`;
    const result = await project.build({ test: commands });
    expect(result.outputs["recovered-from"], story(result)).toMatch(/cache-corrupt$/);
    expect([result.code, await temporaryNames(lab)], story(result)).toEqual([0, []]);
    expect(await project.read()).not.toBe("");
  });
}
