import { Refusal } from "../../core/failure.ts";

/** They go on one line of a Dockerfile, with `debug-commands`. */
const LONGEST_BYTES = 4 * 1024;

/** The lines of `debug-files`. A comma ends none, because globs have them in braces. */
export function parseFileList(text: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const patterns = lines.filter((line) => line !== "" && !line.startsWith("#"));
  if (Buffer.byteLength(patterns.join("\n")) > LONGEST_BYTES) {
    throw new Refusal("config/invalid", `debug-files is longer than ${LONGEST_BYTES} bytes`, "name folders or globs");
  }
  if (patterns.includes("!")) {
    throw new Refusal("config/invalid", 'debug-files has a "!" with no pattern', "say what to leave out, as in !*.tmp");
  }
  if (patterns.length > 0 && patterns.every((pattern) => pattern.startsWith("!"))) {
    throw new Refusal("config/invalid", "debug-files only says what to leave out", "add what to copy, such as reports");
  }
  return patterns;
}
