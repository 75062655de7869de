import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { explainCommand } from "../../src/cli/explain.ts";

const folder = mkdtempSync(join(tmpdir(), "explain-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const FAILED =
  "Step 2/2 : RUN make\n ---> Running in 0123456789ab\noops\nThe command '/bin/sh -c make' returned a non-zero code: 2\n";

async function run(...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  expect(await explainCommand(args)).toBe(0);
  return log.mock.lastCall[0];
}

function saved(content) {
  writeFileSync(join(folder, "build.log"), content);
  return join(folder, "build.log");
}

test("explains a file, even one with bytes that are not UTF-8", async () => {
  expect(await run(saved(Buffer.concat([Buffer.from([0xff, 0xc3, 0x0a]), Buffer.from(FAILED)])))).toBe(
    "cause: oops\nRUN failed with exit code 2 (run/exit)\n  Step 2/2 : RUN make\n  | oops\nhelp: open a shell in this step with: buildmedic debug",
  );
});

test.each([[["--json"]], [["--json", "-"]]])("%j prints the failure in standard input", async (args) => {
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(FAILED)], { objectMode: false }));
  expect(JSON.parse(await run(...args))).toEqual({
    kind: "run",
    reason: "exit",
    owner: "app",
    message: "RUN failed with exit code 2",
    cause: "oops",
    sources: [],
    hint: expect.any(String),
    runExitCode: 2,
    step: "Step 2/2 : RUN make",
    file: null,
    line: null,
    endLine: null,
    target: null,
  });
});

test("a build that succeeded is null", async () => {
  const file = saved("Step 1/1 : FROM a\n ---> 0123456789ab\nSuccessfully built 0123456789ab\n");
  expect(await run("--json", file)).toBe("null");
  expect(await run(file)).toBe("The build succeeded.");
});

test.each([
  [[join(folder, "none.log")], /^cannot read .*none\.log: ENOENT/],
  [[folder], /^cannot read .*EISDIR/],
  [["a", "b"], /^explain reads one log, but got 2$/],
  [["--yaml"], /^Unknown option '--yaml'$/],
])("refuses %j", async (args, message) => {
  await expect(explainCommand(args)).rejects.toMatchObject({
    failure: { kind: "config", message: expect.stringMatching(message) },
  });
});
