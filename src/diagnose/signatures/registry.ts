import { inOrder, type Signature } from "./signature.ts";

const REGISTRY_PHASES = ["pull", "push", "export", "boot", "plan", null] as const;

export const registryAnswers: readonly Signature[] = [
  { code: "registry/rate-limited",
    any: ["toomanyrequests", "429 Too Many Requests", "pull rate limit", /status(?: code)?:? 429/] },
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
  { code: "registry/unavailable", any: [
    /(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
    /error parsing HTTP (?:5\d\d|408)/,
  ] },
  { code: "registry/denied", hint: "repair or remove the credential helper that Docker's config.json names",
    any: ["error getting credentials", "docker-credential-"] },
  { code: "registry/denied", hint: "the registry lets no push replace this tag: push under a new tag",
    any: [/(?:tag|repository) is immutable/i, "configured as immutable", /tag immutability|immutability settings/i] },
  { code: "registry/denied",
    hint: "a layer is too large for the registry or a proxy before it: split the layer, or have the upload limit raised",
    any: [/\b413 (?:Request Entity|Payload|Content) Too Large/i, "error parsing HTTP 413", /status(?: code)?:? 413\b/] },
  { code: "registry/denied", any: [
    /(?:pull|push) access denied/, "insufficient_scope", "authorization failed", "no basic auth credentials",
    /(?:^|(?<!permission|access)[: ] ?)denied: /i, /unauthorized: /i, "authentication required",
    "requested access to the resource is denied", /(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,
    "error parsing HTTP 403",
  ] },
  { code: "registry/not-found", any: [
    "manifest unknown", "name unknown", "no matching manifest for", "no match for platform in manifest",
    /manifest for \S{1,400} not found/, "error parsing HTTP 404", "unknown blob", "blob unknown to registry",
    "not found in repository", /Error: image \S{1,300} not found/, "from remote: not found",
    /(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,
    "does not match the specified platform", /(?:status|request to ).{0,2000}?404 Not Found/,
    /repository \S{1,300} not found/, /\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/,
  ] },
  { code: "registry/denied", during: ["pull", "push"], any: [/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i] },
  { code: "registry/denied",
    hint: "check the registry for an immutable tag, a quota, or a format that it lacks (provenance: false)", any: [
    inOrder(
      /(?:status|request to ).{0,2000}?\b/,
      /400 Bad Request|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/,
    ),
    "manifest invalid",
  ] },
];

export const registryNetworkErrors: readonly Signature[] = [
  { code: "registry/unavailable", any: [
    "failed to do request", /failed to fetch (?:oauth|anonymous) token/, "httpReadSeeker",
    /(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//, "blob upload unknown", "blob upload invalid",
    "failed commit on ref", "short read: expected", "cannot reuse body", "download failed after attempts",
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
