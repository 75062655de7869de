import { constants, gunzipSync, inflateRawSync } from "node:zlib";

const GZIP = Buffer.from("1f8b08", "hex");
const ZIP_ENTRY = Buffer.from("504b0304", "hex");
const [STORED, DEFLATED] = [0, 8];
/** How files in zstd, xz, bzip2, 7z, lz4 and rar start. */
const OTHER_FORMATS = /^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/;
/** The most that is unpacked of one file, at all depths together. */
const MOST_BYTES = 500 * 1024 * 1024;
/** Counted for each part, so that a file with very many ends too. */
const BYTES_PER_PART = 4096;

/** Thrown for a format that Node cannot read, and for a file that unpacks to too much. */
export class Unsearchable extends Error {}

/** What is compressed in a file with gzip or zip, wherever it starts, so also inside a tar archive or another part. */
export function* unpackedParts(file: Buffer, left = { bytes: MOST_BYTES }): Generator<Buffer> {
  if (OTHER_FORMATS.test(file.toString("hex", 0, 6))) throw new Unsearchable();
  const starts = [
    ...offsetsOf(GZIP, file).map((at) => [gunzipSync, at] as const),
    ...offsetsOf(ZIP_ENTRY, file).flatMap((at) =>
      deflatedDataOf(file, at).map((data) => [inflateRawSync, data] as const),
    ),
  ];
  for (const [unpack, at] of starts) {
    left.bytes -= BYTES_PER_PART;
    if (left.bytes <= 0) throw new Unsearchable();
    let part: Buffer;
    try {
      part = unpack(file.subarray(at), { maxOutputLength: left.bytes, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      if (error instanceof RangeError || at === 0) throw new Unsearchable();
      // Other bytes can look like the start of a part.
      continue;
    }
    left.bytes -= part.length;
    yield part;
    yield* unpackedParts(part, left);
  }
}

/** Where a zip entry's data starts: after a header of 30 bytes, its name and its extra field. */
function deflatedDataOf(file: Buffer, at: number): number[] {
  if (at + 30 > file.length) return [];
  const method = file.readUInt16LE(at + 8);
  if (at === 0 && method !== STORED && method !== DEFLATED) throw new Unsearchable();
  return method === DEFLATED ? [at + 30 + file.readUInt16LE(at + 26) + file.readUInt16LE(at + 28)] : [];
}

function offsetsOf(mark: Buffer, file: Buffer): number[] {
  const offsets: number[] = [];
  for (let at = file.indexOf(mark); at !== -1; at = file.indexOf(mark, at + 1)) offsets.push(at);
  return offsets;
}
