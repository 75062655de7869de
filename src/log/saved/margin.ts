/** How a build's first lines start. */
const OPENING =
  /#\d{1,4} (?:building with "|\[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] )|Step \d{1,4}(?:\/\d{1,4})? : [A-Z]{3}|Sending build context to |\[\+\] Building |=> (?:ERROR |CACHED )?\[|> \[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] /;
/** Docker's own start of a line, after which anything may be a RUN's output. */
const OWN_START = /^ *(?:#\d+ |\d+\.\d+ |--->|=> )/;
const WIDEST = 120;

/**
 * Removes what an unknown tool puts before every line, such as `build:app ` or a date. The margin is whatever stands
 * before the build's first line, with any digits in the place of its own.
 */
export function createMarginRemover(): (line: string) => string {
  let margin: RegExp | null = null;
  let settled = false;
  return (line) => {
    if (!settled) {
      const found = OWN_START.test(line) ? 0 : line.search(OPENING);
      settled = found >= 0 && found <= WIDEST;
      if (settled) margin = shapeOf(line.slice(0, found).trim());
    }
    return margin ? line.replace(margin, "") : line;
  };
}

function shapeOf(text: string): RegExp | null {
  if (text === "") return null;
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^ *${literal.replace(/\d+/g, "\\d+").replace(/\s+/g, "\\s+")}(?:\\s|$|(?=#))`);
}
