// Recovery's scan and plan, without a failed build to say where to look.
import { messageOf, type Session } from "../core/session.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { LayerDamage } from "../health/damage.ts";
import { plan } from "../health/plan/plan.ts";
import { showsDamage } from "../health/probe/probe-by-building.ts";
import { changedSomething } from "../health/remedy.ts";
import { scan } from "../health/scan/scan.ts";
import type { Policy } from "../recover/policy.ts";
import { damage, type Finding, notChecked, type Repair } from "./finding.ts";
import type { ReadContents } from "./read-contents.ts";
import { repairBy } from "./repair.ts";
import { splitDamage } from "./split-damage.ts";
import { faultsIn, storeFindings } from "./store-findings.ts";

/** A check of one builder's images and cache, which is called again after each repair. */
export function storeCheck(session: Session, policy: Policy, readContents: ReadContents | null) {
  /** A prune takes the record that names a base, and can leave the damage. */
  const suspects = new Set<string>();
  const pruned = new Set<string>();

  function planRepair(found: LayerDamage) {
    const survivedPrune = found.bases.some(({ name }) => pruned.has(name));
    const mayReset = found.builderContainers.length > 0 && found.bases.length > 0 && policy.prune === "auto";
    const { actions, obstacle } = plan(found, policy, mayReset && survivedPrune ? "builder" : "targeted");
    const repair = repairBy(session, actions, policy);
    if (!repair || !mayReset || survivedPrune) return { obstacle, repair };
    const run: Repair["run"] = async () => {
      const remedies = await repair.run();
      if (remedies.every(({ ok }) => ok) && remedies.some(changedSomething))
        for (const { name } of found.bases) pruned.add(name);
      return remedies;
    };
    return { obstacle, repair: { description: `${repair.description}, and reset it if the damage stays`, run } };
  }

  return async (builder: Builder): Promise<Finding[]> => {
    const contents = (await readContents?.(builder)) ?? null;
    const found = await scan(session, builder, undefined, { layers: contents?.damage ?? [], bases: [...suspects] });
    if (builder.driver !== "docker") for (const { name } of found.bases) suspects.add(name);
    const unlisted = found.records || found.needsRestart ? [] : [await whyNotListed(session, builder, policy)];
    const { free, held } = splitDamage(found, policy);
    const faults = [free, held].flatMap((part) => faultsIn(part, contents, { ...planRepair(part), limits: policy }));
    return [...unlisted, ...storeFindings(found, contents, faults)];
  };
}

/** Without a list, no record can be singled out. */
async function whyNotListed(session: Session, builder: Builder, policy: Policy): Promise<Finding> {
  const subject = `the builder ${builder.name}`;
  const message = await listRecords(session, builder).then(() => "the first try to list it failed", messageOf);
  if (!showsDamage({ status: "fails", message })) return notChecked("cache", subject, message);
  const whole = plan({ kind: "build-cache", store: builder, records: [] }, policy, "all");
  const repair = policy.prune === "auto" ? repairBy(session, whole.actions, policy) : undefined;
  const command = session.docker.buildx ? `docker buildx prune --builder ${builder.name}` : "docker builder prune";
  return damage("cache", subject, `its cache cannot be listed: ${message}`, `run: ${command} --all`, repair);
}
