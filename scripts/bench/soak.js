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

/** Random faults on random set-ups, each on a new engine, with default settings. Fails if a trial ends wrongly. */
export async function soak({ seed = 2026, trials = 100 }) {
  const columns = ["Trials", "Healed", "Reported, and healed after a restart of Docker", "Only reported", "Wrong"];
  const row = table(`Soak: seed ${seed}`, columns);
  const queue = fc.sample(fc.noBias(anyTrial), { seed, numRuns: trials }).values();
  const counts = { healed: 0, restarted: 0, named: 0, wrong: 0 };
  const work = async () => {
    for (const { engine, ...what } of queue) {
      await withLab(startLab(engine), async (lab) => {
        const first = await runTrial(lab, { ...what, cutsPower: faults[what.fault].isPowerCut });
        const { verdict, result } = first.verdict === "named" ? await restartAndBuild(lab, first, what) : first;
        counts[verdict]++;
        const story = `${verdict}: ${engine}, ${Object.values(what).join(", ")}`;
        console.error(result.code === 0 ? story : `${story}: ${result.outputs["failure-message"]}`);
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  row(trials, ...Object.values(counts));
  if (counts.wrong > 0) process.exitCode = 1;
}
