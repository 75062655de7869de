// What only a builder can show. `npm run bench -- --only changes` tries many more edits.
import { randomUUID } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runtimeToken, serveCacheService } from "../cache/cache-service.js";
import { withQuickClient } from "../cache/hosted-runner.js";
import { byDefault } from "../lab/content-check.js";
import { commitAll, serveGit } from "../lab/git.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";

/** The content check starts programs and builds of its own. */
const unchecked = { "verify-contents": "never" };
const quick = { outputs: "type=cacheonly", network: "none", ...unchecked };
const BASE = "localhost:5000/node:22";
const PULL = "refs/pull/1/merge";
const causesOf = ({ report }) =>
  report.cacheMisses.map(({ reason, changes }) => [reason, ...changes.map(({ name }) => name)]);

describeLab("28", { compose: "newest" }, (lab) => {
  async function release(version) {
    const folder = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY version /\n`, version });
    await lab.docker("build", `--tag=${BASE}`, folder);
    return /sha256:\w{64}/.exec(await lab.docker("push", BASE))[0];
  }

  /** The usual case. Each job has an empty state folder, and a pull request follows its base branch. */
  async function hostedRepository() {
    const project = lab.project({
      Dockerfile: `FROM ${BASE}
COPY . .
RUN echo "Done in 1s using pnpm v$(cat /version)" && grep ^10 /version
`,
      "src/<b>": randomUUID(),
    });
    const [git, service] = await Promise.all([serveGit(lab, project, { token: "the-token" }), serveCacheService(lab)]);
    let sha = git.sha;
    async function job(branch, inputs = {}) {
      const cwd = lab.project();
      // As actions/checkout does it.
      const checkout = `git init -q -b main && git remote add origin ${git.url}
        git config http.extraheader "AUTHORIZATION: basic $RANDOM$$"
        git fetch -q --depth=1 ${git.folder} +${sha}:refs/remotes/origin/it && git checkout -q ${sha}`;
      if (inputs.context) await lab.sh(checkout, { cwd });
      const env = withQuickClient({
        ...service.env,
        ...git.env,
        GITHUB_SERVER_URL: git.env.GITHUB_SERVER_URL.replace("127.0.0.1", "github.localhost"),
        GITHUB_SHA: sha,
        GITHUB_REF: branch,
        GITHUB_BASE_REF: branch === PULL ? "main" : "",
        ACTIONS_RUNTIME_TOKEN: runtimeToken({ branch }),
        BUILDMEDIC_STATE_DIR: lab.project(),
        BUILDMEDIC_CACHE_TIMEOUT: "20",
        NODE_OPTIONS: `--import=${new URL("patient-clock.js", import.meta.url)}`,
      });
      return lab.action({ "github-token": "the-token", network: "none", ...unchecked, ...inputs }, { cwd, env });
    }
    const commit = async (text) => {
      if (text) writeFileSync(join(project, "src/<b>"), text);
      sha = await git.update();
      return sha;
    };
    return { job, commit, first: sha };
  }

  const moving = (old, moved) =>
    `${BASE} moved from ${old.slice(7, 14)} to ${moved.slice(7, 14)}; pnpm 10.33.0 became 11.0.1`;

  test("a pull request from a private Git context is told what moved, and then which of its files changed", async () => {
    // The base stays in the daemon, so the log has no digest for it.
    const old = await release("10.33.0");
    const { job, commit, first } = await hostedRepository();
    const green = await job("refs/heads/main");
    expect([green.code, causesOf(green), green.annotations]).toEqual([0, [["no-record"]], []]);
    expect(green.log).not.toMatch(/cache missed|record/);

    const words = `none of your files changed; ${moving(old, await release("11.0.1"))}`;
    const { code, errors, warnings, summary, report, outputs } = await job(PULL);
    expect([code, outputs.flaky, report.flaky, warnings]).toEqual([1, "", false, []]);
    expect(errors[0].message).toContain(`\nsince it last passed (${first.slice(0, 7)}, `);
    expect(errors[0].message).toContain(`): ${words}\n`);
    expect(errors[0].message).toContain(`help: to test that, pin the base to ${BASE}@${old}`);
    expect(summary).toContain(words);
    expect(report.failure.changes.map(({ kind }) => kind)).toEqual(["base", "package"]);

    await commit("edited");
    const edited = await job(PULL, byDefault);
    expect(causesOf(edited)).toEqual([["changed", "src/<b>"]]);
    expect(edited.summary).toContain("src/&lt;b&gt; changed");
  });

  test("a pull request from a checkout is told that only .git made it miss the cache, and then what moved", async () => {
    const releaseElsewhere = (version) => release(version).finally(() => lab.docker("image", "rm", BASE));
    const old = await releaseElsewhere("10.33.0");
    const { job, commit } = await hostedRepository();
    await job("refs/heads/main", { context: ".", tags: "localhost:5000/app", push: true, "cache-to": "type=inline" });
    await lab.docker("builder", "prune", "--all", "--force");
    await commit();
    const { log } = await job(PULL, { context: ".", "cache-from": "localhost:5000/app" });
    expect(log).toMatch(
      /^the cache missed at Dockerfile:2, COPY \. \. \(.* in 2 steps\): \.git\/\w+ and \d+ more files in \.git changed$/m,
    );
    expect(log).toContain("help: no other file changed. If the build does not read .git, add it to .dockerignore");

    const moved = await releaseElsewhere("11.0.1");
    const { errors } = await job(PULL, { context: ".", pull: true });
    expect(errors[0].message).toContain(`): none of your files changed outside .git; ${moving(old, moved)}\n`);
  });

  test("a RUN that passes when it is retried is flaky", async () => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,target=/c ! mkdir /c/once || ! echo 'FAIL: dates'\n`,
    });
    const { code, outputs, report, summary, warnings } = await lab.action(
      { ...quick, "verify-contents": "auto", context: ".", "retry-on": "run", "retry-delay": 0 },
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
    expect(await lab.sh('ls "$BUILDMEDIC_STATE_DIR/v1"', { env })).not.toMatch(/record|inputs/);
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
      return causesOf(await lab.bake({ source: ".", set: "*.output=type=cacheonly", ...unchecked }, { cwd })).sort();
    };
    await bakeAfter();
    expect(await bakeAfter("base/tools")).toEqual([["changed", "tools"]]);
    expect(await bakeAfter("extra/schema")).toEqual([
      ["changed", "extra/schema"],
      ["changed", "extra:schema"],
    ]);
  });

  test("Compose names the service and its file, and the terminal says what changed since a pass", async () => {
    const cwd = lab.project({
      "compose.yaml": "name: shop\nservices:\n  web.1:\n    build: web\n  api:\n    build: api\n",
      ...Object.fromEntries(
        ["web", "api"].flatMap((name) => [
          [`${name}/Dockerfile`, `FROM scratch\nCOPY ${name}.js /\n`],
          [`${name}/${name}.js`, "1"],
        ]),
      ),
    });
    const build = (check = "never") =>
      lab.cli(["compose", "build", `--verify-contents=${check}`, "--report=report.json"], { cwd });
    await build();
    writeFileSync(join(cwd, "web/web.js"), "2");
    // The check takes a second run of Docker, in which every step is cached.
    const { stderr } = await build("auto");
    expect(stderr.match(/^#0 building with/gm), stderr).toHaveLength(2);
    expect(stderr).toMatch(/the cache missed at web\/Dockerfile:2, COPY web.js \/ .*: web.js changed/);
    expect(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).cacheMisses).toMatchObject([{ target: "web.1" }]);
    rmSync(join(cwd, "web/web.js"));
    expect((await build()).stderr).toMatch(/since it last passed \(.*\): web.js was removed/);
  });
});

// misses.test.ts has the log of this build.
for (const engine of inFullRun("28+builder")) {
  labTest("a hosted runner gets the record of two platforms from the Actions cache", engine, async (lab) => {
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
}
