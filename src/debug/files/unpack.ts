// The archive comes out of the user's step, so nothing in it is trusted. Only plain files and folders are created, and
// so no later name can pass through a link.
import { createReadStream } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Redactor } from "../../core/redaction/redact.ts";
import { formatBytes, listSome } from "../../core/wording.ts";
import { tarEntries } from "../../docker/tar.ts";
import { visibleText } from "../../log/lines.ts";
import { type Found, INDEX, LIMITS, type Limits, parseIndex } from "./collect-script.ts";
import { createFileRedactor } from "./hide-secrets.ts";
import { type FilePatterns, matches, type StepFolders } from "./patterns.ts";

export interface Unpacking {
  patterns: FilePatterns;
  redact: Redactor;
  secrets: readonly Buffer[];
  signal: AbortSignal;
  limits?: Limits;
}

const LIST_SYNTAX = /^(- |["'])|[, ](?![^{]*})|\$/;
const ONE_A_LINE = "Write one pattern on each line, without commas, quotes, dashes or variables.";

/** Writes the files that the patterns match into an empty folder. The notes say what is not there, and why. */
export async function unpackFiles(archive: string, folder: string, options: Unpacking) {
  const { patterns, redact, secrets, signal, limits = LIMITS } = options;
  const { folders, found } = await readIndex(archive, options);
  const { files, unmatched } = selectFiles(found.slice(0, limits.files), folders, patterns);
  const byCopy = new Map(files.map((file) => [file.state, file]));
  const hideSecrets = createFileRedactor(redact, secrets);
  let bytes = 0;

  async function write(name: string, size: number, read: () => Promise<Buffer>): Promise<string> {
    if (size > Math.min(limits.fileBytes, limits.totalBytes - bytes)) return "large";
    const shown = hideSecrets(await read());
    if (typeof shown === "string") return shown;
    const path = join(folder, portable(redact(name)));
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, shown, { flag: "wx", mode: 0o644 });
    } catch {
      return "unwritable";
    }
    bytes += size;
    return "copied";
  }

  for await (const { name, size, read } of plainFilesIn(archive, signal)) {
    const file = /^\d+$/.test(name) && byCopy.get(name);
    if (file && file.state === name) file.state = await write(file.name, size, read);
  }

  const isCut = found.length > limits.files;
  const notes = Object.entries(reasonsFor(limits)).flatMap(([reason, words]) => {
    const names = files.filter(({ state }) => (/^\d+$/.test(state) ? "unreadable" : state) === reason);
    const shown = names.map(({ name }) => visibleText(redact(name)));
    return shown.length > 0 ? [`debug-files left out ${words}: ${listSome(shown)}.`] : [];
  });
  if (isCut) notes.unshift(`debug-files stopped after ${limits.files} files. Use narrower patterns.`);
  else if (unmatched.length > 0) {
    const from = visibleText(redact(folders.workdir));
    const advice = unmatched.some((text) => LIST_SYNTAX.test(text)) ? ` ${ONE_A_LINE}` : "";
    notes.unshift(`debug-files found nothing for ${unmatched.join(", ")} (from ${from}).${advice}`);
  }
  return { count: files.filter(({ state }) => state === "copied").length, bytes, notes };
}

/** One of these in a name fails the whole of actions/upload-artifact, and on Windows `..\` would leave the folder. */
function portable(name: string): string {
  return name.replace(/["*:<>?\\|\r\n]/g, (char) => `%${Buffer.from(char).toString("hex").toUpperCase()}`);
}

function reasonsFor({ fileBytes, totalBytes }: Limits) {
  return {
    large: `files beyond the limits of ${formatBytes(fileBytes)} each and ${formatBytes(totalBytes)} in all`,
    secret: "secret mounts",
    binary: "binary files that hold a secret",
    unsearchable: "compressed files that cannot be searched for secrets",
    link: "symbolic links",
    special: "devices, pipes and sockets",
    unreadable: "what the step could not read",
    unwritable: "files that could not be written here",
  };
}

/** Each path once. Its name is relative to the working directory, or to the root if it lies outside. */
function selectFiles(found: readonly Found[], folders: StepFolders, { included, excluded }: FilePatterns) {
  const { workdir } = folders;
  const files = new Map<string, { name: string; state: string }>();
  const unmatched = new Set(included.map(({ text }) => text));
  for (const { state, path: spelled, pattern: index } of found) {
    const [path, pattern] = [posix.resolve("/", spelled), included[index]];
    if (!pattern || !matches(pattern, folders, path)) continue;
    if (excluded.some((other) => matches(other, folders, path))) continue;
    unmatched.delete(pattern.text);
    const name = posix.relative(path.startsWith(`${workdir}/`) ? workdir : "/", path);
    if (!files.has(path)) files.set(path, { name, state });
  }
  return { files: [...files.values()], unmatched: [...unmatched] };
}

async function readIndex(archive: string, { signal, limits = LIMITS }: Unpacking) {
  for await (const { name, size, read } of plainFilesIn(archive, signal)) {
    if (name === INDEX && size <= Math.max(limits.fileBytes, LIMITS.fileBytes)) return parseIndex(`${await read()}`);
  }
  throw new Error("the step left no list of its files");
}

async function* plainFilesIn(archive: string, signal: AbortSignal) {
  for await (const { header, bytes } of tarEntries(createReadStream(archive, { signal }))) {
    if (header.type === "file")
      yield { name: posix.basename(header.name), size: header.size, read: () => buffer(bytes) };
  }
}
