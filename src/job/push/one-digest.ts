// A push that stopped halfway, or whose tags got different digests, is finished so that all tags name one image.
import { attributesOf } from "../../core/attributes.ts";
import { codeOf, Refusal } from "../../core/failure.ts";
import { type Session, withTimeLimit } from "../../core/session.ts";
import { diagnose } from "../../diagnose/diagnose.ts";
import { splitReference } from "../../docker/reference.ts";
import { copyImage } from "../../docker/registry/copy-image.ts";
import { isIndex } from "../../docker/registry/repository.ts";
import {
  type Delivery,
  hasArrived,
  hasOtherOutputs,
  isPushed,
  type JobRun,
  namesOf,
  ownPushesOf,
  type Pushing,
  type Target,
} from "../job.ts";
import { namesNoOutput, pushingOutputsOf, withOnlyPushesOf } from "../request/exports.ts";
import { type BuildRequest, flagValue, flagValues, hasFlag, withFlags } from "../request/request.ts";
import { digestOf } from "../result.ts";
import { type Recording, record } from "../run-build.ts";
import { type Answer, lookUpPushes, unanswered } from "./look-up.ts";
import { markPushed } from "./record.ts";

type Build = (request: BuildRequest) => Promise<JobRun>;
type Answers = ReadonlyMap<Delivery, Answer>;

const BUSY_HINT = "build again when the registry has recovered";
/** Only the layers that the two registries hold in different forms are copied, and those are a base image's. */
const COPY_SECONDS = 600;

/** Stands in for the build of an attempt that follows a push. */
export async function resumePush(session: Session, target: Target, pushing: Pushing, build: Build): Promise<JobRun> {
  const { transcript } = pushing;
  const buildPushing = (pushes: Delivery[]) => build(withOnlyPushesOf(target.request, namesOf(pushes)));
  const finish = async () => {
    pushing.isDone = true;
    if (digestOf(target) === pushing.digests.at(-1)) Object.assign(target, pushing.result);
    return (await buildWithoutPushing(target, build)) ?? { transcript, failed: null };
  };
  pushing.isDone = false;
  if (isPushed(target)) return finish();
  const answers = await lookUpPushes(session, target);
  const pushes = ownPushesOf(target);
  if (pushes.length === 0 || (isPushed(target) && !pushing.metDamage)) return finish();
  waitForBusyRegistry(answers);

  const source = sourceOf(target, pushing);
  if (!source || pushing.metDamage) return buildPushing(pushes);
  const rest = pushes.filter((push) => !hasArrived(push) || push.digest !== source.digest);
  const skipsCache = hasFlag(target.request, "no-cache") || hasFlag(target.request, "no-cache-filter");
  // A cached build of a single manifest has the same digest again. An attestation has the time of its build.
  if (!transcript.exported.hasIndex && !skipsCache) {
    const run = await buildPushing(rest);
    return run.failed || isPushed(target) ? run : buildPushing(pushes);
  }
  // What is loaded or written must be the image that is pushed.
  if ((skipsCache && hasOtherOutputs(target)) || !session.docker.buildx || !canCopy(answers, source, rest))
    return buildPushing(pushes);

  const command = await copy(session, target, source, rest);
  if (!command) return finish();
  const code = codeOf(diagnose(command.transcript, command.exitCode ?? 1).failure);
  // Only the builder may be able to reach the registry's storage.
  const mayPass = code === "registry/unavailable" && !pushing.copyFailed;
  pushing.copyFailed ||= mayPass;
  const isFinal = mayPass || code === "registry/rate-limited" || code === "registry/denied" || session.signal.aborted;
  return isFinal ? { transcript, failed: { target, command } } : buildPushing(pushes);
}

/**
 * The classic image stores reuse whichever copy of a layer a registry has, so one push can give two registries two
 * digests. Returns the copy that failed, if another attempt can help. Otherwise verification warns of the difference.
 */
export async function alignDigests(session: Session, target: Target): Promise<Recording | null> {
  const answers = await lookUpPushes(session, target);
  const [source, ...others] = ownPushesOf(target).filter(hasArrived);
  const rest = others.filter(({ digest }) => digest !== source?.digest);
  if (!source || rest.length === 0 || !canCopy(answers, source, rest)) return null;
  if (session.docker.buildx) {
    const command = await copy(session, target, source, rest);
    if (!command) return null;
    const { reason } = diagnose(command.transcript, command.exitCode ?? 1).failure;
    if (reason === "rate-limited" || reason === "unavailable") return command;
  }
  for (const push of rest) await copyWithoutBuildx(session, source, push);
  return null;
}

/** Throws if another attempt can help. */
async function copyWithoutBuildx(session: Session, { name, digest }: Delivery, push: Delivery): Promise<void> {
  session.log.info(`Copying ${splitReference(name ?? "").repository}@${digest} to ${push.name}`);
  const end = new AbortController();
  const limited = withTimeLimit({ ...session, signal: AbortSignal.any([session.signal, end.signal]) }, COPY_SECONDS);
  try {
    await copyImage(limited, name ?? "", digest ?? "", push.name ?? "");
    markPushed(push, digest);
  } catch (error) {
    session.signal.throwIfAborted();
    const { why, passing } = unanswered(error);
    const message = `could not copy the image to ${push.name}: ${why}`;
    if (passing) throw new Refusal(`registry/${passing}`, message, BUSY_HINT);
    session.log.info(message);
  } finally {
    end.abort();
  }
}

/** Pushing without asking could take a tag back, or be refused for an immutable one. A registry that answered before will again. */
function waitForBusyRegistry(answers: Answers): void {
  for (const [push, answer] of answers) {
    if (answer.is !== "unknown" || !answer.passing || !hasArrived(push) || push.before === undefined) continue;
    const message = `cannot finish the push, because the registry does not show ${push.name}: ${answer.why}`;
    throw new Refusal(`registry/${answer.passing}`, message, BUSY_HINT);
  }
}

/** A tag with the newest digest that has arrived. Null where no one tag can stand for all. */
function sourceOf(target: Target, { digests }: Pushing): Delivery | null {
  if (pushingOutputsOf(target.request).length > 1) return null;
  const arrived = ownPushesOf(target).filter((push) => hasArrived(push) && !push.byDigest);
  const newest = digests.findLast((digest) => arrived.some((push) => push.digest === digest));
  const candidates = arrived.filter(({ digest }) => digest === newest);
  return candidates.find(({ state }) => state === "verified") ?? candidates[0] ?? null;
}

/** The copy runs on this machine, and not on the builder. */
function canCopy(answers: Answers, source: Delivery, rest: Delivery[]): boolean {
  const isInReach = (answer?: Answer) => answer?.is !== "unknown" || answer.passing !== undefined;
  return answers.get(source)?.is === "live" && rest.every((push) => isInReach(answers.get(push)));
}

/** Points the other tags at the source's image, in any registry. The source is not touched. Returns the command if it fails. */
async function copy(session: Session, target: Target, source: Delivery, rest: Delivery[]): Promise<Recording | null> {
  const image = `${splitReference(source.name ?? "").repository}@${source.digest}`;
  const builder = flagValue(target.request, "builder");
  const options = [
    ...(builder ? [`--builder=${builder}`] : []),
    // buildx otherwise wraps a single manifest in an index. The flag came with buildx 0.15.
    ...(source.descriptor && isIndex(source.descriptor) ? [] : ["--prefer-index=false"]),
    ...namesOf(rest).map((name) => `--tag=${name}`),
  ];
  session.log.info(`Copying ${image} to ${rest.length === 1 ? rest[0]?.name : `the other ${rest.length} tags`}`);
  const argv = [
    ...(session.docker.buildx ?? ["buildx"]),
    "imagetools",
    "create",
    "--progress=plain",
    ...options,
    "--",
    image,
  ] as const;
  const command = await session.log.relay((write) => record(session, argv, {}, write));
  if (command.exitCode !== 0) return command;
  for (const push of rest) markPushed(push, source.digest);
  return null;
}

/** What the failed push took down with it: a load, files, or the export of a cache. Null when there is nothing. */
async function buildWithoutPushing(target: Target, build: Build): Promise<JobRun | null> {
  const request = withOnlyPushesOf(target.request, []);
  const exportsCache = flagValues(request, "cache-to").some((value) => attributesOf(value).get("type") !== "inline");
  if (!exportsCache && !hasOtherOutputs(target)) return null;
  return build(namesNoOutput(request) ? withFlags(request, { name: "output", value: "type=cacheonly" }) : request);
}
