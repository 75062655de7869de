import type { Recording } from "../build/run-build.ts";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import { debugCommandFor } from "../debug/command-line.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { KILLED } from "../diagnose/failed-process.ts";
import { locate } from "../diagnose/locate/locate.ts";
import type { BuildRequest } from "../request/request.ts";
import { nameTheInput } from "../request/unsupported.ts";
import { diagnoseContext } from "./diagnose-context.ts";
import { withEmulation } from "./diagnose-emulation.ts";
import { withBrokenNetwork } from "./diagnose-network.ts";

/** The log's diagnosis, with what only the request can add: the lines at fault, and the debug command. */
export async function diagnoseBuild(session: Session, request: BuildRequest, failed: Recording): Promise<Diagnosis> {
  const fromLog = diagnose(failed.transcript, failed.exitCode ?? KILLED);
  const located = await withLocation(session, request, nameTheInput(fromLog, request), failed);
  const placed = await withContext(session, request, located, failed).catch(() => located);
  const emulated = await withEmulation(session, request, placed, failed.transcript).catch(() => placed);
  const diagnosis = await withBrokenNetwork(session, request, emulated, failed.transcript).catch(() => emulated);
  const { failure } = diagnosis;
  if (failure.kind !== "run" || failure.owner === "platform") return diagnosis;

  const debugCommand = await debugCommandFor(session, request, diagnosis.step);
  const howToDebug = `open a shell in this step with: ${debugCommand}`;
  const hint = diagnosis.lacksAdvice ? howToDebug : `${failure.hint}; ${howToDebug}`;
  return { ...diagnosis, debugCommand, failure: { ...failure, hint } };
}

async function withLocation(session: Session, request: BuildRequest, diagnosis: Diagnosis, failed: Recording) {
  const { kind, line } = diagnosis.failure;
  const onDisk = dockerfileOrigin(request).from === "disk";
  // Fetching a remote Dockerfile is worth it only for a line that the user needs and the log does not show.
  if (!onDisk && (line !== null || (kind !== "run" && kind !== "dockerfile"))) return diagnosis;
  const source = await readDockerfile(session, request).catch(() => null);
  return source ? locate(diagnosis, failed.transcript, source) : diagnosis;
}

async function withContext(session: Session, request: BuildRequest, diagnosis: Diagnosis, { transcript }: Recording) {
  const { failure, places } = diagnosis;
  if (failure.line === null || (places.length === 0 && failure.reason !== "missing-file")) return diagnosis;
  return diagnoseContext(session, request, diagnosis, transcript.legacy);
}
