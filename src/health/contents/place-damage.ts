// Names the step or the base that a damaged layer belongs to.
import { codeOf } from "../../core/failure.ts";
import { type Checkpoint, lowerPart } from "./checkpoints.ts";
import { type Comparable, layersOf } from "./comparable.ts";
import { type CheckedBuild, CutBuildFailed, withImageOf } from "./cut-build.ts";
import { type ContentCheck, type DamagedBuildLayer, type DamagedLayer, damagedLayer, whyUnread } from "./result.ts";
import { UNMOUNTABLE } from "./store-errors.ts";

export async function placeDamage(
  build: CheckedBuild,
  part: Comparable,
  damage: readonly DamagedLayer[],
  inDaemon: boolean,
): Promise<DamagedBuildLayer[]> {
  if (damage.length === 0) return [];
  const baseLayers = await countBaseLayers(build, part, inDaemon).catch(() => null);
  return damage.map((layer) => placed(layer, part, baseLayers));
}

/** A build of the check can meet damage that keeps a layer from being read at all. Any other error says nothing. */
export function troubleIn(error: unknown, checkpoint: Checkpoint, inDaemon: boolean): ContentCheck<DamagedBuildLayer> {
  const diagnosis = error instanceof CutBuildFailed ? error.diagnosis : null;
  if (!diagnosis?.prunable || codeOf(diagnosis.failure) !== "engine/cache-corrupt")
    return { damage: [], unread: [whyUnread(null, error)] };
  const layer = damagedLayer({
    problem: UNMOUNTABLE,
    isUnmountable: true,
    cause: diagnosis.cause,
    copy: inDaemon ? "layer" : "snapshot",
  });
  return { damage: [placed(layer, { checkpoint, recorded: null }, null)], unread: [] };
}

async function countBaseLayers(build: CheckedBuild, { checkpoint, recorded }: Comparable, inDaemon: boolean) {
  if (checkpoint.root.base === "scratch") return 0;
  if (checkpoint.layers.length === 0) return Number.POSITIVE_INFINITY;
  // The base's ONBUILD triggers are operations of the same line.
  const counts = (recorded?.(checkpoint.root.from) ?? []).flatMap(({ length }) => length || []);
  if (counts.length > 0) return Math.min(...counts);
  if (!inDaemon) return null;
  return withImageOf(build, lowerPart(checkpoint, 0), async ({ layers }) => layers.length - (build.legacy ? 0 : 1));
}

function placed(
  layer: DamagedLayer,
  part: Pick<Comparable, "checkpoint" | "recorded">,
  baseLayers: number | null,
): DamagedBuildLayer {
  const { index } = layer;
  const { root, layers } = part.checkpoint;
  let inBase: boolean | null = layers.length === 0 || null;
  if (baseLayers !== null && (index ?? 0) >= baseLayers) inBase = false;
  else if (baseLayers !== null && index !== null) inBase = true;
  const maker = index === null || inBase ? null : layers.find((_, at) => layersOf(part, at + 1).length > index);
  return {
    ...layer,
    base: root.base === "scratch" ? null : root.base,
    inBase,
    step: maker?.step ?? null,
    steps: layers.flatMap(({ step }) => step ?? []),
  };
}
