// Docker delivers in the run that builds, so to check first takes two runs. This tells when one will do.

import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { digestOf } from "../context/list-files.ts";
import { type Listings, localContextsOf, placesOf } from "../context/local-contexts.ts";
import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import { type Builder, inspectBuilder } from "../docker/builder/builder.ts";
import { DAEMON_DRIVER } from "../docker/builder/drivers.ts";
import { builderMachine, ownBoot } from "../docker/machine.ts";
import { storeToRead } from "../docker/store/stores.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { hasCacheFrom } from "../health/contents/older-layers.ts";
import type { Contents } from "../health/contents/result.ts";
import type { Target } from "../job/target.ts";
import {
  type BuildRequest,
  buildArgsOf,
  environmentValue,
  flagValue,
  hasFlag,
  withoutFlags,
} from "../request/request.ts";
import { withStepFlagsOnly } from "../side/side-build.ts";
import type { Checks } from "./checks.ts";
import { givesFiles } from "./when-to-check.ts";

/** A build that has passed, and would be fully cached if it ran again. */
export interface EarlierBuild {
  builder: Pick<Builder, "name" | "driver"> | null;
  isElsewhere: boolean;
  /** Its layers have their checksums, so a push reads none of their files. */
  isExported: boolean;
  /** Set once all layers of its result were reused, and have had their check. */
  contents?: Contents;
}

export interface Foresight {
  /** A digest of all that each target's steps depend on, by the target's name. Some have none. */
  inputs: ReadonlyMap<string, string>;
  /** `cached`: the targets repeat earlier builds, so no layer of theirs is expected to need reading. */
  expects: "new-builder" | "cached" | "reuse";
  /** The names of the builders that those earlier builds ran on. `docker buildx use` may have chosen another since. */
  builders: readonly (string | undefined)[];
  /** Of the contexts, for the run of Docker that comes next. */
  listings?: Listings;
}

/** A builder that takes longer is taken to have cache. */
const ASK_SECONDS = 10;
/** They choose the builder, or change steps. */
const VARIABLES = [
  "DOCKER_HOST",
  "DOCKER_CONTEXT",
  "DOCKER_BUILDKIT",
  "BUILDX_BUILDER",
  "DOCKER_DEFAULT_PLATFORM",
  "SOURCE_DATE_EPOCH",
];

export async function foresee(session: Session, checks: Checks, targets: readonly Target[]): Promise<Foresight> {
  if (await cannotBeRead(session)) {
    for (const { name } of targets) checks.contents.set(name, "skipped");
    return { inputs: new Map(), expects: "new-builder", builders: [] };
  }
  const listings: Listings = new Map();
  const inputs = await inputsOf(session, targets, listings).catch(() => new Map<string, string>());
  const repeats = await Promise.all(targets.map((each) => repeatOf(session, checks, each, inputs.get(each.name))));
  if (repeats.every((repeat) => repeat !== null)) {
    for (const { name, contents } of repeats) checks.contents.set(name, contents);
    return { inputs, listings, expects: "cached", builders: repeats.map(({ builder }) => builder) };
  }
  const isNew = targets[0] && (await isNewBuilder(withTimeLimit(session, ASK_SECONDS), checks, targets[0].request));
  return { inputs, listings, expects: isNew ? "new-builder" : "reuse", builders: [] };
}

/** Then there is as little to check as on a new builder. Only a build without buildx can be on such a store. */
async function cannotBeRead(session: Session): Promise<boolean> {
  if (session.docker.buildx) return false;
  const store = await storeToRead(withTimeLimit(session, ASK_SECONDS)).catch(() => null);
  return store?.isComparable === false;
}

async function isNewBuilder(session: Session, checks: Checks, request: BuildRequest): Promise<boolean> {
  const cache = await checks.listCache(session, request);
  if (
    !cache ||
    hasCacheFrom(
      performance.timeOrigin,
      cache.filter(({ type }) => type === "regular"),
      false,
    )
  )
    return false;
  if (!checks.memory.wasUsedBefore(ownBoot())) return true;
  // The daemon's images outlast a prune of its cache, and may be older than the boot.
  const builder = await inspectBuilder(session.docker, flagValue(request, "builder"), session.signal).catch(() => null);
  return builder?.buildsInDaemon === false;
}

/** Null unless the target repeats a build after which it needs no check. */
async function repeatOf(session: Session, { memory }: Checks, { name, request }: Target, inputs: string | undefined) {
  let earlier = inputs ? memory.recall<EarlierBuild>(inputs, ownBoot()) : null;
  if (inputs && earlier?.isElsewhere)
    earlier = memory.recall(inputs, (await machineOf(session, earlier.builder)).bootedAt);
  const contents: Contents | false | undefined = givesFiles(request)
    ? earlier?.contents
    : earlier?.isExported && "not-needed";
  return contents ? { name, contents, builder: earlier?.builder?.name } : null;
}

function machineOf(session: Session, builder: EarlierBuild["builder"]) {
  return builderMachine(session, builder ?? { name: "default", driver: DAEMON_DRIVER });
}

export async function rememberBuilds(
  session: Session,
  { memory }: Checks,
  builder: EarlierBuild["builder"],
  builds: readonly (readonly [inputs: string, Pick<EarlierBuild, "isExported" | "contents">])[],
): Promise<void> {
  const { isElsewhere } = await machineOf(session, builder);
  memory.remember(builds.map(([inputs, build]) => [inputs, { builder, isElsewhere, ...build } satisfies EarlierBuild]));
}

/** Those of the `targets` whose inputs are known to be as they were before the build. */
export async function unchangedAmong(session: Session, targets: readonly Target[], foresight: Foresight) {
  const now = await inputsOf(session, targets).catch(() => null);
  return targets.filter(({ name }) => now?.has(name) && now.get(name) === foresight.inputs.get(name));
}

/** It reads no file of a context, and so takes one that was only touched for changed. That costs a run, and no reading. */
async function inputsOf(
  session: Session,
  targets: readonly Target[],
  listings?: Listings,
): Promise<Map<string, string>> {
  const contexts = await localContextsOf(
    new Map(targets.map(({ name, request }) => [name, request])),
    session.signal,
    listings,
  );
  const own = new Map<string, string>();
  for (const { name, request } of targets) {
    const local = contexts.filter(({ target }) => target === name);
    const isKnown = ([context, place]: [string | null, string]) =>
      local.find((each) => each.name === context)?.files ?? /^(docker-image|target):|\b[\da-f]{40}\b/.test(place);
    if (hasFlag(request, "no-cache") || hasFlag(request, "no-cache-filter") || ![...placesOf(request)].every(isKnown))
      continue;
    // A Dockerfile from Git is part of its context's commit.
    const dockerfile = dockerfileOrigin(request).from === "git" ? null : (await readDockerfile(session, request)).text;
    // Secrets' files and imported caches are at other places in each job, and change no step.
    const flags = withoutFlags(withStepFlagsOnly(request), "secret", "ssh", "cache-from", "file").flags;
    const files = local.map((each) => digestOf(each.folder, each.files ?? []));
    const variables = VARIABLES.map((variable) => environmentValue(request, variable));
    own.set(
      name,
      digestOf(JSON.stringify([request.context, dockerfile, flags, buildArgsOf(request), variables, files]), []),
    );
  }
  return new Map(
    targets.flatMap(({ name, links = [] }) => {
      const all = [name, ...links].map((each) => own.get(each));
      return all.includes(undefined) ? [] : [[name, `build ${all.join()}`] as const];
    }),
  );
}
