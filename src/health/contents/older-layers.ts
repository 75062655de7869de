import { listRecords } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { inspectImage } from "../../docker/images.ts";
import type { Transcript } from "../../log/transcript.ts";
import { hasFlag } from "../../request/request.ts";
import { wasDownloaded } from "./checkpoints.ts";
import type { CheckedBuild } from "./cut-build.ts";

/** False when every layer that the build used was made or fetched after `since`, as on a hosted runner. */
export async function usesOlderLayers(
  { session, request }: Pick<CheckedBuild, "session" | "request">,
  builder: Pick<Builder, "name" | "driver">,
  { steps, legacy }: Transcript,
  since: number,
): Promise<boolean> {
  const bases = steps.filter(({ phase, operation }) => phase === "pull" && operation !== "load-metadata");
  // Its log does not say which of an image's layers it had already.
  if (legacy) return steps.some(({ status }) => status === "cached") || !bases.every(wasDownloaded);

  // The record of an image in the daemon is made when a build first uses it.
  for (const { image } of featuresOf(builder).buildsInDaemon ? bases : []) {
    const names = image ? new Set([image, image.replace(/@.*/, "")]) : [];
    for (const name of names) if (await inspectImage(session, name).catch(() => true)) return true;
  }
  const records = await listRecords(session, builder).catch(() => null);
  const older = records?.filter(({ createdAt }) => !(createdAt >= since));
  // An imported layer keeps the date on which it was first built. Only a context shows that the builder is older then.
  const hasImported =
    hasFlag(request, "cache-from") && steps.some((step) => step.phase !== "pull" && wasDownloaded(step));
  return older?.some(({ type }) => !hasImported || type !== "regular") ?? true;
}
