import { expect } from "vitest";
import { deleteLayerFiles } from "../lab/damage.js";
import { restartAndBuild, runTrial } from "../lab/damage-trials.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, quickProject, removedBy, story } from "./scene.js";

/** On the smallest project that has the layer, and without a record of inputs. */
const tryFault = (lab, { inputs, ...trial }) =>
  runTrial(lab, { ...trial, isShort: true, inputs: { "explain-changes": false, ...inputs } });

const always = { inputs: { "verify-contents": "always" } };

// One set-up for each fault and store. The soak benchmark runs the other combinations.
// biome-ignore format: a table
const trials = [
  ["28", "file cut", "base", "next"],
  ["28", "lower deleted", "step", "next"],
  ["28", "file emptied", "stage", "next", always],
  ["20", "file flipped", "copy", "next"],
  ["26", "layer emptied", "step", "cached", always],
  ["28-containerd", "file flipped", "step", "next"],
  ["28-containerd", "blob flipped", "step", "push"],
  ["28-containerd", "base config emptied", "base", "next"],
  ["28-containerd", "image config deleted", "step", "cached"],
  ["28+builder", "base config emptied", "base", "next"],
  // The tests below, and those of neighbours, have these faults too.
  ...inFullRun(
    ["28", "file emptied", "step", "next"],
    ["28", "layerdb entry deleted", "base", "next", { measured: true }],
    ["28", "layerdb entry deleted", "base", "next"],
    ["28", "layer deleted", "stage", "next"],
    ["28+builder", "blob cut", "step", "push"],
  ),
];

for (const [engine, fault, layer, build, options] of trials) {
  labTest(
    `${fault} in the ${layer}, then a ${build} build, heals${options?.measured ? " by a listing" : ""}`,
    engine,
    async (lab) => {
      const { verdict, result } = await tryFault(lab, { fault, layer, build, ...options });
      expect(verdict, story(result)).toBe("healed");
      const failures = result.report.attempts.flatMap(({ failure }) => failure ?? []);
      expect(failures.filter(({ reason }) => reason !== "cache-corrupt")).toEqual([]);
      expect(actionsOf(result.report)).not.toContain("prune-all");
    },
  );
}

labTest(
  "a base's blob that outlasts its prune costs nothing more, and its cure is named",
  "28+builder",
  async (lab) => {
    // By default the check meets the blob before a push does, and then it heals.
    const inputs = { "verify-contents": "on-failure" };
    const trial = { fault: "blob cut", layer: "base", build: "push", inputs };
    const { verdict, result, project } = await tryFault(lab, trial);
    expect(actionsOf(result.report), story(result)).toEqual(["prune-targeted", "no-cache"]);
    // Only the lab's own builder keeps the blob. A newer buildkitd deletes it with its record.
    if (process.env.BUILDMEDIC_LAB_BINARIES) return expect(verdict).toBe("healed");
    expect(verdict).toBe("named");
    await lab.sh(/free it with: (.*)/.exec(result.errors[0].message)[1]);
    expect([(await project.build("push")).code, await project.isSound("push")]).toEqual([0, true]);
  },
);

// BuildKit still lists a lost mount that it had measured. Otherwise overlay2's error names it, and a builder's does not.
for (const [engine, isMeasured] of [
  ["28", true],
  ["28", false],
  ["28+builder", false],
]) {
  labTest(`a lost cache mount, and nothing else, is pruned (measured: ${isMeasured})`, engine, async (lab) => {
    const project = await quickProject(lab, { last: "RUN --mount=type=cache,target=/c echo $V > /c/in-mount" });
    if (isMeasured) await lab.docker("buildx", "du");
    deleteLayerFiles(lab, "in-mount");
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject({ "load-verified": "true", attempts: "2" });
    expect([actionsOf(result.report), removedBy(result.report).length]).toEqual([["prune-targeted"], 1]);
    expect(await project.isCached()).toBe(true);
  });
}

// The doctor's tests wipe overlay2.
for (const fault of ["overlay2/l wiped", ...inFullRun("overlay2 wiped")]) {
  labTest(`${fault}: nothing is deleted until the daemon has restarted`, "28", async (lab) => {
    const { verdict, result, project } = await tryFault(lab, { fault, layer: "base", build: "next", measured: true });
    expect([verdict, result.outputs.attempts], story(result)).toEqual(["named", "1"]);
    expect(result.errors[0].message).toContain("systemctl restart docker");
    expect(removedBy(result.report)).toEqual([]);

    const next = await restartAndBuild(lab, { result, project }, { build: "next" });
    expect([next.verdict, next.result.outputs["load-verified"]], story(next.result)).toEqual(["restarted", "true"]);
  });
}

for (const measured of [true, ...inFullRun(false)]) {
  labTest(
    `a lost layerdb entry under a COPY needs a restart, and says so (measured: ${measured})`,
    "28",
    async (lab) => {
      const trial = { fault: "layerdb entry deleted", layer: "base", build: "next", copyFirst: true, measured };
      const { verdict, result, project } = await tryFault(lab, trial);
      expect(verdict, story(result)).toBe("named");
      expect(result.errors[0].message).toContain("systemctl restart docker");
      const next = await restartAndBuild(lab, { result, project }, trial);
      expect([next.verdict, next.result.outputs.attempts], story(next.result)).toEqual(["restarted", "1"]);
    },
  );
}
