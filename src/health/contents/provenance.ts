// Pure. A build's provenance lists the layers of each step that has been exported, and exports nothing itself.
import type { Instruction } from "../../dockerfile/instruction.ts";

/** A blob. On overlay2 it is a diff id, and has no size. */
export interface RecordedLayer {
  digest: string;
  size: number;
}

/** For each operation of an instruction, its layers from the bottom. One that was never exported has none. */
export type RecordedLayers = (instruction: Instruction) => (readonly RecordedLayer[])[];

interface BuildKitMetadata {
  source?: { locations?: Record<string, { locations?: { ranges: { start: { line: number } }[] }[] }> };
  layers?: Record<string, RecordedLayer[][]>;
}

/** Null when the metadata file has no provenance, as before buildx 0.14. */
export function recordedLayersIn(metadata: string | null): RecordedLayers | null {
  const provenance = JSON.parse(metadata ?? "{}")["buildx.build.provenance"];
  const { source, layers = {} }: BuildKitMetadata =
    provenance?.metadata?.["https://mobyproject.org/buildkit@v1#metadata"] ?? {};
  if (!source?.locations) return null;
  const operations = Object.entries(source.locations).map(([id, { locations = [] }]) => ({
    lines: locations.map(({ ranges }) => ranges[0]?.start.line),
    stack: layers[`${id}:0`]?.[0] ?? [],
  }));
  return ({ firstLine }) => operations.filter(({ lines }) => lines.includes(firstLine)).map(({ stack }) => stack);
}
