import { readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { proxyRegistry } from "../lab/faults.js";
import { fastClock } from "../lab/registry-proxy.js";
import { describeLab, inFullRun } from "../lab/vitest.js";

// The script never uses the socket. Docker's client has nothing else.
for (const engine of ["podman", ...inFullRun("podman+socket", "podman+client")])
  describeLab(engine, (lab) => {
    test("the action loads and pushes, and verifies both", async () => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /made\n` });
      const tags = `${lab.registry}/app:1`;
      const { code, outputs, warnings, report } = await lab.action(
        { context: ".", tags, load: true, push: true },
        { cwd },
      );
      expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
      expect(outputs).toMatchObject({ "load-verified": "true", "push-verified": "true" });
      expect(report.contents).toBe("skipped");
      expect(await lab.docker("ps", "--all", "--quiet")).toBe("");
      expect(readdirSync(`${lab.dir}/tmp`)).toEqual([]);
      expect(`sha256:${await lab.sh(`podman pull --quiet ${lab.registry}/app@${outputs.digest}`)}`).toBe(
        outputs.imageid,
      );
    });

    test("the CLI gives a failed RUN's exit code, line and cause", async () => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\n\nRUN cat /nope || exit 3\n` });
      const { code } = await lab.cli(["build", "--report=report.json", "-t", "app", "."], { cwd });
      expect(code).toBe(3);
      expect(JSON.parse(await lab.sh("cat report.json", { cwd })).failure).toMatchObject({
        kind: "run",
        owner: "app",
        runExitCode: 3,
        line: 3,
        cause: "cat: can't open '/nope': No such file or directory",
      });
    });
  });

describeLab("podman", (lab) => {
  const project = (name: string) => lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY name /\n`, name });

  test("the CLI verifies a short name, whatever buildx plugin is left on the disk", async () => {
    const cwd = project("short");
    const DOCKER_CONFIG = lab.project({ "cli-plugins/docker-buildx": "#!/bin/sh\nexit 1\n" });
    const { code } = await lab.cli(["build", "--report=report.json", "-t", "app", "."], {
      cwd,
      env: { DOCKER_CONFIG },
    });
    expect(code).toBe(0);
    expect(JSON.parse(await lab.sh("cat report.json", { cwd })).deliveries).toMatchObject([{ state: "verified" }]);
  });

  test("a push that the registry drops is no success", async () => {
    const registry = await proxyRegistry(lab);
    registry.fail("drop", { on: /^PUT .*\/manifests\// });
    const inputs = { context: ".", tags: `${registry.host}/dropped:1`, push: true, "max-attempts": 1 };
    const { code, outputs } = await lab.action(inputs, { cwd: project("dropped"), env: fastClock });
    expect(code).toBe(125);
    expect(outputs).toMatchObject({ "failure-kind": "push", "push-verified": "false" });
  });

  test("a push is verified with the login that Podman stored", async () => {
    const registry = await proxyRegistry(lab);
    registry.fail(401, { unless: ({ headers }) => headers.authorization === `Basic ${btoa("ci:word")}` });
    const env = { DOCKER_CONFIG: undefined };
    await lab.sh(`docker login -u ci -p word ${registry.host}`, { env });
    const inputs = { context: ".", tags: `${registry.host}/private:1`, push: true };
    const result = await lab.action(inputs, { cwd: project("private"), env });
    expect(result).toMatchObject({ code: 0, warnings: [], outputs: { "push-verified": "true" } });
  });

  test("test runs on the image, holds back one that fails, and leaves no name", async () => {
    const tags = `${lab.registry}/tested:1`;
    const commands = `docker run --rm --network=none --cgroup-parent=/${basename(lab.dir)} "$IMAGE" grep good /name`;
    const inputs = { context: ".", tags, push: true, test: commands };
    const good = await lab.action(inputs, { cwd: project("good") });
    expect(good).toMatchObject({ code: 0, warnings: [], outputs: { "push-verified": "true" } });
    const bad = await lab.action(inputs, { cwd: project("bad") });
    expect(bad).toMatchObject({ code: 1, warnings: [], outputs: { "failure-kind": "test" } });
    expect(`sha256:${await lab.docker("pull", "--quiet", tags)}`).toBe(good.outputs.imageid);
    expect(await lab.docker("images")).not.toContain("buildmedic-");
    expect(readdirSync(`${lab.dir}/tmp`)).toEqual([]);
  });

  test("the record of inputs stands back, and the log still shows where the cache missed", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY same /\nCOPY name /\n`, same: "1", name: "1" });
    await lab.action({ context: "." }, { cwd });
    writeFileSync(`${cwd}/name`, "2");
    const { report } = await lab.action({ context: "." }, { cwd });
    expect(report.cacheMisses).toMatchObject([{ step: "STEP 3/3: COPY name /", reason: "no-record" }]);
  });

  test("verify-contents: always says that it cannot check, and claims nothing", async () => {
    const inputs = { context: ".", tags: "app", load: true, "verify-contents": "always" };
    const { code, outputs, warnings, report } = await lab.action(inputs, { cwd: project("always") });
    expect([code, outputs["load-verified"], report.contents]).toEqual([0, "", "skipped"]);
    expect(warnings[0]?.message).toContain("cannot read the Podman image store");
  });

  test("what Podman cannot do is refused by name", async () => {
    const { errors } = await lab.action({ context: ".", platforms: "linux/amd64,linux/arm64" }, { cwd: project("") });
    expect(errors[0]?.message).toMatch(/several platforms.*docker is Podman on this machine/s);
  });
});
