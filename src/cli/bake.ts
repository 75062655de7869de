import { writeFileSync } from "node:fs";
import { bakeMetadataOf } from "../bake/metadata.ts";
import { bakeCommandLine } from "../bake/request.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { type Arguments, isOn, lastUse } from "./arguments.ts";
import { bakeRequestOf, isQuietBake, parseBakeArguments } from "./bake-arguments.ts";
import { bakeOptionsIn } from "./build-options.ts";
import { type CommandRun, runCommand, writablePath } from "./run-command.ts";
import { passThrough, targetBuilder } from "./run-targets.ts";
import { onlyWarningsAndResults } from "./terminal.ts";

export function bakeCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseBakeArguments(args, bakeOptionsIn(args)), bake);
}

async function bake(parsed: Arguments, run: CommandRun): Promise<Outcome | number> {
  const { options } = parsed;
  const buildTargets = targetBuilder(parsed, run);
  const request = await bakeRequestOf(parsed, run.scratch, run.signal);
  const isQuiet = isQuietBake(parsed);

  const shown = options.filter(({ name }) => name.startsWith("list") || (name === "print" && isOn(options, name)));
  if (shown.length > 0) {
    const showing = { ...request, options: [...request.options, ...shown] };
    return passThrough(run, request.stdinFile, ({ docker }) =>
      bakeCommandLine(showing, docker, isQuiet ? "quiet" : "plain"),
    );
  }

  const metadataFile = writablePath("--metadata-file", lastUse(options, "metadata-file")?.value);
  const outcome = await run.build(isQuiet ? onlyWarningsAndResults : null, (session) => buildTargets(session, request));
  // Even when no target finished, since the digests of an earlier run would pass for this one's.
  if (metadataFile && outcome.targets.length > 0) writeFileSync(metadataFile, bakeMetadataOf(outcome.targets) ?? "{}");
  return outcome;
}
