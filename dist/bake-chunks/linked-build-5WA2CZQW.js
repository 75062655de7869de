import {
  __toESM,
  fieldsFor,
  fieldsOf,
  flagValue,
  flagValues,
  formatDefinition,
  hasFlag,
  isRemote,
  partOf,
  require_path,
  require_promises,
  resultFrom,
  runBakeCommand,
  withFlags
} from "./chunk-2RBHOGYB.js";

// src/job/bake/linked-build.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function runLinkedBuild(session, request, links, write, readStdout) {
  const name = request.bake?.name ?? "";
  const own = hasFlag(request, "load") ? withFlags(request, { name: "output", value: "type=docker" }) : request;
  const all = [...links, [name, own]];
  const targets = await Promise.all(all.map(async ([each, its]) => [each, await definitionOf(its)]));
  const file = (0, import_node_path.join)(await (0, import_promises.mkdtemp)((0, import_node_path.join)(session.scratch, "linked-")), "docker-bake.json");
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
  const dockerfile = file && !isRemote(context) && !isRemote(file) ? (0, import_node_path.resolve)(file) : file ?? void 0;
  const place = stdinFile ? { "dockerfile-inline": await (0, import_promises.readFile)(stdinFile, "utf8") } : { dockerfile };
  return { ...fieldsOf(request), context, ...place };
}
export {
  runLinkedBuild
};
