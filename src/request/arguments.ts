import { Refusal } from "../core/failure.ts";
import { asksForLegacyBuilder, type Docker } from "../docker/client.ts";
import type { Argv } from "../docker/process.ts";
import { withLoadLast } from "./exports.ts";
import {
  type BuildRequest,
  type Flag,
  type FlagName,
  hasFlag,
  platformsOf,
  withFlags,
  withoutFlags,
} from "./request.ts";

/** The first buildx release with each flag that some release lacks. */
const buildxSince: Partial<Record<FlagName, string>> = {
  allow: "0.3",
  "cache-to": "0.2",
  "metadata-file": "0.6",
  "cgroup-parent": "0.7",
  "shm-size": "0.7",
  ulimit: "0.7",
  "build-context": "0.8",
  "no-cache-filter": "0.8",
  attest: "0.10",
  provenance: "0.10",
  sbom: "0.10",
  annotation: "0.12",
  call: "0.15",
  check: "0.15",
};
const alsoInDockerBuild: FlagName[] = ["cgroup-parent", "shm-size", "ulimit"];
/** The legacy builder ignores these without a word. */
const needBuildKit: FlagName[] = ["secret", "ssh", "output"];

/** Each value is joined to its flag, so one that starts with `-` stays a value. */
export function commandLine(request: BuildRequest, docker: Pick<Docker, "buildx" | "imitation">): Argv {
  const { flags } = docker.buildx ? forBuildx(request) : forDockerBuild(request, docker);
  const options = flags.map(({ name, value }) => (value === undefined ? `--${name}` : `--${name}=${value}`));
  return [...(docker.buildx ?? ["docker"]), "build", ...options, "--", request.context];
}

function forBuildx(request: BuildRequest): BuildRequest {
  return withFlags(withoutFlags(withLoadLast(request), "progress", "quiet"), { name: "progress", value: "plain" });
}

/** `docker build` always loads, and pushing is a command of its own. */
function forDockerBuild(request: BuildRequest, { imitation }: Pick<Docker, "imitation">): BuildRequest {
  // The flags that we add have values that only BuildKit knows.
  const unmet = request.flags.filter((flag) =>
    imitation?.buildFlags.includes(flag.name) ? flag.optional : lacksWithoutBuildx(flag, request),
  );
  const required = unmet.find((flag) => !flag.optional);
  if (required) {
    const hint = imitation
      ? `docker is ${imitation.name} on this machine: build without it, or with Docker and buildx`
      : asksForLegacyBuilder()
        ? "unset DOCKER_BUILDKIT=0, or build without it"
        : "install the Docker buildx plugin, or build without it";
    const what = required.name === "platform" ? `${describe(required)} with several platforms` : describe(required);
    const needed = needBuildKit.includes(required.name) ? "BuildKit" : neededBuildx(required, "buildx");
    throw new Refusal("config/unsupported", `${what} needs ${needed}`, hint);
  }
  const supported = { ...request, flags: request.flags.filter((flag) => !unmet.includes(flag)) };
  const plain = withoutFlags(supported, "load", "push", "builder", "progress", "quiet");
  // The legacy builder otherwise leaves a failed step's container behind, where it would pin a damaged image.
  return hasFlag(request, "rm") ? plain : withFlags(plain, { name: "force-rm" });
}

function lacksWithoutBuildx({ name, value }: Flag, request: BuildRequest): boolean {
  if (name === "builder") return value !== "default";
  if (name === "platform") return platformsOf(request).length > 1;
  if (needBuildKit.includes(name)) return asksForLegacyBuilder();
  return name in buildxSince && !alsoInDockerBuild.includes(name);
}

export function describe(flag: Flag): string {
  return flag.input ? `the input "${flag.input}"` : `--${flag.name}`;
}

export function neededBuildx(flag: Flag, otherwise = "a buildx that knows it"): string {
  const version = buildxSince[flag.name];
  return version ? `buildx ${version} or later` : otherwise;
}
