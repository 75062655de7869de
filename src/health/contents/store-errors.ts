// An engine's own words for damage that an export meets. Layers are deleted on these verdicts.
import { classifyLoadError } from "../../diagnose/load-error.ts";
import { daemonMessage, statusOf } from "../../docker/api-call.ts";
import { type Image, overlayFoldersIn } from "../../docker/images.ts";
import type { Blobs, Manifest } from "./blobs.ts";
import { type DamagedLayer, damagedLayer } from "./result.ts";

export const UNMOUNTABLE = "a layer cannot be mounted, because part of it is missing";

const CHANGED_FILE = /file integrity checksum failed for "(?:\.?\/)?(.*)"/s;
const MISSING_FILE = /\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s;
/** What Go says of a `tar-split.json.gz` that is cut, empty, changed or gone. */
const BAD_CHECKSUM_LIST =
  /^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character|could not verify layer data)|tar-split\.json\.gz: no such file/;
const BAD_BLOB =
  /unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF|short read|blob sha256:\w+ expected at .*: (?:blob )?not found|blob not found/;

/** Null when the error, which `docker save` or a mount gave, says nothing about the image's layers. */
export function damageInDaemonError(error: unknown, image: Image, copy: DamagedLayer["copy"]): DamagedLayer | null {
  return statusOf(error) === 500 ? damageInMessage(daemonMessage(error), image, copy) : null;
}

export function damageInMessage(message: string, image: Image, copy: DamagedLayer["copy"]): DamagedLayer | null {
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
  return damagedLayer({ ...found, problem: UNMOUNTABLE });
}

/** After an export of blobs, with its error if it failed. The `manifest` tells which layer a blob is. */
export function damagedBlob(
  { altered, last }: Blobs,
  message: string | null,
  manifest?: Pick<Manifest, "blobs" | "layers">,
): DamagedLayer | null {
  const [measured] = altered;
  // An error can come in the middle of a blob, and then takes the place of its bytes.
  if (message === null ? !measured : !BAD_BLOB.test(message)) return null;
  const gone = message?.includes("not found") ? /sha256[:/]([0-9a-f]{64})/.exec(message)?.[1] : undefined;
  const blob = gone ? `sha256:${gone}` : (measured ?? last);
  const index = manifest?.blobs.indexOf(blob ?? "") ?? -1;
  return damagedLayer({
    problem: `${blob ? `blob ${blob.slice(0, 19)}` : "a blob"} ${gone ? "is missing" : "does not match its digest"}`,
    cause: message,
    copy: "blob",
    blob,
    layers: manifest?.layers ?? [],
    index: index < 0 ? null : index,
  });
}
