import { visibleText } from "./lines.ts";
import { FINAL_ERROR } from "./messages.ts";
import type { Stream } from "./stream.ts";

export const NOISE =
  /^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/;
/** What follows the error: usage text, a Go stack, or the words of whatever ran Docker. */
const TRAILER =
  /^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/;
export const ERROR_START = /^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/;
/** Errors that quote a command as it is, so that it can span lines and look like anything. */
const UNESCAPED_COMMANDS = [
  ["The command '", /' returned a non-zero code: -?\d+$/],
  ["executor failed running [", /\]: exit code: -?\d+$/],
  ['building at STEP "', /building at STEP "/],
] as const;

/** In a live build, Docker's error is simply the last thing on standard error. */
export function finalError({ messages, ranCommand }: Stream): string {
  const lines = messages.map((line) => visibleText(line.replaceAll("\r", " ")));
  const last = lines.at(-1) ?? "";
  const opening = UNESCAPED_COMMANDS.find(([, ending]) => ending.test(last))?.[0];
  if (opening) {
    const text = lines.slice(lines.findLastIndex((line) => line.includes(opening))).join("\n");
    return text.slice(Math.max(text.indexOf(opening), 0));
  }
  if (ranCommand) return last;
  const own = lines.filter((line) => !NOISE.test(line));
  const start = own.findIndex((line) => ERROR_START.test(line) || FINAL_ERROR.test(line));
  return upToTrailer(own.slice(Math.max(start, 0))).join("\n");
}

/** `--call=check` ends with a report, and no error of its own. Bake also prints one for each target that passed. */
export function checkReports(all: readonly string[]): string[] {
  const lines = all.filter((line) => !line.startsWith("Check complete, no warnings"));
  return ["ERROR: ", "Check complete", "WARNING: "].flatMap(
    (start) => lines.findLast((line) => line.startsWith(start)) ?? [],
  );
}

export function upToTrailer(lines: readonly string[]): string[] {
  const end = lines.findIndex((line, index) => index > 0 && TRAILER.test(line));
  return lines.slice(0, end === -1 ? undefined : end);
}
