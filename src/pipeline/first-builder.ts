import { createFailure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { findSharedBuilder } from "../docker/builder/builder.ts";
import { addressOf, describeSilence } from "../docker/builder/routing.ts";
import { remedy } from "../health/remedy.ts";
import type { Job } from "../job/job.ts";
import { withRequests } from "../job/target.ts";
import { onBuilder, switchWarning } from "../recover/next-builder.ts";
import { flagValue } from "../request/request.ts";
import { SILENT_BUILDER_HINT } from "./attempt/shared-builder.ts";
import type { Attempt } from "./outcome.ts";

/**
 * Passes over the builders of a list that are down from the start. buildx would wait 20 s for each, in every side
 * build too. Each counts as a failed attempt, so that a report shows it.
 */
export async function onFirstThatAnswers(session: Session, job: Job, builders: readonly string[]) {
  const passedOver: Attempt[] = [];
  let { targets } = job;
  let name = (targets[0] && flagValue(targets[0].request, "builder")) ?? "";
  for (const next of builders.includes(name) ? builders.slice(builders.indexOf(name) + 1) : []) {
    const began = performance.now();
    const builder = await findSharedBuilder(session, name);
    if (!builder || builder.canStart) break;
    const silent = builder.nodes.filter(({ problem }) => problem);
    // The build may need only the nodes that answer.
    if (silent.length < builder.nodes.length) break;
    const failure = createFailure(
      "engine/unavailable",
      session.redact(describeSilence(builder, silent)),
      SILENT_BUILDER_HINT,
    );
    const durationMs = Math.round(performance.now() - began);
    const remedies = [remedy("next-builder")];
    passedOver.push({ durationMs, failure, remedies, keptGoing: false, sharedBuilder: addressOf(builder) });
    session.log.warn(switchWarning(failure, next));
    targets = withRequests(targets, ({ request }) => onBuilder(request, next));
    name = next;
  }
  return { job: { ...job, targets }, passedOver };
}
