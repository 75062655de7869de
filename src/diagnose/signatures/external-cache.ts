import { inOrder, type Signature } from "./signature.ts";

const LAYER_PHASES = ["run", "copy", "export", "write", "load", "push", null] as const;

export const externalCacheErrors: readonly Signature[] = [
  // The Actions cache's rate limit lasts longer than the cache's `timeout`, while a step needs an imported layer.
  { code: "cache/import-failed", transient: true, during: ["pull", ...LAYER_PHASES],
    hint: "the Actions cache limits its requests: build again later, or raise the timeout in cache-from", any: [
    /(?:cache key|failed to copy): .{0,200}maximum timeout/, /^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/,
  ] },
  { code: "cache/export-failed", transient: true,
    hint: "the cache's server had a passing fault: build again, or add ignore-error=true to cache-to", any: [
    /failed to parse error response (?:5\d\d|429)/, "failed to reserve cache", "exceeds maximum timeout",
    /error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/,
  ] },
  { code: "cache/export-failed", any: [
    /error writing (?:layer|config|manifest) blob/, "failed to check file presence in cache",
    /could not (?:un)?lock \S{1,400}index\.json/, /failed to (?:reserve|commit|save) cache/i, "error committing cache",
    /failed to configure \w{1,10} cache exporter/, "error writing manifest: ", "maximum timeout reached",
    "legacy service is shutting down", "failed to parse error response",
    /^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/,
  ] },
  { code: "cache/import-failed", any: [
    /failed to configure \w{1,10} cache importer/,
    inOrder(
      /cache key: .{0,200}/,
      /blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/,
    ),
    /(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/, "failed to import cache",
    /could not read \S{1,400}index\.json/, "error on cache query", /cache key: .{0,600}unexpected commit digest/,
    /failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
    /failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/,
  ] },
  // An imported layer is fetched only when a later step needs it.
  { code: "cache/import-failed", cacheImport: "possible",
    any: ["code = NotFound desc = content sha256:", "cache key: failed to read expected number of bytes"] },
  { code: "cache/import-failed", cacheImport: "known", during: LAYER_PHASES, any: [
    "short read: expected", /content sha256:\w{1,64}: not found/, "from remote: not found",
    /unexpected commit (?:digest|size)/, /cache key: .{0,200}invalid tar header/,
  ] },
];
