import {
  isRefusal,
  lostLayers,
  probeImage,
  whyUnreadable
} from "./chunk-QKGLIDB4.js";
import {
  digestsOf
} from "./chunk-A5DXV4IG.js";
import {
  inspectImage
} from "./chunk-2GR6JENE.js";
import {
  deliveriesOf,
  namesOf
} from "./chunk-WKNWT7MJ.js";
import {
  fullReference
} from "./chunk-474FU7O5.js";
import {
  daemonMessage,
  statusOf
} from "./chunk-CI4QDLLU.js";
import {
  platformsOf
} from "./chunk-N4CMOGEP.js";
import {
  diagnosisOf
} from "./chunk-SFPQC2C2.js";
import {
  codeOf,
  createFailure
} from "./chunk-B272AV5O.js";

// src/verify/verify-load.ts
var hints = {
  "load/missing": "the daemon dropped the image; check its log, its free disk space and any proxy on its socket",
  "load/cache-corrupt": "a layer is missing from the daemon's storage; remove the images and build cache that hold it",
  "load/disk-full": "free space on the daemon's disk; `docker system df` shows what holds it",
  "engine/unavailable": "check that the Docker daemon is running and that this user may reach it"
};
async function verifyLoad(session, target) {
  const loads = deliveriesOf(target, "load");
  const bad = loads.length > 0 ? await checkLoads(session, target, loads) : null;
  if (bad && codeOf(bad.diagnosis.failure) !== "engine/unavailable") for (const load of loads) load.state = "failed";
  return bad;
}
async function checkLoads(session, target, loads) {
  const [tags, digests] = [namesOf(loads), digestsOf(target)];
  const name = tags[0] ?? digests[0] ?? "the image";
  const warnUnverified = (why) => {
    session.log.warn(`${name} was not verified: ${why}`);
    return null;
  };
  try {
    const found = await findImage(session, tags, digests);
    if ("diagnosis" in found) return found;
    const lost = lostLayers(found);
    if (lost) return damagedLoad(name, [{ ...lost, imageId: found.id }]);
    const probe = await probeImage(session, found, platformsOf(target.request));
    if (probe.status === "fails")
      return await explain(`${name} was loaded, but its layers do not mount`, probe.message);
    if (digests.length === 0) return warnUnverified("the build reported no digest to compare it with");
    const state = probe.status === "mounts" ? "verified" : "unverified";
    for (const load of loads) Object.assign(load, { state, digest: found.id, size: found.size });
    if (probe.status === "mounts") return null;
    return warnUnverified(
      `it is the image just built, but the check that its layers mount could not run: ${probe.message}`
    );
  } catch (error) {
    session.signal.throwIfAborted();
    const cause = daemonMessage(error);
    if (isRefusal(error)) return warnUnverified(`the daemon refuses to show it: ${cause}`);
    if (statusOf(error) !== null) return explain(`the daemon cannot show ${name}`, cause);
    return failed("engine/unavailable", `the daemon cannot be reached to verify ${name}: ${cause}`);
  }
}
async function findImage(session, tags, digests) {
  let image = null;
  for (const tag of tags) {
    if (image?.tags.some((known) => fullReference(known) === fullReference(tag))) continue;
    image = await inspectImage(session, tag);
    if (!image) return missing(session, tag);
    if (digests.length > 0 && !digests.includes(image.id)) return stale(tag, image, await findBuilt(session, digests));
  }
  image ??= await findBuilt(session, digests);
  return image ?? failed("load/missing", "the build succeeded, but the daemon does not have its image");
}
async function missing(session, tag) {
  const unreadable = await explain(`the daemon cannot show ${tag}`, await whyUnreadable(session, tag) ?? "");
  if (unreadable.diagnosis.failure.reason === "cache-corrupt") return unreadable;
  return failed("load/missing", `the build succeeded, but the daemon has no image ${tag}`);
}
async function findBuilt(session, digests) {
  for (const digest of digests) {
    const image = await inspectImage(session, digest);
    if (image) return image;
  }
  return null;
}
function stale(tag, tagged, built) {
  const message = `${tag} points at ${tagged.id.slice(0, 19)}, not at the image just built`;
  if (!built) return failed("load/stale", message, hints["load/missing"]);
  const hint = `another job on this daemon took the tag; give each job its own tag, or use the id ${built.id}`;
  return { ...failed("load/stale", message, hint), tagWasTaken: true };
}
function damagedLoad(name, damagedLayers) {
  const message = `${name} was loaded, but is damaged: ${damagedLayers[0]?.problem}`;
  const hint = "remove the images and build cache that hold the layer; `buildmedic doctor --deep --fix` does that";
  const diagnosis = diagnosisOf(createFailure("load/cache-corrupt", message, hint), damagedLayers[0]?.cause ?? message);
  return { diagnosis, tagWasTaken: false, damagedLayers };
}
async function explain(what, cause) {
  const { classifyLoadError } = await import("./load-error-BIR5CFQY.js");
  return failed(classifyLoadError(cause), `${what}: ${cause}`);
}
function failed(code, message, hint = hints[code] ?? "check the daemon's log for the cause") {
  return { diagnosis: diagnosisOf(createFailure(code, message, hint)), tagWasTaken: false };
}

export {
  verifyLoad,
  damagedLoad
};
