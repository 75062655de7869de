import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createCache } from "../../src/cache/cache.ts";
import { actionFolder } from "../lab/bundle.js";
import { serveCacheService } from "./cache-service.js";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

test("100 targets are looked up side by side, and a failing service is asked by the first few only", async () => {
  const service = await serveCacheService({ listen });
  for (const [name, value] of Object.entries(service.env)) vi.stubEnv(name, value);
  const scratch = mkdtempSync(join(tmpdir(), "targets-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(scratch, { recursive: true });
  });
  // No lookup is answered until several are waiting.
  const waiting = [];
  service.fault = (_, response) => {
    if (waiting.push(response) >= 4) for (const each of waiting) if (!each.headersSent) each.writeHead(403).end("{}");
    return true;
  };

  const warnings = [];
  const session = {
    docker: { buildx: ["sh", "-c", `echo >> ${scratch}/inspected; echo Driver: docker-container`] },
    log: { info() {}, warn: (message) => warnings.push(message) },
    signal: new AbortController().signal,
    redact: (text) => text,
    scratch,
  };
  const client = { program: join(actionFolder(), "dist/cache-client.js"), timeoutSeconds: 100 };
  const cache = createCache({ kinds: ["layers"], prefix: null }, client, { workspace: scratch, names: [] });
  const request = { context: scratch, flags: [], env: {}, stdinFile: null };
  const restoring = Array.from({ length: 100 }, (_, index) => cache.restore(session, { name: `t${index}`, request }));

  expect(await Promise.all(restoring)).toEqual(Array(100).fill(request));
  expect(waiting.length).toBeLessThanOrEqual(8);
  expect(warnings).toEqual([expect.stringMatching(/the Actions cache is unavailable.*403/)]);
  expect(cache.notes()).toEqual([expect.stringContaining("and 95 more: not restored")]);
  expect(readFileSync(join(scratch, "inspected"), "utf8")).toBe("\n");
}, 120_000);
