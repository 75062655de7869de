import { inStore, type Signature } from "./signature.ts";

export const connectionErrors: readonly Signature[] = [
  { code: "engine/unavailable", transient: false,
    hint: "the client is too old for this daemon: upgrade buildx, Compose or whichever program calls Docker, and unset DOCKER_API_VERSION",
    any: [/client version \S{1,10} is too old/] },
  { code: "engine/unavailable", transient: false,
    hint: "the daemon is too old for this client: upgrade Docker, or set DOCKER_API_VERSION to the version that the message names",
    any: [/client version \S{1,10} is too new/] },
  { code: "engine/unavailable", transient: false,
    hint: "give this user access to the Docker socket, usually by adding it to the docker group", any: [
    /permission denied while trying to connect to the docker/i, /dial unix \S{1,300}: connect: permission denied/,
  ] },
  { code: "engine/unavailable", hint: "start buildkitd, and wait until it listens on that socket",
    any: [/dial unix \S{0,300}buildkitd\.sock: connect: (?:no such file|connection refused)/] },
  { code: "engine/unavailable",
    hint: "start the Docker daemon, or point DOCKER_HOST or the Docker context at one that runs", any: [
    "cannot connect to the Docker daemon", "failed to connect to the docker API", "error during connect",
    "docker daemon is not running", "Couldn't connect to Docker daemon", /dial unix \S{1,300}: /,
    "error while fetching server API version", "make sure the URL is valid, and Docker",
    "Bad response from Docker engine", /Docker Desktop is (?:unable to start|manually paused)/,
    /\bdocker: (?:command )?not found/,
  ] },
  { code: "engine/unavailable",
    hint: "the builder cannot start: read its container's log, or recreate it with docker buildx rm and create", any: [
    "is restarting, wait until the container is running", /container \S{1,80} is not running/i,
    "No such container: buildx_buildkit",
  ] },
  { code: "engine/unavailable", transient: true, hint: "the builder lost its session with the client: build again",
    any: ["no active session", "session healthcheck failed"] },
  { code: "engine/unavailable", any: [
    /error reading (?:from server|server preface)/, "transport is closing", "failed to dial gRPC",
    "failed to list workers", "graceful_stop", "the client connection is closing", "waiting for connection: ",
    "no valid drivers found", "for API route and version", "timed out waiting for server handshake",
    "failed to receive status", "server did not provide an image ID", "no such job ", /(?:read|write) unix \S{1,300}: /,
    "failed to get session", "no http response from session", "connection error: desc",
    "keepalive ping failed", /could not connect to \S{1,300}buildkitd\.sock/, "failed to initialize builder",
    "daemon is shutting down", "replicas to be ready", "no running buildkit pods", "failed to connect to pod",
    "failed to bootstrap", "listing workers", "could not access local files without session",
    "terminated by RST_STREAM",
  ] },
];

export const internalErrors: readonly Signature[] = [
  // On the containerd store a load and a push are two exports, which both name the image.
  { code: "engine/internal", transient: true,
    hint: "this Docker can fail when two outputs or jobs give an image a new name at once: build again, or upgrade Docker",
    any: [/\bimage "\S{1,400}": already exists/] },
  // The solver's own faults.
  { code: "engine/internal", any: [
    "frontend grpc server closed unexpectedly", "failed to get edge", "changes out of order",
    "invalid incomplete links", "buildkit scheduler error", /(?:accessing|evaluating) released result/,
    "missing provenance for", "missing lease requirement", "no build info found", "message larger than max",
    "no local sources enabled", "database not open", /(?:code = |solve: )Internal\b/,
  ] },
  // The runtime cannot start a container.
  { code: "engine/internal", any: [
    "OCI runtime ", "runc run failed", "failed to create shim", "shim error: ", "libcontainerd: ",
    "runtime create failed", "starting container process caused", "failed to generate spec", "cgroups: ", "hcsshim::",
    /Cannot start container \w{12}/, /container \w{12,64} encountered an error/, "failure in a Windows system call",
    "re-exec error: ", "containerd: container not started", "failed to create task", "CNI setup error",
    /network \S{1,80} not found/, "failed to create endpoint", "error decoding response: EOF", "failed to set up container networking",
    /solve(?: with frontend \S{1,60})?: (?:exit code: \d|runc did not terminate)/,
  ] },
  // The storage driver fails.
  { code: "engine/internal", any: [
    /error creating \w{1,10} mount/, "failed to register layer",
    /(?:from driver|Driver) (?:aufs|devicemapper|btrfs|zfs|overlay2?)\b/, "Error mounting '/dev/mapper", "devmapper: ",
    /failed to (?:prepare|mount|unmount|commit|extract layer|export (?:image|layer)|create (?:lease|temp dir))/,
    "mount callback failed", "error committing ",
    /failed to (?:compute|compute overlay|apply|write compressed|create) diff/, "failed to finalize ",
    "failed to create rwlayer", /snapshot \S{1,200} already exists/, "Error processing tar file", "ApplyLayer ",
    "failed to copy xattrs", "mount already exists with name", "failed to Lchown", "failed to remove mount temp dir",
    inStore(/: (?:invalid argument|file exists|directory not empty|bad message)/),
    inStore(/: (?:operation not (?:permitted|supported)|permission denied)/),
  ] },
  { code: "engine/internal", generic: true,
    hint: "install the program that the message names on the builder's host", any: ["executable file not found in"] },
  { code: "engine/internal", generic: true,
    any: ["panic: ", "cannot allocate memory", "process did not complete successfully: failed to"] },
];
