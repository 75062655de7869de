import { stripVTControlCharacters } from "node:util";
import { CONTROLS, visibleText } from "../lines.ts";

/** How `gh run view --log` and act name a line's job. */
const JOB = /^(?:([^\t]{1,200})\t[^\t]{1,200}\t(?=\d{4}-)|\[([a-z][^\]/]{0,100}\/[^\]]{1,200})\] +\|)/i;

export function jobOf(line: string): string | null {
  const [, viewed, acted] = JOB.exec(line) ?? [];
  const name = viewed ?? acted;
  return name ? visibleText(name).trim() : null;
}

/** What CI systems and wrappers put before each line, outermost first. */
const PREFIXES = new RegExp(
  `^${[
    /(?:[^\t]{1,200}\t){2}(?=\d{4}-)/, // gh run view --log
    / {0,8}\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)/,
    /\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?(?:[ \t]|$)/,
    /Step #\d+(?: - "[^"]{0,100}")?: /, // Cloud Build
    /(?:\[(?:INFO|ERROR|WARN(?:ING)?|DEBUG)\]|remote:) /,
    /(?:\[[^\]]{1,100}\] +|[a-zA-Z][\w.-]{0,80} +)\| /, // act, compose
    /##\[(?:error|group|debug)\]|::error::/,
    /(?:INFO|FATA)\[\d{4}(?:-[\dT:Z+-]{10,30})?\] /, // Kaniko, and Docker before 1.7
  ]
    .map((prefix) => `(?:${prefix.source})?`)
    .join("")}`,
);

/** Words that someone stressed in Markdown. A mask (`***`) and a glob are left alone. */
const BOLD = /(?<!\S)\*\*(\w[^*]{0,300}[^*\s/])\*\*(?![*/])/g;

/** Undoes what web pages, chats and word processors do to pasted text: other line breaks, other spaces, invisible marks. */
export function withPlainSpacing(text: string): string {
  return text
    .replace(/[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "");
}

/** A line of a saved log as Docker printed it. */
export function withoutDecoration(line: string): string {
  const isPlain = line.search(CONTROLS) === -1;
  const text = isPlain ? line : stripVTControlCharacters(line).replace(CONTROLS, "");
  return text.slice(PREFIXES.exec(text)?.[0].length).replace(BOLD, "$1").trimEnd();
}
