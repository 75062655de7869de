import { randomUUID } from "node:crypto";
import { setInterval as every } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import {
  type Connection,
  callApi,
  daemonInfo,
  daemonMessage,
  daemonMessageOrThrow,
  statusOf,
  withTimeToCleanUp,
} from "../../docker/api-call.ts";
import { removeContainer } from "../../docker/containers.ts";
import type { Image } from "../../docker/images.ts";
import { CALL_SECONDS, LONG_CALL_SECONDS, NoAnswer } from "../../docker/time-limit.ts";
import { probeOnContainerd } from "./probe-on-containerd.ts";
import type { ProbeResult } from "./probe-result.ts";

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
    // Other driver names, such as `btrfs`, occur on both stores.
    const usesContainerd = image.driver !== "overlay2" && (await daemonInfo(session)).usesContainerd;
    if (!usesContainerd) return await whileDaemonAnswers(session, (watched) => probeByCreating(watched, image));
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

function probeByCreating(session: Session, image: Pick<Image, "id" | "driver">): Promise<ProbeResult> {
  return withProbeContainer(session, image, async () => ({ status: "mounts" }));
}

/** It is never started. On the containerd store, only for an image that is known to mount. */
export async function withProbeContainer<T>(
  connection: Connection,
  { id, driver }: Pick<Image, "id" | "driver">,
  use: (name: string) => Promise<T>,
): Promise<T> {
  const cleaning = withTimeToCleanUp(connection);
  const name = `buildmedic-probe-${randomUUID()}`;
  // An image without a command cannot be created otherwise.
  const settings = { name, Image: id, Entrypoint: ["/never-started"], NetworkDisabled: true };
  // vfs copies the whole image.
  const seconds = driver === "vfs" ? LONG_CALL_SECONDS : CALL_SECONDS;
  await callApi(cleaning, (api) => api.createContainer({ ...settings, HostConfig: { NetworkMode: "none" } }), seconds);
  try {
    return await use(name);
  } finally {
    // A container that cannot be removed does not change what the probe found.
    await removeContainer(cleaning, name, true).catch(() => {});
  }
}
