import { type Code, codeOf, createFailure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { hints } from "../diagnose/hints.ts";
import { classifyLoadError } from "../diagnose/load-error.ts";
import { daemonMessage, statusOf } from "../docker/api-call.ts";
import { type Image, inspectImage } from "../docker/images.ts";
import { fullReference } from "../docker/reference.ts";
import { lostLayers } from "../health/contents/lost-layers.ts";
import type { DamagedImageLayer } from "../health/contents/result.ts";
import { isRefusal, probeImage, whyUnreadable } from "../health/probe/probe.ts";
import { digestsOf } from "../job/result.ts";
import { type Delivery, deliveriesOf, namesOf, type Target, withLoads } from "../job/target.ts";
import type { Update } from "../job/update.ts";
import { platformsOf } from "../request/request.ts";

export interface BadLoad {
  diagnosis: Diagnosis;
  /** Another job moved the tag, and building again would only take it back from that job. */
  tagWasTaken?: boolean;
  damagedLayers?: readonly DamagedImageLayer[];
}

const DROPPED = "the daemon dropped the image; check its log, its free disk space and any proxy on its socket";

/** Proves that every tag names the image just built, and that its layers mount. */
export async function verifyLoad(session: Session, target: Target): Promise<Update<BadLoad>> {
  const loads = deliveriesOf(target, "load");
  const found = loads.length > 0 ? await checkLoads(session, target, namesOf(loads)) : {};
  if (!("diagnosis" in found)) return { target: withLoads(target, found) };
  // A daemon that does not answer has shown nothing about the image.
  const isUnseen = codeOf(found.diagnosis.failure) === "engine/unavailable";
  return { target: isUnseen ? target : withLoads(target, { state: "failed" }), trouble: found };
}

/** What is wrong, or else what was learned about the loads. */
async function checkLoads(session: Session, target: Target, tags: string[]): Promise<BadLoad | Partial<Delivery>> {
  const digests = digestsOf(target);
  const name = tags[0] ?? digests[0] ?? "the image";
  const unverified = (why: string, learned: Partial<Delivery> = {}) => {
    session.log.warn(`${name} was not verified: ${why}`);
    return learned;
  };
  try {
    const found = await findImage(session, tags, digests);
    if ("diagnosis" in found) return found;

    const lost = lostLayers(found);
    if (lost) return damagedLoad(name, [{ ...lost, imageId: found.id }]);

    const probe = await probeImage(session, found, platformsOf(target.request));
    if (probe.status === "fails") return explain(`${name} was loaded, but its layers do not mount`, probe.message);
    if (digests.length === 0) return unverified("the build reported no digest to compare it with");
    const image = { digest: found.id, size: found.size };
    if (probe.status === "mounts") return { ...image, state: "verified" };
    const why = `it is the image just built, but the check that its layers mount could not run: ${probe.message}`;
    return unverified(why, image);
  } catch (error) {
    session.signal.throwIfAborted();
    const cause = daemonMessage(error);
    if (isRefusal(error)) return unverified(`the daemon refuses to show it: ${cause}`);
    if (statusOf(error) !== null) return explain(`the daemon cannot show ${name}`, cause);
    return failed("engine/unavailable", `the daemon cannot be reached to verify ${name}: ${cause}`);
  }
}

async function findImage(session: Session, tags: string[], digests: string[]): Promise<Image | BadLoad> {
  let image: Image | null = null;
  for (const tag of tags) {
    // One answer lists all of an image's tags, so 200 tags need not be 200 requests.
    if (image?.tags.some((known) => fullReference(known) === fullReference(tag))) continue;
    image = await inspectImage(session, tag);
    if (!image) return missing(session, tag);
    if (digests.length > 0 && !digests.includes(image.id)) return stale(tag, image, await findBuilt(session, digests));
  }
  image ??= await findBuilt(session, digests);
  return image ?? failed("load/missing", "the build succeeded, but the daemon does not have its image", DROPPED);
}

async function missing(session: Session, tag: string): Promise<BadLoad> {
  const unreadable = explain(`the daemon cannot show ${tag}`, (await whyUnreadable(session, tag)) ?? "");
  if (unreadable.diagnosis.failure.reason === "cache-corrupt") return unreadable;
  return failed("load/missing", `the build succeeded, but the daemon has no image ${tag}`, DROPPED);
}

async function findBuilt(session: Session, digests: readonly string[]): Promise<Image | null> {
  for (const digest of digests) {
    const image = await inspectImage(session, digest);
    if (image) return image;
  }
  return null;
}

function stale(tag: string, tagged: Image, built: Image | null) {
  const message = `${tag} points at ${tagged.id.slice(0, 19)}, not at the image just built`;
  if (!built) return failed("load/stale", message, DROPPED);
  const hint = `another job on this daemon took the tag; give each job its own tag, or use the id ${built.id}`;
  return { ...failed("load/stale", message, hint), tagWasTaken: true };
}

export function damagedLoad(name: string, damagedLayers: readonly DamagedImageLayer[]): BadLoad {
  const message = `${name} was loaded, but is damaged: ${damagedLayers[0]?.problem}`;
  const hint = "remove the images and build cache that hold the layer; `buildmedic doctor --deep --fix` does that";
  const diagnosis = diagnosisOf(createFailure("load/cache-corrupt", message, hint), damagedLayers[0]?.cause ?? message);
  return { diagnosis, damagedLayers };
}

function explain(what: string, cause: string): BadLoad {
  return failed(classifyLoadError(cause), `${what}: ${cause}`);
}

function failed(code: Code, message: string, hint = hints[code]) {
  return { diagnosis: diagnosisOf(createFailure(code, message, hint)) };
}
