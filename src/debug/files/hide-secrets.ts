import { isUtf8 } from "node:buffer";
import { escape as escapeHtml } from "html-escaper";
import { forBytes, type Redactor, redactorOf } from "../../core/redaction/redact.ts";
import { Unsearchable, unpackedParts } from "./compressed.ts";

/** Why a file is left out. */
type Withheld = "binary" | "unsearchable";

/** Gives a text file without its secrets. A binary file that holds one is withheld, because `***` would break it. */
export function createFileRedactor(redact: Redactor, secrets: readonly Buffer[]): (file: Buffer) => Buffer | Withheld {
  const texts = redact.needles.flatMap(reportSpellingsOf);
  const redactText = forBytes(redactorOf(texts, redact.base64Forms));
  const binaries = [...secrets, ...texts.flatMap((text) => [Buffer.from(text), Buffer.from(text, "utf16le")])];
  const holds = (bytes: Buffer, hidden: readonly Buffer[]) =>
    hidden.some((each) => each.length > 0 && bytes.includes(each));
  return (file) => {
    if (texts.length === 0) return file;
    try {
      for (const part of unpackedParts(file)) if (holds(part, binaries)) return "binary";
    } catch (error) {
      if (error instanceof Unsearchable) return "unsearchable";
      throw error;
    }
    const shown = file.includes(0) ? file : Buffer.from(redactText(file.toString("latin1")), "latin1");
    // `***` itself may be a secret's text, so a text file is searched again only for secrets that are no UTF-8.
    return holds(shown, shown === file ? binaries : secrets.filter((secret) => !isUtf8(secret))) ? "binary" : shown;
  };
}

/** Test reports are XML and HTML, whose writers differ on quotes and on `>`. */
function reportSpellingsOf(text: string): string[] {
  const escaped = escapeHtml(text);
  const apostrophes = ["&#39;", "&#039;", "&#x27;", "&apos;", "'"].map((form) => escaped.replaceAll("&#39;", form));
  const quotes = apostrophes.flatMap((each) => ["&quot;", "&#34;", '"'].map((form) => each.replaceAll("&quot;", form)));
  return [...new Set([text, ...quotes, ...quotes.map((each) => each.replaceAll("&gt;", ">"))])];
}
