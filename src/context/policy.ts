// buildx 0.31 and later load NAME.rego from beside the Dockerfile NAME, on disk or in a Git context. A policy reads its
// imports and data files, and `--policy` its file, from the context.
import { existsSync } from "node:fs";
import { attributesOf } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { type BuildRequest, flagValue, flagValues, hasFlag } from "../request/request.ts";
import { dockerfileOrigin, isRemote } from "./dockerfile-origin.ts";
import { existsInGit } from "./git-context.ts";

export async function hasPolicy(session: Session, request: BuildRequest): Promise<boolean> {
  return hasFlag(request, "policy") || (await defaultPolicy(session, request)) !== null;
}

/** The policy that buildx finds by itself: a path on disk or, for a Git context, in the context. Null for none. */
export async function defaultPolicy(session: Session, request: BuildRequest): Promise<string | null> {
  const isDisabled = flagValues(request, "policy").some((value) =>
    parseBoolean(attributesOf(value).get("disabled") ?? ""),
  );
  if (isDisabled || !session.docker.buildx) return null;
  const origin = dockerfileOrigin(request);
  if (origin.from === "git") {
    const exists = await existsInGit(session, request, { ...origin, path: `${origin.path}.rego` });
    return exists ? `${flagValue(request, "file") ?? "Dockerfile"}.rego` : null;
  }
  const isOnDisk = origin.from === "disk" && !isRemote(request.context) && existsSync(`${origin.path}.rego`);
  return isOnDisk ? `${origin.path}.rego` : null;
}
