// A build that writes into its own context changes it, and a second build would then run `COPY .` and all after it again.
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isRemote } from "../../context/dockerfile-origin.ts";
import { outputsOf } from "../../request/exports.ts";
import type { BuildRequest } from "../../request/request.ts";

/** Call it before the build. What it returns lists the paths that the build's outputs have added to the context. */
export async function watchOutputs(request: BuildRequest): Promise<() => Promise<string[]>> {
  const folders = (isRemote(request.context) ? [] : outputsOf(request))
    .flatMap((each) => each.get("dest") ?? [])
    .map((destination) => relative(request.context, nearestExisting(resolve(destination))))
    .filter((folder) => folder.split(sep)[0] !== ".." && !isAbsolute(folder));
  const list = async () => {
    const listings = folders.map(async (folder) => {
      const names = await readdir(join(request.context, folder)).catch(() => []);
      return names.map((name) => join(folder, name).replaceAll(sep, "/"));
    });
    return (await Promise.all(listings)).flat();
  };
  const before = new Set(await list());
  return async () => (await list()).filter((path) => !before.has(path));
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
