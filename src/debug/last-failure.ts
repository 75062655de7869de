// Which RUN a build last failed in, so that `buildmedic debug` need not run it once more to find it.
import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { dockerfileOnDisk } from "../context/local-contexts.ts";
import { createFailure } from "../core/failure.ts";
import { readState, type StateKey, takeState, writeState } from "../core/state.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import {
  type BuildRequest,
  buildArgsOf,
  environmentValue,
  flagValue,
  flagValues,
  hasFlag,
  platformsOf,
} from "../request/request.ts";
import { onPlatform, platformNamedBy } from "./platform.ts";

interface LastFailure {
  /** The hash of its text. */
  dockerfile: string;
  line: number;
  /** Null for the builder's own. */
  platform: string | null;
  /** Redacted. */
  command: string | null;
  runExitCode: number;
}

/** The diagnosis is redacted. Never throws. */
export function rememberFailure(request: BuildRequest, { failure, step, command, onbuild }: Diagnosis): void {
  const { kind, line, runExitCode } = failure;
  const platforms = platformsOf(request);
  const failedOn = platforms.length > 1 ? platformNamedBy(request, step) : (platforms[0] ?? null);
  const dockerfile = hashOfDockerfile(request);
  if (kind !== "run" || line === null || runExitCode === null || onbuild || failedOn === undefined || !dockerfile)
    forgetFailure(request);
  else writeState(keyOf(request), { dockerfile, line, platform: failedOn, command, runExitCode } satisfies LastFailure);
}

export function forgetFailure(request: BuildRequest): void {
  takeState(keyOf(request));
}

/** A step that this build is sure to need, on the request's one platform. Only running it shows whether it still fails. */
export function recallFailure(request: BuildRequest): { request: BuildRequest; diagnosis: Diagnosis } | null {
  const last = readState<LastFailure>(keyOf(request));
  // Only the build that looks for the failure obeys these.
  if (!last || hasFlag(request, "no-cache") || hasFlag(request, "no-cache-filter")) return null;
  const { dockerfile, line, platform, command, runExitCode } = last;
  const platforms = platformsOf(request);
  const hasPlatform = platform === null ? platforms.length === 0 : platforms.includes(platform);
  if (!hasPlatform || dockerfile !== hashOfDockerfile(request)) return null;
  const failure = createFailure("run/exit", `RUN failed with exit code ${runExitCode}`, "", { line, runExitCode });
  return { request: onPlatform(request, platform ?? undefined), diagnosis: { ...diagnosisOf(failure), command } };
}

/** With the Dockerfile's text and the platform, these decide which stages are built. */
function keyOf(request: BuildRequest): StateKey {
  const name = JSON.stringify([
    dockerfileOnDisk(request),
    resolve(request.context),
    flagValue(request, "target"),
    Object.entries(buildArgsOf(request)).sort(),
    flagValues(request, "build-context").sort(),
    environmentValue(request, "DOCKER_DEFAULT_PLATFORM"),
  ]);
  return { kind: "last-failure", name };
}

/** Null for one that is not on disk. Null too when it was saved since we began, as the builder may have read another text. */
function hashOfDockerfile(request: BuildRequest): string | null {
  try {
    const path = dockerfileOnDisk(request) ?? "";
    const text = readFileSync(path);
    return statSync(path).ctimeMs < performance.timeOrigin ? hash("sha256", text) : null;
  } catch {
    return null;
  }
}
