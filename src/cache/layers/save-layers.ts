import { formatBytes } from "../../core/wording.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { type Flag, hasFlag } from "../../request/request.ts";
import { runSideBuildOrThrow } from "../../side/side-build.ts";
import {
  type CacheContext,
  isSafeToSaveAfter,
  type LastBuild,
  MAY_NOT_WRITE,
  NOTHING_TO_SAVE,
  notSavedAfter,
  UNCHANGED,
} from "../restored-cache.ts";
import { withoutQueries } from "../service/client.ts";
import { type CacheEntry, emptyEntry, sizeOf } from "../service/entry.ts";
import type { CacheStore } from "../service/store.ts";
import { exportArchive } from "./archive.ts";
import type { Blame } from "./blame.ts";
import { buildsToExport, COMPLETE, hasNewSteps, PARTIAL } from "./export-layers.ts";
import { checkExport, ExportFailed, exportTo, isPaused, newScope, oneMoreFailure } from "./gha.ts";

export interface RestoredLayers {
  context: CacheContext;
  store: CacheStore;
  /** The entry that was restored, even if it has been dropped since. */
  found: CacheEntry | null;
  /** What we added to the build. */
  imports: readonly Flag[];
  exports: readonly Flag[];
  /** Where the build itself exports. Null when layers are saved as archives. */
  scope: string | null;
  /** The failures after which some of those flags were taken out again. */
  blamed: ReadonlyMap<Blame, Diagnosis>;
}

export async function saveLayers(restored: RestoredLayers, last: LastBuild): Promise<string> {
  const { context, store, found, imports, scope, blamed } = restored;
  const { failure } = last;
  if (blamed.has("import")) await store.drop("the build failed to import its cache");
  else warnIfUnread(restored, last);
  if (!context.access.mayWrite) return MAY_NOT_WRITE;

  const importFailed = found?.scopes && (blamed.has("import") || blamed.has("service"));
  // An empty entry only hides a dropped one, so building on it does not show that the trouble is over.
  const carried = found?.scopes || found?.items.length ? undefined : found?.ghaFailures;
  let ghaFailures = importFailed ? oneMoreFailure(found, Date.now()) : carried;
  const upload = async (made: CacheEntry | null) => {
    // Entries cannot be deleted, so a dropped one has to be hidden behind a newer one, if only an empty one.
    const entry = made ?? (store.dropped ? emptyEntry : null);
    if (!entry) return store.entry ? UNCHANGED : NOTHING_TO_SAVE;
    if (!(await store.upload({ ...entry, ghaFailures }))) return MAY_NOT_WRITE;
    return entry.scopes ? "new layers saved" : `${formatBytes(sizeOf(entry))} saved`;
  };
  if (failure && (store.unread || !isSafeToSaveAfter(failure))) {
    if (store.dropped) await upload(null);
    return notSavedAfter(failure);
  }

  const flags = last.request.flags.filter((flag) => store.entry || !imports.includes(flag));
  const again = { ...last, request: { ...last.request, flags } };
  // What finished in a failed build joins the last success, so both have to be of one format.
  const joinsArchive = failure && store.entry?.items.length;
  if (!scope || joinsArchive || isPaused(ghaFailures, Date.now())) {
    ghaFailures ??= found?.ghaFailures;
    return upload(await exportArchive(context, store, again));
  }
  const made = await exportToGha(restored, scope, again).catch((error: unknown) => {
    if (error instanceof ExportFailed) return error;
    throw error;
  });
  if (!(made instanceof ExportFailed)) return upload(made);
  if (!made.isRateLimit) ghaFailures = oneMoreFailure(found, Date.now());
  // An unchanged archive is saved again, because the next job has to learn of the failure.
  const result = await upload((await exportArchive(context, store, again)) ?? store.entry);
  if (result === MAY_NOT_WRITE) return result;
  return `${result} as an archive, because BuildKit's type=gha failed: ${withoutQueries(made.message)}`;
}

/** Null when there is nothing new. */
async function exportToGha(
  { context, store, exports, blamed }: RestoredLayers,
  ownScope: string,
  last: LastBuild,
): Promise<CacheEntry | null> {
  const { request, steps, failure } = last;
  const old = store.entry?.scopes ?? [];
  const complete = old.filter(({ name }) => name === COMPLETE);
  if (!hasNewSteps(last) && old.length > 0 && (failure || complete.length === old.length)) return null;

  const trouble = blamed.get("service") ?? blamed.get("export");
  // Our export has `ignore-error`, so one that failed beside the user's own was theirs.
  if (trouble && (trouble.failure.kind === "timeout" || !hasFlag(context.request, "cache-to")))
    throw new ExportFailed(trouble.failure.message, trouble.cause);
  if (!failure && exports.every((flag) => request.flags.includes(flag))) {
    checkExport(steps);
    return { ...emptyEntry, scopes: [{ name: COMPLETE, scope: ownScope }] };
  }
  const fresh = [];
  for (const build of await buildsToExport(context, last)) {
    const scope = newScope();
    checkExport((await runSideBuildOrThrow(context.session, { ...build, flags: [exportTo(scope)] })).steps);
    fresh.push({ name: failure ? PARTIAL : COMPLETE, scope });
  }
  return fresh.length > 0 ? { ...emptyEntry, scopes: [...(failure ? complete : []), ...fresh] } : null;
}

/** BuildKit builds on without an index that it cannot read. Where the user has a `cache-from`, the pipeline says so. */
function warnIfUnread({ context, imports }: RestoredLayers, { steps }: LastBuild): void {
  if (imports.length === 0 || hasFlag(context.request, "cache-from")) return;
  const error = steps.find(({ phase, status }) => phase === "cache-import" && status === "failed")?.error;
  if (error && !error.includes("context canceled"))
    context.session.log.warn(`the builder could not read the cached layers: ${withoutQueries(error)}`);
}
