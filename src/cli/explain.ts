import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { Refusal } from "../core/failure.ts";
import { messageOf } from "../core/session.ts";
import { explain } from "../diagnose/explain.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { createSavedRecorder, type SavedLog } from "../log/saved/recorder.ts";

const USAGE = "buildmedic explain [--json] [FILE | -]";

/** Diagnoses a saved log. Exits 0 whenever the log could be read, whatever it shows. */
export async function explainCommand(args: string[]): Promise<number> {
  const { json, file } = parse(args);
  const diagnosis = explain(await record(file));
  if (json) console.log(JSON.stringify(diagnosis?.failure ?? null, null, 2));
  else console.log(diagnosis ? renderDiagnosis(diagnosis) : "The build succeeded.");
  return 0;
}

function parse(args: string[]) {
  const options = { json: { type: "boolean" } } as const;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new Error(`explain reads one log, but got ${positionals.length}`);
    if (positionals.length === 0 && process.stdin.isTTY) throw new Error("explain got no log to read");
    return { ...values, file: positionals[0] ?? "-" };
  } catch (error) {
    throw new Refusal("config/invalid", messageOf(error).split(". ", 1).join(""), `run it as: ${USAGE}`);
  }
}

async function record(file: string): Promise<SavedLog> {
  const recorder = createSavedRecorder();
  try {
    const input = file === "-" ? process.stdin : createReadStream(file);
    for await (const text of input.setEncoding("utf8")) recorder.write(text);
  } catch (error) {
    const message = `cannot read ${file === "-" ? "standard input" : file}: ${messageOf(error)}`;
    throw new Refusal("config/invalid", message, "give the path of a saved build log, or - for standard input");
  }
  return recorder.finish();
}
