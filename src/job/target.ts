import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Descriptor } from "../docker/registry/repository.ts";
import type { Transcript } from "../log/transcript.ts";
import { exportsFiles, pushingOutputsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import type { Staged } from "./staged.ts";

/** One image of a job, at one moment. Work on it returns another value of the same name. */
export interface Target {
  readonly name: string;
  /** It keeps every tag, also those that are pushed already. Edit it with `withRequests`. */
  readonly request: Readonly<BuildRequest>;
  readonly deliveries: readonly Delivery[];
  /** `built` still has to be verified. `withheld` is built, but not delivered, because another target failed. */
  readonly status: "pending" | "built" | "finished" | "withheld" | "failed";
  /** Why it `failed`, redacted. */
  readonly diagnosis?: Readonly<Diagnosis>;
  /** The names of the targets that it uses as contexts, at any depth. */
  readonly links?: readonly string[];
  /** It is built only as another target's context. */
  readonly isOnlyLinked?: boolean;
  /** Such a target's steps all finished in its last build. It stays `pending` until a target on it is built. */
  readonly stepsFinished?: boolean;
  /** These two are from its last build, unredacted. */
  readonly imageId: string | null;
  readonly metadata: string | null;
  /** Its own steps of its last build, in a job whose builds have several targets. */
  readonly transcript?: Readonly<Transcript>;
  /** Set while its image is held back for the `test` commands. */
  readonly staged?: Staged;
  /** Set once a build has begun to push. */
  readonly pushing?: Pushing;
}

/** What a target's attempts have sent to registries so far. */
export interface Pushing {
  /** Of the last build that pushed. */
  readonly transcript: Readonly<Transcript>;
  /** Of that build too, for an attempt that finishes the push without building. */
  readonly result?: Pick<Target, "imageId" | "metadata">;
  /** Of the images' configurations. A registry that holds none of them has not seen the push. */
  readonly configs: readonly string[];
  /** Every digest that was sent, the newest last. With attestations, each build has another. */
  readonly digests: readonly string[];
  /** Docker sent every tag, and then failed to read one back. That is checked even with `verify-push: false`. */
  readonly isInDoubt?: boolean;
  /** The engine turned out to be damaged, so what it has pushed must not be spread to more tags. */
  readonly metDamage?: boolean;
}

/** One name of a target's image, in the daemon or in a registry. */
export interface Delivery {
  readonly kind: "load" | "push";
  /** Null for an image without a tag. */
  readonly name: string | null;
  /** `unverified`: Docker says that it arrived. `failed`: a check shows otherwise. */
  readonly state: "pending" | "unverified" | "verified" | "failed";
  /** What the registry was given, or the id that the daemon shows. */
  readonly digest: string | null;
  /** In bytes, of a loaded image, or of the compressed layers of a pushed one. */
  readonly size?: number;
  /** Such a push moves no tag, so repeating it does no harm. */
  readonly byDigest?: boolean;
  /** What a pushed tag named before the push, or null if it was new. Unset when the registry did not say. */
  readonly before?: string | null;
  /** What another job has made the tag name since the build began. Such a tag is never pushed again. */
  readonly movedTo?: string;
  /** Of a verified push, as the registry describes it. */
  readonly descriptor?: Readonly<Descriptor>;
}

export function newTarget(name: string, request: BuildRequest, deliveries: readonly Delivery[] = []): Target {
  return { name, request, deliveries, status: "pending", imageId: null, metadata: null };
}

export function targetNamed(targets: readonly Target[], name: string): Target {
  const target = targets.find((each) => each.name === name);
  if (!target) throw new Error(`there is no target ${name}`);
  return target;
}

/** Puts each of the `newer` ones in the place of its namesake. */
export function withTargets(targets: readonly Target[], newer: readonly Target[]): Target[] {
  const byName = new Map(newer.map((target) => [target.name, target]));
  return targets.map((target) => byName.get(target.name) ?? target);
}

/** For all of a job's targets at once, because a Bake target's request leads to those of its links. */
export function withRequests(targets: readonly Target[], requestOf: (target: Target) => BuildRequest): Target[] {
  const linkNamed = (name: string) => edited.find(({ request }) => request.bake?.name === name)?.request;
  const edited: Target[] = targets.map((target) => {
    const request = requestOf(target);
    return { ...target, request: request.bake ? { ...request, bake: { ...request.bake, linkNamed } } : request };
  });
  return edited;
}

export function withDeliveries(
  target: Target,
  chosen: readonly Delivery[],
  change: (delivery: Delivery) => Partial<Delivery>,
): Target {
  const deliveries = target.deliveries.map((each) => (chosen.includes(each) ? { ...each, ...change(each) } : each));
  return { ...target, deliveries };
}

export function withLoads(target: Target, change: Partial<Delivery>): Target {
  return withDeliveries(target, deliveriesOf(target, "load"), () => change);
}

/** Docker says that it has delivered all of the target. */
export function asBuilt(target: Target): Target {
  return withLoads({ ...target, status: "built" }, { state: "unverified" });
}

/** Those of the `targets` that any of the `users` is built on. */
export function linksAmong(targets: readonly Target[], users: readonly Target[]): Target[] {
  const names = new Set(users.flatMap(({ links = [] }) => links));
  return targets.filter(({ name }) => names.has(name));
}

/** Those that are unfinished and not built on a failed one, with the linked targets that they still need. */
export function targetsToBuild(targets: readonly Target[]): Target[] {
  const failed = targets.filter(({ status }) => status === "failed");
  const open = targets.filter(
    (target) => ["pending", "built"].includes(target.status) && linksAmong(failed, [target]).length === 0,
  );
  const asked = open.filter(({ isOnlyLinked }) => !isOnlyLinked);
  const needed = linksAmong(open, asked);
  return open.filter((target) => !target.isOnlyLinked || needed.includes(target));
}

export function deliveriesOf({ deliveries }: Target, kind: Delivery["kind"]): Delivery[] {
  return deliveries.filter((delivery) => delivery.kind === kind);
}

export function pushesNamed(target: Target, names: readonly string[]): Delivery[] {
  return deliveriesOf(target, "push").filter(({ name }) => names.includes(name ?? ""));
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
