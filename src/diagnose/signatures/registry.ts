import { inOrder, type Signature } from "./signature.ts";

const REGISTRY_PHASES = ["pull", "push", "export", "boot", "plan", null] as const;
const JUST_SENT =
  "the registry does not find what it was just sent: build again; if that stays, push without attestations (provenance: false)";

/** Everything on these registries is public, so they have no login to refuse. */
const NO_LOGIN = /https:\/\/(?:mcr\.microsoft\.com|mcr\w{0,20}\.azurecr\.io|registry\.k8s\.io)\//;

export const registryAnswers: readonly Signature[] = [
  // Some registries answer a rate limit with 403, and say so only in the body.
  { code: "registry/rate-limited", transient: true, hint: "the registry limits how fast requests may come: wait and build again, or push from fewer jobs at once",
    any: ["secondary rate limit", /(?:denied|\b403\b).{0,2000}?(?:rate limit|rate exceeded|too many requests|(?:been|being|was) throttled|requests per (?:minute|second))/i] },
  { code: "registry/rate-limited", transient: true,
    any: ["toomanyrequests", "429 Too Many Requests", "pull rate limit", /status(?: code)?:? 429/] },
  { code: "registry/tls", transient: null,
    hint: "the certificate is for another name: check the registry's address, and whether DNS or a proxy leads to the wrong server",
    any: [/https:\/\/\S{1,300}.{0,600}x509: certificate is valid for .{1,2000}, not /] },
  { code: "registry/tls", hint: "check the builder's clock; if it is right, have the registry's certificate renewed",
    any: [/https:\/\/\S{1,300}.{0,600}x509: certificate has expired or is not yet valid/] },
  { code: "registry/tls", any: [
    inOrder(
      /https:\/\/\S{1,300}\/v[12]\/.{0,600}/,
      /x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/,
    ),
  ] },
  { code: "registry/tls", generic: true, any: [
    "x509: ", "server gave HTTP response to HTTPS client", /tls: (?!use of closed|bad record MAC)/,
    "HTTP request to an HTTPS server",
  ] },
  { code: "registry/unavailable", transient: true,
    hint: "the registry, or a proxy before it, is in trouble: check its status, then build again", any: [
    /(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
    /(?:error parsing HTTP|failed to parse error response) (?:5\d\d|408)/,
  ] },
  // The registry took the blob, and does not have it yet when the manifest names it.
  { code: "registry/unavailable", transient: true,
    hint: JUST_SENT,
    any: [/(?:failed to push \S{1,400}|\bmanifest blob unknown): .{0,600}(?:blob unknown|unknown blob)/] },
  { code: "registry/unavailable", transient: true, during: ["push"],
    hint: JUST_SENT,
    any: ["blob unknown", "unknown blob"] },
  // Docker's official images need no login, and a token server has nothing that could be missing.
  { code: "registry/unavailable", hint: "the registry's token server failed: check the registry's status, then build again", any: [
    /fetch anonymous token: .{0,300}scope=repository%3Alibrary%2F\S{0,300} 401 /,
    /fetch (?:oauth|anonymous) token: unexpected status.{0,600}?: 40[04] /,
  ] },
  { code: "registry/unavailable",
    hint: "this registry needs no login, so it or a proxy is turning requests away: build again, or pull through a mirror",
    any: [inOrder(NO_LOGIN, /\S{1,600} 40[13] /)] },
  { code: "registry/denied", hint: "the tag names no account or registry, so it means an official image on Docker Hub: tag it ACCOUNT/NAME",
    any: [/scope=repository%3Alibrary%2F\S{1,300}push\S{0,300} 401 /] },
  { code: "registry/denied", hint: "the access token may not do this: log in with one that may write to this repository",
    any: ["access token has insufficient scopes"] },
  { code: "registry/denied", hint: "the job's token belongs to another account than the image: name the image after the repository's owner, or log in with a personal token",
    any: ["The requested installation does not exist"] },
  { code: "registry/denied", hint: "the registry's storage or quota is used up: delete old images, or have the limit raised", any: [
    inOrder(
      /(?:[Dd]enied: |DENIED|unknown: |\b(?:40[023]|412) ).{0,2000}?/,
      /(?<![Dd]isk )[Qq]uota (?:exceeded|has been|limit|reached)|[Ss]torage (?:quota|limit)|exceed the configured upper limit|maximum (?:allowed )?number of (?:images|tags|repositories)/,
    ),
  ] },
  { code: "registry/denied", hint: "the registry does not accept attestations: push with provenance: false and sbom: false",
    any: ["unknown manifest class", /(?:denied|invalid|unsupported|unknown)\b.{0,300}(?:vnd\.oci\.empty|vnd\.in-toto)/i] },
  { code: "registry/denied", hint: "repair or remove the credential helper that Docker's config.json names",
    any: ["error getting credentials", "docker-credential-"] },
  { code: "registry/denied", hint: "the registry lets no push replace this tag: push under a new tag",
    any: [/(?:tag|repository) is immutable/i, "configured as immutable", /tag immutability|immutability settings/i] },
  { code: "registry/denied",
    hint: "a layer is too large for the registry or a proxy before it: split the layer, or have the upload limit raised",
    any: [/\b413 (?:Request Entity|Payload|Content) Too Large/i, "error parsing HTTP 413", /status(?: code)?:? 413\b/] },
  // A token server that is in trouble answers as it does to a wrong password.
  { code: "registry/denied", transient: null,
    hint: "the registry refused the stored login: if its status page shows no outage, log in again, or log out to pull a public image",
    any: [/failed to fetch oauth token: (?:.{0,600}\b40[13]\b(?![./:-]\w)|denied: denied)/] },
  { code: "registry/denied",
    hint: "the registry took the layers and refused the manifest: check the repository's limit on images, its quota and its rules for tags, then this account's right to push",
    any: [/PUT request to \S{1,400}\/manifests\/\S{1,200} 403 Forbidden$/] },
  // A name without a slash is looked up among Docker's official images, which no login opens.
  { code: "registry/denied",
    hint: "no stage, local image or official image has this name: correct it, or build that image first and pass it as a named build context",
    any: [/(?:metadata for|manifest \S{1,128} in) docker\.io\/library\/.{1,600}(?:pull access denied|requested access to the resource is denied)/] },
  { code: "registry/denied",
    hint: "no public image has this name: correct it, or log in if it is private; if you build it yourself, build it first or pass it as a named build context",
    any: ["pull access denied"] },
  { code: "registry/denied",
    hint: "this login may not push there: on GitHub's registry, give the job packages: write, and give its repository write access in the package's settings",
    any: [/failed to push \S{1,400}: denied: permission_denied: read_package/, /permission_denied: (?:write_package|create_package|installation not allowed)/, /installation not allowed to (?:Write|Create)/i] },
  { code: "registry/denied", any: [
    "push access denied", "insufficient_scope", "authorization failed", "no basic auth credentials",
    /(?:^|(?<!permission|access)[: ] ?)denied: /i, /unauthorized: /i, "authentication required",
    "requested access to the resource is denied", /(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,
    "error parsing HTTP 403",
  ] },
  { code: "registry/not-found", hint: "the image is not published for this platform: choose a tag that is, or build for a platform that it has",
    any: ["no matching manifest for", "no match for platform in manifest", "no image found in manifest list", "no image found in image index"] },
  { code: "registry/not-found", hint: "create the repository in the registry before the first push, or correct its name",
    any: [/(?:failed to push |name unknown: The repository with name ).{0,600}(?:name unknown|does not exist in the registry)/] },
  { code: "registry/not-found", hint: "the java and openjdk images are withdrawn: use another build of Java, such as eclipse-temurin",
    any: [/\blibrary\/(?:java|openjdk):\S{1,128}: not found/] },
  { code: "registry/not-found", hint: "Bitnami has moved its versioned images to docker.io/bitnamilegacy, where they get no updates",
    any: [/\bdocker\.io\/bitnami\/\S{1,200}: not found/] },
  { code: "registry/not-found", any: [
    "manifest unknown", "name unknown",
    /manifest for \S{1,400} not found/, "error parsing HTTP 404", "unknown blob", "blob unknown to registry",
    "not found in repository", /Error: image \S{1,300} not found/, "from remote: not found",
    /(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,
    "does not match the specified platform", /(?:status|request to ).{0,2000}?404 Not Found/,
    /repository \S{1,300} not found/, /\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/,
  ] },
  { code: "registry/denied", during: ["pull", "push"], any: [/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i] },
  { code: "registry/unavailable", during: ["pull"], hint: "the registry or a proxy refused a plain download: build again, or pull through a mirror",
    any: [/(?:status|request to ).{0,2000}?\b400 Bad Request/i] },
  { code: "registry/not-found", hint: "the registry does not accept this image's name: most need the form REGISTRY/OWNER/NAME",
    any: [/HEAD request to \S{1,200}\/v2\/[^/\s]{1,200}\/blobs\/\S{1,200} 400 Bad Request/i] },
  // A layer has no tag or format to object to.
  { code: "registry/unavailable",
    hint: "the registry broke off a layer's upload without saying why: build again; if that stays, look for a limit on size or time in the registry or a proxy",
    any: [/request to \S{1,400}\/blobs\/uploads\/\S{1,2000} 400 Bad Request$/i] },
  { code: "registry/denied",
    hint: "check the registry for an immutable tag, a quota, or a format that it lacks (provenance: false)", any: [
    inOrder(
      /(?:status|request to ).{0,2000}?\b/,
      /400 Bad [Rr]equest|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/,
    ),
    "manifest invalid",
  ] },
];

export const registryNetworkErrors: readonly Signature[] = [
  { code: "registry/unavailable", hint: "the builder cannot reach its proxy: check that address, in which 127.0.0.1 means the builder's own container or machine",
    any: [/\/v2\/.{0,600}proxyconnect tcp: /] },
  // The registry was reached, and then it or the connection gave out.
  { code: "registry/unavailable", transient: true, hint: "the connection to the registry broke: build again", any: [
    inOrder(
      /(?:failed to do request|httpReadSeeker|fetch (?:oauth|anonymous) token|(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v2\/).{0,2000}/,
      /connection reset by peer|TLS handshake timeout|stream error: |http2: |broken pipe|closed network connection|: (?:unexpected )?EOF$/,
    ),
    /happened during read: .{0,600}(?:unexpected EOF|connection reset|stream error)/,
    "blob upload unknown", "blob upload invalid", "cannot reuse body", /failed to push .{1,600}read\/write on closed pipe/,
  ] },
  { code: "registry/unavailable", any: [
    "failed to do request", /failed to fetch (?:oauth|anonymous) token/, "httpReadSeeker",
    /(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
    "failed commit on ref", "short read: expected", "download failed after attempts",
    /(?:filesystem layer|image config|manifest) verification failed/, "unable to decode token response",
    "stopped after 10 redirects", "error unmarshalling content", "failed size validation",
    "failed to read expected number of bytes", /(?:unknown|unexpected media) type text\/html/,
    /error (?:while )?pulling image/i,
  ] },
  { code: "registry/unavailable", during: REGISTRY_PHASES, generic: true, any: [
    /(?:dial|read|write) (?:tcp|udp)/, "TLS handshake timeout", "Client.Timeout exceeded", "connection reset by peer",
    "stream error: ", "http2: ",
    inOrder(
      /failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
      /EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/,
    ),
    /\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i,
  ] },
  { code: "registry/unavailable", during: ["pull", "push"], any: [/EOF$/, "deadline exceeded", "i/o timeout"] },
  { code: "registry/unavailable", during: ["copy"], hint: "check the server that ADD downloads from, then build again",
    any: [/(?:Get|Head) "?https?:/, "invalid response status"] },
  { code: "registry/not-found", during: ["pull"], any: [/: not found$/] },
];
