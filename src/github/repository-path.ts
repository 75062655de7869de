import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import type { SourceLine } from "../core/failure.ts";
import { outputOf } from "../docker/process.ts";
import type { PipelineOptions } from "../pipeline/options.ts";
import { type BuildRequest, withoutFlags } from "../request/request.ts";
import type { WorkflowRun } from "./workflow-run.ts";

const GIT_LIMIT = { signal: new AbortController().signal, limitSeconds: 2 };

interface DockerfilePath {
  /** From the root of the workflow's repository. Null for a Dockerfile that is not in it. */
  file: string | null;
  /** For people, wherever the Dockerfile is. */
  location: string;
}

/** Only a file of this repository can be annotated. For any other, the message says where the line is. */
export function withRepositoryFile(run: WorkflowRun): PipelineOptions["withFile"] {
  return async (diagnosis, request) => {
    const failure = { ...diagnosis.failure, sources: await inRepository(diagnosis.failure.sources, request, run) };
    if (failure.line === null) return { ...diagnosis, failure: { ...failure, file: null } };
    const { file, location } = await findDockerfile(request, run);
    const message = file ? failure.message : `${failure.message}, at line ${failure.line} of ${location}`;
    return { ...diagnosis, failure: { ...failure, file, message } };
  };
}

/** A source's file is absolute on disk, or relative to the root of a Git context. */
async function inRepository(sources: readonly SourceLine[], request: BuildRequest, run: WorkflowRun) {
  const pathOf = async ({ file }: SourceLine) => {
    if (!isAbsolute(file)) return (await findDockerfile(withoutFlags(request, "file"), run)).file && file;
    const path = await pathInCheckout(file, run);
    return path && !(await isUncommitted(file, path)) ? path : null;
  };
  const paths = await Promise.all(sources.map(pathOf));
  return sources.flatMap((source, index) => (paths[index] ? { ...source, file: paths[index] } : []));
}

/** Such as a file that an earlier step generated. A workspace without Git cannot tell. */
async function isUncommitted(file: string, path: string): Promise<boolean> {
  const git = ["git", `--git-dir=${file.slice(0, -path.length)}.git`, "--literal-pathspecs"] as const;
  return (await outputOf([...git, "ls-tree", "--full-tree", "HEAD", "--", path], GIT_LIMIT).catch(() => null)) === "";
}

export async function findDockerfile(request: BuildRequest, run: WorkflowRun): Promise<DockerfilePath> {
  const origin = dockerfileOrigin(request);
  switch (origin.from) {
    case "disk":
      return { file: await pathInCheckout(origin.path, run), location: origin.path };
    case "git": {
      const isOurs = isOnOurServer(origin.remote, run) && namesOurRepository(origin.remote, run);
      const location = `${origin.path} in ${withoutCredentials(origin.remote)}#${origin.ref}`;
      return { file: isOurs ? origin.path : null, location };
    }
    case "url":
      return { file: null, location: `the Dockerfile from ${withoutCredentials(origin.url)}` };
    case "stdin":
      return {
        file: null,
        location: request.bake ? "the target's inline Dockerfile" : "the Dockerfile from standard input",
      };
  }
}

async function pathInCheckout(path: string, run: WorkflowRun): Promise<string | null> {
  const [file, workspace] = [realPath(path), realPath(run.workspace)];
  const root = checkoutAround(dirname(file), workspace);
  if (!root) return null;
  const remotes = await remotesOf(root);
  // Without Git, actions/checkout unpacks an archive, which has no remotes.
  const isOurs = remotes.length > 0 ? remotes.some((remote) => namesOurRepository(remote, run)) : root === workspace;
  const inside = relative(root, file);
  return isOurs && !isAbsolute(inside) ? inside.replaceAll(sep, "/") : null;
}

/** The nearest repository or submodule, or else the workspace. */
function checkoutAround(folder: string, workspace: string): string | null {
  if (folder === workspace || existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? null : checkoutAround(dirname(folder), workspace);
}

async function remotesOf(root: string): Promise<string[]> {
  const gitFolder = join(root, ".git");
  if (!existsSync(gitFolder)) return [];
  // With the folder named, Git also reads a checkout that another user owns, as in a container job.
  const lines = await outputOf(
    ["git", `--git-dir=${gitFolder}`, "config", "--get-regexp", "^remote\\..*\\.url$"],
    GIT_LIMIT,
  ).catch(() => "");
  return lines.split("\n").filter(Boolean);
}

/** A fork's files are ours while its pull request is being built. */
function namesOurRepository(remote: string, { repository, headRepository }: WorkflowRun): boolean {
  const nameIn = (text: string | null) => /([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(text?.toLowerCase() ?? "")?.[1];
  return nameIn(remote) !== undefined && [repository, headRepository].map(nameIn).includes(nameIn(remote));
}

export function isOnOurServer(remote: string, { serverUrl }: WorkflowRun): boolean {
  return hostOf(remote) === hostOf(serverUrl);
}

/** Of a URL, or of `git@host:path`. */
function hostOf(remote: string): string | undefined {
  return /^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(remote.toLowerCase())?.[1];
}

function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/, "$1").replace(/\?.*/s, "");
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}
