import { createHash } from "node:crypto";
import { existsSync, renameSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Session } from "../core/session.ts";
import { outputOf, outputOfLocal } from "../docker/process.ts";
import { LONG_CALL_SECONDS, withTimeLimit } from "../docker/time-limit.ts";
import type { BuildRequest } from "../request/request.ts";
import { secretsById } from "../request/secrets.ts";
import type { DockerfileOrigin } from "./dockerfile-origin.ts";

export type GitOrigin = Extract<DockerfileOrigin, { from: "git" }>;

/** The commit that a pull request's run is for, and the only ref that leads to it. */
export interface PullRequestCommit {
  remote: string;
  commit: string;
  /** `refs/pull/N/merge` or `refs/pull/N/head`, which a later push moves. */
  ref: string;
}

const FETCH_SECONDS = 30;
const FETCHED = "refs/buildmedic/fetched";
/** Inside a Git hook, these would point at the user's repository. */
export const NO_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Downloads the one file, where the server can filter. */
export async function readFromGit(session: Session, request: BuildRequest, origin: GitOrigin): Promise<string> {
  const git = await fetchListing(session, request, origin);
  return git("cat-file", "blob", `${FETCHED}:${origin.path}`);
}

export async function existsInGit(session: Session, request: BuildRequest, origin: GitOrigin): Promise<boolean> {
  const git = await fetchListing(session, request, origin);
  return (await git("--literal-pathspecs", "ls-tree", FETCHED, "--", origin.path)) !== "";
}

/** One file, link or submodule of a commit. */
export interface GitEntry {
  path: string;
  mode: number;
  /** Git's id for its contents. */
  hash: string;
}

/** All of the repository, not only the context's folder. */
export async function listInGit(session: Session, request: BuildRequest, origin: GitOrigin) {
  const git = await fetchListing(session, request, origin);
  const [commit, tree] = await Promise.all([git("rev-parse", `${FETCHED}^{commit}`), git("ls-tree", "-rz", FETCHED)]);
  return { commit: commit.trim(), entries: entriesIn(tree) };
}

/** Reads the output of `git ls-tree -rz`. */
export function entriesIn(tree: string): GitEntry[] {
  return Array.from(tree.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g), ([, mode = "", hash = "", path = ""]) => ({
    path,
    mode: Number.parseInt(mode, 8),
    hash,
  }));
}

/** The commit without its files' contents. It is fetched once in a session, however many side builds ask. */
async function fetchListing(session: Session, request: BuildRequest, origin: GitOrigin) {
  const name = createHash("sha256").update(`${origin.remote} ${origin.ref}`).digest("hex");
  const kept = join(session.scratch, `git-${name}`);
  const limited = withTimeLimit(session, FETCH_SECONDS);
  if (!existsSync(kept)) {
    const { folder, git } = await newRepository(limited, request, origin);
    await git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "--", "origin", `${origin.ref}:${FETCHED}`);
    // Another caller may have finished first.
    if (!existsSync(kept)) renameSync(folder, kept);
  }
  return gitIn(kept, limited, request, origin);
}

/** A folder with what BuildKit would fetch: the submodules too, and no `.git`. */
export async function checkOut(session: Session, request: BuildRequest, origin: GitOrigin): Promise<string> {
  const { folder, git } = await newRepository(session, request, origin);
  await git("fetch", "--quiet", "--depth=1", "--", "origin", origin.ref);
  await git("checkout", "--quiet", "FETCH_HEAD");
  await git("submodule", "--quiet", "update", "--init", "--recursive", "--depth=1");
  await rm(join(folder, ".git"), { recursive: true });
  return folder;
}

async function newRepository(session: Session, request: BuildRequest, origin: GitOrigin) {
  const folder = await mkdtemp(join(session.scratch, "git-"));
  await outputOfLocal(["git", "-C", folder, "init", "--quiet"], NO_REPOSITORY);
  return { folder, git: gitIn(folder, session, request, origin) };
}

/** As BuildKit checks files out. Git for Windows would write CRLF, which breaks a script that a step runs. */
const LINUX_LINE_ENDS = [
  ["core.autocrlf", "false"],
  ["core.eol", "lf"],
];

function gitIn(folder: string, { signal }: Session, request: BuildRequest, { remote }: GitOrigin) {
  // Settings travel in the environment, so that no credential reaches an argument or the disk.
  const settings = [["remote.origin.url", remote], ...LINUX_LINE_ENDS, ...authorization(request, remote)];
  const env = Object.fromEntries([
    ...Object.entries(NO_REPOSITORY),
    ["GIT_TERMINAL_PROMPT", "0"],
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
  return (...args: string[]) =>
    outputOf(["git", "-C", folder, ...args], { signal, env, limitSeconds: LONG_CALL_SECONDS });
}

/** The Git setting with the credentials that BuildKit itself would send, for the addresses that it would send them to. */
export function authorization(request: BuildRequest, remote: string): string[][] {
  if (!/^https?:/.test(remote)) return [];
  const secrets = secretsById(request);
  const id = [`.${new URL(remote).host}`, ""]
    .flatMap((suffix) => [`GIT_AUTH_HEADER${suffix}`, `GIT_AUTH_TOKEN${suffix}`])
    .find((each) => secrets.has(each));
  const secret = secrets.get(id ?? "")?.toString();
  if (!secret) return [];
  const value = id?.startsWith("GIT_AUTH_HEADER")
    ? secret.trim()
    : `basic ${Buffer.from(`x-access-token:${secret}`).toString("base64")}`;
  // Only on github.com do other repositories, such as submodules, get them too.
  const scope = /^https:\/\/(?:www\.)?github\.com\//.exec(remote)?.[0] ?? remote;
  return [[`http.${scope}.extraHeader`, `Authorization: ${value}`]];
}
