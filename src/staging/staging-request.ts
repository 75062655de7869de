// Pure. An image that is to be tested is exported once, to a place that only this job knows. The test and every
// delivery take it from there. No build runs in between, so nothing that changes meanwhile can make them differ.
import { formatAttributes } from "../core/attributes.ts";
import { Refusal } from "../core/failure.ts";
import { parseBoolean } from "../docker/boolean.ts";
import type { Staged } from "../job/staged.ts";
import type { Target } from "../job/target.ts";
import { asksToPush, namesNoOutput, onlyEvaluates, outputsOf, pushingOutputsOf, tagsOf } from "../request/exports.ts";
import { type BuildRequest, type Flag, hasFlag, withFlags, withoutFlags } from "../request/request.ts";

type Output = ReadonlyMap<string, string>;

const IMAGE_TYPES = ["image", "registry", "docker", "oci"];
/** These say where an image goes. The other attributes say what it is like. */
const PLACE = "type name dest tar push push-by-digest name-canonical registry.insecure store unpack".split(" ");

export function hasImage({ request, isOnlyLinked }: Pick<Target, "request" | "isOnlyLinked">): boolean {
  if (isOnlyLinked || onlyEvaluates(request)) return false;
  const asksForImage = hasFlag(request, "load") || hasFlag(request, "push") || outputsOf(request).some(isImage);
  return asksForImage || namesNoOutput(request);
}

function isImage(output: Output): boolean {
  return IMAGE_TYPES.includes(output.get("type") ?? "");
}

/** Throws for outputs that one export cannot stand in for. */
export function refuseUnstageable(request: BuildRequest, buildsInDaemon: boolean): void {
  const refuse = (what: string, hint: string) => new Refusal("config/unsupported", `test cannot be used ${what}`, hint);
  const pushing = pushingOutputsOf(request);
  if (new Set(pushing.map((output) => formatAttributes(new Map([...formOf(output)].sort())))).size > 1)
    throw refuse("with outputs that push the image in different forms", "give them the same options");
  if (outputsOf(request).some((output) => output.has("context")))
    throw refuse("with a load into another Docker context", "make that context the current one");
  if (buildsInDaemon && pushing.some((output) => parseBoolean(output.get("push-by-digest") ?? "")))
    throw refuse("with push-by-digest on the daemon's own builder", "use a container builder");
  if (asksToPush(request) && tagsOf(request, pushing).length === 0)
    throw new Refusal("config/invalid", "a push needs a tag", "add a tag");
}

function formOf(output: Output = new Map()): Map<string, string> {
  return new Map([...output].filter(([key]) => !PLACE.includes(key)));
}

/** The same build, with all its platforms, attestations and caches. It moves none of the user's tags. */
export function stagingRequest(request: BuildRequest, { name, layout }: Staged, hasBuildx: boolean) {
  const bare = withoutFlags(request, "tag", "load", "push", "output");
  if (!hasBuildx) return withFlags(bare, { name: "tag", value: name });

  const outputs = outputsOf(request);
  const [main] = [...pushingOutputsOf(request), ...outputs.filter((output) => isImage(output) && !output.has("dest"))];
  // The names go into the provenance. In a layout they name nothing else.
  const names = tagsOf(request, main ? [main] : []).join(",");
  const place = layout
    ? {
        type: "oci",
        dest: layout,
        tar: "false",
        ...(names && { name: names }),
        // A push includes the default provenance, and this exporter would leave it out.
        ...(asksToPush(request) && { "attestation-inline": "true" }),
      }
    : { type: "image", name };
  const written = outputs
    .filter((output) => output.has("dest"))
    .map((output) => {
      const tags = tagsOf(request, [output]).join(",");
      output.delete("push");
      return isImage(output) && tags ? output.set("name", tags) : output;
    });
  // The metadata describes the last output.
  const all = [...written, new Map([...Object.entries(place), ...formOf(main)])];
  return withFlags(bare, ...all.map((output): Flag => ({ name: "output", value: formatAttributes(output) })));
}
