// Pure. A build's provenance lists the layers of each step that has been exported, and exports nothing itself.
import type { Instruction } from "../../dockerfile/instruction.ts";

/**
 * For each operation of an instruction, the digests of its layers from the bottom: blobs, or diff ids on overlay2.
 * The list of an operation that was never exported is empty.
 */
export type RecordedLayers = (instruction: Instruction) => (readonly string[])[];

interface BuildKitMetadata {
  source?: { locations?: Record<string, { locations?: { ranges: { start: { line: number } }[] }[] }> };
  layers?: Record<string, { digest: string }[][]>;
}

/** Null when the metadata file has no provenance, as before buildx 0.14. */
export function recordedLayersIn(metadata: string | null): RecordedLayers | null {
  const provenance = JSON.parse(metadata ?? "{}")["buildx.build.provenance"];
  const { source, layers = {} }: BuildKitMetadata =
    provenance?.metadata?.["https://mobyproject.org/buildkit@v1#metadata"] ?? {};
  if (!source?.locations) return null;
  const operations = Object.entries(source.locations).map(([id, { locations = [] }]) => ({
    lines: locations.map(({ ranges }) => ranges[0]?.start.line),
    digests: layers[`${id}:0`]?.[0]?.map(({ digest }) => digest) ?? [],
  }));
  return ({ firstLine }) => operations.filter(({ lines }) => lines.includes(firstLine)).map(({ digests }) => digests);
}
