import type { Log } from "../core/session.ts";
import type { StepState } from "../github/step-state.ts";
import { dockerBuildJob } from "../job/docker-build.ts";
import { runPipeline } from "../pipeline/pipeline.ts";
import { buildInStep } from "./build-in-step.ts";
import { withDefaultProvenance } from "./inputs/attestations.ts";
import { readInputs, readSecrets } from "./inputs/inputs.ts";
import { hideSecrets } from "./inputs/secrets.ts";

export async function runStep(state: StepState, log: Log, signal: AbortSignal): Promise<void> {
  // First of all, because any later message may quote an input.
  const secrets = readSecrets();
  state.redact = hideSecrets(secrets);
  for (const warning of secrets.warnings) log.warn(warning);

  const { request, ...inputs } = readInputs(state.run, secrets);
  state.redact = hideSecrets(secrets, request);
  await buildInStep(state, log, signal, inputs, async (session, options) => {
    const job = dockerBuildJob(session, await withDefaultProvenance(session, request, state.run));
    return runPipeline(session, job, inputs.settings, options);
  });
}
