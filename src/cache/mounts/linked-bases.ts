// A Bake target can start from another target. That is no image yet when mounts are restored, and must not be built before.

import { readDockerfile } from "../../context/read-dockerfile.ts";
import { splitPair } from "../../core/attributes.ts";
import type { Session } from "../../core/session.ts";
import { isSameImage } from "../../docker/reference.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import { type BuildRequest, flagValues, linkIn } from "../../request/request.ts";
import { type BaseImage, findMounts } from "./find-mounts.ts";

/** The target that a stage's base stands for, if it does. */
export function linkFor(request: BuildRequest, { image }: BaseImage): BuildRequest | undefined {
  const name = linkIn({ name: "build-context", value: contextNamed(request, image) });
  return name === undefined ? undefined : request.bake?.linkNamed(name);
}

/** Replaces each target among `bases` by the images that it is built on. */
export async function withoutLinks(
  session: Session,
  request: BuildRequest,
  bases: readonly BaseImage[],
): Promise<BaseImage[]> {
  const replaced = bases.map(async (base) => {
    const link = linkFor(request, base);
    if (!link) return [base];
    const dockerfile = parseDockerfile(await readDockerfile(session, link), null);
    const below = await withoutLinks(session, link, findMounts(dockerfile, () => new Map()).bases);
    // Our builds get none of the linked target's contexts, so only one that names an image can be followed.
    return below.flatMap(({ image, platform }) => {
      const context = contextNamed(link, image);
      const real = context === undefined ? image : /=docker-image:\/\/(.+)/.exec(context)?.[1];
      return real ? { image: real, platform: platform || base.platform } : [];
    });
  });
  return (await Promise.all(replaced)).flat();
}

function contextNamed(request: BuildRequest, image: string): string | undefined {
  return flagValues(request, "build-context").findLast((value) => isSameImage(splitPair(value)[0], image));
}
