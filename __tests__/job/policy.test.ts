import { beforeAll, expect, test } from "vitest";
import { serveCacheService } from "../cache/cache-service.js";
import { withQuickClient } from "../cache/hosted-runner.js";
import { skipExtras } from "../lab/content-check.js";
import { serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";

// This engine's buildx loads policies. Its BuildKit enforces them only with newer binaries (docs/contribute.md), and
// otherwise refuses a strict one, which still shows that it was loaded.
describeLab("28-containerd", (lab) => {
  skipExtras(lab);
  const denial = "that image is forbidden";
  const project = (steps, base = lab.image) =>
    lab.project({
      "ci/App": `FROM ${base}\n${steps}\n`,
      "ci/App.rego": `package docker
import data.rules.names
default allow := false
forbidden if contains(input.image.repo, load_json("forbidden.json")[names.key])
allow if not forbidden
deny_msg contains "${denial}" if forbidden
decision := {"allow": allow, "deny_msg": deny_msg}
`,
      "rules/names.rego": 'package names\nkey := "image"\n',
      "forbidden.json": '{"image": "outlaw"}',
    });
  const outlaw = () => `${lab.registry}/outlaw`;
  let enforces;
  beforeAll(async () => {
    await lab.sh(`docker tag ${lab.image} ${outlaw()} && docker push ${outlaw()}`);
    const { stderr } = await lab.run(["docker", "build", "--file=ci/App", "."], { cwd: project("", outlaw()) });
    enforces = stderr.includes(denial);
  });

  test.each(["local", "Git"])("a debug build of a %s context obeys the policy", async (kind) => {
    const cwd = project(`RUN touch /allowed\nFROM ${outlaw()}`);
    const context = kind === "Git" ? (await serveGit(lab, cwd)).url : ".";
    const debug = (...flags) =>
      lab.cli(["debug", "--file=ci/App", "--network=none", "--command=echo ran", ...flags, context], { cwd });

    const denied = await debug("--at=result", "--policy=strict=true");
    expect(denied.stderr).toContain(enforces ? denial : "strict policy is not supported");
    expect(denied.stdout).toBe("");
    const lifted = kind === "Git" ? "--policy=disabled=true" : "--policy=reset=true";
    for (const flags of [["--at=2"], ["--at=result", lifted]]) {
      const { stdout, stderr } = await debug(...flags);
      expect(stdout, stderr).toBe("ran\n");
    }
  });

  test("the cache's builds run no image that the policy forbids", async ({ skip }) => {
    skip(!enforces, "BuildKit enforces policies from 0.27 on");
    const cwd = project("RUN --mount=type=cache,target=/denied true", outlaw());
    const { env } = await serveCacheService(lab);
    const inputs = { context: ".", file: "ci/App", cache: "mounts", "retry-on": "none" };
    const { warnings } = await lab.action(inputs, { cwd, env });
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/mounts were not restored.*policy/)]);
  });

  test("mounts are saved and restored, with their owners, under a policy", async () => {
    const cwd = project(`ARG JOB
RUN --mount=type=cache,target=/m if [ $JOB = 1 ]; then touch /m/a; chown 12:34 /m/a; else stat -c owner=%u:%g /m/a; fi`);
    const { env } = await serveCacheService(lab);
    const inputs = { context: ".", file: "ci/App", cache: "mounts" };
    const job = (n) =>
      lab.action(
        { ...inputs, "build-args": `JOB=${n}\nBUILDKIT_CACHE_MOUNT_NS=job${n}` },
        { cwd, env: withQuickClient(env) },
      );
    const [first, second] = [await job(1), await job(2)];
    expect([...first.annotations, ...second.annotations]).toEqual([]);
    expect(second.log).toContain("owner=12:34");
  });
});
