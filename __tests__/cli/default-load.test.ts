import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { fakeDocker } from "../action/fake-docker.js";
import { addRemoteBuilder } from "../lab/builder.js";
import { skipContentCheck } from "../lab/content-check.js";
import { proxySocket } from "../lab/faults.js";
import { describeBare, describeLab } from "../lab/vitest.js";

describeLab("28+builder", (lab) => {
  skipContentCheck(lab);

  const idOf = (tag) => lab.docker("images", "--quiet", "--no-trunc", tag);
  const build = (args, env) => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY unique /\n", unique: randomUUID() });
    return lab.cli(["build", "-q", "--max-attempts=1", ...args, "."], { cwd, env });
  };

  test("a tag with no output replaces the old image, as docker build does", async () => {
    await lab.docker("tag", lab.image, "app");
    const { code, stdout, stderr } = await build(["-t", "app"]);
    expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: `${await idOf("app")}\n`, stderr: "" });
    expect(await idOf("app")).not.toBe(await idOf(lab.image));
  });

  test("with several platforms it builds, and warns even with -q", async () => {
    const { code, stderr } = await build(["-t", "unloaded", "--platform=linux/arm64,linux/riscv64"]);
    expect(code, stderr).toBe(0);
    expect(stderr).toMatch(/^warning: the image was not loaded.*containerd image store.*\n$/);
    expect(await idOf("unloaded")).toBe("");
  });

  test("an image that cannot be loaded is a failure when one of its tags names an older image", async () => {
    await lab.docker("tag", lab.image, "older");
    const { code, stderr } = await build(["-t", "new", "-t", "older", "--platform=linux/arm64,linux/riscv64"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("older still names an older image")]);
    expect(await idOf("older")).toBe(await idOf(lab.image));
  });

  test("a remote builder on a machine without a daemon builds, and warns", async () => {
    await addRemoteBuilder(lab, "far");
    const { code, stderr } = await build(["-t", "far", "--builder=far"], {
      DOCKER_HOST: `unix://${lab.dir}/none.sock`,
    });
    expect(code, stderr).toBe(0);
    expect(stderr).toMatch(/^warning: the image was not loaded.*no Docker daemon answers.*\n$/);
  });

  test("a load that the daemon drops is a failure", async () => {
    const proxy = await proxySocket(lab);
    proxy.dropLoads({ times: 1 });
    const { code, stdout, stderr } = await build(["-t", "dropped"]);
    expect({ code, stdout, stderr }).toEqual({
      code: 125,
      stdout: "",
      stderr: expect.stringContaining("load/missing"),
    });
  });
});

describeBare("a builder that cannot load", (lab) => {
  async function build(args, env) {
    const refusal = "ERROR: docker exporter does not currently support exporting manifest lists";
    const onBuild = `if (args.includes("--load")) { console.error("${refusal}"); process.exitCode = 1; }`;
    const calls = fakeDocker(lab, { onBuild });
    const cwd = lab.project({ Dockerfile: "FROM scratch\n" });
    const result = await lab.cli(["build", "-q", "--verify-contents=never", "-t", "app", ...args, "."], { cwd, env });
    return { ...result, loads: calls().flatMap(({ args }) => (args.includes("build") ? args.includes("--load") : [])) };
  }

  test("with BUILDX_NO_DEFAULT_LOAD it builds, and warns even with -q", async () => {
    const { code, stderr, loads } = await build([], { BUILDX_NO_DEFAULT_LOAD: "1" });
    expect([code, loads]).toEqual([0, [false]]);
    expect(stderr).toMatch(/^warning: the image was not loaded.*--load.*\n$/);
  });

  test("a load that the user asked for is never dropped", async () => {
    const { code, stderr, loads } = await build(["--load"]);
    expect([code, stderr, loads]).toEqual([1, expect.stringContaining("config/unsupported"), [true]]);
  });
});
