import { hasSucceeded, type Step } from "../log/transcript.ts";

/** What BuildKit's progress shows of one stage on one platform. */
export interface BuiltStage {
  /** The image that it starts from; null when that is `scratch` or another stage. */
  base: string | null;
  /** Its steps that were cached or finished, in order. */
  finished: Step[];
  /** The build imported an external cache. `finished` is then empty, because its steps cannot be matched to records. */
  imported: boolean;
  failed: boolean;
}

export function stagesIn(steps: readonly Step[]): BuiltStage[] {
  const byLabel = new Map<string, Step[]>();
  for (const step of steps) {
    // An image that only a `COPY --from` names has a `FROM` step with no label.
    const label = step.operation === "pull-image" ? step.name : step.instruction && !step.legacy ? step.label : null;
    if (label !== null) byLabel.set(label, [...(byLabel.get(label) ?? []), step]);
  }
  // The cache record of an imported step lacks its command. A record with that command would be another build's.
  const imported = steps.some(({ phase, status }) => phase === "cache-import" && status === "done");
  return Array.from(byLabel.values(), (stage) => {
    const finished = stage.filter((step) => step.phase !== "pull" && hasSucceeded(step));
    return {
      base: stage.find(({ image }) => image)?.image ?? null,
      finished: imported ? [] : finished.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)),
      imported,
      failed: stage.some(({ status }) => status === "failed"),
    };
  });
}
