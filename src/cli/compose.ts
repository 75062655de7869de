import { buildArguments, composeCommandLine } from "../compose/request.ts";
import { requireCompose } from "../compose/requirements.ts";
import { bakeRequestOfCompose } from "../compose/to-bake.ts";
import { type Outcome, outcomeOf } from "../pipeline/outcome.ts";
import { buildAndDebug, type RunInputs, type RunState } from "../pipeline/run.ts";
import { secretsInOptions } from "../request/secrets.ts";
import { type Arguments, isOn, usage } from "./arguments.ts";
import { bakeOptionsIn } from "./build-options.ts";
import { composeRequestOf, parseComposeArguments } from "./compose-arguments.ts";
import { composeVariables } from "./progress.ts";
import { buildTargets, passThrough, runCommand } from "./run-command.ts";
import { onlyWarningsAndResults } from "./terminal.ts";

export function composeCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseComposeArguments(args, bakeOptionsIn(args)), compose, composeVariables());
}

async function compose(
  parsed: Arguments,
  state: RunState,
  inputs: RunInputs,
  isQuiet: boolean,
): Promise<Outcome | number> {
  const { options, positionals } = parsed;
  const [command, ...services] = positionals;
  if (command === undefined) throw usage("the word build is missing", "run: buildmedic compose build");
  if (command !== "build") {
    const hint = "run buildmedic compose build, and use docker compose for everything else";
    throw usage(`buildmedic compose has no command ${JSON.stringify(command)}`, hint);
  }
  state.redact.add(secretsInOptions(options));
  const request = await composeRequestOf(parsed, services, inputs.scratch, state.signal);

  const shown = ["print", "dry-run"].filter((name) => isOn(options, name)).map((name) => `--${name}`);
  if (shown.length > 0) {
    const argv = composeCommandLine(request, ...buildArguments(request, ...shown));
    return passThrough(state, inputs, request.stdinFile, (session) => requireCompose(session).then(() => argv));
  }

  if (isQuiet) state.log = onlyWarningsAndResults(state.log);
  return buildAndDebug(state, inputs, async (session) => {
    const bake = await bakeRequestOfCompose(session, request);
    if (bake) return buildTargets(session, bake, inputs);
    session.log.warn("there is nothing to build: no selected service has a build section");
    return { ...outcomeOf(null), isBake: true };
  });
}
