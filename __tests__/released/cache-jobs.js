import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

export const ENGINE = "28-containerd";
export const ENTRIES = join(import.meta.dirname, "../fixtures/released/cache-entries.json");

/** The jobs whose entries are kept. An entry's key is derived from them, so they cannot change. */
const dockerfiles = {
  layers: () => "FROM scratch AS first\nCOPY <<EOF /note\nkept\nEOF\nFROM scratch\nCOPY --from=first /note /copied\n",
  mounts: ({ image }) =>
    `FROM ${image}\nRUN --mount=type=cache,target=/c,uid=5 stat -c '%n %u %a' /c/* > /seen; touch /c/file; chown 7 /c/file\n`,
};

/** Runs the job of one kind on an empty builder. The cache service holds `entries`, and adds what is uploaded. */
export async function runCacheJob(lab, kind, entries, options) {
  await lab.sh("docker image rm -f app 2>/dev/null; docker builder prune --all --force");
  // The compression is part of an entry's identity. Without a working zstd it is gzip, on every machine.
  writeFileSync(join(lab.dir, "bin/zstd"), "#!/bin/sh\n", { mode: 0o755 });
  const cwd = lab.project({ Dockerfile: dockerfiles[kind](lab) });
  const inputs = { context: ".", tags: "app", load: true, cache: kind, "cache-matrix": "null" };
  return lab.action(inputs, { cwd, env: await serveEntries(lab, entries), ...options });
}

/** Like GitHub's service, it offers an entry only for the same `version`, a hash of the path and the compression. */
async function serveEntries(lab, entries) {
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (request.method === "POST") return response.end(JSON.stringify(answer(request.url, JSON.parse(body))));
    const entry = entries[/blob-(\d+)/.exec(request.url)[1]];
    if (request.method === "GET") return response.end(Buffer.from(entry.archive, "base64"));
    entry.archive = body.toString("base64");
    response.writeHead(201).end();
  });
  const url = `http://127.0.0.1:${await lab.listen(server)}`;
  const blob = (index) => `${url}/account/container/blob-${index}?sig=none`;

  function answer(path, { key, version, restore_keys: prefixes = [] }) {
    if (path.endsWith("/CreateCacheEntry"))
      return { ok: true, signed_upload_url: blob(entries.push({ key, version }) - 1) };
    if (path.endsWith("/FinalizeCacheEntryUpload")) return { ok: true, entry_id: "1" };
    const index = entries.findIndex(
      (entry) => entry.version === version && [key, ...prefixes].some((prefix) => entry.key.startsWith(prefix)),
    );
    return { ok: index !== -1, matched_key: entries[index]?.key, signed_download_url: blob(index) };
  }

  return {
    ACTIONS_CACHE_SERVICE_V2: "true",
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: "token",
    GITHUB_SERVER_URL: "http://github.localhost",
  };
}
