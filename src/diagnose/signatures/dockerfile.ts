import { BAD_GIT_QUERY } from "./config.ts";
import { inOrder, type Signature } from "./signature.ts";

export const syntaxErrors: readonly Signature[] = [
  { code: "dockerfile/syntax",
    hint: "check the word's spelling; if the line belongs to the instruction above it, end the line before with a backslash, or use a heredoc (<<EOF), which needs BuildKit and may need a first line of # syntax=docker/dockerfile:1",
    any: ["unknown instruction:"] },
  { code: "dockerfile/syntax",
    hint: "check the flag's spelling; a newer flag needs BuildKit and a first line of # syntax=docker/dockerfile:1",
    any: [/[Uu]nknown flag: \w/] },
  { code: "dockerfile/syntax", any: [
    /parse error (?:on )?line \d/i, "unterminated heredoc", "no build stage in current context",
    /Dockerfile(?: \(.{0,200}\))? cannot be empty/i, "file with no instructions", "failed to parse Dockerfile",
    "dockerfile line greater than max", "dockerfile contains no stages", "only one escape parser directive",
    "invalid escape token", "Syntax error - can't find =", /\b[A-Z]{3,11} requires (?:at least|exactly|either) /,
    "failed to process \"", "unexpected end of statement", "unsupported modifier (", "When using JSON array syntax",
    /syntax error: (?:bad substitution|missing ')/, "No image was generated", "Please provide a source image with",
    "failed to parse check options", "no FROM statement found",
    "duplicate flag specified", "missing a value on flag", "expecting boolean value for flag",
    "names can not be blank", "must have two arguments", "arguments to be in JSON form", /Bad input to [A-Z]{3}/,
    /(?:in|after) HEALTHCHECK/, "Chaining ONBUILD", "cannot accept a heredoc",
  ] },
];

export const instructionErrors: readonly Signature[] = [
  { code: "dockerfile/invalid", hint: "create the user or group in an earlier step, or name it by number", any: [
    /unable to find (?:user|group) /, "no matching entries in passwd file", "invalid user index",
    "unable to convert uid/gid chown", /can't find [ug]id for /, "determining run uid: ",
    "is not a uid and does not exist on the system",
  ] },
  { code: "dockerfile/invalid",
    hint: "the image lacks this program or shell, or cannot execute it: install it, or use another base image or SHELL",
    any: [/container process.{0,60}exec: {0,9}\\{0,3}"/, /failed to execute command: starting command: (?!.{0,420}exec format error)/] },
  { code: "dockerfile/invalid", hint: "end the destination with a slash", any: [/When using (?:COPY|ADD) with more than one source/] },
  { code: "dockerfile/invalid",
    hint: "the source and the image disagree on whether this path is a folder: copy into another folder (WORKDIR), or add the path to .dockerignore",
    any: ["cannot copy to non-directory", "cannot replace to directory"] },
  { code: "dockerfile/invalid", any: [
    "cannot copy from stage",
    "circular dependency detected", /base name \(.{0,200}\) should not be blank/, "failed to parse stage name",
    "invalid name for build stage", "duplicate name ",
    /source can't be a (?:URL|git ref) for COPY/, "invalid chmod parameter", /invalid (?:proto|signal): /i,
    "variable expansion is not supported for --from", "refers to current build stage", "lint violation found",
    /Check complete, \d+ warnings? ha/, "max depth exceeded", "checksum can't be specified", "cannot normalize nothing",
    /^(?:ERROR: |error: |failed to (?:build|solve): |failed to (?:load|compute) cache key: ){1,4}digest mismatch sha/,
    "invalid from flag value 0", "cannot mount from stage", "VOLUME specified can not be", "checksum requires HTTP",
    /checksum mismatch "/, "empty platform value", "invalid mount target", "invalid stage index", "no port specified",
    "invalid ranges specified", "stage name already used", "invalid chown string",
    "cannot determine filename for source", /unsupported (?:network|security) mode/,
    "failed to process arguments for platform", "docs.docker.com/go/dockerfile/rule/", "expected checksum to match",
    "does not match expected checksum", "syntax error in pattern",
    /invalid (?:(?:start |end )?port|(?:container|host)Port|IP address)/, "needs to be defined before",
    "it needs to be an absolute path", "mount options is too long",
    /chdir to cwd.{0,400}(?:not a directory|permission denied)/, "Error parsing reference",
    "isn't allowed as an ONBUILD trigger", "Cannot mkdir: ",
    /(?:mkdir|lstat|open) \S{0,300}(?:merged|buildkit-mount\d+|rootfs)\/.{1,400}: not a directory/,
  ] },
  // BuildKit reads a Git URL, and most of a mount's options, only when it plans the step, so these are not parse errors.
  { code: "dockerfile/invalid", during: ["plan"], any: [
    /unexpected key '.{1,200}' (?:in|for mount type) '/, "secret mount should not", "ssh does not support source",
    "inconsistent keep-git-dir configuration", ...BAD_GIT_QUERY,
  ] },
  { code: "dockerfile/invalid", during: ["copy"], any: [
    /: not a directory/, "digest mismatch", ": file exists", ": too many links", ": is a directory",
    ": file name too long",
  ] },
  { code: "dockerfile/missing-file", hint: "Next.js writes that folder only with output: \"standalone\" in its configuration",
    any: [/\/\.next\/standalone\/?": not found/] },
  { code: "dockerfile/missing-file", any: [
    "file not found in build context", "no source files were specified", "forbidden path outside the build context",
    /copier: stat: .{1,600}: no such file/, "no items matching glob", /failed to get fileinfo for .{1,1200}: no such file/,
    /"\/[^"]{0,1000}"(?::| not found:)? not found/,
    /(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,
    inOrder(
      /(?:stat|walk) \S{0,300}\//, /merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,
      /\/.{1,600}: no such file/,
    ),
    /(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
    inOrder(
      /(?:solve|cache key|desc =|ERROR):? l?stat /,
      /(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/,
    ),
  ] },
  { code: "dockerfile/missing-file", hint: "check the URL that ADD downloads", any: [
    /invalid response status 4(?!29|08|16)\d\d(?! \w)/, /ADD failed: failed to GET .{1,600} with status 4(?!29)/,
  ] },
  { code: "run/exec-format", any: [/(?:oci runtime |starting command: fork\/exec ).{0,400}exec format error/i] },
];
