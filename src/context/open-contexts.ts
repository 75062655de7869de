import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix, relative } from "node:path";
import { splitPair } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import type { BuildContext, BuildContexts, EntryKind } from "../diagnose/context/context.ts";
import { type BuildRequest, flagValues, withoutFlags } from "../request/request.ts";
import { dockerfileOrigin, isRemote } from "./dockerfile-origin.ts";
import { checkOut } from "./git-context.ts";
import { ignoreLines, readIgnoreFile } from "./ignore-file.ts";
import { isFolder } from "./stat.ts";

/** The build's contexts, to look into after it has failed. The legacy builder has other rules for ignore files. */
export async function openContexts(session: Session, request: BuildRequest, legacy: boolean): Promise<BuildContexts> {
  const contexts = new Map<string | null, BuildContext | null>();
  contexts.set(null, await openOwn(session, request, legacy).catch(() => null));
  for (const [name, folder = ""] of flagValues(request, "build-context").map(splitPair)) {
    contexts.set(name, isFolder(folder) ? withIgnoreFile(openFolder(folder), folder) : null);
  }
  return contexts;
}

async function openOwn(session: Session, request: BuildRequest, legacy: boolean): Promise<BuildContext | null> {
  const { context } = request;
  if (isRemote(context)) return openGit(session, request, legacy);
  if (context === "-") return null;
  const origin = dockerfileOrigin(request);
  return withIgnoreFile(openFolder(context), context, origin.from === "disk" && !legacy ? origin.path : undefined);
}

function openFolder(folder: string): BuildContext {
  const root = realpathSync(folder);
  const kindOf = (entry: Dirent): EntryKind =>
    entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : "other";
  return {
    entriesOf(path) {
      try {
        return new Map(readdirSync(join(root, path), { withFileTypes: true }).map((each) => [each.name, kindOf(each)]));
      } catch {
        // Such as a database's folder that belongs to another user.
        return new Map();
      }
    },
    read: (path) => readFile(join(root, path), "utf8"),
    locationOf: (path) => join(root, path),
    ignoreFile: null,
  };
}

function withIgnoreFile(context: BuildContext, folder: string, dockerfile?: string): BuildContext {
  const file = readIgnoreFile(folder, dockerfile);
  return { ...context, ignoreFile: file && { name: relative(".", file.path), lines: file.lines } };
}

async function openGit(session: Session, request: BuildRequest, legacy: boolean): Promise<BuildContext | null> {
  const origin = dockerfileOrigin(withoutFlags(request, "file"));
  if (origin.from !== "git") return null;
  const root = await checkOut(session, request, origin);
  const { entriesOf, read } = openFolder(root);
  const inRepository = (path: string) => posix.resolve("/", posix.dirname(origin.path), `.${path}`);
  // A submodule's files are another repository's.
  const isSubmodule = (path: string) => existsSync(join(root, inRepository(path), ".git"));
  const context: BuildContext = {
    entriesOf(path) {
      const entries = [...entriesOf(inRepository(path))];
      return new Map(
        entries.map(([name, kind]) => [name, kind === "folder" && isSubmodule(`${path}/${name}`) ? "other" : kind]),
      );
    },
    read: (path) => read(inRepository(path)),
    locationOf: (path) => inRepository(path).slice(1),
    ignoreFile: null,
  };
  // BuildKit applies no ignore file to a Git context.
  if (!legacy || context.entriesOf("/").get(".dockerignore") !== "file") return context;
  const name = context.locationOf("/.dockerignore");
  return { ...context, ignoreFile: { name, lines: ignoreLines(await context.read("/.dockerignore")) } };
}

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE || ".";
}
