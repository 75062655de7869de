import {
  hints
} from "./chunk-WELSIZ3Y.js";

// src/diagnose/own-words.ts
var STORE_PATH = new RegExp(
  [
    /\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,
    /\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
    /\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//
  ].map(({ source }) => source).join("|")
);
var URL = /\b(?:https?|ssh|git):\/\/[^\s"]*/g;
var INSIDE_MOUNT = /(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g;
var QUOTATION = /(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;
function withoutQuotations(error) {
  return error.replace(QUOTATION, (quoted, fromGrpc) => fromGrpc || !quoted.includes(" ") ? quoted : '""');
}
function ownWords(error, instruction) {
  const [, written = ""] = /\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(instruction) ?? [];
  const paths = written.split(/[\s=,"]+/).map((word) => word.replace(/^\.?\/|\/$/g, ""));
  const unrepeated = [written, ...paths].filter((text) => /\S[/ ]\S/.test(text)).reduce((text, repeated) => text.replaceAll(repeated, "_"), error).replace(
    /(desc = |level=fatal msg=)"(.*)"$/,
    (_, lead, text) => lead + text.replaceAll('\\"', '"')
  );
  return withoutQuotations(unrepeated).replace(URL, "_").replace(INSIDE_MOUNT, "$1/_");
}

// src/diagnose/signatures/signature.ts
var inOrder = (...parts) => new RegExp(parts.map(({ source }) => `(?:${source})`).join(""));
var inStore = (ending) => inOrder(STORE_PATH, /.{0,4200}?/, ending);

// src/diagnose/signatures/storage.ts
var NO_SPACE = /[Nn]o space left on device(?!: (?!unknown))/;
var DAMAGED_BLOB = /unexpected digest sha256:\w{64} copied/;
var UNREADABLE_CONFIG = [
  /failed to read config content: .{0,60}unexpected EOF/,
  /failed to read config content: .{0,600}not found/,
  /failed to parse image config: unexpected end of JSON/,
  /failed to resolve source metadata for \S{1,400}: unexpected EOF$/
];
var storageErrors = [
  // An error that neither the builder nor the daemon passed on is about the client's disk, whatever path it names.
  {
    code: "engine/disk-full",
    during: [null],
    generic: true,
    hint: "free space on the machine that runs the docker command, on the disk of the path that the message names",
    any: [
      inOrder(
        /^(?:.{0,30}failed with: )?(?:ERROR|error): /,
        /(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
        /.{0,2000}(?:no space left on device|disk quota exceeded)/
      )
    ]
  },
  { code: "engine/disk-full", prunable: true, any: [
    inStore(NO_SPACE),
    inOrder(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/, NO_SPACE),
    inOrder(/Error processing tar file.{1,2000}/, NO_SPACE)
  ] },
  { code: "engine/disk-full", any: [
    inOrder(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/, /.{1,2000}/, NO_SPACE),
    /thin pool has \d+ free/i,
    "There is not enough space on the disk. (0x70)"
  ] },
  {
    code: "engine/disk-full",
    generic: true,
    any: [/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i]
  },
  {
    code: "engine/internal",
    generic: true,
    hint: "check the disk under Docker's data root (dmesg), then restart Docker",
    any: ["input/output error", "read-only file system", "structure needs cleaning", "stale file handle"]
  },
  {
    code: "engine/internal",
    generic: true,
    hint: "raise the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",
    any: ["too many open files"]
  },
  // The daemon skipped this layer when it started, because the one below it was missing then.
  {
    code: "engine/internal",
    hint: "restart Docker, so that it reads its layers again: sudo systemctl restart docker",
    any: [/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/]
  },
  { code: "engine/internal", prunable: true, any: ["failed to get state for index"] },
  { code: "engine/internal", any: [
    "inconsistent graph state",
    /ref \S{1,200} locked/,
    /(?:mount|overlay2|remove).{0,400}device or resource busy/
  ] },
  { code: "engine/cache-corrupt", prunable: true, any: [
    inStore(/no such file or directory/),
    inStore(/too many levels of symbolic links/),
    inStore(/blob not found/),
    /parent snapshot \S{1,200} does not exist/,
    "unlazy requires an applier",
    // The builder keeps a bad blob that it imported, and meets it again without the import.
    "cache key: archive/tar: invalid tar header"
  ] },
  // These may also be a fault on the way to a registry, so only a check of the store can lead to a deletion.
  { code: "engine/cache-corrupt", any: [
    DAMAGED_BLOB,
    ...UNREADABLE_CONFIG,
    "provided digest did not match uploaded content",
    /failed to push \S{1,400}: short read: expected/
  ] },
  // The daemon has an image's name and configuration, but has lost its layers.
  { code: "engine/cache-corrupt", during: ["pull"], any: [/(?:^|: )hostname required$/] },
  // No prune is known to cure these. Another job's prune in the middle of the build causes several of them.
  { code: "engine/cache-corrupt", any: [
    /snapshot (?:\S{0,200}:? )?(?:does not exist|not found)/,
    /content (?:digest \S{0,80}|sha256:\w{1,64}): not found/,
    /lease \S{1,100} not found/,
    "layer does not exist",
    /failed to prepare .{0,400}does not exist: not found/,
    "invalid mutable ref",
    /failed to load cache: .{0,200}not found/,
    /(?:No such|unable to find) image:? "?sha256:/,
    "unknown parent image ID",
    /failed to (?:prepare|mount) \S{1,300}.{0,2000}?no such file or directory/,
    /failed to prepare \S{1,80} as \S{1,80}: .{0,300}invalid argument/,
    /readlink \S{1,300}overlay2\S{0,200}: invalid argument/,
    /failed to get (?:dead |deleted )?record /,
    "missing parent ",
    "invalid not-modified ETag",
    /failed to (?:get|find) (?:layer|snapshot|parent).{0,300}not found/,
    "failed to get digest sha256",
    "file integrity checksum failed",
    "missing descriptor handlers for lazy blobs",
    "failed to get diff ID",
    "failed to restore missing snapshot",
    "no blobs for snapshot",
    "unknown layer",
    "could not verify layer data",
    /missing blob sha256/,
    "no blob set for cache record",
    "failed to stat snapshot"
  ] }
];

// src/diagnose/signatures/config.ts
var BAD_GIT_QUERY = [
  /unexpected query "/,
  /query "\S{1,60}" has (?:no value|multiple values)/,
  /\b(?:ref|subdir) conflicts: "/,
  "branch conflicts with tag",
  /invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/
];
var policyErrors = [
  { code: "config/policy", any: [/source "\S{1,2000}" (?:not allowed|denied) by policy/] },
  { code: "config/invalid", hint: "correct the build policy; docker buildx policy eval tries it without building", any: [
    "failed to evaluate policy",
    /\brego_\w{1,20}_error: /,
    /policy file \S{1,400} not found/,
    /failed to (?:read policy file|parse source policy)/
  ] }
];
var optionErrors = [
  {
    code: "config/unsupported",
    hint: "build with BuildKit: install the buildx plugin and leave DOCKER_BUILDKIT unset",
    any: [
      "requires BuildKit",
      "buildx component is missing or broken",
      /'buildx' is not a docker command/i,
      "unknown command: docker buildx",
      "buildkit not supported by daemon"
    ]
  },
  {
    code: "config/unsupported",
    hint: "a Git context with a subfolder needs BuildKit 0.9 or later: upgrade Docker, or build from a checkout",
    any: [/subdir not supported yet$/]
  },
  {
    code: "config/invalid",
    hint: "check the Dockerfile's path and its letter case; it is relative to the working directory",
    any: [
      inOrder(
        /failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
        /.{0,400}(?:no such file|is a directory|not a directory|permission denied|cannot find the)/
      ),
      "unable to evaluate symlinks in Dockerfile path",
      "Cannot locate specified Dockerfile",
      "must be within the build context",
      /(?:error reading|unable to (?:open|stat)|cannot locate) Dockerfile/,
      "bigger than allowed max size"
    ]
  },
  { code: "dockerfile/invalid", hint: "correct the wildcard in the source path", any: ["invalid includepatterns"] },
  {
    code: "config/invalid",
    hint: "correct the pattern in .dockerignore or --exclude: close each [, and put a path after each !",
    any: [
      "illegal exclusion pattern",
      "excludepatterns",
      /failed (?:to parse|parsing) \S{0,400}dockerignore/,
      /(?:checking context|^(?:ERROR: |error: )?(?:failed to build: )?failed to solve):? '?syntax error in pattern/
    ]
  },
  { code: "config/invalid", hint: "check the build context's path, and that its files can be read", any: [
    "unable to prepare context",
    /build path .{1,400} either does not exist/,
    "non-printable ASCII",
    /(?:^|error )checking context/,
    /error from sender: (?!context |rpc error|EOF)/,
    /^(?:ERROR: )?(?:failed to build: )?resolve : /,
    "failed to get build context",
    "failed to evaluate path",
    /failed to read \.?dockerignore/,
    "failed to xattr",
    "archive/tar: unknown file mode",
    "sockets not supported",
    "no permission to read from",
    "invalid file request",
    /Can't add file (?!.{0,600}closed pipe)/,
    "must specify a directory to build"
  ] },
  {
    code: "config/invalid",
    during: ["write"],
    hint: "check that the output's dest can be written, and that its disk has room",
    any: [
      "error from receiver: ",
      /failed to solve: (?:failed to send (?:last )?stat.{0,4100}: )?EOF$/,
      /(?:copy to tar|desc =):? (?:write|open|mkdir|close) (?!unix |tcp )/
    ]
  },
  { code: "config/invalid", hint: "check that the output's dest can be written, and that its disk has room", any: [
    /copy to tar: .{0,60}write (?:\S{1,400}\.tar|\/dev\/stdout): (?<!docker-import-.{1,400})/,
    "failed to open output file",
    "solve: error from receiver: context canceled",
    /error from receiver: (?:error setting metadata|failed to (?:create|remove))/,
    /error from receiver: (?:mkdir|open|lchown|chtimes|rename) (?!\/)/
  ] },
  {
    code: "config/invalid",
    hint: "set target to the name of a stage in the Dockerfile",
    any: [/target stage .{1,200} could not be found/, "failed to reach build target"]
  },
  {
    code: "config/invalid",
    hint: "pass the secret or SSH agent that the step mounts, with secrets or ssh (--secret, --ssh)",
    any: [
      /\bsecret \S{1,200}:? not found/,
      "no SSH key ",
      "unset ssh forward key",
      "invalid empty ssh agent socket",
      "failed to convert agent config",
      /failed to stat (\S{1,400}): stat \1:/,
      /secret \S{1,200} too big/
    ]
  },
  { code: "config/invalid", hint: "grant the entitlement with allow (--allow), on a builder that permits it", any: [
    /(?:entitlement \S{1,60}|security\.insecure|network\.host) is not allowed/,
    "additional privileges requested"
  ] },
  {
    code: "config/unsupported",
    hint: "the engine cannot read this image's format: upgrade Docker, or use another base image",
    any: [
      "mediaType in manifest should be",
      /unsupported (?:layer |manifest )?media ?type/i,
      "missing signature key",
      "unsupported schema version",
      "manifest version 2, schema 1"
    ]
  },
  {
    code: "dockerfile/invalid",
    during: ["pull", "plan"],
    hint: "correct the platform; only BuildKit sets BUILDPLATFORM and TARGETPLATFORM",
    any: ["failed to parse platform"]
  },
  {
    code: "config/unsupported",
    hint: "load one platform at a time without attestations, push instead, or turn on Docker's containerd image store",
    any: [/does not (?:currently )?support exporting manifest lists/]
  },
  { code: "config/unsupported", any: [
    /(?:not |un)supported (?:for|by|with) (?:the )?(?:\S{1,30} driver|current buildkitd)/i,
    /currently (?:unsupported|not supported|not implemented)/i,
    "may not be set together",
    "is only supported on a Docker daemon",
    /requires API version \d/,
    /client version \S{1,10} is too (?:new|old)/,
    /(?:requested experimental|unsupported) (?:frontend )?(?:feature|capability)/,
    /exporter "?\w{1,20}"? could not be found/,
    /unknown cache (?:ex|im)porter/,
    "not supported by BuildKit",
    "cannot export attestations",
    "is not enabled on this build server",
    "cannot be used on this platform",
    "current frontend does not support",
    "multi-node push can't",
    "is only supported in Dockerfile frontend",
    "Windows does not support",
    "multiple outputs not supported",
    "needs BuildKit 0.",
    "no support for running processes with",
    "requires containerd image store",
    "no longer supported"
  ] },
  { code: "config/invalid", any: [
    /unknown (?:shorthand )?flag: ['-]/,
    "flag needs an argument",
    /invalid argument .{1,600} for "-/,
    /invalid tag "/,
    /build['"] requires (?:exactly )?1 argument/,
    "tag is needed when pushing",
    /no builder .{1,200} found/,
    /context "[^"]{1,200}"(?: does not exist|: context not found)/,
    "docker --context=",
    "unknown operating system or architecture",
    "is an invalid component of",
    "is an invalid OS component",
    "cannot parse platform specifier",
    "invalid key-value pair",
    "dest is required for",
    "refusing to write to console",
    "type is required for output",
    /local cache (?:ex|im)porter requires/,
    "registry cache exporter requires",
    "can't push tagged ref",
    "can't use stdin for both",
    "ambiguous Dockerfile source",
    "failed to parse platform",
    "invalid progress mode",
    "unsupported annotation",
    "invalid context value",
    "cannot be used with local",
    /(?:writing|removing) image ID file(?!.{0,600}(?:no space left|quota exceeded))/,
    /can(?:not|'t) (?:currently )?be used together/,
    "dest cannot be stdout",
    "dest file is required",
    "multiple outputs configured to write",
    /destination (?:directory \S{1,400} is a file|file \S{1,400} is a directory)/,
    /invalid destination (?:directory|file)/,
    "incompatible with image ID file",
    /invalid (?:annotation|context (?:name|specifier)|platform|print value|netmode|image-resolve-mode) /,
    "invalid SOURCE_DATE_EPOCH",
    "unknown annotation type",
    "attestation type not specified",
    "index annotations not supported",
    "please specify build context",
    /failed to parse (?:csv secret|ulimit|shm size|additional hosts|target platform)/,
    /^(?:ERROR: |error: )?invalid output path/,
    "must be a key=value pair",
    "unsupported context source",
    /failed to find (?:target|driver|instance) /,
    "environment variable expects boolean",
    /invalid (?:host|name(?! for)|endpoint address:|driver option) \S/,
    "build tag cannot contain a digest",
    "could not parse oci-layout",
    "invalid compose project",
    /additional propert(?:y|ies) .{1,200} not allowed/i,
    /The Compose file .{1,400} is invalid/,
    "Unsupported config option for",
    "were not consumed, failing build",
    /\.docker\/(?:buildx|contexts|config\.json)\S{0,200}: permission denied/
  ] },
  { code: "config/invalid", hint: "correct the output's options", any: [
    /exporter option "\S{1,60}" conflicts with "/,
    /non-(?:bool|integer) value (?:\S{0,100} )?(?:specified )?for [\w.-]/,
    "unsupported compression type",
    "when split option is disabled",
    "unrecognized annotation type"
  ] },
  { code: "config/invalid", any: [
    "duplicate cache exports",
    /sbom (?:generator|scanner) cannot be empty/,
    "failed to parse sbom scanner",
    /oci-layout reference "\S{1,400}" has no /,
    "because targets build with different drivers",
    "invalid boolean value for multi-platform",
    "returning multiple target platforms is not allowed",
    "no policy FS in build context",
    /invalid (?:remote )?policy filename/
  ] },
  { code: "config/invalid", generic: true, any: [
    inOrder(
      /^(?:ERROR: |error: )?(?:failed to build: )?/,
      /(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /
    )
  ] }
];
var gitErrors = [
  {
    code: "engine/internal",
    generic: true,
    hint: "install git where the daemon or builder runs, or check the repository out and build from that folder",
    any: ['exec: "git": executable file not found']
  },
  {
    code: "registry/unavailable",
    hint: "check the Git server, and the builder's DNS and proxy settings, then build again",
    any: [/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/]
  },
  { code: "config/invalid", hint: "check the Git URL and ref, and the token or SSH key that reads it", any: [
    "repository does not contain ref",
    "could not read Username",
    "couldn't find remote ref",
    "Permission denied (publickey",
    /failed to (?:fetch remote|checkout remote|read downloaded context)/,
    "error fetching default branch",
    "failed to update submodules",
    "git stderr:",
    "failed to open subdir",
    ...BAD_GIT_QUERY
  ] }
];

// src/diagnose/signatures/dockerfile.ts
var syntaxErrors = [
  { code: "dockerfile/syntax", any: [
    /parse error (?:on )?line \d/i,
    "unknown instruction:",
    "unterminated heredoc",
    "no build stage in current context",
    /Dockerfile(?: \(.{0,200}\))? cannot be empty/i,
    "file with no instructions",
    "failed to parse Dockerfile",
    "dockerfile line greater than max",
    "dockerfile contains no stages",
    "only one escape parser directive",
    "invalid escape token",
    "Syntax error - can't find =",
    /\b[A-Z]{3,11} requires (?:at least|exactly|either) /,
    'failed to process "',
    "unexpected end of statement",
    "unsupported modifier (",
    "When using JSON array syntax",
    /syntax error: (?:bad substitution|missing ')/,
    "No image was generated",
    "Please provide a source image with",
    "failed to parse check options"
  ] },
  { code: "dockerfile/syntax", any: [
    /[Uu]nknown flag: \w/,
    "duplicate flag specified",
    "missing a value on flag",
    "expecting boolean value for flag",
    "names can not be blank",
    "must have two arguments",
    "arguments to be in JSON form",
    /Bad input to [A-Z]{3}/,
    /(?:in|after) HEALTHCHECK/,
    "Chaining ONBUILD",
    "cannot accept a heredoc"
  ] }
];
var instructionErrors = [
  { code: "dockerfile/invalid", hint: "create the user or group in an earlier step, or name it by number", any: [
    /unable to find (?:user|group) /,
    "no matching entries in passwd file",
    "invalid user index",
    "unable to convert uid/gid chown",
    /can't find [ug]id for /
  ] },
  {
    code: "dockerfile/invalid",
    hint: "the image lacks this program or shell, or cannot execute it: install it, or use another base image or SHELL",
    any: [/container process.{0,60}exec: {0,9}\\{0,3}"/]
  },
  { code: "dockerfile/invalid", any: [
    "cannot copy to non-directory",
    "cannot replace to directory",
    "cannot copy from stage",
    "circular dependency detected",
    /base name \(.{0,200}\) should not be blank/,
    "failed to parse stage name",
    "invalid name for build stage",
    "duplicate name ",
    /When using (?:COPY|ADD) with more than one source/,
    /source can't be a (?:URL|git ref) for COPY/,
    "invalid chmod parameter",
    /invalid (?:proto|signal): /i,
    "variable expansion is not supported for --from",
    "refers to current build stage",
    "lint violation found",
    /Check complete, \d+ warnings? ha/,
    "max depth exceeded",
    "checksum can't be specified",
    "cannot normalize nothing",
    /^(?:ERROR: |error: |failed to (?:build|solve): |failed to (?:load|compute) cache key: ){1,4}digest mismatch sha/,
    "invalid from flag value 0",
    "cannot mount from stage",
    "VOLUME specified can not be",
    "checksum requires HTTP",
    /checksum mismatch "/,
    "empty platform value",
    "invalid mount target",
    "invalid stage index",
    "no port specified",
    "invalid ranges specified",
    "stage name already used",
    "invalid chown string",
    "cannot determine filename for source",
    /unsupported (?:network|security) mode/,
    "failed to process arguments for platform",
    "docs.docker.com/go/dockerfile/rule/",
    "expected checksum to match",
    "does not match expected checksum",
    "syntax error in pattern",
    /invalid (?:(?:start |end )?port|(?:container|host)Port|IP address)/,
    "needs to be defined before",
    "it needs to be an absolute path",
    "mount options is too long",
    /chdir to cwd.{0,400}(?:not a directory|permission denied)/,
    "Error parsing reference",
    "isn't allowed as an ONBUILD trigger",
    "Cannot mkdir: ",
    /(?:mkdir|lstat|open) \S{0,300}(?:merged|buildkit-mount\d+|rootfs)\/.{1,400}: not a directory/
  ] },
  // BuildKit reads a Git URL, and most of a mount's options, only when it plans the step, so these are not parse errors.
  { code: "dockerfile/invalid", during: ["plan"], any: [
    /unexpected key '.{1,200}' (?:in|for mount type) '/,
    "secret mount should not",
    "ssh does not support source",
    "inconsistent keep-git-dir configuration",
    ...BAD_GIT_QUERY
  ] },
  { code: "dockerfile/invalid", during: ["copy"], any: [
    /: not a directory/,
    "digest mismatch",
    ": file exists",
    ": too many links",
    ": is a directory",
    ": file name too long"
  ] },
  { code: "dockerfile/missing-file", any: [
    "file not found in build context",
    "no source files were specified",
    "forbidden path outside the build context",
    /"\/[^"]{0,1000}"(?::| not found:)? not found/,
    /(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,
    inOrder(
      /(?:stat|walk) \S{0,300}\//,
      /merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,
      /\/.{1,600}: no such file/
    ),
    /(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
    inOrder(
      /(?:solve|cache key|desc =|ERROR):? l?stat /,
      /(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/
    )
  ] },
  { code: "dockerfile/missing-file", hint: "check the URL that ADD downloads", any: [
    /invalid response status 4(?!29|08|16)\d\d(?! \w)/,
    /ADD failed: failed to GET .{1,600} with status 4(?!29)/
  ] },
  { code: "run/exec-format", any: [/oci runtime .{0,200}exec format error/i] }
];

// src/diagnose/signatures/engine.ts
var connectionErrors = [
  {
    code: "engine/unavailable",
    hint: "give this user access to the Docker socket, usually by adding it to the docker group",
    any: [
      /permission denied while trying to connect to the docker/i,
      /dial unix \S{1,300}: connect: permission denied/
    ]
  },
  {
    code: "engine/unavailable",
    hint: "start the Docker daemon, or point DOCKER_HOST or the Docker context at one that runs",
    any: [
      "cannot connect to the Docker daemon",
      "failed to connect to the docker API",
      "error during connect",
      "docker daemon is not running",
      "Couldn't connect to Docker daemon",
      /dial unix \S{1,300}: /,
      "error while fetching server API version",
      "make sure the URL is valid, and Docker",
      "Bad response from Docker engine",
      /Docker Desktop is (?:unable to start|manually paused)/,
      /\bdocker: (?:command )?not found/
    ]
  },
  {
    code: "engine/unavailable",
    hint: "the builder cannot start: read its container's log, or recreate it with docker buildx rm and create",
    any: [
      "is restarting, wait until the container is running",
      /container \S{1,80} is not running/i,
      "No such container: buildx_buildkit"
    ]
  },
  { code: "engine/unavailable", any: [
    /error reading (?:from server|server preface)/,
    "transport is closing",
    "failed to dial gRPC",
    "no active session",
    "failed to list workers",
    "graceful_stop",
    "the client connection is closing",
    "waiting for connection: ",
    "no valid drivers found",
    "for API route and version",
    "timed out waiting for server handshake",
    "failed to receive status",
    "server did not provide an image ID",
    "no such job ",
    /(?:read|write) unix \S{1,300}: /,
    "failed to get session",
    "session healthcheck failed",
    "no http response from session",
    "connection error: desc",
    "keepalive ping failed",
    /could not connect to \S{1,300}buildkitd\.sock/,
    "failed to initialize builder",
    "daemon is shutting down",
    "replicas to be ready",
    "no running buildkit pods",
    "failed to connect to pod",
    "failed to bootstrap",
    "listing workers",
    "could not access local files without session",
    "terminated by RST_STREAM"
  ] }
];
var internalErrors = [
  // The solver's own faults.
  { code: "engine/internal", any: [
    "frontend grpc server closed unexpectedly",
    "failed to get edge",
    "changes out of order",
    "invalid incomplete links",
    "buildkit scheduler error",
    /(?:accessing|evaluating) released result/,
    "missing provenance for",
    "missing lease requirement",
    "no build info found",
    "message larger than max",
    "no local sources enabled",
    "database not open",
    /(?:code = |solve: )Internal\b/
  ] },
  // The runtime cannot start a container.
  { code: "engine/internal", any: [
    "OCI runtime ",
    "runc run failed",
    "failed to create shim",
    "shim error: ",
    "libcontainerd: ",
    "runtime create failed",
    "starting container process caused",
    "failed to generate spec",
    "cgroups: ",
    "hcsshim::",
    /Cannot start container \w{12}/,
    /container \w{12,64} encountered an error/,
    "failure in a Windows system call",
    "re-exec error: ",
    "containerd: container not started",
    "failed to create task",
    "CNI setup error",
    /network \S{1,80} not found/,
    "failed to create endpoint",
    "failed to set up container networking",
    /solve(?: with frontend \S{1,60})?: (?:exit code: \d|runc did not terminate)/
  ] },
  // The storage driver fails.
  { code: "engine/internal", any: [
    /error creating \w{1,10} mount/,
    "failed to register layer",
    /(?:from driver|Driver) (?:aufs|devicemapper|btrfs|zfs|overlay2?)\b/,
    "Error mounting '/dev/mapper",
    "devmapper: ",
    /failed to (?:prepare|mount|unmount|commit|extract layer|export (?:image|layer)|create (?:lease|temp dir))/,
    "mount callback failed",
    "error committing ",
    /failed to (?:compute|compute overlay|apply|write compressed|create) diff/,
    "failed to finalize ",
    "failed to create rwlayer",
    /snapshot \S{1,200} already exists/,
    "Error processing tar file",
    "ApplyLayer ",
    "failed to copy xattrs",
    "mount already exists with name",
    "failed to Lchown",
    "failed to remove mount temp dir",
    inStore(/: (?:invalid argument|file exists|directory not empty|bad message)/),
    inStore(/: (?:operation not (?:permitted|supported)|permission denied)/)
  ] },
  {
    code: "engine/internal",
    generic: true,
    hint: "install the program that the message names on the builder's host",
    any: ["executable file not found in"]
  },
  {
    code: "engine/internal",
    generic: true,
    any: ["panic: ", "cannot allocate memory", "process did not complete successfully: failed to"]
  }
];

// src/diagnose/signatures/external-cache.ts
var LAYER_PHASES = ["run", "copy", "export", "write", "load", "push", null];
var externalCacheErrors = [
  { code: "cache/export-failed", any: [
    /error writing (?:layer|config|manifest) blob/,
    "failed to check file presence in cache",
    /could not (?:un)?lock \S{1,400}index\.json/,
    /failed to (?:reserve|commit|save) cache/i,
    "error committing cache",
    /failed to configure \w{1,10} cache exporter/,
    "error writing manifest: ",
    "maximum timeout reached",
    "legacy service is shutting down",
    "failed to parse error response",
    /^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/
  ] },
  { code: "cache/import-failed", any: [
    /failed to configure \w{1,10} cache importer/,
    inOrder(
      /cache key: .{0,200}/,
      /blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/
    ),
    /(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/,
    "failed to import cache",
    /could not read \S{1,400}index\.json/,
    "error on cache query",
    /cache key: .{0,600}unexpected commit digest/,
    /failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
    /failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/
  ] },
  // An imported layer is fetched only when a later step needs it.
  {
    code: "cache/import-failed",
    cacheImport: "possible",
    any: ["code = NotFound desc = content sha256:", "cache key: failed to read expected number of bytes"]
  },
  { code: "cache/import-failed", cacheImport: "known", during: LAYER_PHASES, any: [
    "short read: expected",
    /content sha256:\w{1,64}: not found/,
    "from remote: not found",
    /unexpected commit (?:digest|size)/,
    /cache key: .{0,200}invalid tar header/
  ] }
];

// src/diagnose/signatures/general.ts
var INVALID_VALUE = /(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/;
var broadErrors = [
  { code: "load/import-failed", any: ["failed to copy to tar"] },
  {
    code: "dockerfile/invalid",
    during: ["pull", "copy"],
    hint: "correct the image's name, or the build argument that it uses",
    any: ["invalid reference format"]
  },
  { code: "config/invalid", any: ["invalid reference format", "repository name must be lowercase"] },
  { code: "engine/unavailable", any: [
    /(?:code = |solve: |ERROR: )Unavailable\b/,
    /(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/
  ] },
  { code: "engine/unavailable", during: ["run", "copy"], any: [/^(?:unexpected )?EOF$/] },
  { code: "engine/unavailable", during: ["export", null], generic: true, any: [/^(?:ERROR: )?(?:unexpected )?EOF$/] }
];
var lastResorts = [
  {
    code: "dockerfile/missing-file",
    during: ["copy"],
    generic: true,
    any: [/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/]
  },
  { code: "dockerfile/invalid", any: ["invalid from flag value"] },
  // Any other rejected value: the options' if buildx rejects it before the build, the Dockerfile's if the frontend does.
  { code: "config/invalid", during: [null], generic: true, any: [
    inOrder(
      /^(?:.{0,30}failed with: )?(?:ERROR|error): /,
      /(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/,
      INVALID_VALUE
    )
  ] },
  { code: "dockerfile/invalid", during: ["plan"], generic: true, any: [INVALID_VALUE] },
  { code: "cancelled", any: [
    /(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/,
    "Build cancelled",
    "SIGTERM/SIGINTs, forcing shutdown"
  ] },
  // The registry's own explanation, under a code that containerd does not know, and without the status.
  {
    code: "registry/not-found",
    hint: "check that the repository exists in the registry and accepts this push",
    any: [/failed to push \S{1,400}: unknown: /]
  },
  { code: "registry/unavailable", any: [/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/] }
];

// src/diagnose/signatures/other-builders.ts
var otherBuilderErrors = [
  { code: "dockerfile/syntax", any: ["no FROM statement found"] },
  { code: "dockerfile/missing-file", any: [
    /copier: stat: .{1,600}: no such file/,
    "no items matching glob",
    /failed to get fileinfo for .{1,1200}: no such file/
  ] },
  {
    code: "dockerfile/invalid",
    hint: "create the user or group in an earlier step, or name it by number",
    any: ["determining run uid: ", "is not a uid and does not exist on the system"]
  },
  { code: "run/exec-format", any: [/starting command: fork\/exec \S{1,400}: exec format error/] },
  {
    code: "dockerfile/invalid",
    hint: "the image lacks this program or shell: install it, or use another base image",
    any: ["failed to execute command: starting command: "]
  },
  {
    code: "config/invalid",
    hint: "name the image with its registry, such as docker.io/library/alpine",
    any: [/short-name (?:"\S{1,400}" did not resolve|resolution enforced)/]
  },
  {
    code: "config/invalid",
    hint: "set target to the name of a stage in the Dockerfile",
    any: [/target "\S{1,200}" was not found in the provided/, "is not a valid target build stage"]
  },
  {
    code: "config/invalid",
    hint: "check the Dockerfile's path and its letter case",
    any: ["please provide a valid path to a Dockerfile"]
  }
];

// src/diagnose/signatures/registry.ts
var REGISTRY_PHASES = ["pull", "push", "export", "boot", "plan", null];
var registryAnswers = [
  {
    code: "registry/rate-limited",
    any: ["toomanyrequests", "429 Too Many Requests", "pull rate limit", /status(?: code)?:? 429/]
  },
  { code: "registry/tls", any: [
    inOrder(
      /https:\/\/\S{1,300}\/v[12]\/.{0,600}/,
      /x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/
    )
  ] },
  { code: "registry/tls", generic: true, any: [
    "x509: ",
    "server gave HTTP response to HTTPS client",
    /tls: (?!use of closed|bad record MAC)/,
    "HTTP request to an HTTPS server"
  ] },
  { code: "registry/unavailable", any: [
    /(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
    /error parsing HTTP (?:5\d\d|408)/
  ] },
  {
    code: "registry/denied",
    hint: "repair or remove the credential helper that Docker's config.json names",
    any: ["error getting credentials", "docker-credential-"]
  },
  {
    code: "registry/denied",
    hint: "the registry lets no push replace this tag: push under a new tag",
    any: [/(?:tag|repository) is immutable/i, "configured as immutable", /tag immutability|immutability settings/i]
  },
  {
    code: "registry/denied",
    hint: "a layer is too large for the registry or a proxy before it: split the layer, or have the upload limit raised",
    any: [/\b413 (?:Request Entity|Payload|Content) Too Large/i, "error parsing HTTP 413", /status(?: code)?:? 413\b/]
  },
  { code: "registry/denied", any: [
    /(?:pull|push) access denied/,
    "insufficient_scope",
    "authorization failed",
    "no basic auth credentials",
    /(?:^|(?<!permission|access)[: ] ?)denied: /i,
    /unauthorized: /i,
    "authentication required",
    "requested access to the resource is denied",
    /(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,
    "error parsing HTTP 403"
  ] },
  { code: "registry/not-found", any: [
    "manifest unknown",
    "name unknown",
    "no matching manifest for",
    "no match for platform in manifest",
    /manifest for \S{1,400} not found/,
    "error parsing HTTP 404",
    "unknown blob",
    "blob unknown to registry",
    "not found in repository",
    /Error: image \S{1,300} not found/,
    "from remote: not found",
    /(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,
    "does not match the specified platform",
    /(?:status|request to ).{0,2000}?404 Not Found/,
    /repository \S{1,300} not found/,
    /\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/
  ] },
  { code: "registry/denied", during: ["pull", "push"], any: [/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i] },
  {
    code: "registry/denied",
    hint: "check the registry for an immutable tag, a quota, or a format that it lacks (provenance: false)",
    any: [
      inOrder(
        /(?:status|request to ).{0,2000}?\b/,
        /400 Bad Request|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/
      ),
      "manifest invalid"
    ]
  }
];
var registryNetworkErrors = [
  { code: "registry/unavailable", any: [
    "failed to do request",
    /failed to fetch (?:oauth|anonymous) token/,
    "httpReadSeeker",
    /(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
    "blob upload unknown",
    "blob upload invalid",
    "failed commit on ref",
    "short read: expected",
    "cannot reuse body",
    "download failed after attempts",
    /(?:filesystem layer|image config|manifest) verification failed/,
    "unable to decode token response",
    "stopped after 10 redirects",
    "error unmarshalling content",
    "failed size validation",
    "failed to read expected number of bytes",
    /(?:unknown|unexpected media) type text\/html/,
    /error (?:while )?pulling image/i
  ] },
  { code: "registry/unavailable", during: REGISTRY_PHASES, generic: true, any: [
    /(?:dial|read|write) (?:tcp|udp)/,
    "TLS handshake timeout",
    "Client.Timeout exceeded",
    "connection reset by peer",
    "stream error: ",
    "http2: ",
    inOrder(
      /failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
      /EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/
    ),
    /\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i
  ] },
  { code: "registry/unavailable", during: ["pull", "push"], any: [/EOF$/, "deadline exceeded", "i/o timeout"] },
  {
    code: "registry/unavailable",
    during: ["copy"],
    hint: "check the server that ADD downloads from, then build again",
    any: [/(?:Get|Head) "?https?:/, "invalid response status"]
  },
  { code: "registry/not-found", during: ["pull"], any: [/: not found$/] }
];

// src/diagnose/signatures/index.ts
var signatures = [
  // These can quote the user's or a server's text. They come first, so that such text cannot get the store blamed.
  ...otherBuilderErrors,
  ...policyErrors,
  ...syntaxErrors,
  ...optionErrors,
  ...instructionErrors,
  ...gitErrors,
  ...connectionErrors,
  ...externalCacheErrors,
  ...registryAnswers,
  // The only rows that can lead to a deletion.
  ...storageErrors,
  // Their words also wrap the errors above, so they count only when no cause above is named.
  ...registryNetworkErrors,
  ...broadErrors,
  ...internalErrors,
  ...lastResorts
];

// src/diagnose/classify.ts
var BLAMES_ENGINE = ["engine/cache-corrupt", "engine/disk-full", "engine/internal"];
var IN_BUILDER = /\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//;
var RUNTIME = /OCI runtime |runc run failed|failed to create shim/i;
function classify(error, context) {
  const { certain, phase = null, instruction = "" } = context;
  const words = ownWords(error, instruction);
  const [whole, own] = [matcherOf(error), matcherOf(words)];
  const fromRuntime = RUNTIME.test(words);
  for (const [rank, signature] of signatures.entries()) {
    if (!applies(signature, context) || fromRuntime && signature.code.startsWith("registry/")) continue;
    const matched = (BLAMES_ENGINE.includes(signature.code) ? own : whole)(signature);
    if (matched === null) continue;
    const code2 = inPhase(signature.code, phase, error);
    const hint = code2 === signature.code && signature.hint || hints[code2];
    const inStore2 = code2 === signature.code && phase !== "boot" || code2 === "load/cache-corrupt";
    return { code: code2, hint, rank, matched, prunable: signature.prunable === true && inStore2 };
  }
  const code = certain ? inPhase("unknown", phase, error) : "unknown";
  return code === "unknown" ? null : { code, hint: hints[code], rank: signatures.length, matched: "", prunable: false };
}
function applies({ during, generic, cacheImport }, context) {
  const { certain, phase = null, importedCache = null } = context;
  if (during && !during.includes(phase)) return false;
  if (cacheImport && !(importedCache ?? cacheImport === "possible")) return false;
  return certain || !generic;
}
function matcherOf(text) {
  const lower = text.toLowerCase();
  return ({ any }) => {
    for (const pattern of any) {
      if (typeof pattern !== "string") {
        const match = pattern.exec(text);
        if (match) return match[0];
      } else if (lower.includes(pattern.toLowerCase())) return pattern;
    }
    return null;
  };
}
function inPhase(code, phase, error) {
  if (code === "config/unsupported" || code === "engine/unavailable") return code;
  const inBuilder = IN_BUILDER.test(error) || DAMAGED_BLOB.test(error);
  switch (phase) {
    case "boot":
      return code.startsWith("registry/") || code === "engine/disk-full" ? code : "engine/unavailable";
    case "cache-import":
      return "cache/import-failed";
    case "cache-export":
      return inBuilder && code.startsWith("engine/") ? code : "cache/export-failed";
    case "write":
      return code === "load/import-failed" ? "engine/unavailable" : code;
    case "load":
      if (inBuilder || /^(?:config|cache)\//.test(code) || error.includes("httpReadSeeker")) return code;
      if (code === "engine/disk-full") return "load/disk-full";
      return code === "engine/cache-corrupt" ? "load/cache-corrupt" : "load/import-failed";
    default:
      return code;
  }
}

export {
  STORE_PATH,
  withoutQuotations,
  UNREADABLE_CONFIG,
  classify
};
