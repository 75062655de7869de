import {
  withTemporaryTag
} from "./chunk-27YU7DYE.js";
import {
  createTar
} from "./chunk-N2RTRVJN.js";
import {
  daemonBuilderName
} from "./chunk-CB346VYY.js";
import "./chunk-2GR6JENE.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import {
  callEndpoint,
  statusOf
} from "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import {
  LONG_CALL_SECONDS
} from "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";

// src/health/probe/probe-on-containerd.ts
async function probeOnContainerd(session, image, platforms) {
  const error = await legacyBuildError(session, image);
  if (/\/snapshots\/.*no such file or directory/s.test(error)) return { status: "fails", message: error };
  if (error.includes("no source files were specified") && platforms.length <= 1) return { status: "mounts" };
  const wanted = platforms.length > 1 ? platforms : [image.platform];
  const name = image.tags[0] ?? image.repoDigests[0];
  if (name) return probeInDaemon(session, name, wanted);
  return withTemporaryTag(session, image.id, (tag) => probeInDaemon(session, tag, wanted));
}
async function legacyBuildError(connection, { id, platform }) {
  const file = Buffer.from(
    createTar([{ name: "Dockerfile", data: `FROM scratch
COPY --from=${id} /no-such-fil[e] /
` }])
  );
  const request = { method: "POST", path: "/build?", options: { version: "1", platform }, file };
  try {
    const progress = await callEndpoint(connection, request, LONG_CALL_SECONDS);
    return JSON.parse(String(progress).trim().split("\n").at(-1) ?? "").errorDetail?.message ?? "";
  } catch (error) {
    if (statusOf(error) === null && !(error instanceof SyntaxError)) throw error;
    return "";
  }
}
async function probeInDaemon(session, name, platforms) {
  const { probeByBuilding } = await import("./probe-by-building-QUJ7CY4R.js");
  const result = await probeByBuilding(session, "default", name, platforms);
  if (result.status !== "fails" || !result.message.includes("to switch to context")) return result;
  return probeByBuilding(session, await daemonBuilderName(session), name, platforms);
}
export {
  probeOnContainerd
};
