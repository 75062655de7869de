// To check before delivery takes a second run of Docker. That is right only where it finds what the first one built.
import { ownBoot } from "../docker/machine.ts";
import type { Target } from "../job/target.ts";
import { asksForNoCache } from "../request/no-cache.ts";
import { flagValue } from "../request/request.ts";
import type { Checks } from "./checks.ts";

/** The same for every commit. */
export function projectOf({ name, request }: Target): string {
  return JSON.stringify([process.cwd(), request.context.replace(/#.*/, ""), name, flagValue(request, "target")]);
}

export function canRunTwice({ memory }: Checks, target: Target): boolean {
  return !asksForNoCache(target.request) && !memory.recall(`reran ${projectOf(target)}`, ownBoot());
}

/** A log in the context, or a cache that is too small for the build, would make every job run its steps twice. */
export function rememberRerun({ memory }: Checks, targets: readonly Target[]): void {
  memory.remember(targets.map((target) => [`reran ${projectOf(target)}`, {}]));
}
