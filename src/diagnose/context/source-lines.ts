import { posix } from "node:path";
import type { SourceLine } from "../../core/failure.ts";
import { only } from "../../core/only.ts";
import { type AtInstruction, workdirAt } from "../../dockerfile/copies.ts";
import { expandVariables } from "../../dockerfile/expand-variables.ts";
import { scopeAt } from "../../dockerfile/scope.ts";
import type { NamedPlace } from "../causes/places.ts";
import { type BuildContexts, isBelow } from "./context.ts";
import { type ContextFile, type Files, filesSeenAt } from "./copied-files.ts";

const MAX_SOURCES = 5;
const CD = /(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g;
/** These may change one tool's folder, or may mean something else, as in `tar -C` and `configure --prefix`. */
const FOLDER_OPTION = /\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g;
/** Commands that go through a project's packages, each of which prints paths from its own folder. */
const VISITS_PACKAGES = /\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/;
const FETCHES_SOURCE = /\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/;
/** go test and the JVM's stack traces print a file's name without its folder. */
const NAME_ONLY = /^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;

/** The folders in which a RUN's tools may have worked. */
interface Whereabouts {
  folders: readonly string[];
  /** It also went to a folder below one of these, and we cannot tell which. */
  wentDeeper: boolean;
}

/** The lines in the build's contexts that these places of a failed RUN are. It leaves out any that is in doubt. */
export async function sourceLinesOf(
  places: readonly NamedPlace[],
  position: AtInstruction,
  contexts: BuildContexts,
): Promise<SourceLine[]> {
  const names = places.flatMap(pathsOf).map((path) => posix.basename(path));
  const files = filesSeenAt(position, contexts, names);
  const whereabouts = whereaboutsOf(position);
  const sources = new Map<string, SourceLine>();
  for (const place of places) {
    const { line, column, message } = place;
    const found = pathsOf(place)
      .map((path) => fileAt({ ...place, path }, files, whereabouts))
      .find(Boolean);
    if (!found || sources.size === MAX_SOURCES) continue;
    const file = found.context.locationOf(found.path);
    const key = `${file}:${line}`;
    if (!sources.has(key) && line <= (await lineCountOf(found))) sources.set(key, { file, line, column, message });
  }
  return [...sources.values()];
}

/** Tools do not quote a path with spaces, so the words before it may be part of it. The longer reading goes first. */
function pathsOf({ path, message }: NamedPlace): string[] {
  const start = message.indexOf(` ${path}`);
  return start > 0 ? [`${message.slice(0, start)} ${path}`, path] : [path];
}

function fileAt({ path, directory }: NamedPlace, files: Files, whereabouts: Whereabouts): ContextFile | null {
  if (posix.isAbsolute(path)) return files.get(posix.normalize(path)) ?? null;
  const folders = whereabouts.folders.map((folder) => posix.resolve(folder, directory ?? "."));
  const direct = folders.flatMap((folder) => files.get(posix.resolve(folder, path)) ?? []);
  const isSettled = directory !== null || !whereabouts.wentDeeper;
  if (direct.length > 0 && isSettled && !NAME_ONLY.test(path)) return only(direct);

  // A script or a tool may have gone into any folder below.
  const ending = `/${posix.normalize(path)}`;
  const deeper = [...files].filter(
    ([each]) => each.endsWith(ending) && folders.some((folder) => isBelow(each.slice(0, -ending.length), folder)),
  );
  return only([...direct, ...deeper.map(([, file]) => file)]);
}

function whereaboutsOf(position: AtInstruction): Whereabouts {
  const workdir = workdirAt(position);
  const command = position.next.written.replace(/\\\r?\n/g, " ").replace(/["']/g, "");
  const scope = scopeAt(position);
  const folders = new Set<string>();
  let wentDeeper = VISITS_PACKAGES.test(command);
  let current = workdir;
  const goTo = (written: string) => {
    const hasUnknown = [...written.matchAll(/\$\{?(\w*)/g)].some(([, name = ""]) => !scope.has(name));
    const isKnown = !hasUnknown && !/[`*~]|^-$/.test(written);
    wentDeeper ||= !isKnown;
    const folder = isKnown ? posix.resolve(current, expandVariables(written, scope)) : current;
    // An unknown folder in such a command is likely to hold what it fetched.
    if (isKnown || !FETCHES_SOURCE.test(command)) folders.add(folder);
    return folder;
  };

  const changes = [...command.matchAll(CD)];
  for (const [, folder = ""] of changes) current = goTo(folder);
  const beforeFirst = command.slice(0, changes[0]?.index);
  // What ran before the first `cd` may be what failed, unless it only fetched another project.
  if (!changes[0] || (/[;&|\n]/.test(beforeFirst) && !FETCHES_SOURCE.test(beforeFirst))) folders.add(workdir);
  for (const [, folder = ""] of command.matchAll(FOLDER_OPTION)) goTo(folder);
  return { folders: [...folders], wentDeeper };
}

async function lineCountOf({ context, path }: ContextFile): Promise<number> {
  const text = await context.read(path).catch(() => "");
  return text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
}
