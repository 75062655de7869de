import type { Session } from "../core/session.ts";
import { daemonBuilderName, inspectBuilder } from "../docker/builder/builder.ts";
import type { Remedy } from "../health/remedy.ts";
import type { Policy } from "../recover/policy.ts";
import { checkDisks } from "./check-disks.ts";
import { builderCheck, checkDaemon, DAEMON } from "./check-engine.ts";
import { checkLitter } from "./check-litter.ts";
import { checkNames } from "./check-names.ts";
import { storeCheck } from "./check-store.ts";
import { type CheckName, type Finding, hasDamage, notChecked } from "./finding.ts";
import { contentReader } from "./read-contents.ts";
import { type Listener, repairAll } from "./repair-all.ts";

export interface DoctorOptions {
  /** Null for the selected one. */
  builder: string | null;
  deep: boolean;
  fix: boolean;
  policy: Policy;
}

export interface Checkup {
  /** With `fix`, those of the checks that followed the repairs. */
  findings: Finding[];
  remedies: Remedy[];
}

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
    const first = await guarded();
    const { findings, remedies } = fix
      ? await repairAll(session, first, guarded, listener)
      : { findings: first.map(withOffer), remedies: [] };
    checkup.remedies.push(...remedies);
    listener.findings(findings);
    checkup.findings.push(...findings);
    return findings;
  };

  if (hasDamage(await run("daemon", DAEMON, () => checkDaemon(session)))) return checkup;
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
    const names = async () => (name === own ? checkNames(session, policy) : []);
    await run("images", subject, async () => [...(await names()), ...(await checkStore(await inspected))]);
  }
  return checkup;
}

function withOffer(finding: Finding): Finding {
  return finding.repair ? { ...finding, hint: `--fix would ${finding.repair.description}` } : finding;
}
