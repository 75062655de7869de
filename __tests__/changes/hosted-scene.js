// Jobs as on hosted runners: each has an empty state folder, and they have the Actions cache in common.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runtimeToken, serveCacheService } from "../cache/cache-service.js";
import { actionFolder } from "../lab/bundle.js";
import { createScene } from "./scene.js";

export async function hostedScene(files) {
  const scene = createScene(files);
  const service = await serveCacheService({
    async listen(server) {
      onTestFinished(() => void server.close().closeAllConnections());
      await once(server.listen(0, "127.0.0.1"), "listening");
      return server.address().port;
    },
  });
  for (const [name, value] of Object.entries(service.env)) vi.stubEnv(name, value);
  const program = join(actionFolder(), "dist/cache-client.js");
  scene.workflow = { workspace: scene.folder, names: [], service: { program, timeoutSeconds: 20 } };
  const job = (steps, { branch = "refs/heads/main", ...options } = {}) => {
    scene.state = mkdtempSync(join(scene.root, "state-"));
    vi.stubEnv("ACTIONS_RUNTIME_TOKEN", runtimeToken({ branch }));
    vi.stubEnv("GITHUB_REF", branch);
    return scene.job(steps, options);
  };
  const archive = join(scene.root, "entry");
  const compression = () => (service.entries.at(-1).data[0] === 0x1f ? "--gzip" : "--zstd");
  const stored = () =>
    execFileSync("tar", [compression(), "-xOf", "-"], { input: service.entries.at(-1).data, encoding: "utf8" });
  const store = (text) => {
    mkdirSync(join(archive, "buildmedic-inputs"), { recursive: true });
    writeFileSync(join(archive, "buildmedic-inputs/record.json"), text);
    service.entries.at(-1).data = execFileSync("tar", [compression(), "-cf", "-", "-C", archive, "buildmedic-inputs"]);
  };
  const commit = () => vi.stubEnv("GITHUB_SHA", scene.commit());
  commit();
  return { scene, service, job, commit, stored, store };
}
