import type { Session } from "../../core/session.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import { isNamed, listImages } from "../../docker/images.ts";
import { withBasesPulled } from "../../docker/temporary-images.ts";
import { probeImage } from "./probe.ts";
import { failsToExport, type ProbeResult, showsDamage } from "./probe-by-building.ts";

/** For bases whose top layers were just pruned, so that they have to be unpacked again on the layers that are left. */
export async function isStillDamaged(
  session: Session,
  builder: Builder,
  bases: readonly string[],
  platforms: readonly string[],
): Promise<boolean> {
  if (!builder.cacheStore?.sharesLayers) return failsToExport(session, builder.name, bases, platforms);
  // When this BuildKit fails to mount an image for reading, the daemon holds its layers for good. A container lets go.
  return withBasesPulled(session, bases, platforms, await listImages(session), async (images, pullErrors) => {
    const results = pullErrors.map((message): ProbeResult => ({ status: "fails", message }));
    for (const image of images.filter((each) => bases.some((base) => isNamed(each, base))))
      results.push(await probeImage(session, { ...image, platform: "", driver: null }));
    return results.some(showsDamage);
  });
}
