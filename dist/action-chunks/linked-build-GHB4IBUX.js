import {
  bakeCommandLine
} from "./chunk-TZTHIXKN.js";
import {
  __toESM,
  flagValue,
  flagValues,
  hasFlag,
  isRemote,
  readIfWritten,
  record,
  require_fs,
  require_path,
  require_promises,
  splitPair,
  withFlags
} from "./chunk-UMOU225A.js";

// src/job/bake/linked-build.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);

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

// src/job/bake/metadata.ts
var WARNINGS = "buildx.build.warnings";
function resultFrom(fields2, warnings = []) {
  if (!fields2) return { imageId: null, metadata: null };
  const id = fields2["containerimage.config.digest"] ?? fields2["containerimage.digest"];
  const metadata = JSON.stringify({ ...fields2, ...warnings.length > 0 && { [WARNINGS]: warnings } }, null, 2);
  return { imageId: typeof id === "string" ? id : null, metadata };
}
function fieldsFor(metadata, name) {
  return metadata?.[name] ?? null;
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

// src/job/bake/linked-build.ts
async function runLinkedBuild(session, request, links, write, readStdout) {
  const name = request.bake?.name ?? "";
  const own = hasFlag(request, "load") ? withFlags(request, { name: "output", value: "type=docker" }) : request;
  const all = [...links, [name, own]];
  const targets = await Promise.all(all.map(async ([each, its]) => [each, await definitionOf(its)]));
  const file = (0, import_node_path2.join)(await (0, import_promises.mkdtemp)((0, import_node_path2.join)(session.scratch, "linked-")), "docker-bake.json");
  await (0, import_promises.writeFile)(file, formatDefinition({ target: Object.fromEntries(targets) }), { mode: 384 });
  const options = [
    { name: "file", value: file },
    ...["builder", "allow"].flatMap(
      (flag) => flagValues(request, flag).map((value) => ({ name: flag, value }))
    )
  ];
  const env = { ...request.env, BUILDX_BAKE_ENTITLEMENTS_FS: "0", BUILDX_BAKE_FILE_RELATIVE_PATHS: "0" };
  const bake = { remotes: [], targets: [name], options, env, stdinFile: null };
  const { exitCode, transcript, metadata } = await runBakeCommand(
    session,
    bake,
    [...links.keys(), name],
    write,
    readStdout
  );
  const { errors, failedStep, frame } = transcript;
  return {
    exitCode,
    transcript: { ...partOf(transcript, name), errors, failedStep, frame },
    ...resultFrom(fieldsFor(metadata, name))
  };
}
async function definitionOf(request) {
  const { context, stdinFile } = request;
  const file = flagValue(request, "file");
  const dockerfile = file && !isRemote(context) && !isRemote(file) ? (0, import_node_path2.resolve)(file) : file ?? void 0;
  const place = stdinFile ? { "dockerfile-inline": await (0, import_promises.readFile)(stdinFile, "utf8") } : { dockerfile };
  return { ...fieldsOf(request), context, ...place };
}
export {
  runLinkedBuild
};
