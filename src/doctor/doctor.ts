import type { Session } from "../core/session.ts";
import { daemonBuilder, findSharedBuilder } from "../docker/builder/builder.ts";
import { addressOf } from "../docker/builder/routing.ts";
import { daemonEngine } from "../docker/engine.ts";
import { findStore } from "../docker/store/stores.ts";
import type { Remedy } from "../health/remedy.ts";
import type { RepairLimits } from "../health/repair.ts";
import { checkDisks } from "./check-disks.ts";
import { checkBuilder, checkDaemon, checkNeedlessDaemon, DAEMON } from "./check-engine.ts";
import { checkLitter } from "./check-litter.ts";
import { checkNetwork } from "./check-network.ts";
import { type CachePlace, cacheOutOfReach, cachesOf } from "./check-nodes.ts";
import { storeCheck } from "./check-store.ts";
import { type CheckName, type Finding, hasDamage, notChecked } from "./finding.ts";
import { describeFix } from "./fix.ts";
import { type Check, type Listener, repairAll } from "./repair-all.ts";

export interface DoctorOptions {
  /** Empty for the selected one. */
  builders: readonly string[];
  deep: boolean;
  fix: boolean;
  limits: RepairLimits;
}

export interface Checkup {
  /** With `fix`, those of the checks that followed the repairs. */
  findings: Finding[];
  /** For each check, what it found at first and what was done about that. */
  rounds: { found: Finding[]; durationMs: number; remedies: Remedy[]; sharedBuilder: string | null }[];
}

interface About {
  /** The session for repairs, where they must stay on one node. */
  within?: Session;
  /** The builder that is checked. Null for the selected one. */
  of?: string | null;
}

/** Throws only when the signal aborts, or Docker's client hangs. */
export async function runDoctor(session: Session, options: DoctorOptions, listener: Listener): Promise<Checkup> {
  const { limits, fix } = options;
  const checkup: Checkup = { findings: [], rounds: [] };
  const run = async (name: CheckName, subject: string, check: Check, { within = session, of }: About = {}) => {
    const guarded: Check = async (earlier) => {
      const findings = await check(earlier).catch((error) => [notChecked(name, subject, error)]);
      session.signal.throwIfAborted();
      return findings;
    };
    const began = performance.now();
    const first = await guarded([]);
    const durationMs = Math.round(performance.now() - began);
    const { findings, remedies } = fix
      ? await repairAll(within, first, guarded, limits, listener)
      : { findings: first.map(withOffer), remedies: [] };
    const shared = of === undefined ? null : await findSharedBuilder(session, of);
    checkup.rounds.push({ found: first, durationMs, remedies, sharedBuilder: shared && addressOf(shared) });
    listener.findings(findings);
    checkup.findings.push(...findings);
    return findings;
  };

  const names = options.builders.length > 0 ? options.builders : [null];
  const noDaemon = await checkNeedlessDaemon(session, names);
  if (hasDamage(await run("daemon", DAEMON, async () => (noDaemon ? [noDaemon] : checkDaemon(session)))))
    return checkup;
  const store = noDaemon ? null : await findStore(session);
  const daemon = await daemonEngine(session, store).catch(() => ({ builder: daemonBuilder("default", store), store }));
  // First, because a probe's container would keep a damaged image from being removed.
  if (!noDaemon) await run("litter", "buildmedic", () => checkLitter(session, daemon, limits));

  // The images are the daemon's, whichever builder is selected.
  const caches: CachePlace[] = noDaemon ? [] : [{ session, builder: daemon.builder, suffix: "" }];
  for (const name of names) {
    const check: Check = async (earlier) => [await checkBuilder(session, daemon, name, limits, earlier)];
    const [chosen] = await run("builder", name ?? "the selected builder", check, { of: name });
    if (chosen?.builder && !chosen.builder.buildsInDaemon) caches.push(...(await cachesOf(session, chosen.builder)));
  }
  const builders = caches.map(({ builder }) => builder);
  if (!noDaemon) await run("network", "the daemon's bridges", () => checkNetwork(session, builders));
  for (const { session: within, builder, suffix } of caches) {
    const [engine, subject] = [{ ...daemon, builder }, `the builder ${builder.name}`];
    const runThere = (name: CheckName, check: Check) => {
      const named: Check = async (earlier) =>
        (await check(earlier)).map((finding) => ({ ...finding, subject: finding.subject + suffix }));
      return run(name, subject + suffix, named, { within, of: builder.name });
    };
    await runThere("disk", () => checkDisks(within, engine, limits));
    if (builder.hasSeveralCaches) await runThere("cache", async () => [cacheOutOfReach(subject)]);
    else await runThere("images", storeCheck(within, engine, limits, options.deep ? listener.progress : null));
  }
  return checkup;
}

function withOffer(finding: Finding): Finding {
  return finding.fix ? { ...finding, hint: `--fix would ${describeFix(finding.fix)}` } : finding;
}
