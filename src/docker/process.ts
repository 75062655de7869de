import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Readable } from "node:stream";
import { getExecOutput } from "@actions/exec";
import { CALL_SECONDS, withTimeLimit } from "./time-limit.ts";

export type Argv = readonly [program: string, ...args: string[]];
export type StreamName = "stdout" | "stderr";
export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProcessOptions {
  signal: AbortSignal;
  /** Added to our own environment. */
  env?: Environment;
  stdinFile?: string | null;
  /** Standard input, where there is no `stdinFile`. */
  input?: string;
  /** Takes standard output as bytes, in place of `onOutput`. */
  readStdout?: (bytes: Readable) => Promise<void>;
}

export interface CaptureOptions extends ProcessOptions {
  /** `CALL_SECONDS` unless given. */
  limitSeconds?: number;
}

export interface Captured {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** Long enough for buildx to cancel the build in the engine, short enough to end well before the runner kills us. */
const GRACE_MS = 2000;
export const hasProcessGroups = process.platform !== "win32";

/**
 * Runs a program to its end and returns its exit code, or null when a signal ended it.
 * Nothing more is read until `onOutput` settles, so a slow reader slows the program instead of filling memory.
 */
export async function runProcess(
  [program, ...args]: Argv,
  { signal, env, stdinFile, input, readStdout }: ProcessOptions,
  onOutput: (stream: StreamName, text: string) => void | Promise<void>,
): Promise<number | null> {
  signal.throwIfAborted();
  const stdin = stdinFile ? openSync(stdinFile, "r") : input ? "pipe" : "ignore";
  // A group of its own, because `docker` does not pass signals on to its buildx child.
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: [stdin, "pipe", "pipe"],
    detached: hasProcessGroups,
  });
  if (typeof stdin === "number") closeSync(stdin);
  // A program may end without reading it.
  child.stdin?.on("error", () => {}).end(input);

  let killer: NodeJS.Timeout | undefined;
  const stop = () => {
    signalGroup(child, "SIGINT");
    killer = setTimeout(() => signalGroup(child, "SIGKILL"), GRACE_MS);
  };
  const forward = async (name: StreamName, stream: Readable | null) => {
    for await (const text of stream?.setEncoding("utf8") ?? []) await onOutput(name, text);
  };
  signal.addEventListener("abort", stop);
  try {
    const stdout = readStdout && child.stdout ? readStdout(child.stdout) : forward("stdout", child.stdout);
    await Promise.all([once(child, "close"), stdout, forward("stderr", child.stderr)]);
    return child.exitCode;
  } catch (error) {
    signalGroup(child, "SIGKILL");
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(killer);
  }
}

/** For commands with little output. Throws the signal's reason when it stopped them, and `NoAnswer` when time did. */
export async function capture(argv: Argv, options: CaptureOptions): Promise<Captured> {
  const limited = withTimeLimit(options, options.limitSeconds ?? CALL_SECONDS, nameOf(argv));
  const output = { stdout: "", stderr: "" };
  const exitCode = await runProcess(argv, limited, (stream, text) => {
    output[stream] += text;
  });
  limited.signal.throwIfAborted();
  return { exitCode, ...output };
}

/** Standard output of a command that has to succeed. */
export async function outputOf(argv: Argv, options: CaptureOptions): Promise<string> {
  return stdoutOrThrow(argv, await capture(argv, options));
}

/** The same for one that ends by itself and waits for no daemon or server. It cannot be stopped, so it needs no group. */
export async function outputOfLocal(argv: Argv, added: Environment = {}): Promise<string> {
  const [program, ...args] = argv;
  // Node leaves out a variable that is undefined.
  const env = { ...process.env, ...added } as Record<string, string>;
  return stdoutOrThrow(argv, await getExecOutput(program, args, { env, silent: true, ignoreReturnCode: true }));
}

function stdoutOrThrow(argv: Argv, { exitCode, stdout, stderr }: Captured): string {
  if (exitCode !== 0) throw new Error(stderr.trim() || `${nameOf(argv)} ended with code ${exitCode}`);
  return stdout;
}

function nameOf(argv: Argv): string {
  return argv.slice(0, 3).join(" ");
}

export function signalGroup(child: ChildProcess, name: NodeJS.Signals): void {
  try {
    if (hasProcessGroups && child.pid) process.kill(-child.pid, name);
    else child.kill(name);
  } catch {
    // The group has already ended.
  }
}
