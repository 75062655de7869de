import {
  runBake
} from "./chunk-NJE4HTZW.js";
import {
  refuseOutputToStdout
} from "./chunk-4VFOY2DB.js";
import {
  createTerminalLog
} from "./chunk-WJZXVFXE.js";
import {
  parseChoice,
  withSession
} from "./chunk-PJYAEH7B.js";
import {
  runProcess
} from "./chunk-JZ22ANJB.js";
import {
  cancellation
} from "./chunk-SFPQC2C2.js";
import {
  exitCodeOf
} from "./chunk-B272AV5O.js";

// src/cli/run-targets.ts
function targetBuilder({ own }, { settings, withFile }) {
  const isOn = (name) => parseChoice(name, own.get(name) ?? "", ["false", "true"]) === "true";
  const [keepGoing, allOrNothing] = [isOn("keep-going"), isOn("all-or-nothing")];
  return (session, request) => runBake(session, request, settings, {
    withFile,
    keepGoing,
    allOrNothing,
    prepare(targets) {
      for (const target of targets) refuseOutputToStdout(target.request);
    }
  });
}
function passThrough({ redact, signal, scratch }, stdinFile, commandLine) {
  return withSession({ log: createTerminalLog(signal), redact, signal, scratch }, async (session) => {
    const argv = await commandLine(session);
    const exitCode = await session.log.relay((write) => runProcess(argv, { signal, stdinFile }, write));
    return signal.aborted ? exitCodeOf(cancellation()) : exitCode ?? 1;
  });
}

export {
  targetBuilder,
  passThrough
};
