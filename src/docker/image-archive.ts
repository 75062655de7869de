// Reads images and their files out of the daemon. Whatever is made for that is removed again, also after a cancel.
import { createHash, randomUUID } from "node:crypto";
import { addAbortSignal, type Readable } from "node:stream";
import {
  type Connection,
  callEndpoint,
  daemonMessage,
  errorOnUpload,
  statusOf,
  withTimeToCleanUp,
} from "./api-call.ts";
import { type Image, inspectImage, listImages, removeImage } from "./images.ts";
import { createTar } from "./tar.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

type Read<T> = (archive: AsyncIterable<Uint8Array>) => Promise<T>;

/** On an image that exists only for a probe. Its value is new each time, so no other image has the same id. */
export const PROBE_LABEL = "buildmedic.probe";

const ERROR_BYTES = 4096;

/** `docker save`. What `read` leaves unread is dropped. On overlay2 no diff id may occur twice, or its layer leaks. */
export async function readSavedImages<T>(connection: Connection, ids: readonly string[], read: Read<T>): Promise<T> {
  return readStream(connection, await openStream(connection, "/images/get", { names: ids }), async (archive) => {
    let tail: Buffer = Buffer.alloc(0);
    async function* keepingTail() {
      for await (const chunk of archive) {
        tail = Buffer.concat([tail, chunk.subarray(-ERROR_BYTES)]).subarray(-ERROR_BYTES);
        yield chunk;
      }
    }
    return read(keepingTail()).catch((error) => {
      // Once the archive has begun, the daemon can only put its error at the end of it.
      const message = /\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(tail.toString())?.[1];
      throw message ? new Error(JSON.parse(message)) : error;
    });
  });
}

/** The files at and under `path`. `read` gets null when there is no such path. */
export async function readContainerFiles<T>(
  connection: Connection,
  container: string,
  path: string,
  read: (archive: AsyncIterable<Uint8Array> | null) => Promise<T>,
): Promise<T> {
  const at = `/containers/${container}`;
  if (path === "/") return readStream(connection, await openStream(connection, `${at}/export`), read);
  const stream = await openStream(connection, `${at}/archive`, { path }).catch((error) => {
    // The status alone also comes from a proxy, and when someone has pruned the container.
    if (statusOf(error) === 404 && daemonMessage(error).startsWith("Could not find the file")) return null;
    throw error;
  });
  return stream ? readStream(connection, stream, read) : read(null);
}

function openStream(connection: Connection, path: string, options = {}): Promise<Readable> {
  return callEndpoint(connection, { path, options, isStream: true }, LONG_CALL_SECONDS);
}

async function readStream<T>({ signal }: Connection, stream: Readable, read: Read<T>): Promise<T> {
  stream.on("error", () => {});
  return read(addAbortSignal(signal, stream)).finally(() => stream.destroy());
}

/** Gives `use` a label for one image, and removes the image that has it afterwards. */
export async function withProbeLabel<T>(connection: Connection, use: (value: string) => Promise<T>): Promise<T> {
  // An image's own date is that of its last layer, so the value tells how old a leftover is.
  const value = `${Date.now()}-${randomUUID()}`;
  try {
    return await use(value);
  } finally {
    const cleaning = withTimeToCleanUp(connection);
    const images = await listImages(cleaning, `${PROBE_LABEL}=${value}`).catch(() => []);
    for (const { id } of images) await removeImage(cleaning, id).catch(() => {});
  }
}

/** An image of the first `count` layers of another. A classic store loads it without data, since it has the layers. */
export function withLowerLayers<T>(
  connection: Connection,
  { layers, platform }: Image,
  count: number,
  use: (lower: Image) => Promise<T>,
): Promise<T> {
  return withProbeLabel(connection, async (value) => {
    const [os, architecture] = platform.split("/");
    const rootfs = { type: "layers", diff_ids: layers.slice(0, count) };
    const config = JSON.stringify({ os, architecture, rootfs, config: { Labels: { [PROBE_LABEL]: value } } });
    const manifest = JSON.stringify([{ Config: "config.json", Layers: rootfs.diff_ids.map(() => "absent.tar") }]);
    const archive = await createTar([
      { name: "config.json", data: config },
      { name: "manifest.json", data: manifest },
    ]);
    await errorOnUpload(withTimeToCleanUp(connection), "/images/load", {}, archive);
    const lower = await inspectImage(connection, `sha256:${createHash("sha256").update(config).digest("hex")}`);
    if (!lower) throw new Error("the daemon does not have the image that was loaded for the check");
    return use(lower);
  });
}

/** For the containerd store. Before API 1.48 the daemon does not say, and the answer is yes. */
export async function isUnpacked(connection: Connection, { id }: Pick<Image, "id">): Promise<boolean> {
  type Answer = { Manifests?: { ImageData?: { Size: { Unpacked: number } } }[] };
  const { Manifests } = await callEndpoint<Answer>(connection, {
    path: `/images/${id}/json`,
    options: { manifests: true },
  });
  return Manifests?.some(({ ImageData }) => ImageData?.Size.Unpacked) ?? true;
}
