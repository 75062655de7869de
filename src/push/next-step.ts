// Pure. How a push is finished, given what the registries show.
import { splitReference } from "../docker/reference.ts";
import type { Descriptor } from "../docker/registry/repository.ts";
import { type Delivery, hasOtherOutputs, hasPast, isPushed, ownPushesOf, type Target } from "../job/target.ts";
import { pushingOutputsOf } from "../request/exports.ts";
import { hasFlag } from "../request/request.ts";
import type { Answers, Passing } from "./answer.ts";

export interface Copy {
  is: "copy";
  repository: string;
  image: Descriptor;
  to: Delivery[];
}

export type NextStep =
  | { is: "done" }
  /** To push a tag that cannot be seen could overwrite another job's image. */
  | { is: "hold"; push: Delivery; why: string; passing?: Passing }
  | Copy
  /** It pushes every tag that no other job has moved. */
  | { is: "build" };

export function nextStep(target: Target, answers: Answers): NextStep {
  const { pushing, request } = target;
  const pushes = ownPushesOf(target);
  if (pushes.length === 0 || (pushing && !pushing.metDamage && isPushed(target))) return { is: "done" };
  for (const [push, answer] of answers) {
    // A first push to a registry that has never answered goes ahead, as it does in a first attempt.
    if (answer.is === "unknown" && !push.byDigest && (pushing || hasPast(push)))
      return { is: "hold", push, why: answer.why, passing: answer.passing };
  }
  if (!pushing || pushing.metDamage || pushingOutputsOf(request).length > 1) return { is: "build" };
  // What is loaded or written must be the image that is pushed.
  const skipsCache = hasFlag(request, "no-cache") || hasFlag(request, "no-cache-filter");
  if (skipsCache && target.status === "pending" && hasOtherOutputs(target)) return { is: "build" };

  // An earlier digest will not do, since a slow registry may still put the newest over it.
  const newest = pushing.digests.findLast((digest) => [...answers.keys()].some((push) => push.digest === digest));
  const [source, served] =
    [...answers].find(([, { image }]) => image && image.digest === (newest ?? image.digest)) ?? [];
  const image = served?.image;
  if (!source || !image || pushes.some(({ byDigest }) => byDigest)) return { is: "build" };
  const to = pushes.filter((push) => answers.get(push)?.is !== "live" || push.digest !== image.digest);
  return { is: "copy", repository: splitReference(source.name ?? "").repository, image, to };
}
