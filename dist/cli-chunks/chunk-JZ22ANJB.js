import {
  require_child_process,
  require_events
} from "./chunk-CX2GCWDO.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  CALL_SECONDS,
  limitCall
} from "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/docker/process.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var GRACE_MS = 2e3;
var hasProcessGroups = process.platform !== "win32";
async function runProcess([program, ...args], { signal, env, stdinFile, input, readStdout }, onOutput) {
  signal.throwIfAborted();
  const stdin = stdinFile ? (0, import_node_fs.openSync)(stdinFile, "r") : input ? "pipe" : "ignore";
  const child = (0, import_node_child_process.spawn)(program, args, {
    env: { ...process.env, ...env },
    stdio: [stdin, "pipe", "pipe"],
    detached: hasProcessGroups
  });
  if (typeof stdin === "number") (0, import_node_fs.closeSync)(stdin);
  child.stdin?.on("error", () => {
  }).end(input);
  let killer;
  const stop = () => {
    signalGroup(child, "SIGINT");
    killer = setTimeout(() => signalGroup(child, "SIGKILL"), GRACE_MS);
  };
  const forward = async (name, stream) => {
    for await (const text of stream?.setEncoding("utf8") ?? []) await onOutput(name, text);
  };
  signal.addEventListener("abort", stop);
  try {
    const stdout = readStdout && child.stdout ? readStdout(child.stdout) : forward("stdout", child.stdout);
    await Promise.all([(0, import_node_events.once)(child, "close"), stdout, forward("stderr", child.stderr)]);
    return child.exitCode;
  } catch (error) {
    signalGroup(child, "SIGKILL");
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(killer);
  }
}
function capture(argv, { limitSeconds = CALL_SECONDS, ...options }) {
  return limitCall(nameOf(argv), limitSeconds, options.signal, async (signal) => {
    const output = { stdout: "", stderr: "" };
    const exitCode = await runProcess(argv, { ...options, signal }, (stream, text) => {
      output[stream] += text;
    });
    signal.throwIfAborted();
    return { exitCode, ...output };
  });
}
async function outputOf(argv, options) {
  const { exitCode, stdout, stderr } = await capture(argv, options);
  if (exitCode !== 0) throw new Error(stderr.trim() || `${nameOf(argv)} ended with code ${exitCode}`);
  return stdout;
}
function nameOf(argv) {
  return argv.slice(0, 3).join(" ");
}
function signalGroup(child, name) {
  try {
    if (hasProcessGroups && child.pid) process.kill(-child.pid, name);
    else child.kill(name);
  } catch {
  }
}

export {
  runProcess,
  capture,
  outputOf
};
