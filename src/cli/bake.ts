import { writeFileSync } from "node:fs";
import { bakeMetadataOf } from "../bake/metadata.ts";
import { bakeCommandLine } from "../bake/request.ts";
import { redactMetadataFile } from "../core/redaction/redact-metadata.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { buildAndDebug, type RunInputs, type RunState } from "../pipeline/run.ts";
import { secretsInOptions } from "../request/secrets.ts";
import { type Arguments, isOn, lastUse } from "./arguments.ts";
import { bakeRequestOf, parseBakeArguments } from "./bake-arguments.ts";
import { bakeOptionsIn } from "./build-options.ts";
import { buildTargets, passThrough, runCommand, writablePath } from "./run-command.ts";
import { onlyWarningsAndResults } from "./terminal.ts";

export function bakeCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseBakeArguments(args, bakeOptionsIn(args)), bake);
}

async function bake(
  parsed: Arguments,
  state: RunState,
  inputs: RunInputs,
  isQuiet: boolean,
): Promise<Outcome | number> {
  const { options } = parsed;
  state.redact.add(secretsInOptions(options));
  const request = await bakeRequestOf(parsed, inputs.scratch, state.signal);

  const shown = options.filter(({ name }) => name.startsWith("list") || (name === "print" && isOn(options, name)));
  if (shown.length > 0) {
    const showing = { ...request, options: [...request.options, ...shown] };
    return passThrough(state, inputs, request.stdinFile, ({ docker }) =>
      bakeCommandLine(showing, docker, isQuiet ? "quiet" : "plain"),
    );
  }

  const metadataFile = writablePath("--metadata-file", lastUse(options, "metadata-file")?.value);
  if (isQuiet) state.log = onlyWarningsAndResults(state.log);
  const outcome = await buildAndDebug(state, inputs, (session) => buildTargets(session, request, inputs));
  // Even when no target finished, since the digests of an earlier run would pass for this one's.
  if (metadataFile && outcome.targets.length > 0) {
    const shown = (metadata: string | null) => metadata && redactMetadataFile(metadata, state.redact);
    const targets = outcome.targets.map((target) => ({ ...target, metadata: shown(target.metadata) }));
    writeFileSync(metadataFile, bakeMetadataOf(targets) ?? "{}");
  }
  return outcome;
}
