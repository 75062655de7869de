// Runs the `test` commands as the runner runs those of a `run:` step.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, writeFile } from "node:fs/promises";
import { constants } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { which } from "@actions/io";
import { createFailure } from "../core/failure.ts";
import { redactChunks } from "../core/redaction/redact.ts";
import type { Session, Write } from "../core/session.ts";
import { findCause } from "../diagnose/causes/cause.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { hints } from "../diagnose/hints.ts";
import { type Connection, callApi, withTimeToCleanUp } from "../docker/api-call.ts";
import { removeContainer } from "../docker/containers.ts";
import { type Environment, hasProcessGroups, type StreamName, signalGroup } from "../docker/process.ts";
import { untilAborted } from "../docker/time-limit.ts";
import { recordTest } from "../log/test-output.ts";
import type { Step } from "../log/transcript.ts";

export interface TestRun {
  exitCode: number;
  /** For the report, beside the build's steps. Its output is not redacted. */
  step: Step;
}

/** For the commands to end after SIGINT. After a cancel, that must leave time to remove the temporary name. */
const GRACE_MS = 1000;

export interface Test {
  commands: string;
  image: string;
  /** Null outside Bake. */
  target: string | null;
  /** The names of our own variables that the commands do not get. */
  hidden?: RegExp;
}

/** The session's signal stops the commands, and removes the containers that they started from the image. */
export async function runTest(session: Session, { commands, image, target, hidden }: Test): Promise<TestRun> {
  const { redact, signal } = session;
  const script = join(await mkdtemp(join(session.scratch, "test-")), "test.sh");
  await writeFile(script, `${commands}\n`);
  const inherited = Object.entries(process.env).filter(([name]) => !hidden?.test(name));
  const env = { ...Object.fromEntries(inherited), IMAGE: image, ...(target && { TARGET: target }) };

  const recorder = recordTest(target, redact);
  const began = performance.now();
  const run = (write: Write) =>
    runScript(script, env, signal, async (name, stream) => {
      const [lines, shown] = [recorder.newLines(), redactChunks(redact)];
      try {
        for await (const text of stream.setEncoding("utf8")) {
          lines.write(text);
          await write(name, shown.push(text));
        }
      } finally {
        lines.end();
        await write(name, shown.flush());
      }
    });
  const exitCode = await session.log.relay(run, undefined, { name: recorder.name, hasPassed: (code) => code === 0 });
  const status = signal.aborted ? "cancelled" : exitCode === 0 ? "done" : "failed";
  const step = recorder.step(status, (performance.now() - began) / 1000);
  if (signal.aborted) await removeContainersOf(withTimeToCleanUp(session), image).catch(() => {});
  return { exitCode, step };
}

/** It ends with the shell. Whatever the commands left running in their process group is killed. */
async function runScript(
  script: string,
  env: Environment,
  signal: AbortSignal,
  read: (name: StreamName, stream: Readable) => ReturnType<Write>,
): Promise<number> {
  const shell = (await which("bash")) || "sh";
  signal.throwIfAborted();
  const child = spawn(shell, ["-e", script], { env, stdio: ["ignore", "pipe", "pipe"], detached: hasProcessGroups });
  const exited = once(child, "exit");
  const reading = Promise.allSettled([read("stdout", child.stdout), read("stderr", child.stderr)]);
  const withinGrace = (work: Promise<unknown>) => Promise.race([work, sleep(GRACE_MS, null, { ref: false })]);
  await untilAborted(signal, () => exited).catch(() => {
    signalGroup(child, "SIGINT");
    return withinGrace(exited);
  });
  signalGroup(child, "SIGKILL");
  await exited;
  // A program that has left the group can hold the output open for good.
  await withinGrace(reading);
  while (!signal.aborted && child.stdout.readableLength + child.stderr.readableLength > 0) await withinGrace(reading);
  child.stdout.destroy();
  child.stderr.destroy();
  await withinGrace(reading);
  return child.exitCode ?? 128 + constants.signals[child.signalCode ?? "SIGKILL"];
}

/** Stopping `docker run` does not stop its container. Only this test knows the name that these were started by. */
async function removeContainersOf(connection: Connection, image: string): Promise<void> {
  const all = await callApi(connection, (api) => api.listContainers({ all: true }));
  await Promise.all(all.filter(({ Image }) => Image === image).map(({ Id }) => removeContainer(connection, Id, true)));
}

export function diagnoseTest({ exitCode, step }: TestRun, commands: string): Diagnosis {
  const found = findCause({ output: step.keptOutput, command: commands, exitCode });
  const details = { cause: found?.line ?? null, step: step.name, testExitCode: exitCode };
  const failure = createFailure("test/exit", `the test failed with exit code ${exitCode}`, hints["test/exit"], details);
  return { ...diagnosisOf(failure), step, output: found?.excerpt ?? step.output };
}
