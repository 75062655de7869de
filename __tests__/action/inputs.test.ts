// How inputs become a request, in the test's own process. arguments.test.ts and bake-inputs.test.ts run the bundle.
import { join, resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readBakeRequest } from "../../src/action/bake/inputs.ts";
import { withDefaultProvenance } from "../../src/action/inputs/attestations.ts";
import { readRequest } from "../../src/action/inputs/inputs.ts";
import { optionValues } from "../../src/bake/request.ts";
import { targetsOf } from "../../src/bake/targets.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { readWorkflowRun } from "../../src/github/workflow-run.ts";
import { flagValues } from "../../src/request/request.ts";

const TOKEN = "ghs_ofTheJob";
const GIT_URL = "https://git.test/owner/repo.git#abc";
const BUILDER_ID = "builder-id=https://git.test/owner/repo/actions/runs/42/attempts/1";
const run = readWorkflowRun({
  GITHUB_SERVER_URL: "https://git.test",
  GITHUB_REPOSITORY: "owner/repo",
  GITHUB_SHA: "abc",
  GITHUB_RUN_ID: "42",
});

afterEach(() => vi.unstubAllEnvs());

function give(inputs, env = {}) {
  for (const [name, value] of Object.entries(inputs)) vi.stubEnv(`INPUT_${name.toUpperCase()}`, String(value));
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

describe("a single build", () => {
  function requestOf(inputs, secrets) {
    give(inputs);
    return readRequest(run, { values: [], variables: [], files: [], githubToken: TOKEN, ...secrets });
  }
  const token = "id=GIT_AUTH_TOKEN.git.test,env=BUILDMEDIC_SECRET_0";

  test.each([
    [{}, {}, GIT_URL, [token]],
    [{ context: "{{ defaultContext }}:sub" }, {}, `${GIT_URL}:sub`, [token]],
    [{}, { githubToken: "" }, GIT_URL, []],
    [{}, { values: [["GIT_AUTH_TOKEN", "mine"]] }, GIT_URL, ["id=GIT_AUTH_TOKEN,env=BUILDMEDIC_SECRET_0"]],
    [{ context: "." }, {}, ".", []],
    [{ context: ".", "build-contexts": "x={{defaultContext}}:sub" }, {}, ".", [token]],
    [{ context: "git://other.test/a.git", "build-contexts": "x={{defaultContext}}" }, {}, "git://other.test/a.git", []],
  ])("the context of %j, with the secrets %j", (inputs, secrets, context, expected) => {
    const request = requestOf(inputs, secrets);
    expect([request.context, flagValues(request, "secret")]).toEqual([context, expected]);
    expect(JSON.stringify(request.flags)).not.toMatch(/ghs_|defaultContext/);
  });

  const provenance = (attributes) => `type=provenance,${attributes}${BUILDER_ID}`;
  test.each([
    [{ provenance: "TRUE", sbom: true }, [provenance(""), "type=sbom,disabled=false"]],
    [{ provenance: false, sbom: false }, ["type=provenance,disabled=true", "type=sbom,disabled=true"]],
    [{ provenance: "builder-id=me", sbom: "generator=x" }, ["type=provenance,builder-id=me", "type=sbom,generator=x"]],
    [{ attests: "type=provenance,mode=min\ntype=sbom,A=b" }, [provenance("mode=min,"), "type=sbom,A=b"]],
    [
      { provenance: "mode=max", sbom: false, attests: "type=provenance,mode=min\ntype=sbom\ntype=other,false" },
      [provenance("mode=max,"), "type=sbom,disabled=true", "type=other,disabled=true"],
    ],
  ])("the attestations of %j", (inputs, expected) => {
    expect(flagValues(requestOf(inputs), "attest")).toEqual(expected);
  });
});

describe("a Bake", () => {
  function bakeOf(inputs, env) {
    give({ source: ".", "github-token": TOKEN, ...inputs }, env);
    return readBakeRequest(run);
  }

  test.each([
    [{ source: "" }, [GIT_URL], ""],
    [{ source: "{{ defaultContext }}:a" }, [`${GIT_URL}:a`], ""],
    [{ source: "src/" }, [], "src"],
    [{ workdir: "src" }, [], "src"],
    [{ source: "bake", workdir: "src" }, [], join("src", "bake")],
    [{ source: "", workdir: "src" }, [GIT_URL], "src"],
  ])("%j names %j and runs in %j", (inputs, remotes, folder) => {
    expect(bakeOf(inputs)).toMatchObject({ request: { remotes }, folder: resolve(folder) });
  });

  const elsewhere = "https://other.test/other/repo.git";
  test.each([
    [{ source: "" }, {}, TOKEN],
    [{ source: "." }, {}, TOKEN],
    [{ source: "https://git.test/other/repo.git" }, {}, TOKEN],
    [{ source: elsewhere }, {}, ""],
    [{ source: elsewhere, "github-token": "token-for-there" }, {}, "token-for-there"],
    [{ source: elsewhere }, { BUILDX_BAKE_GIT_AUTH_TOKEN: "ghs_ofTheStep" }, "ghs_ofTheStep"],
    [{ source: "" }, { BUILDX_BAKE_GIT_AUTH_TOKEN: "" }, ""],
  ])("with %j and %j the token is %j", (inputs, env, token) => {
    expect(bakeOf(inputs, env).request.env.BUILDX_BAKE_GIT_AUTH_TOKEN).toBe(token);
  });

  test.each([
    ["True", BUILDER_ID],
    ["mode=max, reproducible=true", `mode=max,reproducible=true,${BUILDER_ID}`],
    ["builder-id=mine", "builder-id=mine"],
  ])("the provenance %j is %j", (provenance, expected) => {
    expect(optionValues(bakeOf({ provenance }).request, "provenance")).toEqual([expected]);
  });

  test.each([
    [{ source: "missing" }, 'source is "missing", but there is no folder'],
    [{ source: "package.json" }, 'a Bake file goes in "files"'],
    [{ workdir: "package.json/a" }, 'workdir is "package.json/a"'],
    [{ files: "-" }, "no standard input"],
    [{ files: '"a.hcl' }, '"files" has a quote that is never closed'],
    [{ targets: "app, --push" }, 'targets cannot have "--push"'],
  ])("%j is refused", async (inputs, words) => {
    const { failure } = await (async () => bakeOf(inputs))().catch((refusal) => refusal);
    expect([failure.kind, `${failure.message}; ${failure.hint}`]).toEqual(["config", expect.stringContaining(words)]);
  });
});

describe("the default provenance", () => {
  const remote = (version) => `Name: b\nDriver: remote\n\nName: b0\nBuildKit version: ${version}\n`;

  /** Each target's mode. `inspect` is what `buildx inspect` prints, and null makes it fail. */
  async function modesOf(target, { inspect = remote("v0.30.0"), isPrivate = false, env } = {}) {
    give({}, env);
    const buildx = ["sh", "-c", inspect === null ? "exit 1" : `printf '${inspect}'`];
    const session = { docker: { buildx }, signal: new AbortController().signal, redact: createRedactor(["hunter22"]) };
    const given = targetsOf({ remotes: [], targets: [], options: [], env: {} }, { target }, "");
    const targets = await withDefaultProvenance(session, given, { ...run, isPrivate });
    return targets.map(({ request }) =>
      flagValues(request, "attest").join().replace("type=provenance,mode=", "").replace(`,${BUILDER_ID}`, ""),
    );
  }

  test.each([
    [{}, {}, "max"],
    [{}, { isPrivate: true }, "min,inline-only=true"],
    [{}, { inspect: remote("v0.0.0+unknown") }, "max"],
    [{}, { inspect: remote("v0.10.6") }, ""],
    [{}, { inspect: "Name: default\nDriver: docker\n" }, ""],
    [{}, { inspect: null }, ""],
    [{}, { env: { BUILDX_NO_DEFAULT_ATTESTATIONS: "1" } }, ""],
    [{ output: ["type=docker,dest=x.tar"] }, {}, ""],
    [{ args: { NPM_TOKEN: "abc" } }, {}, "min"],
    [{ args: { INDEX: "https://me:pw@host/simple" } }, {}, "min"],
    [{ args: { LICENCE: "hunter22" } }, {}, "min"],
    [{ args: { NPM_TOKEN: "", CACHE_KEY: "main", AUTH: "true" } }, {}, "max"],
    [{ args: { NPM_TOKEN: "abc" }, attest: ["type=provenance,mode=max"] }, {}, "max"],
  ])("of %j with %j is %j", async (app, options, mode) => {
    expect(await modesOf({ app }, options)).toEqual([mode]);
  });

  test("is for no target when one goes to Docker", async () => {
    expect(await modesOf({ app: {}, other: { output: ["type=docker,dest=a.tar"] } })).toEqual(["", ""]);
  });

  test("is min also for a target that is built on one with a credential", async () => {
    const target = { app: { args: { NPM_TOKEN: "abc" } }, top: { contexts: { x: "target:app" } }, other: {} };
    expect(await modesOf(target)).toEqual(["min", "min", "max"]);
  });
});
