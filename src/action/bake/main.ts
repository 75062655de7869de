import { bakeResults } from "../../github/results/bake.ts";
import { runAction } from "../run-action.ts";
import { runStep } from "./run-step.ts";

await runAction(runStep, bakeResults);
