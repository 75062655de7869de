import { codeOf } from "../../core/failure.ts";
import type { Redactor } from "../../core/redaction/redact.ts";
import { counted } from "../../core/wording.ts";
import { deliveriesOf, type Target } from "../../job/target.ts";
import { resultOf } from "../../pipeline/outcome.ts";
import { exportsFiles, onlyEvaluates } from "../../request/exports.ts";
import { code, element, formatSeconds, table, text } from "../html.ts";
import { describeDeliveries } from "./deliveries.ts";

const TAGS_SHOWN = 3;
const REASON_LENGTH = 300;
/** For the tags around a row's cells. */
const ROW_BYTES = 50;

/** In the order of the rows, so that no failure is left out for a success. */
const icons = { failed: "❌", interrupted: "⏹️", built: "✅" };

/** A row for each target, as far as they fit in `room` bytes. */
export function targetsPart(targets: readonly Target[], redact: Redactor, room: number): string {
  if (targets.length === 0) return "";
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
  const lines = describeDeliveries(target, redact, TAGS_SHOWN);
  const [load] = deliveriesOf(target, "load");
  if (load && !load.digest) {
    const name = load.name ? ` as ${code(redact(load.name))}` : "";
    lines.unshift(`${load.state === "unverified" ? "Loaded, but did not verify, the image" : "Not loaded"}${name}`);
  }
  if (lines.length > 0 || target.status !== "finished" || onlyEvaluates(target.request)) return lines.join("<br>");
  if (target.isOnlyLinked) return "Only used by other targets";
  return exportsFiles(target.request) ? "Exported to files" : "Not loaded or pushed";
}
