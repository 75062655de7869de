import { expect, test } from "vitest";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";
import { expandVariables } from "../../src/dockerfile/expand-variables.ts";
import { externalImages } from "../../src/dockerfile/stage-graph.ts";

const parse = (text, buildArgs = {}) => parseDockerfile({ text, target: null, buildArgs });

test("stages have lower-case names and their own instructions, after a BOM and with CRLF", () => {
  const { stages } = parse("\ufeffARG A\r\nfrom a as Build\r\nrun x\r\nCOPY <<E /f\r\nFROM no\r\nE\r\nFROM b\r\n");
  expect(
    stages.map(({ index, name, instructions }) => [index, name, instructions.map((each) => each.keyword)]),
  ).toEqual([
    [0, "build", ["RUN", "COPY"]],
    [1, null, []],
  ]);
});

test.each([
  ["$A ${A} $NONE \\$A $", "a.b.c a.b.c  $A $"],
  ["${NONE:-${A}} ${EMPTY:-x} ${EMPTY-x} ${A:+y} ${NONE:+y}", "a.b.c x  y "],
  ["${A#*.} ${A##*.} ${A%.*} ${A%%.*} ${A/./-} ${A//./-}", "b.c c a.b a a-b.c a-b-c"],
])("%s expands", (text, expanded) => {
  expect(expandVariables(text, new Map(Object.entries({ A: "a.b.c", EMPTY: "" })))).toBe(expanded);
});

test("external images leave out stages and scratch", () => {
  const text = [
    "ARG TAG=1",
    'ARG BASE="node:${TAG}"',
    "ARG TOOL=tool:1",
    "FROM --platform=$BUILDPLATFORM $BASE AS Build",
    "ARG TOOL",
    "RUN --mount=type=bind,from=$TOOL,target=/t --mount=from=later,target=/l true",
    "FROM build AS later",
    "FROM scratch",
    "COPY --from=BUILD /a /a",
    "COPY --from=0 /a /a",
    "COPY --from=example.com/x:2 /a /a",
    "FROM nginx AS nginx",
  ].join("\n");
  expect(externalImages(parse(text, { TAG: "22" }))).toEqual(["node:22", "tool:1", "example.com/x:2", "nginx"]);
});

test("an ARG that doubles on every line stays bounded", () => {
  const [image] = externalImages(parse(`ARG A=x\n${"ARG A=$A$A\n".repeat(60)}FROM $A`));
  expect(image.length).toBeLessThan(100_000);
});
