import {
  LONG_CALL_SECONDS,
  __toESM,
  buildArgsOf,
  dockerfileOrigin,
  flagValue,
  outputOf,
  require_crypto,
  require_fs,
  require_path,
  require_promises,
  secretsById,
  withTimeLimit
} from "./chunk-2RBHOGYB.js";

// src/job/context/read-dockerfile.ts
var import_promises2 = __toESM(require_promises(), 1);

// src/job/context/git-context.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
var FETCH_SECONDS = 30;
var FETCHED = "refs/buildmedic/fetched";
async function readFromGit(session, request, origin) {
  const git = await fetchListing(session, request, origin);
  return git("cat-file", "blob", `${FETCHED}:${origin.path}`);
}
async function existsInGit(session, request, origin) {
  const git = await fetchListing(session, request, origin);
  return await git("--literal-pathspecs", "ls-tree", FETCHED, "--", origin.path) !== "";
}
async function fetchListing(session, request, origin) {
  const name = (0, import_node_crypto.createHash)("sha256").update(`${origin.remote} ${origin.ref}`).digest("hex");
  const kept = (0, import_node_path.join)(session.scratch, `git-${name}`);
  const limited = withTimeLimit(session, FETCH_SECONDS);
  if (!(0, import_node_fs.existsSync)(kept)) {
    const { folder, git } = await newRepository(limited, request, origin);
    await git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "--", "origin", `${origin.ref}:${FETCHED}`);
    if (!(0, import_node_fs.existsSync)(kept)) (0, import_node_fs.renameSync)(folder, kept);
  }
  return gitIn(kept, limited, request, origin);
}
async function checkOut(session, request, origin) {
  const { folder, git } = await newRepository(session, request, origin);
  await git("fetch", "--quiet", "--depth=1", "--", "origin", origin.ref);
  await git("checkout", "--quiet", "FETCH_HEAD");
  await git("submodule", "--quiet", "update", "--init", "--recursive", "--depth=1");
  await (0, import_promises.rm)((0, import_node_path.join)(folder, ".git"), { recursive: true });
  return folder;
}
async function newRepository(session, request, origin) {
  const folder = await (0, import_promises.mkdtemp)((0, import_node_path.join)(session.scratch, "git-"));
  const git = gitIn(folder, session, request, origin);
  await git("init", "--quiet");
  return { folder, git };
}
function gitIn(folder, { signal }, request, { remote }) {
  const settings = [["remote.origin.url", remote], ...authorization(request, remote)];
  const env = Object.fromEntries([
    // Inside a Git hook, these would point at the user's repository.
    ...["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].map((name) => [name, void 0]),
    ["GIT_TERMINAL_PROMPT", "0"],
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value]
    ])
  ]);
  return (...args) => outputOf(["git", "-C", folder, ...args], { signal, env, limitSeconds: LONG_CALL_SECONDS });
}
function authorization(request, remote) {
  if (!/^https?:/.test(remote)) return [];
  const secrets = secretsById(request);
  const id = [`.${new URL(remote).host}`, ""].flatMap((suffix) => [`GIT_AUTH_HEADER${suffix}`, `GIT_AUTH_TOKEN${suffix}`]).find((each) => secrets.has(each));
  const secret = secrets.get(id ?? "")?.toString();
  if (!secret) return [];
  const value = id?.startsWith("GIT_AUTH_HEADER") ? secret.trim() : `basic ${Buffer.from(`x-access-token:${secret}`).toString("base64")}`;
  const scope = /^https:\/\/(?:www\.)?github\.com\//.exec(remote)?.[0] ?? remote;
  return [[`http.${scope}.extraHeader`, `Authorization: ${value}`]];
}

// src/job/context/read-dockerfile.ts
async function readDockerfile(session, request) {
  return {
    text: await readText(session, request),
    target: flagValue(request, "target"),
    buildArgs: buildArgsOf(request)
  };
}
function readText(session, request) {
  const origin = dockerfileOrigin(request);
  switch (origin.from) {
    case "disk":
      return (0, import_promises2.readFile)(origin.path, "utf8");
    case "git":
      return readFromGit(session, request, origin);
    case "stdin":
      return readFromStdin(session, request.stdinFile ?? "", origin.path);
    case "url":
      throw new Error("only the builder downloads a Dockerfile or context given by URL");
  }
}
async function isArchive(path) {
  const file = await (0, import_promises2.open)(path);
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(512) }).finally(() => file.close());
  return buffer.subarray(0, bytesRead).includes(0);
}
async function readFromStdin({ signal }, stdinFile, path) {
  if (!await isArchive(stdinFile)) return (0, import_promises2.readFile)(stdinFile, "utf8");
  const extract = (member) => outputOf(["tar", "-xOf", stdinFile, "--", member], { signal, limitSeconds: LONG_CALL_SECONDS });
  return extract(path).catch(() => extract(`./${path}`));
}

export {
  existsInGit,
  checkOut,
  readDockerfile,
  isArchive
};
