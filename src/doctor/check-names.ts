import type { Session } from "../core/session.ts";
import { commandsToRestore } from "../health/apply/restore-names.ts";
import { listRemovedNames } from "../health/removed-names.ts";
import type { Policy } from "../recover/policy.ts";
import { damage, type Finding } from "./finding.ts";
import { repairBy } from "./repair.ts";

/** The names that a repair removed and has not given back. */
export async function checkNames(session: Session, policy: Policy): Promise<Finding[]> {
  const removed = await listRemovedNames(session);
  const repair = repairBy(session, [{ kind: "restore-names", removed }], policy);
  const message = "a repair began to replace it, and has not given the name back";
  return removed.map((each) =>
    damage("images", each.names.join(", "), message, `run: ${commandsToRestore(each)}`, repair),
  );
}
