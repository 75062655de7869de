// The stage of the `test` input. Each image is exported once and tested, and `deliver` takes it from that export.
import { codeOf, type Failure, Refusal } from "../../core/failure.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { inspectBuilder } from "../../docker/builder/builder.ts";
import { daemonPlatform, inspectImage } from "../../docker/images.ts";
import { loadsOf } from "../../job/planned-deliveries.ts";
import type { Staged } from "../../job/staged.ts";
import { type Target, targetNamed } from "../../job/target.ts";
import { errorOf, tryOn, type Update } from "../../job/update.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import { routedPlatformsOf } from "../../request/builder.ts";
import { namesNoOutput, tagsOf, withoutExports } from "../../request/exports.ts";
import { type BuildRequest, flagValue, withoutFlags } from "../../request/request.ts";
import { platformToTest } from "../../staging/platform.ts";
import { diagnoseTest, runTest } from "../../staging/run-test.ts";
import { hasImage, refuseUnstageable, stagingRequest } from "../../staging/staging-request.ts";
import { loadStaged, newStaged } from "../../staging/temporary-image.ts";
import { nameForTest } from "../../staging/watch-daemon.ts";
import { verifyLoadedContents } from "../../verify/loaded-contents.ts";
import { verifyLoad } from "../../verify/verify-load.ts";
import { fromCache, runUndelivered, withEarlierSteps } from "./build.ts";
import { withTrouble } from "./failures.ts";
import { showEarly } from "./for-user.ts";
import { dueIn, type Scope, type SoFar, type TargetFailure, withChanged } from "./result.ts";

export async function test(scope: Scope, built: SoFar): Promise<SoFar> {
  const { limited, settings } = scope;
  const tested = dueIn(built).filter(hasImage);
  if (!settings.test || built.failures.length > 0 || !tested[0]) return built;

  const name = flagValue(tested[0].request, "builder");
  const { buildsInDaemon, loadsByDefault } = await inspectBuilder(limited.docker, name, limited.signal);
  for (const { request } of tested) refuseUnstageable(request, buildsInDaemon);
  const placed = tested.map((target) => ({
    ...target,
    deliveries: loadsByDefault && namesNoOutput(target.request) ? loadsOf(target.request) : target.deliveries,
    staged: newStaged(limited, buildsInDaemon),
  }));
  const requestOf = ({ request, staged }: Target) =>
    staged
      ? stagingRequest(fromCache(request), staged, limited.docker.buildx !== null)
      : withoutExports(fromCache(request));

  const start = withChanged(built, placed);
  const requests = new Map(dueIn(start).map((target) => [target.name, requestOf(target)]));
  // Nothing may throw from here on, or `discardStaged` would not know the temporary names.
  const ran = await runUndelivered(scope, start, requests).catch((thrown) =>
    withTrouble(scope, start, { target: null, trouble: errorOf(thrown) }),
  );
  let soFar = withEarlierSteps(ran, built);
  if (soFar.failures.length > 0)
    return { ...soFar, failures: soFar.failures.map((each) => unlessInLayout(each, placed)) };

  for (const { name, staged } of placed) {
    try {
      const exported = targetNamed(soFar.targets, name);
      const target = { ...exported, staged: await loadStaged(limited, exported, staged) };
      soFar = withChanged(soFar, [target]);
      soFar = await testOne(scope, soFar, target, settings.test);
    } catch (thrown) {
      soFar = await withTrouble(scope, soFar, { target: name, trouble: errorOf(thrown) });
    }
    // Anything but a failed test is likely to hit the other targets too.
    const last = soFar.failures.at(-1)?.diagnosis.failure;
    if (last && !(settings.keepGoing && last.kind === "test")) break;
  }
  return soFar;
}

/** An output that cannot be written is the app's mistake, but a layout's place is our choice. */
function unlessInLayout(failed: TargetFailure, placed: readonly Target[]): TargetFailure {
  const { failure, cause } = failed.diagnosis;
  if (failure.kind !== "config" || !placed.some(({ staged }) => staged?.layout && cause.includes(staged.layout)))
    return failed;
  const hint = "make room in the runner's temporary folder, where the image waits for its test";
  const blamed: Failure = { ...failure, owner: "platform", transient: null, hint };
  return { ...failed, diagnosis: { ...failed.diagnosis, failure: blamed } };
}

async function testOne(
  scope: Scope,
  before: SoFar,
  target: Target & { staged: Staged },
  commands: string,
): Promise<SoFar> {
  const { job, limited, settings } = scope;
  const { name, request, staged, imageId } = target;
  const image = await inspectImage(limited, staged.name);
  if (!image || !before.transcript)
    throw new Refusal("load/missing", "the daemon does not have the image to test", "check the daemon's log");
  const platform = platformToTest([image.platform], await daemonPlatform(limited));
  const afterTest = await nameForTest(limited, image.id, staged.alias);

  const only = routedPlatformsOf(request).length > 1 ? ` on ${platform}, this machine's platform, and on no other` : "";
  limited.log.info(`Testing ${job.isBake ? name : "the image"}${only}`);
  const subject = { image: staged.alias, target: job.isBake ? name : null };
  const run = await runTest(limited, { commands, ...subject, hidden: settings.hiddenFromTest });
  const withTest = (log: Transcript) => ({ ...log, steps: [...log.steps, run.step] });
  const soFar = { ...before, transcript: withTest(before.transcript) };
  if (limited.signal.aborted) return withStop(scope, soFar, name, run.step);
  const named = await afterTest(run.exitCode !== 0).catch(errorOf);
  if (named instanceof Error) return withTrouble(scope, soFar, { target: name, trouble: named });
  if (run.exitCode !== 0) {
    const diagnosis = diagnoseTest(run, commands);
    const trouble = (await damageIn(scope, soFar, target, image.id, diagnosis)) ?? { diagnosis };
    return withTrouble(scope, soFar, { target: name, trouble });
  }
  if ((named ?? image).id !== image.id) {
    const message = "the test gave the name $IMAGE to another image, so what was built may not have been tested";
    const trouble = new Refusal("config/invalid", message, "give the test's own images other names");
    return withTrouble(scope, soFar, { target: name, trouble });
  }
  const transcript = withTest(target.transcript ?? before.transcript);
  const metadata = before.provenances.get(name) ?? null;
  const passed = { id: image.id, imageId, metadata: metadata && withOwnNames(metadata, request), transcript };
  return withChanged(soFar, [{ ...target, staged: { ...staged, passed } }]);
}

function withOwnNames(metadata: string, request: BuildRequest): string {
  return JSON.stringify({ ...JSON.parse(metadata), "image.name": tagsOf(request).join(",") || undefined }, null, 2);
}

/** Adds the timeout or the cancel, and that the test was running. */
async function withStop(scope: Scope, soFar: SoFar, target: string, step: Step): Promise<SoFar> {
  const { failures } = await withTrouble(scope, soFar, { target, trouble: errorOf(scope.limited.signal.reason) });
  const added = failures.slice(soFar.failures.length).map(({ diagnosis }) => {
    const failure = { ...diagnosis.failure, message: `${diagnosis.failure.message}, in the test`, step: step.name };
    return { target, diagnosis: { ...diagnosis, failure, step, running: [step], output: step.output } };
  });
  return { ...soFar, failures: [...soFar.failures, ...added] };
}

/** The test ran on the daemon's copy of the image, which can be damaged where the builder's is not. */
async function damageIn(scope: Scope, soFar: SoFar, target: Target, id: string, failed: Diagnosis) {
  const { limited, settings, checks } = scope;
  const asLoad: Target = {
    ...target,
    request: withoutFlags(target.request, "platform"),
    imageId: id,
    deliveries: [{ kind: "load", name: null, state: "unverified", digest: null }],
  };
  const { trouble } = await tryOn(asLoad, async (each): Promise<Update> => {
    const mounted = settings.verifyLoad ? await verifyLoad(limited, each) : { target: each };
    if (mounted.trouble || settings.verifyContents === "never") return mounted;
    const onWait = await showEarly(scope, soFar, { target: target.name, diagnosis: failed });
    return verifyLoadedContents(limited, checks, each, { failed, onWait });
  });
  if (!trouble || !("diagnosis" in trouble)) return null;
  // The test itself may have pruned the image.
  return ["load/cache-corrupt", "load/disk-full", "engine/unavailable"].includes(codeOf(trouble.diagnosis.failure))
    ? trouble
    : null;
}
