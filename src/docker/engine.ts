import type { Connection } from "./api-call.ts";
import { type Builder, daemonBuilder } from "./builder/builder.ts";
import { currentContext } from "./client.ts";
import type { ImageStore } from "./store/image-store.ts";
import { findStore } from "./store/stores.ts";

/** What builds, and where images are loaded. */
export interface Engine {
  builder: Builder;
  /** Null when there is no daemon. */
  store: ImageStore | null;
}

export async function engineOf(connection: Connection, builder: Builder): Promise<Engine> {
  const store = (await findStore(connection)) ?? builder.cacheStore;
  // Without buildx, only the daemon tells its builder's store.
  return { builder: builder.buildsInDaemon ? { ...builder, cacheStore: store } : builder, store };
}

/** The daemon's own builder, whichever one is selected. */
export async function daemonEngine(connection: Connection, store: ImageStore | null): Promise<Engine> {
  const name = connection.docker.buildx ? (await currentContext(connection.docker)).name : "default";
  return { builder: daemonBuilder(name, store), store };
}
