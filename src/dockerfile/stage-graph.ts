import { attributesOf } from "../core/attributes.ts";
import type { Dockerfile, Position, Stage } from "./dockerfile.ts";
import { expandVariables } from "./expand-variables.ts";
import { flagsNamed, type Instruction } from "./instruction.ts";
import { scopeAt } from "./scope.ts";

/** The stages that have to be built for `start`, which may be the first part of a stage. */
export function stagesNeededBy(dockerfile: Dockerfile, start: Stage): Set<Stage> {
  const needsOf = (stage: Stage) => {
    const sources = sourcesOf(dockerfile, stage);
    return dockerfile.stages.filter(
      (other) => other === stage.parent || sources.some((source) => isNamed(other, source)),
    );
  };
  const found = new Set(needsOf(start));
  for (const stage of found) for (const needed of needsOf(stage)) found.add(needed);
  return found;
}

/** Every image, not stage or scratch, that a FROM, a `COPY --from` or a `RUN --mount` names. */
export function externalImages(dockerfile: Dockerfile): string[] {
  const { stages } = dockerfile;
  const isImage = (source: string) => !/^\d+$/.test(source) && !stages.some((stage) => isNamed(stage, source));
  const images = stages.flatMap((stage) => [
    stage.parent ? "" : stage.base,
    ...sourcesOf(dockerfile, stage).filter(isImage),
  ]);
  return [...new Set(images)].filter((image) => image !== "" && image !== "scratch");
}

/** The stages and images that a stage copies from or mounts. */
function sourcesOf(dockerfile: Dockerfile, stage: Stage): string[] {
  return stage.instructions.flatMap((next) => sourcesAt({ dockerfile, stage, next }));
}

/** The stages and images that the instruction after a position copies from or mounts. */
export function sourcesAt(position: Position & { next: Instruction }): string[] {
  const mounted = flagsNamed(position.next, "mount").flatMap((mount) => attributesOf(mount).get("from") ?? []);
  return [...flagsNamed(position.next, "from"), ...mounted].map((source) =>
    source.includes("$") ? expandVariables(source, scopeAt(position)) : source,
  );
}

export function stageNamed({ stages }: Dockerfile, source: string): Stage | null {
  return stages.findLast((stage) => isNamed(stage, source)) ?? null;
}

function isNamed({ name, index }: Stage, source: string): boolean {
  return source.toLowerCase() === name || source === `${index}`;
}
