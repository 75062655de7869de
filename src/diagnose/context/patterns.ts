import dockerignore from "@balena/dockerignore";

type Matcher = (path: string) => boolean;

export const WILDCARD = /[*?[]/;

/** Whether these lines of a `.dockerignore` exclude a path, which may start with `/`. */
export function excluder(lines: readonly string[], ignorecase = false): Matcher {
  // Docker takes these marks literally, as in `app/(admin)` or `c++`. The library would not.
  const literal = (line: string) =>
    line.replace(/\[[^\]]*\]|\\.|([+(){}|])/g, (all, mark) => (mark ? `[${mark}]` : all));
  const rules = dockerignore.default({ ignorecase }).add(lines.map(literal));
  return (path) => path !== "/" && rules.ignores(path.replace(/^\//, ""));
}

/** For one name in a source of COPY, whose patterns are those of `.dockerignore`. */
export function nameMatcher(pattern: string, ignorecase = false): Matcher {
  if (WILDCARD.test(pattern)) return excluder([`/${pattern}`], ignorecase);
  return (name) => (ignorecase ? name.toLowerCase() === pattern.toLowerCase() : name === pattern);
}
