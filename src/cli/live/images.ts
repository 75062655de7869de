// Pure. The line that each image ends with.
import { codeOf } from "../../core/failure.ts";
import { counted, formatBytes, formatDuration, listSome } from "../../core/wording.ts";
import { digestOf } from "../../job/result.ts";
import { deliveriesOf, hasArrived, namesOf, type Target } from "../../job/target.ts";
import { hasRun, wasCached } from "../../log/cache-status.ts";
import { type Outcome, resultOf } from "../../pipeline/outcome.ts";
import { exportsFiles, onlyEvaluates } from "../../request/exports.ts";
import { withShortDigests } from "./rows.ts";
import type { Style } from "./style.ts";

const TAGS_SHOWN = 3;
const MARKS = { built: ["✓", "green"], failed: ["✗", "red"], interrupted: ["-", "yellow"] } as const;

/** After a failure, only Bake and Compose have something to add: what became of each target. */
export function imageLines(outcome: Outcome, { text, paint }: Style, fits: (line: string) => boolean): string[] {
  if (outcome.diagnosis && !outcome.isBake) return [];
  // `--check` builds nothing, and prints its own result.
  const targets = outcome.targets.filter(({ request }) => !onlyEvaluates(request));
  const helps = new Set(
    outcome.diagnosis ? [] : outcome.cacheMisses.flatMap((miss) => (miss.isNotable && miss.help) || []),
  );
  const lines = targets.flatMap((target) => {
    const result = resultOf(target);
    const [mark, colour] = MARKS[result];
    const failure = target.diagnosis?.failure;
    const details =
      result === "built"
        ? detailsOf(target, outcome)
        : [failure ? `${result}: ${codeOf(failure)}` : result, ...arrivalsOf(target)];
    const title = paint(["bold", colour], `${mark} ${withShortDigests(text(titleOf(target, outcome)))}`);
    const dot = paint("dim", " · ");
    const line = `${title}  ${details.filter(Boolean).map(text).join(dot)}`;
    const cache = result === "built" ? text(describeCache(target, outcome)) : "";
    if (!cache) return line;
    return fits(line + dot + cache) ? line + dot + cache : [line, `  ${cache}`];
  });
  return lines.length > 0 ? ["", ...[...helps].map((help) => `${paint("bold", "help")}: ${text(help)}`), ...lines] : [];
}

function titleOf(target: Target, { isBake }: Outcome): string {
  const arrived = target.deliveries.filter(hasArrived);
  const image =
    listSome([...new Set(namesOf(arrived))], TAGS_SHOWN) || (arrived[0] && (arrived[0].digest ?? target.imageId));
  if (!isBake) return image || "built";
  return image ? `${target.name} (${image})` : target.name;
}

function detailsOf(target: Target, outcome: Outcome): string[] {
  if (target.isOnlyLinked) return ["only used by other targets"];
  if (target.status === "withheld") return ["not pushed or loaded, because of --all-or-nothing"];
  const { size, kind } = target.deliveries.find((delivery) => delivery.size !== undefined) ?? {};
  const bytes = size === undefined ? "" : `${formatBytes(size)}${kind === "push" ? " compressed" : ""}`;
  const arrivals = [...arrivalsOf(target), ...(exportsFiles(target.request) ? ["exported to files"] : [])];
  const steps = (target.transcript ?? outcome.transcript)?.steps ?? [];
  const checks = [
    ...(steps.some(({ title, status }) => title === "test" && status === "done") ? ["tested"] : []),
    ...(arrivals.length > 0 ? arrivals : ["not loaded or pushed"]),
    ...(outcome.contents === "checked" ? ["reused layers checked"] : []),
  ];
  const time = formatDuration(outcome.durationMs / 1000);
  const digest = deliveriesOf(target, "push").some(hasArrived) ? withShortDigests(digestOf(target) ?? "") : "";
  return [bytes, digest, time, checks.join(", ")];
}

function arrivalsOf(target: Target): string[] {
  return (["load", "push"] as const).flatMap((kind) => {
    const arrived = deliveriesOf(target, kind).filter(hasArrived);
    if (arrived.length === 0) return [];
    const isVerified = arrived.every(({ state }) => state === "verified");
    return `${kind === "load" ? "loaded" : "pushed"} ${isVerified ? "and" : "but not"} verified`;
  });
}

/** The costliest miss whose cause is known, or else that there was none. */
function describeCache(target: Target, { attempts, cacheMisses, transcript }: Outcome): string {
  const misses = cacheMisses.filter((miss) => miss.target === null || miss.target === target.name);
  const miss = misses.find(({ isNotable }) => isNotable) ?? misses[0];
  if (miss) {
    const more = new Set(misses.map(({ place }) => place)).size - 1;
    return `cache missed at ${miss.place}: ${miss.cause}${more > 0 ? ` (and at ${counted(more, "more step")})` : ""}`;
  }
  // Bake shows a shared step under any one of its targets, and a retry finds cached what the first attempt built.
  const steps = attempts.length === 1 ? (transcript?.steps ?? []) : [];
  return steps.some(wasCached) && !steps.some(hasRun) ? "all cached" : "";
}
