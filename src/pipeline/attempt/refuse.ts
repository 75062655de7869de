// Refuses before the build what could only fail after it.
import { Refusal } from "../../core/failure.ts";
import { daemonAbsence } from "../../docker/daemon-absence.ts";
import { daemonPlatform } from "../../docker/images.ts";
import { tryOn } from "../../job/update.ts";
import { sharedBuilderOf } from "../../recover/node-that-built.ts";
import { routedPlatformsOf } from "../../request/builder.ts";
import { insistsOnLoad } from "../../request/exports.ts";
import { platformToTest } from "../../staging/platform.ts";
import { hasImage, refuseUnstageable } from "../../staging/staging-request.ts";
import { withUpdates } from "./failures.ts";
import { dueIn, type Scope, type SoFar } from "./result.ts";

export async function refuseImpossible(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { job, limited, settings } = scope;
  if (settings.test && !job.targets.some(hasImage)) {
    const message = "there is no image to test";
    if (!job.isBake) throw new Refusal("config/invalid", message, "add an output that is an image, or remove test");
    if (soFar.plan.number === 1) limited.log.warn(`${message}, so the test does not run`);
  }
  const tested = settings.test ? dueIn(soFar).filter(hasImage) : [];

  // Any other builder needs the daemon itself. With this one, buildx builds the whole image and then reports a closed pipe.
  const request = (tested[0] ?? dueIn(soFar).find(({ request }) => insistsOnLoad(request)))?.request;
  const builder = request && (await sharedBuilderOf(limited, { request, transcript: null }));
  const absence = builder && !builder.needsDaemon && (await daemonAbsence(limited));
  if (absence) {
    const [what, instead] = tested[0]
      ? ["test", "remove test"]
      : [`loading an image from the builder ${builder.name}`, "push the image or write it to a file"];
    // Recovery waits for a daemon that the machine has.
    const code = absence.isExpected ? "engine/unavailable" : "config/unsupported";
    const hint = `${instead}, or start a Docker daemon on this machine`;
    throw new Refusal(code, `${what} needs a Docker daemon, and ${absence.words}`, hint);
  }

  // The build reports a daemon that does not answer.
  const own = tested[0] && (await daemonPlatform(limited).catch(() => null));
  const refusals = tested.map((each) =>
    tryOn(each, async (target) => {
      const platforms = routedPlatformsOf(target.request);
      if (own && platforms.length > 0) platformToTest(platforms, own);
      refuseUnstageable(target.request, false);
      return { target };
    }),
  );
  return withUpdates(scope, soFar, await Promise.all(refusals));
}
