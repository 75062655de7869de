import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAll, serveGit } from "../lab/git.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { read, writeDated } from "./scene.js";

const COPY_ALL = "FROM scratch\nCOPY . /\n";
/** The content check and the record of inputs start programs and builds, and play no part in most of these tests. */
const guardOnly = { BUILDMEDIC_VERIFY_CONTENTS: "never", BUILDMEDIC_EXPLAIN_CHANGES: "false" };

/** Builds to a new folder, which is `out` in the result. */
async function build(lab, cwd, args = ["."], env = guardOnly) {
  const out = lab.project();
  const result = await lab.cli(["build", `--output=type=local,dest=${out}`, ...args], { cwd, env });
  expect(result.code, result.stderr).toBe(0);
  return { ...result, out };
}

function testLookalikes(lab) {
  test("the image has the files on disk, though others had their size and date", async () => {
    const Dockerfile = `${COPY_ALL}COPY --from=extra . /\n`;
    const project = (text) => ({ "app/Dockerfile": Dockerfile, "app/main": text, "extra/named": text });
    const [ours, theirs] = [writeDated(lab.project(), project("one")), writeDated(lab.project(), project("not"))];
    const args = ["--build-context=extra=extra", "app"];
    const built = async (cwd, env) => {
      const { out } = await build(lab, cwd, args, env);
      return `${read(out, "main")} ${read(out, "named")}`;
    };
    await lab.sh(`docker buildx build --output=type=cacheonly ${args.join(" ")}`, { cwd: theirs });
    expect(await built(ours)).toBe("one one");
    expect(await built(theirs)).toBe("not not");
    writeDated(ours, { "extra/named": "two" });
    // By default it is the content check that lists the files.
    expect(await built(ours, {})).toBe("one two");
  });
}

function testBake(lab) {
  test("targets of one Bake get their own files, with Git's labels", async () => {
    const output = (name) => [`type=local,dest=out/${name}`];
    const target = {
      a: { context: "a/app", output: ["type=docker"], tags: ["baked"] },
      // It starts when the first is done with its copy.
      b: {
        inherits: ["a"],
        context: "b/app",
        dockerfile: "../Other",
        contexts: { a: "target:a" },
        output: output("b"),
      },
    };
    const cwd = writeDated(lab.project({ "docker-bake.json": JSON.stringify({ target }) }), {
      "a/app/Dockerfile": "FROM scratch\nCOPY file /a\n",
      "b/Other": "FROM a\nCOPY file /b\n",
      "a/app/file": "one",
      "b/app/file": "two",
    });
    const sha = await commitAll(lab, cwd);
    const bake = async (...targets) => {
      const result = await lab.cli(["bake", ...targets], { cwd, env: { ...guardOnly, BUILDX_GIT_LABELS: "1" } });
      expect(result.code, result.stderr).toBe(0);
      return `${read(cwd, "out/b/a")} ${read(cwd, "out/b/b")}`;
    };
    expect(await bake("a", "b")).toBe("one two");
    writeDated(cwd, { "a/app/file": "six", "b/app/file": "ten" });
    expect(await bake("a", "b")).toBe("six ten");
    expect(JSON.parse(await lab.docker("inspect", "--format={{json .Config.Labels}}", "baked"))).toMatchObject({
      "org.opencontainers.image.revision": sha,
      "com.docker.image.source.entrypoint": "a/app/Dockerfile",
    });
  });
}

// The oldest buildx here, and the newest below. The image store plays no part.
describeLab("26", (lab) => {
  for (const define of [testLookalikes, ...inFullRun(testBake)]) define(lab);
});

for (const engine of inFullRun("28-containerd", "28+builder")) {
  describeLab(engine, (lab) => {
    testLookalikes(lab);
    testBake(lab);
  });
}

describeLab("28", { compose: "newest" }, (lab) => {
  for (const define of [testBake, ...inFullRun(testLookalikes)]) define(lab);

  test("a context is sent once, through an edit and a fresh checkout", async () => {
    const files = { large: randomBytes(2e6), small: "one" };
    const cwd = writeDated(lab.project({ Dockerfile: COPY_ALL }), files);
    // The record of inputs reads the files, whose hashes then show that the checkout has the same.
    const env = { ...guardOnly, BUILDMEDIC_EXPLAIN_CHANGES: "true" };
    const sendsAll = async () => /transferring context: [\d.]+MB/.test((await build(lab, cwd, ["."], env)).stderr);
    const copies = async () => (await lab.docker("buildx", "du", "--verbose")).match(/local source for/g).length;
    const history = join(lab.env.DOCKER_CONFIG, "buildx/refs/default/default");
    const refs = () => (existsSync(history) ? readdirSync(history).length : 0);
    const refsBefore = refs();
    expect(await sendsAll()).toBe(true);
    const before = await copies();
    writeFileSync(join(cwd, "small"), "two");
    expect(await sendsAll()).toBe(false);
    for (const name of Object.keys(files)) rmSync(join(cwd, name));
    writeDated(cwd, files);
    expect(await sendsAll()).toBe(false);
    expect(await copies()).toBe(before);
    // buildx's records of the builds are where `buildx history` looks for them.
    expect(refs()).toBe(refsBefore + 3);
  });

  test("a named context beside a Git context is fresh, and keeps its dates", async () => {
    const { url } = await serveGit(lab, lab.project({ Dockerfile: "FROM scratch\nCOPY --from=extra . /\n" }));
    const cwd = lab.project();
    for (const text of ["one", "two"]) {
      writeDated(cwd, { file: text }, 1000);
      const { out } = await build(lab, cwd, ["--build-context=extra=.", url]);
      expect([read(out, "file"), Math.round(statSync(join(out, "file")).mtimeMs / 1000)]).toEqual([text, 1000]);
    }
  });

  test("a named context of a remote Bake definition is fresh, and Bake still guards the access to it", async () => {
    const target = { default: { contexts: { extra: "cwd://files" }, output: ["type=docker"], tags: ["remote"] } };
    const Dockerfile = `FROM ${lab.image}\nCOPY --from=extra file /\n`;
    const repository = lab.project({ "docker-bake.json": JSON.stringify({ target }), Dockerfile });
    const { url } = await serveGit(lab, repository, { port: 9419 });
    const cwd = lab.project();
    for (const text of ["one", "two"]) {
      writeDated(cwd, { "files/file": text });
      const { code, stderr } = await lab.cli(["bake", url], { cwd, env: guardOnly });
      expect(code, stderr).toBe(0);
    }
    expect(await lab.docker("run", "--rm", "--network=none", "remote", "cat", "/file")).toBe("two");
    const outside = await lab.cli(["bake", `--set=*.contexts.extra=cwd://${cwd}/files`, url], {
      cwd: lab.project(),
      env: guardOnly,
    });
    expect(outside.stderr).toContain("additional privileges requested");
  });

  test("a debug build sees the same files, and hits the same cache", async () => {
    const Dockerfile = `FROM ${lab.image}\nCOPY file /\nRUN cat /file /proc/sys/kernel/random/uuid | tee /seen\nRUN false\n`;
    const cwd = writeDated(lab.project(), { Dockerfile, file: "one" });
    await lab.run(["docker", "build", "."], { cwd });
    writeDated(cwd, { file: "two" });
    const [seen] = /two[\da-f-]{36}/.exec((await lab.cli(["build", "."], { cwd, env: guardOnly })).stderr) ?? [
      "not built",
    ];
    expect((await lab.cli(["debug", "--command", "cat /seen", "."], { cwd })).stdout).toContain(seen);
  });

  test("a Compose service gets the files on disk", async () => {
    const compose = "services: { app: { image: composed, build: . } }";
    const cwd = lab.project({ "compose.yaml": compose, Dockerfile: `FROM ${lab.image}\nCOPY file /\n` });
    for (const text of ["one", "two"]) {
      writeDated(cwd, { file: text });
      expect(await lab.cli(["compose", "build"], { cwd, env: text === "one" ? guardOnly : {} })).toMatchObject({
        code: 0,
      });
    }
    expect(await lab.docker("run", "--rm", "--network=none", "composed", "cat", "/file")).toBe("two");
  });
});

labTest("without buildx, the context, the Dockerfile and the ignore file are those on disk", "20", async (lab) => {
  const cwd = lab.project({ a: "a", b: "b" });
  const built = async (files) => (await build(lab, writeDated(cwd, files), ["--file=.docker/File", "."])).out;
  const rules = (name) => ({ ".docker/File.dockerignore": `.docker\n${name}\n` });
  await built({ ".docker/File": "FROM scratch\nCOPY . /1/\n", ...rules("a"), file: "one" });
  expect(read(await built({ file: "two" }), "1/file")).toBe("two");
  const out = await built({ ".docker/File": "FROM scratch\nCOPY . /2/\n", ...rules("b") });
  expect(readdirSync(join(out, "2"))).toEqual(["a", "file"]);
});
