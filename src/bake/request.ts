import type { Builds } from "../context/local-contexts.ts";
import { Refusal } from "../core/failure.ts";
import { asksForLegacyBuilder, buildxVersion, type Docker } from "../docker/client.ts";
import type { Argv } from "../docker/process.ts";

/** One option of `docker buildx bake`, by its long name. Switches have no value. */
export interface BakeOption {
  name: string;
  value?: string;
}

/** What the user asked Bake to build, the same for the action, the CLI and Compose. */
export interface BakeRequest {
  /** Bake's leading URL arguments: the remote definition, then the command's context. Empty for local files. */
  remotes: readonly string[];
  /** Targets and groups, as typed. */
  targets: readonly string[];
  /** Never `print`, `list`, `progress` or `metadata-file`. */
  options: readonly BakeOption[];
  /** Added to Bake's environment. */
  env: Readonly<Record<string, string>>;
  /** Holds the definition of `--file -`, so that every run can read it. */
  stdinFile: string | null;
  /** What each target that takes part is built as, once that is known. */
  builds?: Builds;
  /** Where Bake runs, from the repository's root, if that is another folder. */
  folder?: string;
  /** The options of Compose that choose the project or change a step, and the service behind each target. */
  compose?: { options: readonly BakeOption[]; services: Readonly<Record<string, string>> };
}

export function optionValues({ options }: Pick<BakeRequest, "options">, name: string): string[] {
  return options.flatMap((option) => (option.name === name && option.value !== undefined ? [option.value] : []));
}

export function formatOption({ name, value }: BakeOption): string {
  return value === undefined ? `--${name}` : `--${name}=${value}`;
}

export function bakeCommandLine(
  { remotes, targets, options }: Pick<BakeRequest, "remotes" | "targets" | "options">,
  { buildx }: Pick<Docker, "buildx">,
  progress: "plain" | "quiet" = "plain",
): Argv {
  if (!buildx) {
    const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0" : "install the Docker buildx plugin";
    throw new Refusal("config/unsupported", "Bake needs buildx", hint);
  }
  return [...buildx, "bake", ...options.map(formatOption), `--progress=${progress}`, "--", ...remotes, ...targets];
}

/** Whether Bake asks before it uses files outside its folder. It has done so since 0.18. */
export async function asksForFileAccess(docker: Docker, signal: AbortSignal): Promise<boolean> {
  return !/^0\.([1-9]|1[0-7])\./.test((await buildxVersion(docker, signal)) ?? "");
}
