import type { Connection } from "../../docker/api-call.ts";
import { discard, probeName } from "../../docker/containers.ts";
import { type Argv, outputOf } from "../../docker/process.ts";

const DF_SECONDS = 20;
// biome-ignore format: a word list
const POWERLESS = ["--network=none", "--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges", "--user=65534"];

/**
 * The Engine API does not tell free space, but a container's root shows the disk under the daemon's layers.
 * Throws for an image that has no `df`.
 */
export async function freeBytesInContainer(connection: Connection, image: string): Promise<number> {
  const name = probeName();
  const run: Argv = ["docker", "run", `--name=${name}`, "--pull=never", ...POWERLESS, image, "df", "-Pk", "/"];
  const limited = { signal: connection.signal, limitSeconds: DF_SECONDS };
  const text = await outputOf(run, limited).finally(() => discard(connection, name));
  const kibibytes = /(\d+)\s+\d+%/.exec(text)?.[1];
  if (!kibibytes) throw new Error(`df printed no free space: ${text}`);
  return Number(kibibytes) * 1024;
}
