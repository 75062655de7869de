import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { join as commandLine, quote } from "shlex";
import { actionFolder, compileCache } from "./bundle.js";
import { until } from "./program.js";

/** util-linux's, whose options differ from those of other systems. */
const SCRIPT = "/usr/bin/script";
export const hasPseudoTerminal = process.platform === "linux" && existsSync(SCRIPT);

export const cliCommand = (...args) => commandLine([process.execPath, join(actionFolder(), "dist/cli.js"), ...args]);

/** Runs a shell's simple command on a pseudo-terminal, whose output goes to a terminal emulator. */
export function startAtTerminal(lab, command, { columns = 100, rows = 30, cwd, env } = {}) {
  const device = join(lab.project(), "device");
  const setUp = `/usr/bin/tty >${quote(device)}; /bin/stty cols ${columns} rows ${rows}`;
  const program = lab.spawn([SCRIPT, "-qefc", `${setUp}; exec ${command}`, "/dev/null"], {
    cwd,
    env: { SHELL: "/bin/sh", TERM: "xterm-256color", ...compileCache(), ...env },
    input: null,
  });
  const emulator = new xterm.Terminal({ cols: columns || 80, rows: rows || 24, allowProposedApi: true });
  program.child.stdout.on("data", (text) => emulator.write(text));
  // A frame can arrive in pieces, between the marks of a synchronised update.
  let isDrawing = false;
  for (const final of ["h", "l"])
    emulator.parser.registerCsiHandler({ prefix: "?", final }, ([mode]) => {
      if (mode === 2026) isDrawing = final === "h";
      return false;
    });

  /** With those that have scrolled away. A line that wraps takes several. */
  async function lines() {
    await new Promise((resolve) => emulator.write("", resolve));
    const { active } = emulator.buffer;
    const all = Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString().trimEnd());
    return all.slice(0, all.findLastIndex(Boolean) + 1);
  }

  return {
    emulator,
    /** Resolves to the first whole screen that has all the texts. */
    shows: (...texts) =>
      until(
        async () => {
          const shown = await lines();
          return !isDrawing && texts.every((text) => shown.join("\n").includes(text)) && shown;
        },
        `a screen with ${texts.join(" and ")}`,
      ),
    type: (keys) => program.child.stdin.write(keys),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      const size = ["cols", `${newColumns}`, "rows", `${newRows}`];
      execFileSync("/bin/stty", ["-F", readFileSync(device, "utf8").trim(), ...size]);
    },
    /** `bytes` is all that was sent to the terminal. */
    done: program.done.then(async ({ code, stdout }) => ({ code, bytes: stdout, lines: await lines() })),
  };
}
