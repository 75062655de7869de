// What Docker says that it pushed. Whether the registry agrees is for answer.ts.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type Recording, readIfWritten, record } from "../build/run-build.ts";
import { Refusal } from "../core/failure.ts";
import type { Session, Write } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import { inspectImage } from "../docker/images.ts";
import { fullReference, hasTag, splitReference } from "../docker/reference.ts";
import { pushedNamesOf } from "../job/planned-deliveries.ts";
import { metadataText } from "../job/result.ts";
import { type Delivery, pushesNamed, type Target, withDeliveries } from "../job/target.ts";
import type { Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { asksToPush, onlyEvaluates, pushingOutputsOf } from "../request/exports.ts";
import { type BuildRequest, hasFlag } from "../request/request.ts";

/** Takes in what this build pushed. Its trouble is the build itself, unless that counts as finished, or a `docker push`. */
export async function recordPushes(
  session: Session,
  given: Target,
  request: BuildRequest,
  build: Recording,
): Promise<Update<Recording>> {
  const { transcript, exitCode } = build;
  const unchanged = { target: given, trouble: exitCode === 0 ? undefined : build };
  if (!asksToPush(request) || onlyEvaluates(request) || (exitCode !== 0 && !session.docker.buildx)) return unchanged;
  if (exitCode === 0 && session.docker.buildx) refuseIgnoredPush(request, transcript);
  const pushesOf = (target: Target) => pushesNamed(target, pushedNamesOf(request));
  const { target, trouble } = await (session.docker.buildx
    ? readPushes(session, given, pushesOf(given), build)
    : session.log.relay((write) => pushOneByOne(session, given, pushesOf(given), write)));

  const pushSteps = transcript.steps.filter(({ phase }) => phase === "push");
  // A build that failed before its push says nothing about what the earlier ones left in the registry.
  if (trouble && !trouble.transcript.push && pushSteps.length === 0 && transcript.pushed.length === 0)
    return { target, trouble };
  // A manifest may have arrived though its push failed. The first tag's digest is last, so the others are given it.
  const sent = [...transcript.pushed, ...pushSteps.flatMap(({ exported }) => exported ?? [])];
  const digests = [...digestsIn(sent), ...digestsIn(pushesOf(target)).reverse()];
  const { configs } = transcript.exported;
  const pushing = {
    ...target.pushing,
    transcript,
    result: { imageId: target.imageId, metadata: target.metadata },
    configs: configs.length === 0 && target.imageId ? [target.imageId] : configs,
    digests: [...new Set([...(target.pushing?.digests ?? []), ...digests])],
    isInDoubt: !trouble && exitCode !== 0,
  };
  return { target: { ...target, pushing }, trouble };
}

function digestsIn(pushes: readonly { digest: string | null }[]): string[] {
  return [...new Set(pushes.flatMap(({ digest }) => digest ?? []))];
}

/** On any builder but the daemon's own, the `docker` and `oci` outputs accept `push=true` and do not push. */
function refuseIgnoredPush(request: BuildRequest, transcript: Transcript): void {
  const types = pushingOutputsOf(request).map((output) => output.get("type"));
  const mayHavePushed = hasFlag(request, "push") || types.some((type) => type === "image" || type === "registry");
  if (mayHavePushed || pushesIn(transcript).size > 0) return;
  const message = `nothing was pushed: this builder ignores push=true in an output of type=${types[0]}`;
  throw new Refusal("config/unsupported", message, "add an output of type=registry");
}

async function readPushes(
  session: Session,
  given: Target,
  pushes: readonly Delivery[],
  build: Recording,
): Promise<Update<Recording>> {
  const { exitCode, transcript } = build;
  const printed = pushesIn(transcript);
  const printedFor = ({ name }: Delivery) => printed.get(fullReference(name ?? ""));
  const reported = metadataText(given, "containerimage.digest");
  const byDaemon = pushes.filter((push) => printedFor(push) === null);
  const repoDigests = byDaemon.length > 0 ? await repoDigestsOf(session, transcript) : null;
  const target = withDeliveries(given, pushes, (push) => {
    const digest = printedFor(push);
    if (digest) return sentAs(digest);
    if (digest === null) return sentAs(repoDigests ? digestAmong(repoDigests, push, reported) : reported);
    return exitCode === 0 ? sentAs((push.byDigest && onlyDigestFor(push, transcript)) || reported) : {};
  });
  if (exitCode === 0) return { target };

  // After the daemon's last push, buildx only asks the registry for the first tag. Our own check says what a failure there means.
  const onlyAsked = exitCode === 1 && byDaemon.length > 0 && byDaemon.length === pushes.length;
  if (!onlyAsked || session.signal.aborted || diagnose(transcript, 1).failure.kind !== "registry")
    return { target, trouble: build };
  return { target: { ...target, imageId: transcript.exported.configs[0] ?? null } };
}

export function sentAs(digest: string | null): Partial<Delivery> {
  return { state: "unverified", digest };
}

/** Without buildx, pushing is a command of its own. Stops at the first push that fails. */
async function pushOneByOne(
  session: Session,
  given: Target,
  pushes: readonly Delivery[],
  write: Write,
): Promise<Update<Recording>> {
  let target = given;
  for (const push of pushes) {
    const name = push.name ?? "";
    const digestFile = join(session.scratch, `digest-${randomUUID()}`);
    const args = session.docker.imitation?.pushArguments(target.imageId ?? name, name, digestFile) ?? ["--", name];
    let lastOutput = "";
    const { exitCode, transcript } = await record(session, ["docker", "push", ...args], {}, (stream, text) => {
      lastOutput = (lastOutput + text).slice(-1024);
      return write(stream, text);
    });
    if (exitCode !== 0) return { target, trouble: { exitCode, transcript: { ...transcript, push: name } } };
    const digest = (await readIfWritten(digestFile)) ?? /digest: (sha256:[0-9a-f]{64})/.exec(lastOutput)?.[1];
    target = withDeliveries(target, [push], () => sentAs(digest ?? null));
  }
  return { target };
}

/**
 * When the daemon pushes, buildx reports whatever the first tag names afterwards: the old image if the manifest was
 * dropped, or another job's. The daemon notes on the image what it sent. Null when it does not say.
 */
async function repoDigestsOf(session: Session, { exported }: Transcript): Promise<readonly string[] | null> {
  const [id] = exported.configs;
  return id ? ((await inspectImage(session, id).catch(() => null))?.repoDigests ?? null) : null;
}

function digestAmong(repoDigests: readonly string[], push: Delivery, reported: string | null): string | null {
  const digests = repoDigests
    .filter((known) => isSameRepository(known, push))
    .map((known) => splitReference(known).digest);
  if (digests.includes(reported)) return reported;
  return digests.length === 1 ? (digests[0] ?? null) : null;
}

/** Each node of a builder pushes a digest of its own, and then only the metadata has that of the whole. */
function onlyDigestFor(push: Delivery, { pushed }: Transcript): string | undefined {
  const untagged = pushed.filter(({ name }) => !hasTag(name) && isSameRepository(name, push));
  const digests = new Set(untagged.map(({ digest }) => digest));
  return digests.size === 1 ? [...digests][0] : undefined;
}

function isSameRepository(reference: string, { name }: Delivery): boolean {
  return fullReference(splitReference(reference).repository) === fullReference(splitReference(name ?? "").repository);
}

/** Finished pushes by full image name, each with its digest where the builder printed one. */
function pushesIn(transcript: Transcript): Map<string, string | null> {
  // The docker driver hands each push to the daemon, as a step of its own.
  const byDaemon = transcript.steps.filter(({ operation, status }) => operation === "push-image" && status === "done");
  return new Map<string, string | null>([
    ...byDaemon.map(({ image }) => [fullReference(image ?? ""), null] as const),
    // The nodes of a multi-node builder push by digest, under a name with no tag. The tags come in a later step.
    ...acceptedManifests(transcript)
      .filter(({ name }) => hasTag(name))
      .map(({ name, digest }) => [fullReference(name), digest] as const),
  ]);
}

/** BuildKit prints `done` for a manifest that the registry refused, too: the one that its error names, or else the last. */
function acceptedManifests({ steps, pushed }: Transcript): Transcript["pushed"] {
  const last = pushed.at(-1);
  const exporters = steps.filter(({ operation }) => operation === "export-image");
  if (!last || (exporters.length > 0 && exporters.every(({ status }) => status === "done"))) return pushed;
  const blamed = steps.map(({ error }) => /^failed to push (\S+): /.exec(error ?? "")?.[1]).find(Boolean);
  return pushed.filter((each) => (blamed ? fullReference(each.name) !== fullReference(blamed) : each !== last));
}
