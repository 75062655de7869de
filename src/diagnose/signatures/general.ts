import { inOrder, type Signature } from "./signature.ts";

/** How Go programs reject a value. */
const INVALID_VALUE =
  /(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/;

export const broadErrors: readonly Signature[] = [
  { code: "load/import-failed", any: ["failed to copy to tar"] },
  { code: "dockerfile/invalid", during: ["pull", "copy"],
    hint: "correct the image's name, or the build argument that it uses", any: ["invalid reference format"] },
  { code: "config/invalid", any: ["invalid reference format", "repository name must be lowercase"] },
  { code: "engine/unavailable", any: [
    /(?:code = |solve: |ERROR: )Unavailable\b/, /(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/,
  ] },
  { code: "engine/unavailable", during: ["run", "copy"], any: [/^(?:unexpected )?EOF$/] },
  { code: "engine/unavailable", during: ["export", null], generic: true, any: [/^(?:ERROR: )?(?:unexpected )?EOF$/] },
];

export const lastResorts: readonly Signature[] = [
  { code: "dockerfile/missing-file", during: ["copy"], generic: true,
    any: [/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/] },
  { code: "dockerfile/invalid", any: ["invalid from flag value"] },
  { code: "config/invalid", during: [null], hint: "check which files Bake reads, and that they define this target",
    any: ["cannot parse bake definitions"] },
  // Any other rejected value: the options' if buildx rejects it before the build, the Dockerfile's if the frontend does.
  { code: "config/invalid", during: [null], generic: true, any: [
    inOrder(
      /^(?:.{0,30}failed with: )?(?:ERROR|error): /,
      /(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/, INVALID_VALUE,
    ),
  ] },
  { code: "dockerfile/invalid", during: ["plan"], generic: true, any: [INVALID_VALUE] },
  { code: "cancelled", any: [
    /(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/, "Build cancelled",
    "SIGTERM/SIGINTs, forcing shutdown",
  ] },
  // The registry's own explanation, under a code that containerd does not know, and without the status.
  { code: "registry/not-found", hint: "check that the repository exists in the registry and accepts this push",
    any: [/failed to push \S{1,400}: unknown: (?!.{0,600}unexpected status)/] },
  { code: "registry/unavailable", any: [/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/] },
];
