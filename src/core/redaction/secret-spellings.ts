const BASH_ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "\\a",
  "\b": "\\b",
  "\t": "\\t",
  "\n": "\\n",
  "\v": "\\v",
  "\f": "\\f",
  "\r": "\\r",
  "\x1b": "\\E",
  "\\": "\\\\",
  "'": "\\'",
};

/** The ways in which a secret shows in a build's output. */
export function spellingsOf(secret: string): string[] {
  // A shell merges a quote at either end with its own.
  const inner = secret.replace(/^'+(?=[^'])|(?<=[^'])'+$/g, "");
  return [
    secret,
    // Docker's errors and metadata.
    JSON.stringify(secret).slice(1, -1),
    // `set -x` in BusyBox's ash. Dash prints a word as it is.
    inner.replace(/'+/g, `'"$&"'`),
    // `set -x` in Bash: in '...', as a pattern in [[ ]], and in $'...' with and without a UTF-8 locale.
    inner.replaceAll("'", "'\\''"),
    secret.replace(/./gu, "\\$&"),
    secret.replace(/[\p{Cc}\\']/gu, bashEscape),
    secret.replace(/[^ -~]|[\\']/gu, bashEscape),
  ];
}

function bashEscape(character: string): string {
  const octal = (byte: number) => `\\${byte.toString(8).padStart(3, "0")}`;
  return BASH_ESCAPES[character] ?? Array.from(Buffer.from(character), octal).join("");
}
