import type { Signature } from "./signature.ts";

/** What Podman, Buildah and Kaniko word differently from Docker. */
export const otherBuilderErrors: readonly Signature[] = [
  { code: "dockerfile/syntax", any: ["no FROM statement found"] },
  { code: "dockerfile/missing-file", any: [
    /copier: stat: .{1,600}: no such file/, "no items matching glob", /failed to get fileinfo for .{1,1200}: no such file/,
  ] },
  { code: "dockerfile/invalid", hint: "create the user or group in an earlier step, or name it by number",
    any: ["determining run uid: ", "is not a uid and does not exist on the system"] },
  { code: "run/exec-format", any: [/starting command: fork\/exec \S{1,400}: exec format error/] },
  { code: "dockerfile/invalid", hint: "the image lacks this program or shell: install it, or use another base image",
    any: ["failed to execute command: starting command: "] },
  { code: "config/invalid", hint: "name the image with its registry, such as docker.io/library/alpine",
    any: [/short-name (?:"\S{1,400}" did not resolve|resolution enforced)/] },
  { code: "config/invalid", hint: "set target to the name of a stage in the Dockerfile",
    any: [/target "\S{1,200}" was not found in the provided/, "is not a valid target build stage"] },
  { code: "config/invalid", hint: "check the Dockerfile's path and its letter case",
    any: ["please provide a valid path to a Dockerfile"] },
];
