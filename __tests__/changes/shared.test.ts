import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { argumentExposure, fileExposure, textExposure } from "../../src/changes/exposure.ts";
import { areSame, markerWith, withoutKeyedPart } from "../../src/changes/marks.ts";
import { unpackRecord } from "../../src/changes/record.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { hostedScene } from "./hosted-scene.js";

const files = {
  Dockerfile: "FROM base\nCOPY . .\nARG MODE DB_PASSWORD\nRUN test\n",
  ".dockerignore": ".git\n",
  a: "1",
  b: "1",
};
const ends = (end) => ({ "[2/3] COPY . .": "ran", "[3/3] RUN test": end });

const hosted = () => hostedScene(files);

test("a record is uploaded only when it changed, and a pull request of another workflow gets its base's", async () => {
  const { scene, service, job, commit } = await hosted();
  await job(ends("ran"));
  const same = await job(ends("ran"));
  expect([same.cacheMisses[0].reason, same.said, service.entries.length]).toEqual(["unavailable", [], 1]);

  scene.write({ a: "2" });
  commit();
  vi.stubEnv("GITHUB_BASE_REF", "main");
  vi.stubEnv("GITHUB_WORKFLOW", "pull requests");
  const branch = "refs/pull/1/merge";
  expect((await job(ends("failed"), { branch })).since).toMatch(/\): a changed$/);
  expect((await job(ends("ran"), { branch })).flakySteps).toEqual(["[3/3] RUN test"]);
  expect(service.entries.map((entry) => entry.branch)).toEqual(["refs/heads/main", branch, branch]);
});

test("a client that is given another's workers starts none of its own", async () => {
  const { scene, job } = await hosted();
  const idle = [];
  Object.assign(scene.workflow.service, { idle });
  await job(ends("ran"));
  scene.workflow.service.program = "no-such-program";
  const { cacheMisses, said } = await job(ends("ran"));
  expect([cacheMisses[0].reason, said, idle.length]).toEqual(["unavailable", [], 1]);
});

test("what is uploaded is the same whatever the credentials are", async () => {
  const uploads = [];
  for (const password of ["hunter2", "letmein"]) {
    // Nothing shows that this one is a credential.
    const weak = password.toUpperCase();
    const { scene, job, stored } = await hosted();
    scene.write({
      ".env": `A=${password}`,
      "ordinary.js": weak,
      "deploy/.npmrc": password,
      Dockerfile: `${files.Dockerfile}RUN login ${password}\nENV A=${weak}\nRUN sign ${weak}\n`,
    });
    // Nobody else has a commit that the job makes.
    scene.commit();
    const options = { flags: { "build-arg": [`DB_PASSWORD=${password}`, `MODE=${weak}`] }, secrets: [password] };
    await job({ ...ends("ran"), [`[4/5] RUN login ${password}`]: "ran", [`[5/5] RUN sign ${weak}`]: "ran" }, options);
    const { builds, ...lists } = JSON.parse(stored());
    uploads.push({ stages: JSON.stringify(builds[0].stages).replaceAll(builds[0].job, ""), ...lists });
    expect(stored()).not.toContain(password);
    expect(stored()).not.toContain(createHash("sha256").update(password).digest("hex").slice(0, 8));
  }
  expect(uploads[0].folders.join()).toContain(".env");
  expect(uploads[0]).toEqual(uploads[1]);
});

test("on another machine a generated file is named when it changed, and a hidden input is never called the same", async () => {
  const { scene, job } = await hosted();
  scene.write({ generated: "one", ".env": "A=1" });
  await job(ends("ran"), { flags: { "build-arg": "MODE=blue" } });
  scene.write({ generated: "three", ".env": "A=22" });
  const { since, flakySteps } = await job(ends("failed"), { flags: { "build-arg": "MODE=green" } });
  expect(since).toMatch(/: generated changed; some inputs cannot be compared, such as \.env and MODE$/);
  expect(flakySteps).toEqual([]);
});

test("an entry that is damaged is no record and is replaced, and none steers the machine or the report", async () => {
  const { scene, service, job, stored, store } = await hosted();
  const withPnpm = (end, version) => ends([end, `Done in 1s using pnpm v${version}`]);
  const noRecord = { cacheMisses: [{ reason: "no-record" }], said: [] };
  await job(withPnpm("ran", "1.0.0"));
  const text = stored();
  const harmed = [
    text.replace('"version":1', '"version":2'),
    text.replace(/"lists":.*?\]\]/, '"lists":[[7]]'),
    text.replace(/"lists":.*?\]\]/, '"lists":[[0,0]]'),
    text.replace(/"lists":.*?\]\]/, '"lists":[]'),
  ];
  expect([text, ...harmed].map((each) => unpackRecord(JSON.parse(each)).length)).toEqual([1, 0, 0, 0, 0]);
  store(text.slice(0, -9));
  expect(await job(ends("ran"))).toMatchObject(noRecord);

  const [entry, outside] = [service.entries[1], join(scene.root, "outside")];
  writeFileSync(outside, "");
  const paths = [outside, `${"../".repeat(20)}${outside}`];
  entry.data = execFileSync("tar", [entry.data[0] === 0x1f ? "--gzip" : "--zstd", "-cP", "-C", scene.root, ...paths]);
  rmSync(outside);
  expect(await job(ends("ran"))).toMatchObject(noRecord);
  expect([existsSync(outside), service.entries.length]).toEqual([false, 3]);

  store(text.replace('"1.0.0"', JSON.stringify(`\n::error::${"x".repeat(5000)}`)));
  const { failure } = await job(withPnpm("failed", "2.0.0"));
  expect(failure.changes).toMatchObject([{ from: expect.stringMatching(/^\?::error::.{90}$/), to: "2.0.0" }]);
});

test("a service that hangs holds up neither the build nor, for long, its end", async () => {
  const { service, job } = await hosted();
  // The lookup is the last thing that the job waits for, and it reaches the service only once the build has ended.
  service.fault = () => {
    vi.advanceTimersByTime(20_000);
    return true;
  };
  const { cacheMisses, said } = await job(ends("ran"));
  expect(cacheMisses).toMatchObject([{ reason: "no-record" }]);
  expect(said).toEqual([expect.stringMatching(/record of inputs was not read from the Actions cache/)]);
});

test.each([
  ["find", "read from"],
  ["reserve", "saved in"],
])("a service that refuses to %s costs a warning", async (refused, verb) => {
  const { service, job } = await hosted();
  service.fault = ({ operation }, response) =>
    operation === refused && response.writeHead(400, { "content-type": "application/json" }).end("{}");
  const { said } = await job(ends("ran"));
  expect(said).toEqual([expect.stringContaining(`warning: the record of inputs was not ${verb} the Actions cache: `)]);
});

const redact = createRedactor(["s3cr3t"]);
// biome-ignore format: a table
test.each([
  ["VERSION", "1.22.3", "full"], ["NODE_ENV", "production", "full"], ["USE_AUTH", "true", "full"],
  ["BUILT", "2026-01-02T03:04:05Z", "full"], ["SHA", "a1".repeat(20), "full"],
  ["DESCRIBED", "v1.2.0-5-g1a2b3c4", "full"], ["NOW", "1798618427", "full"],
  ["GIT_SHA", "1a2b3c4", "full"], ["BUILD_DATE", "20260102-0304", "full"], ["APP_VERSION", "pr-12+sha.1a2b3c4", "full"],
  ["CONVERSION", "hunter2", "none"], ["CARD_NUMBER", "1234567890", "none"], ["VERSION", "s3cr3t", "guessable"],
  ["FLAVOUR", "blue", "none"], ["X", "hunter2", "none"], ["X", "123456", "none"], ["X", "1234567890", "none"],
  ["NPM_TOKEN", "a1".repeat(20), "none"], ["ADMIN_MD5", "a1".repeat(16), "none"],
  ["PIN", "12", "guessable"], ["X", "s3cr3t", "guessable"], ["URL", "https://me:pw@host", "guessable"],
])("the argument %s=%s is exposed: %s", (name, value, exposure) => {
  expect(argumentExposure(name, value, redact, false)).toBe(exposure);
});

test("only what is committed has a full mark", () => {
  const paths = [
    "dist/a.js",
    ".env.local",
    "a/.npmrc",
    "tls.key",
    "api_token.txt",
    "app/config.js",
    ".git/config",
    ".git/index",
  ];
  expect(paths.map((path) => fileExposure(path, false)).join()).toBe(
    "size,guessable,guessable,none,none,none,none,full",
  );
  expect(fileExposure(".npmrc", true)).toBe("full");
  const texts = ["RUN make", "RUN login s3cr3t", "RUN PASSWORD=abc123 make", "RUN PASSWORD=$GIVEN make"];
  expect(texts.map((text) => textExposure("", text, redact, false))).toEqual([
    "none",
    "guessable",
    "guessable",
    "none",
  ]);
});

test("without the key, only a full mark shows that a value is the same, and a file's size that it is not", () => {
  const open = (...given) => withoutKeyedPart(markerWith("key")(...given));
  const compared = (exposure, value) => areSame(open("a", exposure, 1), open(value, exposure, value.length));
  const table = ["full", "size", "none"].map((exposure) => ["a", "b", "bb"].map((value) => compared(exposure, value)));
  expect(table).toEqual([
    [true, false, false],
    [null, null, false],
    [null, null, null],
  ]);
});
