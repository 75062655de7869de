import { requireBuildx } from "../bake/request.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { capture } from "../docker/process.ts";

/** The first whose own build is the Bake definition that it prints. Before it, that lacks labels and cache exports. */
const OLDEST = [2, 37] as const;
const NEEDED = `Docker Compose ${OLDEST.join(".")} or later`;

/** Without buildx, the newest Compose ignores `--print` and builds, so this has to come first. */
export async function requireCompose({ docker, signal }: Session): Promise<void> {
  const answer = docker.hasCli ? await capture(["docker", "compose", "version", "--short"], { signal }) : null;
  if (answer?.exitCode !== 0) {
    const hint = `install the plugin of ${NEEDED}; a standalone docker-compose is not used`;
    throw new Refusal("config/unsupported", "there is no docker compose on this machine", hint);
  }
  const version = answer.stdout.trim();
  if (isBefore(version, OLDEST)) {
    const message = `Docker Compose ${version} is too old to say what it would build`;
    throw new Refusal("config/unsupported", message, `upgrade to ${NEEDED}`);
  }
  requireBuildx(docker, "building a Compose project");
}

/** A program that was built without a version, as `dev` or `0.0.0`, counts as new. */
export function isBefore(version: string, [major, minor]: readonly [number, number]): boolean {
  const [, first = Number.NaN, second = Number.NaN] = /^v?(?!0\.0\.0)(\d+)\.(\d+)/.exec(version)?.map(Number) ?? [];
  return first < major || (first === major && second < minor);
}
