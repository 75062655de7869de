// Points tags, in any registry, at an image that a registry already has. That keeps its digest.

import { record } from "../build/run-build.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Argv } from "../docker/process.ts";
import { copyImage } from "../docker/registry/copy-image.ts";
import { isIndex } from "../docker/registry/repository.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { namesOf, type Target, withDeliveries } from "../job/target.ts";
import { errorOf, type Update } from "../job/update.ts";
import { allowsInsecure } from "../request/exports.ts";
import { type BuildRequest, flagValue } from "../request/request.ts";
import { unanswered } from "./answer.ts";
import type { Copy } from "./next-step.ts";
import { sentAs } from "./record.ts";

export const BUSY_HINT = "build again when the registry has recovered";
/** Only the layers that the other registry lacks are copied. */
const COPY_SECONDS = 600;

/** Marks the tags that it copied to. It reports trouble only if a later copy may succeed. */
export async function copy(session: Session, target: Target, step: Copy): Promise<Update> {
  const { repository, image, to } = step;
  const tags = to.length === 1 ? to[0]?.name : `${to.length} tags`;
  session.log.info(`Copying ${repository}@${image.digest} to ${tags}`);
  if (session.docker.buildx) {
    const argv = copyCommand(session.docker.buildx, target.request, step);
    const command = await session.log.relay((write) => record(session, argv, {}, write));
    if (command.exitCode === 0) return { target: withDeliveries(target, to, () => sentAs(image.digest)) };
    const { reason } = diagnose(command.transcript, command.exitCode ?? 1).failure;
    if (reason === "rate-limited" || reason === "unavailable" || session.signal.aborted)
      return { target, trouble: command };
  }
  return isIndex(image) ? { target } : copyWithoutBuildx(session, target, step);
}

function copyCommand(buildx: Argv, request: BuildRequest, { repository, image, to }: Copy): Argv {
  const builder = flagValue(request, "builder");
  const options = [
    ...(builder ? [`--builder=${builder}`] : []),
    // buildx otherwise wraps a single manifest in an index. The flag came with buildx 0.15.
    ...(isIndex(image) ? [] : ["--prefer-index=false"]),
    ...namesOf(to).map((name) => `--tag=${name}`),
  ];
  return [...buildx, "imagetools", "create", "--progress=plain", ...options, "--", `${repository}@${image.digest}`];
}

async function copyWithoutBuildx(session: Session, given: Target, { repository, image, to }: Copy): Promise<Update> {
  const end = new AbortController();
  const limited = withTimeLimit({ ...session, signal: AbortSignal.any([session.signal, end.signal]) }, COPY_SECONDS);
  let target = given;
  try {
    for (const push of to) {
      await copyImage(limited, repository, image.digest, push.name ?? "", allowsInsecure(target.request));
      target = withDeliveries(target, [push], () => sentAs(image.digest));
    }
  } catch (error) {
    if (session.signal.aborted) return { target, trouble: errorOf(error) };
    const { why, passing } = unanswered(error);
    const message = `could not copy ${repository}@${image.digest}: ${why}`;
    if (passing) return { target, trouble: new Refusal(`registry/${passing}`, message, BUSY_HINT) };
    session.log.info(message);
  } finally {
    end.abort();
  }
  return { target };
}
