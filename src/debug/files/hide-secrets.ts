import { isUtf8 } from "node:buffer";
import { escape as escapeHtml } from "html-escaper";
import { forBytes, type Redactor, redactorOf } from "../../core/redaction/redact.ts";

/** Gives a text file without its secrets. Null for a binary file that holds one, because `***` would break it. */
export function createFileRedactor(redact: Redactor, secrets: readonly Buffer[]): (file: Buffer) => Buffer | null {
  const texts = redact.needles.flatMap(reportSpellingsOf);
  const redactText = forBytes(redactorOf(texts));
  const binaries = [...secrets, ...texts.flatMap((text) => [Buffer.from(text), Buffer.from(text, "utf16le")])];
  return (file) => {
    if (texts.length === 0) return file;
    const shown = file.includes(0) ? file : Buffer.from(redactText(file.toString("latin1")), "latin1");
    // `***` itself may be a secret's text, so a text file is searched again only for secrets that are no UTF-8.
    const hidden = shown === file ? binaries : secrets.filter((secret) => !isUtf8(secret));
    return hidden.some((secret) => secret.length > 0 && shown.includes(secret)) ? null : shown;
  };
}

/** Test reports are XML and HTML, whose writers differ on quotes and on `>`. */
function reportSpellingsOf(text: string): string[] {
  const escaped = escapeHtml(text);
  const apostrophes = ["&#39;", "&#039;", "&#x27;", "&apos;", "'"].map((form) => escaped.replaceAll("&#39;", form));
  const quotes = apostrophes.flatMap((each) => ["&quot;", "&#34;", '"'].map((form) => each.replaceAll("&quot;", form)));
  return [...new Set([text, ...quotes, ...quotes.map((each) => each.replaceAll("&gt;", ">"))])];
}
