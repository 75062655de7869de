import type { Session } from "../core/session.ts";
import { daemonBuilder } from "../docker/builder/builder.ts";
import { daemonEngine } from "../docker/engine.ts";
import { findStore } from "../docker/store/stores.ts";
import type { Remedy } from "../health/remedy.ts";
import type { RepairLimits } from "../health/repair.ts";
import { checkDisks } from "./check-disks.ts";
import { checkBuilder, checkDaemon, DAEMON } from "./check-engine.ts";
import { checkLitter } from "./check-litter.ts";
import { storeCheck } from "./check-store.ts";
import { type CheckName, type Finding, hasDamage, notChecked } from "./finding.ts";
import { describeFix } from "./fix.ts";
import { type Check, type Listener, repairAll } from "./repair-all.ts";

export interface DoctorOptions {
  /** Null for the selected one. */
  builder: string | null;
  deep: boolean;
  fix: boolean;
  limits: RepairLimits;
}

export interface Checkup {
  /** With `fix`, those of the checks that followed the repairs. */
  findings: Finding[];
  /** For each check, what it found at first and what was done about that. */
  rounds: { found: Finding[]; durationMs: number; remedies: Remedy[] }[];
}

/** Throws only when the signal aborts, or Docker's client hangs. */
export async function runDoctor(session: Session, options: DoctorOptions, listener: Listener): Promise<Checkup> {
  const { limits, fix } = options;
  const checkup: Checkup = { findings: [], rounds: [] };
  const run = async (name: CheckName, subject: string, check: Check) => {
    const guarded: Check = async (earlier) => {
      const findings = await check(earlier).catch((error) => [notChecked(name, subject, error)]);
      session.signal.throwIfAborted();
      return findings;
    };
    const began = performance.now();
    const first = await guarded([]);
    const durationMs = Math.round(performance.now() - began);
    const { findings, remedies } = fix
      ? await repairAll(session, first, guarded, limits, listener)
      : { findings: first.map(withOffer), remedies: [] };
    checkup.rounds.push({ found: first, durationMs, remedies });
    listener.findings(findings);
    checkup.findings.push(...findings);
    return findings;
  };

  if (hasDamage(await run("daemon", DAEMON, () => checkDaemon(session)))) return checkup;
  const store = await findStore(session);
  const daemon = await daemonEngine(session, store).catch(() => ({ builder: daemonBuilder("default", store), store }));
  // First, because a probe's container would keep a damaged image from being removed.
  await run("litter", "buildmedic", () => checkLitter(session, daemon, limits));

  const [chosen] = await run("builder", options.builder ?? "the selected builder", async (earlier) => [
    await checkBuilder(session, daemon, options.builder, limits, earlier),
  ]);
  // The images are the daemon's, whichever builder is selected.
  const engines =
    chosen?.builder && !chosen.builder.buildsInDaemon ? [daemon, { ...daemon, builder: chosen.builder }] : [daemon];
  for (const engine of engines) {
    const subject = `the builder ${engine.builder.name}`;
    await run("disk", subject, () => checkDisks(session, engine, limits));
    await run("images", subject, storeCheck(session, engine, limits, options.deep ? listener.progress : null));
  }
  return checkup;
}

function withOffer(finding: Finding): Finding {
  return finding.fix ? { ...finding, hint: `--fix would ${describeFix(finding.fix)}` } : finding;
}
