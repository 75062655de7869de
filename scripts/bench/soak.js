import { availableParallelism } from "node:os";
import fc from "fast-check";
import { buildsAfter, faults, restartAndBuild, runTrial, SET_UPS } from "../../__tests__/lab/damage-trials.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { table, withLab } from "./measure.js";

const pick = (choices) => fc.constantFrom(...choices);

/** A set-up, then a fault that can occur on it, a layer that the fault can hit, and a way to build afterwards. */
const anyTrial = pick(SET_UPS).chain((engine) =>
  pick(Object.keys(faults).filter((fault) => faults[fault].on.includes(engine))).chain((fault) =>
    fc.record({
      engine: pick([engine]),
      fault: pick([fault]),
      layer: pick(faults[fault].layers),
      build: pick(buildsAfter(fault)),
    }),
  ),
);

/** By default, damaged files are looked for only under a step that fails, and only where a checksum was recorded. */
function showsByDefault({ fault, layer, build }) {
  return !/^file |^layer emptied/.test(fault) || (build === "next" && layer !== "stage");
}

/** Random faults on random set-ups, each on a new engine. Fails if a trial ends wrongly. */
export async function soak({ seed = 2026, trials = 100 }) {
  const row = table(`Soak: seed ${seed}`, [
    "verify-contents",
    "Trials",
    "Healed",
    "Named, and healed after the restart that it asks for",
    "Named only",
    "Wrong",
  ]);
  const runs = [
    ["always", anyTrial, trials],
    ["on-failure", anyTrial.filter(showsByDefault), Math.ceil(trials / 2)],
  ];
  for (const [mode, trial, numRuns] of runs) {
    const queue = fc.sample(fc.noBias(trial), { seed, numRuns }).values();
    const counts = { healed: 0, restarted: 0, named: 0, wrong: 0 };
    const work = async () => {
      for (const { engine, ...what } of queue) {
        await withLab(startLab(engine), async (lab) => {
          const options = { ...what, inputs: { "verify-contents": mode } };
          const first = await runTrial(lab, options);
          const { verdict, result } = first.verdict === "named" ? await restartAndBuild(lab, first, options) : first;
          counts[verdict]++;
          const story = `${verdict}: ${mode}, ${engine}, ${Object.values(what).join(", ")}`;
          console.error(result.code === 0 ? story : `${story}: ${result.outputs["failure-message"]}`);
        });
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    row(mode, numRuns, ...Object.values(counts));
    if (counts.wrong > 0) process.exitCode = 1;
  }
}
