import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { byDefault } from "../lab/content-check.js";
import { patientClock } from "../lab/program.js";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { stored } from "../staging/scene.js";

const everythingShown = ({ log, outputs, annotations, summary }) =>
  JSON.stringify([log, outputs, annotations, summary]);

describeLab("28+builder", (lab) => {
  const registry = () => ({ folder: join(lab.dir, "registry") });
  const digestOf = (tag) =>
    readFileSync(
      join(registry().folder, "docker/registry/v2/repositories/app/_manifests/tags", tag, "current/link"),
      "utf8",
    );

  test("inputs reach the RUN steps", async () => {
    const key = '-----BEGIN KEY-----\n  a "quoted", line \n\n-----END KEY-----\n';
    const cwd = lab.project({
      "docker/app.Dockerfile": `FROM ${lab.image} AS work
ARG JSON LINES INHERITED
COPY --from=extra named /out/
RUN --mount=type=secret,id=key --mount=type=secret,id=variable --mount=type=secret,id=file cd /out \\
 && cp /run/secrets/* . && printf %s "$JSON" >json && printf %s "$LINES" >lines && printf %s "$INHERITED" >inherited \\
 && grep db.test /etc/hosts >hosts && ulimit -n >ulimit && grep /dev/shm /proc/mounts >shm
RUN --mount=type=ssh,id=deploy stat -c %F $SSH_AUTH_SOCK >/out/ssh && cat /proc/net/dev >/out/network
RUN --network=host cat /proc/net/dev >/out/allow
FROM scratch AS result
COPY --from=work /out /
FROM unreachable
`,
      "app/.keep": "",
      "more/named": "from a named context",
      "secret.txt": "from a file",
      "deploy.pem": generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }),
    });
    const inputs = {
      context: "app",
      file: "docker/app.Dockerfile",
      target: "result",
      "build-args": 'JSON={"a":["b","c","d"]}\n"LINES=one\ntwo"\nINHERITED',
      "build-contexts": "extra=more",
      secrets: `"key=${key.replaceAll('"', '""')}"\n`,
      "secret-envs": "variable=SOME_SECRET",
      "secret-files": "file=secret.txt",
      "add-hosts": "db.test:127.0.0.9",
      ulimit: "nofile=777:777",
      "shm-size": "96m",
      ssh: "deploy=deploy.pem",
      network: "None",
      allow: "network.host",
      outputs: "type=local,dest=out",
    };
    const result = await lab.action(inputs, { cwd, env: { SOME_SECRET: "from a variable", INHERITED: "inherited" } });
    expect(result).toMatchObject({ code: 0, annotations: [], outputs: { imageid: "", "load-verified": "" } });
    const out = join(cwd, "out");
    expect(
      Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "utf8")])),
    ).toMatchObject({
      key,
      variable: "from a variable",
      file: "from a file",
      json: '{"a":["b","c","d"]}',
      lines: "one\ntwo",
      inherited: "inherited",
      named: "from a named context",
      hosts: expect.stringMatching(/^127\.0\.0\.9\s/),
      ulimit: "777\n",
      shm: expect.stringContaining("size=98304k"),
      ssh: "socket\n",
      network: expect.not.stringMatching(/br-engine|eth0/),
      allow: expect.stringContaining("br-engine"),
    });
  });

  // arguments.test.ts shows that these reach Docker.
  for (const _ of inFullRun(true))
    test("no-cache, no-cache-filters and cache-from decide which steps run", async () => {
      const stage = (name) => `FROM ${lab.image} AS ${name}\nRUN cat /proc/sys/kernel/random/uuid >/${name}\n`;
      const cwd = lab.project({
        Dockerfile: `${stage("a")}${stage("b")}FROM scratch\nCOPY --from=a /a /\nCOPY --from=b /b /\n`,
      });
      async function build(inputs) {
        const out = lab.project();
        const { code, log } = await lab.action({ context: ".", outputs: out, ...inputs }, { cwd });
        expect(code, log).toBe(0);
        return ["a", "b"].map((name) => readFileSync(join(out, name), "utf8"));
      }
      const ref = `type=registry,ref=${lab.registry}/stages`;
      const first = await build({ "cache-to": `${ref},mode=max` });
      const filtered = await build({ "no-cache-filters": "b" });
      const fresh = await build({ "no-cache": true });
      expect(filtered[0]).toBe(first[0]);
      expect(new Set([...first, ...filtered, ...fresh]).size).toBe(5);
      await lab.docker("buildx", "prune", "--all", "--force");
      expect(await build({ "cache-from": ref })).toEqual(first);
    });

  test("a push has its digest, platforms, labels, annotations, provenance and cache in the registry", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
    const inputs = {
      context: ".",
      push: true,
      tags: `${lab.registry}/app:1, ${lab.registry}/app:2`,
      platforms: "linux/amd64\nlinux/arm64",
      labels: 'list=["a","b","c"]',
      annotations: "index:note=one, two",
      "cache-to": `type=registry,ref=${lab.registry}/app:cache`,
    };
    const { code, outputs, summary, report } = await lab.action(inputs, { cwd });
    expect([code, report.context.driver]).toEqual([0, "docker-container"]);
    const index = { digest: digestOf("2"), ...stored(registry(), digestOf("2")) };
    expect(outputs.digest).toBe(index.digest);
    expect(JSON.parse(outputs.metadata)["containerimage.digest"]).toBe(index.digest);
    expect(summary).toContain(index.digest);
    expect(index.annotations).toEqual({ note: "one, two" });
    expect(index.manifests.map(({ platform }) => platform.architecture)).toEqual([
      "amd64",
      "arm64",
      "unknown",
      "unknown",
    ]);

    const image = stored(registry(), index.manifests[0].digest);
    expect(stored(registry(), image.config.digest).config.Labels).toEqual({ list: '["a","b","c"]' });
    const attestation = stored(registry(), index.manifests[2].digest);
    const { predicate } = stored(registry(), attestation.layers[0].digest);
    expect((predicate.runDetails ?? predicate).builder.id).toBe(
      "http://127.0.0.1:3000/owner/repo/actions/runs/42/attempts/1",
    );
    expect(stored(registry(), digestOf("cache")).schemaVersion).toBe(2);
  });

  test("a standalone buildx builds and loads", async () => {
    const bin = lab.project();
    symlinkSync(realpathSync(join(lab.env.DOCKER_CONFIG, "cli-plugins/docker-buildx")), join(bin, "buildx"));
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
    // The lab enters its namespaces through PATH, so only the action itself may lose it.
    const preload = join(lab.project({ "path.cjs": `process.env.PATH = ${JSON.stringify(bin)};` }), "path.cjs");
    const env = { NODE_OPTIONS: `--require=${preload}` };
    const { code, outputs } = await lab.action(
      { context: ".", tags: "alone", load: true, builder: "lab" },
      { cwd, env },
    );
    expect([code, outputs["load-verified"]]).toEqual([0, "true"]);
    expect(outputs.imageid).toBe(await lab.docker("inspect", "--format={{.Id}}", "alone"));
  });

  const secrets = '"a=first-half\n<second> & ""half"""\ndigit=1';
  const printSecrets = (then) =>
    lab.project({
      Dockerfile: `FROM ${lab.image}
ARG TOKEN
RUN --mount=type=secret,id=a --mount=type=secret,id=b cat /run/secrets/*; echo " $TOKEN"; \\
  echo '::error::forged'; echo 'x ##[set-output name=attempts]9'; ${then}
`,
    });
  const leaky = {
    context: ".",
    "verify-contents": "never",
    secrets,
    "secret-envs": "b=OTHER",
    "build-args": `TOKEN=${GITHUB_TOKEN}`,
  };
  const env = { OTHER: "other-secret" };
  const anySecret = /first-half|second|other-secret|ghs_/;

  test("what a failed RUN prints stays text and shows no secret", async () => {
    const result = await lab.action({ ...leaky, ...byDefault }, { cwd: printSecrets("exit 7"), env });
    expect(result).toMatchObject({ code: 7, outputs: { attempts: "1" }, errors: [{ file: "Dockerfile", line: 3 }] });
    expect(result.errors[0].message).toContain("| ***");
    expect(result.summary).toContain("::error::forged");
    expect(everythingShown(result)).not.toMatch(anySecret);
    expect(result.stdout.lastIndexOf("::add-mask::")).toBeLessThan(result.stdout.indexOf("::stop-commands::"));
  });

  test("metadata is JSON without secrets", async () => {
    const result = await lab.action({ ...leaky, load: true }, { cwd: printSecrets("true"), env });
    expect(result.outputs).toMatchObject({ "load-verified": "true", digest: expect.stringMatching(/^sha256:\w{64}$/) });
    expect(JSON.stringify(JSON.parse(result.outputs.metadata))).toContain('"build-arg:TOKEN":"***"');
    expect(everythingShown(result)).not.toMatch(anySecret);
  });

  test("cancelling stops the RUN and leaves no secret behind", async () => {
    const action = lab.startAction(leaky, { cwd: printSecrets("sleep 600"), env: { ...env, ...patientClock } });
    await action.waitFor(/^#\S+ \S+ x ##/);
    await action.kill("SIGINT");
    const result = await action.done;
    expect(result).toMatchObject({ code: 130, outputs: { "failure-kind": "cancelled" }, errors: [{ level: "error" }] });
    expect(everythingShown(result)).not.toMatch(anySecret);
    expect(readdirSync(result.runnerTemp)).toEqual([]);
    await expect.poll(() => lab.docker("top", "buildx_buildkit_lab0"), { timeout: 20_000 }).not.toContain("sleep 600");
  });
});
