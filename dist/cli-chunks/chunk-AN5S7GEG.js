import {
  debugCommandLine
} from "./chunk-T5K2EH75.js";
import {
  locate
} from "./chunk-R6MGMLXF.js";
import {
  readDockerfile
} from "./chunk-HR2HPEIP.js";
import {
  dockerfileOrigin
} from "./chunk-GB5ZDSC2.js";
import {
  diagnose
} from "./chunk-7KQOFTUI.js";
import {
  hints
} from "./chunk-WELSIZ3Y.js";
import {
  nameTheInput
} from "./chunk-UT2SOZGN.js";

// src/pipeline/diagnose-build.ts
var KILLED = 137;
async function diagnoseBuild(session, request, failed) {
  const fromLog = diagnose(failed.transcript, failed.exitCode ?? KILLED);
  const located = await withLocation(session, request, nameTheInput(fromLog, request), failed);
  const diagnosis = await withContext(session, request, located, failed).catch(() => located);
  const { failure } = diagnosis;
  if (failure.kind !== "run") return diagnosis;
  const debugCommand = debugCommandLine(request, diagnosis.step);
  const howToDebug = `open a shell in this step with: ${debugCommand}`;
  const hint = failure.hint === hints["run/exit"] ? howToDebug : `${failure.hint}; ${howToDebug}`;
  return { ...diagnosis, debugCommand, failure: { ...failure, hint } };
}
async function withLocation(session, request, diagnosis, failed) {
  const { kind, line } = diagnosis.failure;
  const onDisk = dockerfileOrigin(request).from === "disk";
  if (!onDisk && (line !== null || kind !== "run" && kind !== "dockerfile")) return diagnosis;
  const source = await readDockerfile(session, request).catch(() => null);
  return source ? locate(diagnosis, failed.transcript, source) : diagnosis;
}
async function withContext(session, request, diagnosis, { transcript }) {
  const { failure, places } = diagnosis;
  if (failure.line === null || places.length === 0 && failure.reason !== "missing-file") return diagnosis;
  const { diagnoseContext } = await import("./diagnose-context-EJXQ7PO4.js");
  return diagnoseContext(session, request, diagnosis, transcript.legacy);
}

export {
  diagnoseBuild
};
