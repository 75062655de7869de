import {
  fieldsOf,
  formatDefinition,
  partOf,
  runBakeCommand
} from "./chunk-YGRS7JNN.js";
import {
  fieldsFor,
  resultFrom
} from "./chunk-GUUJX6JB.js";
import "./chunk-B6DY5Q33.js";
import {
  isRemote
} from "./chunk-GB5ZDSC2.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import {
  require_promises
} from "./chunk-FKO4HJ34.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import "./chunk-UC6DP5RP.js";
import {
  flagValue,
  flagValues,
  hasFlag,
  withFlags
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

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
