// Pure. The Bake command that builds some of a definition's targets.
import { linksAmong, type Target } from "../job/target.ts";
import { withoutExports } from "../request/exports.ts";
import type { BakeRequest, BuildRequest, Builds } from "../request/request.ts";
import { type Definition, membersOf } from "./definition.ts";
import { withOverrides } from "./overrides.ts";

export interface ResolvedBake {
  request: BakeRequest;
  definition: Definition;
  /** Each target's request as Bake printed it, by the target's name. */
  printed: Builds;
}

export type Requests = ReadonlyMap<Target, BuildRequest>;

export function bakeNameOf({ name, request }: Target): string {
  return request.bake?.name ?? name;
}

/** `members` are all targets that Bake will build, each with what it is to be built as. */
export function commandFor(
  { request, definition, printed }: ResolvedBake,
  targets: readonly Target[],
  requests: Builds,
): { request: BakeRequest; asked: readonly Target[]; members: Requests } {
  const asked = targets.filter(({ name, isOnlyLinked }) => !isOnlyLinked && requests.has(name));
  const isAll = asked.length === targets.filter(({ isOnlyLinked }) => !isOnlyLinked).length;
  const names = asked.map(bakeNameOf);
  // A group with the name of a target brings its other members along. The printed `default` is no real group.
  const inGroups = membersOf(
    definition,
    names.filter((name) => name !== "default"),
  );
  const alongside = targets.filter((target) => inGroups.includes(bakeNameOf(target)));
  const all = [...asked, ...alongside, ...linksAmong(targets, [...asked, ...alongside])];
  // One that has finished must not export again, not even its cache.
  const members = new Map(all.map((target) => [target, requests.get(target.name) ?? withoutExports(target.request)]));
  const changes = Array.from(members, ([target, wanted]) => ({
    name: bakeNameOf(target),
    printed: printed.get(target.name) ?? wanted,
    wanted,
  }));
  return {
    asked,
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
