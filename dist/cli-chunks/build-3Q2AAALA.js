import {
  refuseOutputToStdout,
  runCommand,
  writablePath
} from "./chunk-4VFOY2DB.js";
import {
  parseArguments,
  requestOf
} from "./chunk-FB2C5R5O.js";
import {
  buildOptionsIn,
  checkRequest,
  deliver,
  isQuiet,
  notLoadedWarning,
  noteBuild,
  obstacleToDefaultLoad,
  onlyWarnings,
  runPipeline,
  wentNowhere,
  withDefaultLoad
} from "./chunk-WJZXVFXE.js";
import "./chunk-PJYAEH7B.js";
import "./chunk-XQJJDC4L.js";
import "./chunk-5W4LOUQO.js";
import "./chunk-VLIOGEE5.js";
import "./chunk-22QQF7A3.js";
import "./chunk-DGDNEOWB.js";
import "./chunk-RKN2RAX4.js";
import "./chunk-3ZX7X53D.js";
import "./chunk-BFZ6ZDMB.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-CB346VYY.js";
import "./chunk-YYZCO3EV.js";
import "./chunk-UPDG2XI6.js";
import {
  secretsOf
} from "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-O47MK3JY.js";
import {
  digestOf
} from "./chunk-A5DXV4IG.js";
import "./chunk-2GR6JENE.js";
import {
  runBuild
} from "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import {
  commandLine
} from "./chunk-DFETJKS3.js";
import "./chunk-WKNWT7MJ.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import {
  onlyEvaluates,
  plannedDeliveries
} from "./chunk-UC6DP5RP.js";
import {
  flagValue,
  withoutFlags
} from "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/cli/build.ts
var import_node_fs = __toESM(require_fs(), 1);

// src/job/docker-build.ts
function dockerBuildJob({ docker }, request) {
  checkRequest(request);
  commandLine(withoutFlags(request, "metadata-file"), docker);
  const deliveries = plannedDeliveries(request);
  return { targets: [{ name: "default", request, deliveries, status: "pending", imageId: null, metadata: null }], run };
}
async function run(session, [target], obstacleToLoad = null) {
  const result = await deliver(
    session,
    target,
    (request) => session.log.relay(
      async (write) => noteBuild(session, target, request, await runBuild(session, request, write), write)
    )
  );
  if (wentNowhere(target)) session.log.warn(notLoadedWarning(obstacleToLoad));
  const obstacle = result.failed && await obstacleToDefaultLoad(session, target.request, result.failed.command);
  if (!obstacle) return result;
  target.request = withoutFlags(target.request, "load");
  target.deliveries = [];
  return run(session, [target], obstacle);
}

// src/cli/build.ts
function buildCommand(args) {
  return runCommand(args, () => parseArguments(args, buildOptionsIn(args)), build);
}
async function build(parsed, run2) {
  const request = withDefaultLoad(await requestOf(parsed, run2.scratch, run2.signal));
  run2.redact.add(secretsOf(request));
  refuseOutputToStdout(request);
  const iidfile = writablePath("--iidfile", flagValue(request, "iidfile"));
  const metadataFile = writablePath("--metadata-file", flagValue(request, "metadata-file"));
  if (iidfile) (0, import_node_fs.rmSync)(iidfile, { force: true });
  const quiet = isQuiet(request);
  const outcome = await run2.build(
    quiet && !onlyEvaluates(request) ? onlyWarnings : null,
    (session) => runPipeline(session, dockerBuildJob(session, request), run2.settings, { withFile: run2.withFile })
  );
  const [target] = outcome.targets;
  if (outcome.diagnosis || !target) return outcome;
  const { imageId, metadata } = target;
  if (iidfile && imageId) (0, import_node_fs.writeFileSync)(iidfile, imageId);
  if (metadataFile)
    (0, import_node_fs.writeFileSync)(metadataFile, metadata ?? JSON.stringify({ "containerimage.digest": digestOf(target) ?? void 0 }));
  if (quiet && imageId) process.stdout.write(`${imageId}
`);
  return outcome;
}
export {
  buildCommand
};
