// The program behind worker.ts, and the only importer of @actions/cache. That package cannot be stopped and writes
// annotations of its own, so it gets a process that can be killed and whose output the runner never sees.
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { basename, dirname } from "node:path";
import { isFeatureAvailable, restoreCache, saveCache } from "@actions/cache";
import type { WorkerCall, WorkerReply } from "./worker.ts";

async function perform({ operation, folder, key, temporary }: WorkerCall): Promise<string | undefined> {
  if (!isFeatureAvailable()) throw new Error("this runner offers no cache service");
  // The path as written is part of an entry's identity. With a workspace of its own, each job can write the same one.
  Object.assign(process.env, { GITHUB_WORKSPACE: dirname(folder), RUNNER_TEMP: temporary });
  process.chdir(dirname(folder));
  const paths = [basename(folder)];
  if (operation === "upload") return (await saveCache(paths, key)) === -1 ? undefined : key;
  if (operation === "download") return restoreCache(paths, key);
  return restoreCache(paths, key, [key], { lookupOnly: true });
}

// After a refused upload the package closes the archive while it still reads it, and throws where nothing can catch that.
process.on("uncaughtException", (error) => {
  if (!error.message.startsWith("Cache upload failed because file read failed")) throw error;
});

// The package does not wait out a 429. It reports one as another job's reservation, or takes its body for the archive.
let retryAfter: string | undefined;
subscribe("http.client.response.finish", (message) => {
  const { statusCode, headers } = (message as { response: IncomingMessage }).response;
  if (statusCode === 429) retryAfter = headers["retry-after"] ?? "";
});

let log = "";
process.stdout.write = (text) => {
  log += text;
  return true;
};
process.on("message", async (call: WorkerCall) => {
  log = "";
  retryAfter = undefined;
  const result = await perform(call).then(
    (key) => ({ key }),
    (error) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  // Windows cannot delete a folder that a process is in.
  process.chdir("/");
  process.send?.({ ...result, log, retryAfter } satisfies WorkerReply);
});
// A failed request can leave a socket open, which would keep us alive.
process.on("disconnect", () => process.exit());
