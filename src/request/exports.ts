import { attributesOf, formatAttributes } from "../core/attributes.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { type BuildRequest, type Flag, flagValues, hasFlag, withFlags, withoutFlags } from "./request.ts";

type Output = Map<string, string>;

/** Every `--output`, with the bare-path form spelled out. */
export function outputsOf(request: BuildRequest): Output[] {
  return flagValues(request, "output").map((value) => {
    const output = attributesOf(value);
    return output.has("type") ? output : new Map([["type", value === "-" ? "tar" : "local"]]).set("dest", value);
  });
}

/** The names that the image gets. As in buildx, `--tag` overrides an output's `name`. */
export function tagsOf(request: BuildRequest, outputs = outputsOf(request)): string[] {
  const tags = flagValues(request, "tag");
  return [...new Set(tags.length > 0 ? tags : outputs.flatMap(namesOf))];
}

/** Those of them that a load puts in the daemon. */
export function loadedTagsOf(request: BuildRequest): string[] {
  return tagsOf(request, outputsOf(request).filter(isLoad));
}

/** `--push` alone has none. */
export function pushingOutputsOf(request: BuildRequest): Output[] {
  return outputsOf(request).filter(
    (output) => isPush(output) || (hasFlag(request, "push") && output.get("type") === "image"),
  );
}

export function allowsInsecure(request: BuildRequest): boolean {
  return pushingOutputsOf(request).some((output) => parseBoolean(output.get("registry.insecure") ?? ""));
}

/** The metadata describes the last output, and verification needs the digest of the one that is loaded. */
export function withLoadLast(request: BuildRequest): BuildRequest {
  const loads = request.flags.filter(({ name, value = "" }) => name === "output" && isLoad(attributesOf(value)));
  return { ...request, flags: [...request.flags.filter((flag) => !loads.includes(flag)), ...loads] };
}

export function asksToLoad(request: BuildRequest): boolean {
  return hasFlag(request, "load") || outputsOf(request).some(isLoad);
}

/** A load that we added is given up where it cannot work. */
export function insistsOnLoad(request: BuildRequest): boolean {
  return asksToLoad({ ...request, flags: request.flags.filter(({ optional }) => !optional) });
}

export function asksToPush(request: BuildRequest): boolean {
  return hasFlag(request, "push") || outputsOf(request).some(isPush);
}

/** `--call=check` and its like answer a question and export nothing. */
export function onlyEvaluates(request: BuildRequest): boolean {
  const calls = [...flagValues(request, "call"), ...flagValues(request, "print")];
  return hasFlag(request, "check") || calls.some((call) => call !== "build");
}

export function namesNoOutput(request: BuildRequest): boolean {
  return !hasFlag(request, "load") && !hasFlag(request, "push") && !hasFlag(request, "output");
}

export function staysInCache(request: BuildRequest): boolean {
  const types = outputsOf(request).map((output) => output.get("type"));
  return (
    types.length > 0 && types.every((type) => type === "cacheonly") && !asksToLoad(request) && !asksToPush(request)
  );
}

export function exportsFiles(request: BuildRequest): boolean {
  return outputsOf(request).some((output) => output.has("dest"));
}

/** buildx refuses an iidfile with these. */
export function exportsNoImage(request: BuildRequest): boolean {
  return outputsOf(request).some((output) => ["local", "tar", "cacheonly"].includes(output.get("type") ?? ""));
}

export function exportsToStdout(request: BuildRequest): boolean {
  return outputsOf(request).some(
    (output) => (output.get("dest") ?? (["tar", "oci"].includes(output.get("type") ?? "") ? "-" : "")) === "-",
  );
}

/** The same steps, with the result left in the cache. Without buildx it is an image with no tag. */
export function withoutExports(request: BuildRequest): BuildRequest {
  const exporting = [
    "tag",
    "load",
    "push",
    "output",
    "cache-to",
    "annotation",
    "attest",
    "provenance",
    "sbom",
  ] as const;
  return withFlags(withoutFlags(request, ...exporting), { name: "output", value: "type=cacheonly", optional: true });
}

/** The same build, pushing only these names. With none left it pushes nothing, and keeps its tags for a load. */
export function withOnlyPushesOf(request: BuildRequest, names: readonly string[]): BuildRequest {
  const allDone = names.length === 0;
  const flags = request.flags.flatMap((flag): Flag[] => {
    if (flag.name === "push") return allDone ? [] : [flag];
    if (flag.name === "tag") return allDone || names.includes(flag.value ?? "") ? [flag] : [];
    const output = flag.name === "output" ? attributesOf(flag.value ?? "") : null;
    if (!output || isLoad(output)) return [flag];
    if (allDone) return isPush(output) ? [] : [flag];
    const pending = namesOf(output).filter((name) => names.includes(name));
    if (pending.length > 0) return [{ ...flag, value: formatAttributes(output.set("name", pending.join(","))) }];
    const pushesOthers =
      namesOf(output).length > 0 && !hasFlag(request, "tag") && (isPush(output) || hasFlag(request, "push"));
    return pushesOthers && !output.has("dest") ? [] : [flag];
  });
  return { ...request, flags };
}

function namesOf(output: Output): string[] {
  return output.get("name")?.split(",").filter(Boolean) ?? [];
}

function isLoad(output: Output): boolean {
  return output.get("type") === "docker" && !output.has("dest") && !output.has("context");
}

function isPush(output: Output): boolean {
  return output.get("type") === "registry" || parseBoolean(output.get("push") ?? "") === true;
}
