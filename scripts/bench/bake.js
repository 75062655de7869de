import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, table, withLab } from "./measure.js";
import { runOtherAction } from "./other-action.js";

const ROUNDS = 11;
const names = Array.from({ length: 10 }, (_, index) => `app${index}`);

const project = ({ image, registry }) => ({
  Dockerfile: `FROM ${image}\nRUN echo shared > /shared\nARG NAME\nRUN echo $NAME > /name\n`,
  "docker-bake.hcl": `target "default" {
  name = app
  matrix = { app = ${JSON.stringify(names)} }
  args = { NAME = app }
  tags = ["${registry}/\${app}:ci"]
}`,
});

/** How many times `run` starts `docker`. */
async function countCalls(lab, run) {
  const docker = `#!/bin/sh\necho >> "$0.calls"\nexec ${lab.dir}/bin/docker "$@"\n`;
  const folder = lab.project({ docker, "docker.calls": "" });
  await run({ PATH: `${folder}:${lab.env.PATH}` });
  return readFileSync(`${folder}/docker.calls`, "utf8").length;
}

/** What the Bake action adds to a fully cached Bake of ten targets. */
export async function bake(otherAction, rounds = ROUNDS) {
  const others = otherAction ? [`${basename(resolve(otherAction))} adds`, "Ratio"] : [];
  const columns = ["Set-up", "Bare Bake", "buildmedic adds", ...others];
  const row = table(`Bake, ten cached targets: medians of ${rounds} alternating rounds`, columns);
  const setUps = [
    ["28", "load"],
    ["28+builder", "load"],
    ["28+builder", "push"],
    ["28-containerd", "load"],
  ];
  for (const [engine, delivery] of setUps) {
    await withLab(startLab(engine), async (lab) => {
      const cwd = lab.project(project(lab));
      const inputs = { source: ".", [delivery]: true };
      const contenders = {
        bare: () => lab.sh(`docker buildx bake --${delivery}`, { cwd }),
        action: async (env) => {
          const result = await lab.bake(inputs, { cwd, env });
          check(result.outputs[`${delivery}-verified`] === "true" && result.summary.includes("10 targets"), result);
        },
        ...(otherAction && { other: (env) => runOtherAction(lab, otherAction, inputs, { cwd, env }) }),
      };
      await contenders.bare();
      const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
      for (let round = 0; round < rounds; round++) {
        for (const [name, run] of Object.entries(contenders)) times[name].push(await milliseconds(run));
      }

      const added = (name) => median(times[name]) - median(times.bare);
      const cell = async (name) => `${added(name).toFixed(0)} ms, ${await countCalls(lab, contenders[name])} calls`;
      const cells = [`${engine}, ${delivery}`, `${median(times.bare).toFixed(0)} ms`, await cell("action")];
      if (otherAction) cells.push(await cell("other"), (added("action") / added("other")).toFixed(2));
      row(...cells);
    });
  }
}
