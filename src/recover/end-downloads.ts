// A cache holds the base image's layers too. A bad download of one stays in the builder, where pulling that image meets it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../core/session.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { engineOf } from "../docker/engine.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Damage } from "../health/damage.ts";
import { type Remedy, warnOfFailedRemedy } from "../health/remedy.ts";
import { repair } from "../health/repair.ts";
import type { Policy } from "./policy.ts";

/** The build that we stopped still counts as a client for a moment. */
const DISCONNECT_MS = 1000;

export async function endDownloads(
  session: Session,
  builderName: string | null,
  trouble: "failed" | "hangs",
  policy: Policy,
): Promise<Remedy[]> {
  const limited = withTimeLimit(session, policy.remedySeconds);
  try {
    const builder = await inspectBuilder(session.docker, builderName, limited.signal);
    const engine = await engineOf(limited, builder);
    let damage: Damage = { kind: "failed-download" };
    if (trouble === "hangs") {
      await sleep(DISCONNECT_MS, undefined, { signal: limited.signal });
      damage = { kind: "hung-download", containers: await builder.containers(limited) };
    }
    return (await repair(session, engine, { kind: "found", damage, outlastsRepairs: true }, policy)).remedies;
  } catch (error) {
    warnOfFailedRemedy(session, "ending the cache's downloads", error);
    return [];
  }
}
