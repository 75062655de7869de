import {
  expandVariables,
  flagsNamed,
  scopeAt
} from "./chunk-NQM655JV.js";
import {
  attributesOf
} from "./chunk-UMOU225A.js";

// src/dockerfile/stage-graph.ts
function stagesNeededBy(dockerfile, start) {
  const needsOf = (stage) => {
    const sources = sourcesOf(dockerfile, stage);
    return dockerfile.stages.filter(
      (other) => other === stage.parent || sources.some((source) => isNamed(other, source))
    );
  };
  const found = new Set(needsOf(start));
  for (const stage of found) for (const needed of needsOf(stage)) found.add(needed);
  return found;
}
function externalImages(dockerfile) {
  const { stages } = dockerfile;
  const isImage = (source) => !/^\d+$/.test(source) && !stages.some((stage) => isNamed(stage, source));
  const images = stages.flatMap((stage) => [
    stage.parent ? "" : stage.base,
    ...sourcesOf(dockerfile, stage).filter(isImage)
  ]);
  return [...new Set(images)].filter((image) => image !== "" && image !== "scratch");
}
function sourcesOf(dockerfile, stage) {
  return stage.instructions.flatMap((next) => sourcesAt({ dockerfile, stage, next }));
}
function sourcesAt(position) {
  const mounted = flagsNamed(position.next, "mount").flatMap((mount) => attributesOf(mount).get("from") ?? []);
  return [...flagsNamed(position.next, "from"), ...mounted].map(
    (source) => source.includes("$") ? expandVariables(source, scopeAt(position)) : source
  );
}
function stageNamed({ stages }, source) {
  return stages.findLast((stage) => isNamed(stage, source)) ?? null;
}
function isNamed({ name, index }, source) {
  return source.toLowerCase() === name || source === `${index}`;
}

export {
  stagesNeededBy,
  externalImages,
  sourcesAt,
  stageNamed
};
