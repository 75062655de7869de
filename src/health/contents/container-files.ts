// Compares what a container gets with what was recorded. Only the files that no earlier image showed are read.
import { posix } from "node:path";
import type { Connection } from "../../docker/api-call.ts";
import { withProbeContainer } from "../../docker/containers.ts";
import { readContainerFiles } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { compareFiles, type Difference } from "./compare-files.ts";
import { type RecordedFile, walk } from "./recorded-files.ts";
import { fileEntries } from "./tar-entries.ts";

/** The daemon puts its own files here in every container. */
const DAEMON_FILES = /^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s;
/** Each path costs a mount. */
const MAX_PATHS = 30;

export async function compareContainerFiles(
  connection: Connection,
  image: Image,
  root: RecordedFile,
  isWanted: (path: string, file: RecordedFile) => boolean,
): Promise<Difference[]> {
  const paths = pathsCovering(root, isWanted);
  if (paths.length === 0) return [];
  return withProbeContainer(connection, image, async (container) => {
    const differences: Difference[] = [];
    for (const start of paths) {
      const found = await readContainerFiles(connection, container, `/${start}`, (archive) => {
        const actual = archive ? fileEntries(archive, posix.dirname(start)) : [];
        return compareFiles(root, actual, { start, ignored: DAEMON_FILES });
      });
      // A step's own copy of a layer keeps a real file that is named like a whiteout, and the file that it names.
      const twin = posix.join("/", start, "..", `.wh.${posix.basename(start)}`);
      const isBack = found.some(({ kind }) => kind === "back");
      if (isBack && (await readContainerFiles(connection, container, twin, async (archive) => archive !== null)))
        continue;
      differences.push(...found.filter(({ layer }) => !differences.some((known) => known.layer === layer)));
    }
    return differences.sort((a, b) => a.layer - b.layer);
  });
}

/** A few paths, as deep as can be, under which all wanted files lie. The empty path is the whole file system. */
export function pathsCovering(root: RecordedFile, isWanted: (path: string, file: RecordedFile) => boolean): string[] {
  const wanted = (path: string, file: RecordedFile) =>
    path !== "" && file.kind !== "special" && !DAEMON_FILES.test(path) && isWanted(path, file);
  let paths: string[] = [];
  for (const [path, file] of walk("", root, (path, folder) => !wanted(path, folder))) {
    if (wanted(path, file)) paths.push(path);
  }
  let depth = paths.reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
  while (paths.length > MAX_PATHS) {
    depth--;
    paths = [...new Set(paths.map((path) => path.split("/", depth).join("/")))];
  }
  return paths;
}
