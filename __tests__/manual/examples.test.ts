import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseSettings } from "../../src/pipeline/settings.ts";
import { fakeDocker } from "../action/fake-docker.js";
import { serveCacheService } from "../cache/cache-service.js";
import { withQuickClient } from "../cache/hosted-runner.js";
import { actionFolder, manifests, repository } from "../lab/bundle.js";
import { skipContentCheck } from "../lab/content-check.js";
import { deleteLayer } from "../lab/faults.js";
import { describeBare, describeLab, toolTest } from "../lab/vitest.js";
import { example, examples, examplesIn, textOf } from "./pages.js";
import {
  expectOutputs,
  FAILING_TESTS,
  filesOf,
  isCutFrom,
  replay,
  runScript,
  runStep,
  stepsOf,
  workflowOf,
} from "./scene.js";

const failing = (lab) => lab.project(filesOf(lab, FAILING_TESTS));

/** `web` fails and `api` builds. Bake reads a Compose file too. */
function shop(lab) {
  const inFolder = (folder, tests) =>
    Object.entries(filesOf(lab, tests)).map(([name, text]) => [`${folder}/${name}`, text]);
  return lab.project({
    ...Object.fromEntries([...inFolder("api"), ...inFolder("web", FAILING_TESTS)]),
    "compose.yaml": stringify({ name: "shop", services: { api: { build: "api" }, web: { build: "web" } } }),
  });
}

/** As the runner reads its `.env`: a line is split at the first `=`, and nothing is unescaped. */
const variablesIn = (text) =>
  Object.fromEntries(Array.from(text.matchAll(/^(\w+)=(.*)$/gm), ([, name, value]) => [name, value]));

// Each check gets the text of the example of its name.

const withoutEngine = {
  // To run these here would run this test again.
  "try-it": (text) => {
    const inCi = textOf(".ci/run").replaceAll(" --silent", "").split("\n");
    const commands = text.trim().split("\n");
    expect(inCi).toEqual(expect.arrayContaining(commands.map((line) => `step ${line.replace(/ +#.*/, "")}`)));
  },

  install: async (text, lab) => {
    const [clone, prefix] = [lab.project({ "package.json": textOf("package.json") }), lab.project()];
    cpSync(join(actionFolder(), "dist"), join(clone, "dist"), { recursive: true });
    const PATH = `${prefix}/bin:${dirname(process.execPath)}:${process.env.PATH}`;
    const env = { PATH, npm_config_prefix: prefix, npm_config_offline: "true", npm_config_update_notifier: "false" };
    const script = `git init -q && git add -A && git -c user.name=lab -c user.email=lab@localhost commit -qm v1 && git tag v1
      cd .. && ${text.replace("github:OWNER/buildmedic", `git+file://${clone}`)} ${prefix}/bin/buildmedic --version`;
    const { stdout } = await runScript(lab, script, { cwd: clone, env });
    expect(stdout).toContain(JSON.parse(textOf("package.json")).version);
  },

  "tell-the-team": async (text, lab) => {
    const message = "permission denied while trying to connect to the Docker daemon socket";
    fakeDocker(lab, { onBuild: `console.error("ERROR: ${message}"); process.exit(1);` });
    const [build, tell] = stepsOf(text);
    const { code, outputs } = await lab.action(build.with, { env: { BUILDMEDIC_EXPLAIN_CHANGES: "false" } });
    const [, name, owner] = /outputs\.([\w-]+) == '(\w+)'/.exec(tell.if);
    expect([code, outputs[name]]).toEqual([125, owner]);
    const MESSAGE = outputs[/outputs\.([\w-]+)/.exec(tell.env.MESSAGE)[1]];
    expect((await runScript(lab, tell.run, { env: { MESSAGE } })).stdout).toContain(message);
  },

  "runner-env": async (text, lab) => {
    const env = variablesIn(text.replace("/var/log/buildmedic", lab.dir));
    expect(parseSettings(() => "", env)).toMatchObject({
      retryOn: new Set(["auto", "run/network"]),
      retryOnOutput: ["mirror is syncing", "could not get lock"],
      stallTimeoutSeconds: 900,
      removeDamagedImages: "all",
    });
    fakeDocker(lab);
    const { code, log, warnings } = await lab.action({ context: "." }, { cwd: lab.project({ Dockerfile: "" }), env });
    expect([code, warnings.filter(({ message }) => message.includes("BUILDMEDIC_"))], log).toEqual([0, []]);
    expect(JSON.parse(readFileSync(env.BUILDMEDIC_REPORT_LOG, "utf8")).failure).toBeNull();
  },
};

/** This store can export a cache with no container builder. */
const onContainerd = {
  "first-step": async (text, lab) => {
    expectOutputs(await runStep(lab, text, lab.project(filesOf(lab))), { "push-verified": "true" });
  },

  "first-failure": async (text, lab) => {
    const { code, errors } = await runStep(lab, example("first-workflow"), failing(lab));
    expect([code, errors]).toMatchObject([2, [{ message: text.trimEnd(), line: 3 }]]);
  },

  "first-workflow": async (text, lab) => {
    expectOutputs(await runStep(lab, text, lab.project(filesOf(lab))), { "load-verified": "true" });
  },

  "cli-build": async (text, lab) => {
    const cwd = lab.project(filesOf(lab, "touch /built"));
    expect((await runScript(lab, text, { cwd })).code).toBe(0);
    expect(await lab.docker("run", "--rm", "--network=none", "--pull=never", "app", "ls", "/built")).toBe("/built");
  },

  "failed-run": async (text, lab) => expect(await replay(lab, text, { cwd: failing(lab) })).toBe(2),

  explain: async (text, lab) => expect(await replay(lab, text, { cwd: failing(lab) })).toBe(0),

  "debug-command": async (text, lab) => expect(await replay(lab, text, { cwd: failing(lab) })).toBe(0),

  retry: async (text, lab) => {
    const cwd = lab.project(filesOf(lab, "echo 'The Mirror is syncing'; exit 1"));
    const env = { BUILDMEDIC_RETRY_DELAY: "0", BUILDMEDIC_MAX_ATTEMPTS: "2" };
    expectOutputs(await runStep(lab, text, cwd, env), { "failure-reason": "exit", attempts: "2" });
  },

  "cache-miss": async (text, lab) => {
    const cwd = lab.project({ ...filesOf(lab), "price.js": "1" });
    await lab.cli(["build", "-t", "shop", "."], { cwd });
    writeFileSync(join(cwd, "price.js"), "22");
    expect(await replay(lab, text, { cwd })).toBe(0);
  },

  "image-test": async (text, lab) => {
    const serving = (folder) =>
      lab.project({
        Dockerfile: `FROM ${lab.image}\nCOPY index.html /www/\nCMD ["httpd", "-f", "-p", "8080", "-h", "${folder}"]\n`,
        "index.html": "hello",
      });
    const isPushed = async () => (await lab.run(["docker", "pull", `${lab.registry}/site:latest`])).code === 0;
    const red = await runStep(lab, text, serving("/srv/www"));
    expectOutputs(red, { "failure-kind": "test", "failure-cause": expect.stringContaining("can't change directory") });
    expect([red.code, await isPushed()]).toEqual([1, false]);
    expect(red.summary).toMatch(/the application team should act.*httpd: can/s);
    expect(red.report.failure).toMatchObject({ runExitCode: null, testExitCode: 1, step: "test" });
    expect(red.report.steps.at(-1)).toMatchObject({ name: "test", status: "failed" });

    expectOutputs(await runStep(lab, text, serving("/www")), { "push-verified": "true" });
    expect([await isPushed(), await lab.docker("ps", "--all", "--quiet")]).toEqual([true, ""]);
  },

  "debug-files": async (text, lab) => {
    const { outputs } = await runStep(lab, text, failing(lab));
    expect(readFileSync(join(outputs["debug-files"], "reports/tests.xml"), "utf8")).toContain("parses_dates");
  },

  cache: async (text, lab) => {
    const service = await serveCacheService(lab);
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,target=/c touch /c/kept /made\n`,
    });
    const result = await runStep(lab, text, cwd, withQuickClient(service.env));
    expect([result.code, result.warnings]).toEqual([0, []]);
    expect(service.entries.map(({ key }) => key)).toEqual(
      expect.arrayContaining([expect.stringContaining("-layers-"), expect.stringContaining("-mount-")]),
    );
  },

  bake: async (text, lab) => {
    const { report } = await runStep(lab, text, shop(lab));
    expect(report.targets).toMatchObject([
      { name: "api", status: "built" },
      { name: "web", status: "failed" },
    ]);
  },

  compose: async (text, lab) => expect(await replay(lab, text, { cwd: shop(lab) })).toBe(2),
};

const onEngineToDamage = {
  hook: async (text, lab) => {
    await lab.docker("build", "--tag=never-pushed", lab.project(filesOf(lab, "touch /made")));
    await lab.docker("buildx", "du");
    deleteLayer(lab, "made");
    expect((await runScript(lab, text)).code).toBe(125);
    const env = variablesIn(example("runner-env").replace("/var/log/buildmedic", lab.dir));
    expect((await runScript(lab, text, { env })).code).toBe(0);
    expect(await lab.docker("images", "--quiet", "never-pushed")).toBe("");
    expect(JSON.parse(readFileSync(env.BUILDMEDIC_REPORT_LOG, "utf8")).command).toBe("doctor");
  },

  "fleet-report": async (text, lab) => {
    const [cwd, operator] = [lab.project(filesOf(lab, "touch /made")), lab.project({ "logs/runner-7.jsonl": "" })];
    writeFileSync(join(cwd, "Dockerfile"), "ARG V\nRUN cat /made\n", { flag: "a" });
    const env = { RUNNER_NAME: "runner-7", BUILDMEDIC_REPORT_LOG: join(operator, "logs/runner-7.jsonl") };
    await lab.cli(["build", "-t", "app", "."], { cwd, env });
    await lab.docker("buildx", "du");
    deleteLayer(lab, "made");
    await lab.cli(["build", "-t", "app", "--build-arg=V=2", "."], { cwd, env });
    expect(await replay(lab, text, { cwd: operator })).toBe(0);
  },
};

const testEach = (checks) => (lab) => {
  for (const [name, check] of Object.entries(checks)) test(`the example ${name}`, () => check(example(name), lab));
};

test("every example has a check of its own", () => {
  const checked = [withoutEngine, onContainerd, onEngineToDamage].flatMap(Object.keys);
  expect(examples.map(({ name }) => name).sort()).toEqual(checked.sort());
});

test("an example without a name is noticed, also when it is indented or in a list", () => {
  const found = examplesIn("Text\n\n    one\n\n- Item\n\n  ```sh\n  two\n  ```\n");
  expect(found.map(({ name }) => name)).toEqual(["unnamed: one\n", "unnamed: two\n"]);
});

test("shown output may differ only in its times and its marked cuts", () => {
  const shown = ["a\n...\nc in 1.0 s", "a\nc in 2.5 s", "...\nb", "...\nd\n..."];
  expect(shown.map((text) => isCutFrom(text, "a\nb\nc in 2.5 s\n"))).toEqual([true, false, false, false]);
});

describeBare("without an engine", (lab) => {
  testEach(withoutEngine)(lab);

  /** actionlint checks inputs and outputs only of an action in the same repository. */
  function lint(actionlint, texts) {
    const local = (text) => stringify(workflowOf(text.replace(/OWNER\/buildmedic\/?(\w*)@v1/g, "./$1")));
    const files = texts.map((text, index) => [`.github/workflows/${index}.yml`, local(text)]);
    const cwd = lab.project({ ...Object.fromEntries(files), "dist/action.js": "", "dist/bake.js": "" });
    for (const name of manifests) cpSync(join(repository, name), join(cwd, name), { recursive: true });
    execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd });
    const { status, stdout } = spawnSync(actionlint, ["-no-color"], { cwd, encoding: "utf8" });
    return { status, stdout };
  }

  toolTest("the workflows pass actionlint against action.yml", "actionlint", (actionlint) => {
    const workflows = examples.flatMap(({ language, text }) => (language === "yaml" ? text : []));
    expect(lint(actionlint, workflows)).toEqual({ status: 0, stdout: "" });
    const wrong = [
      example("bake").replace("load:", "lode:"),
      example("tell-the-team").replace("failure-owner", "kind"),
    ];
    expect(lint(actionlint, wrong).stdout).toMatch(/input "lode" is not defined.*property "kind" is not defined/s);
  });
});

describeLab("28-containerd", { compose: "newest" }, (lab) => {
  skipContentCheck(lab);
  testEach(onContainerd)(lab);
});

describeLab("28", { fresh: true }, testEach(onEngineToDamage));
