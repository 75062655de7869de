// Pure. Which steps get a line that stays, and which are in the frame.
import type { LiveStep } from "../../log/live.ts";

/** A step of the builder's own, or one that was shown before, gets a line only if it took this long. */
const NOTABLE_SECONDS = 1;

/** One run has several builds: for a test, a check or a retry. The board remembers what the earlier ones showed. */
export function createBoard() {
  const shown = new Set<string>();
  /** How each step had ended when it left the frame. BuildKit can take a step up again. */
  const settled = new WeakMap<LiveStep, string>();
  const endOf = ({ status, seconds }: LiveStep) => (status === "failed" ? status : `${status} ${Math.floor(seconds)}`);
  const isOpen = (step: LiveStep) => step.status === "running" || settled.get(step) !== endOf(step);

  function deservesLine(step: LiveStep): boolean {
    const { status, seconds, index, phase } = step;
    if (status === "failed" && phase === "cache-import") return !shown.has(keyOf(step));
    if (status === "failed" || (status !== "cached" && seconds >= NOTABLE_SECONDS)) return true;
    if (phase === "run" || phase === "copy") return status !== "cached" || !shown.has(keyOf(step));
    const isDelivery = phase === "export" || phase === "write" || phase === "push" || phase === "cache-export";
    return (index !== null || isDelivery) && !shown.has(keyOf(step));
  }

  /** `ended` are new since the last call. */
  return function sort(steps: readonly LiveStep[], isOver: boolean): { ended: LiveStep[]; open: LiveStep[] } {
    const open = steps.filter(isOpen);
    // A FROM is done once it is resolved, and begins again with its download. So it waits for a step that needs it.
    const last = open.findLastIndex(
      ({ status, phase }) => status !== "running" && (phase === "run" || phase === "copy"),
    );
    const leaving = open.filter(({ status }, at) => status !== "running" && (isOver || at <= last));
    const ended = leaving.filter(deservesLine);
    for (const step of leaving) settled.set(step, endOf(step));
    for (const step of ended) shown.add(keyOf(step));
    return { ended, open: open.filter((step) => isOpen(step) && (step.status === "running" || deservesLine(step))) };
  };
}

/** Bake may show a step under another target each time. */
function keyOf({ name, platform, index, title }: LiveStep): string {
  return index === null ? name : `${platform} ${index} ${title}`;
}
