import {
  CLIP_MARK,
  runsCommand
} from "./chunk-2RBHOGYB.js";

// src/diagnose/locate/instruction-text.ts
var HEREDOC = /<<-?["']?\w/;
var VARIABLE = /\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;
function isPrintedAs({ text }, printed) {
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
  return last === void 0 ? position === name.length : name.slice(position).endsWith(last);
}
function canRun({ keyword, text, written }, command) {
  if (runsCommand(text, command)) return true;
  if (keyword !== "RUN" || !HEREDOC.test(text)) return false;
  if (command.includes("/dev/pipes/")) return true;
  const lastOfBody = written.trimEnd().split("\n").slice(1, -1).findLast((line) => line.trim());
  return bare(command).includes(bare(lastOfBody ?? "").slice(-1e3));
}
function bare(text) {
  return text.replace(/[\s"'\\`]+/g, "").toLowerCase();
}

export {
  isPrintedAs,
  canRun
};
