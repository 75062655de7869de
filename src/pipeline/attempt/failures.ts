// Names the trouble that a stage has met, and adds it to the attempt's failures.
import { Refusal } from "../../core/failure.ts";
import { diagnosisOf } from "../../diagnose/diagnosis.ts";
import { failedByItself } from "../../diagnose/failed-by-itself.ts";
import type { Blamed, JobRun } from "../../job/job.ts";
import { type Target, targetNamed } from "../../job/target.ts";
import type { Update } from "../../job/update.ts";
import { diagnoseBuild } from "../diagnose-build.ts";
import { failureOf } from "../failure-of.ts";
import { diagnoseStop } from "./diagnose-stop.ts";
import { dueIn, isUnbuilt, type Scope, type SoFar, type TargetFailure, withChanged } from "./result.ts";

export async function withUpdates(scope: Scope, before: SoFar, updates: readonly Update[]): Promise<SoFar> {
  const newer = updates.map(({ target }) => target);
  let soFar = withChanged(before, newer);
  for (const { target, trouble } of updates)
    if (trouble) soFar = await withTrouble(scope, soFar, { target: target.name, trouble });
  return soFar;
}

export async function withTrouble(scope: Scope, soFar: SoFar, blamed: Blamed): Promise<SoFar> {
  const { trouble, sharedWith } = blamed;
  const isStop = scope.watched.signal.aborted && !("diagnosis" in trouble);
  const name = trouble instanceof Error && !(trouble instanceof Refusal) ? null : blamed.target;
  // What ends the work on every target says nothing new after a failure.
  if ((isStop || name === null) && soFar.failures.length > 0) return soFar;
  const adding = (failure: TargetFailure) => ({ ...soFar, failures: [...soFar.failures, failure] });
  if (isStop) return adding(await whyStopped(scope, soFar));

  const { request, name: target } = name === null ? anyUnfinished(soFar) : targetNamed(soFar.targets, name);
  const whose = { target, isOfNoTarget: name === null, sharedWith };
  if ("diagnosis" in trouble) return adding({ ...whose, ...trouble });
  if (trouble instanceof Error) return adding({ ...whose, diagnosis: diagnosisOf(failureOf(trouble)) });
  return adding({ ...whose, diagnosis: await diagnoseBuild(scope.session, request, trouble) });
}

/** The failure that ended a run of Docker, and those of the other targets that failed before Bake could stop them. */
export async function withFailedRun(scope: Scope, before: SoFar, { failed, builds }: JobRun): Promise<SoFar> {
  const soFar = failed ? await withTrouble(scope, before, failed) : before;
  const [first] = soFar.failures;
  if (!failed || !first || scope.watched.signal.aborted) return soFar;

  const others = soFar.targets.filter(
    ({ name, status }) => name !== first.target && status === "pending" && builds.has(name),
  );
  const stepOf = ({ transcript }: Target) => transcript?.errors[0]?.step;
  const beside: TargetFailure[] = [];
  for (const target of others) {
    const { request, transcript, name } = target;
    const step = stepOf(target);
    // A shared step is diagnosed once, for the target that it is shown under.
    if (!transcript?.errors.length || (step && step.target !== name)) continue;
    const diagnosis = await diagnoseBuild(scope.session, request, { transcript, exitCode: 1 });
    const sharedWith = others.flatMap((other) =>
      other !== target && step && stepOf(other) === step ? other.name : [],
    );
    if (failedByItself(diagnosis, first.diagnosis)) beside.push({ target: name, diagnosis, sharedWith });
  }
  return { ...soFar, failures: [...soFar.failures, ...beside] };
}

async function whyStopped({ session, settings, watched }: Scope, soFar: SoFar): Promise<TargetFailure> {
  const stopped = watched.watch.stopped();
  const id = stopped?.silences.find(({ step }) => step)?.step?.id;
  const name = soFar.transcript?.steps.find((step) => step.id === id)?.target;
  const culprit = soFar.targets.find((each) => each.name === name);
  const { request, name: target } = culprit ?? anyUnfinished(soFar);
  const seen = { stopped, transcript: culprit?.transcript ?? soFar.transcript };
  return { target, isOfNoTarget: !culprit, diagnosis: await diagnoseStop(session, request, settings, seen) };
}

function anyUnfinished(soFar: SoFar): Target {
  const due = dueIn(soFar);
  const found = due.find(isUnbuilt) ?? due.find(({ status }) => status !== "finished");
  return found ?? targetNamed(due, soFar.plan.due[0] ?? "");
}
