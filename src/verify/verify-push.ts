import { createFailure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { hints } from "../diagnose/hints.ts";
import { digestOf, withPushedImage } from "../job/result.ts";
import {
  type Delivery,
  deliveriesOf,
  hasArrived,
  isOvertaken,
  isPushed,
  namesOf,
  ownPushesOf,
  type Target,
  withDeliveries,
} from "../job/target.ts";
import type { Update } from "../job/update.ts";
import type { Answer, Answers } from "../push/answer.ts";
import { lookUpPushes } from "../push/look-up.ts";
import { describeMoves, overtaken } from "../push/one-digest.ts";
import { withPushedSize } from "../push/size.ts";

/**
 * For a target that is built. Proves that the registries serve every tag at one digest, with every manifest under it.
 * Without `ask` it goes by what Docker reported, unless that is in doubt.
 */
export async function verifyPush(session: Session, built: Target, ask: boolean): Promise<Update> {
  if (!built.pushing) return { target: built };
  const found = ask || built.pushing.isInDoubt ? await lookUpPushes(session, built) : null;
  const target = found?.target ?? built;
  const diagnosis = (found && judgeAnswers(session, found.answers)) ?? judgeDigests(session, target);
  if (diagnosis) return { target, trouble: { diagnosis } };
  const sized = session.log.isLive ? await withPushedSize(session, target) : target;
  return { target: session.docker.buildx ? withPushedImage(sized) : sized };
}

function judgeAnswers(session: Session, answers: Answers): Diagnosis | null {
  const answered = (is: Answer["is"]) => [...answers].filter(([, answer]) => answer.is === is);
  const describe = (group: [Delivery, Answer][]) => {
    const [first, answer] = group[0] ?? [];
    const why = answer && "why" in answer ? answer.why : "";
    return {
      names: listSome(namesOf(group.map(([push]) => push))),
      why: group.length > 1 ? `for ${first?.name}, ${why}` : why,
    };
  };
  const [missing, unknown] = [answered("missing"), answered("unknown")];
  if (missing.length > 0) {
    const { names, why } = describe(missing);
    return diagnosisOf(
      createFailure(
        "push/missing",
        `the push succeeded, but the registry does not serve ${names}: ${why}`,
        hints["push/missing"],
      ),
    );
  }
  // Without the tag's past, a dropped push looks the same. Neither a pass nor another push is safe.
  const doubtful = answered("moved").flatMap(([push]) => (push.before === undefined ? push : []));
  if (doubtful.length > 0) {
    const message = `the push succeeded, but either the registry dropped it or ${describeMoves(doubtful)}`;
    return diagnosisOf(createFailure("push/missing", message, "if this image should have the tag, run the job again"));
  }
  if (unknown.length > 0) {
    const { names, why } = describe(unknown);
    session.log.warn(`the push of ${names} was not verified, because the registry would not say: ${why}`);
  }
  return null;
}

/** For a target whose pushes are over. Null when every tag names its `digest`, but for those that another job moved. */
function judgeDigests({ log }: Session, target: Target): Diagnosis | null {
  const moved = deliveriesOf(target, "push").filter(({ movedTo }) => movedTo);
  if (isOvertaken(target)) return diagnosisOf(overtaken(moved).failure);
  if (!isPushed(target)) {
    const message = "the daemon compressed the image differently for each registry, and it could not be copied";
    const hint = "push with a container builder or the containerd image store, which give every registry one digest";
    return diagnosisOf(createFailure("config/unsupported", message, hint));
  }
  if (moved.length > 0)
    log.warn(`${describeMoves(moved)}, and it was not taken back. This build's digest is ${digestOf(target)}.`);
  return null;
}

/** Adds to a failed target's diagnosis which tags have its image. Docker's output alone does not show that. */
export async function withLiveTags(
  session: Session,
  failed: Target,
  diagnosis: Diagnosis,
  ask: boolean,
): Promise<Target> {
  const mayAsk = ask && failed.pushing && !session.signal.aborted;
  const target = (mayAsk ? await lookUpPushes(session, failed).catch(() => null) : null)?.target ?? failed;
  const pushes = ownPushesOf(target);
  const arrived = pushes.filter(hasArrived);
  const named = (group: Delivery[]) => listSome(namesOf(group).map(session.redact));
  const live = [...new Set(arrived.map(({ digest }) => digest))].map((digest) => {
    const group = arrived.filter((push) => push.digest === digest);
    const isProven = group.every(({ state }) => state === "verified");
    return `${isProven ? "live" : "live, as Docker reported,"}${digest ? ` at ${digest}` : ""}: ${named(group)}`;
  });
  const absent = pushes.filter((push) => !hasArrived(push));
  const moved = deliveriesOf(target, "push").filter(({ movedTo }) => movedTo);
  const parts = [
    ...(live.length > 0 ? live : ["no tag has this build's image"]),
    ...(live.length > 0 && absent.length > 0 ? [`not live: ${named(absent)}`] : []),
    ...(moved.length > 0 ? [`moved by another job: ${named(moved)}`] : []),
  ];
  // Tags at several digests are no verified push.
  const isSplit = arrived.length === pushes.length && !isPushed(target);
  const strays = isSplit ? arrived.filter(({ digest }) => digest !== digestOf(target)) : [];
  const failure = { ...diagnosis.failure, message: [diagnosis.failure.message, ...parts].join("; ") };
  return { ...withDeliveries(target, strays, () => ({ state: "unverified" })), diagnosis: { ...diagnosis, failure } };
}
