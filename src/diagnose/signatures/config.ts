import { inOrder, type Signature } from "./signature.ts";

/** In the URL of a Git context, or of an ADD. */
export const BAD_GIT_QUERY = [
  /unexpected query "/, /query "\S{1,60}" has (?:no value|multiple values)/, /\b(?:ref|subdir) conflicts: "/,
  "branch conflicts with tag", /invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/,
];

export const policyErrors: readonly Signature[] = [
  { code: "config/policy", any: [/source "\S{1,2000}" (?:not allowed|denied) by policy/] },
  { code: "config/invalid", hint: "correct the build policy; docker buildx policy eval tries it without building", any: [
    "failed to evaluate policy", /\brego_\w{1,20}_error: /, /policy file \S{1,400} not found/,
    /failed to (?:read policy file|parse source policy)/,
  ] },
];

export const optionErrors: readonly Signature[] = [
  { code: "config/unsupported",
    hint: "build with BuildKit: install the buildx plugin and leave DOCKER_BUILDKIT unset", any: [
    "requires BuildKit", "buildx component is missing or broken", /'buildx' is not a docker command/i,
    "unknown command: docker buildx", "buildkit not supported by daemon",
  ] },
  { code: "config/unsupported",
    hint: "a Git context with a subfolder needs BuildKit 0.9 or later: upgrade Docker, or build from a checkout",
    any: [/subdir not supported yet$/] },
  { code: "config/invalid",
    hint: "check the Dockerfile's path and its letter case; it is relative to the working directory", any: [
    inOrder(
      /failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
      /.{0,400}(?:no such file|is a directory|not a directory|permission denied|cannot find the)/,
    ),
    "unable to evaluate symlinks in Dockerfile path", "Cannot locate specified Dockerfile",
    "must be within the build context", /(?:error reading|unable to (?:open|stat)|cannot locate) Dockerfile/,
    "bigger than allowed max size", "please provide a valid path to a Dockerfile",
  ] },
  { code: "dockerfile/invalid", hint: "correct the wildcard in the source path", any: ["invalid includepatterns"] },
  { code: "config/invalid",
    hint: "correct the pattern in .dockerignore or --exclude: close each [, and put a path after each !", any: [
    "illegal exclusion pattern", "excludepatterns", /failed (?:to parse|parsing) \S{0,400}dockerignore/,
    /(?:checking context|^(?:ERROR: |error: )?(?:failed to build: )?failed to solve):? '?syntax error in pattern/,
  ] },
  { code: "config/invalid", hint: "check the build context's path, and that its files can be read", any: [
    "unable to prepare context", /build path .{1,400} either does not exist/, "non-printable ASCII",
    /(?:^|error )checking context/, /error from sender: (?!context |rpc error|EOF)/,
    /^(?:ERROR: )?(?:failed to build: )?resolve : /, "failed to get build context", "failed to evaluate path",
    /failed to read \.?dockerignore/, "failed to xattr",
    "archive/tar: unknown file mode", "sockets not supported", "no permission to read from", "invalid file request",
    /Can't add file (?!.{0,600}closed pipe)/, "must specify a directory to build",
  ] },
  { code: "config/invalid", during: ["write"],
    hint: "check that the output's dest can be written, and that its disk has room", any: [
    "error from receiver: ", /failed to solve: (?:failed to send (?:last )?stat.{0,4100}: )?EOF$/,
    /(?:copy to tar|desc =):? (?:write|open|mkdir|close) (?!unix |tcp )/,
  ] },
  { code: "config/invalid", hint: "check that the output's dest can be written, and that its disk has room", any: [
    /copy to tar: .{0,60}write (?:\S{1,400}\.tar|\/dev\/stdout): (?<!docker-import-.{1,400})/,
    "failed to open output file", "solve: error from receiver: context canceled",
    /error from receiver: (?:error setting metadata|failed to (?:create|remove))/,
    /error from receiver: (?:mkdir|open|lchown|chtimes|rename) (?!\/)/,
  ] },
  { code: "config/invalid", hint: "set target to the name of a stage in the Dockerfile", any: [
    /target stage .{1,200} could not be found/, "failed to reach build target", "is not a valid target build stage",
    /target "\S{1,200}" was not found in the provided/,
  ] },
  { code: "config/invalid", hint: "name the image with its registry, such as docker.io/library/alpine",
    any: [/short-name (?:"\S{1,400}" did not resolve|resolution enforced)/] },
  { code: "config/invalid",
    hint: "pass the secret or SSH agent that the step mounts, with secrets or ssh (--secret, --ssh)", any: [
    /\bsecret \S{1,200}:? not found/, "no SSH key ", "unset ssh forward key", "invalid empty ssh agent socket",
    "failed to convert agent config", /failed to stat (\S{1,400}): stat \1:/, /secret \S{1,200} too big/,
  ] },
  { code: "config/invalid", hint: "grant the entitlement with allow (--allow), on a builder that permits it", any: [
    /(?:entitlement \S{1,60}|security\.insecure|network\.host) is not allowed/,
  ] },
  { code: "config/unsupported",
    hint: "the engine cannot read this image's format: upgrade Docker, or use another base image", any: [
    "mediaType in manifest should be", /unsupported (?:layer |manifest )?media ?type/i, "missing signature key",
    "unsupported schema version", "manifest version 2, schema 1",
  ] },
  { code: "dockerfile/invalid", during: ["pull", "plan"],
    hint: "correct the platform; only BuildKit sets BUILDPLATFORM and TARGETPLATFORM",
    any: ["failed to parse platform"] },
  { code: "config/unsupported",
    hint: "load one platform at a time without attestations, push instead, or turn on Docker's containerd image store",
    any: [/does not (?:currently )?support exporting manifest lists/] },
  { code: "config/unsupported",
    hint: "use a container builder (docker/setup-buildx-action, or docker buildx create --use --driver docker-container), or turn on Docker's containerd image store",
    any: [/(?:Multi-platform build|Cache export|Attestation) is not supported for the docker driver/] },
  { code: "config/unsupported", any: [
    /(?:not |un)supported (?:for|by|with) (?:the )?(?:\S{1,30} driver|current buildkitd)/i,
    /currently (?:unsupported|not supported|not implemented)/i, "may not be set together",
    "is only supported on a Docker daemon", /requires API version \d/,
    /(?:requested experimental|unsupported) (?:frontend )?(?:feature|capability)/,
    /exporter "?\w{1,20}"? could not be found/, /unknown cache (?:ex|im)porter/, "not supported by BuildKit",
    "cannot export attestations", "is not enabled on this build server", "cannot be used on this platform",
    "current frontend does not support", "multi-node push can't", "is only supported in Dockerfile frontend",
    "Windows does not support", "multiple outputs not supported", "needs BuildKit 0.",
    "no support for running processes with", "requires containerd image store", "no longer supported",
  ] },
  { code: "config/invalid", during: [null],
    hint: "write the image's name in lower case; docker/metadata-action does that for a name made from github.repository",
    any: [/invalid (?:tag|argument) .{1,800}repository name .{0,400}must be lowercase/] },
  { code: "config/invalid", hint: "give a tag; if an earlier step makes the tags, check that it made one for this event",
    any: ["tag is needed when pushing"] },
  { code: "config/invalid", hint: "correct the target's name (docker buildx bake --list=targets); with Compose, also build each service that additional_contexts names",
    any: ["failed to find target "] },
  { code: "config/invalid", any: [
    /unknown (?:shorthand )?flag: ['-]/, "flag needs an argument", /invalid argument .{1,600} for "-/, /invalid tag "/,
    /build['"] requires (?:exactly )?1 argument/, /no builder .{1,200} found/,
    /context "[^"]{1,200}"(?: does not exist|: context not found)/, "docker --context=",
    "unknown operating system or architecture", "is an invalid component of", "is an invalid OS component",
    "cannot parse platform specifier", "invalid key-value pair", "dest is required for", "refusing to write to console",
    "type is required for output", /local cache (?:ex|im)porter requires/, "registry cache exporter requires",
    "can't use stdin for both", "ambiguous Dockerfile source", "failed to parse platform",
    "invalid progress mode", "unsupported annotation", "invalid context value", "cannot be used with local",
    /(?:writing|removing) image ID file(?!.{0,600}(?:no space left|quota exceeded))/,
    /can(?:not|'t) (?:currently )?be used together/, "dest cannot be stdout",
    "dest file is required", "multiple outputs configured to write",
    /destination (?:directory \S{1,400} is a file|file \S{1,400} is a directory)/,
    /invalid destination (?:directory|file)/, "incompatible with image ID file",
    /invalid (?:annotation|context (?:name|specifier)|platform|print value|netmode|image-resolve-mode) /,
    "invalid SOURCE_DATE_EPOCH", "unknown annotation type", "attestation type not specified",
    "index annotations not supported", "please specify build context",
    /failed to parse (?:csv secret|ulimit|shm size|additional hosts|target platform)/,
    /^(?:ERROR: |error: )?invalid output path/, "must be a key=value pair", "unsupported context source",
    /failed to find (?:driver|instance) /, "environment variable expects boolean",
    /invalid (?:host|name(?! for)|endpoint address:|driver option) \S/, "build tag cannot contain a digest",
    "could not parse oci-layout", "invalid compose project", /additional propert(?:y|ies) .{1,200} not allowed/i,
    /The Compose file .{1,400} is invalid/, "Unsupported config option for", "were not consumed, failing build",
    /\.docker\/(?:buildx|contexts|config\.json)\S{0,200}: permission denied/,
    "duplicate cache exports", /sbom (?:generator|scanner) cannot be empty/, "failed to parse sbom scanner",
    /oci-layout reference "\S{1,400}" has no /, "because targets build with different drivers",
    "invalid boolean value for multi-platform", "returning multiple target platforms is not allowed",
    "no policy FS in build context", /invalid (?:remote )?policy filename/,
  ] },
  { code: "config/invalid", hint: "with push-by-digest, name only the repository and give no tag", any: ["can't push tagged ref"] },
  { code: "config/invalid", hint: "correct the output's options", any: [
    /exporter option "\S{1,60}" conflicts with "/, /non-(?:bool|integer) value (?:\S{0,100} )?(?:specified )?for [\w.-]/,
    "unsupported compression type", "when split option is disabled", "unrecognized annotation type",
  ] },
  { code: "config/invalid", generic: true, any: [
    inOrder(
      /^(?:ERROR: |error: )?(?:failed to build: )?/,
      /(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /,
    ),
  ] },
];

export const gitErrors: readonly Signature[] = [
  { code: "engine/internal", generic: true,
    hint: "install git where the daemon or builder runs, or check the repository out and build from that folder",
    any: ['exec: "git": executable file not found'] },
  { code: "registry/unavailable",
    hint: "check the Git server, and the builder's DNS and proxy settings, then build again",
    any: [/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/] },
  { code: "config/invalid", hint: "check the Git URL and ref, and the token or SSH key that reads it", any: [
    "repository does not contain ref", "could not read Username", "couldn't find remote ref",
    "Permission denied (publickey", /failed to (?:fetch remote|checkout remote|read downloaded context)/,
    "error fetching default branch", "failed to update submodules", "git stderr:", "failed to open subdir",
    ...BAD_GIT_QUERY,
  ] },
];
