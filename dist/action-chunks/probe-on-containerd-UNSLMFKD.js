import {
  withTemporaryTag
} from "./chunk-6YGYDECQ.js";
import {
  createTar
} from "./chunk-PWEFK4TC.js";
import {
  LONG_CALL_SECONDS,
  callEndpoint,
  daemonBuilderName,
  statusOf
} from "./chunk-UMOU225A.js";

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
  const { probeByBuilding } = await import("./probe-by-building-IBK7K6AT.js");
  const result = await probeByBuilding(session, "default", name, platforms);
  if (result.status !== "fails" || !result.message.includes("to switch to context")) return result;
  return probeByBuilding(session, await daemonBuilderName(session), name, platforms);
}
export {
  probeOnContainerd
};
