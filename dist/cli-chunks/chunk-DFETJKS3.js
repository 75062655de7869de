import {
  asksForLegacyBuilder
} from "./chunk-4I2KUAOF.js";
import {
  withLoadLast
} from "./chunk-UC6DP5RP.js";
import {
  hasFlag,
  platformsOf,
  withFlags,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import {
  Refusal
} from "./chunk-B272AV5O.js";

// src/job/request/arguments.ts
var buildxSince = {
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
  check: "0.15"
};
var alsoInDockerBuild = ["cgroup-parent", "shm-size", "ulimit"];
var needBuildKit = ["secret", "ssh", "output"];
function commandLine(request, docker) {
  const { flags } = docker.buildx ? forBuildx(request) : forDockerBuild(request);
  const options = flags.map(({ name, value }) => value === void 0 ? `--${name}` : `--${name}=${value}`);
  return [...docker.buildx ?? ["docker"], "build", ...options, "--", request.context];
}
function forBuildx(request) {
  return withFlags(withoutFlags(withLoadLast(request), "progress", "quiet"), { name: "progress", value: "plain" });
}
function forDockerBuild(request) {
  const unmet = request.flags.filter((flag) => lacksWithoutBuildx(flag, request));
  const required = unmet.find((flag) => !flag.optional);
  if (required) {
    const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0, or build without it" : "install the Docker buildx plugin, or build without it";
    const what = required.name === "platform" ? `${describe(required)} with several platforms` : describe(required);
    const needed = needBuildKit.includes(required.name) ? "BuildKit" : neededBuildx(required, "buildx");
    throw new Refusal("config/unsupported", `${what} needs ${needed}`, hint);
  }
  const supported = { ...request, flags: request.flags.filter((flag) => !unmet.includes(flag)) };
  const plain = withoutFlags(supported, "load", "push", "builder", "progress", "quiet");
  return hasFlag(request, "rm") ? plain : withFlags(plain, { name: "force-rm" });
}
function lacksWithoutBuildx({ name, value }, request) {
  if (name === "builder") return value !== "default";
  if (name === "platform") return platformsOf(request).length > 1;
  if (needBuildKit.includes(name)) return asksForLegacyBuilder();
  return name in buildxSince && !alsoInDockerBuild.includes(name);
}
function describe(flag) {
  return flag.input ? `the input "${flag.input}"` : `--${flag.name}`;
}
function neededBuildx(flag, otherwise = "a buildx that knows it") {
  const version = buildxSince[flag.name];
  return version ? `buildx ${version} or later` : otherwise;
}

export {
  commandLine,
  describe,
  neededBuildx
};
