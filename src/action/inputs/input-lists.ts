import { CsvError, type Options, parse } from "csv-parse/sync";
import { Refusal } from "../../core/failure.ts";

/** No input can hold a NUL, so with it as the delimiter a line is one field and the quotes inside it stay. */
const wholeLines = { delimiter: "\0" };

const rules = {
  /** Items end at newlines and commas. */
  commas: { trim: true },
  /** The same, but double quotes protect them. */
  csv: { trim: true },
  /** One item a line. */
  lines: { ...wholeLines, trim: true },
  /** One item a line, with its quotes, which buildx reads itself. */
  quoted: { ...wholeLines, trim: true, quote: false },
  /** One item a line, byte for byte. */
  exact: wholeLines,
} satisfies Record<string, Options>;

export type ListRule = keyof typeof rules;

/** An item in double quotes may span lines, with `""` for a quote. */
export function parseList(input: string, text: string, rule: ListRule): string[] {
  const fields = parseFields(input, text, rule);
  if (rule === "exact") return fields.filter((field) => field.trim());
  const items = rule === "commas" ? fields.flatMap((field) => field.split(/[,\n]/)) : fields;
  return items.map((item) => item.trim().replaceAll("\r\n", "\n")).filter(Boolean);
}

function parseFields(input: string, text: string, rule: ListRule): string[] {
  const lenient = { bom: true, relaxQuotes: true, relaxColumnCount: true, skipEmptyLines: true };
  try {
    return parse(text, { ...lenient, recordDelimiter: ["\r\n", "\n"], ...rules[rule] }).flat();
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser's own message quotes the text, which may be a secret.
    const fault = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote that is never closed" : "text after a closing quote";
    const hint = 'wrap the whole item in double quotes, and write a quote inside it as ""';
    throw new Refusal("config/invalid", `the input "${input}" has ${fault}`, hint);
  }
}
