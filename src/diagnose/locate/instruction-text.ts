import type { Instruction } from "../../dockerfile/instruction.ts";
import { CLIP_MARK } from "../../log/lines.ts";
import { runsCommand } from "../../log/process-error.ts";

const HEREDOC = /<<-?["']?\w/;
const VARIABLE = /\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;

/**
 * Whether a step's printed text can be this instruction. BuildKit expands variables, some of which only the base
 * image knows, so each stands for any text. A name that was cut short is compared as far as it goes.
 */
export function isPrintedAs({ text }: Instruction, printed: string): boolean {
  const [kept = ""] = printed.split(CLIP_MARK, 1);
  const cut = kept !== printed || printed.endsWith("...");
  const name = bare(cut ? kept.replace(/\.{3}$/, "") : kept);
  const [first = "", ...pieces] = text.split(VARIABLE).map(bare);
  if (!name.startsWith(first)) return cut && first.startsWith(name);
  const last = pieces.pop();
  let position = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, position);
    if (found === -1) return cut;
    position = found + piece.length;
  }
  if (cut || HEREDOC.test(text)) return true;
  return last === undefined ? position === name.length : name.slice(position).endsWith(last);
}

/** Whether the instruction can be the RUN whose command Docker's error quotes. */
export function canRun({ keyword, text, written }: Instruction, command: string): boolean {
  if (runsCommand(text, command)) return true;
  if (keyword !== "RUN" || !HEREDOC.test(text)) return false;
  // A heredoc with a #! line is run as a file.
  if (command.includes("/dev/pipes/")) return true;
  const lastOfBody = written
    .trimEnd()
    .split("\n")
    .slice(1, -1)
    .findLast((line) => line.trim());
  return bare(command).includes(bare(lastOfBody ?? "").slice(-1000));
}

/** Without what builders print differently: spacing, quoting and the keyword's case. */
function bare(text: string): string {
  return text.replace(/[\s"'\\`]+/g, "").toLowerCase();
}
