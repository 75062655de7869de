// A stand-in for version 2 of GitHub's cache service and its Azure storage, written from the sources of its two clients.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export const MAIN = "refs/heads/main";
const [READ, WRITE] = [1, 2];

/** A token of GitHub's form. A run reads its own branch and the default one, and writes only to its own. */
export function runtimeToken({ branch = MAIN, mayWrite = true } = {}) {
  const own = { Scope: branch, Permission: READ | (mayWrite ? WRITE : 0) };
  const ac = JSON.stringify(branch === MAIN ? [own] : [own, { Scope: MAIN, Permission: READ }]);
  const now = Math.floor(Date.now() / 1000);
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  return `${encode({ alg: "HS256", typ: "JWT" })}.${encode({ ac, nbf: now - 600, exp: now + 7200 })}.c2lnbmF0dXJl`;
}

export const isBuildKits = (key) => /^(index|buildkit-blob)-/.test(key);

/** A fault that answers with 429 the first `times` requests that it `picks`, or those of that operation by our own client. */
export function rateLimit(picks, retryAfter, times = 1) {
  let left = times;
  const body = JSON.stringify({ code: "resource_exhausted", msg: "rate limit exceeded" });
  const headers = retryAfter === undefined ? {} : { "retry-after": retryAfter };
  const isPicked = typeof picks === "string" ? (request) => request.operation === picks && !request.byBuildKit : picks;
  return (request, response) => isPicked(request) && left-- > 0 && response.writeHead(429, headers).end(body);
}

function branchesOf({ headers }) {
  const claims = headers.authorization.split(".")[1];
  return claims ? JSON.parse(JSON.parse(Buffer.from(claims, "base64url")).ac).map(({ Scope }) => Scope) : [MAIN];
}

/**
 * `entries` are `{key, version, branch, data}`, oldest first, and `bytes` counts what was `uploaded` and `downloaded`.
 * `fault({operation, key, byBuildKit}, response)` may be set: where it returns true, it has taken the request over.
 * The operations are `find`, `reserve`, `upload`, `commit` and `download`.
 */
export async function serveCacheService(lab) {
  const reserved = [];
  const service = { entries: [], bytes: { uploaded: 0, downloaded: 0 }, fault: null };
  const addressOf = (entry) => `${url}/actions-cache/entries/blob-${reserved.indexOf(entry)}?sig=credential`;

  const calls = {
    // As GitHub does, it tries every key on the run's own branch before any on the default branch.
    GetCacheEntryDownloadURL({ key, version, restore_keys: prefixes = [] }, branches) {
      const [entry] = branches.flatMap((branch) =>
        [key, ...prefixes].flatMap(
          (prefix) =>
            service.entries.findLast(
              (each) => each.branch === branch && each.version === version && each.key.startsWith(prefix),
            ) ?? [],
        ),
      );
      return entry ? { ok: true, matched_key: entry.key, signed_download_url: addressOf(entry) } : { ok: false };
    },
    CreateCacheEntry({ key, version }, [branch]) {
      if (service.entries.some((each) => each.key === key && each.branch === branch)) return { code: "already_exists" };
      reserved.push({ key, version, branch, blocks: new Map() });
      return { ok: true, signed_upload_url: addressOf(reserved.at(-1)) };
    },
    FinalizeCacheEntryUpload({ key }, [branch]) {
      service.entries.push(reserved.findLast((each) => each.key === key && each.branch === branch));
      return { ok: true, entry_id: "1" };
    },
  };
  const operations = {
    GetCacheEntryDownloadURL: "find",
    CreateCacheEntry: "reserve",
    FinalizeCacheEntryUpload: "commit",
  };

  function upload(entry, query, body, response) {
    if (query.get("comp") === "block") entry.blocks.set(query.get("blockid"), body);
    else if (query.get("comp") === "blocklist") {
      const ids = Array.from(body.toString().matchAll(/<Latest>(.*?)</g), ([, id]) => id);
      entry.data = Buffer.concat(ids.map((id) => entry.blocks.get(id)));
      entry.blocks.clear();
    } else entry.data = body;
    if (query.get("comp") !== "blocklist") service.bytes.uploaded += body.length;
    response.writeHead(201, { "x-ms-request-id": "1" }).end();
  }

  function download({ data }, { method, headers }, response) {
    const [range, from = 0, to] = /(\d+)-(\d*)/.exec(headers["x-ms-range"] ?? headers.range ?? "") ?? [];
    const part = data.subarray(Number(from), to ? Number(to) + 1 : undefined);
    if (method === "GET") service.bytes.downloaded += part.length;
    response.writeHead(range ? 206 : 200, { "content-length": part.length, etag: "1" }).end(part);
  }

  const server = createServer({ requestTimeout: 0 }, async (request, response) => {
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    const { pathname, searchParams } = new URL(request.url, url);
    const name = pathname.split("/").at(-1);
    const [call, entry] = calls[name] ? [JSON.parse(body), null] : [null, reserved[name.slice("blob-".length)]];
    const operation = operations[name] ?? (request.method === "PUT" ? "upload" : "download");
    const { key } = call ?? entry;
    if (service.fault?.({ operation, key, byBuildKit: isBuildKits(key) }, response)) return;
    if (operation === "upload") return upload(entry, searchParams, body, response);
    if (operation === "download") return download(entry, request, response);
    const answer = calls[name](call, branchesOf(request));
    response.writeHead(answer.code ? 409 : 200, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  const url = `http://127.0.0.1:${await lab.listen(server)}`;

  service.clear = () => {
    reserved.length = 0;
    Object.assign(service, { entries: [], fault: null });
  };
  /** Returns a function that puts back the entries as they are now. */
  service.remember = () => {
    const copy = (entries) => entries.map((entry) => ({ ...entry, data: Buffer.from(entry.data) }));
    const kept = copy(service.entries);
    return () => {
      service.entries = copy(kept);
      reserved.push(...service.entries);
    };
  };
  /** What a runner sets. */
  service.env = {
    ACTIONS_CACHE_SERVICE_V2: "true",
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(),
    // The client takes an address such as the lab's for an enterprise server, which has only version 1.
    GITHUB_SERVER_URL: "http://github.localhost",
  };
  return service;
}
