// Pure. Puts what a scan found into words.
import { counted, formatBytes } from "../core/wording.ts";
import { sizeOf } from "../docker/builder/build-cache.ts";
import type { Engine } from "../docker/engine.ts";
import { namesOf } from "../docker/images.ts";
import type { Unchecked } from "../health/contents/result.ts";
import { UNMOUNTABLE } from "../health/contents/store-errors.ts";
import type { LayerDamage, Symptom } from "../health/damage.ts";
import { pruneCommand } from "../health/plan/commands.ts";
import { basesOnlyInCache } from "../health/plan/faults.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";
import { isBaseLayer, pulledFor, pulledTops } from "../health/record-tree.ts";
import { DAEMON } from "./check-engine.ts";
import { type CheckName, damage, type Finding, notChecked, ok, warning } from "./finding.ts";
import { fixFor } from "./fix.ts";

/** With these the disk is at fault, and deleting a layer cures nothing. */
const BAD_DISK = /read-only file system|input\/output error|structure needs cleaning/;

/** The faults, with what passed before them and what could not be checked after them. Only `--deep` has `notRead`. */
export function storeFindings(
  found: LayerDamage,
  notRead: readonly Unchecked[] | undefined,
  faults: readonly Finding[],
): Finding[] {
  const { images, records, lostRecords, unchecked, imageIds } = found;
  const builder = `the builder ${found.builder.name}`;
  if (found.needsRestart) {
    const message = `its own folders are gone, so no image was checked: ${found.needsRestart}`;
    return [damage("daemon", DAEMON, message, "run: sudo systemctl restart docker, and then buildmedic doctor --fix")];
  }
  const passed: Finding[] = [];
  if (found.builder.buildsInDaemon && images.length + unchecked.length === 0) {
    const message = ["nothing to mount", "it mounts"][imageIds.length] ?? "all mount";
    passed.push(ok("images", counted(imageIds.length, "image"), message));
  }
  if (records && basesOnlyInCache(found).length + lostRecords.length === 0)
    passed.push(ok("cache", builder, `lists ${counted(records.length, "record")}, ${formatBytes(sizeOf(records))}`));
  const notProbed = uncheckedFindings("images", builder, [...unchecked, ...otherPlatforms(found)]);
  return [...passed, ...faults, ...notProbed, ...(notRead ? contentFindings(found, notRead, faults) : [])];
}

/** A probe reaches a base on the builder's own platform. Each other platform has a top layer of its own. */
export function otherPlatforms({ records }: Pick<LayerDamage, "records">): Unchecked[] {
  return [...new Set(records?.flatMap((record) => pulledFor(record) ?? []))]
    .filter((base) => pulledTops(records ?? [], base).length > 1)
    .map((id) => ({
      id,
      message: `${id}: the cache also holds it for another platform, which only a build can reach`,
    }));
}

/** One finding for each damaged thing. They share one hint and one fix. */
export function faultsIn(engine: Engine, found: LayerDamage, limits: Limits): Finding[] {
  const builder = `the builder ${found.builder.name}`;
  const [hint, fix] = [hintFor(engine, found, limits), fixFor(engine, found, limits)];
  const fault = (subject: string, { problem, isInContents }: Symptom, where = "") =>
    damage(isInContents ? "contents" : "images", subject, where + inShort(problem), hint, fix);
  const unlisted = "its cache cannot be listed, because a record's files are gone";
  return [
    ...found.images.map((image) => fault(namesOf(image).join(", "), image)),
    ...basesOnlyInCache(found).map((base) => fault(base.name, base, `in the cache of ${builder}, `)),
    ...(found.lostRecords.length > 0 ? [damage("cache", builder, unlisted, hint, fix)] : []),
  ];
}

function contentFindings(found: LayerDamage, notRead: readonly Unchecked[], faults: readonly Finding[]): Finding[] {
  const { records, images } = found;
  const builder = `the builder ${found.builder.name}`;
  const unknown = notRead.filter(({ id }) => !images.some((image) => image.id === id));
  const findings = uncheckedFindings("contents", builder, unknown);
  if (findings.length + faults.length === 0) {
    const what = found.builder.buildsInDaemon ? "images" : "base images";
    findings.push(ok("contents", builder, `the files of its ${what} match their checksums`));
  }
  const steps = (records ?? []).filter((record) => record.type === "regular" && !isBaseLayer(record));
  const unread = steps.filter(({ shared }) => !shared || !found.builder.cacheStore?.sharesLayers);
  if (unread.length === 0) return findings;
  const message = `only a build can read its copies of ${counted(unread.length, "cached step")}`;
  return [...findings, warning("contents", builder, message, "build with verify-contents: always to check those too")];
}

function uncheckedFindings(check: CheckName, subject: string, all: readonly Unchecked[]): Finding[] {
  return all.map(({ message }) =>
    BAD_DISK.test(message)
      ? damage(check, subject, message, "check the disk under Docker's data root (dmesg), then restart Docker")
      : notChecked(check, subject, message),
  );
}

/** Docker's error for a mount can list every layer's folder. */
function inShort(problem: string): string {
  return /\/(overlay2|snapshots)\/.*no such file or directory/s.test(problem) ? UNMOUNTABLE : problem;
}

function hintFor(engine: Engine, found: LayerDamage, limits: Limits): string {
  if (limits.prune === "never") return "--prune never, or BUILDMEDIC_PRUNE, forbids a repair";
  if (engine.store?.allowsDeleting === false) return "--fix deletes nothing on this engine; remove what is named here";
  const { obstacle } = plan(engine, found, limits);
  if (!obstacle) return `remove what is named here, then run: ${pruneCommand(found.builder)}`;
  const orAdd = obstacle.liftedBy ? `, or add --${obstacle.liftedBy.name} ${obstacle.liftedBy.value}` : "";
  return `--fix leaves this alone, because ${obstacle.message}; ${obstacle.hint}${orAdd}`;
}
