// The user's instructions are copied as written, so that their steps stay cached.
import { type Dockerfile, labelOf, type Position, type Stage } from "./dockerfile.ts";
import { flagsNamed } from "./instruction.ts";

export function linesOf({ lines }: Dockerfile, first: number, last?: number): string[] {
  return lines.slice(first - 1, last);
}

/** Ends a stage at a position and adds `steps` there, with new `stages` in front. Build the `target` that it returns. */
export function cutAt(
  { dockerfile, stage, next }: Position,
  steps: readonly string[] = [],
  stages: readonly string[] = [],
) {
  const { firstLine, lastLine } = stage.from;
  const target = labelOf(stage);
  const from = linesOf(dockerfile, firstLine, lastLine).join("\n");
  const following = dockerfile.stages[stage.index + 1];
  const lines = [
    ...linesOf(dockerfile, 1, firstLine - 1),
    ...stages,
    stage.name ? from : `${from.trimEnd()} AS ${target}`,
    ...linesOf(dockerfile, lastLine + 1, next ? next.firstLine - 1 : lastLineOf(stage)),
    ...steps,
    // BuildKit lets a step mount a stage that comes later.
    ...(following ? linesOf(dockerfile, following.from.firstLine) : []),
  ];
  return { text: `${lines.join("\n")}\n`, target };
}

/** Appends a copy of each part, which is a stage with only its first instructions. The last stage needs them all. */
export function withCopiesOf(dockerfile: Dockerfile, parts: readonly Stage[]): string {
  const copies = parts.flatMap((part) => {
    // After `FROM node AS node`, that name means the stage.
    const isShadowed = !part.parent && dockerfile.stages.some(({ name }) => name === part.base.toLowerCase());
    const base = isShadowed ? `${part.base}:latest` : part.from.opens?.base;
    const platform = flagsNamed(part.from, "platform").map((value) => `--platform=${value} `);
    const body = linesOf(dockerfile, part.from.lastLine + 1, lastLineOf(part));
    return [`FROM ${platform.join("")}${base} AS buildmedic-${part.index}`, ...body];
  });
  // A pattern that matches nothing makes a stage needed, and copies no byte of it.
  const gather = ["FROM scratch", ...parts.map(({ index }) => `COPY --from=buildmedic-${index} /no-such-fil[e] /`)];
  return [...dockerfile.lines, ...copies, ...(parts.length > 1 ? gather : []), ""].join("\n");
}

function lastLineOf({ from, instructions }: Stage): number {
  return (instructions.at(-1) ?? from).lastLine;
}
