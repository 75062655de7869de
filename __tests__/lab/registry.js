import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { enginesFolder } from "./install.js";
import { until } from "./program.js";

export const REGISTRY = "localhost:5000";
export const BASE_IMAGE = "base:1";

const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** Writes the base image straight into the registry's storage, which spares each lab an import and a push. */
export function seedRegistry(lab) {
  const [name, tag] = BASE_IMAGE.split(":");
  const write = (path, content) => {
    const file = join(lab.dir, "registry/docker/registry/v2", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  };
  const store = (type, content, links = (hash) => [`_layers/sha256/${hash}`]) => {
    const hash = sha256(content);
    write(`blobs/sha256/${hash.slice(0, 2)}/${hash}/data`, content);
    for (const link of links(hash)) write(`repositories/${name}/${link}/link`, `sha256:${hash}`);
    return { mediaType: `application/vnd.docker.${type}`, size: Buffer.byteLength(content), digest: `sha256:${hash}` };
  };

  const created = "2025-01-01T00:00:00Z";
  const config = {
    architecture: process.arch === "x64" ? "amd64" : process.arch,
    os: "linux",
    created,
    config: { Env: ["PATH=/bin"], Cmd: ["/bin/sh"] },
    history: [{ created, created_by: "busybox" }],
    rootfs: { type: "layers", diff_ids: [`sha256:${sha256(readFileSync(join(enginesFolder, "base.tar")))}`] },
  };
  const manifest = {
    schemaVersion: 2,
    mediaType: "application/vnd.docker.distribution.manifest.v2+json",
    config: store("container.image.v1+json", JSON.stringify(config)),
    layers: [store("image.rootfs.diff.tar.gzip", readFileSync(join(enginesFolder, "base.tar.gz")))],
  };
  store("distribution.manifest.v2+json", JSON.stringify(manifest), (hash) => [
    `_manifests/revisions/sha256/${hash}`,
    `_manifests/tags/${tag}/current`,
    `_manifests/tags/${tag}/index/sha256/${hash}`,
  ]);
}

/** Serves the lab's registry storage on an address: `{net: "tcp" | "unix", addr}`. */
export async function serveRegistry(lab, address, folder = join(lab.dir, "registry"), settings = {}) {
  const config = {
    version: "0.1",
    log: { level: "info", accesslog: { disabled: true } },
    storage: { filesystem: { rootdirectory: folder }, delete: { enabled: true } },
    http: { ...address, secret: "lab" },
    ...settings,
  };
  const cwd = lab.project({ "registry.yml": JSON.stringify(config) });
  const program = join(enginesFolder, "bookworm/usr/bin/docker-registry");
  lab.spawn(["sh", "-c", 'exec "$0" serve registry.yml >registry.log 2>&1', program], { cwd });
  const listening = () => existsSync(join(cwd, "registry.log")) && readFileSync(join(cwd, "registry.log"), "utf8");
  await until(() => /listening on/.test(listening()), "the registry");
}
