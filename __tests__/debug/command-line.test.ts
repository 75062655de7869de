import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { debugCommandFor } from "../../src/debug/command-line.ts";
import { secretsOf } from "../../src/request/secrets.ts";
import { stepNamed } from "../log/steps.ts";

async function lineOf(flags, { context = ".", env = {}, step = null } = {}) {
  const request = { context, flags, env, stdinFile: null };
  const line = await debugCommandFor({ redact: createRedactor(secretsOf(request)) }, request, step && stepNamed(step));
  return line.replace("buildmedic debug ", "");
}
const flag = (name, value = undefined, more = {}) => ({ name, value, ...more });

test("only what decides how the step runs is kept", async () => {
  const dropped = ["tag", "label", "cache-from", "cache-to", "output", "attest"].map((name) => flag(name, "x"));
  const ours = [flag("allow", "network.host", { optional: true }), flag("builder", "ci", { input: "builder" })];
  const kept = [flag("file", resolve("api/Dockerfile")), flag("target", "test"), flag("pull")];
  const line = await lineOf([...dropped, flag("push"), flag("no-cache"), ...ours, ...kept], {
    context: resolve("api"),
  });
  expect(line).toBe("--file=api/Dockerfile --target=test --pull api");
});

test("a secret that only we hold gets a variable that the user can set", async () => {
  const secrets = ["id=npm-token,env=BUILDMEDIC_SECRET_0", "id=a,env=MINE", "id=b,src=b.txt"];
  const line = await lineOf(
    secrets.map((value) => flag("secret", value)),
    { env: { BUILDMEDIC_SECRET_0: "hunter22" } },
  );
  expect(line).toBe("--secret=id=npm-token,env=NPM_TOKEN --secret=id=a,env=MINE --secret=id=b,src=b.txt .");
});

test.each([
  "NPM_TOKEN=x",
  "api_key=x",
  "DB=postgres://me:pw@db/x",
  "A=ghp_abc",
  "A=has hunter22 inside",
  "A=two\nlines",
])("the build-arg %j comes from the environment", async (pair) => {
  const flags = [flag("build-arg", pair), flag("secret", "id=s,env=S")];
  expect(await lineOf(flags, { env: { S: "hunter22" } })).toContain(`--build-arg=${pair.split("=")[0]} --secret`);
});

test("what Docker takes from the environment is in the command, and a credential only by name", async () => {
  const env = { MODE: "very strict", NPM_TOKEN: "hunter22", DOCKER_DEFAULT_PLATFORM: "linux/arm64" };
  const flags = ["MODE", "NPM_TOKEN", "UNSET"].map((name) => flag("build-arg", name));
  expect(await lineOf(flags, { env })).toBe(
    "DOCKER_DEFAULT_PLATFORM=linux/arm64 '--build-arg=MODE=very strict' --build-arg=NPM_TOKEN --build-arg=UNSET .",
  );
});

test.each([
  ["https://me:pw@host/repo.git#main:app", "'https://host/repo.git#main:app'"],
  ["https://token@host/repo.git", "https://host/repo.git"],
  ["ssh://git:pw@host/repo.git", "ssh://git@host/repo.git"],
  ["git@host:repo.git", "git@host:repo.git"],
  ["https://host/a.tar?v=1&token=abc", "'https://host/a.tar?v=1&token='"],
  ["-odd", "-- -odd"],
])("the context %s is shown as %s", async (context, shown) => {
  expect(await lineOf([], { context })).toBe(shown);
});

test.each([
  ["[linux/arm64 build 2/3] RUN make", "linux/arm64/v8"],
  ["[linux/amd64->arm/v7 2/3] RUN make", "linux/arm"],
  ["[linux/amd64->darwin/arm64 2/3] RUN make", "darwin/arm64"],
])("%s picks %s", async (step, platform) => {
  const flags = [flag("platform", "linux/amd64,linux/arm64/v8,linux/arm,darwin/arm64")];
  expect(await lineOf(flags, { step })).toBe(`--platform=${platform} .`);
});

test("a shell reads back every value", async () => {
  const unit = fc.constantFrom(..."a'\"$`\\!*#~;&|<>(){} é");
  const values = fc.sample(fc.string({ unit, maxLength: 12 }), { seed: 5, numRuns: 300 });
  const line = await lineOf(values.map((value) => flag("build-arg", `A=${value}`)));
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" });
  expect(words).toBe(`${values.map((value) => `--build-arg=A=${value}\n`).join("")}.\n`);
});
