import { expect } from "vitest";
import { damageFile } from "../lab/damage.js";
import { deleteLayer } from "../lab/faults.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { bake, bakeProject } from "./scene.js";

/** Three targets on one layer: two repeat its step in Dockerfiles of their own, and one takes it from a linked target. */
function sharedLayer(lab) {
  const first = `FROM ${lab.image}\nRUN echo sound >/payload\n`;
  const last = (name, test) => `ARG ROUND\nRUN ${test} echo ${name} $ROUND >/${name}\n`;
  const tagged = (name, more) => ({ dockerfile: `${name}.Dockerfile`, tags: [name], ...more });
  return bakeProject(
    lab,
    {
      base: { dockerfile: "base.Dockerfile" },
      blind: tagged("blind"),
      own: tagged("own"),
      linked: tagged("linked", { contexts: { base: "target:base" } }),
    },
    {
      "base.Dockerfile": first,
      "blind.Dockerfile": first + last("blind", ""),
      "own.Dockerfile": first + last("own", "grep -q sound /payload &&"),
      "linked.Dockerfile": `FROM base\n${last("linked", "grep -q sound /payload &&")}`,
    },
    ["base"],
  );
}

async function expectHealed(lab, cwd, names) {
  const { code, stderr, report } = await bake(lab, cwd, [
    "--load",
    "--explain-changes=false",
    "--set",
    "*.args.ROUND=1",
    ...names,
  ]);
  expect(code, stderr).toBe(0);
  expect(report.attempts, stderr).toMatchObject([{ failure: { reason: "cache-corrupt" } }, { failure: null }]);
  expect(report.attempts[0].remedies.map(({ action }) => action)).not.toContain("prune-all");
  expect(report.deliveries.map(({ state }) => state)).toEqual(names.map(() => "verified"));
  for (const name of names)
    expect(await lab.docker("run", "--rm", "--pull=never", name, "cat", "/payload")).toBe("sound");
}

const warm = (lab, cwd, names) =>
  lab.sh(`docker buildx bake --load --set '*.args.ROUND=0' ${names.join(" ")}`, { cwd });

const deleted = (lab) => deleteLayer(lab, "payload");
const emptied = (lab) => damageFile(lab, "payload", "emptied");

// A container builder has its own way to read a layer's files. The last row shows it.
// biome-ignore format: a table
const scenes = [
  ["a deleted layer under three targets is repaired once", ["blind", "linked", "own"], deleted, ["28", ...inFullRun("28+builder")]],
  ["an emptied file in a shared step is not blamed on the app, nor left in a target that passed", ["blind", "own"], emptied, ["28", ...inFullRun("28+builder")]],
  ["an emptied file in a linked target is not blamed on the app", ["linked"], emptied, ["28+builder", ...inFullRun("28")]],
];

for (const [title, names, damage, engines] of scenes) {
  for (const engine of engines) {
    labTest(title, engine, { timeout: 240_000 }, async (lab) => {
      const cwd = sharedLayer(lab);
      await warm(lab, cwd, names);
      damage(lab);
      await expectHealed(lab, cwd, names);
    });
  }
}
