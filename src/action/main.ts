import { buildResults } from "../github/results/build.ts";
import { runAction } from "./run-action.ts";
import { runStep } from "./run-step.ts";

await runAction(runStep, buildResults);
