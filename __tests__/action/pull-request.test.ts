import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { commitAll, serveGit } from "../lab/git.js";
import { enginesFolder } from "../lab/install.js";
import { describeLab, inFullRun } from "../lab/vitest.js";

const TOKEN = "ghs_pullRequestToken";

/** A private repository. `pushTo` points a ref of pull request 7 at a new commit that is on no branch. */
async function servePullRequest(lab) {
  const project = lab.project({
    Dockerfile: "FROM scratch\nCOPY note /\n",
    "docker-bake.hcl": 'target "default" { output = ["type=cacheonly"] }',
    note: "main",
  });
  const git = await serveGit(lab, project, { token: TOKEN });
  await lab.sh("git checkout -q --detach", { cwd: project });
  async function pushTo(ref, note) {
    await lab.sh(`git reset -q --hard main && printf ${note} > note`, { cwd: project });
    const sha = await commitAll(lab, project);
    await lab.sh(`git push -q --force "${git.folder}" HEAD:refs/pull/7/${ref}`, { cwd: project });
    return sha;
  }
  return { pushTo, env: { ...git.env, GITHUB_REF: "refs/pull/7/merge" } };
}

for (const engine of ["26", ...inFullRun("20", "28")]) {
  describeLab(engine, (lab) => {
    skipExtras(lab);

    async function build(inputs, options) {
      const cwd = lab.project();
      const all = { "github-token": TOKEN, outputs: "type=local,dest=out", "max-attempts": 1, ...inputs };
      const result = await lab.action(all, { cwd, ...options });
      return { ...result, note: (await lab.run(["cat", "out/note"], { cwd })).stdout };
    }

    test("a pull request's merge commit is built, in one attempt and without a warning", async () => {
      const { pushTo, env } = await servePullRequest(lab);
      const result = await build(
        { "verify-contents": "auto", "explain-changes": true },
        { env: { ...env, GITHUB_SHA: await pushTo("merge", "merged") } },
      );
      expect(result, result.log).toMatchObject({
        code: 0,
        note: "merged",
        annotations: [],
        outputs: { attempts: "1" },
      });
    });

    test("so is its head, in a context that keeps its .git", async () => {
      const { pushTo, env } = await servePullRequest(lab);
      const event = { pull_request: { head: { sha: await pushTo("head", "head") } } };
      const options = { event, env: { ...env, DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF: "true" } };
      const result = await build({ "build-args": "BUILDKIT_CONTEXT_KEEP_GIT_DIR=1" }, options);
      expect(result, result.log).toMatchObject({ code: 0, note: "head" });
    });

    test("a later push is never built in its place", async () => {
      const { pushTo, env } = await servePullRequest(lab);
      const GITHUB_SHA = await pushTo("merge", "ours");
      await pushTo("merge", "later");
      const result = await build({}, { env: { ...env, GITHUB_SHA } });
      if (engine === "28") return expect(result, result.log).toMatchObject({ code: 0, note: "ours" });
      const errors = [{ message: expect.stringContaining(`cannot fetch the run's commit ${GITHUB_SHA}`) }];
      expect(result, result.log).toMatchObject({ code: 1, note: "", errors });
    });

    if (engine === "20") return;
    test("Bake reads its definition from the merge commit", async () => {
      const { pushTo, env } = await servePullRequest(lab);
      const [cwd, GITHUB_SHA] = [lab.project(), await pushTo("merge", "baked")];
      const inputs = { "github-token": TOKEN, set: `*.output=type=local,dest=${cwd}/out` };
      // Bake takes a token from buildx 0.14 on.
      const [DOCKER_CONFIG, plugin] = [lab.project(), "cli-plugins/docker-buildx"];
      mkdirSync(join(DOCKER_CONFIG, "cli-plugins"));
      symlinkSync(join(enginesFolder, "forky/usr/libexec/docker", plugin), join(DOCKER_CONFIG, plugin));
      const result = await lab.bake(inputs, { cwd, env: { ...env, GITHUB_SHA, DOCKER_CONFIG } });
      expect(result, result.log).toMatchObject({ code: 0, annotations: [] });
      expect(await lab.sh("cat out/note", { cwd })).toBe("baked");
    });
  });
}
