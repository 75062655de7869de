import {
  deliveriesOf,
  hasArrived,
  namesOf,
  ownPushesOf
} from "./chunk-WKNWT7MJ.js";

// src/job/result.ts
function metadataField({ metadata }, key) {
  return metadata ? JSON.parse(metadata)?.[key] : void 0;
}
function metadataText(run, key) {
  const value = metadataField(run, key);
  return typeof value === "string" ? value : null;
}
function digestsOf(run) {
  const digests = [
    run.imageId,
    metadataText(run, "containerimage.config.digest"),
    metadataText(run, "containerimage.digest")
  ];
  return [...new Set(digests.filter((digest) => digest !== null))];
}
function digestOf(target) {
  const built = metadataText(target, "containerimage.digest");
  const pushes = deliveriesOf(target, "push");
  const own = ownPushesOf(target).filter(hasArrived);
  const digests = (own.length > 0 ? own : pushes.filter(hasArrived)).flatMap(({ digest }) => digest ?? []);
  if (digests[0]) return built && digests.includes(built) ? built : digests[0];
  return pushes.length === 0 || pushes.some(hasArrived) ? built : null;
}
function describePushedImage(target) {
  const digest = digestOf(target);
  const { transcript, configs = [] } = target.pushing ?? {};
  if (!digest || !transcript || digest === metadataText(target, "containerimage.digest")) return;
  const config = !transcript.exported.hasIndex && configs.length === 1 ? configs[0] : void 0;
  const inContainerd = transcript.builder?.driver === "docker" && transcript.pushed.length > 0;
  target.imageId ??= inContainerd ? digest : config ?? digest;
  const pushes = deliveriesOf(target, "push");
  target.metadata = JSON.stringify(
    {
      "containerimage.config.digest": config,
      ...JSON.parse(target.metadata ?? "{}"),
      "containerimage.descriptor": pushes.find(({ descriptor }) => descriptor?.digest === digest)?.descriptor,
      "containerimage.digest": digest,
      "image.name": namesOf(pushes).join(",")
    },
    null,
    2
  );
}

export {
  metadataField,
  metadataText,
  digestsOf,
  digestOf,
  describePushedImage
};
