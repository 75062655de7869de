import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import { expect, test } from "vitest";

const source = join(import.meta.dirname, "../src");
const sourceFiles = readdirSync(source, { recursive: true }).map((file) => file.replaceAll(sep, "/"));
const layers = [
  ["action", "cli"],
  ["github", "fleet"],
  ["pipeline", "doctor"],
  ["recover", "changes"],
  ["verify", "staging", "debug", "cache"],
  ["health"],
  ["side", "compose"],
  ["bake", "push"],
  ["job"],
  ["build"],
  ["context"],
  ["request"],
  ["diagnose"],
  ["log"],
  ["dockerfile"],
  ["core"],
  ["docker"],
];
const folderOf = (path) => path.split("/")[0];
const layerOf = (path) => layers.findIndex((folders) => folders.includes(folderOf(path)));

const imports = sourceFiles
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    Array.from(readFileSync(join(source, file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g), ([, name]) => ({
      file,
      name,
    })),
  );

test("imports go only down the layers", () => {
  const local = imports.filter(({ name }) => name.startsWith("."));
  const wrongWay = local.filter(({ file, name }) => {
    const target = posix.join(dirname(file), name);
    return folderOf(target) !== folderOf(file) && layerOf(target) <= layerOf(file);
  });
  expect(local.length).toBeGreaterThan(100);
  expect(wrongWay).toEqual([]);
});

test.each([
  [/^dockerode$/, ["docker"]],
  [/^(tar-stream|@actions\/exec)$/, ["docker"]],
  [/^dockerfile-ast$/, ["dockerfile"]],
  [/^@actions\/(core|cache)$/, ["action", "cache", "github"]],
])("%s is known only to %j", (pattern, folders) => {
  const users = imports.filter(({ name }) => pattern.test(name)).map(({ file }) => folderOf(file));
  expect([...new Set(users)].sort()).toEqual(folders);
});

test.each(["diagnose", "log", "dockerfile"])("%s/ touches no file, process or network", (folder) => {
  const impure = /^node:(fs|child_process|net|http)|\/docker\//;
  expect(imports.filter(({ file, name }) => folderOf(file) === folder && impure.test(name))).toEqual([]);
});

test("only explain loads the code for saved logs", () => {
  const users = imports.filter(({ file, name }) => /(^|\/)saved\//.test(name) && !file.startsWith("log/saved/"));
  expect([...new Set(users.map(({ file }) => file))].sort()).toEqual(["cli/explain.ts", "diagnose/explain.ts"]);
  expect(imports.filter(({ name }) => name.endsWith("diagnose/explain.ts"))).toMatchObject([
    { file: "cli/explain.ts" },
  ]);
});

test("the readers' workings stay inside log/", () => {
  const inner = /\/log\/(stream|steps|buildkit|legacy|frame|messages|final-error|build-error)\.ts$/;
  expect(imports.filter(({ name }) => inner.test(name))).toEqual([]);
});

test.each([
  ["parses a name", /parseStepName/],
  ["has a pattern for a step's number or brackets", /\\d\+?\)?\\\/\(?\\d\+?\)?\\?[\] ]|\/\^\(?(\?:)?\\\[\[|\^Step /],
  [
    "matches a step's name",
    /\b(step\??\.(name|title|label)|failure\??\.step)\??\.(startsWith|endsWith|match|split|replace)|\.(test|exec)\((step\??\.(name|title|label)|failure\??\.step)\b/,
  ],
  [
    "knows the builder's own steps by name",
    /(exporting to|importing to|importing cache manifest|load metadata for|load build (context|definition))/,
  ],
])("nothing outside log/ %s", (_, pattern) => {
  const isCode = (line) => !/^\s*(\/\/|\/?\*)/.test(line);
  const found = sourceFiles
    // Signatures are Docker's errors, and some of those quote a step. Tools have brackets of their own.
    .filter((file) => file.endsWith(".ts") && !/^(log\/|diagnose\/(signatures|causes\/tools))/.test(file))
    .flatMap((file) =>
      readFileSync(join(source, file), "utf8")
        .split("\n")
        .filter(isCode)
        .map((line) => `${file}: ${line}`),
    );
  expect(found.filter((line) => pattern.test(line))).toEqual([]);
});

test("a build is either the user's or a side build", () => {
  const runners = sourceFiles.filter(
    (file) => file.endsWith(".ts") && /(?<!function )\brunBuild\(/.test(readFileSync(join(source, file), "utf8")),
  );
  expect(runners.map((file) => basename(file)).sort()).toEqual(["docker-build.ts", "side-build.ts"]);
});

const filesWith = (pattern) =>
  sourceFiles.filter((file) => file.endsWith(".ts") && pattern.test(readFileSync(join(source, file), "utf8"))).sort();

test("only apply deletes, but for those that remove what they made themselves", () => {
  const deleting = /\b(removeImage|pruneRecords|pruneUnused|removeBuilderState)\b/;
  expect(filesWith(deleting).filter((file) => !/^(docker|health\/apply)\//.test(file))).toEqual([
    "debug/images/clean.ts",
    "doctor/check-litter.ts",
    "staging/temporary-image.ts",
  ]);
});

test("planning waits for nothing", () => {
  expect(filesWith(/\b(async|await|Promise|process\.)/).filter((file) => file.startsWith("health/plan/"))).toEqual([]);
});

test("no file imports itself by way of others, not even for a type", () => {
  const importsOf = new Map(imports.map(({ file }) => [file, []]));
  for (const { file, name } of imports)
    if (name.startsWith(".")) importsOf.get(file).push(posix.join(dirname(file), name));
  const inCircle = [...importsOf.keys()].filter((file) => {
    const reached = new Set(importsOf.get(file));
    for (const each of reached) for (const next of importsOf.get(each) ?? []) reached.add(next);
    return reached.has(file);
  });
  expect(inCircle).toEqual([]);
});

test("every import is static, since the bundler decides what loads when", () => {
  expect(filesWith(/\bimport\(/)).toEqual([]);
});
