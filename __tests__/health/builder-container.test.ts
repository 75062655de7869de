import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bootBuilder } from "../../src/docker/builder/builder.ts";
import { crashLog } from "../../src/docker/builder/builder-container.ts";

/** A connection whose `docker` prints this, whatever it is asked. */
function dockerPrinting(text) {
  const folder = mkdtempSync(join(tmpdir(), "buildmedic-docker-"));
  writeFileSync(join(folder, "answer"), text);
  writeFileSync(join(folder, "docker"), `#!/bin/sh\ncat "${folder}/answer"\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return { docker: { buildx: ["docker", "buildx"] }, signal: new AbortController().signal };
}

test("a builder has booted only when each of its nodes is running", async () => {
  const boot = (...states) =>
    bootBuilder(dockerPrinting(states.map((state) => `Name:   n\nStatus:   ${state}\n`).join("\n")), { name: "b" });
  await expect(boot("running", "running")).resolves.toBeUndefined();
  await expect(boot("running", "stopped")).rejects.toThrow("node n: it is stopped");
});

test("a log whose start is cut off is no evidence of a damaged database", async () => {
  const logOf = (lines) =>
    crashLog(dockerPrinting("invalid database\n".repeat(lines)), { name: "c", crashedAfter: "1" });
  expect(await logOf(30)).toContain("invalid database");
  expect(await logOf(500)).toBe("");
});
