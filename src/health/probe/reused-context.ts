import { mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { Session } from "../../core/session.ts";

/**
 * Gives `build` an empty folder as its context. BuildKit keeps a cache record for each name that a context's folder
 * has had, so all probes use one name. That record can be damaged too: a result that `mayBeFromContext` is got again
 * under a new name.
 */
export async function inReusedContext<T>(
  { scratch }: Session,
  build: (context: string) => Promise<T>,
  mayBeFromContext: (result: T) => boolean,
): Promise<T> {
  const fresh = await mkdtemp(join(scratch, "probe-"));
  const reused = join(await mkdtemp(join(scratch, "probe-")), "buildmedic-probe");
  await mkdir(reused);
  const result = await build(reused);
  return mayBeFromContext(result) ? build(fresh) : result;
}
