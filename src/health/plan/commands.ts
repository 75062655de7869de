// For a person to run, where a repair may not.
import { join } from "shlex";
import type { Builder } from "../../docker/builder/builder.ts";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";

export function pruneCommand({ name }: Builder): string {
  return join(["docker", "buildx", "prune", "--builder", name, "--all"]);
}

export function resetCommand({ name, volume }: BuilderContainer): string {
  return `${join(["docker", "rm", "--force", name])} && ${join(["docker", "volume", "rm", volume])}`;
}
