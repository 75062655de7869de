// What only a builder can show. `npm run bench -- --only changes` tries many more edits.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveCacheService } from "../cache/cache-service.js";
import { withQuickClient } from "../cache/hosted-runner.js";
import { commitAll, serveGit } from "../lab/git.js";
import { describeLab, labTest } from "../lab/vitest.js";

const quick = { outputs: "type=cacheonly", network: "none" };
const causesOf = ({ report }) =>
  report.cacheMisses.map(({ reason, changes }) => [reason, ...changes.map(({ name }) => name)]);

describeLab("28", (lab) => {
  test("a private Git context names its changed file, with no checkout", async () => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nCOPY src /src\nRUN true git\n`,
      "src/<b>": "1",
      other: "1",
    });
    const git = await serveGit(lab, cwd, { token: "the-token" });
    const inputs = { ...quick, "github-token": "the-token" };
    const first = await lab.action(inputs, { env: git.env });
    expect([causesOf(first), first.annotations]).toEqual([[["no-record"]], []]);
    expect(first.log).not.toContain("the cache missed");

    for (const name of ["src/<b>", "other"]) writeFileSync(join(cwd, name), "2");
    const second = await lab.action(inputs, { env: { ...git.env, GITHUB_SHA: await git.update() } });
    expect(causesOf(second)).toEqual([["changed", "src/<b>"]]);
    expect(second.log).toMatch(
      /^the cache missed at Dockerfile:2, COPY src \/src \(.* in 2 steps\): src\/<b> changed$/m,
    );
    expect(second.summary).toContain("src/&lt;b&gt; changed");
  });

  test("a failure says what moved, in the annotation, the summary, the report and the terminal", async () => {
    const pull = async (version) => {
      const base = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY version /\n`, version });
      await lab.docker("build", "--tag=localhost:5000/node:22", base);
      await lab.docker("push", "localhost:5000/node:22");
      return (await lab.docker("inspect", "--format={{index .RepoDigests 0}}", "localhost:5000/node:22")).split("@")[1];
    };
    const Dockerfile =
      'FROM localhost:5000/node:22\nRUN echo "Done in 1s using pnpm v$(cat /version)"\nRUN grep ^10 /version\n';
    const cwd = lab.project({ Dockerfile });
    const action = () => lab.action({ ...quick, context: "." }, { cwd });
    const cli = () => lab.cli(["build", "--network=none", "--output=type=cacheonly", "."], { cwd });
    const old = await pull("10.33.0");
    await action();
    await cli();
    const moved = await pull("11.0.1");

    const { errors, summary, report, outputs, code } = await action();
    const words = `none of your files changed; localhost:5000/node:22 moved from ${old.slice(7, 14)} to ${moved.slice(7, 14)}`;
    const all = `${words}; pnpm 10.33.0 became 11.0.1`;
    expect([code, outputs.flaky, report.flaky]).toEqual([1, "", false]);
    expect(errors[0].message).toMatch(/\nsince it last passed \(0123456, .* ago\): /);
    expect(errors[0].message).toContain(`${all}\n`);
    expect(errors[0].message).toContain(`help: to test that, pin the base to localhost:5000/node:22@${old}`);
    expect(summary).toContain(all);
    expect(report.failure.changes.map(({ kind }) => kind)).toEqual(["base", "package"]);
    expect((await cli()).stderr).toContain(words);
  });

  test("a RUN that passes when it is retried is flaky", async () => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,target=/c ! mkdir /c/once || ! echo 'FAIL: dates'\n`,
    });
    const { code, outputs, report, summary, warnings } = await lab.action(
      { ...quick, context: ".", "retry-on": "run", "retry-delay": 0 },
      { cwd },
    );
    expect([code, outputs.flaky, report.flaky, report.flakySteps.length]).toEqual([0, "true", true, 1]);
    expect(summary).toContain("Flaky:");
    expect(warnings[0].message).toMatch(/Cause: RUN failed with exit code 1: FAIL: dates$/);
  });

  test("explain-changes: false keeps no record", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY off /\n", off: "1" });
    const env = { BUILDMEDIC_STATE_DIR: lab.project() };
    expect(causesOf(await lab.action({ ...quick, context: ".", "explain-changes": false }, { cwd, env }))).toEqual([
      ["no-record"],
    ]);
    expect(await lab.sh('ls "$BUILDMEDIC_STATE_DIR/v1"', { env })).not.toMatch(/record|hashes|inputs/);
  });

  test("in a Bake, a linked target's miss is the cost of all that are built on it", async () => {
    const cwd = lab.project({
      "base/Dockerfile": "FROM scratch\nCOPY tools /\n",
      "base/tools": "1",
      "extra/schema": "1",
      Dockerfile: "FROM base AS api\nCOPY --from=extra . /api\nFROM base AS web\nCOPY extra /web\n",
      "docker-bake.hcl": `group "default" { targets = ["api", "web"] }
        target "base" { context = "base" }
        target "api" {
          target = "api"
          contexts = { base = "target:base", extra = "extra" }
        }
        target "web" {
          target = "web"
          contexts = { base = "target:base" }
        }`,
    });
    const bakeAfter = async (...edited) => {
      for (const name of edited) writeFileSync(join(cwd, name), "2");
      return causesOf(await lab.bake({ source: ".", set: "*.output=type=cacheonly" }, { cwd })).sort();
    };
    await bakeAfter();
    expect(await bakeAfter("base/tools")).toEqual([["changed", "tools"]]);
    expect(await bakeAfter("extra/schema")).toEqual([
      ["changed", "extra/schema"],
      ["changed", "extra:schema"],
    ]);
  });
});

// A container builder prints its bases' digests, and builds for several platforms.
labTest("a hosted runner gets the record of two platforms from the Actions cache", "28+builder", async (lab) => {
  const Dockerfile = `FROM --platform=$BUILDPLATFORM ${lab.image} AS build
ARG TARGETARCH
COPY lib/$TARGETARCH /lib/
RUN cat /lib/$TARGETARCH > /out
FROM scratch
COPY --from=build /out /
`;
  const cwd = lab.project({ Dockerfile, "lib/amd64": "1", "lib/arm64": "1" });
  const service = await serveCacheService(lab);
  const job = async () => {
    const env = withQuickClient({
      ...service.env,
      GITHUB_SHA: await commitAll(lab, cwd),
      BUILDMEDIC_STATE_DIR: lab.project(),
      BUILDMEDIC_CACHE_TIMEOUT: "20",
    });
    return lab.action({ ...quick, context: ".", platforms: "linux/amd64,linux/arm64" }, { cwd, env });
  };
  await job();
  writeFileSync(join(cwd, "lib/arm64"), "2");
  const second = await job();
  expect([causesOf(second), second.warnings, service.entries.length]).toEqual([[["changed", "lib/arm64"]], [], 2]);
  await job();
  expect(service.entries).toHaveLength(2);
});

labTest("Compose names the service and its file", "28", { compose: "newest" }, async (lab) => {
  const cwd = lab.project({
    "compose.yaml": "name: shop\nservices:\n  web.1:\n    build: web\n  api:\n    build: api\n",
    ...Object.fromEntries(
      ["web", "api"].flatMap((name) => [
        [`${name}/Dockerfile`, `FROM scratch\nCOPY ${name}.js /\n`],
        [`${name}/${name}.js`, "1"],
      ]),
    ),
  });
  await lab.cli(["compose", "build"], { cwd });
  writeFileSync(join(cwd, "web/web.js"), "2");
  const { stderr } = await lab.cli(["compose", "build", "--report=report.json"], { cwd });
  expect(stderr).toMatch(/the cache missed at web\/Dockerfile:2, COPY web.js \/ .*: web.js changed/);
  expect(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).cacheMisses).toMatchObject([{ target: "web.1" }]);
});
