import {
  passThrough,
  targetBuilder
} from "./chunk-WKDWWPMD.js";
import {
  bakeRequestOfCompose,
  buildArguments,
  composeCommandLine,
  composeRequestOf,
  isQuietCompose,
  parseComposeArguments,
  requireCompose
} from "./chunk-3VQQDEI4.js";
import "./chunk-NJE4HTZW.js";
import {
  runCommand
} from "./chunk-4VFOY2DB.js";
import {
  bakeOptionsIn,
  onlyWarningsAndResults
} from "./chunk-WJZXVFXE.js";
import {
  isOn,
  usage
} from "./chunk-PJYAEH7B.js";
import "./chunk-XQJJDC4L.js";
import "./chunk-5W4LOUQO.js";
import "./chunk-VLIOGEE5.js";
import "./chunk-22QQF7A3.js";
import {
  outcomeOf
} from "./chunk-DGDNEOWB.js";
import "./chunk-RKN2RAX4.js";
import "./chunk-3ZX7X53D.js";
import "./chunk-BFZ6ZDMB.js";
import "./chunk-YGRS7JNN.js";
import "./chunk-GUUJX6JB.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-CB346VYY.js";
import "./chunk-YYZCO3EV.js";
import "./chunk-UPDG2XI6.js";
import "./chunk-B6DY5Q33.js";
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
import "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";

// src/cli/compose.ts
function composeCommand(args) {
  return runCommand(args, () => parseComposeArguments(args, bakeOptionsIn(args)), compose);
}
async function compose(parsed, run) {
  const { options, positionals } = parsed;
  const [command, ...services] = positionals;
  if (command === void 0) throw usage("the word build is missing", "run: buildmedic compose build");
  if (command !== "build") {
    const hint = "run buildmedic compose build, and use docker compose for everything else";
    throw usage(`buildmedic compose has no command ${JSON.stringify(command)}`, hint);
  }
  const buildTargets = targetBuilder(parsed, run);
  const request = await composeRequestOf(parsed, services, run.scratch, run.signal);
  const shown = ["print", "dry-run"].filter((name) => isOn(options, name)).map((name) => `--${name}`);
  if (shown.length > 0) {
    const argv = composeCommandLine(request, ...buildArguments(request, ...shown));
    return passThrough(run, request.stdinFile, (session) => requireCompose(session).then(() => argv));
  }
  return run.build(isQuietCompose(parsed) ? onlyWarningsAndResults : null, async (session) => {
    const bake = await bakeRequestOfCompose(session, request);
    if (bake) return buildTargets(session, bake);
    session.log.warn("there is nothing to build: no selected service has a build section");
    return { ...outcomeOf(null), isBake: true };
  });
}
export {
  composeCommand
};
