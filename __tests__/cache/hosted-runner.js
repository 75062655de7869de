import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { BUILDER_CONTAINER } from "../lab/builder.js";
import { actionNode } from "../lab/bundle.js";
import { until } from "../lab/program.js";
import { isBuildKits } from "./cache-service.js";

const holdOpen = (file) => `on: push
jobs:
  hold:
    runs-on: ubuntu-latest
    steps:
      - run: |
          env | grep ^ACTIONS_ > ${file}.part && mv ${file}.part ${file}
          exec sleep 3600
`;

/** Starts act's cache server, which a waiting job keeps up until the lab stops. Returns what a runner sets for it. */
export async function serveCache(lab) {
  const file = join(lab.dir, "cache-service");
  lab.act(holdOpen(file)).catch(() => {});
  await until(() => existsSync(file), "act's cache server");
  const variables = readFileSync(file, "utf8").matchAll(/^(ACTIONS_CACHE_URL|ACTIONS_RUNTIME_TOKEN)=(.*)/gm);
  return Object.fromEntries([...variables].map(([, name, value]) => [name, value]));
}

/** The cache client is a process of its own. This `env` gives it the snapshot that the action's Node starts from. */
export function withQuickClient(env = {}) {
  return { ...env, NODE_OPTIONS: [...actionNode().slice(1), env.NODE_OPTIONS ?? ""].join(" ") };
}

export const RENEW_BUILDER = `docker rm -f ${BUILDER_CONTAINER} && docker volume rm ${BUILDER_CONTAINER}_state && docker buildx inspect --bootstrap`;

/** Gives a container builder a new container and new state. The daemon's own can only be emptied. */
export async function renewBuilder(lab) {
  if (!lab.builder) return lab.sh("docker image rm -f app 2>/dev/null; docker builder prune --all --force");
  return lab.sh(RENEW_BUILDER);
}

/** The archives in act's cache, oldest first. */
export function storedArchives(lab) {
  const folder = join(lab.dir, "actions-cache/cache");
  return (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => /^[0-9a-f]{2}\/\d+$/.test(path))
    .sort((a, b) => basename(a) - basename(b))
    .map((path) => join(folder, path));
}

/** Unpacks the newest entry: its folder, its index, and its blobs' paths from the largest down. */
export function openNewest(lab, at = -1) {
  const archive = storedArchives(lab).at(at);
  const parent = mkdtempSync(join(lab.dir, "entry-"));
  execFileSync("tar", ["-xf", archive, "-C", parent]);
  const folder = join(parent, "buildmedic-cache");
  const blobs = readdirSync(join(folder, "blobs/sha256"))
    .map((name) => join(folder, "blobs/sha256", name))
    .sort((a, b) => statSync(b).size - statSync(a).size);
  return { archive, folder, blobs, index: JSON.parse(readFileSync(join(folder, "entry.json"), "utf8")) };
}

/** Changes the newest entry where the server keeps it. */
export function damageNewest(lab, damage) {
  const entry = openNewest(lab);
  const compression = readFileSync(entry.archive)[0] === 0x1f ? "--gzip" : "--zstd";
  damage(entry);
  execFileSync("tar", [compression, "-cf", entry.archive, "-C", dirname(entry.folder), basename(entry.folder)]);
}

/**
 * Jobs as on hosted runners: each in a new workspace, on an empty builder, with the Actions cache in common.
 * `did(name)` is a command that reports to the test, so a step shows up even when a silent build ran it.
 * act serves the cache, unless a `service` of `serveCacheService` is given.
 */
export async function startJobs(lab, service) {
  const reports = [];
  const witness = createServer((request, response) => {
    reports.push(request.url.slice(1));
    response.end();
  });
  const [variables, port] = await Promise.all([service?.env ?? serveCache(lab), lab.listen(witness)]);
  const stored = () => (service?.entries.filter(({ key }) => !isBuildKits(key)) ?? storedArchives(lab)).length;
  lab.onStop(() => witness.close());
  // The record of inputs would add entries and requests of its own.
  const usual = { context: ".", tags: "app", load: true, network: "host", "explain-changes": false };
  let isBuilderNew = lab.builder !== undefined;

  async function run(files, inputs, { env, renew = !isBuilderNew } = {}) {
    if (renew) await renewBuilder(lab);
    isBuilderNew = false;
    const cwd = lab.project(files);
    const before = stored();
    if (service) service.bytes = { uploaded: 0, downloaded: 0 };
    reports.length = 0;
    const result = await lab.action({ ...usual, ...inputs }, { cwd, env: withQuickClient({ ...variables, ...env }) });
    const warned = result.warnings.map(({ message }) => message);
    return { ...result, cwd, warned, uploads: stored() - before, ...service?.bytes, ran: reports.toSorted() };
  }
  return { run, reports, did: (name) => `wget -qO- http://127.0.0.1:${port}/${name}` };
}
