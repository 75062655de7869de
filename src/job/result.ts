import type { BuildRun } from "../build/run-build.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { deliveriesOf, hasArrived, namesOf, ownPushesOf, type Target } from "./target.ts";

export function metadataField({ metadata }: Pick<BuildRun, "metadata">, key: string): unknown {
  return metadata ? JSON.parse(metadata)?.[key] : undefined;
}

export function metadataText(run: Pick<BuildRun, "metadata">, key: string): string | null {
  const value = metadataField(run, key);
  return typeof value === "string" ? value : null;
}

/** Every digest under which a daemon may know the image. */
export function digestsOf(run: Pick<BuildRun, "imageId" | "metadata">): string[] {
  const digests = [
    run.imageId,
    metadataText(run, "containerimage.config.digest"),
    metadataText(run, "containerimage.digest"),
  ];
  return [...new Set(digests.filter((digest) => digest !== null))];
}

/** For a pushed image it is the digest in the registry. The metadata's can be that of a load, or of another job's push. */
export function digestOf(target: Target): string | null {
  const built = metadataText(target, "containerimage.digest");
  const pushes = deliveriesOf(target, "push");
  const own = ownPushesOf(target).filter(hasArrived);
  const digests = (own.length > 0 ? own : pushes.filter(hasArrived)).flatMap(({ digest }) => digest ?? []);
  if (digests[0]) return built && digests.includes(built) ? built : digests[0];
  return pushes.length === 0 || pushes.some(hasArrived) ? built : null;
}

/** Makes the id and the metadata describe the pushed image, also when the build that pushed it failed afterwards. */
export function withPushedImage(target: Target): Target {
  const digest = digestOf(target);
  const { transcript, configs = [] } = target.pushing ?? {};
  if (!digest || !transcript || digest === metadataText(target, "containerimage.digest")) return target;
  const config = !transcript.exported.hasIndex && configs.length === 1 ? configs[0] : undefined;
  // The docker driver pushes by itself only on the containerd store, which knows an image by its digest.
  const inContainerd =
    !!transcript.builder && featuresOf(transcript.builder).buildsInDaemon && transcript.pushed.length > 0;
  const imageId = target.imageId ?? (inContainerd ? digest : (config ?? digest));
  const pushes = deliveriesOf(target, "push");
  const metadata = {
    "containerimage.config.digest": config,
    ...JSON.parse(target.metadata ?? "{}"),
    "containerimage.descriptor": pushes.find(({ descriptor }) => descriptor?.digest === digest)?.descriptor,
    "containerimage.digest": digest,
    "image.name": namesOf(pushes).join(","),
  };
  return { ...target, imageId, metadata: JSON.stringify(metadata, null, 2) };
}
