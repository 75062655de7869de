import { basename, resolve } from "node:path";
import { tool } from "../../__tests__/lab/install.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, table, withLab } from "./measure.js";
import { runOtherAction } from "./other-action.js";

const ROUNDS = 51;
const inputs = { context: ".", tags: "app:ci", load: true };

/** What the action adds to a fully cached `--load` build, in start-up times of bare Node. */
export async function overhead(others) {
  const row = table(`Overhead: medians of ${ROUNDS} alternating rounds`, [
    "Set-up",
    "`node -e 0`",
    "Bare build",
    "buildmedic adds",
    ...others.map((folder) => `${basename(resolve(folder))} adds`),
  ]);
  for (const engine of ["28", "28+builder", "28-containerd"]) {
    await withLab(startLab(engine), async (lab) => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN echo one > /one\nCOPY Dockerfile /\n` });
      const contenders = {
        // Entering the lab takes time too, and is no part of Node's start-up.
        enter: () => lab.run(["true"]),
        node: () => lab.run([tool("node") ?? process.execPath, "-e", "0"]),
        bare: () => lab.docker("buildx", "build", "--load", "--tag=app:ci", cwd),
        action: async () => {
          const result = await lab.action(inputs, { cwd });
          check(result.outputs["load-verified"] === "true" && result.summary !== "", result);
        },
        ...Object.fromEntries(others.map((folder) => [folder, () => runOtherAction(lab, folder, inputs, { cwd })])),
      };
      await contenders.bare();
      const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
      for (let round = 0; round < ROUNDS; round++) {
        for (const [name, run] of Object.entries(contenders)) times[name].push(await milliseconds(run));
      }

      const [node, bare] = [median(times.node) - median(times.enter), median(times.bare)];
      const added = (name) =>
        `${(median(times[name]) - bare).toFixed(0)} ms, ${((median(times[name]) - bare) / node).toFixed(1)}×`;
      row(engine, `${node.toFixed(0)} ms`, `${bare.toFixed(0)} ms`, added("action"), ...others.map(added));
    });
  }
}
