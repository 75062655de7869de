// Pure. Which of a context's files a COPY, an ADD or a bind mount reads.
import { rooted, segmentsOf } from "../diagnose/context/context.ts";
import { excluder, nameMatcher, WILDCARD } from "../diagnose/context/patterns.ts";
import type { Copy } from "../dockerfile/copies.ts";

export interface Entry {
  path: string;
  /** With the type, as `stat` and Git give it. */
  mode: number;
}

export type Selection = Pick<Copy, "sources" | "keepsParents" | "excluded">;

const TYPES: Partial<Record<number, "file" | "folder" | "link" | "submodule">> = {
  8: "file",
  4: "folder",
  10: "link",
  14: "submodule",
};

export function typeOf({ mode }: Entry) {
  return TYPES[mode >> 12] ?? "special";
}

/** `isWhole` is false when the step reads more than these, such as what a link leads to. */
export function selectFiles<T extends Entry>(entries: readonly T[], selections: readonly Selection[]) {
  const judges = selections.flatMap((selection) => selection.sources.map((source) => judgeFor(source, selection)));
  let isWhole = true;
  const selected = entries.filter((entry) => {
    const verdicts = judges.map((judge) => judge(entry));
    isWhole &&= !verdicts.includes(null);
    return verdicts.includes(true);
  });
  return { selected, isWhole };
}

/** The returned function gives null where only the builder knows. */
function judgeFor(source: string, { keepsParents, excluded }: Selection): (entry: Entry) => boolean | null {
  const path = rooted(source);
  const names = segmentsOf(path);
  const matchers = names.map((name) => nameMatcher(name));
  const isExcluded = excluded.length > 0 ? excluder(excluded) : () => false;
  if (names.length === 0) return (entry) => !isExcluded(entry.path);

  // With `--parents` the source is a pattern over the paths below the `/./`, in which `**` spans folders.
  const pivot = source.includes("/./") ? rooted(source.split("/./", 1)[0] ?? "") : "";
  const depth = keepsParents ? segmentsOf(pivot).length : names.length;
  const spans = keepsParents && path.includes("**") ? excluder([path]) : null;
  const literal = WILDCARD.test(names[0] ?? "") ? "" : (names[0] ?? "");
  return (entry) => {
    if (!entry.path.startsWith(literal)) return false;
    const parts = entry.path.split("/");
    const below = parts.slice(depth).join("/");
    if (spans) return spans(entry.path) && !isExcluded(below || "/");
    if (!parts.every((part, index) => matchers[index]?.(part) ?? true)) return false;
    const type = typeOf(entry);
    if (parts.length < names.length) return type === "link" || type === "submodule" ? null : false;
    if (below) return !isExcluded(below);
    return type === "link" || isExcluded(parts.at(-1) ?? "") ? null : true;
  };
}
