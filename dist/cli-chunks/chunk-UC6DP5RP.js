import {
  attributesOf,
  flagValues,
  formatAttributes,
  hasFlag,
  withFlags,
  withoutFlags
} from "./chunk-N4CMOGEP.js";

// src/docker/boolean.ts
function parseBoolean(text) {
  if (/^(1|t|true)$/i.test(text)) return true;
  return /^(0|f|false)$/i.test(text) ? false : null;
}

// src/job/request/exports.ts
function outputsOf(request) {
  return flagValues(request, "output").map((value) => {
    const output = attributesOf(value);
    return output.has("type") ? output : (/* @__PURE__ */ new Map([["type", value === "-" ? "tar" : "local"]])).set("dest", value);
  });
}
function tagsOf(request, outputs = outputsOf(request)) {
  const tags = flagValues(request, "tag");
  return [...new Set(tags.length > 0 ? tags : outputs.flatMap(namesOf))];
}
function loadedTagsOf(request) {
  return tagsOf(request, outputsOf(request).filter(isLoad));
}
function plannedDeliveries(request) {
  if (onlyEvaluates(request)) return [];
  return [...asksToLoad(request) ? loadsOf(request) : [], ...asksToPush(request) ? pushesOf(request) : []];
}
function loadsOf(request) {
  const tags = loadedTagsOf(request);
  return (tags.length > 0 ? tags : [null]).map((name) => ({ kind: "load", name, state: "pending", digest: null }));
}
function pushingOutputsOf(request) {
  return outputsOf(request).filter(
    (output) => isPush(output) || hasFlag(request, "push") && output.get("type") === "image"
  );
}
function pushesOf(request) {
  const outputs = pushingOutputsOf(request);
  const untagged = outputs.filter((output) => parseBoolean(output.get("push-by-digest") ?? ""));
  return tagsOf(request, outputs).map((name) => {
    const byDigest = untagged.some((output) => tagsOf(request, [output]).includes(name));
    return { kind: "push", name, state: "pending", digest: null, byDigest };
  });
}
function withLoadLast(request) {
  const loads = request.flags.filter(({ name, value = "" }) => name === "output" && isLoad(attributesOf(value)));
  return { ...request, flags: [...request.flags.filter((flag) => !loads.includes(flag)), ...loads] };
}
function asksToLoad(request) {
  return hasFlag(request, "load") || outputsOf(request).some(isLoad);
}
function asksToPush(request) {
  return hasFlag(request, "push") || outputsOf(request).some(isPush);
}
function onlyEvaluates(request) {
  const calls = [...flagValues(request, "call"), ...flagValues(request, "print")];
  return hasFlag(request, "check") || calls.some((call) => call !== "build");
}
function namesNoOutput(request) {
  return !hasFlag(request, "load") && !hasFlag(request, "push") && !hasFlag(request, "output");
}
function exportsFiles(request) {
  return outputsOf(request).some((output) => output.has("dest"));
}
function exportsNoImage(request) {
  return outputsOf(request).some((output) => ["local", "tar", "cacheonly"].includes(output.get("type") ?? ""));
}
function exportsToStdout(request) {
  return outputsOf(request).some(
    (output) => (output.get("dest") ?? (["tar", "oci"].includes(output.get("type") ?? "") ? "-" : "")) === "-"
  );
}
function withoutExports(request) {
  const exporting = [
    "tag",
    "load",
    "push",
    "output",
    "cache-to",
    "annotation",
    "attest",
    "provenance",
    "sbom"
  ];
  return withFlags(withoutFlags(request, ...exporting), { name: "output", value: "type=cacheonly", optional: true });
}
function withOnlyPushesOf(request, names) {
  const allDone = names.length === 0;
  const flags = request.flags.flatMap((flag) => {
    if (flag.name === "push") return allDone ? [] : [flag];
    if (flag.name === "tag") return allDone || names.includes(flag.value ?? "") ? [flag] : [];
    const output = flag.name === "output" ? attributesOf(flag.value ?? "") : null;
    if (!output || isLoad(output)) return [flag];
    if (allDone) return isPush(output) ? [] : [flag];
    const pending = namesOf(output).filter((name) => names.includes(name));
    if (pending.length > 0) return [{ ...flag, value: formatAttributes(output.set("name", pending.join(","))) }];
    const pushesOthers = namesOf(output).length > 0 && !hasFlag(request, "tag") && (isPush(output) || hasFlag(request, "push"));
    return pushesOthers && !output.has("dest") ? [] : [flag];
  });
  return { ...request, flags };
}
function namesOf(output) {
  return output.get("name")?.split(",").filter(Boolean) ?? [];
}
function isLoad(output) {
  return output.get("type") === "docker" && !output.has("dest") && !output.has("context");
}
function isPush(output) {
  return output.get("type") === "registry" || parseBoolean(output.get("push") ?? "") === true;
}

export {
  parseBoolean,
  outputsOf,
  tagsOf,
  loadedTagsOf,
  plannedDeliveries,
  loadsOf,
  pushingOutputsOf,
  withLoadLast,
  asksToLoad,
  asksToPush,
  onlyEvaluates,
  namesNoOutput,
  exportsFiles,
  exportsNoImage,
  exportsToStdout,
  withoutExports,
  withOnlyPushesOf
};
