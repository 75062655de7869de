import { codeOf } from "../core/failure.ts";
import { listSome } from "../core/wording.ts";
import { deliveriesOf, hasArrived, type Target } from "../job/target.ts";
import { resultOf } from "../pipeline/outcome.ts";
import { onlyEvaluates } from "../request/exports.ts";

const RESULT_WIDTH = "interrupted".length;

/** A line for each target: its name, how it ended, and its failure or where its image is. */
export function targetLines(all: readonly Target[]): string[] {
  // `--check` builds nothing, and prints its own result for each target.
  const targets = all.filter(({ request }) => !onlyEvaluates(request));
  const width = Math.max(0, ...targets.map(({ name }) => name.length));
  return targets.map((target) =>
    [target.name.padEnd(width), resultOf(target).padEnd(RESULT_WIDTH), detailsOf(target)].join("  ").trimEnd(),
  );
}

function detailsOf(target: Target): string {
  if (target.isOnlyLinked && !target.diagnosis) return "only used by other targets";
  if (target.status === "withheld") return "not pushed or loaded, because of --all-or-nothing";
  const arrived = (["load", "push"] as const).flatMap((kind) => {
    const deliveries = deliveriesOf(target, kind).filter(hasArrived);
    if (deliveries.length === 0) return [];
    const names = listSome(deliveries.map(({ name }) => name ?? "an image without a tag"));
    const doubt = deliveries.some(({ state }) => state === "unverified") ? " (not verified)" : "";
    return `${kind === "load" ? "loaded" : "pushed"} ${names}${doubt}`;
  });
  return [...(target.diagnosis ? [codeOf(target.diagnosis.failure)] : []), ...arrived].join("; ");
}
