import { createHash, randomBytes } from "node:crypto";
import { relative, sep } from "node:path";
import { dockerfileOrigin, isRemote } from "../../context/dockerfile-origin.ts";
import type { Target } from "../../job/target.ts";
import { routedPlatformsOf } from "../../request/builder.ts";
import { tagsOf } from "../../request/exports.ts";
import { type BuildRequest, buildArgsOf, flagValue, flagValues } from "../../request/request.ts";
import type { CacheKind } from "../options.ts";

export interface WorkflowJob {
  workspace: string;
  /** What tells this job from the others of its repository: workflow, id and matrix values. */
  names: readonly string[];
}

/** From the closest match to the loosest. A new entry goes under the first. */
export type KeyPrefixes = readonly [string, string, string];

/** An entry is never offered to another image, but a job with none of its own borrows a sibling's. */
export function prefixesFor(
  kind: CacheKind,
  prefix: string | null,
  { name, request }: Pick<Target, "name" | "request">,
  job: WorkflowJob,
  mount?: string,
): KeyPrefixes {
  const [dockerfile, ...source] = sourceOf(request, job.workspace);
  const target = flagValue(request, "target")?.toLowerCase();
  // Every release counts DOCKER_DEFAULT_PLATFORM here, also for a Bake, which ignores it.
  const platforms = routedPlatformsOf({ ...request, bake: undefined }).toSorted();
  // A single build's keys have no name in them, so that it finds the entries of every release.
  const named = name === "default" ? [] : [name];
  const image = hash(prefix, dockerfile, source, target, platforms, process.platform, process.arch, ...named);
  const repositories = new Set(tagsOf(request).map((tag) => tag.replace(/:[^:/]*$/, "")));
  const variant = hash(Object.entries(buildArgsOf(request)).sort(), flagValues(request, "build-context").sort());

  const label = prefix ?? `buildmedic-${dockerfile.replace(/[^a-z\d]+/gi, "-").slice(-60)}`.toLowerCase();
  const ofImage = mount === undefined ? `${label}-${kind}-${image}-` : `${label}-mount-${hash(image, mount)}-`;
  const ofJob = `${ofImage}${hash(job.names, [...repositories].sort())}-`;
  return [`${ofJob}${variant}-`, ofJob, ofImage];
}

/** Entries cannot be overwritten, so each gets a key of its own. The size lets the next job budget its download. */
export function newKey([closest]: KeyPrefixes, megabytes: number): string {
  return `${closest}${randomBytes(6).toString("hex")}-${Math.ceil(megabytes)}mb`;
}

export function megabytesIn(key: string): number {
  return Number(/-(\d+)mb$/.exec(key)?.[1] ?? 0);
}

/** Without what changes between runs: the workspace's place, the commit, and credentials in an address. */
export function sourceOf(request: BuildRequest, workspace: string): [dockerfile: string, ...rest: string[]] {
  const local = (path: string) => relative(workspace, path).replaceAll(sep, "/");
  const withoutRefOrLogin = (address: string) => address.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
  const context = isRemote(request.context) ? withoutRefOrLogin(request.context) : local(request.context);
  const origin = dockerfileOrigin(request);
  if (origin.from === "url")
    return ["remote", withoutRefOrLogin(origin.url), flagValue(request, "file") ?? "", context];
  return [origin.from === "disk" ? local(origin.path) : origin.path, context];
}

function hash(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
