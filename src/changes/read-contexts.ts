// The files of local and Git contexts, with their marks.
import { existsSync, readlinkSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { hashFiles, hashOf } from "../context/file-hashes.ts";
import { entriesIn, type GitEntry, listInGit, NO_REPOSITORY } from "../context/git-context.ts";
import { type ListedFile, pauses, stampOf } from "../context/list-files.ts";
import { type LocalContext, placesOf } from "../context/local-contexts.ts";
import type { Listed } from "../context/stale/guard.ts";
import type { Session } from "../core/session.ts";
import { excluder } from "../diagnose/context/patterns.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { onceEach } from "../docker/once-each.ts";
import { outputOf } from "../docker/process.ts";
import { type BuildRequest, buildArgsOf } from "../request/request.ts";
import { fileExposure } from "./exposure.ts";
import { type FileList, packFiles } from "./file-lists.ts";
import type { JobPlace } from "./job-place.ts";
import { type Mark, type Marker, UNSETTLED } from "./marks.ts";
import { type Entry, type Selection, selectFiles, typeOf } from "./select-files.ts";

interface OpenContext {
  /** Null for a Git context. */
  local: LocalContext | null;
  commit: string | null;
  /** It is named by a branch or tag, which may have moved between the builder's fetch and ours. */
  isFloating: boolean;
  /** The `unsettled` entries have changed, come or gone since the listing. */
  filesFor(
    selections: readonly Selection[],
    unsettled?: readonly Entry[],
  ): Promise<{ list: FileList; isWhole: boolean }>;
}

interface Checkout {
  commit: string | null;
  /** Those of files that every reader of the Actions cache can get. */
  hashes: ReadonlySet<string>;
}

const SUBMODULE_MODE = 0o160000;

export function contextReader(session: Session, place: JobPlace, mark: Marker, { builds, contexts }: Listed) {
  const { signal, redact } = session;

  const checkoutAround = onceEach(async (folder: string): Promise<Checkout> => {
    const gitFolder = join(folder, ".git");
    if (!existsSync(gitFolder))
      return dirname(folder) === folder ? { commit: null, hashes: new Set() } : checkoutAround(dirname(folder));
    // With the folder named, Git also reads a checkout that another user owns.
    const git = (...args: string[]) =>
      outputOf(["git", `--git-dir=${gitFolder}`, ...args], { signal, env: NO_REPOSITORY }).catch(() => "");
    const commit = (await git("rev-parse", "--verify", "HEAD")).trim() || null;
    const isOurs = place.service && place.isOurRepository((await git("config", "remote.origin.url")).trim());
    // Not HEAD, which may be a commit that the job has made, with a credential in it.
    const filesOf = (name: string | null) => (name ? git("ls-tree", "-rz", "--full-tree", "--", name) : "");
    const entries = isOurs ? entriesIn((await filesOf(place.commit)) || (await filesOf("FETCH_HEAD"))) : [];
    return { commit, hashes: new Set(entries.map(({ hash }) => hash)) };
  });

  async function openLocal(local: LocalContext): Promise<OpenContext | null> {
    if (!local.files) return null;
    const { commit, hashes } = await checkoutAround(local.folder);
    const isIgnored = local.ignore.length > 0 ? excluder(local.ignore) : () => false;
    const [entries, pause]: [ListedFile[], ReturnType<typeof pauses>] = [[], pauses(signal)];
    for (const entry of [...local.files, ...local.others]) {
      await pause();
      if (!isIgnored(entry.path)) entries.push(entry);
    }
    const list = lister(entries, (hash) => hashes.has(hash));
    const filesFor: OpenContext["filesFor"] = (selections, unsettled = []) =>
      list({ selections, unsettled: unsettled.filter(({ path }) => !isIgnored(path)) });
    return { local, commit, isFloating: false, filesFor };
  }

  /** BuildKit applies no ignore file to a Git context. */
  async function openGit({ request, address, keepsGit }: Source): Promise<OpenContext | null> {
    const origin = dockerfileOrigin({ ...request, context: address, flags: [] });
    if (origin.from !== "git") return null;
    const { commit, entries } = await listInGit(session, request, origin);
    const prefix = posix.dirname(origin.path) === "." ? "" : `${posix.dirname(origin.path)}/`;
    const inside = entries.flatMap((entry) =>
      entry.path.startsWith(prefix) ? { ...entry, path: entry.path.slice(prefix.length) } : [],
    );
    // Such as a folder in a submodule.
    if (inside.length === 0) return null;
    if (keepsGit && !prefix) inside.push({ path: ".git", mode: SUBMODULE_MODE, hash: commit });
    const isOurs = place.isOurRepository(origin.remote);
    const list = lister(inside, () => isOurs);
    const filesFor: OpenContext["filesFor"] = (selections) => list({ selections, unsettled: [] });
    return { local: null, commit, isFloating: origin.ref !== commit, filesFor };
  }

  function lister(entries: readonly (ListedFile | GitEntry)[], isCommitted: (hash: string) => boolean) {
    const markOf = onceEach((entry: ListedFile | GitEntry) => {
      const { path, mode, hash } = entry;
      if (["folder", "special"].includes(typeOf(entry))) return mark(`${mode}`, "full");
      if (!hash) return UNSETTLED;
      const exposure = fileExposure(path, isCommitted(hash));
      if (!("size" in entry)) return mark(`${mode} ${hash}`, exposure);
      return mark(exposure === "guessable" ? stampOf(entry) : `${mode} ${hash}`, exposure, entry.size);
    });
    const pathOf = (entry: Entry) => (typeOf(entry) === "folder" ? `${entry.path}/` : entry.path);

    async function list({ selections, unsettled }: { selections: readonly Selection[]; unsettled: readonly Entry[] }) {
      const [{ selected, isWhole }, pause] = [selectFiles(entries, selections), pauses(signal)];
      await addHashes(
        selected.filter((entry) => "size" in entry),
        signal,
      );
      const byPath = new Map<string, Mark>();
      for (const entry of selected) {
        await pause();
        byPath.set(pathOf(entry), markOf(entry));
      }
      for (const entry of selectFiles(unsettled, selections).selected) byPath.set(pathOf(entry), UNSETTLED);
      // A secret in a file's name is rare, and one search of all names is much faster than a search of each.
      const names = [...byPath.keys()].join("\n");
      const shown =
        redact(names) === names ? byPath : Array.from(byPath, ([path, each]) => [redact(path), each] as const);
      return { list: packFiles(shown), isWhole };
    }
    return onceEach(list, ({ selections, unsettled }) => JSON.stringify([selections, unsettled.length]));
  }

  // Targets with the same context share the work.
  const open = onceEach(
    (source: Source) => (source.local ? openLocal(source.local) : openGit(source)).catch(() => null),
    ({ local, keepsGit, address }) => local?.files ?? `${keepsGit} ${address}`,
  );

  /** Null for a context that cannot be listed, such as an archive. */
  async function contextOf(owner: string, name: string | null) {
    const request = builds.get(owner);
    if (!request) return null;
    const address = placesOf(request).get(name) ?? "";
    const keepsGit =
      /[?&]keep-git-dir(=(1|true))?(&|#|$)/.test(address) ||
      (name === null && parseBoolean(buildArgsOf(request).BUILDKIT_CONTEXT_KEEP_GIT_DIR ?? "") === true);
    const local = contexts.find((each) => each.target === owner && each.name === name);
    return open({ request, address, keepsGit, local });
  }

  return { contextOf, checkoutAround };
}

interface Source {
  request: BuildRequest;
  address: string;
  keepsGit: boolean;
  local: LocalContext | undefined;
}

function addHashes(entries: readonly ListedFile[], signal: AbortSignal): Promise<void> {
  for (const link of entries.filter((entry) => typeOf(entry) === "link")) {
    try {
      link.hash ??= hashOf(readlinkSync(join(link.folder, link.path)));
    } catch {
      // It has changed since it was listed.
    }
  }
  const files = entries.filter((entry) => typeOf(entry) === "file");
  return hashFiles(files, signal);
}
