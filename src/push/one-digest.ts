// A push that stopped halfway, or whose tags got different digests, is finished so that all tags name one image.

import { attributesOf } from "../core/attributes.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import { imageInRegistry } from "../docker/registry/upload.ts";
import { digestOf } from "../job/result.ts";
import {
  type Delivery,
  deliveriesOf,
  hasOtherOutputs,
  isOvertaken,
  isPushed,
  namesOf,
  ownPushesOf,
  type Pushing,
  retriesPush,
  type Target,
  withDeliveries,
} from "../job/target.ts";
import type { Update } from "../job/update.ts";
import { allowsInsecure, namesNoOutput, withOnlyPushesOf } from "../request/exports.ts";
import { type BuildRequest, flagValues, withFlags } from "../request/request.ts";
import { lookUpPushes } from "./look-up.ts";
import { type Copy, type NextStep, nextStep } from "./next-step.ts";
import { upload } from "./upload.ts";

/** `request` is the build that the target still needs. It has none when it is built or in trouble. */
export type Resumed = Update & { request?: BuildRequest };

/** Comes before the build that delivers. A retry looks at the tags first, since another job may have moved them. */
export async function resumePush(session: Session, given: Target, request: BuildRequest): Promise<Resumed> {
  const { pushing } = given;
  if (!retriesPush(given)) return { target: given, request };
  if (pushing && isPushed(given)) return finish(given, pushing, request);
  const { target: seen, answers } = await lookUpPushes(session, given);
  const step = nextStep({ ...seen, request }, answers);
  if (isOvertaken(seen)) return { target: seen, trouble: overtaken(deliveriesOf(seen, "push")) };
  if (step.is === "hold") return { target: seen, trouble: held(step) };

  const copied = step.is === "copy" ? await copy(session, seen, step) : { target: seen };
  if (copied.trouble) return copied;
  if (pushing && step.is !== "build" && isPushed(copied.target)) return finish(copied.target, pushing, request);
  const target = !pushing || pushing.metDamage ? disowned(copied.target) : copied.target;
  return { target, request: withOnlyPushesOf(request, namesOf(ownPushesOf(target))) };
}

/** What a damaged engine pushed becomes the tags' past, so that no later attempt takes it for a finished push. */
function disowned(target: Target): Target {
  return withDeliveries({ ...target, pushing: undefined }, ownPushesOf(target), ({ state, digest, before }) => ({
    state: "pending",
    digest: null,
    before: state === "verified" ? digest : before,
  }));
}

/**
 * The classic image stores reuse whichever copy of a layer a registry has, so one push can give two registries two
 * digests. It reports trouble if another attempt can help. Otherwise verification fails on the difference.
 */
export async function alignDigests(session: Session, given: Target): Promise<Update> {
  if (isPushed(given)) return { target: given };
  const { target, answers } = await lookUpPushes(session, given);
  const step = nextStep({ ...target, status: "built" }, answers);
  if (step.is === "hold" && step.passing) return { target, trouble: held(step) };
  return step.is === "copy" ? copy(session, target, step) : { target };
}

/** It reports trouble only if a later copy may succeed. */
async function copy(session: Session, target: Target, { repository, image, to }: Copy): Promise<Update> {
  session.log.info(`Copying ${repository}@${image.digest} to ${listSome(namesOf(to))}`);
  const insecure = allowsInsecure(target.request);
  const sent = await upload(session, target, to, () => imageInRegistry(session, repository, image, insecure));
  const failure = sent.trouble instanceof Refusal ? sent.trouble.failure : null;
  if (!failure || failure.reason === "rate-limited" || failure.reason === "unavailable") return sent;
  session.log.info(failure.message);
  return { target: sent.target };
}

export function describeMoves(moved: readonly Delivery[]): string {
  return `another job has moved ${listSome(moved.map(({ name, movedTo }) => `${name} to ${movedTo}`))}`;
}

export function overtaken(moved: readonly Delivery[]): Refusal {
  const message = `this build's image is not in the registry: ${describeMoves(moved)}, and it was not taken back`;
  return new Refusal("push/missing", message, "if this image should have the tag, run the job again");
}

function held({ push, why, passing }: Extract<NextStep, { is: "hold" }>): Refusal {
  const message = `cannot finish the push, because the registry does not show whether another job has moved ${push.name}: ${why}`;
  const hint = passing
    ? "build again when the registry has recovered"
    : "run the job again; for retries, this machine must be able to pull that tag";
  return new Refusal(`registry/${passing ?? "unavailable"}`, message, hint);
}

/** Every tag has arrived. A build runs only for what the failed push took down with it: a load, files, or a cache. */
function finish(given: Target, pushing: Pushing, wanted: BuildRequest): Resumed {
  const target = digestOf(given) === pushing.digests.at(-1) ? { ...given, ...pushing.result } : given;
  const request = withOnlyPushesOf(wanted, []);
  const exportsCache = flagValues(request, "cache-to").some((value) => attributesOf(value).get("type") !== "inline");
  if (!exportsCache && !hasOtherOutputs(target)) return { target: { ...target, status: "built" } };
  const cacheOnly = withFlags(request, { name: "output", value: "type=cacheonly" });
  return { target, request: namesNoOutput(request) ? cacheOnly : request };
}
