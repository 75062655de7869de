// Names the step or the base that a damaged layer belongs to.
import { codeOf } from "../../core/failure.ts";
import { type Checkpoint, lowerPart } from "./checkpoints.ts";
import { type Comparable, layersOf } from "./comparable.ts";
import { type CheckedBuild, CutBuildFailed, withImageOf } from "./cut-build.ts";
import { type DamagedBuildLayer, type DamagedLayer, damagedLayer } from "./result.ts";
import { UNMOUNTABLE } from "./store-errors.ts";

export async function placeDamage(
  build: CheckedBuild,
  part: Comparable,
  damage: readonly DamagedLayer[],
  inDaemon: boolean,
): Promise<DamagedBuildLayer[]> {
  const baseLayers = await countBaseLayers(build, part, inDaemon).catch(() => null);
  return damage.map((layer) => placed(layer, part, baseLayers));
}

/** A build of the check has met damage that keeps a layer from being read at all. */
export function damageIn(error: unknown, checkpoint: Checkpoint, inDaemon: boolean): DamagedBuildLayer | null {
  if (!(error instanceof CutBuildFailed)) return null;
  const { failure, prunable, cause } = error.diagnosis;
  if (codeOf(failure) !== "engine/cache-corrupt" || !prunable) return null;
  const layer = damagedLayer({
    problem: UNMOUNTABLE,
    isUnmountable: true,
    cause,
    copy: inDaemon ? "layer" : "snapshot",
  });
  return placed(layer, { checkpoint, recorded: null, unrecorded: [], layersAbove: 0 }, null);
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

function placed(layer: DamagedLayer, part: Comparable, baseLayers: number | null): DamagedBuildLayer {
  const { index, soundLayers } = layer;
  const { root, layers } = part.checkpoint;
  let inBase: boolean | null = layers.length === 0 || null;
  if (baseLayers !== null && soundLayers >= baseLayers) inBase = false;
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
