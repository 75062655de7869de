import { escape as escapeHtml } from "html-escaper";
import { formatDuration } from "../core/wording.ts";

/**
 * The summary is one HTML block, inside which Markdown means nothing. A blank line would end the block,
 * so text never brings a line break with it. Every piece is bounded, which keeps the whole under the runner's 1 MiB.
 */
const LONGEST_TEXT = 1500;
const LONGEST_LINE = 300;
const MOST_LINES = 100;

export function text(plain: string, limit = LONGEST_TEXT): string {
  const shown = plain.length > limit ? `${plain.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}…` : plain;
  // The runner masks the workflow's other secrets as XML spells them.
  return escapeHtml(shown.replace(/[^\t -~\u00a0-\uffff]/g, " ")).replaceAll("&#39;", "&apos;");
}

export function code(plain: string): string {
  return element("code", text(plain, LONGEST_LINE));
}

/** The end of the lines, which says the most. */
export function block(lines: readonly string[]): string {
  if (lines.length === 0) return "";
  const shown = lines.length > MOST_LINES ? ["…", ...lines.slice(-MOST_LINES)] : lines;
  return element("pre", element("code", shown.map((line) => text(line, LONGEST_LINE)).join("&#10;")));
}

export function element(name: string, ...html: string[]): string {
  return `<${name}>${html.join("")}</${name}>`;
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = element("tr", ...headings.map((heading) => `<th align="left">${heading}</th>`));
  return element("table", head, ...rows.map((cells) => element("tr", ...cells.map((cell) => element("td", cell)))));
}

export function formatSeconds(seconds: number): string {
  return formatDuration(seconds).replaceAll(" ", "&nbsp;");
}
