import type { ComposeRequest } from "../compose/request.ts";
import type { BakeOption } from "../request/request.ts";
import {
  type Arguments,
  type DockerCommand,
  namesStdin,
  type OptionNames,
  readArguments,
  type TypedOption,
} from "./arguments.ts";
import { keepPipedFile, keepStdin } from "./read-once.ts";

const projectOptions: OptionNames = {
  valued: ["env-file", "file", "insecure-registry", "profile", "project-directory", "project-name", "workdir"],
  switches: ["all-resources", "compatibility"],
};
const buildOptions: OptionNames = {
  valued: ["build-arg", "builder", "memory", "provenance", "sbom", "ssh"],
  switches: ["check", "compress", "force-rm", "no-cache", "no-rm", "pull", "push", "with-dependencies"],
};
/** These say what the command shows, and not what is built. */
const outputOptions: OptionNames = {
  valued: ["ansi", "progress"],
  switches: ["dry-run", "no-ansi", "print", "quiet", "verbose"],
};

const instead = new Map([
  ["cache", "set build.cache_from and build.cache_to in the Compose file"],
  ["load", "leave it out: Compose loads every image that it does not push"],
  ["platform", "set build.platforms in the Compose file, or the variable DOCKER_DEFAULT_PLATFORM"],
  ["secret", "set build.secrets in the Compose file"],
  ["tag", "set image or build.tags in the Compose file"],
]);

/** Separates our own options from those of `docker compose` and its `build`. Each may stand anywhere. */
export function parseComposeArguments(args: string[], own: OptionNames): Arguments {
  const all = [projectOptions, buildOptions, outputOptions];
  // `--parallel` has a number before `build` and none after it. Neither limits Bake.
  const parallel = /^-?\d+$/.test(args[args.indexOf("--parallel") + 1] ?? "") ? "valued" : "switches";
  const namesOf = (kind: keyof OptionNames) => [
    ...all.flatMap((names) => names[kind]),
    ...(kind === parallel ? ["parallel"] : []),
  ];
  const dockerCompose: DockerCommand = {
    name: "docker compose build",
    valued: namesOf("valued"),
    switches: namesOf("switches"),
    shortNames: { file: "f", memory: "m", "project-name": "p", quiet: "q" },
    instead,
  };
  return readArguments(args, own, dockerCompose);
}

/** Keeps a file that can be read only once, since Compose reads the project more than once. */
export async function composeRequestOf(
  { options }: Pick<Arguments, "options">,
  services: readonly string[],
  scratch: string,
  signal: AbortSignal,
): Promise<ComposeRequest> {
  const passed = options.filter((option) => !isAmong(outputOptions, option) && option.name !== "parallel");
  // An option of a newer Compose stays on its side of `build`.
  const isOfProject = (option: TypedOption) =>
    isAmong(projectOptions, option) || (option.isLeading && !isAmong(buildOptions, option));
  const kept = ({ name, value }: TypedOption): BakeOption => ({
    name,
    value: value && (name === "file" || name === "env-file") ? keepPipedFile(value, scratch) : value,
  });
  return {
    projectOptions: passed.filter(isOfProject).map(kept),
    buildOptions: passed.filter((option) => !isOfProject(option)).map(kept),
    services,
    stdinFile: namesStdin(options) ? await keepStdin(scratch, signal) : null,
  };
}

function isAmong({ valued, switches }: OptionNames, { name }: TypedOption): boolean {
  return valued.includes(name) || switches.includes(name);
}
