import { expect, test } from "vitest";
import { formatOption } from "../../src/bake/request.ts";
import { bakeRequestOf, parseBakeArguments } from "../../src/cli/bake-arguments.ts";
import { bakeOptionsIn } from "../../src/cli/build-options.ts";
import { composeRequestOf, parseComposeArguments } from "../../src/cli/compose-arguments.ts";
import { isBefore } from "../../src/compose/requirements.ts";

const { signal } = new AbortController();
const parseWith = (parse, line) => parse(line.split(" "), bakeOptionsIn(line.split(" ")));
const lineOf = (options) => options.map(formatOption).join(" ");

test.each([
  [
    "-fa.hcl -f=b.hcl api --set a.args.X=--push web",
    [],
    ["api", "web"],
    "--file=a.hcl --file=b.hcl --set=a.args.X=--push",
  ],
  ["--no-cache=false --pull --future=1", [], [], "--no-cache=false --pull --future=1"],
  ["--keep-going false --progress tty --metadata-file m --max-attempts 2 api", [], ["api"], ""],
  ["https://git.example/a.git#v1 api", ["https://git.example/a.git#v1"], ["api"], ""],
  ["git@git.example:a.git https://git.example/b.git", ["git@git.example:a.git", "https://git.example/b.git"], [], ""],
])("bake %s", async (line, remotes, targets, options) => {
  const request = await bakeRequestOf(parseWith(parseBakeArguments, line), "", signal);
  expect([request.remotes, request.targets, lineOf(request.options)]).toEqual([remotes, targets, options]);
});

test.each([
  ["-f a.yaml -p build build --push api", "--file=a.yaml --project-name=build", "--push", ["api"]],
  ["--pull build -f a.yaml --ssh default -m 1g", "--file=a.yaml", "--pull --ssh=default --memory=1g", []],
  ["--ansi never --parallel 2 --progress plain build -q --keep-going api", "", "", ["api"]],
  ["build --parallel api", "", "", ["api"]],
  ["--future=1 build --later=2", "--future=1", "--later=2", []],
])("compose %s", async (line, ofProject, ofBuild, services) => {
  const parsed = parseWith(parseComposeArguments, line);
  const { projectOptions, buildOptions } = await composeRequestOf(parsed, services, "", signal);
  expect([lineOf(projectOptions), lineOf(buildOptions), parsed.positionals]).toEqual([
    ofProject,
    ofBuild,
    ["build", ...services],
  ]);
});

test.each([
  [parseBakeArguments, "--keep-goin", "did you mean --keep-going?"],
  [parseBakeArguments, "--files=a.hcl", "did you mean --file?"],
  [parseBakeArguments, "--target api", "name targets as arguments"],
  [parseBakeArguments, "--set", "--help"],
  [parseComposeArguments, "build --load", "leave it out"],
  [parseComposeArguments, "--profiles x build", "did you mean --profile?"],
])("%o refuses %s", (parse, line, hint) => {
  expect(() => parseWith(parse, line)).toThrow(
    expect.objectContaining({ failure: expect.objectContaining({ hint: expect.stringContaining(hint) }) }),
  );
});

test("only a version that is known to be old is refused", () => {
  const versions = [
    "1.29.2",
    "v2.9.0",
    "2.36.2-desktop.1",
    "2.37.0",
    "2.40.3+ds1",
    "5.0.0",
    "dev",
    "v0.0.0+unknown",
    "",
  ];
  expect(versions.filter((version) => isBefore(version, [2, 37]))).toEqual(versions.slice(0, 3));
});
