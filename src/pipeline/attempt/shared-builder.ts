// What an attempt does differently on a builder that others may share.
import type { Session } from "../../core/session.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { addressOf, describeNode, describeSilence, silentNodes } from "../../docker/builder/routing.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { nodeOfFailure, sharedBuilderOf } from "../../recover/node-that-built.ts";
import type { FailedAttempt } from "../../recover/treatment.ts";
import { BUILDER_VARIABLE, parseBuilders } from "../../request/builder.ts";
import { flagValue } from "../../request/request.ts";
import { dueIn, type SoFar } from "./result.ts";

export const SILENT_BUILDER_HINT = "check that BuildKit runs there, and that this runner can reach it";
/** A node that drops our packets would hold up the error for 20 s. */
const ASK_SECONDS = 5;

/** For the report. Null also for an attempt that was refused before it asked the builder. */
export async function sharedBuilderIn(session: Session, soFar: SoFar): Promise<string | null> {
  const [{ transcript }, [target]] = [soFar, dueIn(soFar)];
  const builder = transcript && target && (await sharedBuilderOf(session, { transcript, request: target.request }));
  return builder ? addressOf(builder) : null;
}

/** Adds the builder and its node to a fault of theirs. */
export async function namingBuilder(unlimited: Session, failed: FailedAttempt): Promise<Diagnosis> {
  const { diagnosis, transcript, request } = failed;
  const { failure } = diagnosis;
  const changed = (changes: Partial<typeof failure>) => ({ ...diagnosis, failure: { ...failure, ...changes } });
  const name = flagValue(request, "builder") ?? "";
  if (diagnosis.cause.includes(`no builder "${name}" found`) && parseBuilders("", process.env).includes(name))
    return changed({
      owner: "platform",
      hint: `create it with docker buildx create, or take it out of ${BUILDER_VARIABLE}`,
    });

  const isOfBuilder = failure.owner === "platform" && ["engine", "timeout", "run", "unknown"].includes(failure.kind);
  const builder = isOfBuilder && transcript && (await sharedBuilderOf(unlimited, failed));
  if (!builder) return diagnosis;
  const session = withTimeLimit(unlimited, ASK_SECONDS);
  const silent = failure.reason === "unavailable" ? await silentNodes(session, builder).catch(() => []) : [];
  if (silent.length > 0)
    return changed({ message: `${describeSilence(builder, silent)}: ${failure.message}`, hint: SILENT_BUILDER_HINT });
  const node = (await nodeOfFailure(session, builder, failed))?.node;
  const nodes = node ? describeNode(node) : builder.nodes.map(describeNode).join(" or ");
  return changed({ message: `${failure.message} (on the builder ${builder.name}, ${nodes})` });
}
