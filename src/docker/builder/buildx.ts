import type { Connection } from "../api-call.ts";
import { outputOf } from "../process.ts";

/** Runs a command of buildx on the named builder, or the selected one. Without buildx there is only the daemon's own. */
export function askBuildx(
  { docker, signal }: Connection,
  name: string | null,
  args: readonly string[],
  limitSeconds?: number,
): Promise<string> {
  const builder = docker.buildx && name ? [`--builder=${name}`] : [];
  const buildx = docker.buildx ?? (["docker", "builder"] as const);
  return outputOf([...buildx, ...args, ...builder], { signal, env: docker.onlyNode?.env, limitSeconds });
}
