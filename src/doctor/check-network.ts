import type { Session } from "../core/session.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { downBridges } from "../docker/network/bridges.ts";
import { damage, type Finding } from "./finding.ts";

/** It contacts no host, and so can show a fault, but never that the network works. */
export async function checkNetwork(session: Session, builders: readonly Builder[]): Promise<Finding[]> {
  const faults = await downBridges(session, builders);
  return faults.map(({ subject, problem, hint }) =>
    damage("network", subject, `${problem}, so a RUN on it reaches no host`, hint),
  );
}
