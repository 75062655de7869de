import {
  passThrough,
  targetBuilder
} from "./chunk-WKDWWPMD.js";
import {
  bakeRequestOf,
  isQuietBake,
  parseBakeArguments
} from "./chunk-ZZ7X754K.js";
import "./chunk-NJE4HTZW.js";
import {
  runCommand,
  writablePath
} from "./chunk-4VFOY2DB.js";
import {
  bakeOptionsIn,
  onlyWarningsAndResults
} from "./chunk-WJZXVFXE.js";
import {
  isOn,
  lastUse
} from "./chunk-PJYAEH7B.js";
import "./chunk-XQJJDC4L.js";
import "./chunk-5W4LOUQO.js";
import "./chunk-VLIOGEE5.js";
import "./chunk-22QQF7A3.js";
import "./chunk-DGDNEOWB.js";
import "./chunk-RKN2RAX4.js";
import "./chunk-3ZX7X53D.js";
import "./chunk-BFZ6ZDMB.js";
import "./chunk-YGRS7JNN.js";
import {
  bakeMetadataOf
} from "./chunk-GUUJX6JB.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-CB346VYY.js";
import "./chunk-YYZCO3EV.js";
import "./chunk-UPDG2XI6.js";
import {
  bakeCommandLine
} from "./chunk-B6DY5Q33.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-O47MK3JY.js";
import "./chunk-A5DXV4IG.js";
import "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-WKNWT7MJ.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import "./chunk-UC6DP5RP.js";
import "./chunk-N4CMOGEP.js";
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

// src/cli/bake.ts
var import_node_fs = __toESM(require_fs(), 1);
function bakeCommand(args) {
  return runCommand(args, () => parseBakeArguments(args, bakeOptionsIn(args)), bake);
}
async function bake(parsed, run) {
  const { options } = parsed;
  const buildTargets = targetBuilder(parsed, run);
  const request = await bakeRequestOf(parsed, run.scratch, run.signal);
  const isQuiet = isQuietBake(parsed);
  const shown = options.filter(({ name }) => name.startsWith("list") || name === "print" && isOn(options, name));
  if (shown.length > 0) {
    const showing = { ...request, options: [...request.options, ...shown] };
    return passThrough(
      run,
      request.stdinFile,
      ({ docker }) => bakeCommandLine(showing, docker, isQuiet ? "quiet" : "plain")
    );
  }
  const metadataFile = writablePath("--metadata-file", lastUse(options, "metadata-file")?.value);
  const outcome = await run.build(isQuiet ? onlyWarningsAndResults : null, (session) => buildTargets(session, request));
  if (metadataFile && outcome.targets.length > 0) (0, import_node_fs.writeFileSync)(metadataFile, bakeMetadataOf(outcome.targets) ?? "{}");
  return outcome;
}
export {
  bakeCommand
};
