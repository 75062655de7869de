// The Bake command that builds some of a definition's targets.
import type { Session } from "../core/session.ts";
import { linksAmong, type Target } from "../job/target.ts";
import { withoutExports } from "../request/exports.ts";
import { type BakeRequest, type BuildRequest, type Builds, flagValue } from "../request/request.ts";
import { secretsInOptions } from "../request/secrets.ts";
import { type Definition, membersOf } from "./definition.ts";
import { bakeFromFile } from "./definition-file.ts";
import { withOverrides } from "./overrides.ts";
import { withBuilder } from "./request.ts";

export interface ResolvedBake {
  request: BakeRequest;
  definition: Definition;
  /** Each target's request as Bake printed it, by the target's name. */
  printed: Builds;
}

export function bakeNameOf({ name, request }: Target): string {
  return request.bake?.name ?? name;
}

/** `members` are all targets that Bake will build, each with what it is to be built as. */
export async function commandFor(
  session: Session,
  { request, definition, printed }: ResolvedBake,
  targets: readonly Target[],
  requests: Builds,
): Promise<{ request: BakeRequest; members: ReadonlyMap<Target, BuildRequest> }> {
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
  const builder = changes[0] ? flagValue(changes[0].wanted, "builder") : null;
  const options = withOverrides(withBuilder(request, builder).options, changes);
  const builds = new Map(changes.map(({ name, wanted }) => [name, wanted]));
  const env = Object.assign({}, request.env, ...changes.map(({ wanted }) => wanted.env));
  const overridden = { ...request, targets: isAll ? request.targets : names, options, builds, env };
  // `--set` replaces a whole list, so an override can repeat a token that the user had only in a file.
  const own = secretsInOptions(request.options);
  const showsMore = secretsInOptions(options).some((credential) => !own.includes(credential));
  return {
    members,
    request: showsMore ? await bakeFromFile(session, { ...overridden, targets: names }, builds) : overridden,
  };
}
