import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { split } from "shlex";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseSettings } from "../../src/pipeline/settings.ts";
import { repository } from "../lab/bundle.js";
import { describeBare, toolTest } from "../lab/vitest.js";
import { fakeDocker } from "./fake-docker.js";

const recipes = new MarkdownIt()
  .parse(readFileSync(join(repository, "docs/recipes.md"), "utf8"), {})
  .flatMap(({ type, info, content }) => (type === "fence" && info === "yaml" ? content : []));
const workflows = recipes.filter((recipe) => "jobs" in parse(recipe));

test("the reference matches action.yml", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/reference.js", "--check"], { cwd: repository });
  expect([status, String(stderr)]).toEqual([0, ""]);
});

test.each(["action.yml", "bake/action.yml"])(
  "%s has expressions only in defaults, over contexts that a runner offers there",
  (path) => {
    const expressions = readFileSync(join(repository, path), "utf8").match(/.*\$\{\{.*/g);
    const allowed = /^ +default: \$\{\{ (toJSON\()?(github|strategy|matrix|job|runner)[\w.]*\)? \}\}$/;
    expect(expressions.filter((line) => !allowed.test(line))).toEqual([]);
  },
);

test("the recipes' settings are valid", () => {
  const steps = workflows.flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps));
  const ours = steps.filter(({ uses }) => uses?.includes("buildmedic"));
  const settings = ours.map((step) => parseSettings((name) => String(step.with[name] ?? "")));
  expect(settings).toMatchObject([
    { prune: "auto" },
    { retryOn: new Set(["cache-corrupt"]) },
    { prune: "targeted" },
    { test: expect.stringContaining("$IMAGE") },
  ]);
});

describeBare("recipes", (lab) => {
  /** actionlint checks inputs and outputs only of an action in the same repository. */
  function lint(actionlint, texts) {
    const local = (text) => text.replaceAll("OWNER/buildmedic@v1", "./");
    const files = texts.map((text, index) => [`.github/workflows/${index}.yml`, local(text)]);
    const cwd = lab.project({ ...Object.fromEntries(files), "dist/action.js": "" });
    copyFileSync(join(repository, "action.yml"), join(cwd, "action.yml"));
    execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd });
    const { status, stdout } = spawnSync(actionlint, ["-no-color"], { cwd, encoding: "utf8" });
    return { status, stdout };
  }

  toolTest("pass actionlint against action.yml", "actionlint", (actionlint) => {
    expect(lint(actionlint, workflows)).toEqual({ status: 0, stdout: "" });
    const { stdout } = lint(actionlint, [
      workflows[0].replace("load:", "lode:").replace("outputs.failure-owner", "outputs.kind"),
    ]);
    expect(stdout).toMatch(/input "lode" is not defined.*property "kind" is not defined/s);
  });

  test("GitLab retries the code with which its command ends when the daemon is out of reach", async () => {
    const job = parse(recipes.at(-1)).build;
    const args = [...split(job.script[0].replace(/\$\w+/g, "app")).slice(2), "--verify-push=false"];
    const message = "ERROR: permission denied while trying to connect to the Docker daemon socket";
    fakeDocker(lab, { onBuild: `console.error("${message}"); process.exit(1);` });
    const cwd = lab.project({ Dockerfile: "FROM scratch\n" });
    expect((await lab.cli(args, { cwd })).code).toBe(job.retry.exit_codes);
    expect(JSON.parse(readFileSync(join(cwd, job.artifacts.paths[0]), "utf8")).failure.owner).toBe("platform");
  });
});
