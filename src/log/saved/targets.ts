import type { Step, Transcript } from "../transcript.ts";

/** From buildx 0.17, when there are several targets. Compose prints it without `ERROR: `. */
const BAKE_ERROR = /(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /;
const COMPOSE_1_ERROR = /\bService '([^']{1,200})' failed to build/;
/** Compose's own progress, which ends with the services that it did not finish. */
const COMPOSE_PROGRESS = /^\W*Service ([\w.-]+) +Building\b/;

/** The target or service that the lines after the last step name. A legacy RUN's output is among them. */
export function targetNamedIn(messages: readonly string[], legacy: boolean): string | null {
  const namesBy = (pattern: RegExp) => messages.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  return namesBy(COMPOSE_1_ERROR).at(-1) ?? (legacy ? null : (namesBy(BAKE_ERROR).at(-1) ?? null));
}

/** The only service that Compose was still building. */
export function serviceLeftIn(messages: readonly string[]): string | null {
  return theOnly(messages.flatMap((line) => COMPOSE_PROGRESS.exec(line)?.[1] ?? []));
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
  return theOnly([...targets].filter((target) => !cleared.has(target)));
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

function theOnly(names: readonly string[]): string | null {
  return new Set(names).size === 1 ? (names[0] ?? null) : null;
}
