// Healthy base images with a layer that Docker unpacks, but would not write itself.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";

/** Each entry is a name, and a file's text or more of its header. */
export function tarOf(entries) {
  const archive = pack();
  for (const [name, value] of entries) {
    if (typeof value === "string") archive.entry({ name }, value);
    else archive.entry({ name, ...value });
  }
  archive.finalize();
  return buffer(archive);
}

function sparseTar(lab) {
  const cwd = lab.project({ sparse: "start" });
  truncateSync(join(cwd, "sparse"), 3e6);
  return execFileSync("tar", ["--sparse", "--format=pax", "-c", "sparse"], { cwd });
}

const folder = { type: "directory" };

/** The layers' tars, by what is odd about each. The first puts all below it in doubt. */
export async function oddLayers(lab) {
  // biome-ignore format: a table
  return {
    opaque: await tarOf([[".wh..wh..opq", ""]]),
    sparse: sparseTar(lab),
    whiteout: await tarOf([[".wh.fixture", "data"]]),
    twice: await tarOf([["./twice", "first"], ["/twice", "other"]]),
    symlink: await tarOf([["real/", folder], ["link", { type: "symlink", linkname: "/real" }], ["link/file", "data"]]),
  };
}

/** The lab's base with these tars on top, written byte for byte into the registry's storage. Returns its name. */
export function publishOnBase(lab, tag, tars) {
  const root = join(lab.dir, "registry/docker/registry/v2");
  const digestOf = (content) => `sha256:${createHash("sha256").update(content).digest("hex")}`;
  const blobOf = (digest) => join(root, "blobs/sha256", digest.slice(7, 9), digest.slice(7), "data");
  const linkOf = (place) => join(root, "repositories/base", place, "link");
  const write = (file, content) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  };
  const store = (like, content, place = "_layers") => {
    const digest = digestOf(content);
    write(blobOf(digest), content);
    write(linkOf(`${place}/sha256/${digest.slice(7)}`), digest);
    return { mediaType: like.mediaType, size: Buffer.byteLength(content), digest };
  };

  const read = (digest) => JSON.parse(readFileSync(blobOf(digest), "utf8"));
  const manifest = read(readFileSync(linkOf("_manifests/tags/1/current"), "utf8"));
  const config = read(manifest.config.digest);
  for (const tar of tars) {
    config.rootfs.diff_ids.push(digestOf(tar));
    config.history.push({ created: config.created, created_by: tag });
    manifest.layers.push(store(manifest.layers[0], gzipSync(tar)));
  }
  manifest.config = store(manifest.config, JSON.stringify(config));
  const { digest } = store(manifest, JSON.stringify(manifest), "_manifests/revisions");
  write(linkOf(`_manifests/tags/${tag}/current`), digest);
  return `${lab.registry}/base:${tag}`;
}
