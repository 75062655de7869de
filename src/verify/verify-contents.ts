// What a check of the layers' files means for an attempt.

import { readDockerfile } from "../context/read-dockerfile.ts";
import { type Code, createFailure } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { type Image, inspectImage } from "../docker/images.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { checkBuild } from "../health/contents/check-build.ts";
import { checkImages } from "../health/contents/check-images.ts";
import { withTimeToCheck } from "../health/contents/check-session.ts";
import { type BuildCheck, chainIdsOf, type DamagedBuildLayer } from "../health/contents/result.ts";
import { digestsOf } from "../job/result.ts";
import { deliveriesOf, namesOf, type Target, withLoads } from "../job/target.ts";
import type { Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BadLoad, damagedLoad } from "./verify-load.ts";
import type { ContentCheckTime } from "./when-to-check.ts";

/** Someone is waiting to hear why their build failed. */
const ON_FAILURE_SECONDS = 30;

const HINT =
  "the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";

/** Checks what the failed instruction ran on, or else what the result rests on. Says in the log what it could not check. */
export async function checkContents(
  session: Session,
  { request, transcript: own }: Target,
  transcript: Transcript,
  failed: Diagnosis | null,
  when: ContentCheckTime,
): Promise<BuildCheck> {
  const announce = () =>
    session.log.info(
      failed
        ? `${failed.failure.message}. Checking whether the reused layers are intact.`
        : "Checking whether the reused layers are intact.",
    );
  const build = {
    request,
    transcript: own ?? transcript,
    failed: failed?.step?.instruction ? failed.step : null,
    lacksSource: failed?.failure.reason === "missing-file",
  };
  // A damaged blob can outlast the prune of its record, so new records are trusted only when the app is blamed.
  const since = failed && failed.failure.owner !== "app" ? Infinity : performance.timeOrigin;
  const limited = limitedFor(when, session);
  const check = await checkBuild(limited, { ...build, since, record: when === "always" }, announce);
  if (check.damage.length > 0 || session.signal.aborted) return check;

  if (limited.signal.aborted) {
    session.log.warn(
      `gave up checking the reused layers after ${ON_FAILURE_SECONDS} s; "verify-contents: always" has no time limit`,
    );
  } else if (check.unchecked.length > 0) {
    session.log.warn(`some layers could not be checked: ${[...new Set(check.unchecked)].join("; ")}`);
  }
  if (when === "on-failure" && check.unrecorded.length > 0)
    session.log.info(`${describeUnrecorded(check)}. "verify-contents: always" records the checksums of every stage.`);
  return check;
}

function limitedFor(when: ContentCheckTime, session: Session): Session {
  return when === "always" ? session : withTimeToCheck(session, ON_FAILURE_SECONDS);
}

export function describeUnrecorded({ unrecorded }: BuildCheck): string {
  const more = unrecorded.length > 1 ? ` and ${unrecorded.length - 1} more` : "";
  return `The engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`;
}

/** Null without damage. `failed` is what the step would have been blamed for. */
export function blameTheEngine(damage: readonly DamagedBuildLayer[], failed: Diagnosis | null): Diagnosis | null {
  const [first] = damage;
  if (!first) return null;
  const owner = first.inBase
    ? `a layer of ${first.base}`
    : first.step
      ? `the layer of ${first.step.name}`
      : "a reused layer";
  const found = `${owner} is damaged: ${first.problem}`;
  const message = failed ? `${found}. The build failed with: ${failed.failure.message}` : found;
  const code: Code = "engine/cache-corrupt";
  const failure = createFailure(code, message, HINT, { step: failed?.failure.step ?? null });
  const evidence = { step: failed?.step ?? null, output: failed?.output ?? [], prunable: true };
  return { ...diagnosisOf(failure, first.cause ?? found), ...evidence };
}

/** The daemon's copy of a loaded image can be damaged where the builder's is not. `soundChains` need no second look. */
export async function verifyLoadedContents(
  session: Session,
  target: Target,
  when: ContentCheckTime,
  soundChains: readonly string[],
): Promise<Update<BadLoad>> {
  const loads = deliveriesOf(target, "load");
  if (loads.length === 0) return { target };
  const name = namesOf(loads)[0] ?? "the image";
  const { damage, unread } = await loadedImage(session, [...digestsOf(target), ...namesOf(loads)]).then(
    async (image) => {
      if (soundChains.includes(chainIdsOf(image.layers).at(-1) ?? "")) return { damage: [], unread: [] };
      return checkImages(limitedFor(when, session), [image], undefined, true, await basesOf(session, target));
    },
    (error) => ({ damage: [], unread: [{ message: messageOf(error) }] }),
  );
  if (damage.length > 0) return { target: withLoads(target, { state: "failed" }), trouble: damagedLoad(name, damage) };
  session.signal.throwIfAborted();
  if (unread.length === 0) return { target };
  session.log.warn(`the files of ${name} could not be checked: ${unread.map(({ message }) => message).join("; ")}`);
  return { target: withLoads(target, { state: "unverified" }) };
}

/** The daemon does not know where the layers of a builder's image came from. */
async function basesOf(session: Session, { request }: Target): Promise<string[]> {
  const source = await readDockerfile(session, request).catch(() => null);
  const stages = source ? parseDockerfile(source).stages : [];
  return stages.flatMap(({ base, parent }) => (parent || base === "scratch" ? [] : base));
}

async function loadedImage(session: Session, names: readonly string[]): Promise<Image> {
  for (const name of names) {
    const image = await inspectImage(session, name);
    if (image) return image;
  }
  throw new Error("the daemon does not have it");
}
