// Recovery's scan and plan, without a failed build to say where to look.
import { messageOf, type Session } from "../core/session.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { Engine } from "../docker/engine.ts";
import { commandsToRestore, restoreAll } from "../health/apply/restore-names.ts";
import { noClues } from "../health/clues.ts";
import type { LayerDamage } from "../health/damage.ts";
import { faultsOf } from "../health/plan/faults.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";
import { showsDamage } from "../health/probe/probe-by-building.ts";
import { listRemovedNames } from "../health/removed-names.ts";
import type { Repaired } from "../health/repair.ts";
import { scan } from "../health/scan/scan.ts";
import { damage, type Finding, notChecked } from "./finding.ts";
import { fixFor } from "./fix.ts";
import { contentReader } from "./read-contents.ts";
import type { Listener } from "./repair-all.ts";
import { faultsIn, storeFindings } from "./store-findings.ts";

/** A check of one builder's images and cache, which is called again after each repair. `showReading` makes it `--deep`. */
export function storeCheck(session: Session, engine: Engine, limits: Limits, showReading: Listener["progress"] | null) {
  const { builder } = engine;
  /** A prune takes the record that names a base, and can leave the damage. */
  const suspects = new Set<string>();
  const sound = new Set<string>();

  return async (earlier: readonly Repaired[]): Promise<Finding[]> => {
    const names = builder.buildsInDaemon ? await checkNames(session, engine, limits) : [];
    const reader = showReading ? contentReader(session, sound, showReading) : undefined;
    const found = await scan(session, engine, {
      ...noClues,
      everyImage: true,
      bases: [...suspects],
      reader,
      repairedBases: earlier.flatMap((repaired) => repaired.plan.repairedBases ?? []),
    });
    for (const { name } of found.bases) if (!builder.buildsInDaemon || name.includes("@")) suspects.add(name);
    const unlisted = found.records || found.needsRestart ? [] : [await whyNotListed(session, builder)];
    const faults = splitDamage(engine, found, limits).flatMap((part) => faultsIn(engine, part, limits));
    return [...names, ...unlisted, ...storeFindings(found, reader?.unread, faults)];
  };
}

/** The names that a repair removed and has not given back. */
async function checkNames(session: Session, engine: Engine, limits: Limits): Promise<Finding[]> {
  const removed = await listRemovedNames(session);
  const run = () => restoreAll(session, removed);
  const fix = fixFor(engine, { kind: "chore", action: "restore-names", what: "give it back", run }, limits);
  const message = "a repair began to replace it, and has not given the name back";
  return removed.map((each) =>
    damage("images", each.names.join(", "), message, `run: ${commandsToRestore(each)}`, fix),
  );
}

/** The first part is all that can be repaired. Each other one is a fault that something holds. */
export function splitDamage(engine: Engine, found: LayerDamage, limits: Limits): LayerDamage[] {
  const parts = faultsOf(found).map((fault) => ({ ...found, ...fault, lostRecords: [] }));
  const held = parts.filter((part) => plan(engine, part, limits).obstacle);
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
