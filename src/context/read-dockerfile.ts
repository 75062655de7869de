import { readFile } from "node:fs/promises";
import type { Session } from "../core/session.ts";
import { isArchive, systemTar } from "../docker/tar.ts";
import type { DockerfileSource } from "../dockerfile/dockerfile.ts";
import { type BuildRequest, buildArgsOf, flagValue } from "../request/request.ts";
import { dockerfileOrigin } from "./dockerfile-origin.ts";
import { readFromGit } from "./git-context.ts";

/** The build's Dockerfile, wherever it is. Throws when it cannot be had. */
export async function readDockerfile(session: Session, request: BuildRequest): Promise<DockerfileSource> {
  return {
    text: await readText(session, request),
    target: flagValue(request, "target"),
    buildArgs: buildArgsOf(request),
  };
}

function readText(session: Session, request: BuildRequest): Promise<string> {
  const origin = dockerfileOrigin(request);
  switch (origin.from) {
    case "disk":
      return readFile(origin.path, "utf8");
    case "git":
      return readFromGit(session, request, origin);
    case "stdin":
      return readFromStdin(session, request.stdinFile ?? "", origin.path);
    case "url":
      throw new Error("only the builder downloads a Dockerfile or context given by URL");
  }
}

async function readFromStdin({ signal }: Session, stdinFile: string, path: string): Promise<string> {
  if (!(await isArchive(stdinFile))) return readFile(stdinFile, "utf8");
  const extract = (member: string) => systemTar(["-xOf", stdinFile, "--", member], signal);
  return extract(path).catch(() => extract(`./${path}`));
}
