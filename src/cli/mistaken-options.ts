import leven from "leven";
import { Refusal } from "../core/failure.ts";

/** The action's inputs that have no flag of their name, and what to do instead. */
const onlyInAction = new Map([
  ["cache", "use --cache-from and --cache-to"],
  ["cache-key", "use --cache-from and --cache-to"],
  ["cache-matrix", "use --cache-from and --cache-to"],
  ["context", "give the context as an argument; to choose a Docker context, set DOCKER_CONTEXT"],
  ["debug-commands", "use buildmedic debug --command CMD"],
  ["debug-image", "use buildmedic debug, which opens a shell in the failed step"],
  ["github-token", "use --secret id=GIT_AUTH_TOKEN,env=VARIABLE"],
  ["secret-envs", "use --secret id=ID,env=VARIABLE"],
  ["secret-files", "use --secret id=ID,src=FILE"],
]);

/** Refuses an input of the action, or a near miss of a known option. Any other name may be a flag of a newer Docker. */
export function refuseMistakenOption(name: string, known: readonly string[]): void {
  const instead = onlyInAction.get(name.toLowerCase());
  if (instead) throw new Refusal("config/invalid", `--${name} exists only in the action, as an input`, instead);

  const distanceTo = (option: string) => leven(name.toLowerCase(), option);
  const [meant] = known
    .filter((option) => distanceTo(option) <= typosAllowedIn(option))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (meant) throw new Refusal("config/invalid", `there is no option --${name}`, `did you mean --${meant}?`);
}

/** Two edits turn a short name into another word. */
function typosAllowedIn(option: string): number {
  return option.length < 8 ? 1 : 2;
}
