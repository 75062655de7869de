import { basename, isAbsolute, sep } from "node:path";
import { dockerfileOnDisk, type LocalContext, placesOf } from "../context/local-contexts.ts";
import type { Session } from "../core/session.ts";
import { outputsOf } from "../request/exports.ts";
import type { BakeOption, BakeRequest, Builds } from "../request/request.ts";
import { flagValue } from "../request/request.ts";
import { asksForFileAccess, optionValues } from "./request.ts";

/** The `--set` options that make Bake read the contexts of `printed` from where they are in `moved`. */
export function placeOverrides({ remotes }: BakeRequest, printed: Builds, moved: Builds): BakeOption[] {
  const names = new Set<string | null>();
  for (const [target, request] of moved) {
    const before = placesOf(printed.get(target) ?? request);
    for (const [name, place] of placesOf(request)) if (place !== before.get(name)) names.add(name);
  }
  const isRemote = remotes.length > 0;
  // What is printed as a remote definition's local context may be a folder of its repository.
  if (isRemote) names.delete(null);

  // Every target's value is spelled out, because one that `inherits` would also inherit an override.
  return [...moved].flatMap(([target, request]) => {
    const overrides = [...placesOf(request)]
      // An address can hold a login, and a target that has one inherits no folder.
      .filter(([name, place]) => names.has(name) && !/:\/\/[^/]*@/.test(place))
      .map(([name, place]) => {
        const key = name === null ? "context" : `contexts.${name}`;
        return `${key}=${isRemote && isAbsolute(place) ? "cwd://" : ""}${place}`;
      });
    if (names.has(null) && !request.stdinFile)
      overrides.push(`dockerfile=${dockerfileOnDisk(request) ?? flagValue(request, "file") ?? "Dockerfile"}`);
    return overrides.map((override) => ({ name: "set", value: `${target}.${override}` }));
  });
}

/** Lets Bake write the outputs that we have put in the scratch folder. */
export async function accessToScratch({ docker, signal, scratch }: Session, bake: BakeRequest): Promise<BakeOption[]> {
  const outputs = [...(bake.builds?.values() ?? [])].flatMap(outputsOf);
  if (!outputs.some((output) => output.get("dest")?.startsWith(scratch + sep))) return [];
  if (optionValues(bake, "allow").includes("fs=*") || signal.aborted) return [];
  return (await asksForFileAccess(docker, signal)) ? [{ name: "allow", value: `fs.write=${scratch}` }] : [];
}

/** Bake may read a copy only if it may read the original, which therefore stays as a context that no step uses. */
export async function accessToCopies(
  { docker, signal }: Session,
  bake: BakeRequest,
  copies: ReadonlyMap<string, LocalContext>,
): Promise<BakeOption[]> {
  if (copies.size === 0 || optionValues(bake, "allow").includes("fs=*")) return [];
  if (signal.aborted || !(await asksForFileAccess(docker, signal))) return [];
  return [...copies].flatMap(([copy, { target, folder }]) => [
    { name: "allow", value: `fs.read=${copy}` },
    { name: "set", value: `${target}.contexts.original-${basename(copy)}=cwd://${folder}` },
  ]);
}
