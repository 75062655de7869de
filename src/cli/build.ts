import { rmSync, writeFileSync } from "node:fs";
import { redactMetadataFile } from "../core/redaction/redact-metadata.ts";
import { withDefaultLoad } from "../job/default-load.ts";
import { dockerBuildJob } from "../job/docker-build.ts";
import { digestOf } from "../job/result.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { runPipeline } from "../pipeline/pipeline.ts";
import { buildAndDebug, type RunInputs, type RunState } from "../pipeline/run.ts";
import { onlyEvaluates } from "../request/exports.ts";
import { flagValue, hasFlag } from "../request/request.ts";
import { secretsOf } from "../request/secrets.ts";
import type { Arguments } from "./arguments.ts";
import { buildOptionsIn } from "./build-options.ts";
import { parseArguments, requestOf } from "./docker-arguments.ts";
import { refuseOutputToStdout, runCommand, writablePath } from "./run-command.ts";
import { onlyWarnings } from "./terminal.ts";

export function buildCommand(args: string[]): Promise<number> {
  return runCommand(args, () => parseArguments(args, buildOptionsIn(args)), build);
}

async function build(parsed: Arguments, state: RunState, inputs: RunInputs, isQuiet: boolean): Promise<Outcome> {
  const request = withDefaultLoad(await requestOf(parsed, inputs.scratch, state.signal));
  state.redact.add(secretsOf(request));
  refuseOutputToStdout(request);
  const iidfile = writablePath("--iidfile", flagValue(request, "iidfile"));
  const metadataFile = writablePath("--metadata-file", flagValue(request, "metadata-file"));
  // As in Docker, an iidfile from an earlier build must not outlive a build that fails.
  if (iidfile) rmSync(iidfile, { force: true });

  if (isQuiet && !onlyEvaluates(request)) state.log = onlyWarnings(state.log);
  const outcome = await buildAndDebug(state, inputs, (session) =>
    runPipeline(session, dockerBuildJob(session, request), inputs),
  );
  const [target] = outcome.targets;
  if (outcome.diagnosis || !target) return outcome;

  const { imageId } = target;
  const metadata = target.metadata && redactMetadataFile(target.metadata, state.redact);
  if (iidfile && imageId) writeFileSync(iidfile, imageId);
  // Without buildx there is no metadata file, but a script that asks for one wants the pushed digest.
  if (metadataFile)
    writeFileSync(metadataFile, metadata ?? JSON.stringify({ "containerimage.digest": digestOf(target) ?? undefined }));
  // As in Docker, neither `--progress=none` nor the variable prints the id.
  if (imageId && (hasFlag(request, "quiet") || flagValue(request, "progress") === "quiet"))
    process.stdout.write(`${imageId}\n`);
  return outcome;
}
