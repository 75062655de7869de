import { Arg, DockerfileParser, Env, From, ModifiableInstruction } from "dockerfile-ast";

export interface Instruction {
  /** In upper case. */
  keyword: string;
  firstLine: number;
  lastLine: number;
  /** As it stands in the file. */
  written: string;
  /** As Docker reads it: continuations joined, and without comments or a heredoc's body. */
  text: string;
  /** The values have no quotes. */
  flags: { name: string; value: string }[];
  /** What an ARG or ENV declares. A value in single quotes is literal. */
  variables: { name: string; value: string | null; isLiteral: boolean }[];
  /** The stage that a FROM opens, as written. */
  opens: { base: string; name: string | null } | null;
}

const LAYER_KEYWORDS = new Set(["RUN", "COPY", "ADD", "WORKDIR"]);
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g;
const PARTS = /^\s*\S+\s+((?:--(?:"[^"]*"|'[^']*'|[^\s"'])+\s+)*)(.*)$/s;

/** These are also the instructions that BuildKit numbers as steps. */
export function makesLayer({ keyword }: Instruction): boolean {
  return LAYER_KEYWORDS.has(keyword);
}

/** `syntax` is the directive of that name. */
export function parseInstructions(text: string): { instructions: Instruction[]; syntax: string | undefined } {
  // The parser would count a lone carriage return as a line; Docker does not.
  const file = DockerfileParser.parse(text.replace(/\r(?!\n)/g, " "));
  const instructions = file.getInstructions().map((parsed) => ({
    keyword: parsed.getKeyword(),
    firstLine: parsed.getRange().start.line + 1,
    lastLine: parsed.getRange().end.line + 1,
    written: parsed.getTextContent(),
    text: joinLines(parsed.getTextContent(), file.getEscapeCharacter()),
    flags: (parsed instanceof ModifiableInstruction ? parsed.getFlags() : []).map((flag) => ({
      name: flag.getName(),
      value: flag.getValue()?.replace(/["']/g, "") ?? "",
    })),
    variables: parsed instanceof Arg || parsed instanceof Env ? variablesOf(parsed) : [],
    opens:
      parsed instanceof From
        ? { base: parsed.getArguments()[0]?.getValue() ?? "", name: parsed.getBuildStage() }
        : null,
  }));
  const syntax = file.getDirectives().find((directive) => directive.getName().toLowerCase() === "syntax");
  return { instructions, syntax: syntax?.getValue() };
}

export function flagsNamed({ flags }: Instruction, name: string): string[] {
  return flags.flatMap((flag) => (flag.name === name ? [flag.value] : []));
}

/** An instruction's flags as written, what follows them, and that as a list if it is in the exec form. */
export function partsOf({ text }: Instruction): { flags: string; body: string; argv: string[] | null } {
  const [, flags = "", body = ""] = PARTS.exec(text) ?? [];
  try {
    const list: unknown = JSON.parse(body);
    return { flags, body, argv: Array.isArray(list) ? list.map(String) : null };
  } catch {
    return { flags, body, argv: null };
  }
}

function joinLines(written: string, escapeCharacter: string): string {
  const [first = "", ...rest] = written.split(/\r?\n/);
  let text = "";
  for (const line of [first, ...rest.filter((line) => !/^\s*(?:#|$)/.test(line))]) {
    const trimmed = line.trimEnd();
    if (!trimmed.endsWith(escapeCharacter)) return text + trimmed;
    text += trimmed.slice(0, -1);
  }
  return text;
}

/** dockerfile-ast reads `ARG TARGETOS TARGETARCH` as one name with a value, so each word is parsed alone. */
function variablesOf(parsed: Arg | Env): Instruction["variables"] {
  const written = parsed.getArgumentsContent()?.replace(/[\\`][ \t]*\r?\n/g, "") ?? "";
  const words = parsed instanceof Arg ? (written.match(WORD) ?? []) : [];
  const singles =
    words.length > 1 ? words.flatMap((word) => DockerfileParser.parse(`ARG ${word}`).getInitialARGs()) : [parsed];
  return singles
    .flatMap((single) => single.getProperties())
    .map((property) => ({
      name: property.getName(),
      value: property.getValue(),
      isLiteral: property.getUnescapedValue()?.startsWith("'") ?? false,
    }));
}
