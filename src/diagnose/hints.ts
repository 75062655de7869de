import type { Code } from "../core/failure.ts";

const DEBUG = "open a shell in this step with: buildmedic debug";

/** What to do next, where a signature has nothing more exact to say. Each must fit every failure with its code. */
export const hints: Record<Code, string> = {
  "run/exit": DEBUG,
  "run/out-of-memory": "give the builder more memory, or make this step use less, such as with fewer parallel jobs",
  "run/exec-format":
    "the program is for another CPU or lacks a #! line: check the platform, and install QEMU to build for a foreign one",
  "run/disk-full": "free space on the builder's disk (see docker system df), or make this step write less",
  "run/network": "check the host that this step contacts; if it fails only at times, add run/network to retry-on",
  "run/stalled":
    "find out what this step waits for, such as input, a lock or a host; if it is only quiet, raise stall-timeout",
  "dockerfile/syntax": "correct the Dockerfile where the message says",
  "dockerfile/missing-file":
    "check that the path exists in the build context or source stage, and that .dockerignore does not exclude it",
  "dockerfile/invalid": "correct the instruction, or the build argument that it uses",
  "config/invalid": "correct the option or path that the message names",
  "config/unsupported":
    "drop the option, or use a builder that has it: docker buildx create --use --driver docker-container",
  "config/policy": "use a source that the build policy allows, or ask the policy's owner to allow this one",
  "registry/denied": "check the image's name, and log in (docker login) as an account that may pull or push it",
  "registry/not-found":
    "check the image's name and tag; if you built it yourself, push it first, since a container builder cannot see the daemon's images",
  "registry/rate-limited": "log in to the registry or use a mirror to raise the limit, or wait and build again",
  "registry/unavailable": "check the registry's status and the builder's DNS and proxy settings, then build again",
  "registry/tls": "make the builder trust the registry's certificate, or list a plain-HTTP registry as insecure",
  "engine/cache-corrupt":
    "run docker builder prune --all on this builder; if the error stays, remove the base image and the images built on it",
  "engine/disk-full": "free space on the builder's disk: docker system df shows what holds it",
  "engine/unavailable": "check that the Docker daemon and the builder are running (docker buildx ls), then build again",
  "engine/internal":
    "the fault is in the engine: if it comes again, read the engine's log, then restart it or try another version",
  "test/exit": "mend the image or the test; if it fails only at times, add test to retry-on",
  "push/missing": "the registry, or a proxy before it, drops manifests; check its log and its storage",
  "load/missing": "build again, and check that the builder loads into the daemon that docker info shows",
  "load/stale": "give each job its own tag, and build again",
  "load/cache-corrupt": "remove the images that hold the damaged layer from the daemon, then build again",
  "load/disk-full": "free space on the Docker daemon's disk: docker system df shows what holds it",
  "load/import-failed": "build again; if the error stays, read the daemon's log for why it refused the image",
  "load/unusable": "remove the image and build again; if the error stays, read the daemon's log",
  "cache/import-failed": "build once without cache-from, so that the damaged cache is replaced",
  "cache/export-failed": "to let the build pass when its cache cannot be saved, add ignore-error=true to cache-to",
  timeout: "raise attempt-timeout, or find the step that hangs in the log",
  "timeout/stalled":
    "check the network, the registry or cache, and the builder; if the step is only slow, raise stall-timeout",
  unknown: "read the end of the build's log; buildmedic does not know this error",
  cancelled: "start the build again when you want it",
};
