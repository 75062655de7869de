import {
  labelOf
} from "./chunk-OCSCBVDW.js";

// src/dockerfile/rewrite.ts
function linesOf({ lines }, first, last) {
  return lines.slice(first - 1, last);
}
function cutAt({ dockerfile, stage, next }, steps = [], stages = []) {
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
    ...following ? linesOf(dockerfile, following.from.firstLine) : []
  ];
  return { text: `${lines.join("\n")}
`, target };
}
function lastLineOf({ from, instructions }) {
  return (instructions.at(-1) ?? from).lastLine;
}

export {
  linesOf,
  cutAt
};
