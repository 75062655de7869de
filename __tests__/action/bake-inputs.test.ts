import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { settingNames } from "../../src/pipeline/settings.ts";
import { repository } from "../lab/bundle.js";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { describeBare } from "../lab/vitest.js";
import { fakeDocker } from "./fake-docker.js";

const RUN_URL = "builder-id=http://127.0.0.1:3000/owner/repo/actions/runs/42/attempts/1";
const DEFAULT_CONTEXT = "http://127.0.0.1:3000/owner/repo.git#0123456789abcdef0123456789abcdef01234567";

test("the Bake action has every input and output of the single build that is not about one image", () => {
  const [build, bake] = ["action.yml", "bake/action.yml"].map((path) =>
    parse(readFileSync(join(repository, path), "utf8")),
  );
  const names = Object.keys(build.inputs);
  const ours = names.slice(names.indexOf("retry-on"));
  expect(ours).toEqual(expect.arrayContaining([...settingNames]));
  const defaults = ({ inputs }) => ours.map((name) => [name, name in inputs, inputs[name]?.default]);
  expect(defaults(bake)).toEqual(defaults(build));
  expect(Object.keys(build.outputs).filter((name) => !(name in bake.outputs))).toEqual(["imageid", "digest"]);
});

describeBare("the Bake action's inputs", (lab) => {
  async function bake(inputs, { env, event, targets = { app: {} }, ...docker } = {}) {
    const calls = fakeDocker(lab, { targets, version: "v0.36.1", ...docker });
    const cwd = lab.project({ Dockerfile: "FROM scratch\n", "a/Dockerfile": "", "a/b/Dockerfile": "" });
    const result = await lab.bake({ source: ".", "verify-load": false, ...inputs }, { cwd, env, event });
    const [print, build] = calls().filter(({ args }) => args[1] === "bake");
    const args = build?.args.slice(2).filter((arg) => !/^--(metadata-file|progress)=/.test(arg));
    const attested = args?.filter((arg) => /attest=|^--provenance/.test(arg));
    return { ...result, cwd, print, build, args, attested, calls: calls() };
  }

  test("each becomes Bake's option, however it is spaced, and the definition is read with the same", async () => {
    const { args, print } = await bake({
      allow: 'ssh, network.host\r\n"device=gpu,alias=a"',
      call: "Check",
      files: '\ufeffa.hcl , b.hcl\r\n  \r\n"c,d.hcl"\r\ncwd:///tmp/meta.json',
      set: '*.args.LIST=["a","b"]\r\n   \r\n  app.platform=linux/amd64,linux/arm64',
      vars: "A=1,2\nB=",
      provenance: "FALSE",
      sbom: "true",
      builder: "other",
      "no-cache": "True",
      pull: true,
      load: true,
      push: true,
      targets: "app, web\n \ndb,",
    });
    const options = [
      ...["--allow=ssh", "--allow=network.host", "--allow=device=gpu,alias=a", "--call=check"],
      ...["--file=a.hcl", "--file=b.hcl", "--file=c,d.hcl", "--file=cwd:///tmp/meta.json"],
      ...['--set=*.args.LIST=["a","b"]', "--set=app.platform=linux/amd64,linux/arm64", "--var=A=1,2", "--var=B="],
      ...["--provenance=false", "--sbom=true", "--builder=other", "--no-cache", "--pull", "--load", "--push"],
      "--allow=fs=*",
    ];
    expect(args).toEqual([...options, "--", "app", "web", "db"]);
    expect(print.args).toEqual(expect.arrayContaining(options));
  });

  test.each([
    ["v0.13.1+ds1", false],
    ["v0.18.0", true],
    ["v0.0.0+unknown", true],
  ])("buildx %s is allowed all files: %s", async (version, isAllowed) => {
    expect((await bake({}, { version })).args.includes("--allow=fs=*")).toBe(isAllowed);
  });

  test("a remote source runs in workdir, with a token that reaches no output", async () => {
    const onBuild = 'console.error("#1 [1/1] RUN echo", process.env.BUILDX_BAKE_GIT_AUTH_TOKEN)';
    const env = { BUILDX_BAKE_GIT_AUTH_TOKEN: "of-the-step" };
    const { args, print, build, cwd, log, masks, summary } = await bake({ source: "", workdir: "a" }, { env, onBuild });
    expect(args.slice(args.indexOf("--") + 1)).toEqual([DEFAULT_CONTEXT]);
    expect([print, build]).toMatchObject(Array(2).fill({ cwd: join(cwd, "a"), env }));
    expect(masks).toEqual([GITHUB_TOKEN, "of-the-step"]);
    expect(log + summary + build.args).not.toContain("of-the-step");
  });

  test.each([
    [{}, [`--set=app.attest=type=provenance,mode=max,${RUN_URL}`]],
    [{ load: true }, []],
  ])("provenance with %j", async (inputs, expected) => {
    const targets = { app: {}, own: { attest: ["type=provenance,mode=min"] } };
    expect((await bake(inputs, { targets })).attested).toEqual(expected);
  });

  test("a Bake costs a print, a list of the cache, a build and a connection, and a look at the builder only for provenance", async () => {
    const commands = async (inputs) => (await bake(inputs)).calls.map(({ args }) => args[1]);
    const others = (names) => names.filter((name) => name !== "dial-stdio");
    expect(others(await commands({ load: true }))).toEqual(["bake", "du", "bake"]);
    expect(others(await commands({})).toSorted()).toEqual(["bake", "bake", "du", "inspect"]);
  });

  test.each([
    [{ "keep-going": "yes" }, 'keep-going cannot be "yes"'],
    [{ "debug-image": "app" }, "also a tag of the build"],
  ])("%j is refused before any build", async (inputs, words) => {
    const { code, errors, outputs, build } = await bake(inputs, { targets: { a: {}, b: { tags: ["app:latest"] } } });
    expect(errors).toMatchObject([{ message: expect.stringContaining(words) }]);
    expect([code, outputs["failure-kind"], outputs.metadata, build]).toEqual([1, "config", "", undefined]);
  });

  test("a target that is to be pushed without a tag is named", async () => {
    const output = [{ type: "image", push: "true" }];
    const { outputs, build } = await bake(
      {},
      { targets: { a: { output, tags: ["localhost:5000/a"] }, b: { output } } },
    );
    expect([outputs["failure-target"], outputs["failure-message"], build]).toEqual([
      "b",
      "a push needs a tag",
      undefined,
    ]);
  });

  test("a Bake that fails without a word fails the step", async () => {
    const { code, outputs } = await bake({ "retry-on": "none" }, { onBuild: "process.exit(1)" });
    expect([code, outputs["failure-kind"]]).toEqual([125, "unknown"]);
  });
});
