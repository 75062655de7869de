import { type BuildKitReader, STAMP, SUMMARY } from "../buildkit.ts";
import { FINAL_ERROR } from "../messages.ts";

/** Pasting into Markdown can eat the arrow of a row. */
const TERMINAL_ROW = /^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/;
const TERMINAL_STATUS = { ERROR: "failed", CANCELED: "cancelled", CACHED: "cached" } as const;
/** What follows a step's repeated output, when the rule between them was cut. */
const AFTER_SUMMARY = /^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/;

/** Reads progress that only a saved log has: a terminal's rows, and lines that lost their rule or their number. */
export function readOtherProgress(line: string, buildKit: BuildKitReader): boolean {
  const [, name = ""] = SUMMARY.exec(line) ?? [];
  const [stamp] = STAMP.exec(line) ?? [];
  const [, mark, row] = TERMINAL_ROW.exec(line) ?? [];
  if (/^\[|^(?:ex|im)porting /.test(name)) buildKit.readSummary(name);
  else if (stamp) buildKit.readOutput("0", line.slice(stamp.length));
  else if (row) {
    const status = TERMINAL_STATUS[mark as keyof typeof TERMINAL_STATUS] ?? "done";
    if (mark !== "=>") buildKit.setStatus(row.replace(/ \d{1,9}\.\ds$/, "").trimEnd(), status);
  } else if (isBareOutput(line, buildKit.summarised())) buildKit.readOutput("0", line);
  else return false;
  return true;
}

/** Early BuildKit repeated a command's output with no stamps. */
function isBareOutput(line: string, step: string | undefined): boolean {
  const isCommand = step !== undefined && /^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(step);
  return isCommand && !AFTER_SUMMARY.test(line) && !FINAL_ERROR.test(line);
}
