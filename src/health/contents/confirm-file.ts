// `docker save` rebuilds a layer's archive from the files that were unpacked from it, and so it also fails on a healthy
// layer whose archive names one file twice, leads through a symlink, or has data in what looks like a whiteout.
import { type Connection, callApi } from "../../docker/api-call.ts";
import { withProbeContainer } from "../../docker/containers.ts";
import { withLowerLayers } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import type { CheckSession } from "./check-session.ts";
import { compareContainerFiles } from "./container-files.ts";
import { freshTopLayer } from "./fresh-layer.ts";
import { stackLayers } from "./recorded-files.ts";
import { type DamagedLayer, PartlyRead } from "./result.ts";
import { damageOrThrow } from "./store-errors.ts";

/** Throws, with the reason, unless the file that `docker save` failed on is damaged. */
export async function confirmFile(
  session: CheckSession,
  image: Image,
  damage: DamagedLayer & { index: number },
): Promise<DamagedLayer> {
  const { file, index } = damage;
  if (file === null) return damage;
  const unconfirmed = (why: string) => new PartlyRead(`Docker cannot export ${file}, ${why}`);

  const confirm = async (lower: Image) => {
    if (isWrittenByDocker(await historyOf(session, image), lower.size)) return damage;
    // A layer that does not mount needs no download, which may not be possible.
    await withProbeContainer(session, lower, async () => {});
    const fresh = await freshTopLayer(session, lower, session.bases ?? []);
    if (!fresh) throw unconfirmed("and no registry gave a fresh copy of its layer to show whether it is damaged");
    const differences = await compareContainerFiles(
      session,
      lower,
      stackLayers([fresh]),
      (path) => `/${path}` === file,
    );
    if (differences.length > 0) return damage;
    throw unconfirmed("but a fresh copy of its layer shows no damage in that file");
  };
  return withLowerLayers(session, image, index + 1, confirm).catch((error) => {
    damageOrThrow(error, image);
    return damage;
  });
}

interface HistoryEntry {
  CreatedBy: string;
  Comment: string;
  Size: number;
}

function historyOf(connection: Connection, { id }: Image): Promise<HistoryEntry[]> {
  return callApi(connection, (api) => api.getImage(id).history());
}

/**
 * Docker's builders write a layer's archive from a folder, so each file is in it once and under its real name.
 * A history runs from the top down and does not say which entries are layers: `size` is that of the layer with all below it.
 */
export function isWrittenByDocker(history: readonly HistoryEntry[], size: number): boolean {
  let below = 0;
  for (const { CreatedBy, Comment, Size } of history.toReversed()) {
    below += Size;
    if (Size > 0 && below === size) return Comment.startsWith("buildkit.") || / -c /.test(CreatedBy);
  }
  return false;
}
