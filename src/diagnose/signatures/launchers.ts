import type { Signature } from "./signature.ts";

/** What Compose, Bake and Podman say before the first step, or outside any. */
export const launcherErrors: readonly Signature[] = [
  { code: "config/invalid", during: [null], hint: "set the variable that the message names, in the environment or in Compose's .env file",
    any: [/required variable "?\w{1,200}"? is missing a value/] },
  { code: "config/invalid", during: [null], hint: "create the env file that the Compose file names, or mark it required: false",
    any: [/\benv file \S{1,400} not found/, "Couldn't find env file", /Failed to load \S{0,400}\.env\S{0,40}: open /] },
  { code: "config/invalid", during: [null], hint: "run the command in the folder of the Compose or Bake file, or name the file with -f", any: [
    "no configuration file provided", "Can't find a suitable configuration file", "couldn't find a bake definition",
    /\bopen \S{0,400}(?:compose|bake)[\w.-]{0,60}\.(?:ya?ml|hcl|json): no such file/,
  ] },
  { code: "config/invalid", during: [null], hint: "correct the Compose file; docker compose config checks it without building", any: [
    "invalid interpolation format", /^(?:\S{1,30} ){0,3}?(?:parsing \S{1,400} )?yaml: (?:line \d|unmarshal errors|construct errors)/,
    /\bvalidating \S{0,400}: (?:\(root\)|services|volumes|networks|secrets)/, /^\W{0,9}(?:ERROR: |error: )?services\.\S{1,200} must be a/,
    /\bno such service: /, "has neither an image nor a build context", /(?:depends on|refers to) undefined (?:service|volume|network|secret)/,
    "dependency cycle detected", "empty compose file", /unexpected character .{1,20} in variable name/, "invalid project name",
    "project name must not be empty", /declares unknown service .{1,200} as additional contexts/, "top-level object must be a mapping",
  ] },
  { code: "config/invalid", during: [null], hint: "correct the Bake file or the --set; docker buildx bake --print checks it without building", any: [
    /\.(?:hcl|json):\d+,\d+(?:-\d+)?(?:,\d+)?: [A-Z]/, "could not find any target matching", /^ERROR: unknown key: /, "invalid override key",
    "infinite loop from", "cannot link to itself", "only \"[a-zA-Z0-9_-]+\" are allowed",
  ] },
  { code: "config/invalid", hint: "grant what Bake lists with allow (--allow), such as --allow=fs.read=PATH or --allow=fs.write=PATH",
    any: ["additional privileges requested"] },
  { code: "config/unsupported", hint: "upgrade the buildx plugin, which Compose builds with", any: [/compose build requires buildx \S{1,20} or later/] },
  { code: "config/unsupported", hint: "upgrade the action that the message names", any: [/-action < v\d{1,3} is not compatible with buildx/] },
  { code: "config/invalid", hint: "name a target, or define a group named default; if Compose printed this, upgrade buildx",
    any: [/failed to find target default$/] },
  { code: "config/invalid", transient: null,
    hint: "two services or targets export the same tag at once: give each its own, or keep build: on only one of them",
    any: [/\bimage "\S{1,400}": already exists/] },
  { code: "engine/internal", during: [null], hint: "Compose lost its connection to Bake: build again, and upgrade Compose if that stays",
    any: [/\bread \|0: file already closed/] },
  { code: "engine/unavailable", hint: "start Podman's machine or its socket: podman machine start, or systemctl --user start podman.socket",
    any: ["Cannot connect to Podman", "unable to connect to Podman"] },
  { code: "engine/internal", transient: false,
    hint: "give this user a range in /etc/subuid and /etc/subgid that holds the image's ids, then run podman system migrate",
    any: ["potentially insufficient UIDs or GIDs", /\bnew[ug]idmap\b.{0,300}(?:not permitted|executable file not found|exit status)/] },
  { code: "engine/internal", transient: false,
    hint: "Podman and Buildah need user namespaces, which this host or container forbids: allow them, or run it privileged",
    any: ["cannot clone: Operation not permitted", "cannot re-exec process", "unshare(CLONE_NEWUSER)", "user namespaces are not enabled"] },
  { code: "engine/internal", transient: false, hint: "install fuse-overlayfs and pass in /dev/fuse, or set STORAGE_DRIVER=vfs",
    any: [/'overlay' is not supported over \w/, "fuse: device not found"] },
  { code: "config/invalid", during: [null], hint: "check the build context's path, and name the Dockerfile with -f", any: [
    "no Containerfile or Dockerfile specified or found", "cannot find Containerfile or Dockerfile", "context must be a directory",
    "no context directory and no Containerfile", "the specified Containerfile or Dockerfile does not exist",
  ] },
];
