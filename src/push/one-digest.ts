// A push that stopped halfway, or whose tags got different digests, is finished so that all tags name one image.

import type { Recording } from "../build/run-build.ts";
import { attributesOf } from "../core/attributes.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import {
  type Delivery,
  deliveriesOf,
  hasOtherOutputs,
  isOvertaken,
  isPushed,
  type JobRun,
  namesOf,
  ownPushesOf,
  type Pushing,
  type Target,
} from "../job/job.ts";
import { digestOf } from "../job/result.ts";
import { namesNoOutput, withOnlyPushesOf } from "../request/exports.ts";
import { type BuildRequest, flagValues, withFlags } from "../request/request.ts";
import { BUSY_HINT, copy } from "./copy.ts";
import { lookUpPushes } from "./look-up.ts";
import { type NextStep, nextStep } from "./next-step.ts";

type Build = (request: BuildRequest) => Promise<JobRun>;

/** Stands in for the build of a retry. It looks at the tags first, since another job may have moved them. */
export async function resumePush(session: Session, target: Target, build: Build): Promise<JobRun> {
  const { pushing, request } = target;
  if (pushing) pushing.isDone = false;
  if (pushing && isPushed(target)) return finish(target, pushing, build);
  const step = nextStep(target, await lookUpPushes(session, target));
  if (isOvertaken(target)) throw overtaken(deliveriesOf(target, "push"));
  if (step.is === "hold") throw held(step);
  if (pushing && step.is !== "build") {
    const command = step.is === "copy" ? await copy(session, request, step) : null;
    if (command) return { transcript: pushing.transcript, failed: { target, command } };
    if (isPushed(target)) return finish(target, pushing, build);
  }
  if (!pushing || pushing.metDamage) disown(target);
  return build(withOnlyPushesOf(request, namesOf(ownPushesOf(target))));
}

/** What a damaged engine pushed becomes the tags' past, so that no later attempt takes it for a finished push. */
function disown(target: Target): void {
  target.pushing = undefined;
  for (const push of ownPushesOf(target)) {
    const before = push.state === "verified" ? push.digest : push.before;
    Object.assign(push, { state: "pending", digest: null, before });
  }
}

/**
 * The classic image stores reuse whichever copy of a layer a registry has, so one push can give two registries two
 * digests. Returns the copy that failed, if another attempt can help. Otherwise verification fails on the difference.
 */
export async function alignDigests(session: Session, target: Target): Promise<Recording | null> {
  const step = nextStep({ ...target, status: "built" }, await lookUpPushes(session, target));
  if (step.is === "hold" && step.passing) throw held(step);
  return step.is === "copy" ? copy(session, target.request, step) : null;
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
  const hint = passing ? BUSY_HINT : "run the job again; for retries, this machine must be able to pull that tag";
  return new Refusal(`registry/${passing ?? "unavailable"}`, message, hint);
}

/** Every tag has arrived. A build runs only for what the failed push took down with it: a load, files, or a cache. */
async function finish(target: Target, pushing: Pushing, build: Build): Promise<JobRun> {
  pushing.isDone = true;
  if (digestOf(target) === pushing.digests.at(-1)) Object.assign(target, pushing.result);
  const request = withOnlyPushesOf(target.request, []);
  const exportsCache = flagValues(request, "cache-to").some((value) => attributesOf(value).get("type") !== "inline");
  if (!exportsCache && !hasOtherOutputs(target)) return { transcript: pushing.transcript, failed: null };
  return build(namesNoOutput(request) ? withFlags(request, { name: "output", value: "type=cacheonly" }) : request);
}
