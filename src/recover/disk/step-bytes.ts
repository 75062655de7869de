// What a step that ran out of room would have written in all, where that can be known beforehand.
import { lstatSync } from "node:fs";
import { posix } from "node:path";
import { neededSteps } from "../../bake/needed-steps.ts";
import { isRemote } from "../../context/dockerfile-origin.ts";
import { openContexts } from "../../context/open-contexts.ts";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import type { Session } from "../../core/session.ts";
import { type BuildContext, rooted, segmentsOf } from "../../diagnose/context/context.ts";
import { excluder, nameMatcher } from "../../diagnose/context/patterns.ts";
import { type CacheRecord, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import { copiesAt, isInline } from "../../dockerfile/copies.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { FailedAttempt } from "../treatment.ts";

/** Zero for a step that does not tell, such as a RUN. `own` are the records that this build has made. */
export async function stepBytesOf(
  session: Session,
  { request, diagnosis: { step, failure }, transcript }: FailedAttempt,
  builder: Builder,
  own: readonly CacheRecord[],
): Promise<number> {
  const bytesOf = (type: string) => sizeOf(own.filter((record) => record.type === type));
  const exportedCopies = builder.cacheStore?.sharesLayers ? 0 : 1;
  if (failure.kind === "load" || step?.phase === "export") return exportedCopies * bytesOf("regular");
  const isSending = step?.operation === "load-context";
  if ((!isSending && step?.phase !== "copy") || isRemote(request.context)) return 0;

  const dockerfile = parseDockerfile(await readDockerfile(session, request));
  const contexts = await openContexts(session, request, transcript?.legacy ?? false);
  const sent = new Map<string, number>();
  let copied = 0;
  for (const { stage, instruction: next } of neededSteps(
    dockerfile,
    new Set([...contexts.keys()].flatMap((name) => name ?? [])),
  )) {
    if (!isSending && next.firstLine !== failure.line) continue;
    for (const { from, sources } of copiesAt({ dockerfile, stage, next })) {
      const context = contexts.get(from);
      for (const path of context ? sources.flatMap((source) => filesOf(context, source)) : []) {
        const size = sent.get(path) ?? lstatSync(path, { throwIfNoEntry: false })?.size ?? 0;
        sent.set(path, size);
        if (next.keyword !== "RUN") copied += size;
      }
    }
  }
  const unsent = isSending ? [...sent.values()].reduce((total, size) => total + size, 0) - bytesOf("source.local") : 0;
  return unsent + copied * (1 + exportedCopies);
}

/** The files on disk that a source of COPY names. */
function filesOf(context: BuildContext, source: string): string[] {
  const matchers = segmentsOf(rooted(source)).map((segment) => nameMatcher(segment));
  const rules = context.ignoreFile?.lines ?? [];
  const isExcluded = excluder(rules);
  const hasExceptions = rules.some((line) => line.trim().startsWith("!"));
  const below = (folder: string, depth: number): string[] =>
    [...context.entriesOf(folder)].flatMap(([name, kind]) => {
      const path = posix.join(folder, name);
      if (matchers[depth]?.(name) === false) return [];
      if (kind === "folder") return hasExceptions || !isExcluded(path) ? below(path, depth + 1) : [];
      return depth + 1 >= matchers.length && !isExcluded(path) ? [context.locationOf(path)] : [];
    });
  return isInline(source) ? [] : below("/", 0);
}
