import { only } from "../../core/only.ts";
import type { Step, Transcript } from "../transcript.ts";
import type { SavedLog } from "./recorder.ts";

/** From buildx 0.17, when there are several targets. Compose prints it without `ERROR: `. */
const BAKE_ERROR = /(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /;
const COMPOSE_1_ERROR = /\bService '([^']{1,200})' failed to build/;
/** Compose's own progress, which ends with the services that it did not finish. */
const COMPOSE_PROGRESS = /^\W*Service ([\w.-]+) +Building\b/;

/** The target or service that the last lines name, or that `step` shows, or the only service that was left unfinished. */
export function failedTarget(log: SavedLog, step: Step | null): string | null {
  const namesBy = (pattern: RegExp) => log.rest.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  // A legacy RUN's output is among those lines.
  const named = namesBy(COMPOSE_1_ERROR).at(-1) ?? (log.legacy ? null : namesBy(BAKE_ERROR).at(-1));
  return named ?? targetShownBy(log, step) ?? only(namesBy(COMPOSE_PROGRESS));
}

/** For an error that names no target: that of the failed `step`, or else the only one that can have caused it. */
export function targetShownBy({ steps, frame, legacy, whole }: Transcript, step: Step | null): string | null {
  if (legacy) return null;
  const targets = new Set([...steps, ...(step ? [step] : [])].filter(startsWithTarget).map(firstWordOf));
  if (step) return targets.has(firstWordOf(step)) ? firstWordOf(step) : null;
  if (!frame || !whole) return null;

  // The error is in a Dockerfile. A target that got to its instructions has none, nor has one that read another file.
  const isCleared = ({ index, operation, title }: Step) =>
    index !== null || (operation === "load-definition" && !title.endsWith(` ${frame.file.replace(/^.*[/\\]/, "")}`));
  const cleared = new Set(steps.filter(isCleared).map(firstWordOf));
  return only([...targets].filter((target) => !cleared.has(target)));
}

/** `[web 2/5]` may name a stage. `[web build 2/5]`, `[web internal]` and `[web] exporting to image` cannot. */
function startsWithTarget({ label, index, phase }: Step): boolean {
  const [first = "", ...others] = label.split(" ");
  if (first === "" || first.includes("/")) return false;
  if (index !== null) return others.length > 0;
  return (
    others.at(-1) === "internal" || (others.length === 0 && /^(?:export|write|push|cache-export)$/.test(phase ?? ""))
  );
}

function firstWordOf({ label }: Step): string {
  return label.split(" ", 1).join("");
}
