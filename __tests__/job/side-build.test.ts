import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { runSideBuild } from "../../src/side/side-build.ts";

const scratch = mkdtempSync(join(tmpdir(), "side-build-"));
afterAll(() => rmSync(scratch, { recursive: true }));
writeFileSync(join(scratch, "Dockerfile"), "FROM a\n");

const flags = ["tag=app", "push", "cache-to=x", "no-cache-filter=a", "label=a=b", "target=t", "pull", "cache-from=y"]
  .concat(["platform=linux/arm64", "secret=id=s", "build-arg=A=1", "build-arg=SOURCE_DATE_EPOCH=1"])
  .map((text) => ({ name: text.split("=")[0], value: /=(.*)/.exec(text)?.[1] }));
const follows = { context: scratch, flags, env: {}, stdinFile: null };

/** The flags that buildx gets, without those that every side build has. */
async function flagsOf(build) {
  const file = join(scratch, "arguments");
  const buildx = [process.execPath, "-e", "fs.writeFileSync(process.argv[1], JSON.stringify(process.argv))", file];
  const session = {
    docker: { buildx },
    log: {},
    scratch,
    signal: new AbortController().signal,
    redact: createRedactor([]),
  };
  await runSideBuild(session, build);
  return JSON.parse(readFileSync(file, "utf8"))
    .filter((word) => /^--(?!file|iidfile|metadata-file|progress|build-arg=BUILDKIT_DOCKERFILE_CHECK)./.test(word))
    .map((word) => word.slice(2))
    .join(" ");
}

const steps = "pull cache-from=y platform=linux/arm64 secret=id=s build-arg=A=1 build-arg=SOURCE_DATE_EPOCH=1";
test.each([
  [
    "the user's Dockerfile",
    { follows, noCache: "as-asked" },
    `no-cache-filter=a label=a=b target=t ${steps} output=type=cacheonly`,
  ],
  [
    "a rewritten Dockerfile",
    { follows, dockerfile: "", target: "u", output: { type: "load", tag: "d" } },
    `${steps} target=u tag=d load`,
  ],
  [
    "a standalone Dockerfile",
    { follows, dockerfile: "", standalone: true, output: { type: "tar", dest: "o" } },
    "secret=id=s build-arg=A=1 output=type=tar,dest=o",
  ],
  [
    "no build of the user's",
    { dockerfile: "", builder: "b", platforms: ["p"], noCache: true },
    "platform=p builder=b no-cache output=type=cacheonly",
  ],
])("the flags of a side build of %s", async (_, build, expected) => {
  expect((await flagsOf(build)).split(" ").sort()).toEqual(expected.split(" ").sort());
});
