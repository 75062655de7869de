// The loop over attempts. `next` decides, and this file does what it says.
import type { Session } from "../core/session.ts";
import type { Job } from "../job/job.ts";
import { treat } from "../recover/recover.ts";
import { runAttempt } from "./attempt/attempt.ts";
import type { AttemptResult } from "./attempt/result.ts";
import { discardAll } from "./attempt/staged.ts";
import { giveUp } from "./give-up.ts";
import { next } from "./next.ts";
import type { PipelinePolicy } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import { afterAttempt, afterTreatment, firstState } from "./state.ts";

export async function runAttempts(session: Session, job: Job, policy: PipelinePolicy): Promise<Outcome> {
  let state = firstState(job, Date.now());
  let result: AttemptResult | null = null;
  for (;;) {
    const decision = next(state, result, policy);
    switch (decision.is) {
      case "build":
        result = await runAttempt(session, job, decision.plan, policy);
        state = afterAttempt(state, result);
        break;
      case "treat":
        state = afterTreatment(state, decision, await treat(session, decision.failed, decision.choice, policy));
        break;
      case "give-up":
        state = await giveUp(session, state, decision, policy);
        break;
      case "done":
        return { ...state, targets: await discardAll(session, state.targets) };
    }
  }
}
