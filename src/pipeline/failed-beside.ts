import type { Session } from "../core/session.ts";
import { failedByItself } from "../diagnose/failed-by-itself.ts";
import type { Target } from "../job/job.ts";
import type { FailedTarget } from "./attempt.ts";
import { diagnoseBuild } from "./diagnose-build.ts";

/** The other targets that failed before Bake could stop them. `built` are those that have a part of this run's log. */
export async function failedBeside(
  session: Session,
  first: FailedTarget,
  built: readonly Target[],
): Promise<FailedTarget[]> {
  const others = built.filter((target) => target !== first.target && target.status === "pending");
  const stepOf = ({ transcript }: Target) => transcript?.errors[0]?.step;
  const found: FailedTarget[] = [];
  for (const target of others) {
    const { request, transcript, name } = target;
    const step = stepOf(target);
    // A shared step is diagnosed once, for the target that it is shown under.
    if (!transcript?.errors.length || (step && step.target !== name)) continue;
    const diagnosis = await diagnoseBuild(session, request, { transcript, exitCode: 1 });
    const sharedWith = others.filter((other) => other !== target && step && stepOf(other) === step);
    if (failedByItself(diagnosis, first.diagnosis)) found.push({ target, diagnosis, sharedWith });
  }
  return found;
}
