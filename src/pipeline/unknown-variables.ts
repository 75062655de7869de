import { closestMatch } from "leven";
import type { Environment } from "../docker/process.ts";
import { isVariable, settingNames, variableOf } from "./settings.ts";

const known = [...settingNames, "builder", "cache-timeout", "report-log", "state-dir"].map(variableOf);
/** buildmedic hands secrets to Docker in these. */
const OUR_OWN = /^BUILDMEDIC_SECRET_\d+$/;

/** Warnings. A misspelt policy would otherwise be ignored on every runner, without a word. */
export function unknownVariables(env: Environment): string[] {
  return Object.keys(env)
    .filter((name) => isVariable(name.toUpperCase()) && !known.includes(name) && !OUR_OWN.test(name))
    .map((name) => {
      const meant = closestMatch(name.toUpperCase(), known, { maxDistance: 2 });
      return `the variable ${name} has no effect${meant ? `; did you mean ${meant}?` : ""}`;
    });
}
