// What `bake` and `compose` share.

import { exitCodeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { type Argv, runProcess } from "../docker/process.ts";
import { runBake } from "../pipeline/bake.ts";
import { cancellation } from "../pipeline/failure-of.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { parseChoice } from "../pipeline/settings.ts";
import { withSession } from "../pipeline/with-session.ts";
import type { BakeRequest } from "../request/request.ts";
import { secretsInOptions } from "../request/secrets.ts";
import type { Arguments } from "./arguments.ts";
import { type CommandRun, refuseOutputToStdout } from "./run-command.ts";
import { createTerminalLog } from "./terminal.ts";

/** Reads `--keep-going` and `--all-or-nothing` at once, and the credentials among the options. What it returns builds the targets. */
export function targetBuilder(
  { own, options }: Pick<Arguments, "own" | "options">,
  { settings, withFile, redact }: CommandRun,
): (session: Session, request: BakeRequest) => Promise<Outcome> {
  redact.add(secretsInOptions(options));
  const isOn = (name: string) => parseChoice(name, own.get(name) ?? "", ["false", "true"]) === "true";
  const [keepGoing, allOrNothing] = [isOn("keep-going"), isOn("all-or-nothing")];
  return (session, request) =>
    runBake(session, request, settings, {
      withFile,
      keepGoing,
      allOrNothing,
      prepare(targets) {
        for (const target of targets) refuseOutputToStdout(target.request);
        return targets;
      },
    });
}

/** For options such as `--print`, which build nothing: Docker's output and exit code are ours. */
export function passThrough(
  { redact, signal, scratch }: CommandRun,
  stdinFile: string | null,
  commandLine: (session: Session) => Argv | Promise<Argv>,
): Promise<number> {
  return withSession({ log: createTerminalLog(signal), redact, signal, scratch }, async (session) => {
    const argv = await commandLine(session);
    const exitCode = await session.log.relay((write) => runProcess(argv, { signal, stdinFile }, write));
    return signal.aborted ? exitCodeOf(cancellation()) : (exitCode ?? 1);
  });
}
