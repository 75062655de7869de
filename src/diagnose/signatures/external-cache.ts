import { inOrder, type Signature } from "./signature.ts";

const LAYER_PHASES = ["run", "copy", "export", "write", "load", "push", null] as const;
const NOT_A_PUSH = /^(?!.{0,200}failed to push ).{0,2000}/;

export const externalCacheErrors: readonly Signature[] = [
  // The Actions cache's rate limit lasts longer than the cache's `timeout`, while a step needs an imported layer.
  { code: "cache/import-failed", transient: true, during: ["pull", ...LAYER_PHASES],
    hint: "the Actions cache limits its requests: build again later, or raise the timeout in cache-from", any: [
    /(?:cache key|failed to copy): .{0,200}maximum timeout/, /^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/,
  ] },
  { code: "cache/export-failed", transient: true,
    hint: "the cache's server had a passing fault: build again, or add ignore-error=true to cache-to", any: [
    inOrder(NOT_A_PUSH, /failed to parse error response (?:5\d\d|429)/), "exceeds maximum timeout",
    /error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/,
  ] },
  // GitHub's front door gave the second answer while the old service was being shut down, and gives it since.
  { code: "cache/export-failed", transient: false,
    hint: "this buildx or BuildKit calls the Actions cache's old service, which is shut down: use buildx 0.21 and BuildKit 0.20 or later, and pass on ACTIONS_RESULTS_URL and ACTIONS_CACHE_SERVICE_V2",
    any: ["legacy service is shutting down", /error response 400: .{0,20}Our services aren't available/] },
  { code: "cache/export-failed", transient: false,
    hint: "log in as an account that may write to the cache's address, or add ignore-error=true to cache-to",
    any: [/error writing (?:layer|config|manifest) blob: .{0,2000}?(?:\b40[13] [A-Z]|denied|unauthorized|insufficient_scope)/] },
  { code: "cache/export-failed", hint: "free space on the disk that the cache is written to, or save less with mode=min",
    any: [/error writing (?:layer|config|manifest) blob: .{0,2000}no space left on device/] },
  { code: "cache/export-failed", hint: "two builds write to one cache folder at once: give each its own dest",
    any: [/could not lock \S{1,400}index\.json/] },
  { code: "cache/export-failed", any: [
    /error writing (?:layer|config|manifest) blob/, "failed to check file presence in cache",
    /could not unlock \S{1,400}index\.json/, /failed to (?:reserve|commit|save) cache/i, "error committing cache",
    /failed to configure \w{1,10} cache exporter/, "error writing manifest: ", "maximum timeout reached",
    inOrder(NOT_A_PUSH, /failed to parse error response/),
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
