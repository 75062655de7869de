import type { Failure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { isStored } from "../docker/builder/stored.ts";
import { daemonAbsence } from "../docker/daemon-absence.ts";
import { remedy } from "../health/remedy.ts";
import { builderAfter } from "../request/builder.ts";
import { insistsOnLoad } from "../request/exports.ts";
import type { BuildRequest, FlagName } from "../request/request.ts";
import { type FailedAttempt, nothingToDo, type Treated } from "./treatment.ts";

/** We add these for builders that keep their own cache. The daemon's may refuse them. */
const NOT_FOR_DAEMON: readonly FlagName[] = ["attest", "cache-from", "cache-to"];

export function onBuilder(request: BuildRequest, value: string): BuildRequest {
  const dropped = isStored(value) ? [] : NOT_FOR_DAEMON;
  const flags = request.flags.filter(({ name, optional }) => !(optional && dropped.includes(name)));
  return { ...request, flags: flags.map((flag) => (flag.name === "builder" ? { ...flag, value } : flag)) };
}

export function switchWarning({ message }: Failure, next: string): string {
  return `going on with the builder ${next}, after engine/unavailable. Cause: ${message}`;
}

export async function nextBuilder(
  session: Session,
  failed: FailedAttempt,
  { builders, test }: { builders: readonly string[]; test?: string | null },
): Promise<Treated> {
  const next = builderAfter(builders, failed.request);
  const loads = [failed, ...failed.siblings].some(({ request }) => insistsOnLoad(request));
  // No other builder helps a build that waits for the daemon.
  if (!next || ((loads || test) && (await daemonAbsence(session)))) return nothingToDo;
  return {
    verdict: "build-again",
    remedies: [remedy("next-builder")],
    edit: (request) => onBuilder(request, next),
    warning: switchWarning(failed.diagnosis.failure, next),
  };
}
