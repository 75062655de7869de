import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { asEmulated, needsEmulator, showsQemu } from "../diagnose/emulation.ts";
import { builderPlatform, inspectBuilder } from "../docker/builder/builder.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BuildRequest, flagValue, platformsOf } from "../request/request.ts";

const OWN_PLATFORM = /^\s*FROM\s+--platform/im;

/** Says so if a failed RUN was for a CPU that the builder does not have. */
export async function withEmulation(
  session: Session,
  request: BuildRequest,
  diagnosis: Diagnosis,
  { builder }: Transcript,
): Promise<Diagnosis> {
  const { failure, step } = diagnosis;
  const [requested, another] = platformsOf(request);
  const platform = step?.platform ?? (another ? null : requested);
  if (failure.kind !== "run" || !platform || showsQemu(diagnosis)) return diagnosis;
  const name = builder?.name ?? flagValue(request, "builder");
  if (!needsEmulator(platform, await builderPlatform(session, name))) return diagnosis;
  // Such a builder may have another node with that CPU.
  if ((await inspectBuilder(session.docker, name, session.signal)).isShared) return diagnosis;
  // In a build for one platform a step's name has none, and its stage may have chosen another.
  if (!step?.platform && OWN_PLATFORM.test((await readDockerfile(session, request)).text)) return diagnosis;
  return asEmulated(diagnosis, `emulation of ${platform}`);
}
