// What a power cut or a cleaning job leaves in an engine's store. A layer is named by a file that only it holds.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BUILDER_PROGRAM, builderRoot } from "./builder.js";
import { restartDaemon } from "./faults.js";
import { layersHolding } from "./layers.js";

const HARMS = {
  emptied: (path) => truncateSync(path),
  cut: (path) => truncateSync(path, Math.floor(statSync(path).size / 2)),
  flipped: (path) => {
    const bytes = readFileSync(path);
    bytes[Math.floor(bytes.length / 2)] ^= 1;
    writeFileSync(path, bytes);
  },
  deleted: (path) => rmSync(path),
};

/** Where containerd and a real buildkitd keep their blobs. */
const CONTENT_STORES = ["containerd/daemon/io.containerd.content.v1.content", "runc-overlayfs/content"];

const rootOf = (lab, store = lab.builder ? "builder" : "daemon") =>
  store === "builder" ? builderRoot(lab) : lab.dataRoot;
const pathsIn = (folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

function eachOf(paths, what, harm) {
  if (paths.length === 0) throw new Error(`The store has no ${what}`);
  for (const path of paths) harm(path);
  return paths;
}

function removeEach(paths, what) {
  return eachOf(paths, what, (path) => rmSync(path, { recursive: true }));
}

/** On the containerd store a built layer is kept twice: BuildKit's copy comes first, and a container's is unpacked later. */
function layersOf(lab, file, { store, copy } = {}) {
  const root = rootOf(lab, store);
  const builderImage = layersHolding(root, BUILDER_PROGRAM).map(({ folder }) => folder);
  const layers = layersHolding(root, file)
    .filter(({ folder }) => !builderImage.includes(folder))
    .sort((a, b) => Number(basename(a.folder)) - Number(basename(b.folder)));
  if (copy === "buildkit") return layers.slice(0, 1);
  return copy === "container" ? layers.slice(-1) : layers;
}

/** Harms `file` in every layer that holds it. `how` is `emptied`, `cut`, `flipped` or `deleted`. */
export function damageFile(lab, file, how, where) {
  const paths = layersOf(lab, file, where).map(({ files }) => join(files, file));
  return eachOf(paths, `layer with ${file}`, HARMS[how]);
}

/** Leaves the layer's `diff/` or `fs/` folder, with nothing in it. */
export function emptyLayer(lab, file, where) {
  const paths = layersOf(lab, file, where).flatMap(({ files }) => pathsIn(files));
  return removeEach(paths, `layer with ${file}`);
}

/** Deletes a layer's or a cache mount's `diff/` or `fs/` folder, and keeps what lies beside it. */
export function deleteLayerFiles(lab, file, where) {
  const paths = layersOf(lab, file, where).map(({ files }) => files);
  return removeEach(paths, `layer with ${file}`);
}

/** Deletes the layer's whole folder. */
export function deleteSnapshot(lab, file, where) {
  const paths = layersOf(lab, file, where).map(({ folder }) => folder);
  return removeEach(paths, `layer with ${file}`);
}

/** overlay2: the layer forgets what lies below it. */
export function deleteLower(lab, file) {
  const paths = layersOf(lab, file, { store: "daemon" }).map(({ folder }) => join(folder, "lower"));
  return removeEach(paths, `layer with ${file}`);
}

/** overlay2: deletes `overlay2` or `overlay2/l` under the running daemon. With `keepFolder`, only what is in it. */
export function wipe(lab, folder, { keepFolder = false } = {}) {
  const path = join(lab.dataRoot, folder);
  return removeEach(keepFolder ? pathsIn(path) : [path], folder);
}

function layerdbEntries(lab, file) {
  const ids = layersOf(lab, file, { store: "daemon" }).map(({ folder }) => basename(folder));
  return pathsIn(join(lab.dataRoot, "image/overlay2/layerdb/sha256")).filter((entry) =>
    ids.includes(readFileSync(join(entry, "cache-id"), "utf8")),
  );
}

/** overlay2: harms the list of headers and checksums from which `docker save` and `docker push` rebuild the layer. */
export function damageTarSplit(lab, file, how = "cut") {
  const paths = layerdbEntries(lab, file).map((entry) => join(entry, "tar-split.json.gz"));
  return eachOf(paths, `exported layer with ${file}`, HARMS[how]);
}

/** overlay2: deletes the layer's metadata and restarts the daemon, which reads it only then. */
export async function deleteLayerdbEntry(lab, file) {
  const paths = removeEach(layerdbEntries(lab, file), `exported layer with ${file}`);
  await restartDaemon(lab);
  return paths;
}

function blobsOf(lab, store) {
  return CONTENT_STORES.flatMap((folder) => pathsIn(join(rootOf(lab, store), folder, "blobs/sha256")));
}

/** containerd and builders: harms the blob of every layer that holds `file`. A step has one once it was exported. */
export function damageBlob(lab, file, how, { store } = {}) {
  const holds = (blob, name) => spawnSync("tar", ["-tf", blob, name], { stdio: "ignore" }).status === 0;
  const paths = blobsOf(lab, store).filter((blob) => holds(blob, file) && !holds(blob, `./${BUILDER_PROGRAM}`));
  return eachOf(paths, `blob with ${file}`, HARMS[how]);
}

/**
 * containerd and builders: harms the config blob of every image whose last history entry contains `text`.
 * That is `busybox` for the base, and a word of the last instruction for a built image.
 */
export function damageConfig(lab, text, how, { store } = {}) {
  const matches = (blob) => {
    const bytes = statSync(blob).size < 2 ** 20 ? readFileSync(blob, "utf8") : "";
    return /^\{.*\}\s*$/s.test(bytes) && JSON.parse(bytes).history?.at(-1)?.created_by?.includes(text);
  };
  return eachOf(blobsOf(lab, store).filter(matches), `config that ends with ${text}`, HARMS[how]);
}
