import { formatOption } from "../bake/request.ts";
import type { Argv } from "../docker/process.ts";
import type { BakeOption } from "../request/request.ts";

/** What the user asked `docker compose build` to build. Options have their long names. */
export interface ComposeRequest {
  /** Compose's own, which choose the project: files, profiles, its name. */
  projectOptions: readonly BakeOption[];
  /** Those of `build`. Never `print`, `dry-run`, `quiet` or `progress`. */
  buildOptions: readonly BakeOption[];
  /** Empty for all. */
  services: readonly string[];
  /** Holds the Compose file of `--file -`. */
  stdinFile: string | null;
}

export function composeCommandLine({ projectOptions }: ComposeRequest, ...command: string[]): Argv {
  return ["docker", "compose", ...projectOptions.map(formatOption), ...command];
}

/** The `build` command, with `more` options after the user's. */
export function buildArguments({ buildOptions, services }: ComposeRequest, ...more: string[]): string[] {
  return ["build", ...buildOptions.map(formatOption), ...more, "--", ...services];
}
