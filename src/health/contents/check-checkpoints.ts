// First learns which checkpoints are worth reading, and then reads those.
import { type Checkpoint, isEmpty, reusedPart } from "./checkpoints.ts";
import { cachedSteps } from "./comparable.ts";
import type { CheckedBuild } from "./cut-build.ts";
import { type Examined, examine, type LayerStore } from "./examine.ts";
import { troubleIn } from "./place-damage.ts";
import type { RecordedLayers } from "./provenance.ts";
import { readInDaemon, readOnBuilder } from "./read-checkpoint.ts";
import { describeStack, hasOldLayer, type Reader, recalled, type StackCheck, withVerdict } from "./reader.ts";
import { type BuildCheck, type DamagedBuildLayer, together } from "./result.ts";

export interface Rules {
  reader: Reader;
  /** Every step without checksums is in doubt, and not only one from before the boot. */
  isStrict: boolean;
  /** The layers that the job made are read as well. */
  readsNew: boolean;
  /** Whether a checkpoint's files can reach the result. */
  matters(checkpoint: Checkpoint, hasUnrecorded: boolean): boolean;
}

/** Adds to `result` as it goes. Throws only when the signal aborts. `recorded` is from the user's own build. */
export async function checkCheckpoints(
  build: CheckedBuild,
  checkpoints: readonly Checkpoint[],
  {
    reader,
    isStrict,
    readsNew,
    matters,
    store,
    recorded,
  }: Rules & { store: LayerStore; recorded: RecordedLayers | null },
  result: BuildCheck,
): Promise<void> {
  const { signal } = build.session;
  const add = ({ damage = [], unread = [], contents = "not-needed" }: Partial<StackCheck<DamagedBuildLayer>>) => {
    result.damage.push(...damage);
    result.unread.push(...unread);
    result.contents = together(result.contents, contents);
  };
  const tryOn = (checkpoint: Checkpoint, work: () => Promise<void>) => {
    signal.throwIfAborted();
    return work().catch((error) => add(withVerdict(troubleIn(error, checkpoint, store.inDaemon))));
  };

  const parts: (Examined & { isOld: boolean })[] = [];
  for (const whole of checkpoints) {
    const reused = readsNew ? whole : reusedPart(whole);
    if (isEmpty(reused) || !matters(whole, true)) continue;
    await tryOn(whole, async () => {
      const part = await examine(build, reused, recorded, store);
      if (!matters(whole, part.unrecorded.length > 0)) return;
      // Only provenance tells whether a stage that is no part of the image was ever exported.
      const mayLack =
        !part.recorded && !build.legacy && whole.isSource && whole.layers.at(-1)?.step?.status === "cached";
      const isInDoubt = (mayLack || part.unrecorded.length > 0) && (isStrict || (await part.isUnrecordedOld()));
      const unrecorded = mayLack && isInDoubt ? cachedSteps(reused.layers) : part.unrecorded;
      result.isInDoubt ||= isInDoubt;
      result.unrecorded.push(...unrecorded);
      if (unrecorded.length > 0) add({ contents: "skipped" });
      const isUnknown = part.stack.ids.length > 0 && !recalled(reader, part.stack);
      if (!isEmpty(part.checkpoint))
        parts.push({ ...part, isOld: isUnknown && (await hasOldLayer(reader, part.stack)) });
    });
  }

  result.hasOldLayers ||= result.isInDoubt || parts.some(({ isOld }) => isOld);

  // An old one lifts the time limit. A tall one spares the reading of those that it is built on.
  const height = ({ checkpoint }: Examined) => checkpoint.layers.length;
  for (const part of parts.toSorted((a, b) => Number(b.isOld) - Number(a.isOld) || height(b) - height(a))) {
    if (result.damage.some(({ inBase, base }) => inBase && base === part.checkpoint.root.base)) continue;
    const contents = recalled(reader, part.stack);
    const read = store.inDaemon ? readInDaemon : readOnBuilder;
    await tryOn(part.checkpoint, async () => add(contents ? { contents } : await read(build, part, reader)));
  }
  const own = store.inDaemon ? undefined : parts.find(({ checkpoint }) => !checkpoint.isSource);
  if (own) result.reused = describeStack(reader, own.stack);
}
