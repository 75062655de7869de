import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { deleteLayer } from "../lab/faults.js";
import { describeBare, describeLab } from "../lab/vitest.js";

const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

for (const engine of ["20-legacy", "28"]) {
  describeLab(engine, (lab) => {
    skipContentCheck(lab);

    test("-q prints the id alone, and the result files are written", async () => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nARG A\nRUN echo "$A" > /a\n` });
      const args = [
        "build",
        "-qt=quiet",
        "--iidfile",
        "iid",
        "--metadata-file",
        "meta.json",
        "--build-arg",
        "A=--help",
        ".",
      ];
      const { code, stdout, stderr } = await lab.cli(args, { cwd });
      const id = await lab.docker("inspect", "--format={{.Id}}", "quiet");
      expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: `${id}\n`, stderr: "" });
      expect(read(cwd, "iid")).toBe(id);
      expect(JSON.parse(read(cwd, "meta.json"))).toBeTypeOf("object");
      expect(await lab.docker("run", "--rm", "--network=none", "quiet", "cat", "/a")).toBe("--help");
    });

    // Without buildx, no frame shows the line.
    if (engine === "20-legacy") {
      test("a Dockerfile from standard input is there for the retry, and its line is found", async () => {
        const input = `FROM ${lab.image}\n\nRUN exit 7\n`;
        const cwd = lab.project({});
        const args = [
          "build",
          "--retry-on=run",
          "--retry-delay=0",
          "--max-attempts=2",
          "--report=r.json",
          "-f",
          "-",
          ".",
        ];
        expect((await lab.cli(args, { cwd, input })).code).toBe(7);
        expect(JSON.parse(read(cwd, "r.json")).attempts).toMatchObject([
          { failure: { line: 3 } },
          { failure: { line: 3 } },
        ]);
      });
      return;
    }

    test("a context from standard input is there for the retry", async () => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /piped\nARG V\nRUN echo $V > /last\n` });
      await lab.sh("tar -czf context.tgz Dockerfile && docker build --network=none - <context.tgz", { cwd });
      deleteLayer(lab, "piped");
      const args = ["build", "--network=none", "-t", "piped", "--build-arg", "V=2", "-"];
      const { code, stderr } = await lab.cli(args, {
        cwd: lab.project(),
        input: readFileSync(join(cwd, "context.tgz")),
      });
      expect(stderr).toContain("warning: attempt 1 of 4 failed with engine/cache-corrupt");
      expect(code).toBe(0);
      expect(await lab.docker("run", "--rm", "--network=none", "piped", "cat", "/last")).toBe("2");
    });

    test("a failed RUN gives its code, place, report and whole debug command, and no secret or stale iidfile", async () => {
      const cwd = lab.project({
        "api/Dockerfile": `FROM ${lab.image}\nRUN --mount=type=secret,id=a --mount=type=secret,id=b cat /run/secrets/* && exit 123\n`,
        iid: "old",
        token: "first line\r\nsecond line\r\n",
      });
      const many = Array.from({ length: 50 }, (_, index) => `--build-arg=NUMBER_${index}=${index}`);
      const secrets = ["--secret", "id=a,src=token", "--secret", "id=b,src=/dev/stdin"];
      const args = ["build", "--report", "report.json", "--iidfile=iid", ...many, ...secrets, "api"];
      const { code, stdout, stderr } = await lab.cli(args, { cwd, input: "piped-secret" });
      expect(code).toBe(123);
      expect(stderr).toContain("RUN failed with exit code 123 (run/exit)\n  --> api/Dockerfile:2\n");
      expect(stderr).toMatch(new RegExp(`buildmedic debug ${many.join(" ")} .* api\n`));
      expect(stderr).toContain("| ***\n  | ***\n  | ***");
      expect(stdout + stderr + read(cwd, "report.json")).not.toMatch(/first line|second line|piped-secret/);
      expect(JSON.parse(read(cwd, "report.json"))).toMatchObject({
        version: 1,
        failure: { kind: "run", runExitCode: 123, file: "api/Dockerfile", line: 2 },
        attempts: [{ failure: { kind: "run" }, remedies: [] }],
      });
      expect(existsSync(join(cwd, "iid"))).toBe(false);
    });

    test("the image is verified on the daemon of the Docker context, and --github tells the runner", async () => {
      await lab.docker("context", "create", "elsewhere", "--docker", `host=${lab.env.DOCKER_HOST}`);
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nLABEL context=elsewhere\n` });
      const { outputs, summary, log } = await lab.cliStep(["build", "--github", "-q", "-t", "there", "."], {
        cwd,
        env: { DOCKER_HOST: undefined, DOCKER_CONTEXT: "elsewhere" },
      });
      const imageid = await lab.docker("inspect", "--format={{.Id}}", "there");
      expect(outputs).toMatchObject({ "failure-kind": "none", "load-verified": "true", imageid });
      expect([log.trim(), summary]).toEqual([imageid, expect.stringContaining("Loaded and verified")]);
    });

    test.each([
      ["a Dockerfile", [], { Dockerfile: "#".repeat(17 * 2 ** 20) }, "over 16 MiB"],
      [
        "a piped secret",
        ["--secret=id=a,src=/dev/stdin"],
        { Dockerfile: "FROM scratch\n" },
        "pass large values as files",
      ],
    ])("%s past its limit is refused in one line", async (_, args, files, words) => {
      const input = args.length > 0 ? "s".repeat(200_000) : undefined;
      const { code, stderr } = await lab.cli(["build", ...args, "."], { cwd: lab.project(files), input });
      expect(code).toBe(1);
      expect(stderr).toMatch(new RegExp(`^error: .*${words}.*\n$`));
    });

    test("a Dockerfile with carriage returns for line ends never reaches the daemon", async () => {
      const cwd = lab.project({ Dockerfile: `ARG A\rFROM ${lab.image}\rRUN true\r` });
      const { code, stderr } = await lab.cli(["build", "."], { cwd });
      expect(code).toBe(1);
      expect(stderr).toMatch(/^error: .*carriage return.*\(dockerfile\/syntax\).*LF or CRLF.*\n$/);
    });

    test("Ctrl-C exits 130", async () => {
      const running = lab.startCli(["build", "."], {
        cwd: lab.project({ Dockerfile: `FROM ${lab.image}\nRUN echo started; sleep 600\n` }),
      });
      await running.waitFor(/\d started/);
      running.kill("SIGINT");
      expect(await running.done).toMatchObject({ code: 130, stderr: expect.stringContaining("(cancelled)") });
    });
  });
}

describeBare("without Docker", (lab) => {
  test.each([
    [[], 1, "a command is missing"],
    [["bild"], 1, 'no command "bild"'],
    [["build"], 1, "the build context is missing"],
    [["build", "--future", "value", "."], 1, "write --future=VALUE"],
    [["build", "--max-attempt=2", "."], 1, "did you mean --max-attempts?"],
    [["build", "--load=maybe", "."], 1, "--load is true or false"],
    [["build", "--prune", "some", "."], 1, 'prune cannot be "some"'],
    [["build", "--report", "no/such/report.json", "."], 1, "--report cannot be written"],
    [["build", "-o", "-", "."], 1, "dest=FILE"],
    [["build", "."], 125, "there is no docker on the PATH"],
  ])("%j is one line of error", async (args, exitCode, words) => {
    const { code, stdout, stderr } = await lab.cli(args, { cwd: lab.project({ Dockerfile: "FROM scratch\n" }) });
    expect({ code, stdout }).toEqual({ code: exitCode, stdout: "" });
    expect(stderr).toMatch(/^error: .*help: .*\n$/);
    expect(stderr).toContain(words);
  });

  test("a bad BUILDMEDIC_PRUNE is the platform's fault, and a bad --prune is not", async () => {
    const options = { cwd: lab.project({ Dockerfile: "FROM scratch\n" }), env: { BUILDMEDIC_PRUNE: "targetted" } };
    const { code, stderr } = await lab.cli(["build", "."], options);
    expect([code, stderr]).toEqual([125, expect.stringContaining('BUILDMEDIC_PRUNE cannot be "targetted"')]);
    const { outputs } = await lab.action({ context: "." }, options);
    expect(outputs).toMatchObject({ "failure-kind": "config", "failure-owner": "platform" });
    expect((await lab.cli(["build", "--prune=targetted", "."], { cwd: options.cwd })).code).toBe(1);
  });

  test("a usage error replaces the report of an earlier run", async () => {
    const cwd = lab.project({});
    writeFileSync(join(cwd, "r.json"), '{"failure":null}');
    await lab.cli(["build", "--report=r.json", "--max-attempts=x", "."], { cwd });
    expect(JSON.parse(read(cwd, "r.json"))).toMatchObject({ failure: { kind: "config" }, attempts: [] });
  });
});
