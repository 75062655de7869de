import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { DecodeStream } from "encoding-sniffer";
import { Refusal } from "../core/failure.ts";
import { messageOf } from "../core/session.ts";

/** Streams a saved file, or standard input for `-`. `what` says what the file should be. */
export async function readText(file: string, what: string, use: (texts: Readable) => Promise<void>): Promise<void> {
  try {
    // A byte order mark overrides this label, and nothing in the text does.
    const texts = new DecodeStream({ transportLayerEncodingLabel: "utf-8" });
    await Promise.all([pipeline(file === "-" ? process.stdin : createReadStream(file), texts), use(texts)]);
  } catch (error) {
    const message = `cannot read ${file === "-" ? "standard input" : file}: ${messageOf(error)}`;
    throw new Refusal("config/invalid", message, `give the path of ${what}, or - for standard input`);
  }
}
