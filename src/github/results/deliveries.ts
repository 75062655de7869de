import type { Redactor } from "../../core/redaction/redact.ts";
import { formatBytes } from "../../core/wording.ts";
import { type Delivery, deliveriesOf, namesOf, type Target } from "../../job/target.ts";
import { code } from "../html.ts";

/** A line of HTML for each thing that became of the image. */
export function describeDeliveries(target: Target, redact: Redactor, tagsShown: number): string[] {
  const list = (deliveries: readonly Delivery[]) => {
    const tags = namesOf(deliveries);
    const shown = tags.slice(0, tagsShown).map((tag) => code(redact(tag)));
    const more = tags.length > tagsShown ? ` and ${tags.length - tagsShown} more` : "";
    return tags.length > 0 ? ` as ${shown.join(", ")}${more}` : "";
  };
  const loads = deliveriesOf(target, "load");
  const lines: string[] = [];
  if (loads[0]?.digest) {
    const id = loads[0].digest.replace("sha256:", "").slice(0, 12);
    const what = loads[0].state === "verified" ? "Loaded and verified" : "Loaded, but could not verify,";
    lines.push(`${what} image ${code(id)} (${formatBytes(loads[0].size ?? 0)})${list(loads)}`);
  }
  const pushes = deliveriesOf(target, "push").map((push) => ({ push, what: describePush(push) }));
  for (const each of [...new Set(pushes.map(({ what }) => what))].slice(0, tagsShown)) {
    lines.push(`${each}${list(pushes.flatMap(({ push, what }) => (what === each ? push : [])))}`);
  }
  return lines;
}

function describePush({ state, digest, movedTo }: Delivery): string {
  const image = digest ? code(digest) : "the image";
  if (movedTo && state === "pending") return "Another job's image was left in place";
  if (movedTo) return `Another job has since replaced ${image}, which was pushed`;
  if (state === "verified") return `Pushed and verified ${image}`;
  if (state === "unverified") return `Pushed, but did not verify, ${image}`;
  return state === "failed" ? `The registry does not serve ${image}` : "Not pushed";
}
