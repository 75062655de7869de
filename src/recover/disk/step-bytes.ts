import { localContextsOf } from "../../context/local-contexts.ts";
import type { Session } from "../../core/session.ts";
import { excluder } from "../../diagnose/context/patterns.ts";
import { type CacheRecord, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import type { FailedAttempt } from "../treatment.ts";

/**
 * The most that a step which ran out of room may write, so a COPY is taken to read its whole context.
 * Zero for a step that does not tell, such as a RUN. `own` are the records that this build has made.
 */
export async function stepBytesOf(
  { signal }: Session,
  { name, request, diagnosis: { step, failure } }: FailedAttempt,
  builder: Builder,
  own: readonly CacheRecord[],
): Promise<number> {
  const exportedCopies = builder.cacheStore?.sharesLayers ? 0 : 1;
  if (failure.kind === "load" || step?.phase === "export")
    return exportedCopies * sizeOf(own.filter(({ type }) => type === "regular"));
  const isSending = step?.operation === "load-context";
  if (!isSending && step?.phase !== "copy") return 0;
  const contexts = await localContextsOf(new Map([[name, request]]), signal);
  // A listing leaves out only the folders that are ignored.
  const sent = contexts.flatMap(({ files, ignore }) => {
    const isIgnored = excluder(ignore);
    return files?.filter(({ path }) => !isIgnored(path)) ?? [];
  });
  return sizeOf(sent) * (Number(isSending) + 1 + exportedCopies);
}
