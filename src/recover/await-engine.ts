import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session } from "../core/session.ts";
import { callApi } from "../docker/api-call.ts";
import { bootBuilder } from "../docker/builder/builder.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { remedy } from "../health/remedy.ts";
import { scanDatabase } from "../health/scan/builder-database.ts";
import { asksToLoad } from "../request/exports.ts";
import { sharedBuilderOf } from "./node-that-built.ts";
import type { Policy } from "./policy.ts";
import { repairFound } from "./repair.ts";
import { builderOf, type FailedAttempt, type Treated } from "./treatment.ts";

const WENT_AWAY_SECONDS = 60;
/** An engine that never answered is probably not there, but a service container may still be starting. */
const NEVER_SEEN_SECONDS = 10;
const POLL_MS = 500;

const needsAPerson =
  /permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;

export async function awaitEngine(
  session: Session,
  failed: FailedAttempt,
  policy: Policy & { test?: string | null },
): Promise<Treated> {
  if (needsAPerson.test(failed.diagnosis.cause)) return { verdict: "give-up", remedies: [] };
  const wasThere = failed.attempts > 1 || failed.transcript?.steps.some(({ phase }) => phase !== "boot");
  const seconds = wasThere ? WENT_AWAY_SECONDS : NEVER_SEEN_SECONDS;
  const shared = failed.transcript && (await sharedBuilderOf(session, failed));
  const subject = shared ? `The builder ${shared.name}` : "The engine";
  session.log.info(`${subject} does not answer; waiting for up to ${seconds} s.`);

  const waiting = withTimeLimit(session, seconds);
  let problem = "";
  while (!waiting.signal.aborted) {
    try {
      const builder = await builderOf(waiting, failed);
      if (builder.needsDaemon || asksToLoad(failed.request) || policy.test) await callApi(waiting, (api) => api.ping());
      const damage = await scanDatabase(waiting, builder);
      if (damage) return await repairFound(session, builder, damage, policy);
      await bootBuilder(waiting, builder);
      return { verdict: "build-again", remedies: [remedy("wait")] };
    } catch (error) {
      if (!waiting.signal.aborted) problem = messageOf(error).replace(/^.*ERROR: /, "");
      await sleep(POLL_MS, undefined, { signal: waiting.signal }).catch(() => {});
    }
  }
  session.log.info(`${subject} did not come back${problem ? `: ${problem}` : "."}`);
  return { verdict: "give-up", remedies: [remedy("wait", { ok: false })] };
}
