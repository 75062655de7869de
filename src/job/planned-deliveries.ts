import { parseBoolean } from "../docker/boolean.ts";
import { asksToLoad, asksToPush, loadedTagsOf, onlyEvaluates, pushingOutputsOf, tagsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import { type Delivery, namesOf } from "./target.ts";

/** The loads and pushes that the request names. Whether a builder loads by default shows only in its log. */
export function plannedDeliveries(request: BuildRequest): Delivery[] {
  if (onlyEvaluates(request)) return [];
  return [...(asksToLoad(request) ? loadsOf(request) : []), ...(asksToPush(request) ? pushesOf(request) : [])];
}

export function pushedNamesOf(request: BuildRequest): string[] {
  return namesOf(plannedDeliveries(request).filter(({ kind }) => kind === "push"));
}

/** What a load of this build delivers: each tag, or an image without one. */
export function loadsOf(request: BuildRequest): Delivery[] {
  const tags = loadedTagsOf(request);
  return (tags.length > 0 ? tags : [null]).map((name) => ({ kind: "load", name, state: "pending", digest: null }));
}

function pushesOf(request: BuildRequest): Delivery[] {
  const outputs = pushingOutputsOf(request);
  const untagged = outputs.filter((output) => parseBoolean(output.get("push-by-digest") ?? ""));
  return tagsOf(request, outputs).map((name) => {
    const byDigest = untagged.some((output) => tagsOf(request, [output]).includes(name));
    return { kind: "push", name, state: "pending", digest: null, byDigest };
  });
}
