import type { Connection } from "../api-call.ts";
import type { StoreDisks } from "../disk/disk-space.ts";
import type { ImageStore } from "../store/image-store.ts";
import type { BuilderContainer } from "./builder-container.ts";
import type { AddressOf, BuilderNode } from "./nodes.ts";

/** What holds for every builder of a driver. */
export interface Features {
  /** It is the daemon's own BuildKit, which uses the daemon's images and leaves its result there unasked. */
  buildsInDaemon: boolean;
  /** It runs in or on a Docker daemon, and so on that daemon's machine. */
  needsDaemon: boolean;
  /** Other machines may build on it. */
  isShared: boolean;
  /** buildx starts it when it is stopped. */
  canStart: boolean;
  /** One node may be several BuildKits, among which buildx chooses by itself. */
  hasPods?: boolean;
}

/** Where one builder keeps its state, as far as that can be reached from here. */
export interface Storage {
  /** The image store that holds its cache. Null for a builder that keeps its own. */
  cacheStore: ImageStore | null;
  /** Of the containers that it runs in, on any daemon. */
  containerNames: readonly string[];
  /** Those on the daemon that the CLI talks to. */
  containers(connection: Connection): Promise<BuilderContainer[]>;
  /** `error` is one of the engine's, which may name a folder. */
  disks(connection: Connection, error?: string): Promise<StoreDisks>;
  /** All that it keeps, with what it has released and not yet deleted. Reads every folder there. */
  stateBytes(connection: Connection): Promise<number | null>;
}

/** What `buildx inspect` says of a builder. */
export interface Inspection {
  name: string;
  nodes: readonly BuilderNode[];
  text: string;
}

export interface Driver {
  features: Features;
  /** What it leaves out is out of reach. */
  storageOf?(inspection: Inspection): Partial<Storage>;
  /** What a node is called on every runner, where its endpoint does not tell. */
  addressOf?: AddressOf;
}
