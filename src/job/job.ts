import type { Recording } from "../build/run-build.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Descriptor } from "../docker/registry/repository.ts";
import type { Transcript } from "../log/transcript.ts";
import { exportsFiles, pushingOutputsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";

/** What one run of the action or the CLI builds. Attempts update its targets in place, so an interruption loses nothing. */
export interface Job {
  targets: readonly Target[];
  /** Its failures name their target, and its results have Bake's shape. */
  isBake?: boolean;
  /** Builds these of its targets once. It sets their status, results and deliveries, also when it fails. */
  run(session: Session, targets: Targets): Promise<JobRun>;
}

export type Targets = readonly [Target, ...Target[]];

export interface JobRun {
  transcript: Transcript;
  failed: ({ target: Target; command: Recording } & Partial<Reach>) | null;
}

/** Whom else a failure of a job with several targets concerns. */
export interface Reach {
  /** The builder or the command failed, and the target is just any. */
  isOfNoTarget: boolean;
  /** The other targets that are sure to need the same failed step. */
  sharedWith: readonly Target[];
}

export interface Target {
  name: string;
  /** Remedies edit it. It keeps every tag, also those that are pushed already. */
  request: BuildRequest;
  deliveries: Delivery[];
  /** `built` still has to be verified. `withheld` is built, but not delivered, because another target failed. */
  status: "pending" | "built" | "finished" | "withheld" | "failed";
  /** Why it `failed`, redacted. */
  diagnosis?: Diagnosis;
  /** The targets that it uses as contexts. */
  links?: readonly Target[];
  /** It is built only as another target's context. */
  isOnlyLinked?: boolean;
  /** Such a target's steps all finished in its last build. It stays `pending` until a target on it is built. */
  stepsFinished?: boolean;
  /** These two are from its last build, unredacted. */
  imageId: string | null;
  metadata: string | null;
  /** Its own steps of its last build, in a job whose builds have several targets. */
  transcript?: Transcript;
  /** Set once a build has begun to push. */
  pushing?: Pushing;
}

/** What a target's attempts have sent to registries so far. */
export interface Pushing {
  /** Of the last build that pushed. */
  transcript: Transcript;
  /** Of that build too, for an attempt that finishes the push without building. */
  result?: Pick<Target, "imageId" | "metadata">;
  /** Of the images' configurations. A registry that holds none of them has not seen the push. */
  configs: readonly string[];
  /** Every digest that was sent, the newest last. With attestations, each build has another. */
  digests: readonly string[];
  /** Docker sent every tag, and then failed to read one back. That is checked even with `verify-push: false`. */
  isInDoubt?: boolean;
  /** Any later build runs only for a load, files or a cache. */
  isDone?: boolean;
  /** The engine turned out to be damaged, so what it has pushed must not be spread to more tags. */
  metDamage?: boolean;
}

/** One name of a target's image, in the daemon or in a registry. */
export interface Delivery {
  kind: "load" | "push";
  /** Null for an image without a tag. */
  name: string | null;
  /** `unverified`: Docker says that it arrived. `failed`: a check shows otherwise. */
  state: "pending" | "unverified" | "verified" | "failed";
  /** What the registry was given, or the id that the daemon shows. */
  digest: string | null;
  /** In bytes, of a loaded image. */
  size?: number;
  /** Such a push moves no tag, so repeating it does no harm. */
  byDigest?: boolean;
  /** What a pushed tag named before the push, or null if it was new. Unset when the registry did not say. */
  before?: string | null;
  /** What another job has made the tag name since the build began. Such a tag is never pushed again. */
  movedTo?: string;
  /** Of a verified push, as the registry describes it. */
  descriptor?: Descriptor;
}

/** At any depth. */
export function allLinksOf({ links = [] }: Target): Target[] {
  const found = new Set(links);
  for (const link of found) for (const deeper of link.links ?? []) found.add(deeper);
  return [...found];
}

/** Those that are unfinished and not built on a failed one, with the linked targets that they still need. */
export function targetsToBuild(targets: readonly Target[]): Target[] {
  const open = targets.filter(
    (target) =>
      ["pending", "built"].includes(target.status) && !allLinksOf(target).some(({ status }) => status === "failed"),
  );
  const needed = new Set(open.filter(({ isOnlyLinked }) => !isOnlyLinked).flatMap(allLinksOf));
  return open.filter((target) => !target.isOnlyLinked || needed.has(target));
}

export function deliveriesOf({ deliveries }: Target, kind: Delivery["kind"]): Delivery[] {
  return deliveries.filter((delivery) => delivery.kind === kind);
}

export function namesOf(deliveries: readonly Delivery[]): string[] {
  return deliveries.flatMap(({ name }) => name ?? []);
}

/** As far as we know. */
export function hasArrived({ state }: Delivery): boolean {
  return state === "unverified" || state === "verified";
}

/** An earlier attempt has pushed this tag, or has noted what it named. */
export function hasPast({ kind, before, digest }: Delivery): boolean {
  return kind === "push" && (before !== undefined || digest !== null);
}

/** Another job may have moved its tags since an earlier attempt. */
export function retriesPush({ pushing, deliveries }: Target): boolean {
  return pushing !== undefined || deliveries.some(hasPast);
}

/** The pushes that are still ours to finish, or to keep. */
export function ownPushesOf(target: Target): Delivery[] {
  return deliveriesOf(target, "push").filter(({ movedTo }) => !movedTo);
}

/** Other jobs have moved every tag, and no registry serves this build's image. */
export function isOvertaken(target: Target): boolean {
  const pushes = deliveriesOf(target, "push");
  return pushes.length > 0 && pushes.every((push) => push.movedTo && !hasArrived(push));
}

/** Every tag has arrived, and at one digest. Several outputs are several images, which may differ. */
export function isPushed(target: Target): boolean {
  const pushes = ownPushesOf(target);
  const digests = new Set(pushes.flatMap(({ digest }) => digest ?? []));
  const isOneImage = digests.size <= 1 || pushingOutputsOf(target.request).length > 1;
  return pushes.every(hasArrived) && isOneImage && !isOvertaken(target);
}

/** Besides its pushes. */
export function hasOtherOutputs(target: Target): boolean {
  return deliveriesOf(target, "load").length > 0 || exportsFiles(target.request);
}
