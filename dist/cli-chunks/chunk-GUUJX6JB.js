// src/job/bake/metadata.ts
var WARNINGS = "buildx.build.warnings";
function warningsIn(metadata) {
  return metadata?.[WARNINGS] ?? [];
}
function resultFrom(fields, warnings = []) {
  if (!fields) return { imageId: null, metadata: null };
  const id = fields["containerimage.config.digest"] ?? fields["containerimage.digest"];
  const metadata = JSON.stringify({ ...fields, ...warnings.length > 0 && { [WARNINGS]: warnings } }, null, 2);
  return { imageId: typeof id === "string" ? id : null, metadata };
}
function fieldsFor(metadata, name) {
  return metadata?.[name] ?? null;
}
function hasFailedCheck(fields) {
  return (fields?.["result.statuscode"] ?? "0") !== "0";
}
function bakeMetadataOf(targets) {
  const warnings = [];
  const entries = targets.flatMap(({ name, request, status, metadata }) => {
    if (!metadata || status !== "finished" && !metadata.includes('"result.json"')) return [];
    const { [WARNINGS]: own = [], ...fields } = JSON.parse(metadata);
    warnings.push(...own);
    return [[request.bake?.name ?? name, fields]];
  });
  if (entries.length === 0) return null;
  return JSON.stringify(
    { ...Object.fromEntries(entries), ...warnings.length > 0 && { [WARNINGS]: warnings } },
    null,
    2
  );
}

export {
  warningsIn,
  resultFrom,
  fieldsFor,
  hasFailedCheck,
  bakeMetadataOf
};
