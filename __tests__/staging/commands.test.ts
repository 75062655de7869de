import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { fillDisk, killDaemon } from "../lab/faults.js";
import { expireLimit, limitClock, patientClock, until } from "../lab/program.js";
import { describeLab, labTest } from "../lab/vitest.js";
import { story } from "../recover/scene.js";
import { linesOf, OTHER, temporaryNames } from "./scene.js";

describeLab("28", (lab) => {
  skipExtras(lab);
  const project = () => lab.project({ Dockerfile: `FROM ${lab.image}\nCMD ["true"]\n` });
  const start = (inputs, env = {}, cwd = project()) => lab.startAction({ context: ".", ...inputs }, { cwd, env });
  const leftovers = () => lab.sh("docker ps -aq; grep -ls 'slee[p].600' /proc/[0-9]*/cmdline || true");

  /** A process that was killed, and the daemon's removal of a container, end a moment after the step. */
  async function expectNothingLeft() {
    expect(await temporaryNames(lab)).toEqual([]);
    await expect.poll(leftovers, { timeout: 20_000 }).toBe("");
  }

  test("the commands run as in a run: step, and their output is text with no secret", async () => {
    const commands = [
      "env > variables",
      "sleep 600 &",
      "echo '::error::forged'",
      "printf 'Error: bad token %s' hunter22 >&2",
      "(exit 125)",
      "touch went-on",
    ];
    const cwd = project();
    const env = { ACTIONS_RUNTIME_TOKEN: "runtime-token", OF_THE_JOB: "kept" };
    const result = await start({ test: commands.join("\r\n"), secrets: "token=hunter22" }, env, cwd).done;
    expect([result.code, result.outputs["failure-cause"]], story(result)).toEqual([1, "Error: bad token ***"]);
    expect(result.errors).toHaveLength(1);
    expect(result.log + result.summary + result.outputs.report).not.toContain("hunter22");
    expect(linesOf(cwd, "variables")).toContain("OF_THE_JOB=kept");
    expect(linesOf(cwd, "variables").filter((line) => /^(INPUT_|TARGET=)|hunter22|runtime-token/.test(line))).toEqual(
      [],
    );
    expect(linesOf(cwd, "went-on")).toEqual([]);
    await expectNothingLeft();
  });

  test("retry-on: test runs it again, and a build with no output gets its tag only then", async () => {
    const commands = "! docker inspect app:retried || exit 9\ntest -e once || { touch once; exit 2; }";
    const { outputs } = await start({ tags: "app:retried", test: commands, "retry-on": "test", "retry-delay": 0 }).done;
    expect(outputs).toMatchObject({ "recovered-from": "test/exit", attempts: "2", "load-verified": "true" });
    expect(await lab.docker("images", "--quiet", "--no-trunc", "app:retried")).toBe(outputs.imageid);
  });

  test("two jobs that test one image at once leave each other's alone", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nLABEL side=by-side\n` });
    const commands = 'echo waiting; until test -e go; do sleep 0.1; done; docker run --rm --network=none "$IMAGE" true';
    const slow = start({ tags: "app:slow", test: commands }, {}, cwd);
    await slow.waitFor(/^waiting/m);
    expect((await start({ test: "exit 4" }, {}, cwd).done).code).toBe(4);
    writeFileSync(join(cwd, "go"), "");
    expect((await slow.done).outputs).toMatchObject({ "failure-kind": "none", "load-verified": "true" });
  });

  const HANGS = `docker run --rm --network=none "$IMAGE" sh -c 'echo started; exec sleep 600'`;

  test("a cancel stops the test and its container, and removes the temporary names", async () => {
    const running = start({ tags: "app:cancelled", test: HANGS }, patientClock);
    await running.waitFor(/^started/m);
    running.kill("SIGINT");
    const { code, outputs } = await running.done;
    expect([code, outputs["failure-message"]]).toEqual([130, "the build was cancelled, in the test"]);
    await expectNothingLeft();
  });

  test("attempt-timeout gives a test two tries", async () => {
    const running = start({ test: "echo started; sleep 600", "attempt-timeout": 500 }, limitClock(500));
    for (const attempt of [1, 2]) {
      await until(() => running.output.stdout.match(/^started/gm)?.length >= attempt, `the test of attempt ${attempt}`);
      await expireLimit(running);
    }
    const { outputs, errors } = await running.done;
    expect(outputs).toMatchObject({ "failure-kind": "timeout", attempts: "2" });
    expect(errors[0].message).toMatch(/in the test.*\| started/s);
    await expectNothingLeft();
  });

  test("a test that gives $IMAGE to another image delivers nothing, and that image stays", async () => {
    const { outputs } = await start({ tags: "app:swapped", test: `docker tag ${lab.image} "$IMAGE"` }).done;
    expect(outputs["failure-message"]).toContain("gave the name $IMAGE to another image");
    expect([await lab.docker("images", "--quiet", "app:swapped"), await temporaryNames(lab)]).toEqual(["", []]);
    expect(await lab.docker("images", "--quiet", lab.image)).not.toBe("");
  });

  test.each([
    [{ platforms: OTHER }, `the image is for ${OTHER}`],
    [{ outputs: "type=local,dest=out" }, "there is no image to test"],
  ])("%j is refused before the build", async (inputs, message) => {
    const { outputs, report } = await start({ ...inputs, test: "true" }).done;
    expect([outputs["failure-kind"], report.steps]).toEqual(["config", []]);
    expect(outputs["failure-message"]).toContain(message);
  });

  test("with a remote builder and no daemon it is refused before the build", async () => {
    await lab.docker("buildx", "create", "--name=far", "--driver=remote", `unix://${lab.dir}/no-builder.sock`);
    const env = { DOCKER_HOST: `unix://${lab.dir}/no-daemon.sock` };
    const { outputs, report } = await start({ builder: "far", test: "true" }, env).done;
    expect([outputs["failure-reason"], outputs.attempts, report.steps]).toEqual(["unsupported", "1", []]);
    expect(outputs["failure-message"]).toContain("test needs a Docker daemon");
  });
});

labTest(
  "a test that loses its daemon, or room on its disk, is not blamed on the app",
  "28",
  { disk: "300m" },
  async (lab) => {
    async function outputsAfter(fault, commands) {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\n` });
      const test = `echo waiting; until test -e go; do sleep 0.1; done; ${commands}`;
      const running = lab.startAction({ context: ".", test, "max-attempts": 1, "explain-changes": false }, { cwd });
      await running.waitFor(/^waiting/m);
      await fault();
      writeFileSync(join(cwd, "go"), "");
      const { code, outputs } = await running.done;
      return [code, outputs["failure-reason"], outputs["failure-message"]];
    }
    const restart = () => killDaemon(lab).then(() => lab.daemon.start());
    expect(await outputsAfter(restart, "exit 1")).toEqual([125, "unavailable", expect.stringContaining("restarted")]);
    expect(await outputsAfter(() => killDaemon(lab), "true")).toEqual([
      125,
      "unavailable",
      expect.stringContaining("stopped"),
    ]);
    await lab.daemon.start();
    const run = 'docker run --rm --network=none "$IMAGE" true';
    expect(await outputsAfter(() => fillDisk(lab, 0), run)).toEqual([125, "disk-full", expect.any(String)]);
  },
);
