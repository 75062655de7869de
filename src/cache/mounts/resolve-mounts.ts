import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import { messageOf, type Session } from "../../core/session.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { Scope } from "../../dockerfile/expand-variables.ts";
import type { BuildRequest } from "../../request/request.ts";
import { buildFiles } from "../build-files.ts";
import type { CacheContext } from "../restored-cache.ts";
import { type BaseImage, findMounts } from "./find-mounts.ts";
import { linkFor, withoutLinks } from "./linked-bases.ts";
import { dumpEnvironment } from "./mount-builds.ts";

/**
 * The build's cache mounts, and the images in which to work on them, the likeliest first.
 * The builder is asked only what the Dockerfile leaves open.
 */
export async function resolveMounts({ session, request, askPlatforms }: CacheContext) {
  const source = await readDockerfile(session, request);
  const { text } = source;
  if (!text.includes("--mount")) return { usable: [], blocked: [], bases: [] };
  const everyPlatform = await askPlatforms(session, request, text);
  const dockerfiles = everyPlatform.map((platforms) => parseDockerfile(source, platforms));
  const search = (environmentOf: (base: BaseImage) => Scope) => {
    const found = dockerfiles.map((dockerfile) => findMounts(dockerfile, environmentOf));
    return { mounts: found.flatMap(({ mounts }) => mounts), bases: found.flatMap(({ bases }) => bases) };
  };

  // A mount depends on its image's variables if it changes when the image sets them all.
  const allSet = new Map(Array.from(text.matchAll(/\$\{?(\w+)/g), ([, name = ""]) => [name, "1"]));
  const ifSet = search(() => allSet).mounts;
  const ifUnset = search(() => new Map()).mounts;
  const isDependent = (index: number) => ifUnset[index]?.identity !== ifSet[index]?.identity;
  const environments = new Map<string, Scope>();
  const errors = new Map<string, string>();
  for (const base of realImages(ifUnset.filter((_, index) => isDependent(index)).map((mount) => mount.base))) {
    await askEnvironment(session, request, base).then(
      (scope) => environments.set(nameOf(base), scope),
      (error) => errors.set(nameOf(base), `the variables of ${base.image} could not be read: ${messageOf(error)}`),
    );
    session.signal.throwIfAborted();
  }

  const { mounts: found, bases } = search((base) => environments.get(nameOf(base)) ?? new Map());
  const mounts = found.map((mount, index) => ({
    ...mount,
    obstacle: (isDependent(index) && errors.get(nameOf(mount.base))) || mount.obstacle,
  }));
  return {
    usable: [...new Set(mounts.flatMap(({ identity, obstacle }) => (obstacle ? [] : identity)))],
    blocked: mounts.flatMap(({ identity, obstacle }) => (obstacle ? { identity, obstacle } : [])),
    bases: realImages(await withoutLinks(session, request, realImages([...mounts.map(({ base }) => base), ...bases]))),
  };
}

async function askEnvironment(session: Session, request: BuildRequest, base: BaseImage): Promise<Scope> {
  if (linkFor(request, base)) throw new Error("it is another target, which has not been built yet");
  const dump = await readFile(join(await buildFiles(session, request, dumpEnvironment(base)), "environment"), "utf8");
  const scope = new Map(Array.from(dump.matchAll(/([^=\0]+)=([^\0]*)/g), ([, name = "", value = ""]) => [name, value]));
  return scope.set("HOME", scope.get("BUILDMEDIC_HOME") ?? "");
}

function realImages(bases: readonly BaseImage[]): BaseImage[] {
  return [...new Map(bases.map((base) => [nameOf(base), base])).values()].filter(({ image }) => image !== "scratch");
}

function nameOf({ image, platform }: BaseImage): string {
  return `${image} ${platform}`;
}
