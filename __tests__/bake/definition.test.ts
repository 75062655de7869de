import { expect, test } from "vitest";
import { blame } from "../../src/bake/blame.ts";
import { fieldsOf, flagsOf, formatDefinition, membersOf } from "../../src/bake/definition.ts";
import { metadataFromLog } from "../../src/bake/metadata-from-log.ts";
import { neededSteps } from "../../src/bake/needed-steps.ts";
import { withOverrides } from "../../src/bake/overrides.ts";
import { formatOption } from "../../src/bake/request.ts";
import { sharedStepsIn, withLinksApart } from "../../src/bake/shared-steps.ts";
import { targetsOf } from "../../src/bake/targets.ts";
import { splitPair } from "../../src/core/attributes.ts";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";
import { targetsToBuild } from "../../src/job/target.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { partOf } from "../../src/log/target-part.ts";

const pairs = (texts) => texts.map(splitPair).map(([name, value]) => ({ name, value }));
const requestOf = (...flags) => ({ context: ".", flags: pairs(flags), env: {}, stdinFile: null });
const texts = (flags) => flags.map((flag) => formatOption(flag).slice(2));
const local = { remotes: [], targets: [], options: [], env: {}, stdinFile: null };
const TEMPLATE = "$".concat("{x}");

function logOf(targets, ...lines) {
  const recorder = createRecorder({ targets });
  recorder.write("stderr", `${lines.join("\n")}\n`);
  return recorder.finish();
}

test.each([
  [{ output: ["type=image,push=true"] }, { output: [{ push: "true", type: "image" }] }, "output=type=image,push=true"],
  [{ output: ['type=image,"name=a,b"'] }, { output: [{ name: "a,b", type: "image" }] }, 'output=type=image,"name=a,b"'],
  [{ ssh: ["key=a,b"] }, { ssh: [{ id: "key", paths: ["a", "b"] }] }, "ssh=key=a,b"],
  [
    { attest: ["type=sbom,disabled=true"] },
    { attest: [{ disabled: true, type: "sbom" }] },
    "attest=type=sbom,disabled=true",
  ],
  [{ args: { A: TEMPLATE } }, { args: { A: `$${TEMPLATE}`, B: null } }, `build-arg=A=${TEMPLATE}`],
  [
    { policy: ["filename=p.rego,strict=true"] },
    { policy: [{ Files: [{ Filename: "p.rego" }], Reset: false, Strict: true, LogLevel: null }] },
    "policy=filename=p.rego,strict=true",
  ],
])("%j and a newer release's %j are the same flag", (old, current, flag) => {
  expect([texts(flagsOf(old)), texts(flagsOf(current))]).toEqual([[flag], [flag]]);
});

test("a request's text stays text in a definition", () => {
  const target = fieldsOf(requestOf(`build-arg=A=${TEMPLATE}=%{y}`, "pull"));
  expect(JSON.parse(formatDefinition({ target: { t: target } })).target.t).toEqual({
    args: { A: `$${TEMPLATE}=%%{y}` },
    pull: true,
  });
});

test("a group may have the name of one of its targets", () => {
  const definition = {
    group: { default: { targets: ["app"] }, app: { targets: ["app", "db"] } },
    target: { app: {}, db: {}, link: {} },
  };
  expect(membersOf(definition, ["default"]).sort()).toEqual(["app", "db"]);
});

test("paths in a remote definition are in its repository, unless they start with cwd://", () => {
  const source = "https://git.test/o/r.git#abc:app";
  const printed = {
    context: `${source}/api`,
    dockerfile: "ci/Dockerfile",
    contexts: { lib: "../lib", here: "cwd://out", image: "docker-image://x" },
  };
  const bake = { ...local, remotes: [source], env: { BUILDX_BAKE_GIT_AUTH_TOKEN: "t" } };
  const [api, foreign] = targetsOf(
    bake,
    { target: { api: printed, foreign: { context: "https://other.test/r.git" } } },
    "",
  );
  expect(texts(api.request.flags)).toEqual([
    "file=ci/Dockerfile",
    "build-context=lib=https://git.test/o/r.git#abc:lib",
    "build-context=here=out",
    "build-context=image=docker-image://x",
    "secret=id=GIT_AUTH_TOKEN.git.test,env=BUILDX_BAKE_GIT_AUTH_TOKEN",
  ]);
  expect(foreign.request.flags).toEqual([]);
});

test.each([
  [{ context: "api" }, "https://git.test/r.git#abc:api"],
  [{ context: "src" }, "https://git.test/r.git#abc:src"],
  [{ context: "api", dockerfile: "cwd://Dockerfile" }, "https://git.test/r.git#abc:api"],
  [{ context: "src", dockerfile: "cwd://Dockerfile" }, "src"],
  [{ context: ".", dockerfile: "cwd://Dockerfile" }, "."],
])("in a remote definition, an older buildx's %j has the context %s", (app, expected) => {
  const [{ request }] = targetsOf({ ...local, remotes: ["https://git.test/r.git#abc"] }, { target: { app } }, "");
  expect(request.context).toBe(expected);
});

test.each([
  [{}, ["app", "base", "other"]],
  [{ base: "failed" }, ["other"]],
  [{ app: "failed" }, ["other"]],
  [{ base: "finished", other: "built" }, ["app", "other"]],
])("after %j, %j are built", (statuses, expected) => {
  const definition = {
    group: { default: { targets: ["app", "other"] } },
    target: { app: { contexts: { x: "target:base" } }, base: {}, other: {} },
  };
  const targets = targetsOf(local, definition, "").map((each) => ({
    ...each,
    status: statuses[each.name] ?? "pending",
  }));
  expect(targetsToBuild(targets).map(({ name }) => name)).toEqual(expected);
});

test.each([
  ["nothing changed", ["push", "set=*.cache-to=u"], ["cache-to=u"], ["cache-to=u"], ["push", "set=*.cache-to=u"]],
  ["tags stay as they were printed", ["set=*.tags+=x"], ["tag=x"], ["tag=x"], ["set=a.tags=x", "set=b.tags=x"]],
  [
    "a target that inherits from a finished one still pushes",
    [],
    ["output=type=registry"],
    ["output=type=cacheonly"],
    ["set=a.output=type=cacheonly", "set=b.output=type=registry"],
  ],
  ["a filter can only be emptied", [], ["no-cache-filter=x"], [], ["set=a.no-cache-filter="]],
  [
    "a cache is added",
    [],
    ["cache-from=u"],
    ["cache-from=u", "cache-from=ours"],
    ["set=a.cache-from=u", "set=a.cache-from=ours", "set=b.cache-from=u"],
  ],
  [
    "the user's --set is dropped for one target, and kept for the other",
    ["set=*.cache-to+=u"],
    ["cache-to=u"],
    [],
    ["set=a.cache-to=", "set=b.cache-to=u"],
  ],
  [
    "--push would win over a changed output",
    ["push"],
    ["output=type=registry"],
    ["output=type=cacheonly"],
    ["set=a.output=type=cacheonly", "set=b.output=type=registry"],
  ],
  ["so would --no-cache", ["no-cache"], ["no-cache"], [], ["set=a.no-cache=false", "set=b.no-cache=true"]],
  [
    "arguments and attestations are only added",
    ["set=a.args.A=1"],
    ["build-arg=A=1"],
    ["build-arg=A=1", "build-arg=B=2", "attest=type=sbom"],
    ["set=a.args.A=1", "set=a.attest=type=sbom", "set=a.args.B=2"],
  ],
])("overrides: %s", (_, options, printed, wanted, expected) => {
  const unchanged = { name: "b", printed: requestOf(...printed), wanted: requestOf(...printed) };
  expect(
    texts(withOverrides(pairs(options), [{ ...unchanged, name: "a", wanted: requestOf(...wanted) }, unchanged])),
  ).toEqual(expected);
});

const EXPORT = [
  "#1 [a] exporting to image",
  "#1 exporting manifest sha256:11 done",
  "#1 exporting config sha256:cc done",
];
const PUSH = "#1 pushing manifest for r.test/a:1@sha256:11 0.1s done";
const LOAD = ["#1 [a] exporting to docker image format", ...EXPORT.slice(1), "#1 DONE 1s", "#2 importing to docker"];
const pushing = ["tag=r.test/a:1", "output=type=registry"];

test.each([
  ["its push is done", pushing, [...EXPORT, PUSH, "#1 DONE 1s"], true],
  ["its exporter was cancelled", pushing, [...EXPORT, PUSH, "#1 CANCELED"], false],
  ["a tag is left", [...pushing, "tag=r.test/a:2"], [...EXPORT, PUSH, "#1 DONE 1s"], false],
  [
    "a node has pushed its part of latest",
    ["tag=r.test/a", "output=type=registry"],
    [...EXPORT, "#1 pushing manifest for r.test/a 0.1s done", "#1 DONE 1s"],
    false,
  ],
  [
    "its push by digest is done",
    ["output=type=image,name=r.test/a,push=true,push-by-digest=true"],
    [...EXPORT, "#1 pushing manifest for r.test/a 0.1s done", "#1 DONE 1s"],
    true,
  ],
  ["its cache export has not begun", [...pushing, "cache-to=type=gha"], [...EXPORT, PUSH, "#1 DONE 1s"], false],
  ["its second output has not begun", [...pushing, "output=type=local,dest=x"], [...EXPORT, PUSH, "#1 DONE 1s"], false],
  ["only another target has exported", pushing, [EXPORT[0].replace("[a]", "[b]"), PUSH, "#1 DONE 1s"], false],
  ["its import is done", ["output=type=docker"], [...LOAD, "#2 DONE 1s"], true],
  ["an import is running", ["output=type=docker"], LOAD, false],
  ["it exports nothing", [], ["#1 [a 1/1] RUN true", "#1 DONE 1s"], false],
])("in a Bake that failed, a target has finished if %s: %j %j %j", (_, flags, lines, isFinished) => {
  const whole = logOf(["a", "b"], ...lines);
  const digests = { "containerimage.digest": "sha256:11", "containerimage.config.digest": "sha256:cc" };
  expect(metadataFromLog(requestOf(...flags), partOf(whole, "a"), whole)).toEqual(
    isFinished ? expect.objectContaining(digests) : null,
  );
});

const planOf = (name, text, links = []) => ({
  name,
  links,
  needed: neededSteps(parseDockerfile({ text, target: null, buildArgs: {} }), new Set(links)),
});

test("a target gets the shared steps below its own, and none that it has not reached", () => {
  const { steps } = logOf(
    ["a", "b"],
    ...["1/4] FROM docker.io/library/x:1@sha256:11", "2/4] RUN one", "4/4] RUN three"].flatMap((name, id) => [
      `#${id + 1} [b build ${name}`,
      `#${id + 1} CACHED`,
    ]),
    "#9 [b build 3/4] RUN two",
    "#9 [a 3/4] RUN two",
  );
  const borrowed = sharedStepsIn(steps)(planOf("a", "FROM x:1\nRUN one\nRUN two\nRUN three\n"), false);
  expect(borrowed.map(({ target, label, index, status }) => [target, label, index, status])).toEqual([
    ["a", "a", 1, "cached"],
    ["a", "a", 2, "cached"],
  ]);
});

test("a linked target's step is its own, also where the stage that it replaces has the same text", () => {
  const text = "FROM x:1 AS base\nRUN one\n";
  const plans = [planOf("app", `${text}FROM base\nRUN two\n`, ["base"]), planOf("base", text)];
  const { steps } = logOf(["app", "base"], "#1 [app base 2/2] RUN one", "#2 [app stage-1 1/1] RUN two");
  expect(withLinksApart(steps, plans).map(({ target }) => target)).toEqual(["base", "app"]);
});

const RULE = "--------------------";
const FAILED_RUN = 'process "/bin/sh -c two" did not complete successfully: exit code: 2';

test.each([
  [
    "only its frame names",
    ["Dockerfile:2", RULE, "   2 | >>> RUM two", RULE, "ERROR: failed to solve: dockerfile parse error"],
    "b",
    /parse error/,
  ],
  ["only the last line names", ["ERROR: target b: failed to solve: failed to read dockerfile"], "b", /failed to read/],
  [
    "has the step, though another noticed first",
    ["#1 [b 2/2] RUN two", `#1 ERROR: ${FAILED_RUN}`, `ERROR: target a: failed to solve: ${FAILED_RUN}`],
    "b",
    /exit code: 2/,
  ],
  [
    "has the step, though buildx then crashed",
    ["#1 [b 2/2] RUN two", `#1 ERROR: ${FAILED_RUN}`, "panic: send on closed channel"],
    "b",
    /exit code: 2/,
  ],
  ["nothing names is none", ["ERROR: additional privileges requested"], null, /privileges/],
])("the failed target that %s", (_, lines, expected, error) => {
  const suspects = Object.entries({ a: "FROM x\nRUN one\n", b: "FROM x\r\nRUM two\r\n" }).map(([name, text]) => ({
    ...planOf(name, text),
    text,
    target: { name, request: requestOf() },
  }));
  const { target, errors } = blame(logOf(["a", "b"], ...lines), suspects);
  expect(target?.name ?? null).toBe(expected);
  expect(errors.errors[0].text).toMatch(error);
});
