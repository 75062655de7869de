import { type Connection, daemonInfo } from "../api-call.ts";
import type { Image } from "../images.ts";
import { capture } from "../process.ts";
import { classic } from "./classic.ts";
import { containerd } from "./containerd.ts";
import type { ImageStore, Signs } from "./image-store.ts";
import { podman } from "./podman.ts";

/** The first that the signs show wins. */
const stores: readonly ImageStore[] = [podman, containerd, classic];

export function storeShownBy(signs: Signs): ImageStore {
  return stores.find((store) => store.isShownBy(signs)) ?? classic;
}

/** By what the daemon says alone, which is enough for reading. */
export async function storeToRead(connection: Connection, image?: Pick<Image, "driver">): Promise<ImageStore> {
  // Other driver names, such as `btrfs`, occur on both stores.
  return image?.driver === "overlay2" ? classic : storeShownBy({ info: await daemonInfo(connection) });
}

/** Throws for a store that the content check cannot read. */
export async function storeToCompare(connection: Connection): Promise<ImageStore> {
  const store = await storeToRead(connection);
  if (!store.isComparable) throw new Error(`the content check cannot read the ${store.name} image store`);
  return store;
}

/** By all signs. Null when there is no daemon. */
export async function findStore(connection: Connection): Promise<ImageStore | null> {
  const { docker, signal } = connection;
  const [info, ...answers] = await Promise.all([
    daemonInfo(connection).catch(() => undefined),
    ...(docker.hasCli ? ["--version", "version"] : []).map((word) => capture(["docker", word], { signal })),
  ]);
  signal.throwIfAborted();
  const versions = answers.map(({ stdout }) => stdout).join("\n");
  return stores.find((store) => store.isShownBy({ info, versions })) ?? null;
}
