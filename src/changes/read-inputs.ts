// Reads the inputs of one run of Docker, while it runs.
import { dirname, resolve } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { hashOf } from "../context/file-hashes.ts";
import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Listed } from "../context/stale/guard.ts";
import type { Session } from "../core/session.ts";
import { onceEach } from "../docker/once-each.ts";
import { routedPlatformsOf } from "../request/builder.ts";
import type { BuildRequest } from "../request/request.ts";
import type { Input } from "./environment.ts";
import { argumentExposure, isPartOfCommit, textExposure } from "./exposure.ts";
import type { JobPlace } from "./job-place.ts";
import type { Marker } from "./marks.ts";
import { type PlannedStep, planTarget } from "./plan.ts";
import { contextReader } from "./read-contexts.ts";

export type RunInputs = Awaited<ReturnType<typeof readInputs>>;

const ARCHITECTURES: Partial<Record<string, string>> = { x64: "amd64", ia32: "386", ppc64: "ppc64le", arm: "arm/v7" };

export async function readInputs(session: Session, place: JobPlace, keyed: Marker, listed: Listed) {
  const { redact } = session;
  const { builds } = listed;
  // A record that stays on this machine needs no open parts.
  const mark: Marker = (value, exposure, size) =>
    keyed(value, place.service || exposure === "guessable" ? exposure : "none", size);
  const { contextOf, checkoutAround } = contextReader(session, place, mark, listed);
  const textOf = onceEach(
    async (request: BuildRequest) => (await readDockerfile(session, request).catch(() => null))?.text ?? "",
    (request) => JSON.stringify([dockerfileOrigin(request), request.stdinFile]),
  );
  /** Whoever can read the Actions cache can read the `committed` Dockerfiles. */
  const [dockerfiles, committed] = [new Map<string, string>(), new Set<string>()];
  // One by one, so that a Git source is fetched once.
  for (const [name, request] of builds) {
    const [origin, text] = [dockerfileOrigin(request), await textOf(request)];
    dockerfiles.set(name, text);
    if (origin.from === "git" && place.isOurRepository(origin.remote)) committed.add(name);
    if (origin.from === "disk" && (await checkoutAround(dirname(resolve(origin.path)))).hashes.has(hashOf(text)))
      committed.add(name);
  }
  const planning = { builds, dockerfiles, buildPlatform: `linux/${ARCHITECTURES[process.arch] ?? process.arch}` };
  /** A target whose Dockerfile cannot be had has no stages. */
  const plans = new Map(
    Array.from(builds, ([name, request]) => [name, planTarget(name, routedPlatformsOf(request), planning)]),
  );
  for (const { owner, steps } of [...plans.values()].flat()) {
    await contextOf(owner, null);
    for (const [name, selections] of steps.flatMap(({ reads }) => [...reads]))
      await (await contextOf(owner, name))?.filesFor(selections);
  }

  function exposureOf(name: string, { value, origin }: Input) {
    const isPublic = place.publicValues.includes(value) || isPartOfCommit(value, place.commit);
    if (origin === "argument") return argumentExposure(name, value, redact, isPublic);
    // A variable may be inherited from a linked target's Dockerfile.
    return origin === "build" || committed.size === builds.size ? "full" : textExposure(name, value, redact, false);
  }
  const markInput = onceEach(
    ([name, input]: [string, Input]): [string, string] => [name, mark(input.value, exposureOf(name, input))],
    JSON.stringify,
  );
  return {
    builds,
    plans,
    contextOf,
    markOfImage: (name: string) => mark(name, textExposure("", name, redact, true)),
    marksOf: (owner: string, { text, inputs }: PlannedStep) => ({
      text: mark(text, committed.has(owner) ? "full" : textExposure("", text, redact, false)),
      inputs: Array.from(inputs, markInput),
    }),
  };
}
