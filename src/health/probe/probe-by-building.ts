import type { Recording } from "../../build/run-build.ts";
import type { Session } from "../../core/session.ts";
import { diagnose } from "../../diagnose/diagnose.ts";
import { classifyLoadError } from "../../diagnose/load-error.ts";
import type { Argv } from "../../docker/process.ts";
import { LONG_CALL_SECONDS, withTimeLimit } from "../../docker/time-limit.ts";
import type { Flag } from "../../request/request.ts";
import { runSideBuild } from "../../side/side-build.ts";
import { inReusedContext } from "./reused-context.ts";

/** `unknown`: the probe could not run, which says nothing about the image. */
export type ProbeResult = { status: "mounts" } | { status: "fails" | "unknown"; message: string };

/** Errors that say nothing about the image. */
const couldNotRun = [
  /authorization denied|Forbidden|unrecognized.* 403/,
  /unknown flag: --builder|not a docker command|unknown command/,
  // BuildKit asks a registry for a stage that one of the image's ONBUILD triggers names.
  /pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/,
];

/**
 * A step has to mount the image as its root. BuildKit reads any other source for a checksum, and when that read fails it
 * keeps the image's record in use until it restarts.
 */
const mountingOf = (image: string) => `FROM ${image}\nUSER 0:0\nRUN ["/buildmedic-no-such-program"]\n`;
/** The kernel refuses so long a host name, so no program starts and no record is made, not even by an ONBUILD trigger. */
const flags: Flag[] = [
  { name: "build-arg", value: `BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}` },
  { name: "network", value: "none" },
];
/** BuildKit looks for the user, and starts the runtime, only once the image is mounted. */
const AFTER_MOUNTING = /runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;

/** Never for the docker driver on overlay2. An image that the builder does not have is looked up in its registry. */
export async function probeByBuilding(
  session: Session,
  builder: string,
  image: string,
  platforms: readonly string[],
): Promise<ProbeResult> {
  // The probe needs BuildKit even where the user's build does without.
  const buildx: Argv = session.docker.buildx ?? ["docker", "buildx"];
  const limited = withTimeLimit({ ...session, docker: { ...session.docker, buildx } }, LONG_CALL_SECONDS);
  const runs = await onEachPlatform(limited, platforms, (place) =>
    runSideBuild(limited, { ...place, builder, dockerfile: mountingOf(image), flags }),
  );
  const results = runs.map(resultOf);
  return (
    results.find(({ status }) => status === "fails") ??
    results.find(({ status }) => status === "unknown") ?? { status: "mounts" }
  );
}

export function resultOf({ transcript, exitCode }: Recording): ProbeResult {
  const { failure, cause } = diagnose(transcript, exitCode ?? 1);
  const result = { status: "fails", message: failure.message } as const;
  if (showsDamage(result) || failure.reason === "disk-full") return result;
  // A runtime other than runc, such as crun, has words of its own, and then shows only by its exit code.
  if (AFTER_MOUNTING.test(cause) || failure.runExitCode !== null) return { status: "mounts" };
  // A trigger that copies a file finds none.
  const isAboutProbe = failure.kind === "dockerfile" || couldNotRun.some((pattern) => pattern.test(cause));
  return isAboutProbe ? { ...result, status: "unknown" } : result;
}

/**
 * If unpacking an image fails for a step, BuildKit keeps the layers in use until it restarts. So this probe has no step:
 * it exports the image, and stops at the first byte. Never for the docker driver on overlay2.
 */
export async function failsToExport(
  session: Session,
  builder: string,
  images: readonly string[],
  platforms: readonly string[],
): Promise<boolean> {
  const exportsOf = (image: string) =>
    onEachPlatform(session, platforms, async (place) => {
      const mounted = new AbortController();
      const read = async (archive: AsyncIterable<unknown>) => {
        for await (const _ of archive) mounted.abort();
      };
      const untilMounted = { ...session, signal: AbortSignal.any([session.signal, mounted.signal]) };
      const build = { ...place, builder, dockerfile: `FROM ${image}\n`, flags };
      const run = await runSideBuild(untilMounted, { ...build, output: { type: "tar", read } });
      return { ...run, hasMounted: mounted.signal.aborted };
    });
  const runs = (await Promise.all(images.map(exportsOf))).flat();
  return runs.some((run) => !run.hasMounted && showsDamage(resultOf(run)));
}

/** In one build, the failure of the first platform would cancel the others. */
async function onEachPlatform<T extends Recording>(
  session: Session,
  all: readonly string[],
  build: (place: { context: string; platforms: string[] }) => Promise<T>,
): Promise<T[]> {
  const failedOnContext = ({ transcript }: T) =>
    /^load-(definition|context)$/.test(transcript.failedStep?.operation ?? "");
  const builds = (all.length > 0 ? all.map((platform) => [platform]) : [[]]).map((platforms) =>
    inReusedContext(session, (context) => build({ context, platforms }), failedOnContext),
  );
  return Promise.all(builds).finally(() => session.signal.throwIfAborted());
}

export function showsDamage(result: ProbeResult): boolean {
  return result.status === "fails" && classifyLoadError(result.message) === "load/cache-corrupt";
}
