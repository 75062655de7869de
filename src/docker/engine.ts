import type { Connection } from "./api-call.ts";
import type { Builder } from "./builder/builder.ts";
import type { ImageStore } from "./store/image-store.ts";
import { findStore } from "./store/stores.ts";

/** What builds, and where images are loaded. */
export interface Engine {
  builder: Builder;
  /** Null when there is no daemon. */
  store: ImageStore | null;
}

export async function engineOf(connection: Connection, builder: Builder): Promise<Engine> {
  return { builder, store: (await findStore(connection)) ?? builder.cacheStore };
}
