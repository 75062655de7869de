import { join } from "node:path";
import { expect, test } from "vitest";
import { dockerfileOrigin } from "../../src/context/dockerfile-origin.ts";
import { splitPair } from "../../src/core/attributes.ts";
import { plannedDeliveries } from "../../src/job/planned-deliveries.ts";
import { asksToLoad, asksToPush, exportsNoImage, tagsOf, withOnlyPushesOf } from "../../src/request/exports.ts";

function request(context, ...options) {
  const flags = options.map(splitPair).map(([name, value]) => ({ name, value }));
  return { context, flags, env: {}, stdinFile: null };
}

const git = (remote, ref, path) => ({ from: "git", remote, ref, path });

test.each([
  [["app"], { from: "disk", path: join("app", "Dockerfile") }],
  [["app", "file=other"], { from: "disk", path: "other" }],
  [["https://h/o/r.git#abc:sub", "file=ci/D"], git("https://h/o/r.git", "abc", "sub/ci/D")],
  [["https://h/o/r.git#:/sub/"], git("https://h/o/r.git", "HEAD", "sub/Dockerfile")],
  [["https://h/o/r.git?ref=v1&subdir=sub"], git("https://h/o/r.git", "v1", "sub/Dockerfile")],
  [["git@h:o/r.git#main", "file=./D"], git("git@h:o/r.git", "main", "D")],
  [["https://h/context.tar.gz"], { from: "url", url: "https://h/context.tar.gz" }],
  [["https://h/o/r.git", `file=${import.meta.filename}`], { from: "disk", path: import.meta.filename }],
  [["-"], { from: "stdin", path: "Dockerfile" }],
])("the Dockerfile of %j", (args, origin) => {
  expect(dockerfileOrigin(request(...args))).toEqual(origin);
});

test.each([
  ["type=docker", "load"],
  ["type=docker,dest=image.tar", ""],
  ["type=registry", "push"],
  ["type=image,push=true", "push"],
  ["type=image,push=false", ""],
  ["out", "files"],
  ["type=tar,dest=out.tar", "files"],
])("the output %s", (output, effect) => {
  const build = request(".", `output=${output}`);
  const effects = { load: asksToLoad(build), push: asksToPush(build), files: exportsNoImage(build) };
  expect(
    Object.keys(effects)
      .filter((name) => effects[name])
      .join(),
  ).toBe(effect);
});

test.each([[["push", "tag=a", "tag=b"]], [['output=type=image,"name=a,b",push=true']]])(
  "%j pushes only what is left",
  (options) => {
    const build = request(".", ...options);
    const names = plannedDeliveries(build).map(({ name }) => name);
    const after = (...done) =>
      withOnlyPushesOf(
        build,
        names.filter((name) => !done.includes(name)),
      );
    expect([tagsOf(after("a")), asksToPush(after("a"))]).toEqual([["b"], true]);
    expect(asksToPush(after("a", "b"))).toBe(false);
  },
);
