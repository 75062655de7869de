// A RUN's words cannot tell a runner with a broken network from a wrong host. Only what the machine shows moves the blame.
import { codeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { dockerfileToDebug, positionOfFailure } from "../debug/position.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { downGateway } from "../docker/network/bridges.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { flagsNamed } from "../dockerfile/instruction.ts";
import { probeRoutes } from "../health/probe/probe-routes.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BuildRequest, flagValue } from "../request/request.ts";

/** The probe is one step on a base that the build has just used. */
const PROBE_SECONDS = 30;
/** The networks that the runner's owner provides. Any other is the build's own choice, as `none` is. */
const RUNNERS_MODES = ["", "default", "bridge", "host"];

const NO_ROUTE = {
  seen: "a step on this builder has no route at all",
  hint: 'give builds a network: check "bridge" in the daemon\'s settings, the network of the builder, and ip route',
};

/** Makes a `run/network` the platform's if the runner's network is broken. */
export async function withBrokenNetwork(
  session: Session,
  request: BuildRequest,
  diagnosis: Diagnosis,
  transcript: Transcript,
): Promise<Diagnosis> {
  const { failure } = diagnosis;
  if (codeOf(failure) !== "run/network") return diagnosis;
  const fault = await findFault(withTimeLimit(session, PROBE_SECONDS), request, diagnosis, transcript);
  if (!fault) return diagnosis;
  const message = `${failure.message}, and the runner's network is broken: ${fault.seen}`;
  const hint = `the runner's owner should ${fault.hint}`;
  return { ...diagnosis, forgeable: false, failure: { ...failure, owner: "platform", message, hint, transient: null } };
}

async function findFault(session: Session, request: BuildRequest, diagnosis: Diagnosis, transcript: Transcript) {
  const position = positionOfFailure(await dockerfileToDebug(session, request), diagnosis);
  const modes = [flagValue(request, "network") ?? "", ...(position.next ? flagsNamed(position.next, "network") : [])];
  if (!modes.every((mode) => RUNNERS_MODES.includes(mode.toLowerCase()))) return null;

  const { step } = diagnosis;
  const routes = await probeRoutes(session, request, position, step?.targetPlatform ?? step?.platform ?? null);
  if (routes && !routes.hasAny) return NO_ROUTE;
  // A route to the local network alone is what a runner behind a proxy has.
  if (!routes?.gateway) return null;
  const name = transcript.builder?.name ?? flagValue(request, "builder");
  const down = await downGateway(session, await inspectBuilder(session.docker, name, session.signal), routes.gateway);
  return down && { seen: `${down.subject} ${down.problem}`, hint: down.hint };
}
