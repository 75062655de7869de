import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { type Flag, type FlagName, hasFlag } from "../../request/request.ts";
import { type CacheContext, NO_CACHE, type RestoredCache, skipped } from "../restored-cache.ts";
import { describeRestore } from "../service/store.ts";
import { checkArchive, importArchive } from "./archive.ts";
import { type Blame, blameFor } from "./blame.ts";
import { exportTo, importFrom, isPaused, newScope } from "./gha.ts";
import { watchOutputs } from "./own-outputs.ts";
import { saveLayers } from "./save-layers.ts";

const flagsToBlame: Record<Blame, FlagName[]> = {
  import: ["cache-from"],
  "rate-limit": ["cache-from"],
  export: ["cache-to"],
  service: ["cache-from", "cache-to"],
};

export async function restoreLayers(context: CacheContext): Promise<RestoredCache> {
  const { session, request, access } = context;
  const store = context.openStore();
  // The lookup runs meanwhile. Its failure matters only on a builder that can export.
  const finding = store.find();
  finding.catch(() => {});
  const builder = await context.builder();
  if (builder.cacheStore?.sharesLayers) {
    const fix = session.docker.buildx
      ? "Add docker/setup-buildx-action before this step, or turn on Docker's containerd image store"
      : "Build with buildx: add docker/setup-buildx-action before this step, and do not set DOCKER_BUILDKIT=0";
    session.log.warn(`this builder cannot export layers, so "cache: layers" does nothing. ${fix}.`);
    return skipped("skipped, this builder cannot export layers");
  }

  const key = await finding;
  const isWanted = !hasFlag(request, "no-cache");
  if (isWanted) await store.restore(key, (entry) => checkArchive(store.folder, entry));
  const note = isWanted ? describeRestore(store) : NO_CACHE;
  const found = store.entry;
  const scopes = access.suitsBuildKit ? (found?.scopes ?? []) : [];
  const imports = [...importArchive(store), ...scopes.map(({ scope }) => importFrom(scope))];
  const scope = access.suitsBuildKit && !isPaused(found?.ghaFailures, Date.now()) ? newScope() : null;
  const exports: Flag[] = scope && access.mayWrite ? [exportTo(scope)] : [];
  const ownOutputs = await watchOutputs(request);
  const blamed = new Map<Blame, Diagnosis>();

  return {
    note: found && imports.length === 0 ? "miss" : note,
    flags: [...imports, ...exports],
    suspects(diagnosis: Diagnosis) {
      const blame = blameFor(diagnosis, context.isServiceDown());
      if (!blame || (blame === "import" && imports.length === 0)) return [];
      blamed.set(blame, diagnosis);
      return flagsToBlame[blame];
    },
    save: async (last) =>
      saveLayers({ context, store, found, imports, exports, scope, blamed }, { ...last, ignore: await ownOutputs() }),
  };
}
