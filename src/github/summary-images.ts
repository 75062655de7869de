import { codeOf } from "../core/failure.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import { counted, formatBytes } from "../core/wording.ts";
import { type Delivery, deliveriesOf, namesOf, type Target } from "../job/target.ts";
import { type Outcome, resultOf } from "../pipeline/outcome.ts";
import { exportsFiles, onlyEvaluates } from "../request/exports.ts";
import { code, element, formatSeconds, table, text } from "./html.ts";

const TAGS_SHOWN = 10;
const TAGS_IN_ROW = 3;
const REASON_LENGTH = 300;
/** For the tags around a row's cells. */
const ROW_BYTES = 50;

/** In the order of the rows, so that no failure is left out for a success. */
const icons = { failed: "❌", interrupted: "⏹️", built: "✅" };

/** What became of the images. `room` is in bytes. */
export function imagesPart({ isBake, targets }: Outcome, redact: Redactor, room: number): string {
  if (!targets[0]) return "";
  if (isBake) return targetsPart(targets, redact, room);
  const lines = describeDeliveries(targets[0], redact, TAGS_SHOWN);
  return lines.length > 0 ? element("p", lines.join("<br>")) : "";
}

/** A row for each target, as far as they fit. */
function targetsPart(targets: readonly Target[], redact: Redactor, room: number): string {
  let left = room;
  const rows = Object.keys(icons)
    .flatMap((result) => targets.filter((target) => resultOf(target) === result))
    .map((target) => [code(redact(target.name)), resultCell(target), timeCell(target), imageCell(target, redact)])
    .filter((cells) => {
      left -= Buffer.byteLength(cells.join()) + ROW_BYTES;
      return left >= 0;
    });
  const unlisted = targets.length - rows.length;
  const note = unlisted > 0 ? element("p", `The summary has no room for ${counted(unlisted, "more target")}.`) : "";
  return table(["Target", "Result", "Time", "Image"], rows) + note;
}

function resultCell(target: Target): string {
  const result = resultOf(target);
  const verdict = `${icons[result]}&nbsp;${result}`;
  const failure = target.diagnosis?.failure;
  if (!failure) return verdict;
  const place = failure.file ? ` at ${code(`${failure.file}:${failure.line}`)}` : "";
  return `${verdict}: ${code(codeOf(failure))}${place}<br>${text(failure.cause ?? failure.message, REASON_LENGTH)}`;
}

/** Targets run at once, so the log has no time of their own but that of their steps. */
function timeCell({ name, transcript }: Target): string {
  const times = (transcript?.steps ?? []).flatMap(({ target, seconds }) => (target === name ? (seconds ?? 0) : []));
  return times.length > 0 ? formatSeconds(times.reduce((sum, seconds) => sum + seconds)) : "";
}

function imageCell(target: Target, redact: Redactor): string {
  const lines = describeDeliveries(target, redact, TAGS_IN_ROW);
  const [load] = deliveriesOf(target, "load");
  if (load && !load.digest) {
    const name = load.name ? ` as ${code(redact(load.name))}` : "";
    lines.unshift(`${load.state === "unverified" ? "Loaded, but did not verify, the image" : "Not loaded"}${name}`);
  }
  if (lines.length > 0 || target.status !== "finished" || onlyEvaluates(target.request)) return lines.join("<br>");
  if (target.isOnlyLinked) return "Only used by other targets";
  return exportsFiles(target.request) ? "Exported to files" : "Not loaded or pushed";
}

/** A line of HTML for each thing that became of the image. */
function describeDeliveries(target: Target, redact: Redactor, tagsShown: number): string[] {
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
