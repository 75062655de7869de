import { readFileSync } from "node:fs";
import { Refusal } from "../core/failure.ts";
import { asksToPush, onlyEvaluates, tagsOf } from "../request/exports.ts";
import { type BuildRequest, hasFlag } from "../request/request.ts";
import { dockerfileOrigin, isRemote } from "./dockerfile-origin.ts";
import { isFolder, stat } from "./stat.ts";

/** No more fits in a message between BuildKit and its frontend, and parsing a stray archive would take long. */
const LARGEST_DOCKERFILE_BYTES = 16 * 2 ** 20;

/** Refuses a build that cannot start, in words that name the input, where each builder has its own. */
export function checkRequest(request: BuildRequest): void {
  const { context } = request;
  if (context !== "-" && !isRemote(context) && !isFolder(context)) {
    throw new Refusal(
      "config/invalid",
      `the build context ${JSON.stringify(context)} is not a folder in ${process.cwd()}`,
      "check out the repository first, or correct the context",
    );
  }
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") checkDockerfile(origin.path, request.bake !== undefined);
  // Bake's own error does not say which target it means.
  const pushes = request.bake
    ? asksToPush(request) && !onlyEvaluates(request)
    : hasFlag(request, "push") && !hasFlag(request, "output");
  if (pushes && tagsOf(request).length === 0) {
    throw new Refusal("config/invalid", "a push needs a tag", "add a tag that names the registry and the repository");
  }
}

function checkDockerfile(path: string, isOfBake: boolean): void {
  const name = JSON.stringify(path);
  const stats = stat(path);
  if (!stats || stats.isDirectory()) {
    const setting = isOfBake
      ? '"dockerfile" to its path from the context'
      : '"file" to its path from the working directory, not from the context';
    const hint = `check out the repository first, or set ${setting}`;
    throw new Refusal("config/invalid", `there is no Dockerfile at ${name}`, hint);
  }
  if (stats.size > LARGEST_DOCKERFILE_BYTES) {
    throw new Refusal(
      "config/invalid",
      `${name} is over 16 MiB, too large for a Dockerfile`,
      'check that "file" names the Dockerfile',
    );
  }
  // Docker reads such a file as one line, and the daemon of 20.10 can crash on it. A pipe could be read only once.
  if (stats.isFile() && hasOnlyCarriageReturns(path)) {
    const message = `the lines of ${name} end in a carriage return alone, which Docker does not take for a line end`;
    throw new Refusal("dockerfile/syntax", message, "save it with LF or CRLF line endings");
  }
}

function hasOnlyCarriageReturns(path: string): boolean {
  try {
    const text = readFileSync(path, "latin1").trim();
    return text.includes("\r") && !text.includes("\n");
  } catch {
    // Docker names a file that it cannot read.
    return false;
  }
}
