// Which of a checkpoint's layers can be compared: those that were reused, and that the engine has checksums for.
import type { Step } from "../../log/transcript.ts";
import { hasFlag } from "../../request/request.ts";
import { type Checkpoint, type LayerStep, lowerPart } from "./checkpoints.ts";
import { buildUpTo, type CheckedBuild } from "./cut-build.ts";
import { type RecordedLayer, type RecordedLayers, recordedLayersIn } from "./provenance.ts";

export interface Comparable {
  checkpoint: Checkpoint;
  /** Null when the engine gives no provenance. Every reused step is then taken to have checksums. */
  recorded: RecordedLayers | null;
  /** The reused steps that have none. */
  unrecorded: Step[];
  /** How many reused layers lie above the `checkpoint`. */
  layersAbove: number;
}

/** `known` is from the user's own build. Without it, the reused part is built again to ask. */
export async function comparablePart(
  build: CheckedBuild,
  reused: Checkpoint,
  known: RecordedLayers | null,
  inDaemon: boolean,
): Promise<Comparable> {
  const { layers, root } = reused;
  const asks = async () =>
    build.legacy || !build.session.docker.buildx ? null : recordedLayersIn((await buildUpTo(build, reused)).metadata);
  const recorded = known?.(layers.at(-1)?.instruction ?? root.from).length ? known : await asks();
  if (!recorded) return { checkpoint: reused, recorded, unrecorded: [], layersAbove: 0 };

  const isRecorded = layers.map(({ instruction }) => recorded(instruction).some(({ length }) => length > 0));
  if (inDaemon && layers.length > 0 && !isRecorded.includes(true) && baseHasNoLayers(build, reused, recorded))
    throw new Error(`the daemon lists no layers for ${root.base}`);
  const makesLayer = ({ instruction }: LayerStep) => recorded(instruction).length > 0;
  const lacking = layers.filter((layer, index) => !isRecorded[index] && makesLayer(layer));
  const end = layers.findIndex((layer) => lacking.includes(layer) && layer.step?.status !== "done");
  const count = isRecorded.slice(0, end < 0 ? undefined : end).lastIndexOf(true) + 1;
  const layersAbove = layers.slice(count).filter(makesLayer).length;
  return { checkpoint: lowerPart(reused, count), recorded, unrecorded: cachedSteps(lacking), layersAbove };
}

export function cachedSteps(layers: readonly LayerStep[]): Step[] {
  return layers.flatMap(({ step }) => (step?.status === "cached" ? step : []));
}

/** The daemon may have lost them, and then no step may be built on that base: see `lostBases`. A context has no layers. */
function baseHasNoLayers({ request }: CheckedBuild, { root }: Checkpoint, recorded: RecordedLayers): boolean {
  if (root.base === "scratch" || hasFlag(request, "build-context")) return false;
  const operations = recorded(root.from);
  return operations.length > 0 && operations.every(({ length }) => length === 0);
}

/** From the bottom, as the engine recorded them after the first `count` of the part's steps. */
export function layersOf(
  { checkpoint, recorded }: Pick<Comparable, "checkpoint" | "recorded">,
  count = checkpoint.layers.length,
): readonly RecordedLayer[] {
  const instruction = checkpoint.layers[count - 1]?.instruction ?? checkpoint.root.from;
  return recorded?.(instruction).toSorted((a, b) => b.length - a.length)[0] ?? [];
}
