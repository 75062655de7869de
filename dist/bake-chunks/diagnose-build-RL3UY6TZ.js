import {
  debugCommandLine
} from "./chunk-4YZAFUFG.js";
import "./chunk-VKVOZRFT.js";
import "./chunk-VSOBSTRD.js";
import {
  locate
} from "./chunk-EKWLDZUK.js";
import "./chunk-5SWBPQG7.js";
import "./chunk-5HYSIBQC.js";
import {
  nameTheInput
} from "./chunk-FPTKPR5C.js";
import "./chunk-JYOPACI2.js";
import {
  readDockerfile
} from "./chunk-RMLLHKHM.js";
import {
  diagnose
} from "./chunk-AA4DHJJN.js";
import "./chunk-JPWONMJB.js";
import {
  hints
} from "./chunk-WM53Q2TV.js";
import {
  dockerfileOrigin
} from "./chunk-DKZNEFKG.js";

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
  const { diagnoseContext } = await import("./diagnose-context-QRNS24TH.js");
  return diagnoseContext(session, request, diagnosis, transcript.legacy);
}
export {
  diagnoseBuild
};
