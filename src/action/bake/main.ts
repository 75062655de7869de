import { asksForFileAccess } from "../../bake/request.ts";
import type { Session } from "../../core/session.ts";
import { checkDebugTag } from "../../debug/inputs.ts";
import { runBake } from "../../pipeline/bake.ts";
import { buildAndDebug } from "../../pipeline/run.ts";
import { withBakeCredentialsInVariables } from "../../request/hand-over.ts";
import type { BakeRequest } from "../../request/request.ts";
import { secretsInOptions } from "../../request/secrets.ts";
import { withDefaultProvenance } from "../inputs/attestations.ts";
import { readCommonInputs } from "../inputs/common-inputs.ts";
import { mask } from "../inputs/secrets.ts";
import { runAction } from "../run-action.ts";
import { readBakeRequest, readTokens } from "./inputs.ts";

await runAction({ isBake: true }, async (state) => {
  // First of all, because any later message may quote an input.
  mask(state, readTokens());
  const { request: given, folder } = readBakeRequest(state.run);
  state.redact.add(secretsInOptions(given.options));
  const inputs = readCommonInputs(state.run);
  const request = withBakeCredentialsInVariables(given);
  const hasNoDefault = request.options.some(({ name }) => name === "load" || name === "provenance");

  process.chdir(folder);
  await buildAndDebug(state, inputs, async (session) =>
    runBake(session, await withFileAccess(session, request), inputs, (targets) => {
      for (const target of targets) checkDebugTag(inputs.debug, target.request);
      return hasNoDefault ? targets : withDefaultProvenance(session, targets, state.run);
    }),
  );
});

/** Bake asks before it uses files outside its folder, and in a workflow nobody can answer. */
async function withFileAccess({ docker, signal }: Session, request: BakeRequest): Promise<BakeRequest> {
  if (!(await asksForFileAccess(docker, signal))) return request;
  return { ...request, options: [...request.options, { name: "allow", value: "fs=*" }] };
}
