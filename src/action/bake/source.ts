import { resolve } from "node:path";
import { isRemote } from "../../context/dockerfile-origin.ts";
import { isFolder } from "../../context/stat.ts";
import { Refusal } from "../../core/failure.ts";
import { isOnOurServer } from "../../github/repository-path.ts";
import { expandDefaultContext, type WorkflowRun } from "../../github/workflow-run.ts";

export interface Source {
  /** The address of the definition. Null for local files. */
  remote: string | null;
  /** Where Bake runs, so where local files and `cwd://` start. */
  folder: string;
}

/** `workdir` is from version 6 of docker/bake-action. Later ones take the folder as `source`. */
export function parseSource(text: string, workdir: string, run: WorkflowRun): Source {
  const source = expandDefaultContext(text, run) || run.defaultContext;
  const start = folderAt("workdir", workdir, ".");
  if (isRemote(source)) return { remote: source, folder: start };
  return { remote: null, folder: folderAt("source", source, start) };
}

function folderAt(input: string, path: string, start: string): string {
  const folder = resolve(start, path);
  if (isFolder(folder)) return folder;
  const hint = 'check out the repository first and name a folder in it; a Bake file goes in "files"';
  throw new Refusal("config/invalid", `${input} is ${JSON.stringify(path)}, but there is no folder ${folder}`, hint);
}

/** Bake sends the token to whichever server has the definition. One that GitHub issued to a job is no use to another. */
export function tokenFor({ remote }: Source, token: string, run: WorkflowRun): string {
  return remote && !isOnOurServer(remote, run) && token.startsWith("ghs_") ? "" : token;
}
