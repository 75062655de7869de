import { rmSync, writeFileSync } from "node:fs";
import { withDefaultLoad } from "../job/default-load.ts";
import { dockerBuildJob } from "../job/docker-build.ts";
import { digestOf } from "../job/result.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { runPipeline } from "../pipeline/pipeline.ts";
import { onlyEvaluates } from "../request/exports.ts";
import { flagValue } from "../request/request.ts";
import { secretsOf } from "../request/secrets.ts";
import { buildOptionsIn } from "./build-options.ts";
import { type ParsedArguments, parseArguments, requestOf } from "./docker-arguments.ts";
import { type CommandRun, refuseOutputToStdout, runCommand, writablePath } from "./run-command.ts";
import { isQuiet, onlyWarnings } from "./terminal.ts";

export function buildCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseArguments(args, buildOptionsIn(args)), build);
}

async function build(parsed: ParsedArguments, run: CommandRun): Promise<Outcome> {
  const request = withDefaultLoad(await requestOf(parsed, run.scratch, run.signal));
  run.redact.add(secretsOf(request));
  refuseOutputToStdout(request);
  const iidfile = writablePath("--iidfile", flagValue(request, "iidfile"));
  const metadataFile = writablePath("--metadata-file", flagValue(request, "metadata-file"));
  // As in Docker, an iidfile from an earlier build must not outlive a build that fails.
  if (iidfile) rmSync(iidfile, { force: true });

  const quiet = isQuiet(request);
  const outcome = await run.build(quiet && !onlyEvaluates(request) ? onlyWarnings : null, (session) =>
    runPipeline(session, dockerBuildJob(session, request), run.settings, { withFile: run.withFile }),
  );
  const [target] = outcome.targets;
  if (outcome.diagnosis || !target) return outcome;

  const { imageId, metadata } = target;
  if (iidfile && imageId) writeFileSync(iidfile, imageId);
  // Without buildx there is no metadata file, but a script that asks for one wants the pushed digest.
  if (metadataFile)
    writeFileSync(metadataFile, metadata ?? JSON.stringify({ "containerimage.digest": digestOf(target) ?? undefined }));
  if (quiet && imageId) process.stdout.write(`${imageId}\n`);
  return outcome;
}
