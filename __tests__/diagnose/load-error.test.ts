import { expect, test } from "vitest";
import { classifyLoadError } from "../../src/diagnose/load-error.ts";

const layer = "/var/lib/docker/overlay2/4f2a";

test.each([
  [`open ${layer}/committed: no such file or directory`, "load/cache-corrupt"],
  [`invalid output path: stat ${layer}: no such file or directory`, "load/cache-corrupt"],
  ["failed to mount /tmp/m: [{Options:[lowerdir=/c/snapshots/2/fs]}]: no such file or directory", "load/cache-corrupt"],
  ["parent snapshot sha256:4f2a does not exist: not found", "load/cache-corrupt"],
  ["content digest sha256:4f2a: not found", "load/unusable"],
  [`mkdir ${layer}-init: no space left on device`, "load/disk-full"],
  ["Cannot connect to the Docker daemon at unix:///run/docker.sock", "engine/unavailable"],
  ["socket hang up", "engine/unavailable"],
  [`open ${layer}/committed: permission denied`, "load/unusable"],
  [`error creating overlay mount to ${layer}/merged: device or resource busy`, "load/unusable"],
  [`open ${layer}/link: input/output error`, "load/unusable"],
  [`stat ${layer}/merged/data: no such file or directory`, "load/unusable"],
  ["No such image: sha256:4f2a", "load/unusable"],
  ["no match for platform in manifest: not found", "load/unusable"],
  [
    "failed to resolve source metadata for docker.io/library/app:1: content digest sha256:4f2a: not found",
    "load/unusable",
  ],
  ["", "load/unusable"],
])("%s is %s", (message, code) => expect(classifyLoadError(message)).toBe(code));
