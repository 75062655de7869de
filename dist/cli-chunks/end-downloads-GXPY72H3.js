import {
  apply
} from "./chunk-RNSQWTHG.js";
import {
  inspectContainers
} from "./chunk-22QQF7A3.js";
import {
  warnOfFailedRemedy
} from "./chunk-3ZX7X53D.js";
import "./chunk-BFZ6ZDMB.js";
import "./chunk-WG4FZR7V.js";
import {
  pruneRecords
} from "./chunk-BONI6X4Q.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-FY4IEVUG.js";
import {
  inspectBuilder
} from "./chunk-CB346VYY.js";
import "./chunk-YXLLFQXM.js";
import "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import {
  require_promises
} from "./chunk-O47MK3JY.js";
import "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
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
import {
  withTimeLimit
} from "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/recover/end-downloads.ts
var import_promises = __toESM(require_promises(), 1);

// src/docker/builder/collect-garbage.ts
async function collectGarbage(connection, builder) {
  await pruneRecords(connection, builder, ["no-such-record"]);
}

// src/recover/end-downloads.ts
var DISCONNECT_MS = 1e3;
async function endDownloads(session, builderName, trouble, { prune, remedySeconds }) {
  if (prune === "never" || trouble === "hangs" && prune !== "auto") return [];
  const limited = withTimeLimit(session, remedySeconds);
  try {
    const store = await inspectBuilder(session.docker, builderName, limited.signal);
    if (trouble === "failed") {
      await collectGarbage(limited, store);
      return [];
    }
    await (0, import_promises.setTimeout)(DISCONNECT_MS, void 0, { signal: limited.signal });
    const containers = await inspectContainers(limited, store);
    return containers.length > 0 ? apply(session, [{ kind: "restart-builder", store, containers }], remedySeconds) : [];
  } catch (error) {
    warnOfFailedRemedy(session, "ending the cache's downloads", error);
    return [];
  }
}
export {
  endDownloads
};
