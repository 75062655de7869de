import { isRemote } from "../context/dockerfile-origin.ts";
import type { BakeRequest } from "../request/request.ts";
import { type Arguments, type DockerCommand, namesStdin, type OptionNames, readArguments } from "./arguments.ts";
import { keepPipedFile, keepStdin } from "./read-once.ts";

const dockerBake: DockerCommand = {
  name: "docker buildx bake",
  // biome-ignore format: a list
  valued: ["allow", "builder", "call", "file", "list", "metadata-file", "policy", "progress", "provenance", "sbom", "set", "var"],
  switches: ["check", "debug", "list-targets", "list-variables", "load", "no-cache", "print", "pull", "push"],
  shortNames: { debug: "D", file: "f" },
  instead: new Map([
    ["build-arg", "use --set '*.args.NAME=VALUE'"],
    ["cache", "use --set with cache-from and cache-to"],
    ["github-token", "set the variable BUILDX_BAKE_GIT_AUTH_TOKEN"],
    ["platform", "use --set '*.platform=PLATFORM'"],
    ["quiet", "use --progress quiet"],
    ["source", "give a URL as the first argument, or run the command in that folder"],
    ["tag", "use --set TARGET.tags=NAME"],
    ["target", "name targets as arguments"],
    ["targets", "name targets as arguments"],
    ["workdir", "run the command in that folder"],
  ]),
};

/** These say what the command shows or writes, and not what is built. */
const NOT_OF_REQUEST = ["print", "list", "list-targets", "list-variables", "progress", "metadata-file"];

/** Separates our own options from Bake's. Options that we do not know pass through to Bake. */
export function parseBakeArguments(args: string[], own: OptionNames): Arguments {
  return readArguments(args, own, dockerBake);
}

/** Keeps a definition that can be read only once, so that every run of Bake gets it. */
export async function bakeRequestOf(
  { options, positionals }: Arguments,
  scratch: string,
  signal: AbortSignal,
): Promise<BakeRequest> {
  const [first = "", second = ""] = positionals;
  const remotes = positionals.slice(0, isRemote(first) ? (isRemote(second) ? 2 : 1) : 0);
  return {
    remotes,
    targets: positionals.slice(remotes.length),
    options: options
      .filter(({ name }) => !NOT_OF_REQUEST.includes(name))
      .map(({ name, value }) => ({ name, value: name === "file" && value ? keepPipedFile(value, scratch) : value })),
    env: {},
    stdinFile: namesStdin(options) ? await keepStdin(scratch, signal) : null,
  };
}
