import { readdir } from "node:fs/promises";
import type { Session } from "../core/session.ts";
import type { Platforms } from "../dockerfile/variables.ts";
import { routedPlatformsOf } from "../request/builder.ts";
import type { BuildRequest } from "../request/request.ts";
import { buildFiles } from "./build-files.ts";

/**
 * The build's platforms as the builder spells them, its own first: it may be another machine, and `linux/arm64/v8`
 * is `linux/arm64` to it. One null when neither the request nor the Dockerfile names a platform.
 */
export type AskPlatforms = (session: Session, request: BuildRequest, text: string) => Promise<(Platforms | null)[]>;

/** Targets with the same platforms share one question to the builder. */
export function rememberPlatforms(): AskPlatforms {
  const answers = new Map<string, Promise<Platforms[]>>();
  return async (session, request, text) => {
    const requested = routedPlatformsOf(request);
    if (requested.length === 0 && !/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.test(text)) return [null];
    const answer = answers.get(requested.join()) ?? askBuilder(session, request);
    answers.set(requested.join(), answer);
    return answer;
  };
}

async function askBuilder(session: Session, request: BuildRequest): Promise<Platforms[]> {
  const lines = [
    "FROM scratch",
    "ARG TARGETPLATFORM",
    "ARG BUILDPLATFORM",
    "WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end",
  ];
  const result = await buildFiles(session, request, { lines, onAnyNode: true, platforms: routedPlatformsOf(request) });
  const found = (await readdir(result, { recursive: true })).sort().flatMap((path) => {
    const [, target, build] = /\bfor\/(.+)\/on\/(.+)\/end$/.exec(path.replaceAll("\\", "/")) ?? [];
    return target && build ? [{ target, build }] : [];
  });
  return found.sort((a, b) => Number(b.target === b.build) - Number(a.target === a.build));
}
