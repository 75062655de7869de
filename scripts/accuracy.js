// Usage: node scripts/accuracy.js CHECKOUT...
// Scores `explain` on public logs. Each CHECKOUT is a clone of flakidock/docker-flakiness-study or lacinoire/master-thesis.
import { openCheckout } from "./accuracy/checkout.js";
import * as flakiDock from "./accuracy/flaki-dock.js";
import * as logChunks from "./accuracy/log-chunks.js";

const sets = [flakiDock, logChunks];

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const folders = process.argv.slice(2);
if (folders.length === 0) refuse("Usage: node scripts/accuracy.js CHECKOUT...");

const runs = folders.map((folder) => {
  const set = sets.find(({ COMMIT }) => openCheckout(folder, COMMIT).hasCommit());
  const names = sets.map(({ REPOSITORY }) => REPOSITORY).join(" or ");
  if (!set) refuse(`${folder} is not a full clone of ${names}.`);
  return { set, checkout: openCheckout(folder, set.COMMIT) };
});
for (const { set, checkout } of runs) {
  console.log(`${set.REPOSITORY} at ${set.COMMIT}`);
  await set.printScores(checkout);
}
