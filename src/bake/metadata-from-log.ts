// Pure. A Bake that fails writes no metadata, so only its log shows which targets had finished, and with what.

import { attributesOf } from "../core/attributes.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { fullReference, hasTag } from "../docker/reference.ts";
import { plannedDeliveries } from "../job/planned-deliveries.ts";
import { hasSucceeded, type Step, type Transcript } from "../log/transcript.ts";
import { outputsOf, tagsOf } from "../request/exports.ts";
import { type BuildRequest, flagValues } from "../request/request.ts";

/**
 * The target's metadata, or null unless every output, push and cache export that it asks for is shown as done.
 * A target that exports nothing has no last step by which to tell. `whole` is the log of all targets.
 */
export function metadataFromLog(
  request: BuildRequest,
  own: Transcript,
  whole: Transcript,
): Record<string, string> | null {
  const { steps } = own;
  const exporters = steps.filter(({ operation, phase }) => operation?.startsWith("export-") || phase === "write");
  const isOpen = (step: Step) => !hasSucceeded(step) && step.target !== null && step.phase !== "cache-import";
  if (exporters.length === 0 || steps.some(isOpen)) return null;

  const outputs = outputsOf(request);
  const caches = flagValues(request, "cache-to").filter((value) => attributesOf(value).get("type") !== "inline");
  const loader = exporters.find(({ operation }) => operation === "export-docker");
  // The daemon's own builder loads and pushes one export.
  const expected =
    own.builder && featuresOf(own.builder).buildsInDaemon
      ? outputs.filter((output) => output.has("dest")).length
      : outputs.length;
  const isComplete =
    exporters.length >= expected &&
    steps.filter(({ phase }) => phase === "cache-export").length >= caches.length &&
    hasPushedAll(request, own) &&
    (!loader || hasImportedAll(whole));
  if (!isComplete) return null;

  const image = (loader ?? exporters.findLast(({ exported }) => exported))?.exported;
  if (!image) return plannedDeliveries(request).length === 0 ? {} : null;
  const config = image.hasIndex ? undefined : image.configs[0];
  const digest = image.digest ?? config;
  return {
    ...(config && { "containerimage.config.digest": config }),
    ...(digest && { "containerimage.digest": digest }),
    ...(tagsOf(request).length > 0 && { "image.name": tagsOf(request).map(fullReference).join(",") }),
  };
}

function hasPushedAll(request: BuildRequest, { steps, pushed }: Transcript): boolean {
  const byDaemon = steps.flatMap(({ operation, image }) => (operation === "push-image" && image) || []);
  const sent = pushed.map(({ name }) => name);
  const pushes = plannedDeliveries(request).filter(({ kind }) => kind === "push");
  // Each node of a builder pushes by digest, under a name without a tag, which is not yet a push of `latest`.
  const tagged = new Set([...byDaemon, ...sent.filter(hasTag)].map(fullReference));
  const all = new Set(sent.map(fullReference));
  return pushes.every(({ name, byDigest }) => (byDigest ? all : tagged).has(fullReference(name ?? "")));
}

/** An import names no target, so one that is unfinished may be anyone's. Verification finds one that never began. */
function hasImportedAll({ steps }: Transcript): boolean {
  return steps.filter(({ operation }) => operation === "import-image").every(hasSucceeded);
}
