import {
  flagsNamed,
  labelOf
} from "./chunk-QLDFBHAR.js";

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
function withCopiesOf(dockerfile, parts) {
  const copies = parts.flatMap((part) => {
    const isShadowed = !part.parent && dockerfile.stages.some(({ name }) => name === part.base.toLowerCase());
    const base = isShadowed ? `${part.base}:latest` : part.from.opens?.base;
    const platform = flagsNamed(part.from, "platform").map((value) => `--platform=${value} `);
    const body = linesOf(dockerfile, part.from.lastLine + 1, lastLineOf(part));
    return [`FROM ${platform.join("")}${base} AS buildmedic-${part.index}`, ...body];
  });
  const gather = ["FROM scratch", ...parts.map(({ index }) => `COPY --from=buildmedic-${index} /no-such-fil[e] /`)];
  return [...dockerfile.lines, ...copies, ...parts.length > 1 ? gather : [], ""].join("\n");
}
function lastLineOf({ from, instructions }) {
  return (instructions.at(-1) ?? from).lastLine;
}

export {
  linesOf,
  cutAt,
  withCopiesOf
};
