import { buildArguments, composeCommandLine } from "../compose/request.ts";
import { requireCompose } from "../compose/requirements.ts";
import { bakeRequestOfCompose } from "../compose/to-bake.ts";
import { type Outcome, outcomeOf } from "../pipeline/outcome.ts";
import { type Arguments, isOn, usage } from "./arguments.ts";
import { bakeOptionsIn } from "./build-options.ts";
import { composeRequestOf, isQuietCompose, parseComposeArguments } from "./compose-arguments.ts";
import { type CommandRun, runCommand } from "./run-command.ts";
import { passThrough, targetBuilder } from "./run-targets.ts";
import { onlyWarningsAndResults } from "./terminal.ts";

export function composeCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseComposeArguments(args, bakeOptionsIn(args)), compose);
}

async function compose(parsed: Arguments, run: CommandRun): Promise<Outcome | number> {
  const { options, positionals } = parsed;
  const [command, ...services] = positionals;
  if (command === undefined) throw usage("the word build is missing", "run: buildmedic compose build");
  if (command !== "build") {
    const hint = "run buildmedic compose build, and use docker compose for everything else";
    throw usage(`buildmedic compose has no command ${JSON.stringify(command)}`, hint);
  }
  const buildTargets = targetBuilder(parsed, run);
  const request = await composeRequestOf(parsed, services, run.scratch, run.signal);

  const shown = ["print", "dry-run"].filter((name) => isOn(options, name)).map((name) => `--${name}`);
  if (shown.length > 0) {
    const argv = composeCommandLine(request, ...buildArguments(request, ...shown));
    return passThrough(run, request.stdinFile, (session) => requireCompose(session).then(() => argv));
  }

  return run.build(isQuietCompose(parsed) ? onlyWarningsAndResults : null, async (session) => {
    const bake = await bakeRequestOfCompose(session, request);
    if (bake) return buildTargets(session, bake);
    session.log.warn("there is nothing to build: no selected service has a build section");
    return { ...outcomeOf(null), isBake: true };
  });
}
