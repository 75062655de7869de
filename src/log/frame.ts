import type { Frame } from "./transcript.ts";

const RULE = "--------------------";
const TITLE = /^(\S.{0,300}):(\d{1,9})$/;
const ROW = /^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;
const MAX_SOURCE_LINES = 200;

/** Reads the piece of the Dockerfile that buildx prints before an error. The last one counts. */
export function createFrameReader() {
  let frame: Frame | null = null;
  let previous = "";
  let file = "";
  let inside = false;
  let fresh = true;

  function read(line: string): boolean {
    const title = previous;
    previous = line;
    if (line === RULE) {
      const [, name] = TITLE.exec(title) ?? [];
      inside = name !== undefined || !inside;
      file = name ?? "";
      fresh = true;
      return true;
    }
    const [, number, mark, text = ""] = ROW.exec(line) ?? [];
    if (!number || (!inside && mark !== ">>>")) return false;
    if (mark !== ">>>") return true;
    if (fresh || !frame) frame = { file, line: Number(number), endLine: 0, source: [] };
    fresh = false;
    frame.endLine = Number(number);
    if (frame.source.length < MAX_SOURCE_LINES) frame.source.push(text.replace(/^\ufeff/, "").trimEnd());
    return true;
  }

  return { read, result: () => frame };
}
