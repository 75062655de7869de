// Every target of a definition becomes the request that `docker buildx build` would get for it. Bake still builds it,
// but diagnosis, recovery, verification, the cache and debugging then need to know nothing of Bake.

import { existsSync, writeFileSync } from "node:fs";
import { isAbsolute, join, posix, resolve } from "node:path";
import { isRemote } from "../context/dockerfile-origin.ts";
import { formatAttributes, splitPair } from "../core/attributes.ts";
import { plannedDeliveries } from "../job/planned-deliveries.ts";
import { newTarget, type Target } from "../job/target.ts";
import type { BakeRequest } from "../request/request.ts";
import { type BuildRequest, type Flag, linksBelow, linksOf, withFlags, withoutFlags } from "../request/request.ts";
import { type Definition, flagsOf, membersOf, type TargetDefinition, withoutEscapes } from "./definition.ts";
import { optionValues } from "./request.ts";

const LOCAL = "cwd://";
const GIT_TOKEN = "BUILDX_BAKE_GIT_AUTH_TOKEN";

export function targetsOf(bake: BakeRequest, definition: Definition, scratch: string): Target[] {
  // Bake prints what was asked for as the group `default`, unless it is a lone target of that name.
  const asked = membersOf(definition, ["default"]);
  const nameOf = (name: string) => bake.compose?.services[name] ?? name;
  const requests = new Map<string, BuildRequest>();
  const linkNamed = (name: string) => requests.get(name);
  const commandPlatforms = Object.values(definition.target).flatMap(
    ({ platforms }) => `${platforms ?? ""}`.match(/[^,]+/g) ?? [],
  );
  for (const [name, printed] of Object.entries(definition.target)) {
    const origin = { of: bake, name, isInline: Boolean(printed["dockerfile-inline"]), linkNamed };
    requests.set(name, {
      ...requestOf(bake, printed, join(scratch, `inline-${name}`)),
      commandPlatforms,
      bake: origin,
    });
  }
  const linked = new Set([...requests.values()].flatMap(linksOf));
  return Array.from(requests, ([name, printed]) => {
    const isOnlyLinked = linked.has(name) && !asked.includes(name);
    // buildx 0.13 prints no output for such a target.
    const request = isOnlyLinked
      ? withFlags(withoutFlags(printed, "output"), { name: "output", value: "type=cacheonly" })
      : printed;
    const links = [...linksBelow(request).keys()].map(nameOf);
    return { ...newTarget(nameOf(name), request, plannedDeliveries(request)), links, isOnlyLinked };
  });
}

function requestOf(bake: BakeRequest, printed: TargetDefinition, inlinePath: string): BuildRequest {
  const [source] = bake.remotes;
  const { dockerfile = "Dockerfile", "dockerfile-inline": inline } = printed;
  const context = contextOf(printed, source);
  if (inline) writeFileSync(inlinePath, withoutEscapes(inline));
  const file = inline ? "-" : pathOfDockerfile(context, dockerfile);
  const flags: Flag[] = [
    ...optionValues(bake, "builder").map((value): Flag => ({ name: "builder", value, input: "builder" })),
    ...(file ? [{ name: "file", value: file } as const] : []),
    ...flagsOf(printed).map((flag) => (flag.name === "build-context" ? withPlace(flag, source) : flag)),
    ...gitToken(bake, context),
  ];
  return { context, flags, env: bake.env, stdinFile: inline ? inlinePath : null };
}

/**
 * Before buildx 0.33, a folder of a remote definition's repository is printed just like a `cwd://` folder. Bake builds
 * the latter only with a Dockerfile that does not come from the repository either.
 */
function contextOf(printed: TargetDefinition, source: string | undefined): string {
  const { context = ".", dockerfile = "", "dockerfile-inline": inline } = printed;
  if (!source || isRemote(context) || context === ".") return context;
  const mayBeLocal = inline || dockerfile.startsWith(LOCAL) || isAbsolute(dockerfile) || isRemote(dockerfile);
  return mayBeLocal && existsSync(context) ? context : withSubfolder(source, context);
}

/** Bake's path starts at the context, and that of `--file` at the working directory. Null for the default. */
function pathOfDockerfile(context: string, dockerfile: string): string | null {
  if (dockerfile === "Dockerfile") return null;
  if (dockerfile.startsWith(LOCAL)) return resolve(dockerfile.slice(LOCAL.length));
  return isRemote(context) || isRemote(dockerfile) || isAbsolute(dockerfile) ? dockerfile : join(context, dockerfile);
}

/** Bake prints a named context as it was written: in a remote definition, a path is one in that repository. */
function withPlace(flag: Flag, source: string | undefined): Flag {
  const [name, place = ""] = splitPair(flag.value ?? "");
  if (place.startsWith(LOCAL)) return { ...flag, value: `${name}=${place.slice(LOCAL.length) || "."}` };
  const isPath = !isRemote(place) && !/^(target|docker-image|oci-layout):/.test(place);
  return source && isPath ? { ...flag, value: `${name}=${withSubfolder(source, place)}` } : flag;
}

function withSubfolder(url: string, path: string): string {
  const [, base, ref = "", folder = ""] = /^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(url) ?? [];
  const subfolder = posix.join(folder, path);
  return subfolder === "." ? url : `${base}#${ref}:${subfolder}`;
}

/** Bake gives its token to the targets whose context is on the definition's host. */
export function gitToken({ remotes: [source], env }: BakeRequest, context: string): Flag[] {
  const hostOf = (url = "") => /^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(url)?.[1];
  const host = hostOf(source);
  if (!host || host !== hostOf(context) || !(env[GIT_TOKEN] ?? process.env[GIT_TOKEN])) return [];
  const value = formatAttributes({ id: `GIT_AUTH_TOKEN.${host}`, env: GIT_TOKEN });
  return [{ name: "secret", value, input: "github-token", optional: true }];
}

export function gitCredentialsOf({ env }: BakeRequest): string[] {
  return [GIT_TOKEN, "BUILDX_BAKE_GIT_AUTH_HEADER"].flatMap((name) => env[name] ?? process.env[name] ?? []);
}
