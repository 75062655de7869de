import { realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { splitPair } from "../core/attributes.ts";
import { type BuildRequest, type Builds, flagValues } from "../request/request.ts";
import { dockerfileOrigin } from "./dockerfile-origin.ts";
import { readIgnoreFile } from "./ignore-file.ts";
import { type FolderListing, type ListedFile, listed, listFiles } from "./list-files.ts";
import { isFolder, stat } from "./stat.ts";

/** A context on this machine's disk, as one target reads it. */
export interface LocalContext {
  target: string;
  /** Null for the main context. */
  name: string | null;
  /** Its real path. */
  folder: string;
  /** Null when they cannot be listed. Targets that read a folder by the same rules have the same array. */
  files: readonly ListedFile[] | null;
  others: FolderListing["others"];
  /** The lines of its ignore file. */
  ignore: readonly string[];
}

/** By folder and ignore rules. */
export type Listings = Map<string, FolderListing>;

/** It lists only what `listings` lacks, and adds that. */
export async function localContextsOf(
  builds: Builds,
  signal: AbortSignal,
  listings: Listings = new Map(),
): Promise<LocalContext[]> {
  const contexts: LocalContext[] = [];
  const filesOf = async (folder: string, dockerfile?: string) => {
    const ignore = readIgnoreFile(folder, dockerfile)?.lines ?? [];
    const key = [folder, ...ignore].join("\0");
    const listing = listings.get(key) ?? (await listFiles(folder, ignore, signal));
    listings.set(key, listing);
    return { ...listing, ignore };
  };
  for (const [target, request] of builds) {
    for (const [name, place] of placesOf(request)) {
      if (place === "-" || !isFolder(place)) continue;
      const folder = realpathSync.native(place);
      const listing = await filesOf(folder, name === null ? dockerfileOnDisk(request) : undefined).catch(() => null);
      contexts.push({ target, name, folder, files: null, others: [], ignore: [], ...listing });
    }
  }
  return contexts;
}

/** Where each context is, by its name. */
export function placesOf(request: BuildRequest): Map<string | null, string> {
  const named = flagValues(request, "build-context").map(splitPair);
  return new Map([[null, request.context], ...named.map(([name, place = ""]) => [name, place] as const)]);
}

export function dockerfileOnDisk(request: BuildRequest): string | undefined {
  const origin = dockerfileOrigin(request);
  return origin.from === "disk" ? resolve(origin.path) : undefined;
}

/** A Dockerfile and the ignore file beside it, which Docker sends apart from the context. */
export function listDockerfile(dockerfile: string): ListedFile[] {
  return [dockerfile, `${dockerfile}.dockerignore`].flatMap((path) => {
    const stats = stat(path);
    return stats?.isFile() ? listed(dirname(path), basename(path), stats) : [];
  });
}
