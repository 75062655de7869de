import {
  lookUpPushes
} from "./chunk-NSSPY7NH.js";
import "./chunk-LD7HYQ64.js";
import "./chunk-OSJPTDMG.js";
import "./chunk-43L5PEKO.js";
import {
  hints
} from "./chunk-WM53Q2TV.js";
import "./chunk-OUUPGFS2.js";
import {
  createFailure,
  deliveriesOf,
  diagnosisOf,
  digestOf,
  hasArrived,
  isPushed,
  listSome,
  namesOf,
  ownPushesOf
} from "./chunk-2RBHOGYB.js";

// src/verify/verify-push.ts
async function verifyPush(session, target) {
  const answers = await lookUpPushes(session, target);
  const answered = (is) => [...answers].filter(([, answer]) => answer.is === is);
  const describe = (group) => {
    const [first, answer] = group[0] ?? [];
    const why = answer && "why" in answer ? answer.why : "";
    return {
      names: listSome(namesOf(group.map(([push]) => push))),
      why: group.length > 1 ? `for ${first?.name}, ${why}` : why
    };
  };
  const [missing, unknown] = [answered("missing"), answered("unknown")];
  if (missing.length > 0) {
    const { names, why } = describe(missing);
    return diagnosisOf(
      createFailure(
        "push/missing",
        `the push succeeded, but the registry does not serve ${names}: ${why}`,
        hints["push/missing"]
      )
    );
  }
  if (unknown.length > 0) {
    const { names, why } = describe(unknown);
    session.log.warn(`the push of ${names} was not verified, because the registry would not say: ${why}`);
  }
  return null;
}
function warnOfOtherDigests({ log }, target) {
  const digest = digestOf(target);
  const moved = deliveriesOf(target, "push").filter(({ movedTo }) => movedTo);
  if (moved.length > 0) {
    const where2 = listSome(moved.map(({ name, movedTo }) => `${name} to ${movedTo}`));
    const doubt = moved.some(({ before }) => before === void 0) ? " The registry did not say what the tag named before, so it may instead have dropped our push." : "";
    log.warn(
      `another job has moved ${where2} since our push, and it was not taken back. This build's digest is ${digest}.${doubt}`
    );
  }
  if (isPushed(target)) return;
  const others = ownPushesOf(target).filter((push) => push.digest !== digest);
  for (const push of others) push.state = "unverified";
  const where = listSome(others.map((push) => `${push.name} is at ${push.digest}`));
  log.warn(
    `the daemon compressed the image differently for each registry, and it could not be copied: ${where}, not at ${digest}. Push with a container builder or the containerd image store.`
  );
}
async function withLiveTags(session, target, diagnosis, ask) {
  if (ask && target.pushing && !session.signal.aborted) await lookUpPushes(session, target).catch(() => {
  });
  const pushes = ownPushesOf(target);
  const arrived = pushes.filter(hasArrived);
  const named = (group) => listSome(namesOf(group).map(session.redact));
  const live = [...new Set(arrived.map(({ digest }) => digest))].map((digest) => {
    const group = arrived.filter((push) => push.digest === digest);
    const isProven = group.every(({ state }) => state === "verified");
    return `${isProven ? "live" : "live, as Docker reported,"}${digest ? ` at ${digest}` : ""}: ${named(group)}`;
  });
  const absent = pushes.filter((push) => !hasArrived(push));
  const moved = deliveriesOf(target, "push").filter(({ movedTo }) => movedTo);
  const parts = [
    ...live.length > 0 ? live : ["no tag has this build's image"],
    ...live.length > 0 && absent.length > 0 ? [`not live: ${named(absent)}`] : [],
    ...moved.length > 0 ? [`moved by another job: ${named(moved)}`] : []
  ];
  const { failure } = diagnosis;
  return { ...diagnosis, failure: { ...failure, message: [failure.message, ...parts].join("; ") } };
}
export {
  verifyPush,
  warnOfOtherDigests,
  withLiveTags
};
