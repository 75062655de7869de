// Pure. Puts what a scan found into words.
import { counted, formatBytes } from "../core/wording.ts";
import { sizeOf } from "../docker/builder/build-cache.ts";
import { namesOf } from "../docker/images.ts";
import type { ContentCheck, FoundLayer } from "../health/contents/result.ts";
import { UNMOUNTABLE } from "../health/contents/store-errors.ts";
import type { LayerDamage } from "../health/damage.ts";
import type { Obstacle } from "../health/plan/actions.ts";
import { basesOnlyInCache } from "../health/plan/faults.ts";
import type { Limits } from "../health/plan/limits.ts";
import { isBaseLayer } from "../health/record-tree.ts";
import { DAEMON } from "./check-engine.ts";
import { type CheckName, damage, type Finding, notChecked, ok, type Repair, warning } from "./finding.ts";
import { isAbout } from "./read-contents.ts";

interface Outlook {
  obstacle?: Obstacle;
  repair?: Repair;
  limits: Limits;
}

/** With these the disk is at fault, and deleting a layer cures nothing. */
const BAD_DISK = /read-only file system|input\/output error|structure needs cleaning/;
/** When every probe is refused, a few say it all. */
const MOST_UNCHECKED = 5;

type Contents = ContentCheck<FoundLayer> | null;

/** The faults, with what passed before them and what could not be checked after them. */
export function storeFindings(found: LayerDamage, contents: Contents, faults: readonly Finding[]): Finding[] {
  const { store, images, records, lostRecords, unchecked, imageIds } = found;
  const builder = `the builder ${store.name}`;
  if (found.needsRestart) {
    const message = `its own folders are gone, so no image was checked: ${found.needsRestart}`;
    return [damage("daemon", DAEMON, message, "run: sudo systemctl restart docker, and then buildmedic doctor --fix")];
  }
  const passed: Finding[] = [];
  if (store.driver === "docker" && images.length + unchecked.length === 0) {
    const message = ["nothing to mount", "it mounts"][imageIds.length] ?? "all mount";
    passed.push(ok("images", counted(imageIds.length, "image"), message));
  }
  if (records && basesOnlyInCache(found).length + lostRecords.length === 0)
    passed.push(ok("cache", builder, `lists ${counted(records.length, "record")}, ${formatBytes(sizeOf(records))}`));
  const notProbed = uncheckedFindings("images", builder, unchecked);
  return [...passed, ...faults, ...notProbed, ...(contents ? contentFindings(found, contents, faults) : [])];
}

/** One finding for each damaged thing. They share one outlook. */
export function faultsIn(found: LayerDamage, contents: Contents, outlook: Outlook): Finding[] {
  const builder = `the builder ${found.store.name}`;
  const fault = (check: CheckName, subject: string, message: string) =>
    damage(check, subject, message, hintFor(found, outlook), outlook.repair);
  const checkOf = (problem: string) =>
    problem !== UNMOUNTABLE && contents?.damage.some((layer) => layer.problem === problem) ? "contents" : "images";
  const unlisted = "its cache cannot be listed, because a record's files are gone";
  return [
    ...found.images.map((image) => fault(checkOf(image.problem), namesOf(image).join(", "), inShort(image.problem))),
    ...basesOnlyInCache(found).map(({ name, problem }) =>
      fault(checkOf(problem), name, `in the cache of ${builder}, ${inShort(problem)}`),
    ),
    ...(found.lostRecords.length > 0 ? [fault("cache", builder, unlisted)] : []),
  ];
}

function contentFindings(
  found: LayerDamage,
  contents: ContentCheck<FoundLayer>,
  faults: readonly Finding[],
): Finding[] {
  const { store, records, images } = found;
  const builder = `the builder ${store.name}`;
  const isKnown = (why: string) => images.some((image) => isAbout(image, why));
  const findings = uncheckedFindings(
    "contents",
    builder,
    contents.unchecked.filter((why) => !isKnown(why)),
  );
  if (findings.length + faults.length === 0) {
    const what = store.driver === "docker" ? "images" : "base images";
    findings.push(ok("contents", builder, `the files of its ${what} match their checksums`));
  }
  // Outside overlay2, BuildKit has its own copy of a step's layer beside the image's.
  const hasOwnCopy = store.driver !== "docker" || store.usesContainerd;
  const steps = (records ?? []).filter((record) => record.type === "regular" && !isBaseLayer(record));
  const unread = steps.filter(({ shared }) => hasOwnCopy || !shared);
  if (unread.length === 0) return findings;
  const message = `only a build can read its copies of ${counted(unread.length, "cached step")}`;
  return [...findings, warning("contents", builder, message, "build with verify-contents: always to check those too")];
}

function uncheckedFindings(check: CheckName, subject: string, reasons: readonly string[]): Finding[] {
  const findings = reasons.map((why) =>
    BAD_DISK.test(why)
      ? damage(check, subject, why, "check the disk under Docker's data root (dmesg), then restart Docker")
      : notChecked(check, subject, why),
  );
  findings.sort((a, b) => Number(b.severity === "damage") - Number(a.severity === "damage"));
  const more = findings.splice(MOST_UNCHECKED).length;
  return more > 0 ? [...findings, notChecked(check, subject, `${more} more`)] : findings;
}

/** Docker's error for a mount can list every layer's folder. */
function inShort(problem: string): string {
  return /\/(overlay2|snapshots)\/.*no such file or directory/s.test(problem) ? UNMOUNTABLE : problem;
}

function hintFor({ store }: LayerDamage, { obstacle, limits }: Outlook): string {
  if (limits.prune === "never") return "--prune never, or BUILDMEDIC_PRUNE, forbids a repair";
  if (!obstacle) return `remove what is named here, then run: docker buildx prune --builder ${store.name} --all`;
  // The plan names the action's inputs.
  const hint = obstacle.hint.replace(/set "([\w-]+): (\w+)"/, "add --$1 $2");
  return `--fix leaves this alone, because ${obstacle.message}; ${hint}`;
}
