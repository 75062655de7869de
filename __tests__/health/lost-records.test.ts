import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseBuilder } from "../../src/docker/builder/builder.ts";
import { readRecords } from "../../src/health/scan/records.ts";

/** As BuildKit does, it fails each listing that takes in the lost record, and names another id. */
const BUILDX = `#!/bin/sh
cd "$(dirname "$0")" && printf . >>calls
pattern=.
for word; do case $word in --filter=id=*) pattern=\${word#--filter=id=} ;; esac; done
grep -qE "$pattern" lost || exit 0
echo "ERROR: failed to get usage for ${"t".repeat(25)}: lstat /var/lib/buildkit/runc-overlayfs/snapshots/snapshots/4/fs: no such file or directory" >&2
exit 1
`;

test.skipIf(process.platform === "win32")("a lost record is searched for once, and only while it is lost", async () => {
  const folder = mkdtempSync(join(tmpdir(), "buildmedic-buildx-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "buildx"), BUILDX, { mode: 0o755 });
  const session = { docker: { buildx: [join(folder, "buildx")] }, signal: new AbortController().signal };
  async function readWithLost(id) {
    writeFileSync(join(folder, "lost"), `${id}\n`);
    writeFileSync(join(folder, "calls"), "");
    const { lostRecords } = await readRecords(session, parseBuilder("Driver: docker-container"));
    return { found: lostRecords.slice(1), calls: readFileSync(join(folder, "calls"), "utf8").length };
  }

  expect((await readWithLost("k0zsdk".padEnd(25, "a"))).found).toEqual(["k0zsdk"]);
  expect(await readWithLost("k0zsdk".padEnd(25, "a"))).toEqual({ found: ["k0zsdk"], calls: 4 });
  expect((await readWithLost("9rgvry".padEnd(25, "a"))).found).toEqual(["9rgvry"]);
});
