// Recovery's scan and plan, without a failed build to say where to look.
import { messageOf, type Session } from "../core/session.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { LayerDamage } from "../health/damage.ts";
import { faultsOf } from "../health/plan/faults.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";
import { showsDamage } from "../health/probe/probe-by-building.ts";
import { scan } from "../health/scan/scan.ts";
import type { Policy } from "../recover/policy.ts";
import { damage, type Finding, notChecked, type Repair } from "./finding.ts";
import type { ReadContents } from "./read-contents.ts";
import { repairBy } from "./repair.ts";
import { faultsIn, storeFindings } from "./store-findings.ts";

/** A check of one builder's images and cache, which is called again after each repair. */
export function storeCheck(session: Session, policy: Policy, readContents: ReadContents | null) {
  /** A prune takes the record that names a base, and can leave the damage. */
  const suspects = new Set<string>();
  const repairedBases: string[] = [];

  function outlookFor(found: LayerDamage) {
    const { actions, obstacle } = plan(found, policy);
    const repair = repairBy(session, actions, policy);
    if (!repair) return { obstacle, limits: policy };
    const run: Repair["run"] = (lock) => {
      repairedBases.push(...found.bases.map(({ name }) => name));
      return repair.run(lock);
    };
    return { obstacle, repair: { ...repair, run }, limits: policy };
  }

  return async (builder: Builder): Promise<Finding[]> => {
    const contents = (await readContents?.(builder)) ?? null;
    const found = await scan(session, builder, undefined, { layers: contents?.damage ?? [], bases: [...suspects] });
    for (const { name } of found.bases) if (builder.driver !== "docker" || name.includes("@")) suspects.add(name);
    const unlisted = found.records || found.needsRestart ? [] : [await whyNotListed(session, builder)];
    const parts = splitDamage({ ...found, clues: { ...found.clues, repairedBases } }, policy);
    const faults = parts.flatMap((part) => faultsIn(part, contents, outlookFor(part)));
    return [...unlisted, ...storeFindings(found, contents, faults)];
  };
}

/** The first part is all that can be repaired. Each other one is a fault that something holds. */
export function splitDamage(found: LayerDamage, limits: Limits): LayerDamage[] {
  const parts = faultsOf(found).map((fault) => ({ ...found, ...fault, lostRecords: [] }));
  const held = parts.filter((part) => plan(part, limits).obstacle);
  const free = parts.filter((part) => !held.includes(part));
  const [images, bases] = [free.flatMap((part) => part.images), free.flatMap((part) => part.bases)];
  return [{ ...found, images, bases }, ...held];
}

/** Without a list, no record can be singled out, so this is left to a person. */
async function whyNotListed(session: Session, builder: Builder): Promise<Finding> {
  const subject = `the builder ${builder.name}`;
  const message = await listRecords(session, builder).then(() => "the first try to list it failed", messageOf);
  if (!showsDamage({ status: "fails", message })) return notChecked("cache", subject, message);
  const command = session.docker.buildx ? `docker buildx prune --builder ${builder.name}` : "docker builder prune";
  return damage("cache", subject, `its cache cannot be listed: ${message}`, `run: ${command} --all`);
}
