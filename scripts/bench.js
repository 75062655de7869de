// Usage: npm run bench -- [--only overhead|healing|scale|cache|context|doctor|contents|push|soak|bake|changes|inputs|report] [--seed N] [--trials N] [--megabytes N] [--files N] [FOLDER_OF_ANOTHER_ACTION]
import { parseArgs } from "node:util";
import { bake } from "./bench/bake.js";
import { cache } from "./bench/cache.js";
import { changes } from "./bench/changes/causes.js";
import { inputs } from "./bench/changes/inputs.js";
import { contents } from "./bench/contents.js";
import { context } from "./bench/context.js";
import { doctor } from "./bench/doctor.js";
import { healing } from "./bench/healing.js";
import { overhead } from "./bench/overhead.js";
import { push } from "./bench/push.js";
import { report } from "./bench/report.js";
import { scale } from "./bench/scale.js";
import { soak } from "./bench/soak.js";

const { values, positionals } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    seed: { type: "string" },
    trials: { type: "string" },
    megabytes: { type: "string" },
    files: { type: "string" },
  },
  allowPositionals: true,
});
const benchmarks = {
  overhead: () => overhead(positionals),
  bake: () => bake(positionals[0], values.trials && Number(values.trials)),
  healing,
  scale,
  report: () => report({ lines: values.trials && Number(values.trials) }),
  cache: () =>
    cache(positionals[0], {
      megabytes: values.megabytes && Number(values.megabytes),
      rounds: values.trials && Number(values.trials),
    }),
  context: () =>
    context({ files: values.files && Number(values.files), rounds: values.trials && Number(values.trials) }),
  changes: () => changes({ seed: values.seed && Number(values.seed), trials: values.trials && Number(values.trials) }),
  inputs: () => inputs({ files: values.files && Number(values.files), rounds: values.trials && Number(values.trials) }),
  doctor,
  contents: () =>
    contents({
      megabytes: values.megabytes && Number(values.megabytes),
      files: values.files && Number(values.files),
      rounds: values.trials && Number(values.trials),
    }),
  push: () => push({ trials: values.trials && Number(values.trials) }),
  soak: () => soak({ seed: values.seed && Number(values.seed), trials: values.trials && Number(values.trials) }),
};

for (const name of values.only ?? ["overhead", "healing"]) {
  if (!benchmarks[name]) throw new Error(`--only is one of: ${Object.keys(benchmarks).join(", ")}`);
  await benchmarks[name]();
}
