import { tmpdir } from "node:os";
import { createFailure, exitCodeOf, Refusal } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import { DAEMON } from "../doctor/check-engine.ts";
import { type Checkup, type DoctorOptions, runDoctor } from "../doctor/doctor.ts";
import { damage, hasDamage } from "../doctor/finding.ts";
import { renderFindings, renderJson, renderRemedy, renderVerdict } from "../doctor/render.ts";
import type { Listener } from "../doctor/repair-all.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { parseSettings } from "../pipeline/settings.ts";
import { catchStopSignals, createScratch, withSession } from "../pipeline/with-session.ts";
import { parseStrictly } from "./arguments.ts";
import { logCheckup } from "./doctor-log.ts";

const options = {
  deep: { type: "boolean", default: false },
  fix: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  builder: { type: "string" },
  prune: { type: "string" },
  "remove-damaged-images": { type: "string" },
} as const;

const DAMAGED_EXIT_CODE = exitCodeOf(createFailure("engine/cache-corrupt", "", ""));
const CLEAR_LINE = "\r\x1b[K";

export async function doctorCommand(args: string[]): Promise<number> {
  const { json, ...wanted } = parse(args);
  const signal = catchStopSignals();
  // A reader that leaves early, such as `head`, must not end a repair halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const print = (stream: NodeJS.WriteStream, text: string) => {
    if (wanted.deep) showProgress("");
    stream.write(text);
  };
  const listener: Listener = {
    findings: (findings) => print(process.stdout, json ? "" : renderFindings(findings)),
    remedy: (remedy) => print(process.stdout, json ? "" : renderRemedy(remedy)),
    progress: showProgress,
  };
  // A check runs again around each repair, and would repeat its remarks.
  const said = new Set<string>();
  const log = {
    info: (message: string) => {
      if (!said.has(message)) print(process.stderr, `${message}\n`);
      said.add(message);
    },
    warn: (message: string) => print(process.stderr, `warning: ${message}\n`),
    relay: <T>(produce: (write: () => Promise<void>) => Promise<T>) => produce(async () => {}),
  };

  const checkup = await withSession(
    { log, redact: createRedactor([]), signal, scratch: createScratch(tmpdir()) },
    (session) => runDoctor(session, wanted, listener),
  ).catch((error): Checkup => {
    print(process.stdout, "");
    if (signal.aborted) throw new Refusal("cancelled", "the check was cancelled", "run it again when it is wanted");
    const { message, hint } = failureOf(error);
    const findings = [damage("daemon", DAEMON, message, hint)];
    listener.findings(findings);
    return { findings, rounds: [] };
  });
  if (wanted.fix) logCheckup(checkup, log.warn);
  print(process.stdout, json ? renderJson(checkup) : renderVerdict(checkup, wanted.deep));
  return hasDamage(checkup.findings) ? DAMAGED_EXIT_CODE : 0;
}

/** A line that wrapped could not be cleared. */
function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY && process.env.TERM !== "dumb") process.stderr.write(CLEAR_LINE + text.slice(0, (columns || 80) - 1));
}

function parse(args: string[]): DoctorOptions & { json: boolean } {
  const { deep, fix, json, ...settings } = parseStrictly("doctor", { args, options }).values;
  const given = new Map(Object.entries(settings));
  const limits = parseSettings((name) => given.get(name) ?? "", process.env);
  return { deep, fix, json, builders: limits.builders, limits };
}
