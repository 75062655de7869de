import {
  debugCommandLine
} from "./chunk-BWRF2KQ4.js";
import "./chunk-ODMU66BZ.js";
import "./chunk-LLWXIQJR.js";
import {
  locate
} from "./chunk-LPWJPS65.js";
import "./chunk-NQM655JV.js";
import {
  nameTheInput
} from "./chunk-LUQDB6XS.js";
import "./chunk-TZTHIXKN.js";
import "./chunk-WRH6FV46.js";
import {
  readDockerfile
} from "./chunk-W4OL5CZD.js";
import {
  diagnose
} from "./chunk-GNQJX7M2.js";
import "./chunk-CQHVUWK5.js";
import {
  hints
} from "./chunk-2PXXN3TT.js";
import {
  dockerfileOrigin
} from "./chunk-UMOU225A.js";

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
  const { diagnoseContext } = await import("./diagnose-context-4WYI32WD.js");
  return diagnoseContext(session, request, diagnosis, transcript.legacy);
}
export {
  diagnoseBuild
};
