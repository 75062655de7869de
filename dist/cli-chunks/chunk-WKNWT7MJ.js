import {
  exportsFiles,
  pushingOutputsOf
} from "./chunk-UC6DP5RP.js";

// src/job/job.ts
function allLinksOf({ links = [] }) {
  const found = new Set(links);
  for (const link of found) for (const deeper of link.links ?? []) found.add(deeper);
  return [...found];
}
function targetsToBuild(targets) {
  const open = targets.filter(
    (target) => ["pending", "built"].includes(target.status) && !allLinksOf(target).some(({ status }) => status === "failed")
  );
  const needed = new Set(open.filter(({ isOnlyLinked }) => !isOnlyLinked).flatMap(allLinksOf));
  return open.filter((target) => !target.isOnlyLinked || needed.has(target));
}
function deliveriesOf({ deliveries }, kind) {
  return deliveries.filter((delivery) => delivery.kind === kind);
}
function namesOf(deliveries) {
  return deliveries.flatMap(({ name }) => name ?? []);
}
function hasArrived({ state }) {
  return state === "unverified" || state === "verified";
}
function ownPushesOf(target) {
  return deliveriesOf(target, "push").filter(({ movedTo }) => !movedTo);
}
function isPushed(target) {
  const pushes = ownPushesOf(target);
  const digests = new Set(pushes.flatMap(({ digest }) => digest ?? []));
  return pushes.every(hasArrived) && (digests.size <= 1 || pushingOutputsOf(target.request).length > 1);
}
function hasOtherOutputs(target) {
  return deliveriesOf(target, "load").length > 0 || exportsFiles(target.request);
}

export {
  allLinksOf,
  targetsToBuild,
  deliveriesOf,
  namesOf,
  hasArrived,
  ownPushesOf,
  isPushed,
  hasOtherOutputs
};
