import { expect, test } from "vitest";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { describeBare } from "../lab/vitest.js";
import { fakeDocker } from "./fake-docker.js";

const RUN_URL = "http://127.0.0.1:3000/owner/repo/actions/runs/42/attempts/1";
const GIT_URL = "http://127.0.0.1:3000/owner/repo.git#0123456789abcdef0123456789abcdef01234567";

describeBare("what Docker is asked", (lab) => {
  async function asked(inputs, options) {
    const readCalls = fakeDocker(lab);
    const cwd = lab.project({ Dockerfile: "FROM scratch\n", "-dir/Dockerfile": "FROM scratch\n", "a,b": "content" });
    const result = await lab.action({ "verify-load": false, ...inputs }, { cwd, ...options });
    expect(result.errors).toEqual([]);
    // The connection to the daemon starts beside the build, in either order.
    const calls = readCalls().filter(({ args }) => args[1] !== "dial-stdio");
    const { args, env } = calls.findLast(({ args }) => args[1] === "build");
    const values = (flag) =>
      args.filter((arg) => arg.startsWith(`--${flag}=`)).map((arg) => arg.slice(flag.length + 3));
    return { ...result, calls, args, env, values, context: args.at(-1) };
  }

  test("each input becomes its flag, and a value that starts with a dash stays a value", async () => {
    const { args, env } = await asked({
      context: "-dir",
      file: "-dir/Dockerfile",
      target: "--push",
      builder: "-b",
      "add-hosts": "a:1.1.1.1,b:2.2.2.2",
      allow: "network.host\nsecurity.insecure",
      annotations: "index:a=1,2",
      "build-args": "A=1,2\r\nB",
      "build-contexts": "base=docker-image://x",
      "cache-from": "type=gha,scope=a\nuser/app:cache",
      "cache-to": "type=gha,mode=max",
      call: " Outline ",
      "cgroup-parent": "/ci",
      labels: "-l=1",
      load: " TRUE ",
      network: "Host",
      "no-cache": "True",
      "no-cache-filters": "one, two",
      outputs: 'type=image,"name=a,b"',
      platforms: "linux/amd64\nlinux/arm64, linux/s390x",
      pull: "\ufefftrue\r\n",
      push: "false",
      "shm-size": "2g",
      ssh: "default,key=/k",
      tags: "a:1,b:2",
      ulimit: "nofile=1:2\nnproc=3",
    });
    expect(args.slice(0, 2)).toEqual(["buildx", "build"]);
    expect(args.slice(-2)).toEqual(["--", "-dir"]);
    const flags = args.slice(2, -2).filter((arg) => !/^--(metadata-file|progress)=/.test(arg));
    const expected = `--file=-dir/Dockerfile --target=--push --builder=-b --add-host=a:1.1.1.1 --add-host=b:2.2.2.2
      --allow=network.host --allow=security.insecure --annotation=index:a=1,2 --build-arg=A=1,2 --build-arg=B
      --build-context=base=docker-image://x --cache-from=type=gha,scope=a --cache-from=user/app:cache
      --cache-to=type=gha,mode=max --call=outline --cgroup-parent=/ci --label=-l=1 --load --network=host --no-cache
      --no-cache-filter=one --no-cache-filter=two --output=type=image,"name=a,b"
      --platform=linux/amd64,linux/arm64,linux/s390x --pull --shm-size=2g --ssh=default --ssh=key=/k --tag=a:1 --tag=b:2
      --ulimit=nofile=1:2 --ulimit=nproc=3`;
    expect(flags.toSorted()).toEqual(expected.split(/\s+/).toSorted());
    expect(env).toMatchObject({ BUILDX_METADATA_WARNINGS: "true", GITHUB_RUN_ID: "42" });
  });

  test("a load starts nothing but a list of the cache, the build and a connection to the daemon", async () => {
    const { calls } = await asked({ context: ".", tags: "app", load: true });
    expect(calls.map(({ args }) => args[1])).toEqual(["du", "build"]);
  });

  test("secrets travel in variables, and bad entries are skipped unseen", async () => {
    const { values, env, args, masks, warnings } = await asked({
      context: ".",
      load: true,
      secrets: "a=hunter2 \nFROM_FORK=\nstray-line\nc3RyYXk==\n=nameless",
      "secret-envs": "b=VARIABLE, lonely",
      "secret-files": "c=a,b\nd=no-such-file",
    });
    expect(values("secret")).toEqual(["id=b,env=VARIABLE", "id=a,env=BUILDMEDIC_SECRET_0", 'id=c,"src=a,b"']);
    expect(env.BUILDMEDIC_SECRET_0).toBe("hunter2 ");
    expect(masks).toEqual(["hunter2 ", GITHUB_TOKEN]);
    const messages = warnings.map(({ message }) => message);
    expect(messages.map((message) => message.split(":")[0])).toEqual([
      'skipped entries 2, 3, 4, 5 of the input "secrets"',
      'skipped entry 2 of the input "secret-envs"',
      'skipped entry 2 of the input "secret-files"',
    ]);
    expect([...args, ...messages].join()).not.toMatch(/hunter2|FROM_FORK|stray|c3RyYXk|nameless|lonely|no-such/);
  });

  test("the default context is the run's commit, with the job's token and the default provenance", async () => {
    const { context, values, args } = await asked({ push: true, tags: "app" });
    expect([context, values("secret")]).toEqual([
      GIT_URL,
      ["id=GIT_AUTH_TOKEN.127.0.0.1:3000,env=BUILDMEDIC_SECRET_0"],
    ]);
    expect(values("attest")).toEqual([`type=provenance,mode=max,builder-id=${RUN_URL}`]);
    expect(args.join()).not.toContain("ghs_");
  });

  test("a load has no default provenance", async () => {
    expect((await asked({ context: ".", push: true, load: true, tags: "app" })).values("attest")).toEqual([]);
  });

  test.each([
    ["true", /#feedbeef$/],
    ["", /#0123456789/],
  ])("DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF=%s", async (value, commit) => {
    const env = { GITHUB_REF: "refs/pull/7/merge", DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF: value };
    const { context } = await asked({}, { env, event: { pull_request: { head: { sha: "feedbeef" } } } });
    expect(context).toMatch(commit);
  });
});
