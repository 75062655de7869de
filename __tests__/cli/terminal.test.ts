import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fakeDocker } from "../action/fake-docker.js";
import { cliCommand, hasPseudoTerminal, startAtTerminal } from "../lab/terminal.js";
import { describeBare, labTest } from "../lab/vitest.js";

const ESC = "\u001b";
const COLOUR = new RegExp(`${ESC}\\[\\d+m`);
const Dockerfile = "FROM base\nRUN make test\n";
const started = `#0 building with "lab" instance using docker-container driver

#1 [internal] load build definition from Dockerfile
#1 DONE 0.0s

#2 [1/2] FROM docker.io/library/base:latest
#2 CACHED

#3 [2/2] RUN make test
`;
const passed = "#3 DONE 0.4s\n";
const error = 'process "/bin/sh -c make test" did not complete successfully: exit code: 2';
const failedWith = (line) => `#3 0.2 ${line}
#3 ERROR: ${error}
------
 > [2/2] RUN make test:
0.2 ${line}
------
Dockerfile:2
--------------------
   1 |     FROM base
   2 | >>> RUN make test
--------------------
ERROR: failed to solve: ${error}
`;
const build = ["build", "--output=type=cacheonly", "--verify-contents=never", "--explain-changes=false", "."];
const withoutTimes = (lines) => lines.map((line) => line.replace(/ +\d+\.\d ?s\b/g, " T").replace(/^[⠀-⣿]/, "*"));

describe.runIf(hasPseudoTerminal)("at a terminal", () => {
  describeBare("with a fake Docker", (lab) => {
    /** Docker prints the first of the `parts` at once, and each other one after a call of `next`. */
    function start(parts, { code = 0, args = build, after = "", stream = "stderr", targets, ...options } = {}) {
      const cwd = lab.project({ Dockerfile });
      const onBuild = `(async () => {
        for (const [at, part] of ${JSON.stringify(parts)}.entries()) {
          while (at > 0 && !fs.existsSync("part" + at)) await new Promise((go) => setTimeout(go, 20));
          process.${stream}.write(part);
        }
        process.exitCode = ${code};
      })();`;
      fakeDocker(lab, { onBuild, targets });
      let part = 0;
      const next = () => writeFileSync(join(cwd, `part${++part}`), "");
      return { ...startAtTerminal(lab, cliCommand(...args) + after, { cwd, ...options }), cwd, next };
    }

    test("a running step shows its last lines in place, and they go when it ends", async () => {
      const output = [1, 2, 3, 4, 5, 6, 7].map((n) => `#3 0.1 line ${n}\n`).join("");
      const terminal = start([`${started}${output}#3 0.2 10%\r55%`, `\n${passed}`]);
      expect(withoutTimes(await terminal.shows("55%"))).toEqual([
        "✓ cached [1/2] FROM docker.io/library/base:latest",
        "▸ T [2/2] RUN make test",
        ...["line 3", "line 4", "line 5", "line 6", "line 7", "55%"].map((line) => `         │ ${line}`),
        "* T Building",
      ]);
      terminal.next();
      const { code, lines, bytes } = await terminal.done;
      expect(withoutTimes(lines).slice(0, 4)).toEqual([
        "✓ cached [1/2] FROM docker.io/library/base:latest",
        "✓ T [2/2] RUN make test",
        "",
        expect.stringMatching(/^✓ built T · not loaded or pushed/),
      ]);
      expect([code, COLOUR.test(bytes)]).toEqual([0, true]);
    });

    test("a failure is shown once, and NO_COLOR takes only the colour", async () => {
      const terminal = start([started + failedWith("FAIL: parses_dates")], { code: 1, env: { NO_COLOR: "1" } });
      const { code, lines, bytes } = await terminal.done;
      expect(withoutTimes(lines).filter((line) => !line.includes("re-run"))).toEqual([
        "✓ cached [1/2] FROM docker.io/library/base:latest",
        "✗ T [2/2] RUN make test",
        "",
        "error[run/exit]: RUN failed with exit code 2",
        "  --> Dockerfile:2",
        " 2 | RUN make test",
        "   |",
        "   > FAIL: parses_dates",
        expect.stringMatching(/^ {3}= help: .*buildmedic debug/),
      ]);
      expect([code, COLOUR.test(bytes)]).toEqual([2, false]);
    });

    test("a retry has its warning, and repeats neither cached steps nor Docker's warnings", async () => {
      const args = [...build, "--retry-on=run", "--max-attempts=2", "--retry-delay=0"];
      const log = failedWith("FAIL: x").replace("Dockerfile:2", " 1 warning found:\n - Casing (line 1)\nDockerfile:2");
      const { lines } = await start([started + log], { code: 1, args, columns: 200 }).done;
      expect(lines.slice(0, 8).map((line) => line.slice(0, 23).replace(/ +\d.*s .*/, ""))).toEqual([
        "✓ cached [1/2] FROM doc",
        "✗",
        " 1 warning found:",
        " - Casing (line 1)",
        "warning: attempt 1 of 2",
        "✗",
        "",
        "error[run/exit]: RUN fa",
      ]);
    });

    test.each(["auto", "plain"])("with --progress=%s, no escape sequence or secret gets through", async (mode) => {
      const attack = `${ESC}]0;title\u0007${ESC}[3J${ESC}[?25l\u009b5A\bkey hunter${ESC}[1m2-and-more end`;
      const args = [...build, `--progress=${mode}`, "--secret=id=key,env=KEY"];
      // The window ends inside the secret of the second line, which also arrives in two chunks.
      const parts = [`${started}#3 0.1 ${attack}\n#3 0.1 ${"x".repeat(40)} hunter2-`, "and-more\n", failedWith(attack)];
      const terminal = start(parts, { code: 1, args, columns: 60, env: { KEY: "hunter2-and-more" } });
      await terminal.shows("key *** end");
      terminal.next();
      await terminal.shows("x ***");
      terminal.next();
      const { bytes } = await terminal.done;
      const forbidden = ["hunt", "and-more", `${ESC}]`, "[3J", "[?25l", "\u009b", "\u0007", "\b"];
      expect(forbidden.filter((text) => bytes.includes(text))).toEqual([]);
    });

    test("wide characters fit a narrow, short window, and resizing leaves nothing behind", async () => {
      const output = [1, 2, 3, 4].map((n) => `#3 0.1 ${n} ${"日本語".repeat(20)}\n`).join("");
      const terminal = start([started + output, passed], { columns: 60, rows: 5 });
      const wide = await terminal.shows("4 日本語");
      expect([wide.length, wide.at(-2)]).toEqual([4, `         │ 4 ${"日本語".repeat(7)}日本…`]);
      terminal.resize(60, 30);
      await terminal.shows("1 日本語");
      terminal.resize(30, 30);
      const narrow = await terminal.shows(`4 ${"日本語".repeat(2)}日本…`);
      expect(narrow.map((line) => line.trim().charAt(0)).join("")).toMatch(/^✓▸││││.$/);
      terminal.next();
      expect((await terminal.done).lines.slice(0, 3)).toEqual([
        "✓ cached [1/2] FROM docker.i…",
        "✓   0.4s [2/2] RUN make test",
        "",
      ]);
    });

    test("Ctrl-C ends the display, and the cursor was never hidden", async () => {
      const terminal = start([`${started}#3 0.1 working\n`, "never"], { columns: 0, rows: 0 });
      await terminal.shows("working");
      terminal.type("\u0003");
      const { code, lines, bytes } = await terminal.done;
      expect(withoutTimes(lines).slice(1, 4)).toEqual([
        "- T cancelled: [2/2] RUN make test",
        "",
        expect.stringMatching(/^error\[cancelled\]/),
      ]);
      expect([code, bytes.includes(`${ESC}[?25l`)]).toEqual([130, false]);
    });

    test.each([
      ["plain", [], { BUILDKIT_PROGRESS: "plain" }],
      ["plain", [], { TERM: "dumb" }],
      ["plain", ["--progress=rawjson"], {}],
      ["live", ["--progress=tty"], { BUILDKIT_PROGRESS: "plain" }],
      ["quiet", ["--progress=quiet"], {}],
      ["quiet", [], { BUILDKIT_PROGRESS: "quiet" }],
    ])("the progress is %s with %j and %j", async (expected, more, env) => {
      const { bytes } = await start([started + passed], { args: [...build, ...more], env }).done;
      const plain = (started + passed).replaceAll("\n", "\r\n");
      expect(bytes === plain ? "plain" : bytes === "" ? "quiet" : bytes.includes("✓") && "live").toBe(expected);
    });

    test("a file gets Docker's own lines, even with --progress=tty", async () => {
      const log = `${started}#3 0.1 ${ESC}[31mred\n${passed}`;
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
      const running = withoutTimes(await terminal.shows("cc main.c"));
      expect(running.slice(1, 3)).toEqual(["▸ T Step 2/2 : RUN make test", "         │ cc main.c"]);
      terminal.next();
      const { lines } = await terminal.done;
      expect(withoutTimes(lines).slice(0, 2)).toEqual(["✓ T Step 1/2 : FROM base", "✓ T Step 2/2 : RUN make test"]);
      expect(readFileSync(join(terminal.cwd, "log"), "utf8")).toBe(first + last);
    });
  });

  labTest("a real build ends with its images, and a failed test is shown once", "28", async (lab) => {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nCOPY source /\n`,
      source: "one",
      "docker-bake.hcl": 'target "api" { tags = ["api:1"] }\ntarget "web" { tags = ["web:1"] }\n',
    });
    const run = async (...args) =>
      withoutTimes((await startAtTerminal(lab, cliCommand(...args), { cwd, columns: 200 }).done).lines);

    const failed = await run("build", "-t", "app", "--test", "echo FAIL: no $((1+1)); exit 3", ".");
    expect(failed).toContain("✗ T test");
    expect(failed.filter((line) => line.includes("FAIL: no 2"))).toEqual(["   > FAIL: no 2"]);

    writeFileSync(join(cwd, "source"), "two");
    const built = await run("build", "-t", "app", "--test", "true", ".");
    expect(built.filter((line) => line.includes("COPY source /") && line.includes("[2/2]"))).toHaveLength(1);
    expect(built.at(-1)).toMatch(
      /^✓ app {2}[\d.]+ MB · T · tested, loaded and verified.* · cache missed at Dockerfile:2, COPY source \/: source changed$/,
    );

    expect((await run("bake", "--load", "api", "web")).slice(-2)).toEqual([
      expect.stringMatching(/^✓ api \(api:1\) {2}[\d.]+ MB · T in its steps · loaded and verified.* · all cached$/),
      expect.stringMatching(/^✓ web \(web:1\) /),
    ]);
  });
});
