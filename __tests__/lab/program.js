import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` gives something truthy, and returns it. */
export async function until(check, what, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}

export function firstChildOf(pid) {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"), 10) || undefined;
}

/**
 * Starts a program and collects its output. `forks` says that argv is a wrapper whose child is the program,
 * and `finish` turns `{code, signal, stdout, stderr}` into the result.
 */
export function startProgram(argv, { env, cwd, input, stdio, forks = false, finish = (result) => result } = {}) {
  const child = spawn(argv[0], argv.slice(1), { env, cwd, stdio });
  const output = { stdout: "", stderr: "" };
  let closed = false;
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may exit without reading its input.
  child.stdin?.on("error", () => {});
  if (input !== null) child.stdin?.end(input);

  const done = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      closed = true;
      resolve({ code, signal, ...output });
    });
  }).then(finish);
  // A test that failed early no longer waits for its program.
  done.catch(() => {});

  const exited = () => child.exitCode !== null || child.signalCode !== null;
  const pid = () =>
    forks ? until(() => exited() || firstChildOf(child.pid), `${argv.join(" ")} to start`) : child.pid;

  return {
    child,
    output,
    done,
    async kill(signal = "SIGTERM") {
      const target = await pid();
      if (!exited()) process.kill(target, signal);
    },
    waitFor(pattern, seconds) {
      const matches = (line) => (typeof pattern === "string" ? line.includes(pattern) : pattern.test(line));
      return until(
        () => {
          const text = `${output.stdout}\n${output.stderr}`;
          const line = text.split(/\r?\n/).find(matches);
          if (!line && closed) throw new Error(`The program ended without printing ${pattern}:\n${text}`);
          return line;
        },
        `a line with ${pattern}`,
        seconds,
      );
    },
  };
}

export async function stdoutOf(program) {
  const { code, signal, stdout, stderr } = await program.done;
  if (code !== 0) throw new Error(`${program.child.spawnargs.join(" ")} ended with ${code ?? signal}:\n${stderr}`);
  return stdout.trim();
}

/** The environment in which `expireLimit` ends the time limits of that length, so that no test waits for one. */
export const limitClock = (seconds) => ({
  NODE_OPTIONS: `--import=${new URL("limit-clock.js", import.meta.url)}`,
  LAB_LIMIT_MS: String(seconds * 1000),
});

export const expireLimit = (program) => program.kill("SIGUSR2");

/** The environment in which a cancelled run has all the time that it needs, until `expireLimit`. */
export const patientClock = { NODE_OPTIONS: `--import=${new URL("patient-clock.js", import.meta.url)}` };
