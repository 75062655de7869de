import {
  debugCommandLine
} from "./chunk-LK3TNTDA.js";
import "./chunk-TKBEMGWO.js";
import "./chunk-VSOBSTRD.js";
import {
  locate
} from "./chunk-CWB2E3IG.js";
import "./chunk-FL46KKAD.js";
import "./chunk-QLDFBHAR.js";
import {
  nameTheInput
} from "./chunk-FGC4VFB3.js";
import "./chunk-ZBOFWSM7.js";
import {
  readDockerfile
} from "./chunk-OYEXCGFS.js";
import {
  diagnose
} from "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import {
  hints
} from "./chunk-WM53Q2TV.js";
import {
  dockerfileOrigin
} from "./chunk-2RBHOGYB.js";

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
  const { diagnoseContext } = await import("./diagnose-context-HBEOYEYL.js");
  return diagnoseContext(session, request, diagnosis, transcript.legacy);
}
export {
  diagnoseBuild
};
