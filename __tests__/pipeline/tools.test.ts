import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { identifyTools } from "../../src/pipeline/report/context.ts";

test("buildx is asked for its version once, and again when the plugin is replaced", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tools-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("DOCKER_CONFIG", folder);
  vi.stubEnv("BUILDMEDIC_STATE_DIR", folder);
  mkdirSync(join(folder, "cli-plugins"));
  const install = (version) => {
    const script = `#!/bin/sh\necho ${version} >>"$DOCKER_CONFIG/asked"\necho github.com/docker/buildx v${version}\n`;
    writeFileSync(join(folder, "new"), script, { mode: 0o755 });
    renameSync(join(folder, "new"), join(folder, "cli-plugins/docker-buildx"));
  };
  const docker = { buildx: ["docker", "buildx"], hasCli: true, apiClient: () => Promise.reject(new Error("none")) };
  const version = async () => (await identifyTools({ docker, signal: new AbortController().signal })(null)).buildx;

  install("0.30.0");
  expect([await version(), await version()]).toEqual(["0.30.0", "0.30.0"]);
  install("0.31.0");
  expect(await version()).toBe("0.31.0");
  expect(readFileSync(join(folder, "asked"), "utf8")).toBe("0.30.0\n0.31.0\n");
});
