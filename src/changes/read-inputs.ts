// Reads the inputs of one run of Docker, while it runs.
import { dirname, relative, resolve } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { hashOf } from "../context/file-hashes.ts";
import type { LocalContext } from "../context/local-contexts.ts";
import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import { type BuildRequest, type Builds, platformsOf, withFlags } from "../request/request.ts";
import type { Input } from "./environment.ts";
import { argumentExposure, isPartOfCommit, textExposure } from "./exposure.ts";
import type { JobPlace } from "./job-place.ts";
import type { Mark, Marker } from "./marks.ts";
import { type PlannedStage, type PlannedStep, planTarget } from "./plan.ts";
import { contextReader, type OpenContext } from "./read-contexts.ts";
import type { RecordedStep } from "./record.ts";

/** What the guard against stale files saw just before Docker started. */
export interface Listed {
  builds: Builds;
  contexts: readonly LocalContext[];
}

export interface RunInputs {
  /** By the keys of `Builds`. A target whose Dockerfile cannot be had has no stages. */
  plans: ReadonlyMap<string, readonly PlannedStage[]>;
  contextOf(owner: string, name: string | null): Promise<OpenContext | null>;
  markOfImage(name: string): Mark;
  marksOf(stage: PlannedStage, step: PlannedStep): Pick<RecordedStep, "text" | "inputs">;
}

const ARCHITECTURES: Partial<Record<string, string>> = { x64: "amd64", ia32: "386", ppc64: "ppc64le", arm: "arm/v7" };

export async function readInputs(session: Session, place: JobPlace, keyed: Marker, listed: Listed): Promise<RunInputs> {
  const { redact } = session;
  // A record that stays on this machine needs no open parts.
  const mark: Marker = (value, exposure, size) =>
    keyed(value, place.service || exposure === "guessable" ? exposure : "none", size);
  const reader = contextReader(session, place, mark);
  const builds = new Map(Array.from(listed.builds, ([name, request]) => [name, withDefaultPlatform(request)]));
  const [dockerfiles, committed, texts] = [new Map<string, string>(), new Set<string>(), new Map<string, string>()];
  // One by one, so that a Git source is fetched once.
  for (const [name, request] of builds) {
    const origin = dockerfileOrigin(request);
    const source = JSON.stringify([origin, request.stdinFile]);
    const text = texts.get(source) ?? (await readDockerfile(session, request).catch(() => null))?.text ?? "";
    texts.set(source, text);
    dockerfiles.set(name, text);
    if (origin.from === "git" && place.isOurRepository(origin.remote)) committed.add(name);
    if (origin.from === "disk" && (await reader.checkoutAround(dirname(resolve(origin.path)))).hashes.has(hashOf(text)))
      committed.add(name);
  }
  const planning = { builds, dockerfiles, buildPlatform: `linux/${ARCHITECTURES[process.arch] ?? process.arch}` };
  const plans = new Map(Array.from(builds.keys(), (name) => [name, planTarget(name, planning)]));

  const contextOf = async (owner: string, name: string | null) => {
    const request = builds.get(owner);
    const local = listed.contexts.find((each) => each.target === owner && each.name === name);
    return request ? reader.open(request, name, local) : null;
  };
  for (const { owner, steps } of [...plans.values()].flat()) {
    await contextOf(owner, null);
    for (const [name, selections] of steps.flatMap(({ reads }) => [...reads]))
      await (await contextOf(owner, name))?.filesFor(selections);
  }

  function exposureOf(name: string, { value, origin }: Input) {
    if (origin === "build") return "full";
    // A variable may be inherited from a linked target's Dockerfile.
    if (origin === "dockerfile") return textExposure(name, value, redact, committed.size === builds.size);
    return argumentExposure(
      name,
      value,
      redact,
      place.publicValues.includes(value) || isPartOfCommit(value, place.commit),
    );
  }
  const marks = new Map<string, string>();
  const markOf = (name: string, input: Input) => {
    const id = JSON.stringify([name, input]);
    return marks.get(id) ?? marks.set(id, mark(input.value, exposureOf(name, input))).get(id) ?? "";
  };
  return {
    plans,
    contextOf,
    markOfImage: (name) => mark(name, textExposure("", name, redact, false)),
    marksOf: ({ owner }, { text, inputs }) => ({
      text: mark(text, textExposure("", text, redact, committed.has(owner))),
      inputs: Array.from(inputs, ([name, input]) => [name, markOf(name, input)]),
    }),
  };
}

function withDefaultPlatform(request: BuildRequest): BuildRequest {
  const value = process.env.DOCKER_DEFAULT_PLATFORM;
  return value && platformsOf(request).length === 0 ? withFlags(request, { name: "platform", value }) : request;
}

/** From the working directory, or from the root of its repository. */
export function dockerfileNameOf(request: BuildRequest): string {
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") return relative(".", origin.path);
  return origin.from === "git" ? origin.path : "Dockerfile";
}
