import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { join as shellLine, split } from "shlex";
import { expect, test } from "vitest";
import { actionFolder } from "../lab/bundle.js";
import { skipContentCheck } from "../lab/content-check.js";
import { expireLimit, limitClock, until } from "../lab/program.js";
import { describeBare, describeLab, inFullRun } from "../lab/vitest.js";
import { debugIn, leftovers, printedCommand } from "./debug-lab.ts";

describeLab("28", (lab) => {
  skipContentCheck(lab);
  const failing = () => ({ Dockerfile: `FROM ${lab.image}\nWORKDIR /work\nRUN touch partial; exit 5\n` });

  /** `script` gives the command a real pseudo-terminal. */
  function startAtTerminal(cwd, args, redirect = "") {
    const cli = shellLine([process.execPath, join(actionFolder(), "dist/cli.js"), "debug", ...args]);
    const line = `tty > tty; stty rows 24 cols 80; exec ${cli} ${redirect}`;
    const terminal = lab.spawn(["script", "-qefc", line, "/dev/null"], { cwd, input: null });
    return { ...terminal, type: (keys) => terminal.child.stdin.write(keys) };
  }

  test("an interactive shell follows Ctrl-C, resizing and exit", async () => {
    const cwd = lab.project(failing());
    const terminal = startAtTerminal(cwd, ["."]);
    await terminal.waitFor("/work #");
    expect(terminal.output.stdout).toContain("You are at the error in Dockerfile:3");
    terminal.type("sh -c 'echo sleeping by $(ls); exec sleep 600'\n");
    await terminal.waitFor("sleeping by partial");
    terminal.type("\x03");
    await terminal.waitFor("^C");
    terminal.type("echo status=$?; until stty size | grep '^50 13'; do sleep 0.1; done\n");
    await terminal.waitFor("status=130");
    await lab.sh("stty -F $(cat tty) rows 50 cols 132", { cwd });
    await terminal.waitFor("50 132");

    expect((await lab.cli(["debug", "--clean"])).stdout).toMatch(/kept container .* running\nkept image .* uses it\n$/);
    terminal.type("exit 23\n");
    expect((await terminal.done).code).toBe(23);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("a Dockerfile on standard input leaves the terminal to the shell", async () => {
    const terminal = startAtTerminal(lab.project(failing()), ["--at=3", "-f", "-", "."], "< Dockerfile");
    await terminal.waitFor("/work #");
    terminal.type("test -e partial || exit 4\n");
    expect((await terminal.done).code).toBe(4);
  });

  test("a signal ends --command and removes its container", async () => {
    // A starved machine would miss the 2 s that cleaning up gets after a cancel.
    const patient =
      "const set = setTimeout; setTimeout = (run, ms, ...rest) => set(run, ms === 2000 ? 60_000 : ms, ...rest);";
    const cwd = lab.project({ ...failing(), "patient.cjs": patient });
    const env = { NODE_OPTIONS: "--require ./patient.cjs" };
    const cli = lab.startCli(["debug", "--at=3", "--command=echo started; sleep 600", "."], { cwd, env });
    await cli.waitFor(/^started/);
    await cli.kill("SIGINT");
    expect((await cli.done).code).toBe(130);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("--at before names the absent mounts, and reads standard input", async () => {
    const Dockerfile = `FROM ${lab.image}
ARG TARGETOS
RUN --mount=type=cache,target=/cache \\
    --mount=type=secret,id=token --mount=target=/src touch /partial; false
`;
    const cwd = lab.project({ Dockerfile });
    const args = ["debug", "--at", "before", "--command", "cat; echo $TARGETOS; ls /partial", "."];
    const { code, stdout, stderr } = await lab.cli(args, { cwd, input: "piped " });
    expect([code, stdout]).toEqual([1, "piped linux\n"]);
    expect(stderr).toContain("You are before Dockerfile:3");
    expect(stderr).toContain("  mounts: bind /src\n  absent mounts: cache /cache, secret token as /run/secrets/token");
    expect(readdirSync(cwd)).toEqual(["Dockerfile"]);
    expect(readFileSync(join(cwd, "Dockerfile"), "utf8")).toBe(Dockerfile);
  });

  test("a heredoc works in a file with a BOM, lower case and strict checks, and secrets stay hidden", async () => {
    const Dockerfile = `\ufeff# check=error=true
from ${lab.image}
run --mount=type=secret,id=token <<EOF
#!/bin/sh
cp /run/secrets/token /copied
exit 6
EOF
`;
    const unset = ["--secret=id=x,env=UNSET", "--build-arg=API_KEY"];
    const args = ["debug", "--secret=id=token,env=TOKEN", ...unset, "--command=cat /copied", "."];
    const { stdout, stderr } = await lab.cli(args, { cwd: lab.project({ Dockerfile }), env: { TOKEN: "sésame" } });
    expect(stdout, stderr).toBe("***");
    expect(stderr).toContain("UNSET is not set, so the build has no secret x");
    expect(stderr).toContain("API_KEY is not set, so the build has no build argument of that name");
  });

  test("a SHELL from the base image is kept, and an ONBUILD step is refused", async () => {
    const base = `FROM ${lab.image}\nSHELL ["/bin/env", "VIA=base", "/bin/sh", "-c"]\nONBUILD RUN test ! -e /stop\n`;
    await lab.docker("build", "-t", "shelled", lab.project({ Dockerfile: base }));
    const inherited = await debugIn(
      lab,
      { Dockerfile: "FROM shelled\r\nRUN echo $VIA >/via; \\\r\n false\r\n" },
      "cat /via",
    );
    expect(inherited.stdout, inherited.stderr).toBe("base\n");

    await lab.docker("build", "-t", "trigger", lab.project({ Dockerfile: `FROM ${lab.image}\nONBUILD RUN false\n` }));
    const cwd = lab.project({ Dockerfile: "FROM trigger\n" });
    const step = await lab.action({ context: ".", "debug-image": "trigger:debug" }, { cwd });
    expect(step).toMatchObject({ code: 1, outputs: { "failure-kind": "run", "debug-image": "" } });
    expect(step.summary).toContain("the failed step is an ONBUILD trigger");
  });

  test("another frontend is refused before anything is built", async () => {
    const { code, stderr } = await debugIn(lab, { Dockerfile: `# syntax=${lab.image}\nFROM scratch\n` }, "true");
    expect(stderr).toMatch(/^error: this build cannot be debugged: it uses the frontend localhost:5000\/base:1,/);
    expect(code).toBe(1);
  });

  test("after pull, the step is debugged on the newer base image, here and by the printed command", async () => {
    const base = `${lab.registry}/moving`;
    await lab.docker(
      "build",
      "--push",
      "-t",
      base,
      lab.project({ Dockerfile: `FROM ${lab.image}\nRUN echo newer >/age` }),
    );
    await lab.docker("tag", lab.image, base);
    const cwd = lab.project({ Dockerfile: `FROM ${base}\nRUN test ! -e /age\n` });
    const step = await lab.action({ context: ".", pull: true, "debug-commands": "cat /age" }, { cwd });
    expect(step.summary).toMatch(/failed again.*<code>newer</s);

    const pasted = await lab.cli([...printedCommand(step), "--command=cat /age"], { cwd });
    expect(pasted.stdout, pasted.stderr).toBe("newer\n");
  });

  test.each(["error", ...inFullRun("result")])("--attempt-timeout stops a step that hangs, at %s", async (at) => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN echo waiting; sleep 600\n` });
    const args = ["debug", "--command=true", `--at=${at}`, "--attempt-timeout=50", "--network=none", "."];
    const cli = lab.startCli(args, { cwd, env: limitClock(50) });
    await cli.waitFor(/^#\d+ \S+ waiting/);
    await expireLimit(cli);
    const { code, stderr } = await cli.done;
    expect(stderr).toContain("the build was stopped after 50 s (timeout)");
    expect(code).toBe(125);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("a COPY that fails opens the state before it, and the other options of build are ignored with a warning", async () => {
    const flags = ["--prune", "never", "--verify-load", "false", "--report=r.json"];
    const Dockerfile = `FROM ${lab.image}\nWORKDIR /work\nCOPY gone .\n`;
    const { stdout, stderr } = await debugIn(lab, { Dockerfile }, "pwd", ...flags);
    expect(stdout, stderr).toBe("/work\n");
    expect(stderr).toContain("failed: COPY gone .");
    expect(stderr.match(/--\S+(?= is ignored)/g).sort()).toEqual(["--prune", "--report", "--verify-load"]);
  });

  test("after a known failure the step runs once, and the shell opens there only if it still fails", async () => {
    const counted = (name) =>
      `RUN --mount=type=cache,id=runs,target=/c echo ${name} >>/c/runs; cp /c/runs /; grep -q ${name} /ok`;
    const Dockerfile = `FROM ${lab.image}\nCOPY ok /\n${counted("first")}\n${counted("second")}\n`;
    const cwd = lab.project({ Dockerfile, ok: "" });
    const debug = () => lab.cli(["debug", "--network=none", "--command=cat /runs", "."], { cwd });
    expect((await debug()).stdout).toBe("first\nfirst\n");
    const again = await debug();
    expect(again.stdout, again.stderr).toBe("first\nfirst\nfirst\n");
    expect(again.stderr).toContain("You are at the error in Dockerfile:3");

    writeFileSync(join(cwd, "ok"), "first");
    const moved = await debug();
    expect(moved.stderr).toContain("You are at the error in Dockerfile:4");
    expect(await leftovers(lab)).toEqual([]);
  });

  test("a path that a stage lacks gets a listing of what is there, and a shell in that stage", async () => {
    const Dockerfile = `FROM ${lab.image} AS Test
RUN mkdir -p /app/dist && touch /app/.env "/app/it's here"
USER 1234
FROM scratch
COPY --from=test /app/build/*.js /app/build /
`;
    const cwd = lab.project({ Dockerfile });
    const { stderr } = await lab.cli(["build", "--network=none", "."], { cwd });
    expect(stderr).toContain(
      "is not in the stage test, where /app has dist/, it's here, .env (dockerfile/missing-file)",
    );
    const args = split(/in that stage with: buildmedic (.*)/.exec(stderr)[1]);
    const shell = await lab.cli([...args, "--command=ls /app"], { cwd });
    expect(shell.stdout, shell.stderr).toBe("dist\nit's here\n");
  });

  test.each(["error", "3"])("a stage without a shell asks for --tools, at %s", async (at) => {
    const Dockerfile = `FROM scratch\nCOPY --from=${lab.image} /bin/busybox /\nRUN ["/busybox", "false"]\n`;
    const { code, stderr } = await debugIn(lab, { Dockerfile }, "true", `--at=${at}`);
    expect(stderr).toContain("the stage has no /bin/sh");
    expect(code).toBe(1);
  });

  test("--tools refuses a shell that needs its image's libraries", async () => {
    const tools = `FROM ${lab.image}
RUN rm /bin/sh && printf '#!/bin/busybox ash\\n# /lib/ld-musl.so.1\\nexec ash "$@"' >/bin/sh && chmod +x /bin/sh`;
    await lab.docker("build", "-t", "dynamic", lab.project({ Dockerfile: tools }));
    const { stderr } = await debugIn(lab, failing(), "true", "--at=3", "--tools=dynamic");
    expect(stderr).toContain("the shell of dynamic is dynamically linked");
  });

  test("what a killed run leaves is swept up a day later", async ({ onTestFinished }) => {
    onTestFinished(() => lab.cli(["debug", "--clean"]));
    const cwd = lab.project({
      ...failing(),
      "later.cjs": "const now = Date.now; Date.now = () => now() + 25 * 3600e3;",
    });
    const cli = lab.startCli(["debug", "--at=3", "--command=echo started; sleep 600", "."], { cwd });
    await cli.waitFor(/^started/);
    await cli.kill("SIGKILL");
    await lab.sh("docker kill $(docker ps -q)");
    await until(async () => (await leftovers(lab)).length === 1, "the container to go");
    const label = `LABEL buildmedic.debug=${Date.now()}-0123456789ab buildmedic.debug.tag=old:debug`;
    await lab.docker("build", "-t", "old:debug", lab.project({ Dockerfile: `FROM ${lab.image}\n${label}\n` }));
    expect(await leftovers(lab)).toHaveLength(2);

    await lab.cli(["debug", "--at=3", "--command=true", "."], { cwd, env: { NODE_OPTIONS: "--require ./later.cjs" } });
    expect(await leftovers(lab)).toEqual([await lab.docker("images", "-q", "old:debug")]);
  });
});

describeBare("bad arguments", (lab) => {
  test.each([
    [["--at=0", "."], '--at cannot be "0"'],
    [["--tools=a b", "."], '--tools cannot be "a b"'],
    [["--clean", "."], "--clean stands alone"],
    [["--attempt-timeout=soon", "."], 'attempt-timeout cannot be "soon"'],
    [["--command= ", "."], "--command is empty"],
    [["."], "a shell needs a terminal"],
  ])("%j", async (args, message) => {
    const { code, stderr } = await lab.cli(["debug", ...args], { cwd: lab.project({ Dockerfile: "FROM scratch" }) });
    expect(stderr).toContain(message);
    expect(code).toBe(1);
  });
});
