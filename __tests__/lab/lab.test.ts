import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  BASE_FILE,
  damageBuilderDatabase,
  deleteLayer,
  fillDisk,
  proxyRegistry,
  proxySocket,
  restartDaemon,
  serveGit,
} from "./faults.js";
import { until } from "./program.js";
import { describeLab, inFullRun, labTest } from "./vitest.js";
import { readCommands, readOutputs } from "./workflow-commands.js";

const project = (lab, from = lab.image) => lab.project({ Dockerfile: `FROM ${from}\nRUN touch /made\n` });

describeLab("28", { disk: "100m" }, (lab) => {
  test("a signal reaches the program", async () => {
    const program = lab.spawn(["sh", "-c", "trap 'exit 7' INT; echo waiting; while :; do sleep 0.1; done"]);
    await program.waitFor("waiting");
    await program.kill("SIGINT");
    expect((await program.done).code).toBe(7);
  });

  test("nothing of this machine's environment gets in", async () => {
    const names = (await lab.run(["env"])).stdout.match(/^\w+/gm).sort();
    expect(names).toEqual(["DOCKER_CONFIG", "DOCKER_HOST", "GOGC", "GOMEMLIMIT", "HOME", "LANG", "PATH", "TMPDIR"]);
  });

  test("the registry proxy fails as told, then passes", async () => {
    const registry = await proxyRegistry(lab);
    const build = () => lab.docker("build", "--push", "-t", `${registry.host}/app`, project(lab, registry.image));
    registry.fail(429, { on: "pull" });
    await expect(build()).rejects.toThrow(/429|toomanyrequests/);
    registry.heal();
    await build();
    expect(registry.requests.map(({ line }) => line)).toContain("PUT /v2/app/manifests/latest");
  });

  test("a project is served over Git", async () => {
    const { url, sha } = await serveGit(lab, project(lab));
    expect(await lab.docker("build", "-q", `${url}#${sha}`)).toMatch(/^sha256:/);
  });

  test("a full disk fails a build, and volumes have a disk of their own", async () => {
    const free = await fillDisk(lab, 5);
    await lab.docker(
      "run",
      "--rm",
      "-v",
      "/volume",
      lab.image,
      "dd",
      "if=/dev/zero",
      "of=/volume/big",
      "bs=1M",
      "count=9",
    );
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN dd if=/dev/zero of=/big bs=1M count=9\n` });
    await expect(lab.docker("build", cwd)).rejects.toThrow(/no space left/i);
    free();
  });

  test("a lab dies with its owner and leaves nothing", async () => {
    const script = `import { startLab } from ${JSON.stringify(join(import.meta.dirname, "lab.js"))};
      console.log((await startLab("20")).dir)`;
    const owner = spawn(process.execPath, ["--input-type=module", "-e", script]);
    const dir = String(await once(owner.stdout, "data")).trim();
    expect(existsSync(dir)).toBe(true);
    owner.kill("SIGKILL");
    await until(() => !existsSync(dir), "the lab's folder to go");
  });
});

labTest("a deleted layer outlasts a restart", "28", async (lab) => {
  deleteLayer(lab, BASE_FILE);
  await restartDaemon(lab);
  await expect(lab.docker("create", "--pull=never", lab.image)).rejects.toThrow(/no such/i);
});

// The tests of recovery rest on each of these faults, and fail without it.
for (const engine of inFullRun("28+builder"))
  labTest(
    "the socket proxy carries a build and drops its load; the builder can be damaged",
    engine,
    { volumesDisk: "200m" },
    async (lab) => {
      const socket = await proxySocket(lab);
      const build = () => lab.docker("buildx", "build", "--load", "-t", "app", project(lab));
      socket.dropLoads({ times: 1 });
      await build();
      expect(await lab.docker("images", "-q", "app")).toBe("");
      await build();
      expect(await lab.docker("run", "--rm", "--pull=never", "app", "ls", "/made")).toBe("/made");

      const free = await fillDisk(lab, 5, { store: "builder" });
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN dd if=/dev/zero of=/big bs=1M count=9\n` });
      await expect(lab.docker("buildx", "build", cwd)).rejects.toThrow(/no space left/i);
      free();

      expect(deleteLayer(lab, "made")).toHaveLength(1);
      await damageBuilderDatabase(lab);
      await lab.docker("start", "buildx_buildkit_lab0");
      await until(async () => (await lab.docker("ps")).includes("Restarting"), "the builder to crash");
    },
  );

test("workflow commands are read as the runner reads them", () => {
  const output =
    "  ::error file=a%2Cb,line=2::x%0Ay\n#5 ##[warning]w\rtext ::error::no\n::stop-commands::T\n::error::no\n::T::";
  expect(readCommands(`${output}\n::notice::n`).commands).toEqual([
    { name: "error", properties: { file: "a,b", line: "2" }, message: "x\ny" },
    { name: "warning", properties: {}, message: "w" },
    { name: "notice", properties: {}, message: "n" },
  ]);
  expect(readOutputs("a<<E\n1\nb=2\nE\nc<<E\n\nE\nd=x<<y\n")).toEqual({ a: "1\nb=2", c: "", d: "x<<y" });
});
