// Pure. Bake's metadata file has a key for each target, and one list of warnings for them all.

import type { BuildRun } from "../build/run-build.ts";
import { metadataField } from "../job/result.ts";
import type { Target } from "../job/target.ts";

type Fields = Readonly<Record<string, unknown>>;
export type BakeMetadata = Readonly<Record<string, Fields | readonly Warning[] | undefined>>;

/** `data` is the whole Dockerfile, in base64. */
export interface Warning {
  sourceInfo?: { data?: string };
}

const WARNINGS = "buildx.build.warnings";

export function warningsIn(metadata: BakeMetadata | null): readonly Warning[] {
  return (metadata?.[WARNINGS] ?? []) as readonly Warning[];
}

/** What `docker buildx build` would have written for one target. */
export function resultFrom(
  fields: Fields | null,
  warnings: readonly Warning[] = [],
): Pick<BuildRun, "imageId" | "metadata"> {
  if (!fields) return { imageId: null, metadata: null };
  const id = fields["containerimage.config.digest"] ?? fields["containerimage.digest"];
  const metadata = JSON.stringify({ ...fields, ...(warnings.length > 0 && { [WARNINGS]: warnings }) }, null, 2);
  return { imageId: typeof id === "string" ? id : null, metadata };
}

export function fieldsFor(metadata: BakeMetadata | null, name: string): Fields | null {
  return (metadata?.[name] ?? null) as Fields | null;
}

export function hasFailedCheck(fields: Fields | null): boolean {
  return (fields?.["result.statuscode"] ?? "0") !== "0";
}

/** Bake's own shape, for every target that has a result. Null when none has. */
export function bakeMetadataOf(targets: readonly Target[]): string | null {
  const warnings: Warning[] = [];
  const entries = targets.flatMap(({ name, request, status, metadata }) => {
    // `--call=check` has a result even when it fails.
    if (!metadata || (status !== "finished" && !metadataField({ metadata }, "result.json"))) return [];
    const { [WARNINGS]: own = [], ...fields } = JSON.parse(metadata);
    warnings.push(...own);
    return [[request.bake?.name ?? name, fields] as const];
  });
  if (entries.length === 0) return null;
  return JSON.stringify(
    { ...Object.fromEntries(entries), ...(warnings.length > 0 && { [WARNINGS]: warnings }) },
    null,
    2,
  );
}
