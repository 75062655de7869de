// The files of local and Git contexts, with their marks.
import { existsSync, readlinkSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { hashOf, hashUnknownFiles, pauses } from "../context/file-hashes.ts";
import { entriesIn, listInGit, NO_REPOSITORY } from "../context/git-context.ts";
import { type ListedFile, stampOf } from "../context/list-files.ts";
import { type LocalContext, placesOf } from "../context/local-contexts.ts";
import type { Session } from "../core/session.ts";
import { excluder } from "../diagnose/context/patterns.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { outputOf } from "../docker/process.ts";
import { type BuildRequest, buildArgsOf } from "../request/request.ts";
import { fileExposure } from "./exposure.ts";
import { type FileList, packFiles } from "./file-lists.ts";
import type { JobPlace } from "./job-place.ts";
import { type Mark, type Marker, UNSETTLED } from "./marks.ts";
import { type Entry, type Selection, selectFiles, typeOf } from "./select-files.ts";

export interface OpenContext {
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

type Hashed = ListedFile | (Entry & { hash: string });

const SUBMODULE_MODE = 0o160000;

export function contextReader(session: Session, place: JobPlace, mark: Marker) {
  const opened = new Map<unknown, Promise<OpenContext | null>>();
  const checkouts = new Map<string, Promise<{ commit: string | null; hashes: ReadonlySet<string> }>>();

  /** The checkout around a folder. Its `hashes` are those of files that every reader of the Actions cache can get. */
  function checkoutAround(folder: string): NonNullable<ReturnType<typeof checkouts.get>> {
    const gitFolder = join(folder, ".git");
    if (!existsSync(gitFolder))
      return dirname(folder) === folder
        ? Promise.resolve({ commit: null, hashes: new Set() })
        : checkoutAround(dirname(folder));
    // With the folder named, Git also reads a checkout that another user owns.
    const git = (...args: string[]) =>
      outputOf(["git", `--git-dir=${gitFolder}`, ...args], { signal: session.signal, env: NO_REPOSITORY }).catch(
        () => "",
      );
    const read = async () => {
      const commit = (await git("rev-parse", "--verify", "HEAD")).trim() || null;
      const isOurs = place.service && place.isOurRepository((await git("config", "remote.origin.url")).trim());
      // Not HEAD, which may be a commit that the job has made, with a credential in it.
      const filesOf = (name: string | null) => (name ? git("ls-tree", "-rz", "--full-tree", "--", name) : "");
      const entries = isOurs ? entriesIn((await filesOf(place.commit)) || (await filesOf("FETCH_HEAD"))) : [];
      return { commit, hashes: new Set(entries.map(({ hash }) => hash)) };
    };
    const checkout = checkouts.get(folder) ?? read();
    checkouts.set(folder, checkout);
    return checkout;
  }

  async function openLocal(local: LocalContext): Promise<OpenContext | null> {
    if (!local.files) return null;
    const { commit, hashes } = await checkoutAround(local.folder);
    const isIgnored = local.ignore.length > 0 ? excluder(local.ignore) : () => false;
    const [entries, pause]: [ListedFile[], ReturnType<typeof pauses>] = [[], pauses(session.signal)];
    for (const entry of [...local.files, ...local.others]) {
      await pause();
      if (!isIgnored(entry.path)) entries.push(entry);
    }
    const read = async (selected: readonly ListedFile[]) => {
      for (const link of selected.filter((entry) => typeOf(entry) === "link")) link.hash ??= hashOfLink(link);
      await hashUnknownFiles(
        local,
        selected.filter((entry) => typeOf(entry) === "file"),
        session.signal,
      );
    };
    const filesFor = lister(entries, (hash) => hashes.has(hash), read);
    return {
      local,
      commit,
      isFloating: false,
      filesFor: (selections, unsettled = []) =>
        filesFor(
          selections,
          unsettled.filter(({ path }) => !isIgnored(path)),
        ),
    };
  }

  /** BuildKit applies no ignore file to a Git context. */
  async function openGit(request: BuildRequest, context: string, keepsGit: boolean): Promise<OpenContext | null> {
    const origin = dockerfileOrigin({ ...request, context, flags: [] });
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
    return {
      local: null,
      commit,
      isFloating: origin.ref !== commit,
      filesFor: lister(
        inside,
        () => isOurs,
        async () => {},
      ),
    };
  }

  function lister<T extends Hashed>(
    entries: readonly T[],
    isCommitted: (hash: string) => boolean,
    read: (selected: readonly T[]) => Promise<void>,
  ): OpenContext["filesFor"] {
    const lists = new Map<string, ReturnType<OpenContext["filesFor"]>>();
    const marks = new Map<T, Mark>();
    const markOf = (entry: Hashed) => {
      const { path, mode, hash } = entry;
      if (["folder", "special"].includes(typeOf({ path, mode }))) return mark(`${mode}`, "full");
      if (!hash) return UNSETTLED;
      const exposure = fileExposure(path, isCommitted(hash));
      if (!("size" in entry)) return mark(`${mode} ${hash}`, exposure);
      return mark(exposure === "guessable" ? stampOf(entry) : `${mode} ${hash}`, exposure, entry.size);
    };
    const pathOf = (entry: Entry) => (typeOf(entry) === "folder" ? `${entry.path}/` : entry.path);

    async function list(selections: readonly Selection[], unsettled: readonly Entry[]) {
      const [{ selected, isWhole }, pause] = [selectFiles(entries, selections), pauses(session.signal)];
      await read(selected);
      const byPath = new Map<string, Mark>();
      for (const entry of selected) {
        await pause();
        byPath.set(pathOf(entry), marks.get(entry) ?? marks.set(entry, markOf(entry)).get(entry) ?? UNSETTLED);
      }
      for (const entry of selectFiles(unsettled, selections).selected) byPath.set(pathOf(entry), UNSETTLED);
      // A secret in a file's name is rare, and one search of all names is much faster than a search of each.
      const names = [...byPath.keys()].join("\n");
      const shown =
        session.redact(names) === names
          ? byPath
          : Array.from(byPath, ([path, each]) => [session.redact(path), each] as const);
      return { list: packFiles(shown), isWhole };
    }

    return (selections, unsettled = []) => {
      const key = JSON.stringify([
        selections.map(({ sources, keepsParents, excluded }) => [sources, keepsParents, excluded]),
        unsettled.length,
      ]);
      const found = lists.get(key) ?? list(selections, unsettled);
      lists.set(key, found);
      return found;
    };
  }

  /** Null for a context that cannot be listed, such as an archive. Targets with the same context share the work. */
  function open(request: BuildRequest, name: string | null, local: LocalContext | undefined) {
    const address = placesOf(request).get(name) ?? "";
    const keepsGit =
      /[?&]keep-git-dir(=(1|true))?(&|#|$)/.test(address) ||
      (name === null && parseBoolean(buildArgsOf(request).BUILDKIT_CONTEXT_KEEP_GIT_DIR ?? "") === true);
    const key = local?.files ?? `${keepsGit} ${address}`;
    const context =
      opened.get(key) ?? (local ? openLocal(local) : openGit(request, address, keepsGit)).catch(() => null);
    opened.set(key, context);
    return context;
  }

  return { open, checkoutAround };
}

function hashOfLink({ folder, path }: ListedFile): string | undefined {
  try {
    return hashOf(readlinkSync(join(folder, path)));
  } catch {
    return undefined;
  }
}
