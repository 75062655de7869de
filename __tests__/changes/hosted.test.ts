// The usual case. Each job has a new builder and an empty state folder, and a pull request follows its base branch.
import { expect, test } from "vitest";
import { runtimeToken, serveCacheService } from "../cache/cache-service.js";
import { withQuickClient } from "../cache/hosted-runner.js";
import { serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";

const BASE = "localhost:5000/node:22";
const PULL = "refs/pull/1/merge";
const Dockerfile = `FROM ${BASE}
COPY . .
RUN echo "Done in 1s using pnpm v$(cat /version)" && grep ^10 /version
`;

describeLab("28", (lab) => {
  async function release(version) {
    const folder = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY version /\n`, version });
    await lab.docker("build", `--tag=${BASE}`, folder);
    const [digest] = /sha256:\w{64}/.exec(await lab.docker("push", BASE));
    await lab.docker("image", "rm", BASE);
    return digest;
  }

  async function repository() {
    const project = lab.project({ Dockerfile, "src/a": "1", ".dockerignore": "README\n" });
    const [git, service] = await Promise.all([serveGit(lab, project, { token: "the-token" }), serveCacheService(lab)]);
    let sha = git.sha;
    async function job(branch, inputs = {}) {
      const cwd = lab.project();
      // As actions/checkout does it.
      const checkout = `git init -q -b main && git remote add origin ${git.url}
        git config http.extraheader "AUTHORIZATION: basic $RANDOM$$"
        git fetch -q --depth=1 ${git.folder} +${sha}:refs/remotes/origin/it && git checkout -q ${sha}`;
      if (inputs.context) await lab.sh(checkout, { cwd });
      await lab.docker("builder", "prune", "--all", "--force");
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
      });
      return lab.action({ "github-token": "the-token", network: "none", ...inputs }, { cwd, env });
    }
    const commit = async () => {
      sha = await git.update();
    };
    return { job, commit, first: sha };
  }

  test.each([
    ["the default Git context", {}, "none of your files changed"],
    ["a checkout", { context: "." }, "none of your files changed outside .git"],
  ])("a pull request from %s is told that its base image and a tool moved", async (_, inputs, files) => {
    const old = await release("10.33.0");
    const { job, commit, first } = await repository();
    const green = await job("refs/heads/main", inputs);
    expect([green.code, green.annotations]).toEqual([0, []]);
    expect(green.log).not.toMatch(/cache missed|record/);

    const moved = await release("11.0.1");
    await commit();
    const { errors, outputs, warnings } = await job(PULL, inputs);
    expect(errors[0].message).toContain(`\nsince it last passed (${first.slice(0, 7)}, `);
    expect(errors[0].message).toContain(
      `): ${files}; ${BASE} moved from ${old.slice(7, 14)} to ${moved.slice(7, 14)}; pnpm 10.33.0 became 11.0.1\n`,
    );
    expect(errors[0].message).toContain(`help: to test that, pin the base to ${BASE}@${old}`);
    expect([outputs.flaky, warnings]).toEqual(["", []]);
  });

  test("a pull request from a checkout is told that only .git made it miss the cache", async () => {
    await release("10.33.0");
    const { job, commit } = await repository();
    const inputs = { context: ".", tags: "localhost:5000/app", push: true, "cache-to": "type=inline" };
    await job("refs/heads/main", inputs);
    await commit();
    const { log } = await job(PULL, { context: ".", "cache-from": "localhost:5000/app" });
    expect(log).toMatch(
      /^the cache missed at Dockerfile:2, COPY \. \. \(.* in 2 steps\): \.git\/\w+ and \d+ more files in \.git changed$/m,
    );
    expect(log).toContain("help: no other file changed. If the build does not read .git, add it to .dockerignore");
  });
});
