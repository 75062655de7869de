export type Scope = ReadonlyMap<string, string>;

const REFERENCE = /\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;
/** Values that double on every line must not exhaust memory. */
const MAX_LENGTH = 65_536;
const MAX_DEPTH = 20;
/** No image name is longer, and patterns are slow on long text. */
const MAX_MATCHED_LENGTH = 400;

/** Expands `$A` and `${A}`, with Docker's modifiers. A variable that is not set is empty; quotes are left alone. */
export function expandVariables(text: string, scope: Scope, depth = 0): string {
  let result = "";
  let position = 0;
  for (const match of text.matchAll(REFERENCE)) {
    if (match.index < position) continue;
    const [whole, bare, braced, modifier = ""] = match;
    result += text.slice(position, match.index);
    position = match.index + whole.length;
    if (braced === undefined) result += bare === undefined ? "$" : (scope.get(bare) ?? "");
    else {
      const end = closingBrace(text, position);
      const word = depth < MAX_DEPTH ? expandVariables(text.slice(position, end), scope, depth + 1) : "";
      result += modify(scope.get(braced), modifier, word);
      position = end + 1;
    }
    if (result.length > MAX_LENGTH) return result.slice(0, MAX_LENGTH);
  }
  return result + text.slice(position);
}

function closingBrace(text: string, start: number): number {
  let depth = 1;
  for (let index = start; index < text.length; index++) {
    if (text[index] === "{") depth++;
    else if (text[index] === "}" && --depth === 0) return index;
  }
  return text.length;
}

function modify(value: string | undefined, modifier: string, word: string): string {
  const set = modifier.startsWith(":") ? Boolean(value) : value !== undefined;
  const text = value ?? "";
  if (modifier.endsWith("-")) return set ? text : word;
  if (modifier.endsWith("+")) return set ? word : "";
  if (text.length > MAX_MATCHED_LENGTH) return text;
  if (modifier.startsWith("/")) {
    const [pattern = "", ...replacement] = word.split("/");
    return pattern
      ? text.replace(new RegExp(globSource(pattern), modifier === "//" ? "g" : ""), () => replacement.join("/"))
      : text;
  }
  if (!/^[#%]/.test(modifier)) return text;
  const glob = new RegExp(`^${globSource(word)}$`);
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  if (modifier.length === 2) lengths.reverse();
  if (modifier.startsWith("#")) return text.slice(lengths.find((length) => glob.test(text.slice(0, length))) ?? 0);
  return text.slice(0, text.length - (lengths.find((length) => glob.test(text.slice(text.length - length))) ?? 0));
}

/** Only the first two stars are wild, which keeps matching fast. */
function globSource(glob: string): string {
  let stars = 0;
  return glob.replace(/[^\w]/g, (mark) => (mark === "?" ? "." : mark === "*" && stars++ < 2 ? ".*" : `\\${mark}`));
}
