// Other users of a machine can read every command line.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bakeProject, untilStepIsDone } from "../bake/scene.js";
import { proxyRegistry } from "../lab/faults.js";
import { describeLab, labTest } from "../lab/vitest.js";

const TOKEN = "QQ7-t0ken-of-the-registry-ZZ9";

/** Puts a `docker` before the real one that notes its arguments. */
async function watchDocker(lab) {
  const real = await lab.sh("command -v docker");
  const folder = lab.project({ docker: `#!/bin/sh\necho "$*" >>"$(dirname "$0")/calls"\nexec ${real} "$@"\n` });
  return { env: { PATH: `${folder}:${lab.env.PATH}` }, calls: () => readFileSync(join(folder, "calls"), "utf8") };
}

describeLab("28+builder", (lab) => {
  test("a credential in a build argument reaches the RUN, and no command line or provenance", async () => {
    const { env, calls } = await watchDocker(lab);
    const script = `test \${#NPM_TOKEN} = ${TOKEN.length} && printf "%047d:%s" 0 "$NPM_TOKEN" | base64 && env | grep NPM`;
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image} AS deps\nARG NPM_TOKEN\nRUN ${script} && touch /made\nFROM scratch\nCOPY --from=deps /made /\n`,
    });
    const tag = `${lab.registry}/app:1`;
    const inputs = { context: ".", tags: tag, push: true, "build-args": `NPM_TOKEN=${TOKEN}` };
    const { code, log, summary, outputs } = await lab.action(inputs, { cwd, env });
    expect(code, log).toBe(0);
    // The token starts in the first line of base64, and ends in the second.
    expect(log).toMatch(/MDA6\*\*\*\n#\d+ [\d.]+ \*\*\*k=\n/);
    const provenance = await lab.docker("buildx", "imagetools", "inspect", tag, "--format={{json .Provenance}}");
    expect(provenance).toContain("actions/runs/42");
    expect(log + summary + JSON.stringify(outputs) + provenance + calls()).not.toContain(TOKEN);
    expect(calls()).toContain("--build-arg=NPM_TOKEN ");
  });

  test("the tokens of a Bake file are on no command line of a retry or a side build", async () => {
    const { env, calls } = await watchDocker(lab);
    // The registry cache ignores an attribute that it does not know.
    const cache = (name) => [`type=registry,ref=${lab.registry}/cache:${name},token=${TOKEN}`];
    const busy = await proxyRegistry(lab);
    const pushed = (host, name) => ({
      tags: [`${host}/${name}:1`],
      output: ["type=registry"],
      "cache-to": cache(name),
    });
    const args = { NPM_TOKEN: TOKEN };
    const target = {
      lower: { dockerfile: "lower.Dockerfile", ...pushed(lab.registry, "lower") },
      app: { contexts: { lower: "target:lower" }, args, ...pushed(busy.host, "app") },
      failing: { dockerfile: "failing.Dockerfile", args, "cache-from": cache("app") },
    };
    const cwd = bakeProject(lab, target, {
      "lower.Dockerfile": `FROM ${lab.image}\nRUN touch /lower\n`,
      Dockerfile: 'FROM lower\nARG NPM_TOKEN\nRUN test -e /lower && test -n "$NPM_TOKEN"\n',
      "failing.Dockerfile": `FROM ${lab.image}\nARG NPM_TOKEN\nRUN exit 3\n`,
    });

    // The retry takes away the exports of the target that has finished, and so must spell out those of the other.
    const exists = async (name) => (await lab.run(["docker", "buildx", "imagetools", "inspect", name])).code === 0;
    const bakes = () => calls().match(/ bake (?!.*--print)/g).length;
    const inputs = { source: ".", "retry-delay": "0", "verify-contents": "never" };
    const running = lab.startBake({ ...inputs, targets: "app, lower" }, { cwd, env });
    const lastSteps = ["pushing manifest for \\S+/lower:1", "\\[lower\\] exporting cache"];
    const lowerIsDone = () => Promise.all(lastSteps.map((step) => untilStepIsDone(running, step)));
    busy.before(/^HEAD .*blobs/, lowerIsDone, { times: 1 });
    busy.fail(429, { on: /^PUT .*manifests/, unless: () => bakes() > 1 });
    const retried = await running.done;
    expect(retried.outputs, retried.log).toMatchObject({
      "failure-kind": "none",
      attempts: "2",
      "push-verified": "true",
    });
    expect(await exists(`${lab.registry}/cache:app`)).toBe(true);
    expect(calls()).not.toContain(TOKEN);
    expect(calls()).toMatch(/--file=\S+ .* -- app\n/);

    const commands = "echo length: $(echo -n $NPM_TOKEN | wc -c)";
    const failed = await lab.bake({ ...inputs, targets: "failing", "debug-commands": commands }, { cwd, env });
    expect(failed.summary, failed.log).toContain(`length: ${TOKEN.length}`);
    expect(calls()).not.toContain(TOKEN);
  });
});

labTest(
  "a credential in a Compose file reaches no output of the build or of the debug shell",
  "28",
  { compose: "newest" },
  async (lab) => {
    const { env, calls } = await watchDocker(lab);
    const cwd = lab.project({
      "compose.yaml": "services: {app: {build: {context: ., args: [NPM_TOKEN]}}}",
      ".env": `NPM_TOKEN=${TOKEN}`,
      Dockerfile: `FROM ${lab.image}\nARG NPM_TOKEN\nRUN echo "refused $NPM_TOKEN"; exit 3\n`,
    });
    const built = await lab.cli(["compose", "build", "--verify-contents=never"], { cwd, env });
    expect(built.stderr).toContain("| refused ***");
    const debugged = await lab.cli(["debug", "--compose=app", "--command=echo has $NPM_TOKEN"], { cwd, env });
    expect(debugged.stdout, debugged.stderr).toBe("has ***\n");
    expect(built.stdout + built.stderr + debugged.stderr + calls()).not.toContain(TOKEN);
  },
);
