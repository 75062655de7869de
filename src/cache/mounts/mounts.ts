// Each mount has entries of its own, so that a change to one uploads no other.

import { mkdir, readdir, rename, stat } from "node:fs/promises";
import { hasPolicy } from "../../context/policy.ts";
import { codeOf } from "../../core/failure.ts";
import { messageOf, type Session } from "../../core/session.ts";
import { formatBytes } from "../../core/wording.ts";
import { hasRun } from "../../log/cache-status.ts";
import { type BuildRequest, hasFlag } from "../../request/request.ts";
import { UnknownPlace } from "../../side/place.ts";
import { SideBuildFailed } from "../../side/side-build.ts";
import { buildFiles } from "../build-files.ts";
import {
  type CacheContext,
  isSafeToSaveAfter,
  type LastBuild,
  MAY_NOT_WRITE,
  NO_CACHE,
  NOTHING_TO_SAVE,
  notSavedAfter,
  type RestoredCache,
  skipped,
  UNCHANGED,
} from "../restored-cache.ts";
import { blobFolder, blobPath, type CacheEntry, DamagedEntry, digestOf, emptyEntry, sizeOf } from "../service/entry.ts";
import { type CacheStore, describeRestore } from "../service/store.ts";
import type { BaseImage } from "./find-mounts.ts";
import { archiveMount, fillMounts, listEmptyMounts } from "./mount-builds.ts";
import { resolveMounts } from "./resolve-mounts.ts";
import { readTarContents } from "./tar-contents.ts";

const HELD_DATA =
  "it already held data, which may be another project's, and pull requests from forks can read what is saved";
const COMMAND_NOT_FOUND = 127;

interface StoredMount {
  identity: string;
  store: CacheStore;
}

export async function restoreMounts(context: CacheContext): Promise<RestoredCache> {
  const { session, request } = context;
  const { usable, blocked, own: identities, bases } = await context.claimMounts(request, () => resolveMounts(context));
  if (usable.length + blocked.length === 0) return skipped("this build has no cache mount");
  const skip = (identity: string, why: string) =>
    session.log.warn(`the cache mount ${identity} is neither restored nor saved: ${why}`);
  for (const { identity, obstacle } of blocked) skip(identity, obstacle);
  if (identities.length === 0) return skipped(usable.length > 0 ? "shared with an earlier target" : "skipped");

  const lookUp = async (identity: string) => {
    const store = context.openStore(identity);
    return { identity, store, key: await store.find() };
  };
  const looked = await Promise.all(identities.map(lookUp));
  const { base, empty } = await findEmpty(session, request, identities, bases);
  for (const identity of identities) if (!empty.includes(identity)) skip(identity, HELD_DATA);
  const mounts = looked.filter(({ identity }) => empty.includes(identity));
  if (mounts.length === 0) return skipped("skipped, every mount already held data");

  const restore = (store: CacheStore, key: string | null, wanted: readonly string[]) =>
    store.restore(key, (entry) => fill(context, base, store.folder, entry, wanted));
  const save = (last: LastBuild) => saveMounts(context, base, mounts, last);
  if (hasFlag(request, "no-cache")) return { note: NO_CACHE, flags: [], save };
  if (looked.some(({ key }) => key !== null)) {
    await Promise.all(mounts.map(({ store, key, identity }) => restore(store, key, [identity])));
    return { note: describeRestored(mounts), flags: [], save };
  }
  // Release 1.0.0 kept all mounts in one entry.
  const joint = context.openStore();
  await restore(joint, await joint.find(), empty);
  for (const { store } of mounts) Object.assign(store, { dropped: joint.dropped, unread: joint.unread });
  return { note: describeRestore(joint), flags: [], save };
}

function describeRestored(mounts: readonly StoredMount[]): string {
  const entries = mounts.flatMap(({ store: { entry } }) => (entry?.items.length ? entry : []));
  const troubled = mounts.find(({ store }) => store.dropped || store.unread);
  if (entries.length === 0) return troubled ? describeRestore(troubled.store) : "miss";
  const bytes = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  return `hit, ${formatBytes(bytes)} restored${share(entries.length, mounts.length)}`;
}

function share(some: number, all: number): string {
  return some < all ? ` for ${some} of ${all} mounts` : "";
}

/** The mounts that hold nothing, and the first image that proved to have the tools. */
async function findEmpty(session: Session, request: BuildRequest, identities: string[], bases: BaseImage[]) {
  const reasons: string[] = [];
  for (const base of bases) {
    try {
      const marks = await readdir(await buildFiles(session, request, listEmptyMounts(base, identities)));
      return { base, empty: identities.filter((_, index) => marks.includes(`${index}`)) };
    } catch (error) {
      session.signal.throwIfAborted();
      if (error instanceof UnknownPlace) throw error;
      reasons.push(`${base.image}: ${messageOf(error)}`);
    }
  }
  throw new Error(`no base image of the build could run /bin/sh and cp (${reasons[0] ?? "there is only scratch"})`);
}

async function fill(
  { session, request }: CacheContext,
  base: BaseImage,
  folder: string,
  entry: CacheEntry,
  identities: readonly string[],
): Promise<void> {
  const wanted = entry.items.filter(({ name }) => identities.includes(name));
  if (wanted.length === 0) return;
  const build = fillMounts(base, folder, wanted, await hasPolicy(session, request));
  await buildFiles(session, request, build).catch((error) => {
    throw blamesArchive(error) ? new DamagedEntry(messageOf(error)) : error;
  });
}

/** The builder, its disk and the registry can fail the build that fills the mounts too, and the image may lack tar. */
function blamesArchive(error: unknown): boolean {
  if (!(error instanceof SideBuildFailed) || error.failure.runExitCode === COMMAND_NOT_FOUND) return false;
  return codeOf(error.failure) === "run/exit" || error.dockerSaid.includes("archive/tar:");
}

async function saveMounts(
  context: CacheContext,
  base: BaseImage,
  mounts: readonly StoredMount[],
  { failure, stepsOfJob, wasRetried }: LastBuild,
): Promise<string> {
  if (!context.access.mayWrite) return MAY_NOT_WRITE;
  if (failure && !isSafeToSaveAfter(failure)) return notSavedAfter(failure);
  const mayHaveChanged = wasRetried || stepsOfJob.some((step) => step.phase === "run" && hasRun(step));
  const saved: number[] = [];
  for (const mount of mounts) {
    const { store } = mount;
    // What a failed build left must not hide an entry that could not be read.
    if ((failure && store.unread) || (store.entry && !mayHaveChanged)) continue;
    // Entries cannot be deleted, so a dropped one has to be hidden behind a newer one, if only an empty one.
    const entry = (await entryIfChanged(context, base, mount)) ?? (store.dropped ? emptyEntry : null);
    if (!entry) continue;
    if (!(await store.upload(entry))) return MAY_NOT_WRITE;
    saved.push(sizeOf(entry));
  }
  if (saved.length === 0) return mounts.some(({ store }) => store.entry) ? UNCHANGED : NOTHING_TO_SAVE;
  return `${formatBytes(saved.reduce((sum, bytes) => sum + bytes))} saved${share(saved.length, mounts.length)}`;
}

async function entryIfChanged(
  { session, request }: CacheContext,
  base: BaseImage,
  { identity, store: { folder, entry } }: StoredMount,
): Promise<CacheEntry | null> {
  const { signal } = session;
  const archive = await buildFiles(session, request, archiveMount(base, identity));
  const { fingerprint, headers } = await readTarContents(archive, signal);
  // A prune empties the mounts, and cached steps do not fill them again. What was restored is then still the best.
  if (headers <= 1) return null;
  const old = entry?.items.find(({ name }) => name === identity);
  if (old && (await readTarContents(blobPath(folder, old.digest), signal)).fingerprint === fingerprint) return null;
  const digest = await digestOf(archive, signal);
  const { size } = await stat(archive);
  await mkdir(blobFolder(folder), { recursive: true });
  await rename(archive, blobPath(folder, digest));
  return { items: [{ name: identity, digest }], blobs: { [digest]: size } };
}
