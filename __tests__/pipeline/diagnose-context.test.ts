import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { diagnoseBuild } from "../../src/pipeline/diagnose-build.ts";
import { diagnoseContext } from "../../src/pipeline/diagnose-context.ts";
import { explain, record, savedLogs } from "../diagnose/logs.ts";

const session = { signal: new AbortController().signal, redact: createRedactor([]) };
const CODE = "line\n".repeat(50);

/** `files` are names, or a name with its text, or with `-> target` for a link. */
function project(steps, files, flags = []) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "context-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const entry of [["Dockerfile", `FROM x\n${steps.join("\n")}\n`], ...files]) {
    const [name, text = CODE] = [entry].flat();
    mkdirSync(dirname(join(root, name)), { recursive: true });
    if (text.startsWith("-> ")) symlinkSync(text.slice(3), join(root, name));
    else writeFileSync(join(root, name), text);
  }
  const given = flags.map(([name, value]) => ({ name, value: value.replace("ROOT", root) }));
  return { root, request: { context: root, flags: given, env: {}, stdinFile: null } };
}

/** The last step fails, as buildx reports it. */
async function fail(steps, files, error, output = "", flags = []) {
  const { root, request } = project(steps, files, flags);
  const [step, line] = [steps.at(-1), steps.length + 1];
  const printed = output.split("\n").map((text) => `#5 0.123 ${text}\n`);
  const frame = `Dockerfile:${line}\n--------------------\n   ${line} | >>> ${step}\n--------------------\n`;
  const stderr = `#5 [2/2] ${step}\n${printed.join("")}#5 ERROR: ${error}\n${frame}ERROR: failed to solve: ${error}\n`;
  const { failure } = await diagnoseBuild(session, request, { exitCode: 1, transcript: record({ stderr }) });
  return { ...failure, sources: failure.sources.map(({ file, line }) => `${relative(root, file)}:${line}`) };
}

describe("the source line", () => {
  const ENDED = 'process "/bin/sh -c x" did not complete successfully: exit code: 1';
  const sourcesOf = async (steps, files, places, flags) => {
    const output = [places].flat().map((place) => (/ /.test(place) ? place : `${place}:1: error: no`));
    return (await fail(steps.split(" / "), files, ENDED, output.join("\n"), flags)).sources;
  };
  const ALL = "WORKDIR /app / COPY . .";
  const TWINS = ["a/m.c", "b/m.c"];

  // biome-ignore format: a table
  test.each([
    ["a relative path", `${ALL} / RUN cc`, ["m.c", "a/m.c"], "./m.c:3", "m.c:3"],
    ["an absolute path", `${ALL} / RUN cc`, TWINS, "/app/b/../a/m.c:3", "a/m.c:3"],
    ["a folder copied elsewhere", "COPY b /src / WORKDIR /src / RUN cc", TWINS, "m.c:3", "b/m.c:3"],
    ["a path with spaces", `${ALL} / RUN tsc`, ["a b/m n.ts", "n.ts"], "a b/m n.ts(3,1): error TS1: no", "a b/m n.ts:3"],
    ["a renamed file", "COPY a/m.c /n.c / RUN cc", TWINS, "n.c:3", "a/m.c:3"],
    ["a file copied into a folder", "COPY a/m.c /tmp / RUN cc", TWINS, "/tmp/m.c:3", "a/m.c:3"],
    ["a pattern", "COPY a/*.[ch] x/ / RUN cc", TWINS, "x/m.c:3", "a/m.c:3"],
    ["the JSON form", 'COPY ["a b", "/x"] / RUN cc', ["a b/m.c"], "/x/m.c:3", "a b/m.c:3"],
    ["variables", 'ARG D=b / ENV H=/h / WORKDIR $H / WORKDIR "s" / COPY ${D} . / RUN cc', TWINS, "/h/s/m.c:3", "b/m.c:3"],
    ["--parents", "COPY --parents */m.c /x/ / RUN cc", TWINS, "/x/b/m.c:3", "b/m.c:3"],
    ["the later of two copies", "COPY a . / COPY b . / RUN cc", TWINS, "m.c:3", "b/m.c:3"],
    ["the earlier, if the later is ignored", "COPY a . / COPY b . / RUN cc", [...TWINS, [".dockerignore", "b/*.c"]], "m.c:3", "a/m.c:3"],
    ["the earlier, if the later is excluded", "COPY a . / COPY --exclude=*.c b . / RUN cc", TWINS, "m.c:3", "a/m.c:3"],
    ["a parent stage", "FROM x AS p / WORKDIR /p / COPY b . / FROM p / RUN cc", TWINS, "m.c:3", "b/m.c:3"],
    ["another stage", "COPY . /s / FROM x / COPY --from=0 /s/b /t / RUN cc", TWINS, "/t/m.c:3", "b/m.c:3"],
    ["a stage's dependencies beside it", `${ALL} / COPY --from=0 /d ./d / RUN cc`, ["m.c"], "m.c:3", "m.c:3"],
    ["a bind mount", "WORKDIR /w / COPY a . / RUN --mount=source=b,target=. cc", TWINS, "m.c:3", "b/m.c:3"],
    ["a mounted file", "RUN --mount=type=bind,src=a/m.c,dst=/n.c cc", TWINS, "/n.c:3", "a/m.c:3"],
    ["a cd", `${ALL} / RUN cd b && cc`, ["m.c", ...TWINS], "m.c:3", "b/m.c:3"],
    ["a cd to a build folder", `${ALL} / RUN mkdir o && cd o && cc`, ["m.c"], "../m.c:3", "m.c:3"],
    ["a cd to a folder that only the shell knows", `${ALL} / RUN cd "$(cat d)" && cc`, ["a/m.c"], "m.c:3", "a/m.c:3"],
    ["a cd inside a script", `${ALL} / RUN ./build`, ["a/m.c"], "m.c:3", "a/m.c:3"],
    ["make's folder", `${ALL} / RUN make`, ["m.c", ...TWINS], ["make[1]: Entering directory '/app/b'", "m.c:3"], "b/m.c:3"],
    ["a last line with no line break", `${ALL} / RUN cc`, [["m.c", "1\r\n2"]], "m.c:2", "m.c:2"],
  ])("is found through %s", async (_, steps, files, places, source) => {
    expect(await sourcesOf(steps, files, places)).toEqual([source]);
  });

  // biome-ignore format: a table
  test.each([
    ["a file that was never copied", "RUN cc", ["m.c"], "m.c:3"],
    ["a file of another stage", `${ALL} / FROM x / WORKDIR /app / RUN cc`, ["m.c"], "m.c:3"],
    ["a line past the end", `${ALL} / RUN cc`, [["m.c", "1\n2\n"]], "m.c:3"],
    ["an ignored file", `${ALL} / RUN cc`, ["m.c", [".dockerignore", "*.c"]], "m.c:3"],
    ["a link to a file", `${ALL} / RUN cc`, ["n.c", ["m.c", "-> n.c"]], "m.c:3"],
    ["a link to a folder", `${ALL} / RUN cc`, ["a/m.c", ["l", "-> a"]], "/app/l/m.c:3"],
    ["a path that leaves the copy", `${ALL} / RUN cc`, ["m.c"], "../m.c:3"],
    ["a system file of the same name", `${ALL} / RUN cc`, ["m.c"], "/usr/include/m.c:3"],
    ["two files that fit", `${ALL} / RUN ./build`, TWINS, "m.c:3"],
    ["two folders that were entered", `${ALL} / RUN cd a && cc && cd ../b && cc`, TWINS, "m.c:3"],
    ["a loop over folders", `${ALL} / RUN for d in *; do (cd $d; cc); done`, ["m.c", "a/m.c"], "m.c:3"],
    ["a workspace's packages", `${ALL} / RUN npm run build --workspaces`, ["m.c", "a/m.c"], "m.c:3"],
    ["a test file's bare name", `${ALL} / RUN go test`, ["m_test.go", "a/m_test.go"], ["--- FAIL: TestA (0.00s)", "    m_test.go:3: no"]],
    ["another project", `${ALL} / RUN git clone x /d && cd /d && make`, ["m.c"], "m.c:3"],
    ["another project in an unknown folder", `${ALL} / RUN cd $(mktemp -d) && make`, ["m.c"], "m.c:3"],
    ["a file that a RUN edits", `${ALL} / RUN sed -i '1d;2d' m.c / RUN cc`, ["m.c"], "m.c:3"],
    ["a file that this RUN writes", `${ALL} / RUN gen >m.c && cc`, ["m.c"], "m.c:3"],
    ["a file that an image replaces", `${ALL} / COPY --from=y /app /app / RUN cc`, ["m.c"], "m.c:3"],
    ["a file that a stage generates", `FROM x AS g / FROM x / ${ALL} / COPY --from=g /o/m.c . / RUN cc`, ["m.c"], "m.c:3"],
    ["a file under a cache mount", `${ALL} / RUN --mount=type=cache,target=a cc`, ["a/m.c"], "a/m.c:3"],
  ])("is not given for %s", async (_, steps, files, places) => {
    expect(await sourcesOf(steps, files, places)).toEqual([]);
  });

  test("follows a named context and a build argument", async () => {
    const flags = [
      ["build-context", "lib=ROOT/b"],
      ["build-arg", "TO=/l"],
    ];
    expect(await sourcesOf("ARG TO / COPY --from=lib . $TO / RUN cc", TWINS, "/l/m.c:3", flags)).toEqual(["b/m.c:3"]);
  });

  test("is given five times at most, the cause's first", async () => {
    const places = [9, 8, 99, 7, 6, 5, 4].map((line) => `m.c:${line}`);
    expect(await sourcesOf(`${ALL} / RUN cc`, ["m.c"], places)).toEqual([9, 8, 7, 6, 5].map((line) => `m.c:${line}`));
  });

  test.each(savedLogs.filter(({ sourceFile }) => sourceFile))("of $id", async ({ log, sourceFile, sourceLine }) => {
    const file = sourceFile.replace(/^\/src\//, "");
    const { root, request } = project(["WORKDIR /src", "COPY . .", "RUN build"], [file]);
    const { failure, places } = explain(log);
    const found = await diagnoseContext(session, request, { ...diagnosisOf({ ...failure, line: 4 }), places }, false);
    expect(found.failure.sources[0]).toMatchObject({ file: join(root, file), line: sourceLine });
  });
});

describe("a failed COPY", () => {
  const notFound = (path) =>
    `failed to compute cache key: failed to calculate checksum of ref a1::b2: "${path}": not found`;
  const ignoring = (text, name = ".dockerignore") => [name, text];

  // biome-ignore format: a table
  test.each([
    ["COPY a/b c .", ["a/b", "c", ignoring("# c\n\nc\nd")], notFound("/c"), /^"c" is excluded by \S*\.dockerignore:3 \(c\)$/],
    ["COPY a/b .", ["a/b", ignoring("\ufeff*\r\n!a\r\n  **/b  \r\n")], notFound("/a/b"), /\.dockerignore:3 \(\*\*\/b\)$/],
    ["COPY a .", ["a", ignoring("a"), ignoring("x\n/a/", "Dockerfile.dockerignore")], notFound("/a"), /Dockerfile\.dockerignore:2/],
    ["COPY (x)/c++ .", ["(x)/c++", ignoring("(x)/c++")], notFound("/(x)/c++"), /\.dockerignore:1/],
    ["COPY o/*.jar .", ["o/a.jar", ignoring("o")], "lstat /o: no such file or directory", /^"o\/\*\.jar" is excluded by/],
    ["RUN --mount=source=a,target=/a x", ["a", ignoring("a")], notFound("/a"), /^"a" is excluded by/],
    ["COPY src/app.js .", ["Src/App.js", ignoring("SRC")], notFound("/src/app.js"), /but "Src\/App.js" is: the letter case differs$/],
    ["COPY ../a .", [], notFound("/a"), /^"..\/a" is outside the build context$/],
    [`COPY ${process.execPath} .`, [], notFound(process.execPath), /is outside the build context, which is /],
    ["COPY l/a .", [["l", "-> ../x"]], notFound("/l/a"), /^"l\/a" leads outside the build context: "l" is a symbolic link/],
    ["COPY a/b .", ["a/c", ignoring("a")], notFound("/a/b"), /^"a\/b" does not exist in the build context$/],
    ["ADD o/*.jar .", [], "lstat /o: no such file or directory", /^nothing in the build context matches "o\/\*\.jar"$/],
    ["COPY --from=0 a .", ["a", ignoring("a")], notFound("/a"), /^"a" is not in the stage 0$/],
    ["COPY $FROM_THE_IMAGE/a .", [], notFound("/x/y"), /^"\/x\/y": not found$/],
    ["COPY a .", ["a"], notFound("/a"), /^"\/a": not found$/],
  ])("%s, case %#", async (step, files, error, message) => {
    expect(await fail([step], files, error)).toMatchObject({ reason: "missing-file", message: expect.stringMatching(message) });
  });

  test("in a saved log has no ref id in its headline", () => {
    const { log } = savedLogs.find(({ id }) => id === "add-source-missing-with-canceled-run");
    expect(explain(log).failure.message).toBe('"/fixtures": not found');
  });
});
