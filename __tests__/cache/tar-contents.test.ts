import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readTarContents } from "../../src/cache/mounts/tar-contents.ts";

function contentsAfter(change) {
  const cwd = mkdtempSync(join(tmpdir(), "tar-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // The large file puts the other headers beyond the first chunk that is read.
  const files = "mkdir data; cd data; yes | head -c 1500001 > large; echo a > small; ln -s small link";
  execSync(`${files}; ${change}; cd ..; tar --format=ustar -cf out.tar data/large data/small data/link`, { cwd });
  return readTarContents(join(cwd, "out.tar"), new AbortController().signal);
}

test("times do not count", async () => {
  const touched = await contentsAfter("touch -t 200102030405 large small");
  expect(touched).toEqual({ ...(await contentsAfter("true")), headers: 3 });
});

test.each(["echo b > small", "chmod +x small", "ln -sf large link"])("%s is a change", async (change) => {
  expect((await contentsAfter(change)).fingerprint).not.toBe((await contentsAfter("true")).fingerprint);
});
