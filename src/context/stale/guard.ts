// BuildKit keeps a copy of each local context, and does not fetch a file again if its size, date and mode are the same.
// So every build gets a node id under which no copy can hold such a lookalike. Nothing is deleted on the engine.
import { randomUUID } from "node:crypto";
import { mkdtempSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import type { Session } from "../../core/session.ts";
import { asksForLegacyBuilder } from "../../docker/client.ts";
import type { Builds } from "../../request/request.ts";
import {
  dockerfileOnDisk,
  type Listings,
  type LocalContext,
  listDockerfile,
  localContextsOf,
} from "../local-contexts.ts";
import { standInConfig } from "./config-folder.ts";
import type { Listing } from "./file-index.ts";
import { openIndex } from "./open-index.ts";
import { linkTo, redatedCopyOf, removeCopies, withContextAt } from "./other-paths.ts";

export interface Guarded {
  /** Some of their contexts may be at other paths now. */
  builds: Builds;
  /** The contexts that were copied, by the copy's path. */
  copies: ReadonlyMap<string, LocalContext>;
  /** For the Docker command. */
  env: Record<string, string>;
}

/** What the guard saw just before Docker started. */
export interface Listed extends Pick<ReturnType<typeof openIndex>, "withHashes"> {
  builds: Builds;
  contexts: readonly LocalContext[];
}

export interface ListeningSession extends Session {
  /** So that nobody has to list the files again. */
  onListed?(listed: Listed): void;
  /** Made a moment ago. The guard empties it, since any later build must see the files anew. */
  justListed?: Listings;
}

/** Calls `run` with what makes these builds see the files that are on disk. */
export async function withoutStaleFiles<T>(
  session: ListeningSession,
  builds: Builds,
  run: (guarded: Guarded) => Promise<T>,
): Promise<T> {
  const [first] = builds.values();
  const copies = new Map<string, LocalContext>();
  const { buildx, imitation } = session.docker;
  // The legacy builder and Podman read the whole context every time.
  if (!first || imitation || (!buildx && asksForLegacyBuilder())) return run({ builds, copies, env: {} });
  const contexts = await localContextsOf(builds, session.signal, session.justListed);
  session.justListed?.clear();
  // With no file to send, as from a Git context or for a probe, the user's node id will do.
  if (listingsOf(session, builds, contexts, false)?.every(({ files }) => files.length === 0)) {
    session.onListed?.({ builds, contexts, withHashes: (work) => work() });
    return run({ builds, copies, env: {} });
  }

  // Beside a remote main context, only the newest buildx and BuildKit put the node id in a copy's name.
  const nameless = contexts.filter(
    ({ target, folder }) =>
      !contexts.some((main) => main.target === target && main.name === null) && !isOurs(session, folder),
  );
  const { nodeId, isApart, withHashes } = await chooseNodeId(session, builds, contexts, nameless.length > 0);

  const folder = mkdtempSync(join(session.scratch, "contexts-"));
  try {
    const moved = new Map(builds);
    for (const context of isApart ? contexts : nameless) {
      const [made] = [...copies].find(([, { files }]) => files === context.files) ?? [];
      const copy = nameless.includes(context) && (made ?? (await redatedCopyOf(session, context, folder)));
      if (copy) copies.set(copy, context);
      const path = copy || linkTo(context, folder);
      moved.set(context.target, withContextAt(moved.get(context.target) ?? first, context.name, path));
    }
    const env = standInConfig(session.docker, first, join(folder, "config"), nodeId ?? randomUUID());
    session.onListed?.({ builds, contexts, withHashes });
    return await run({ builds: moved, copies, env });
  } finally {
    if (nameless.length > 0) await removeCopies(folder);
  }
}

/**
 * The targets of a Bake share sessions, so any of them may be given another's copy, or one without a node id.
 * Where that could do harm, they are kept apart: each reaches its contexts by paths of its own.
 */
async function chooseNodeId(session: Session, builds: Builds, contexts: readonly LocalContext[], hasNameless: boolean) {
  const choose = async (isApart: boolean) => {
    const listings = listingsOf(session, builds, contexts, isApart);
    const { nodeId, withHashes } = openIndex(`${projectOf(session, builds, contexts)} ${isApart}`, listings ?? []);
    return { nodeId: listings && (await nodeId(session.signal).catch(() => null)), isApart, withHashes };
  };
  if (builds.size === 1) return choose(false);
  const common = hasNameless ? null : await choose(false);
  return common?.nodeId ? common : choose(true);
}

/** Null when some files are not known. */
function listingsOf(session: Session, builds: Builds, contexts: readonly LocalContext[], isApart: boolean) {
  const listings: Listing[] = [];
  for (const { target, name, files } of contexts) {
    if (!files) return null;
    const listing = { name: `${isApart ? target : ""}:${name ?? ""}`, files };
    if (!listings.some((other) => other.name === listing.name && other.files === files)) listings.push(listing);
  }
  // Docker 20.10 reuses its copy of the Dockerfile too. Later ones do not, so that is no reason to keep targets apart.
  for (const [target, request] of builds) {
    const path = dockerfileOnDisk(request);
    if (path && !isOurs(session, path)) listings.push({ name: target, files: listDockerfile(path) });
  }
  return listings;
}

/** The same for a build, its later attempts and its side builds, so that they share a copy. */
function projectOf(session: Session, builds: Builds, [context]: readonly LocalContext[]): string {
  const bake = [...builds.values()][0]?.bake?.of;
  if (!context || isOurs(session, context.folder)) return "";
  return bake ? JSON.stringify([process.cwd(), bake.targets]) : context.folder;
}

/** What is in the scratch folder is at another path in every run. */
function isOurs({ scratch }: Session, path = ""): boolean {
  return [scratch, realpathSync.native(scratch)].some((folder) => path.startsWith(folder + sep));
}
