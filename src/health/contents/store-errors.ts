// An engine's own words for damage that an export meets. Layers are deleted on these verdicts.
import { classifyLoadError } from "../../diagnose/load-error.ts";
import { daemonMessage, statusOf } from "../../docker/api-call.ts";
import { type Image, overlayFoldersIn } from "../../docker/images.ts";
import type { Blobs, ImageLayers } from "./blobs.ts";
import { type DamagedLayer, damagedLayer, PartlyRead } from "./result.ts";

export const UNMOUNTABLE = "a layer cannot be mounted, because part of it is missing";

const CHANGED_FILE = /file integrity checksum failed for "(?:\.?\/)?(.*)"/s;
const MISSING_FILE = /\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s;
/** What Go says of a `tar-split.json.gz` that is cut, empty, changed or gone. */
const BAD_CHECKSUM_LIST =
  /^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/;
/**
 * What `docker save` says of a healthy layer. The first comes after every file has matched its checksum, when only the
 * rebuilt archive differs. The second names a file that unpacking took for a whiteout, and whose data it dropped.
 */
const ODD_LAYER = /^could not verify layer data|["/]\.wh\./;
/** An export says these as it reads the engine's own copy. A "short read" or a bare "blob not found" is about a download. */
const CHANGED_BLOB = /unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/;
const MISSING_BLOB = /blob sha256:\w+ expected at .*: (?:blob )?not found/;

/** For overlay2. Throws an error of `docker save` or of a mount again, if it says nothing about the image's layers. */
export function damageOrThrow(error: unknown, image: Image): DamagedLayer {
  const message = daemonMessage(error);
  const damage = statusOf(error) === 500 && damageInMessage(message, image, "layer");
  if (damage) return damage;
  throw ODD_LAYER.test(message)
    ? new PartlyRead("Docker cannot export a layer with a sparse file or a .wh. name")
    : error;
}

/** A result that names a file still needs `confirmFile`. */
export function damageInMessage(message: string, image: Image, copy: DamagedLayer["copy"]): DamagedLayer | null {
  if (ODD_LAYER.test(message)) return null;
  const { layers, folders } = image;
  // The daemon lists the folders from the top down, but the top one last.
  const lower = [...new Set(folders)];
  const top = folders.find((folder, index) => folders.lastIndexOf(folder) !== index);
  const bottomUp = [...lower.filter((folder) => folder !== top).reverse(), top];
  const place = bottomUp.length === layers.length ? bottomUp.indexOf(overlayFoldersIn(message)[0] ?? "") : -1;
  const found = { cause: message, copy, layers, index: place < 0 ? null : place };

  const [changed, missing] = [CHANGED_FILE.exec(message)?.[1], MISSING_FILE.exec(message)?.[1]];
  if (changed)
    return damagedLayer({ ...found, file: `/${changed}`, problem: `/${changed} does not match its recorded checksum` });
  if (missing) return damagedLayer({ ...found, file: `/${missing}`, problem: `/${missing} is missing` });
  if (copy === "layer" && BAD_CHECKSUM_LIST.test(message))
    return damagedLayer({ ...found, problem: `the checksums of a layer cannot be read: ${message}` });
  if (classifyLoadError(message) !== "load/cache-corrupt") return null;
  return damagedLayer({ ...found, problem: UNMOUNTABLE, isUnmountable: true });
}

/** After an export of blobs, with its error if it failed. The `image` tells which layer a blob is. */
export function damagedBlob(
  { altered, last }: Blobs,
  message: string | null,
  image?: Pick<ImageLayers, "blobs" | "layers">,
): DamagedLayer | null {
  const [measured] = altered;
  // An error can come in the middle of a blob, and then takes the place of its bytes.
  const gone = MISSING_BLOB.test(message ?? "");
  if (message === null ? !measured : !gone && !CHANGED_BLOB.test(message)) return null;
  const named = (gone ? /sha256[:/]([0-9a-f]{64})/ : /blobs\/sha256\/([0-9a-f]{64})/).exec(message ?? "")?.[1];
  const blob = named ? `sha256:${named}` : (measured ?? last);
  const index = image?.blobs.indexOf(blob ?? "") ?? -1;
  return damagedLayer({
    problem: `${blob ? `blob ${blob.slice(0, 19)}` : "a blob"} ${gone ? "is missing" : "does not match its digest"}`,
    cause: message,
    copy: "blob",
    blob,
    layers: image?.layers ?? [],
    index: index < 0 ? null : index,
  });
}
