import {
  bakeCommandLine
} from "./chunk-B6DY5Q33.js";
import {
  readIfWritten,
  record
} from "./chunk-NYMPPTPO.js";
import {
  flagValues,
  formatAttributes,
  hasFlag,
  splitPair
} from "./chunk-N4CMOGEP.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/log/target-part.ts
function partOf(whole, target) {
  const steps = whole.steps.filter((step) => step.target === target || step.target === null);
  const exported = steps.flatMap((step) => step.exported ?? []);
  return {
    ...whole,
    steps,
    pushed: exported.flatMap(({ pushed }) => pushed),
    exported: {
      configs: [...new Set(exported.flatMap(({ configs }) => configs))],
      hasIndex: exported.some(({ hasIndex }) => hasIndex)
    },
    errors: [],
    failedStep: null,
    frame: null
  };
}

// src/job/bake/definition.ts
var fields = [
  ["annotations", "annotation", "list"],
  ["args", "build-arg", "map"],
  ["attest", "attest", "list"],
  ["cache-from", "cache-from", "list"],
  ["cache-to", "cache-to", "list"],
  ["call", "call", "text"],
  ["contexts", "build-context", "map"],
  ["entitlements", "allow", "list"],
  ["extra-hosts", "add-host", "map"],
  ["labels", "label", "map"],
  ["network", "network", "text"],
  ["no-cache", "no-cache", "switch"],
  ["no-cache-filter", "no-cache-filter", "list"],
  ["output", "output", "list"],
  ["platforms", "platform", "list"],
  ["policy", "policy", "list"],
  ["pull", "pull", "switch"],
  ["resources", "resource", "map"],
  ["secret", "secret", "list"],
  ["shm-size", "shm-size", "text"],
  ["ssh", "ssh", "list"],
  ["tags", "tag", "list"],
  ["target", "target", "text"],
  ["ulimits", "ulimit", "list"]
];
var ESCAPED_FIELDS = ["annotations", "args", "extra-hosts", "labels"];
function withoutEscapes(text) {
  return text.replace(/([$%])\1\{/g, "$1{");
}
function flagsOf(target) {
  return fields.flatMap(([field, name]) => {
    const given = target[field];
    if (!given) return [];
    if (given === true) return [{ name }];
    const values = valuesOf(name, given).map(
      (value) => ESCAPED_FIELDS.includes(field) ? withoutEscapes(value) : value
    );
    return values.map((value) => ({ name, value }));
  });
}
function valuesOf(name, field) {
  if (typeof field === "string") return [field];
  if (Array.isArray(field))
    return field.map((entry) => typeof entry === "string" ? entry : textOf(name, entry));
  return Object.entries(field).flatMap(([key, value]) => value === null ? [] : `${key}=${value}`);
}
function textOf(name, entry) {
  if (name === "ssh") return entry.paths ? `${entry.id}=${entry.paths}` : `${entry.id}`;
  if (name === "policy") return policyText(entry);
  const { type, ...others } = entry;
  return formatAttributes(textsOf({ type, ...others }));
}
function policyText({ Files, Reset, Disabled, Strict, LogLevel }) {
  const files = (Files ?? []).map(({ Filename }) => ({ filename: Filename }));
  const settings = { reset: Reset || null, disabled: Disabled || null, strict: Strict, "log-level": LogLevel };
  return [...files, textsOf(settings)].map(formatAttributes).filter(Boolean).join(",");
}
function textsOf(values) {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== void 0);
  return Object.fromEntries(given.map(([key, value]) => [key, `${value}`]));
}
function fieldsOf(request) {
  const given = fields.filter(([, name]) => hasFlag(request, name));
  return Object.fromEntries(
    given.map(([field, name, shape]) => {
      const values = flagValues(request, name);
      const byShape = {
        text: values.at(-1),
        switch: true,
        list: values,
        map: Object.fromEntries(values.map(splitPair))
      };
      return [field, byShape[shape]];
    })
  );
}
function formatDefinition(definition) {
  const escaped = (_, value) => typeof value === "string" ? value.replace(/[$%](?=\{)/g, "$&$&") : value;
  return JSON.stringify(definition, escaped);
}
function membersOf({ group = {}, target }, names) {
  const reached = new Set(names);
  const members = /* @__PURE__ */ new Set();
  for (const name of reached) {
    const inGroup = group[name]?.targets;
    if (!inGroup) members.add(name);
    for (const member of inGroup ?? []) reached.has(member) ? members.add(member) : reached.add(member);
  }
  return [...members].filter((name) => Object.hasOwn(target, name));
}

// src/job/bake/run-bake.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
async function runBakeCommand(session, bake, names, write, readStdout) {
  const path = (0, import_node_path.join)((0, import_node_fs.mkdtempSync)((0, import_node_path.join)(session.scratch, "bake-")), "metadata.json");
  const options = [...bake.options, { name: "metadata-file", value: path }];
  const env = { BUILDX_METADATA_WARNINGS: "true", ...bake.env };
  const argv = bakeCommandLine({ ...bake, options }, session.docker);
  const recording = await record(session, argv, { env, stdinFile: bake.stdinFile, readStdout, targets: names }, write);
  return { ...recording, metadata: JSON.parse(await readIfWritten(path) ?? "null") };
}

export {
  partOf,
  withoutEscapes,
  flagsOf,
  fieldsOf,
  formatDefinition,
  membersOf,
  runBakeCommand
};
