import {
  formatBytes,
  listSome
} from "./chunk-BFZ6ZDMB.js";
import {
  TimeLimit,
  messageOf
} from "./chunk-SFPQC2C2.js";

// src/health/remedy.ts
function remedy(action, details = {}) {
  return { action, ok: true, removed: [], freedBytes: 0, ...details };
}
function describeRemedy({ action, ok, removed, freedBytes }) {
  if (!ok) return `${action} failed`;
  const records = `${removed.length} cache record${removed.length === 1 ? "" : "s"}, ${formatBytes(freedBytes)}`;
  const words = {
    "prune-targeted": `pruned ${records}`,
    "prune-all": `pruned the whole build cache (${records})`,
    "remove-images": `removed the damaged image${removed.length === 1 ? "" : "s"} ${listSome(removed)}`,
    "restart-builder": "restarted the builder",
    "reset-builder": `reset the builder (removed ${listSome(removed)})`,
    "start-builder": "started the builder",
    "remove-litter": `removed ${listSome(removed)}`,
    "no-cache": "turned the cache off for this build",
    "skip-cache-import": "left out the external cache",
    "skip-cache-export": "left out the cache export",
    wait: "waited"
  };
  return words[action];
}
function warnOfFailedRemedy(session, what, error) {
  const wasCancelled = session.signal.aborted && !(session.signal.reason instanceof TimeLimit);
  if (!wasCancelled) session.log.warn(`${what} did not finish: ${messageOf(error)}`);
}
function changedSomething({ removed }) {
  return removed.length > 0;
}

export {
  remedy,
  describeRemedy,
  warnOfFailedRemedy,
  changedSomething
};
