import {
  apply
} from "./chunk-RD3GI36M.js";
import {
  pruneRecords
} from "./chunk-MP3GUKR2.js";
import "./chunk-2YROXZW4.js";
import "./chunk-ZBOFWSM7.js";
import "./chunk-OYEXCGFS.js";
import "./chunk-QZ63JHQX.js";
import "./chunk-WFA45TOA.js";
import "./chunk-JPWONMJB.js";
import "./chunk-WM53Q2TV.js";
import {
  __toESM,
  inspectBuilder,
  inspectContainers,
  require_promises2 as require_promises,
  warnOfFailedRemedy,
  withTimeLimit
} from "./chunk-2RBHOGYB.js";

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
