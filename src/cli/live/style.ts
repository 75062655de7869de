import { stripVTControlCharacters, styleText } from "node:util";
import { visibleText } from "../../log/lines.ts";

type Format = Parameters<typeof styleText>[0];

/** How text gets onto the screen. Whatever we did not write ourselves goes through `text` first. */
export interface Style {
  /** One line that cannot steer the terminal, and has no secret. Shorten it only afterwards. */
  text(line: string): string;
  paint(format: Format, text: string): string;
}

/** They take no room, or reorder what follows. The joiner is a part of many emoji. */
const INVISIBLE = /(?!\u200d)[\p{Cf}\p{Zl}\p{Zp}]/gu;

export function createStyle(redact: (text: string) => string): Style {
  const hasColour = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return {
    // A secret with a colour code inside it is whole only now.
    text: (line) => redact(visibleText(redact(line)).replace(INVISIBLE, "")).replaceAll("\t", "    "),
    paint: (format, text) => (hasColour && text ? styleText(format, text, { validateStream: false }) : text),
  };
}

/** For output that is not redrawn, in chunks of any size. It keeps its tabs and line ends. */
export function withoutEscapes(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\t\r\n])\p{Cc}/gu, "");
}
