import { setSecret } from "@actions/core";
import { asksForFileAccess } from "../../bake/request.ts";
import { createRedactor } from "../../core/redaction/redact.ts";
import type { Log, Session } from "../../core/session.ts";
import type { StepState } from "../../github/step-state.ts";
import { runBake } from "../../pipeline/bake.ts";
import { withBakeCredentialsInVariables } from "../../request/hand-over.ts";
import type { BakeRequest } from "../../request/request.ts";
import { secretsInOptions } from "../../request/secrets.ts";
import { buildInStep } from "../build-in-step.ts";
import { checkDebugTag } from "../debug.ts";
import { readBakeInputs, readTokens } from "./inputs.ts";
import { prepareDefaultProvenance } from "./provenance.ts";

export async function runStep(state: StepState, log: Log, signal: AbortSignal): Promise<void> {
  // First of all, because any later message may quote an input.
  const tokens = readTokens();
  for (const token of tokens) setSecret(token);
  // buildx hands the runtime token to the builder for `type=gha`.
  state.redact = createRedactor([...tokens, process.env.ACTIONS_RUNTIME_TOKEN ?? ""]);

  const { request: given, folder, keepGoing, allOrNothing, ...inputs } = readBakeInputs(state.run);
  state.redact.add(secretsInOptions(given.options));
  const request = withBakeCredentialsInVariables(given);
  process.chdir(folder);
  await buildInStep(state, log, signal, inputs, async (session, options) => {
    const addDefaultProvenance = prepareDefaultProvenance(session, request, state.run);
    return runBake(session, await withFileAccess(session, request), inputs.settings, {
      ...options,
      keepGoing,
      allOrNothing,
      prepare(targets) {
        for (const target of targets) checkDebugTag(inputs.debug, target.request);
        return addDefaultProvenance(targets);
      },
    });
  });
}

/** Bake asks before it uses files outside its folder, and in a workflow nobody can answer. */
async function withFileAccess({ docker, signal }: Session, request: BakeRequest): Promise<BakeRequest> {
  if (!(await asksForFileAccess(docker, signal))) return request;
  return { ...request, options: [...request.options, { name: "allow", value: "fs=*" }] };
}
