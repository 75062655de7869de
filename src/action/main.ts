import { checkDebugTag } from "../debug/inputs.ts";
import { dockerBuildJob } from "../job/docker-build.ts";
import { runPipeline } from "../pipeline/pipeline.ts";
import { buildAndDebug } from "../pipeline/run.ts";
import { namesNoOutput, onlyEvaluates } from "../request/exports.ts";
import { secretsOf } from "../request/secrets.ts";
import { withDefaultProvenance } from "./inputs/attestations.ts";
import { readCommonInputs } from "./inputs/common-inputs.ts";
import { readRequest } from "./inputs/inputs.ts";
import { readSecrets } from "./inputs/secrets.ts";
import { runAction } from "./run-action.ts";

await runAction({ isBake: false }, async (state) => {
  // First of all, because any later message may quote an input.
  const secrets = readSecrets(state);
  const request = readRequest(state.run, secrets);
  state.redact.add(secretsOf(request));
  const inputs = readCommonInputs(state.run);
  checkDebugTag(inputs.debug, request);

  await buildAndDebug(state, inputs, async (session) => {
    const job = dockerBuildJob(session, request);
    // With no output named, the image is loaded or goes nowhere.
    const hasNoPlace = namesNoOutput(request) || onlyEvaluates(request);
    const targets = hasNoPlace ? job.targets : await withDefaultProvenance(session, job.targets, state.run);
    return runPipeline(session, { ...job, targets }, inputs);
  });
});
