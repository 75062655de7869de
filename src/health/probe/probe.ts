import { setInterval as every } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import { callApi, daemonMessage, daemonMessageOrThrow, statusOf } from "../../docker/api-call.ts";
import { mountContainer, withProbeContainer } from "../../docker/containers.ts";
import type { Image } from "../../docker/images.ts";
import { storeToRead } from "../../docker/store/stores.ts";
import { NoAnswer } from "../../docker/time-limit.ts";
import type { ProbeResult } from "./probe-by-building.ts";
import { probeOnContainerd } from "./probe-on-containerd.ts";

const PING_EVERY_MS = 10_000;

/**
 * Has the daemon mount an image's layers, and runs nothing in it. Each image store has its own probe, and the other
 * one does harm: on containerd a failed create leaks a lease that pins the damaged layer for good, and on overlay2
 * a build leaves cache records on it. Throws when the daemon cannot be reached.
 */
export async function probeImage(
  session: Session,
  image: Pick<Image, "id" | "tags" | "repoDigests" | "platform" | "driver">,
  platforms: readonly string[] = [],
): Promise<ProbeResult> {
  try {
    const { leaksLeases, mountsOnCreate } = await storeToRead(session, image);
    if (!leaksLeases) {
      await whileDaemonAnswers(session, (watched) =>
        withProbeContainer(watched, image, async (name) => mountsOnCreate || mountContainer(watched, name)),
      );
      return { status: "mounts" };
    }
    const unreadable = image.platform === "" && (await whyUnreadable(session, image.id));
    if (unreadable) return { status: "fails", message: unreadable };
    return await whileDaemonAnswers(session, (watched) => probeOnContainerd(watched, image, platforms));
  } catch (error) {
    if (statusOf(error) === null) throw error;
    return { status: isRefusal(error) ? "unknown" : "fails", message: daemonMessage(error) };
  }
}

/** The containerd store shows an image without its configuration as blank, or as missing. Only its history says why. */
export function whyUnreadable(session: Session, name: string): Promise<string | null> {
  return callApi(session, (api) => api.getImage(name).history()).then(() => null, daemonMessageOrThrow);
}

/** From an authorization plugin, or from a proxy on the daemon's socket. */
export function isRefusal(error: unknown): boolean {
  return [401, 403].includes(statusOf(error) ?? 0);
}

/** Unpacking a large image may rightly take long. Pings tell that from a daemon that has frozen. */
async function whileDaemonAnswers<T>(session: Session, probe: (watched: Session) => Promise<T>) {
  const [done, frozen] = [new AbortController(), new AbortController()];
  const keepPinging = async () => {
    for await (const _ of every(PING_EVERY_MS, null, { signal: done.signal })) {
      // Any other error is an answer, or one that the probe meets too.
      await callApi(session, (api) => api.ping()).catch((error) => error instanceof NoAnswer && frozen.abort(error));
    }
  };
  keepPinging().catch(() => {});
  const signal = AbortSignal.any([session.signal, frozen.signal]);
  return probe({ ...session, signal }).finally(() => done.abort());
}
