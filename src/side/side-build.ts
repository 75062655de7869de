// The one way to run a build that the user did not ask for. Only this file decides what follows the user's build.

import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { type BuildRun, runBuild } from "../build/run-build.ts";
import { hasPolicy } from "../context/policy.ts";
import { withoutStaleFiles } from "../context/stale/guard.ts";
import { withDockerfile } from "../context/with-dockerfile.ts";
import { formatAttributes } from "../core/attributes.ts";
import { codeOf, Refusal } from "../core/failure.ts";
import type { Session, Write } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { ProcessOptions } from "../docker/process.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Transcript } from "../log/transcript.ts";
import { showsCredential } from "../request/hand-over.ts";
import { withoutStaleImports } from "../request/no-cache.ts";
import {
  type BuildRequest,
  type Flag,
  type FlagName,
  linkIn,
  linksBelow,
  linksOf,
  withFlags,
  withoutFlags,
} from "../request/request.ts";
import { runLinkedBuild } from "./linked-build.ts";
import { placeBeside } from "./place.ts";

export interface SideBuild {
  /** The user's build, for its builder, context, arguments, secrets and policy. Without it the context is empty. */
  follows?: BuildRequest;
  /** Replaces the user's Dockerfile, and with it their target. */
  dockerfile?: string;
  /** The Dockerfile uses the user's images and repeats none of their steps, so it needs none of their files or cache. */
  standalone?: boolean;
  /** For a standalone build without a policy, which reads its imports and data from the user's context. */
  context?: string;
  /** Paths to leave out of a local context. It needs `dockerfile`. */
  ignore?: readonly string[];
  builder?: string;
  /** It needs nothing of the cache that the user's build used. */
  onAnyNode?: boolean;
  target?: string | null;
  /** They replace the user's. */
  platforms?: readonly string[];
  /** With "as-asked", the user's `no-cache` and `no-cache-filter` apply. */
  noCache?: boolean | "as-asked";
  /** The cache only, unless given. */
  output?:
    | { type: "cacheonly" }
    | { type: "load"; tag: string | null }
    | { type: "local" | "tar" | "oci"; dest: string }
    | { type: "tar" | "oci"; attributes?: Record<string, string>; read: NonNullable<ProcessOptions["readStdout"]> };
  flags?: readonly Flag[];
}

/** What decides how steps run and which cache they hit. Anything else could publish, rename or rebuild something. */
// biome-ignore format: a word list
const stepFlags: FlagName[] = [
  "builder", "platform", "build-arg", "build-context", "cache-from", "secret", "ssh", "allow", "policy",
  "network", "add-host", "cgroup-parent", "shm-size", "ulimit", "security-opt", "isolation", "resource",
  "memory", "memory-swap", "cpu-shares", "cpu-period", "cpu-quota", "cpuset-cpus", "cpuset-mems",
  // BuildKit's `--pull` leaves the daemon's older base image under its tag, where a build without it would find it.
  "pull", "file", "target",
];
/** These would change the layout or dates of a standalone build's files. The exception is part of a cache mount's id. */
const LAYOUT_ARG = /^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/;
/** Under `# check=error=true`, a lint warning about what we add would fail the build. */
const noChecks: Flag = { name: "build-arg", value: "BUILDKIT_DOCKERFILE_CHECK=skip=all" };
/** Enough to pull a large image or compress several gigabytes. */
const LONGEST_SECONDS = 600;

/** The user's build with only the flags that decide how steps run, and those named in `also`. */
export function withStepFlagsOnly(request: BuildRequest, ...also: FlagName[]): BuildRequest {
  return { ...request, flags: request.flags.filter(({ name }) => stepFlags.includes(name) || also.includes(name)) };
}

/**
 * It never pushes, takes the user's tags or edits their files. It ends early, without throwing, on the session's signal.
 * It throws where the node or pod that it has to run on cannot be told.
 */
export async function runSideBuild(session: Session, build: SideBuild, write?: Write): Promise<BuildRun> {
  const { dockerfile, builder, target, platforms, output = { type: "cacheonly" }, flags = [] } = build;
  let request = await inheritedBy(session, build);
  if (dockerfile !== undefined) {
    request = await withDockerfile(session, withoutFlags(request, "target"), dockerfile, build.ignore);
    if (session.docker.buildx) request = withFlags(request, noChecks);
  }
  request = withFlags(
    platforms ? withoutFlags(request, "platform") : request,
    ...(platforms ?? []).map((value): Flag => ({ name: "platform", value })),
    ...(builder ? [{ name: "builder", value: builder } as const] : []),
    ...(target ? [{ name: "target", value: target } as const] : []),
    ...(build.noCache === true ? [{ name: "no-cache" } as const] : []),
    ...outputFlags(output),
    ...flags,
  );
  const place = build.follows && !build.onAnyNode ? await placeBeside(session, build.follows, request) : null;
  const { onlyNode } = (place?.session ?? session).docker;
  request = { ...request, env: { ...request.env, ...onlyNode?.env, BUILDX_NO_DEFAULT_ATTESTATIONS: "true" } };
  const read = "read" in output ? output.read : undefined;
  const needsBake = place?.needsBake || linksOf(request).length > 0 || (request.bake && showsCredential(request));
  if (!needsBake) return runBuild(session, request, write, read);
  const name = request.bake?.name ?? "";
  const links = [...linksBelow(request)].map(
    ([key, link]) =>
      [
        key,
        { ...withStepFlagsOnly(withoutStaleImports(link), "label"), env: { ...link.env, ...onlyNode?.env } },
      ] as const,
  );
  return withoutStaleFiles(session, new Map(links).set(name, request), ({ builds, env }) => {
    const own = { ...(builds.get(name) ?? request), env: { ...request.env, ...env } };
    return runLinkedBuild(session, own, new Map([...builds].filter(([other]) => other !== name)), write, read);
  });
}

export class SideBuildFailed extends Refusal {
  readonly dockerSaid: string;

  constructor({ failure, cause }: Diagnosis) {
    super(codeOf(failure), failure.message, failure.hint, failure);
    this.dockerSaid = cause;
  }
}

/** For a build whose output nobody needs to see. */
export async function runSideBuildOrThrow(session: Session, build: SideBuild): Promise<Transcript> {
  const limited = withTimeLimit(session, LONGEST_SECONDS);
  const { exitCode, transcript } = await runSideBuild(limited, build);
  limited.signal.throwIfAborted();
  if (exitCode === 0) return transcript;
  throw new SideBuildFailed(diagnose(transcript, exitCode ?? 1));
}

async function inheritedBy(session: Session, build: SideBuild): Promise<BuildRequest> {
  const { follows } = build;
  const ownContext = async () => build.context ?? (await mkdtemp(join(session.scratch, "empty-")));
  if (!follows) return { context: await ownContext(), flags: [], env: { BUILDX_GIT_INFO: "false" }, stdinFile: null };

  // Finding a policy can cost a Git fetch. For the user's own Dockerfile, buildx does that itself.
  const mayHavePolicy =
    build.dockerfile === undefined ? session.docker.buildx !== null : await hasPolicy(session, follows);
  const request = withStepFlagsOnly(
    withoutStaleImports(follows),
    // A policy can look at the labels.
    ...(mayHavePolicy ? (["label"] as const) : []),
    ...(build.noCache === "as-asked" ? (["no-cache", "no-cache-filter"] as const) : []),
  );
  if (!build.standalone) return request;

  const flags = request.flags.filter(
    (flag) => !linkIn(flag) && (flag.name !== "build-arg" || !LAYOUT_ARG.test(`${flag.value}`)),
  );
  const env = { ...request.env, DOCKER_DEFAULT_PLATFORM: "", SOURCE_DATE_EPOCH: "" };
  const standalone = withoutFlags({ ...request, flags, env }, "platform", "cache-from", "pull");
  return mayHavePolicy ? standalone : withoutFlags({ ...standalone, context: await ownContext() }, "file");
}

function outputFlags(output: NonNullable<SideBuild["output"]>): Flag[] {
  if (output.type === "load")
    return output.tag ? [{ name: "load" }, { name: "tag", value: output.tag }] : [{ name: "load" }];
  if ("read" in output)
    return [{ name: "output", value: formatAttributes({ type: output.type, ...output.attributes, dest: "-" }) }];
  // The legacy builder has no outputs, and always makes an image.
  return [{ name: "output", value: formatAttributes(output), optional: output.type === "cacheonly" }];
}
