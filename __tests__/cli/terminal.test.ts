import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fakeDocker } from "../action/fake-docker.js";
import { skipContentCheck } from "../lab/content-check.js";
import { cliCommand, hasPseudoTerminal, startAtTerminal } from "../lab/terminal.js";
import { describeBare, describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { ended, printed, started } from "./events.js";

const ESC = "\u001b";
const COLOUR = new RegExp(`${ESC}\\[\\d+m`);
const Dockerfile = "FROM base\nRUN make test\n";
const [from, run] = ["[1/2] FROM docker.io/library/base:latest", "[2/2] RUN make test"];
const error = 'process "/bin/sh -c make test" did not complete successfully: exit code: 2';
const lastWords = `Dockerfile:2
--------------------
   1 |     FROM base
   2 | >>> RUN make test
--------------------
ERROR: failed to solve: ${error}
`;
const begun = ended("[internal] load .dockerignore", { cached: true }) + ended(from, { cached: true }) + started(run);
const failedWith = (line, warnings = "") => printed(run, `${line}\n`) + ended(run, { error }) + warnings + lastWords;
const plainStart = `#1 ${from}\n#1 CACHED\n\n#2 ${run}\n`;
const plainFailure = (line) =>
  `#2 0.2 ${line}\n#2 ERROR: ${error}\n------\n > ${run}:\n0.2 ${line}\n------\n${lastWords}`;
const build = ["build", "--output=type=cacheonly", "--verify-contents=never", "--explain-changes=false", "."];
/** Times are then the same on any machine, and a frame is drawn only when something has happened. */
const stoppedClock = { NODE_OPTIONS: "--import=data:text/javascript,performance.now=()=>0" };

const SAME_REPORT = "a failure has the same report as without a terminal, and Docker's warnings";
async function reportsAlike(lab) {
  const cwd = lab.project({
    Dockerfile: `FROM ${lab.image} as a\nRUN echo one; printf 'error: bo'; printf om; exit 4\n`,
  });
  const args = ["build", "--report=r.json", "--verify-contents=never", "--explain-changes=false", "."];
  const reported = () => {
    const { failure, context, steps } = JSON.parse(readFileSync(join(cwd, "r.json"), "utf8"));
    return [failure, context.builder, context.driver, steps.at(-1).name, steps.at(-1).status];
  };
  await lab.cli(args, { cwd });
  const expected = reported();
  const { code, lines } = await startAtTerminal(lab, cliCommand(...args), { cwd }).done;
  expect([code, reported()]).toEqual([4, expected]);
  expect(expected.slice(0, 3)).toMatchObject([
    { cause: "error: boom", line: 2 },
    lab.builder ?? "default",
    expect.stringMatching(/^docker/),
  ]);
  // BuildKit has had its checks since Docker 27.
  if (lab.engine !== "26") expect(lines).toContainEqual(expect.stringContaining("- FromAsCasing"));
}

describe.runIf(hasPseudoTerminal)("at a terminal", () => {
  describeBare("with a fake Docker", (lab) => {
    /** Docker prints the first of the `parts` at once, and each other one after a call of `next`. */
    function start(parts, { code = 0, args = build, after = "", stream = "stderr", env, ...options } = {}) {
      const cwd = lab.project({ Dockerfile });
      const onBuild = `(async () => {
        for (const [at, part] of ${JSON.stringify(parts)}.entries()) {
          while (at > 0 && !fs.existsSync("part" + at)) await new Promise((go) => setTimeout(go, 20));
          process.${stream}.write(part);
        }
        process.exitCode = ${code};
      })();`;
      fakeDocker(lab, { onBuild });
      let part = 0;
      const next = () => writeFileSync(join(cwd, `part${++part}`), "");
      const settings = { cwd, env: { ...stoppedClock, ...env }, ...options };
      return { ...startAtTerminal(lab, cliCommand(...args) + after, settings), cwd, next };
    }

    test("a running step shows its last lines in place, and they go when it ends", async () => {
      const output = [1, 2, 3, 4, 5, 6, 7].map((n) => `line ${n}\n`).join("");
      const terminal = start([begun + printed(run, `${output}10%\r55%`), ended(run)]);
      expect(await terminal.shows("55%")).toEqual([
        `✓ cached ${from}`,
        `▸   0.0s ${run}`,
        ...["line 3", "line 4", "line 5", "line 6", "line 7", "55%"].map((line) => `         │ ${line}`),
        "⠋   0.0s Building",
      ]);
      terminal.next();
      const { code, lines, bytes } = await terminal.done;
      expect(lines.slice(0, 4)).toEqual([
        `✓ cached ${from}`,
        `✓   1.0s ${run}`,
        "",
        expect.stringMatching(/^✓ built .* s · not loaded or pushed/),
      ]);
      expect([code, COLOUR.test(bytes)]).toEqual([0, true]);
    });

    const failure = [
      "error[run/exit]: RUN failed with exit code 2",
      "  --> Dockerfile:2",
      " 2 | RUN make test",
      "   |",
      "   > FAIL: parses_dates",
      expect.stringMatching(/^ {3}= help: .*buildmedic debug/),
    ];
    const withoutRerun = (lines) => lines.filter((line) => !line.includes("re-run"));

    test("a failure is shown once, also by a buildx without events, and NO_COLOR takes only the colour", async () => {
      const terminal = start([plainStart + plainFailure("FAIL: parses_dates")], { code: 1, env: { NO_COLOR: "1" } });
      const { code, lines, bytes } = await terminal.done;
      expect(withoutRerun(lines)).toEqual([`✓ cached ${from}`, `✗   0.2s ${run}`, "", ...failure]);
      expect([code, COLOUR.test(bytes)]).toEqual([2, false]);
    });

    test("quiet mode shows that failure alone", async () => {
      const terminal = start([plainStart + plainFailure("FAIL: parses_dates")], { code: 1, args: [...build, "-q"] });
      expect(withoutRerun((await terminal.done).lines)).toEqual(failure);
    });

    test.each([
      [["build", "--max-attempt=2", "."], "there is no option --max-attempt", "did you mean --max-attempts?"],
      [["explain", "a", "b"], "explain reads one log, but got 2", "add --help to see the command's options"],
    ])("the mistake in %j is laid out alike", async (args, message, help) => {
      expect((await start([], { args }).done).lines).toEqual([
        `error[config/invalid]: ${message}`,
        `   = help: ${help}`,
      ]);
    });

    test("a retry has its warning, and repeats neither cached steps nor Docker's warnings", async () => {
      const args = [...build, "--retry-on=run", "--max-attempts=2", "--retry-delay=0"];
      const log = begun + failedWith("FAIL: x", "\n 1 warning found:\n - Casing (line 1)\n");
      const { lines } = await start([log], { code: 1, args, columns: 200 }).done;
      expect(lines.slice(0, 8)).toEqual([
        `✓ cached ${from}`,
        `✗   0.5s ${run}`,
        " 1 warning found:",
        " - Casing (line 1)",
        expect.stringMatching(/^warning: attempt 1 of 2 .*FAIL: x/),
        `✗   0.5s ${run}`,
        "",
        failure[0],
      ]);
    });

    const attack = `${ESC}]0;title\u0007${ESC}[3J${ESC}[?25l\u009b5A\bkey hunter${ESC}[1m2-and-more end`;
    // The window ends inside the secret of the second line, which also arrives in two chunks.
    const half = `${"x".repeat(40)} hunter2-`;
    test.each([
      ["auto", [begun + printed(run, `${attack}\n${half}`), printed(run, "and-more\n"), failedWith(attack)]],
      ["plain", [`${plainStart}#2 0.1 ${attack}\n#2 0.1 ${half}`, "and-more\n", plainFailure(attack)]],
    ])("with --progress=%s, no escape sequence or secret gets through", async (mode, parts) => {
      const args = [...build, `--progress=${mode}`, "--secret=id=key,env=KEY"];
      const terminal = start(parts, { code: 1, args, columns: 60, env: { KEY: "hunter2-and-more" } });
      await terminal.shows("key *** end");
      terminal.next();
      await terminal.shows("x ***");
      terminal.next();
      const { bytes } = await terminal.done;
      const forbidden = ["hunt", "and-more", `${ESC}]`, "[3J", "[?25l", "\u009b", "\u0007", "\b"];
      expect(forbidden.filter((text) => bytes.includes(text))).toEqual([]);
      expect(bytes.includes(`#1 ${from}\r\n`)).toBe(mode === "plain");
    });

    test("wide characters fit a narrow, short window, and resizing leaves nothing behind", async () => {
      const output = [1, 2, 3, 4].map((n) => `${n} ${"日本語".repeat(20)}\n`).join("");
      const terminal = start([begun + printed(run, output), ended(run)], { columns: 60, rows: 5 });
      const wide = await terminal.shows("4 日本語");
      expect([wide.length, wide.at(-2)]).toEqual([4, `         │ 4 ${"日本語".repeat(7)}日本…`]);
      terminal.resize(60, 30);
      await terminal.shows("1 日本語");
      terminal.resize(30, 30);
      const narrow = await terminal.shows(`4 ${"日本語".repeat(2)}日本…`);
      expect(narrow.map((line) => line.trim().charAt(0)).join("")).toMatch(/^✓▸││││.$/);
      terminal.next();
      expect((await terminal.done).lines.slice(0, 3)).toEqual(["✓ cached [1/2] FROM docker.i…", `✓   1.0s ${run}`, ""]);
    });

    test("Ctrl-C ends the display, and the cursor was never hidden", async () => {
      const terminal = start([begun + printed(run, "working\n"), "never"], { columns: 0, rows: 0 });
      await terminal.shows("working");
      terminal.type("\u0003");
      const { code, lines, bytes } = await terminal.done;
      expect(lines.slice(1, 4)).toEqual([
        `-   0.5s cancelled: ${run}`,
        "",
        expect.stringMatching(/^error\[cancelled\]/),
      ]);
      expect([code, bytes.includes(`${ESC}[?25l`)]).toEqual([130, false]);
    });

    test("a file gets Docker's own lines, even with --progress=tty", async () => {
      const log = `${plainStart}#2 0.1 ${ESC}[31mred\n#2 DONE 0.4s\n`;
      const terminal = start([log], { args: [...build, "--progress=tty"], after: " 2>log" });
      expect((await terminal.done).bytes).toBe("");
      expect(readFileSync(join(terminal.cwd, "log"), "utf8")).toBe(log);
    });

    test("the legacy builder gets the same rows, and a redirected standard output keeps its lines", async () => {
      const first =
        "Step 1/2 : FROM base\n ---> 0123456789ab\nStep 2/2 : RUN make test\n ---> Running in ba9876543210\ncc main.c\n";
      const last =
        "Removing intermediate container ba9876543210\n ---> 111111111111\nSuccessfully built 111111111111\n";
      const terminal = start([first, last], { stream: "stdout", after: " >log" });
      const running = await terminal.shows("cc main.c");
      expect(running.slice(1, 3)).toEqual(["▸   0.0s Step 2/2 : RUN make test", "         │ cc main.c"]);
      terminal.next();
      const { lines } = await terminal.done;
      expect(lines.slice(0, 2)).toEqual(["✓   0.0s Step 1/2 : FROM base", "✓   0.0s Step 2/2 : RUN make test"]);
      expect(readFileSync(join(terminal.cwd, "log"), "utf8")).toBe(first + last);
    });
  });

  describeLab("28", { compose: "newest" }, (lab) => {
    skipContentCheck(lab);
    const start = (cwd, ...args) => startAtTerminal(lab, cliCommand(...args), { cwd, columns: 200 });

    test("a failed test is shown once", async () => {
      const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
      const { lines } = await start(cwd, "build", "--test", "echo FAIL: no $((1+1)); exit 3", ".").done;
      expect(lines).toContainEqual(expect.stringMatching(/^✗ +\S+ test$/));
      expect(lines.filter((line) => line.includes("FAIL: no 2"))).toEqual(["   > FAIL: no 2"]);
    });

    test(SAME_REPORT, () => reportsAlike(lab));

    test("Compose shows its services side by side, and ends with a line for each", async () => {
      const service = (name, more = "") => `  ${name}: { ${more}build: { context: ., args: [NAME=${name}] } }\n`;
      const cwd = lab.project({
        // Plain progress would show neither line, because it does not end.
        Dockerfile: `FROM ${lab.image}\nARG NAME
RUN --mount=type=cache,target=/met printf "$NAME waits"; until [ -e /met/go ]; do sleep 0.1; done\n`,
        "compose.yaml": `name: shop\nservices:\n${service("api", `image: "${lab.registry}/api:1", `)}${service("web")}`,
      });
      const terminal = start(cwd, "compose", "build", "--push");
      await terminal.shows("│ api waits", "│ web waits");
      const go = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,target=/met touch /met/go\n` });
      await lab.docker("build", "--network=none", go);
      expect((await terminal.done).lines.filter((line) => /^✓ (api|web) /.test(line))).toEqual([
        expect.stringMatching(
          /^✓ api \(\S+\/api:1\) {2}[\d.]+ MB compressed · sha256:\w{12} · .* · pushed and verified/,
        ),
        expect.stringMatching(/^✓ web \(shop-web\) {2}[\d.]+ MB · .* s · loaded and verified/),
      ]);
    });

    test("Bake still refuses a privilege that was not allowed", async () => {
      const outside = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
      const cwd = lab.project({ "docker-bake.hcl": `target "default" { context = "${outside}" }\n` });
      const { code, lines } = await start(cwd, "bake").done;
      expect([code, lines.join("\n")]).toEqual([1, expect.stringContaining("--allow=fs.read=")]);
    });
  });

  for (const engine of inFullRun("26", "28+builder")) labTest(SAME_REPORT, engine, reportsAlike);
});
