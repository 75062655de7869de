import { splitPair } from "../core/attributes.ts";

// biome-ignore format: a word list
export const valuedFlags = [
  "add-host", "allow", "annotation", "attest", "build-arg", "build-context", "builder", "cache-from", "cache-to",
  "call", "cgroup-parent", "cpu-period", "cpu-quota", "cpu-shares", "cpuset-cpus", "cpuset-mems", "file", "iidfile",
  "isolation", "label", "memory", "memory-swap", "metadata-file", "network", "no-cache-filter", "output", "platform",
  "policy", "print", "progress", "provenance", "resource", "sbom", "secret", "security-opt", "shm-size", "ssh", "tag",
  "target", "ulimit",
] as const;

// biome-ignore format: a word list
export const switchFlags = [
  "check", "compress", "debug", "disable-content-trust", "force-rm", "load", "no-cache", "pull", "push", "quiet", "rm",
  "squash",
] as const;

/** The options of `docker build` that we know, by their long names. */
export type FlagName = (typeof valuedFlags)[number] | (typeof switchFlags)[number];

/** One `docker build` option, by its long name. Switches have no value. */
export interface Flag {
  readonly name: FlagName;
  readonly value?: string;
  /** The action input that it came from, for messages. */
  readonly input?: string;
  /** We added it ourselves, so a builder that cannot honour it builds without it. */
  readonly optional?: boolean;
}

/** What the user asked to have built, the same for the action and the CLI. */
export interface BuildRequest {
  /** A folder, a URL, or `-` for `stdinFile`. */
  readonly context: string;
  readonly flags: readonly Flag[];
  /** Added to the build's environment. Secrets travel here, never in arguments or files. */
  readonly env: Readonly<Record<string, string>>;
  /** Holds a context or Dockerfile that came from standard input, so that every attempt can read it. */
  readonly stdinFile: string | null;
  /** Those of the whole Docker command, where it has more than this request. buildx chooses its nodes by all of them. */
  readonly commandPlatforms?: readonly string[];
  /** Set for a target of a Bake. */
  readonly bake?: BakeOrigin;
}

/** What one Docker command builds, by the targets' names. */
export type Builds = ReadonlyMap<string, BuildRequest>;

/** One option of `docker buildx bake`, by its long name. Switches have no value. */
export interface BakeOption {
  readonly name: string;
  readonly value?: string;
}

/** What the user asked Bake to build, the same for the action, the CLI and Compose. */
export interface BakeRequest {
  /** Bake's leading URL arguments: the remote definition, then the command's context. Empty for local files. */
  readonly remotes: readonly string[];
  /** Targets and groups, as typed. */
  readonly targets: readonly string[];
  /** Never `print`, `list`, `progress` or `metadata-file`. */
  readonly options: readonly BakeOption[];
  /** Added to Bake's environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Holds the definition of `--file -`, so that every run can read it. */
  readonly stdinFile: string | null;
  /** What each target that takes part is built as, once that is known. */
  readonly builds?: Builds;
  /** Where Bake runs, from the repository's root, if that is another folder. */
  readonly folder?: string;
  /** The options of Compose that choose the project or change a step, and the service behind each target. */
  readonly compose?: { readonly options: readonly BakeOption[]; readonly services: Readonly<Record<string, string>> };
}

export interface BakeOrigin {
  readonly of: BakeRequest;
  /** The target's name in the definition. */
  readonly name: string;
  /** Its Dockerfile is in the definition, and `stdinFile` has a copy. */
  readonly isInline: boolean;
  /** Another target's request as it is now. */
  readonly linkNamed: (name: string) => BuildRequest | undefined;
}

export function hasFlag(request: BuildRequest, name: FlagName): boolean {
  return request.flags.some((flag) => flag.name === name);
}

export function flagValues(request: BuildRequest, name: FlagName): string[] {
  return request.flags.flatMap((flag) => (flag.name === name && flag.value !== undefined ? [flag.value] : []));
}

/** The last one wins, as in Docker. */
export function flagValue(request: BuildRequest, name: FlagName): string | null {
  return flagValues(request, name).at(-1) || null;
}

export function withFlags(request: BuildRequest, ...flags: Flag[]): BuildRequest {
  return { ...request, flags: [...request.flags, ...flags] };
}

export function withoutFlags(request: BuildRequest, ...names: FlagName[]): BuildRequest {
  return { ...request, flags: request.flags.filter((flag) => !names.includes(flag.name)) };
}

/** A variable as Docker will see it. */
export function environmentValue(request: BuildRequest, name: string): string | undefined {
  return request.env[name] ?? process.env[name];
}

/** A bare `NAME` takes its value from the environment, as in Docker. */
export function buildArgsOf(request: BuildRequest): Record<string, string> {
  const entries = flagValues(request, "build-arg").flatMap((entry): [string, string][] => {
    const [name, value = environmentValue(request, name)] = splitPair(entry);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

export function platformsOf(request: BuildRequest): string[] {
  return flagValues(request, "platform").flatMap((list) => list.split(",").filter(Boolean));
}

/** The name of the Bake target that a `--build-context` stands for, if it does. */
export function linkIn({ name, value = "" }: Flag): string | undefined {
  return name === "build-context" ? /^[^=]*=target:(.+)/.exec(value)?.[1] : undefined;
}

export function linksOf(request: BuildRequest): string[] {
  return request.bake ? request.flags.flatMap((flag) => linkIn(flag) ?? []) : [];
}

/** The Bake targets that it is built on, at any depth. */
export function linksBelow(request: BuildRequest): Builds {
  const links = new Map<string, BuildRequest>();
  const names = new Set(linksOf(request));
  for (const name of names) {
    const link = request.bake?.linkNamed(name);
    if (!link) continue;
    links.set(name, link);
    for (const deeper of linksOf(link)) names.add(deeper);
  }
  return links;
}
