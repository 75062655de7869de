import type { Session } from "../core/session.ts";
import { daemonBuilderName, inspectBuilder } from "../docker/builder/builder.ts";
import { changedSomething, type Remedy } from "../health/remedy.ts";
import { withRepairLock } from "../health/repair-lock.ts";
import type { Policy } from "../recover/policy.ts";
import { checkDisks } from "./check-disks.ts";
import { builderCheck, checkDaemon, DAEMON } from "./check-engine.ts";
import { checkLitter } from "./check-litter.ts";
import { storeCheck } from "./check-store.ts";
import { type CheckName, type Finding, isHealthy, notChecked } from "./finding.ts";
import { contentReader } from "./read-contents.ts";

export interface DoctorOptions {
  /** Null for the selected one. */
  builder: string | null;
  deep: boolean;
  fix: boolean;
  policy: Policy;
}

/** Hears of each result as soon as there is one. */
export interface Listener {
  findings(findings: readonly Finding[]): void;
  remedy(remedy: Remedy): void;
  /** What a long check is doing. */
  progress(text: string): void;
}

export interface Checkup {
  /** With `fix`, those of the checks that followed the repairs. */
  findings: Finding[];
  remedies: Remedy[];
}

/** One repair can call for another: a builder is started, fails, is reset, and is started again. */
const MOST_ROUNDS = 4;

/** Throws only when the signal aborts. */
export async function runDoctor(session: Session, options: DoctorOptions, listener: Listener): Promise<Checkup> {
  const { policy, fix } = options;
  const checkup: Checkup = { findings: [], remedies: [] };
  const run = async (name: CheckName, subject: string, check: () => Promise<Finding[]>) => {
    const guarded = async () => {
      const findings = await check().catch((error) => [notChecked(name, subject, error)]);
      session.signal.throwIfAborted();
      return findings;
    };
    let findings = await guarded();
    if (!fix) findings = findings.map(withOffer);
    else if (name !== "images") findings = await repairAll(findings, guarded, checkup.remedies, listener);
    // Other jobs wait only where there is damage, and may have repaired it by the time that it is our turn.
    else if (!isHealthy(findings))
      findings = await withRepairLock(session, [], async () =>
        repairAll(await guarded(), guarded, checkup.remedies, listener),
      );
    listener.findings(findings);
    checkup.findings.push(...findings);
    return findings;
  };

  if (!isHealthy(await run("daemon", DAEMON, () => checkDaemon(session)))) return checkup;
  // First, because a probe's container would keep a damaged image from being removed.
  await run("litter", "buildmedic", () => checkLitter(session));

  // The images are the daemon's, whichever builder is selected.
  const own = await daemonBuilderName(session).catch(() => "default");
  const [chosen] = await run(
    "builder",
    options.builder ?? "the selected builder",
    builderCheck(session, options.builder, policy),
  );
  for (const name of new Set([own, ...(chosen?.severity === "ok" ? [chosen.subject] : [])])) {
    const subject = `the builder ${name}`;
    const inspected = inspectBuilder(session.docker, name, session.signal);
    await run("disk", subject, async () => checkDisks(session, await inspected, policy));
    const readContents = options.deep ? contentReader(session, listener.progress) : null;
    const checkStore = storeCheck(session, policy, readContents);
    await run("images", subject, async () => checkStore(await inspected));
  }
  return checkup;
}

function withOffer(finding: Finding): Finding {
  return finding.repair ? { ...finding, hint: `--fix would ${finding.repair.description}` } : finding;
}

/** The findings are always those of a check that came after the last repair. No repair is tried twice. */
async function repairAll(first: Finding[], check: () => Promise<Finding[]>, remedies: Remedy[], listener: Listener) {
  let tried = new Set<string>();
  for (let round = 0; ; round++) {
    const findings = round === 0 ? first : await check();
    const repair = findings.find((finding) => finding.repair)?.repair;
    if (!repair || tried.has(repair.description) || round === MOST_ROUNDS) return findings;
    tried.add(repair.description);
    listener.findings(findings.flatMap((finding) => (finding.repair ? { ...finding, hint: "" } : [])));
    const done = await repair.run();
    // What a reset has removed must be started again.
    if (done.some(({ action }) => action === "reset-builder")) tried = new Set([repair.description]);
    for (const remedy of done.filter(
      (each) => !each.ok || each.action.endsWith("start-builder") || changedSomething(each),
    )) {
      remedies.push(remedy);
      listener.remedy(remedy);
    }
  }
}
