// Pure. The Bake command that builds some of a definition's targets.
import { allLinksOf, type Target } from "../job/job.ts";
import { withoutExports } from "../request/exports.ts";
import type { BakeRequest, BuildRequest } from "../request/request.ts";
import { type Definition, membersOf } from "./definition.ts";
import { withOverrides } from "./overrides.ts";

export interface ResolvedBake {
  request: BakeRequest;
  definition: Definition;
  targets: readonly Target[];
  /** Each target's request as Bake printed it, by the target's name. */
  printed: ReadonlyMap<string, BuildRequest>;
}

export type Requests = ReadonlyMap<Target, BuildRequest>;

export function bakeNameOf({ name, request }: Target): string {
  return request.bake?.name ?? name;
}

/**
 * `given` are the attempt's targets, which may be stand-ins for the job's of the same names. `members` are all targets
 * that Bake will build, each with what it is to be built as.
 */
export function commandFor(
  { request, definition, targets, printed }: ResolvedBake,
  given: readonly Target[],
  requests: Requests,
): { request: BakeRequest; members: Requests } {
  const asked = [...requests.keys()];
  const isAll = asked.length === targets.filter(({ isOnlyLinked }) => !isOnlyLinked).length;
  const names = asked.map(bakeNameOf);
  // A group with the name of a target brings its other members along. The printed `default` is no real group.
  const inGroups = membersOf(
    definition,
    names.filter((name) => name !== "default"),
  );
  const alongside = targets.filter((target) => inGroups.includes(bakeNameOf(target)));
  const members = new Map(requests);
  for (const other of [...alongside, ...[...asked, ...alongside].flatMap(allLinksOf)]) {
    const target = given.find(({ name }) => name === other.name) ?? other;
    // One that has finished must not export again, not even its cache.
    const isDue = target.isOnlyLinked && given.includes(target);
    if (!members.has(target)) members.set(target, isDue ? target.request : withoutExports(target.request));
  }
  const changes = Array.from(members, ([target, wanted]) => ({
    name: bakeNameOf(target),
    printed: printed.get(target.name) ?? wanted,
    wanted,
  }));
  return {
    members,
    request: {
      ...request,
      targets: isAll ? request.targets : names,
      options: withOverrides(request.options, changes),
      builds: new Map(changes.map(({ name, wanted }) => [name, wanted])),
      env: Object.assign({}, request.env, ...changes.map(({ wanted }) => wanted.env)),
    },
  };
}
