// The stages of the `test` input. Each image is exported once, tested, and then delivered by `release` without a build.
import pLimit from "p-limit";
import { codeOf, Refusal } from "../../core/failure.ts";
import { messageOf } from "../../core/session.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { inspectBuilder } from "../../docker/builder/builder.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { daemonPlatform } from "../../docker/images.ts";
import { notLoadedWarning } from "../../job/default-load.ts";
import { loadsOf } from "../../job/planned-deliveries.ts";
import { retriesPush, type Target, targetNamed, withLoads, withTargets } from "../../job/target.ts";
import { errorOf, tryOn, type Update } from "../../job/update.ts";
import type { Step } from "../../log/transcript.ts";
import { noteTags } from "../../push/note-tags.ts";
import { alignDigests, type Resumed } from "../../push/one-digest.ts";
import { namesNoOutput, tagsOf, withoutExports } from "../../request/exports.ts";
import { type BuildRequest, environmentValue, flagValue, platformsOf, withoutFlags } from "../../request/request.ts";
import { platformToTest } from "../../staging/platform.ts";
import { release } from "../../staging/release.ts";
import { diagnoseTest, runTest } from "../../staging/run-test.ts";
import { hasImage, refuseUnstageable, type Staged, stagingRequest } from "../../staging/staged.ts";
import { discard, identify, newStaged, planLoad } from "../../staging/temporary-image.ts";
import { verifyLoadedContents } from "../../verify/verify-contents.ts";
import { verifyLoad } from "../../verify/verify-load.ts";
import { fromCache, runJob, withEarlierSteps } from "./build.ts";
import { withFailedRun, withTrouble, withUpdates } from "./failures.ts";
import { showEarly } from "./for-user.ts";
import { dueIn, type Scope, type SoFar } from "./result.ts";

/** Each request that is open to the daemon at one time starts a `docker` of its own. */
const DISCARDS_AT_ONCE = 4;

/** Comes before the build. */
export async function refuseUntestable(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { job, limited, settings } = scope;
  if (!settings.test) return soFar;
  const tested = dueIn(soFar).filter(hasImage);
  if (!job.targets.some(hasImage)) {
    const message = "there is no image to test";
    if (!job.isBake) throw new Refusal("config/invalid", message, "add an output that is an image, or remove test");
    if (soFar.plan.number === 1) limited.log.warn(`${message}, so the test does not run`);
  }
  if (!tested[0]) return soFar;

  const name = flagValue(tested[0].request, "builder");
  const own = await daemonPlatform(limited).catch(async (error) => {
    const builder = await inspectBuilder(limited.docker, name, limited.signal).catch(() => null);
    const message = `test needs a Docker daemon, and none answers: ${messageOf(error)}`;
    // The build needs that daemon too, and recovery waits for it.
    const code = builder?.needsDaemon === false ? "config/unsupported" : "engine/unavailable";
    throw new Refusal(code, message, "start a Docker daemon on this machine, or remove test");
  });
  const refusals = tested.map((each) =>
    tryOn(each, async (target) => {
      const platforms = platformsFor(target.request);
      if (platforms.length > 0) platformToTest(platforms, own);
      refuseUnstageable(target.request, false);
      return { target };
    }),
  );
  return withUpdates(scope, soFar, await Promise.all(refusals));
}

function platformsFor(request: BuildRequest): string[] {
  const given = platformsOf(request);
  return given.length > 0
    ? given
    : (environmentValue(request, "DOCKER_DEFAULT_PLATFORM")?.split(",").filter(Boolean) ?? []);
}

export async function test(scope: Scope, built: SoFar): Promise<SoFar> {
  const { limited, settings } = scope;
  const due = dueIn(built);
  if (!settings.test || built.failures.length > 0 || !due.some(hasImage)) return built;

  const hasBuildx = limited.docker.buildx !== null;
  const builder =
    built.transcript?.builder ??
    (await inspectBuilder(limited.docker, due[0] ? flagValue(due[0].request, "builder") : null, limited.signal));
  const { buildsInDaemon } = featuresOf(builder);
  for (const { request } of due.filter(hasImage)) refuseUnstageable(request, buildsInDaemon);
  const staged = due.filter(hasImage).map((target) => newStaged(limited, target, buildsInDaemon));
  const requests = due.map(({ name, request }) => {
    const own = staged.find(({ target }) => target === name);
    return [
      name,
      own ? stagingRequest(fromCache(request), own, hasBuildx) : withoutExports(fromCache(request)),
    ] as const;
  });
  const { run, soFar: ran } = await runJob(scope, built, new Map(requests));

  // Until its delivery, the metadata describes no image that the user has.
  const targets = ran.targets.map((target) => (run.builds.has(target.name) ? { ...target, metadata: null } : target));
  const withMetadata = staged.map((each) => ({ ...each, metadata: metadataOf(targetNamed(ran.targets, each.target)) }));
  let soFar: SoFar = { ...ran, targets, staged: withMetadata };
  // Nothing may throw from here on, or `discardStaged` would not know the temporary names.
  const orTrouble = (target: string | null) => (thrown: unknown) =>
    withTrouble(scope, soFar, { target, trouble: errorOf(thrown) });
  soFar = withEarlierSteps(await withFailedRun(scope, soFar, run).catch(orTrouble(null)), built);
  if (soFar.failures.length > 0) return soFar;

  for (const each of withMetadata) {
    try {
      const loading = await planLoad(limited, targetNamed(soFar.targets, each.target), each);
      const loaded = { ...each, addedAt: loading?.addedAt };
      soFar = withStaged(soFar, loaded);
      await loading?.load(each.name);
      soFar = await testOne(scope, soFar, loaded, settings.test);
    } catch (thrown) {
      soFar = await orTrouble(each.target)(thrown);
    }
    // Anything but a failed test is likely to hit the other targets too.
    const last = soFar.failures.at(-1)?.diagnosis.failure;
    if (last && !(settings.keepGoing && last.kind === "test")) break;
  }
  return soFar;
}

/** With the user's names in place of the temporary one. */
function metadataOf({ metadata, request }: Target): string | null {
  const names = tagsOf(request).join(",") || undefined;
  return metadata && JSON.stringify({ ...JSON.parse(metadata), "image.name": names }, null, 2);
}

function withStaged(soFar: SoFar, newer: Staged): SoFar {
  return { ...soFar, staged: soFar.staged?.map((each) => (each.target === newer.target ? newer : each)) };
}

async function testOne(scope: Scope, before: SoFar, staged: Staged, commands: string): Promise<SoFar> {
  const { job, limited } = scope;
  const target = targetNamed(before.targets, staged.target);
  const image = await identify(limited, staged.name);
  if (!image) throw new Refusal("load/missing", "the daemon does not have the image to test", "check the daemon's log");
  const known = withStaged(before, { ...staged, id: image.id });
  const what = job.isBake ? target.name : "the image";
  if (image.contents === target.passedTest) {
    limited.log.info(`Not testing ${what} again: it is unchanged since it passed`);
    return known;
  }

  const platforms = platformsFor(target.request);
  const platform = platformToTest([image.platform], await daemonPlatform(limited));
  const only = platforms.length > 1 ? ` on ${platform}, this machine's platform. The others are not tested` : "";
  limited.log.info(`Testing ${what}${only}`);
  const run = await runTest(limited, {
    commands,
    image: staged.name,
    target: job.isBake ? target.name : null,
    hidden: scope.settings.hiddenFromTest,
  });
  const { transcript } = known;
  const soFar = { ...known, transcript: transcript && { ...transcript, steps: [...transcript.steps, run.step] } };
  if (limited.signal.aborted) {
    const stopped = await withTrouble(scope, soFar, { target: target.name, trouble: errorOf(limited.signal.reason) });
    return stopped === soFar ? soFar : inTest(stopped, target, run.step);
  }
  if (run.exitCode !== 0) {
    const diagnosis = diagnoseTest(run, commands);
    const trouble = (await damageIn(scope, soFar, target, staged, image.id, diagnosis)) ?? { diagnosis };
    return withTrouble(scope, soFar, { target: target.name, trouble });
  }
  // A name that is gone does no harm, since the image is delivered by its id.
  if (((await identify(limited, staged.name)) ?? image).id !== image.id) {
    const message = "the test gave the name $IMAGE to another image, so what was built may not have been tested";
    const trouble = new Refusal("config/invalid", message, "give the test's own images other names");
    return withTrouble(scope, soFar, { target: target.name, trouble });
  }
  return { ...soFar, targets: withTargets(soFar.targets, [{ ...target, passedTest: image.contents }]) };
}

/** Makes the last failure, a timeout or a cancel, say that the test was running. */
function inTest(soFar: SoFar, { name }: Target, step: Step): SoFar {
  const failures = soFar.failures.map(({ diagnosis, ...rest }) => {
    if (diagnosis !== soFar.failures.at(-1)?.diagnosis) return { ...rest, diagnosis };
    const failure = { ...diagnosis.failure, message: `${diagnosis.failure.message}, in the test`, step: step.name };
    return { target: name, diagnosis: { ...diagnosis, failure, step, running: [step], output: step.output } };
  });
  return { ...soFar, failures };
}

/** The test ran on the daemon's copy of the image, which can be damaged where the builder's is not. */
async function damageIn(scope: Scope, soFar: SoFar, target: Target, { name }: Staged, id: string, failed: Diagnosis) {
  const { limited, settings, checks } = scope;
  const asLoad: Target = {
    ...target,
    request: withoutFlags(target.request, "platform"),
    imageId: id,
    deliveries: [{ kind: "load", name, state: "unverified", digest: null }],
  };
  const { trouble } = await tryOn(asLoad, async (each): Promise<Update> => {
    const mounted = settings.verifyLoad ? await verifyLoad(limited, each) : { target: each };
    if (mounted.trouble || settings.verifyContents === "never") return mounted;
    const onWait = await showEarly(scope, soFar, { target: target.name, diagnosis: failed });
    return verifyLoadedContents(limited, checks, each, { failed, onWait });
  });
  if (!trouble || !("diagnosis" in trouble)) return null;
  // The test itself may have removed the image.
  return ["load/cache-corrupt", "engine/unavailable"].includes(codeOf(trouble.diagnosis.failure)) ? trouble : null;
}

/** Takes the place of the build that would deliver a target, if its image is staged. */
export async function releaseStaged({ watched, settings }: Scope, soFar: SoFar, resumed: Resumed): Promise<Resumed> {
  const { request, target: given } = resumed;
  const staged = soFar.staged?.find(({ target }) => target === given.name);
  const transcript = given.transcript ?? soFar.transcript;
  if (!staged || !request || !transcript) return resumed;

  let ready = settings.verifyPush && !retriesPush(given) ? await noteTags(watched, given) : given;
  if (namesNoOutput(given.request)) {
    if (!staged.layout) ready = { ...ready, deliveries: loadsOf(given.request) };
    else if (tagsOf(given.request).length > 0) watched.log.warn(notLoadedWarning(null));
  }
  const sent = await release(watched, ready, request, staged, transcript);
  const { target, trouble } = sent.trouble ? sent : await alignDigests(watched, sent.target);
  return trouble ? { target, trouble } : { target: withLoads({ ...target, status: "built" }, { state: "unverified" }) };
}

/** Comes after `deliver`, however the attempt has gone. */
export async function discardStaged({ session }: Scope, soFar: SoFar): Promise<SoFar> {
  const staged = soFar.staged ?? [];
  await pLimit(DISCARDS_AT_ONCE).map(staged, (each) => discard(session, each, targetNamed(soFar.targets, each.target)));
  return { ...soFar, staged: [] };
}
