// A builder of two nodes, each with a cache of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveCacheService } from "../cache/cache-service.js";
import { startJobs } from "../cache/hosted-runner.js";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { layersHolding } from "../lab/layers.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";
import { onlyNode, projectOn } from "./scene.js";

const BOTH = "linux/amd64,linux/arm64";
const layersOn = ({ dataRoot }, file) => layersHolding(dataRoot, file).map(({ folder }) => folder);

describeLab("28+nodes", (lab) => {
  test("a step that the second node has lost is pruned there, and the first keeps its own", async () => {
    const project = projectOn(lab);
    await project.fill(`--platform=${BOTH}`);
    const kept = layersOn(lab.nodes[0], project.file);
    deleteLayer(onlyNode(lab, 1), project.file);
    const result = await project.build({ platforms: BOTH, push: true });
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
    expect(actionsOf(result.report)).toEqual(["prune-targeted"]);
    expect(result.report.attempts[0].failure.message).toContain(`node far1 at ${lab.nodes[1].endpoint})`);
    expect(result.report.attempts[1].sharedBuilder).toBe(
      lab.nodes
        .map(({ endpoint }) => endpoint)
        .sort()
        .join(", "),
    );
    expect(layersOn(lab.nodes[0], project.file)).toEqual(kept);
  });

  test("where the log does not tell the node, nothing is deleted", async () => {
    const project = projectOn(
      lab,
      `RUN echo $V > /last\nFROM --platform=$TARGETPLATFORM scratch\nCOPY --from=0 /last /`,
    );
    await project.fill(`--platform=${BOTH}`);
    deleteLayer(onlyNode(lab, 1), project.file);
    const result = await project.build({ platforms: BOTH, "verify-contents": "never" });
    expect([result.code, actionsOf(result.report)], story(result)).toEqual([0, ["no-cache"]]);
  });

  for (const _ of inFullRun(true))
    test("cache mounts are saved from the node that built, and skipped where two did", async () => {
      const jobs = await startJobs(lab, await serveCacheService(lab));
      const files = (id) => ({
        Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,id=${id},target=/c touch /c/kept\n`,
      });
      const inputs = { cache: "mounts", load: false, network: "none", outputs: "type=cacheonly" };
      const one = await jobs.run(files("one"), { ...inputs, platforms: "linux/arm64" }, { renew: false });
      expect(one).toMatchObject({ code: 0, uploads: 1 });
      const two = await jobs.run(files("two"), { ...inputs, platforms: BOTH }, { renew: false });
      expect(two).toMatchObject({ code: 0, uploads: 0 });
      expect(two.warned).toContain(
        "the mounts were not restored: it cannot be told which node of the builder far has this build's cache",
      );
    });

  for (const _ of inFullRun(true))
    test("debug builds go to the node on which the step failed", async () => {
      const project = projectOn(lab, "ARG TARGETARCH\nRUN echo $TARGETARCH > /tmp/log; [ $TARGETARCH = amd64 ]");
      const { outputs } = await project.build({ platforms: BOTH, "debug-files": "/tmp/log" });
      expect(readFileSync(join(outputs["debug-files"], "tmp/log"), "utf8")).toBe("arm64\n");
    });
});

for (const [index, how] of ["a build", ...inFullRun("doctor --fix")].entries()) {
  labTest(`${how} replaces a lost base on its own node alone`, "28+nodes", async (lab) => {
    const project = projectOn(lab);
    await project.fill(`--platform=${BOTH}`);
    const kept = [BASE_FILE, project.file].map((file) => layersOn(lab.nodes[0], file));
    deleteLayer(onlyNode(lab, 1), BASE_FILE);
    if (index > 0) {
      const { code, stdout } = await lab.cli(["doctor", "--fix"]);
      expect([code, stdout]).toEqual([0, expect.stringMatching(/damage.*\(node far1\)/)]);
    }
    const result = await project.build({ platforms: "linux/arm64", "verify-contents": "never" });
    expect([result.code, actionsOf(result.report)], story(result)).toEqual([0, index > 0 ? [] : ["prune-targeted"]]);
    expect([BASE_FILE, project.file].map((file) => layersOn(lab.nodes[0], file))).toEqual(kept);
  });
}
