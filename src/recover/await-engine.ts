import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session, withTimeLimit } from "../core/session.ts";
import { callApi } from "../docker/api-call.ts";
import type { Builder } from "../docker/builder/builder.ts";
import {
  type BuilderContainer,
  bootBuilder,
  crashLog,
  inspectContainers,
} from "../docker/builder/builder-container.ts";
import { plan } from "../health/plan/plan.ts";
import { remedy } from "../health/remedy.ts";
import { asksToLoad } from "../request/exports.ts";
import type { Policy } from "./policy.ts";
import { builderOf, type FailedAttempt, follow, type Treated } from "./treatment.ts";

const WENT_AWAY_SECONDS = 60;
/** An engine that never answered is probably not there, but a service container may still be starting. */
const NEVER_SEEN_SECONDS = 10;
const POLL_MS = 500;

const needsAPerson =
  /permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
/** How BuildKit's databases fail to open when their files are damaged. */
const damagedDatabase =
  /invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;

export async function awaitEngine(session: Session, failed: FailedAttempt, policy: Policy): Promise<Treated> {
  if (needsAPerson.test(failed.diagnosis.cause)) return { verdict: "give-up", remedies: [] };
  const wasThere = failed.attempts > 1 || (failed.transcript?.steps.length ?? 0) > 0;
  const seconds = wasThere ? WENT_AWAY_SECONDS : NEVER_SEEN_SECONDS;
  session.log.info(`The engine does not answer; waiting for up to ${seconds} s.`);

  const waiting = withTimeLimit(session, seconds);
  let problem = "";
  while (!waiting.signal.aborted) {
    try {
      const builder = await builderOf(waiting, failed);
      const needsDaemon = builder.driver.startsWith("docker") || asksToLoad(failed.request);
      if (needsDaemon) await callApi(waiting, (api) => api.ping());
      const container = await crashOnDamagedDatabase(waiting, builder);
      if (container)
        return await follow(session, plan({ kind: "builder-database", store: builder, container }, policy), policy);
      await bootBuilder(waiting, builder);
      return { verdict: "build-again", remedies: [remedy("wait")] };
    } catch (error) {
      if (!waiting.signal.aborted) problem = messageOf(error);
      await sleep(POLL_MS, undefined, { signal: waiting.signal }).catch(() => {});
    }
  }
  session.log.info(`The engine did not come back${problem ? `: ${problem}` : "."}`);
  return { verdict: "give-up", remedies: [remedy("wait", { ok: false })] };
}

export async function crashOnDamagedDatabase(session: Session, builder: Builder): Promise<BuilderContainer | null> {
  for (const container of await inspectContainers(session, builder)) {
    const log = await crashLog(session, container);
    // Once BuildKit serves builds, its log quotes their commands, so only a crash before that counts.
    if (/running server on|API listen on|no space left/.test(log)) continue;
    // Some databases BuildKit resets by itself, and says so in the same words.
    if (damagedDatabase.test(log.replace(/^.*resetting to empty.*$/gm, ""))) return container;
  }
  return null;
}
