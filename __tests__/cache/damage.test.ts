import { createHash } from "node:crypto";
import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { proxySocket } from "../lab/faults.js";
import { describeLab } from "../lab/vitest.js";
import { damageNewest, openNewest, startJobs, storedArchives } from "./hosted-runner.js";

function flipByte(path) {
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes);
}

/** Replaces a blob, and then whatever names it, so that every digest is right. */
function reseal(entry, path, content) {
  const hex = createHash("sha256").update(content).digest("hex");
  rmSync(path);
  writeFileSync(join(dirname(path), hex), content);
  const renamed = (file) => readFileSync(file, "latin1").replaceAll(basename(path), hex);
  const index = join(entry.folder, "entry.json");
  writeFileSync(index, renamed(index));
  const blobs = () =>
    Object.keys(JSON.parse(readFileSync(index, "utf8")).blobs).map((digest) => join(dirname(path), digest.slice(7)));
  const naming = () => blobs().find((blob) => readFileSync(blob, "latin1").includes(basename(path)));
  for (let blob = naming(); blob; blob = naming()) reseal(entry, blob, renamed(blob));
}

describeLab("28-containerd", { act: true }, (lab) => {
  let jobs;
  let job;
  let sound;
  const rebuilt = { code: 0, ran: ["dependencies"], uploads: 1 };
  skipContentCheck(lab);
  beforeAll(async () => {
    jobs = await startJobs(lab);
    const Dockerfile = `FROM ${lab.image}
RUN ${jobs.did("dependencies")} && head -c 3000000 /dev/urandom > /dependencies
ARG CODE=0
RUN exit $CODE
`;
    job = (inputs, options) => jobs.run({ Dockerfile }, { cache: "layers", ...inputs }, options);
    expect(await job()).toMatchObject(rebuilt);
    sound = readFileSync(storedArchives(lab).at(-1));
  });
  beforeEach(() => writeFileSync(storedArchives(lab).at(-1), sound));

  // entry.test.ts has each way in which an entry can be refused.
  test("an altered blob is dropped and replaced", async () => {
    damageNewest(lab, ({ blobs }) => flipByte(blobs[0]));
    const result = await job();
    expect(result).toMatchObject({ ...rebuilt, warned: [expect.stringContaining("was altered")], errors: [] });
    expect(result.outputs.attempts).toBe("1");
    expect(result.summary).toContain("a damaged entry was dropped");
  });

  test("an entry that fails to import is dropped and replaced", async () => {
    // The blob goes after we have checked it, and before the builder reads it.
    const docker = `#!/bin/sh
case "$*" in *--cache-from*) find "$RUNNER_TEMP" -type f -size +2000k -delete ;; esac
PATH=${lab.env.PATH} exec docker "$@"
`;
    const result = await job({}, { env: { PATH: `${lab.project({ docker })}:${lab.env.PATH}` } });
    expect(result).toMatchObject(rebuilt);
    expect(result.outputs["recovered-from"]).toBe("cache/import-failed");
    expect(result.warned).toContainEqual(expect.stringContaining("the cached layers were dropped"));

    // The next job meets the replacement, and its failed RUN drops nothing.
    const next = await job({ "build-args": "CODE=5" });
    expect(next).toMatchObject({ code: 5, ran: [], uploads: 0, warned: [] });
    expect(next.summary).toContain("layers: hit");
  });

  test("a layer with the right digest that cannot be unpacked is rebuilt and replaced", async () => {
    damageNewest(lab, (entry) => reseal(entry, entry.blobs[0], readFileSync(entry.blobs[0]).fill(7, 100)));
    const damaged = basename(openNewest(lab).blobs[0]);
    const result = await job();
    expect(result.warned).toContainEqual(expect.stringContaining("the cached layers were dropped"));
    expect(result, result.stdout).toMatchObject(rebuilt);
    expect(openNewest(lab).index.blobs).not.toHaveProperty([`sha256:${damaged}`]);
  });

  test("a truncated archive is hidden even by a job that has nothing to save", async () => {
    truncateSync(storedArchives(lab).at(-1), sound.length >> 1);
    expect(await jobs.run({ Dockerfile: "FORM scratch\n" }, { cache: "layers" })).toMatchObject({
      code: 1,
      uploads: 1,
      warned: [expect.stringMatching(/were dropped: .*tar.* failed/)],
    });
    expect(openNewest(lab).index).toEqual({ version: 1, kind: "layers", items: [], blobs: {} });
    expect(await job()).toMatchObject({ ...rebuilt, warned: [] });
  });

  test("nothing is saved after a load failure", async () => {
    const proxy = await proxySocket(lab);
    proxy.refuse(/^GET \/images\/app.*\/json/, { status: 404, message: "No such image: app:latest" });
    const result = await job({ "retry-on": "none", "cache-key": "never-saved" });
    expect(result).toMatchObject({ code: 125, ran: ["dependencies"], uploads: 0, warned: [] });
    expect(result.summary).toContain("not saved after load/missing");
  });
});
