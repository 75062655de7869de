// Only the step itself sees its cache, tmpfs and bind mounts, so a script in it picks the files. It copies their bytes
// to numbered files and lists their names, so that no link, mode or folder has to travel. It needs sh, cat and wc.
import { posix } from "node:path";
import { quote } from "shlex";
import type { FilePattern, FilePatterns, StepFolders } from "./patterns.ts";

export interface Limits {
  files: number;
  fileBytes: number;
  totalBytes: number;
}

/** A file is held in memory while it is searched for secrets. The rest protects a shared runner's disk. */
export const LIMITS: Limits = { files: 10_000, fileBytes: 100e6, totalBytes: 500e6 };

export const COLLECTED = "/.buildmedic-files";
export const INDEX = "index";

export interface Found {
  /** The number of its copy, or why it has none: link, special, secret, unreadable, large or many. */
  state: string;
  /** Absolute, but as the step spelled it. */
  path: string;
  /** The index of the pattern that led to it. */
  pattern: number;
}

/** It finds at least what the patterns match: in a shell's `case`, a `*` also matches `/`. */
export function collectScript({ included, excluded }: FilePatterns, folder = COLLECTED, limits = LIMITS): string {
  const searches = included.map((pattern, index) => {
    const loose = `./${pattern.glob.replaceAll("**/", "*")}`;
    return `search ${index} ${baseWord(pattern)} ${globWord(loose)} ${pattern.depth ?? -1}`;
  });
  // A secret mount is a single file on a tmpfs. The kernel's list has its real path, whatever variables named it.
  return String.raw`out=${quote(folder)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${limits.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${INDEX}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${INDEX}"
  [ "$1" != many ] || exit
}
copy() {
  count=$((count + 1))
  [ $count -le ${limits.files} ] || note many "$1"
  case $secrets in *":$real${"${1#.}"}:"*) note secret "$1"; return;; esac
  if [ -L "$1" ]; then note link "$1"
  elif [ -d "$1" ] || [ ! -r "$1" ]; then note unreadable "$1"
  elif [ ! -f "$1" ]; then note special "$1"
  elif size=$(wc -c <"$1") && [ $size -gt ${limits.fileBytes} -o $size -gt $left ]; then note large "$1"
  elif [ -n "$size" ] && cat <"$1" >"$out/$count"; then left=$((left - size)); note $count "$1"
  else note unreadable "$1"; fi
}
excluded() {
  name=${"${1##*/}"} parent=${"${1%/*}"}/
${excluded.flatMap(exclusionTest).join("\n")}
  return 1
}
visit() {
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    [ -e "$entry" ] || [ -L "$entry" ] || continue
    case $real${"${entry#.}"}/ in /proc/*|/sys/*|/dev/*|"$out"/*) continue;; esac
    if excluded "$start${"${entry#.}"}"; then continue; fi
    case $entry in $glob|$glob/*) wanted=true;; *) wanted=false;; esac
    if [ -d "$entry" ] && [ ! -L "$entry" ] && [ -r "$entry" ]; then
      if $wanted || [ $2 != 0 ]; then visit "$entry" $(($2 - 1)); fi
    elif $wanted; then copy "$entry"; fi
  done
}
search() {
  cd "$2" || return 0
  pattern=$1 glob=$3 start=${"${PWD%/}"} real=$(pwd -P)
  real=${"${real%/}"}
  visit . $4
}
${searches.join("\n")}`;
}

/** It is absolute, and ends with a slash. */
function baseWord({ from, base }: FilePattern): string {
  return base.startsWith("/") ? quote(base) : `"$${from}"${quote(base === "." ? "/" : `/${base}`)}`;
}

function globWord(glob: string): string {
  return quote(glob.replaceAll("[^", "[!"));
}

/** Keeps such as `node_modules` from using up the limits. Only for one name can a shell match as exactly as a glob. */
function exclusionTest(pattern: FilePattern): string[] {
  const [, atAnyDepth, name, onlyFolders] = /^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(pattern.glob) ?? [];
  if (!name) return [];
  const parent = `${baseWord(pattern)}${atAnyDepth ? "*" : ""}`;
  return [
    `  skip=${globWord(name)}; case $parent in ${parent}) case $name in $skip) ${onlyFolders ? '[ -d "$1" ] && ' : ""}return 0;; esac;; esac`,
  ];
}

/** The step could have written anything here. */
export function parseIndex(text: string): { folders: StepFolders; found: Found[] } {
  const [workdir = "/", home = "/", ...fields] = text.split("\0");
  const found = Array.from({ length: Math.floor(fields.length / 3) }, (_, row): Found => {
    const [state = "", path = "", pattern] = fields.slice(3 * row, 3 * row + 3);
    return { state, path, pattern: Number(pattern) };
  });
  return { folders: { workdir: posix.resolve("/", workdir), home }, found };
}
