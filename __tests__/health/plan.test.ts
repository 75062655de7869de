import fc from "fast-check";
import { expect, test } from "vitest";
import { stagesIn } from "../../src/health/built-stages.ts";
import { noClues } from "../../src/health/clues.ts";
import { pruneLevels, removalLevels } from "../../src/health/plan/limits.ts";
import { plan } from "../../src/health/plan/plan.ts";
import { withDescendants } from "../../src/health/record-tree.ts";
import { stepNamed } from "../log/steps.ts";

const store = { name: "default", driver: "docker", usesContainerd: false };
const usual = { prune: "auto", removeDamagedImages: "replaceable" };
const record = (id, parent, description) => ({ id, parents: parent ? [parent] : [], type: "regular", description });
const run = (command) => `mount / from exec /bin/sh -c ${command}`;
const image = (id, more) => ({
  id,
  parentId: "",
  repoDigests: [],
  tags: [`${id}:1`],
  names: [`${id}:1`],
  containers: [],
  source: null,
  ...more,
});
const stagesOf = (base, commands) =>
  stagesIn([
    stepNamed(`[1/9] FROM ${base}`, "done"),
    ...commands.map((command, index) => stepNamed(`[${index + 2}/9] RUN ${command}`, "cached")),
    stepNamed("[9/9] RUN last", "failed"),
  ]);
const layers = (more, clues) => ({
  ...{ kind: "layers", store, loadedFromBuilder: false, bases: [], images: [], imageIds: [] },
  ...{ lostRecords: [], needsRestart: null, builderContainers: [] },
  records: [record("base", null, "pulled from node@sha256:1"), record("step", "base", run("make"))],
  clues: { ...noClues, prunable: true, stages: stagesOf("node@sha256:1", ["make"]), ...clues },
  ...more,
});

/** The plan in a few words. */
function outline({ actions, bypassCache, obstacle }) {
  const detail = ({ images, groups }) => (images?.map(({ id }) => id) ?? groups?.flat() ?? []).join();
  const words = actions.map((action) => `${action.kind} ${detail(action)}`.trim());
  return [...words, ...(bypassCache ? ["no-cache"] : []), ...(obstacle ? [obstacle.message] : [])].join("; ");
}

const base = { bases: [{ name: "node@sha256:1", soundLayers: 0 }] };
const [own, pulled, precious] = [image("own", { names: [] }), image("node", { source: {} }), image("precious")];
const held = "the damaged layer is still held by";
const [idle, busy] = [false, true].map((isBusy) => ({ name: "c", volume: "v", isBusy }));
const crash = { kind: "builder-database", container: idle };
const on = (container) => ({ store: { ...store, driver: "docker-container" }, builderContainers: [container] });
const withRecords = (more) => ({ records: layers().records.map((each) => ({ ...each, ...more })) });
const inUse = withRecords({ inUse: true });
const unreadableBase = { ...pulled, repoDigests: ["node@sha256:1"], isUnreadable: true };
const stuckBase = inUse.records[0];
const lostBase = { cause: "failed to compute cache key: unlazy requires an applier" };
const unproven = { prunable: false };
const damagedFile = { damagedLayers: [{ problem: "/a is empty", step: null }] };

// biome-ignore format: a table
test.each([
  ["a step", layers({ images: [own] }), {}, "targeted", "remove-images own; prune-records step"],
  ["a step that a local image holds", layers({ images: [precious] }), {}, "targeted", "prune-records step"],
  ["that step again", layers({ images: [precious] }), {}, "all", "no-cache"],
  ["that step without the cache", layers({ images: [precious] }, { noCache: true }), {}, "all", `${held} image precious:1`],
  ["a step again", layers(), {}, "all", "prune-all"],
  ["a step again", layers(), { prune: "targeted" }, "all", "prune-records step"],
  ["a step", layers({ images: [own] }), { prune: "never" }, "targeted", "no-cache"],
  ["a cache that cannot be listed", layers({ records: null }), {}, "targeted", "no-cache"],
  ["a legacy step", layers({ images: [own] }, { legacy: true }), {}, "targeted", "remove-images own"],
  ["a base", layers({ ...base, images: [pulled, own] }), {}, "targeted", "remove-images node,own; prune-records base"],
  ["a base", layers({ ...base, images: [pulled] }), { removeDamagedImages: "none" }, "targeted", `${held} image node:1`],
  ["a held base", layers({ ...base, images: [pulled, precious] }), {}, "targeted", `${held} image precious:1`],
  ["a held base", layers({ ...base, images: [precious] }), { removeDamagedImages: "all" }, "targeted", "remove-images precious; prune-records base"],
  ["a base in use", layers({ ...base, images: [{ ...pulled, containers: ["db"] }] }), { removeDamagedImages: "all" }, "all", `${held} image node:1 and container db`],
  ["a load", layers({ loadedFromBuilder: true, images: [own] }), {}, "targeted", "remove-images own; prune-records"],
  ["a load again", layers({ loadedFromBuilder: true }), {}, "all", `${held} the daemon's own build cache`],
  ["an error that no prune is known to cure", layers({}, unproven), {}, "targeted", ""],
  ["that error again", layers(on(idle), unproven), {}, "all", "no-cache"],
  ["that error a third time", layers(on(idle), unproven), {}, "builder", ""],
  ["a record that BuildKit names", layers({ lostRecords: ["mount"] }, unproven), {}, "targeted", "prune-records mount"],
  ["a damaged file", layers({ images: [own] }, damagedFile), {}, "targeted", "remove-images own; prune-records step; no-cache"],
  ["an unreadable image", layers({ images: [{ ...own, isUnreadable: true }] }), {}, "targeted", "remove-images own; no-cache"],
  ["an unreadable base", layers({ ...base, images: [unreadableBase] }), {}, "targeted", "remove-images node; prune-all"],
  ["an unreadable base", layers({ ...base, images: [unreadableBase] }), { prune: "targeted" }, "targeted", "the daemon cannot read node:1, and only a prune of the whole cache frees what is left of it"],
  ["a step that another job has built anew", layers(withRecords({ createdAt: 2 }), { since: 1 }), {}, "targeted", ""],
  ["a step in use", layers(inUse), {}, "targeted", "no-cache"],
  ["a base in use", layers({ ...base, ...inUse, images: [pulled] }), {}, "targeted", "the damaged layer is still in use by another build"],
  ["a base in use on a busy builder", layers({ ...base, ...inUse, ...on(busy) }), {}, "targeted", "the damaged layer is still in use by another build"],
  ["a base in use on an idle builder", layers({ ...base, ...inUse, ...on(idle) }), {}, "targeted", "restart-builder; prune-records base"],
  ["the same", layers({ ...base, ...inUse, ...on(idle) }), { prune: "targeted" }, "targeted", "the damaged layer is still in use by another build"],
  ["a lost base that stays in use", layers({ records: [stuckBase] }, lostBase), {}, "all", `${held} a cache record that the daemon keeps in use until it restarts`],
  ["a lost base beside a running build", layers(inUse, lostBase), {}, "all", "prune-all"],
  ["an idle builder again", layers(on(idle)), {}, "all", "restart-builder; prune-all"],
  ["a busy builder again", layers(on(busy)), {}, "all", "prune-all"],
  ["an idle builder a third time", layers(on(idle)), {}, "builder", "reset-builder"],
  ["a busy builder a third time", layers(on(busy)), {}, "builder", "the builder keeps the damage through a prune"],
  ["a daemon without its folders", layers({ ...base, images: [pulled], needsRestart: "symlink" }), {}, "all", "the daemon's own folders are gone, so it cannot store any layer until it restarts"],
  ["a full disk", { kind: "build-cache", store }, {}, "targeted", "prune-old"],
  ["a full disk", { kind: "build-cache", store }, {}, "all", "prune-all"],
  ["a database", crash, {}, "all", "reset-builder"],
  ["a database", crash, { prune: "targeted" }, "all", "the builder's database is damaged"],
])("%#: %s", (_, damage, limits, scope, expected) => {
  expect(outline(plan(damage, { ...usual, ...limits }, scope))).toBe(expected);
});

const anyLimits = fc.record({
  prune: fc.constantFrom(...pruneLevels),
  removeDamagedImages: fc.constantFrom(...removalLevels),
});
const anyScope = fc.constantFrom("targeted", "all", "builder");

test("a plan names only damaged images, children first, and no more than the limits allow", () => {
  const traits = fc.record({ parent: fc.nat(6), named: fc.boolean(), pullable: fc.boolean(), used: fc.boolean() });
  const facts = fc.record({ loadedFromBuilder: fc.boolean(), bases: fc.constantFrom([], base.bases) });
  const property = fc.property(
    fc.array(traits, { maxLength: 6 }),
    facts,
    anyLimits,
    anyScope,
    (all, more, limits, scope) => {
      const images = all.map(({ parent, named, pullable, used }, index) =>
        image(`i${index}`, {
          parentId: parent < index ? `i${parent}` : "",
          ...(!named && { names: [] }),
          source: pullable ? {} : null,
          containers: used ? ["container"] : [],
        }),
      );
      const { actions, obstacle } = plan(layers({ ...more, images, imageIds: ["healthy"] }), limits, scope);
      if (limits.prune === "never" || obstacle) expect(actions).toEqual([]);
      if (limits.prune !== "auto" || scope === "targeted")
        expect(actions.map(({ kind }) => kind)).not.toContain("prune-all");
      const removed = actions.flatMap((action) => action.images ?? []);
      for (const [place, each] of removed.entries()) {
        expect(images).toContain(each);
        expect(each.containers).toEqual([]);
        expect(limits.removeDamagedImages).not.toBe("none");
        if (limits.removeDamagedImages === "replaceable" && !each.source) expect(each.names).toEqual([]);
        for (const child of images.filter(({ parentId }) => parentId === each.id))
          expect(removed.slice(0, place)).toContain(child);
      }
    },
  );
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});

test("a targeted plan names no record of another project, unless it rests on the damage", () => {
  const project = fc.record({
    base: fc.nat(2),
    commands: fc.array(fc.constantFrom("npm ci", "make", "test"), { maxLength: 4 }),
  });
  const projects = fc.array(project, { minLength: 1, maxLength: 6 });
  const property = fc.property(projects, fc.boolean(), fc.boolean(), fc.nat(3), (all, named, baseIsDamaged, place) => {
    // Projects share records for as long as their steps are the same, as in BuildKit.
    const records = new Map();
    const [line] = all.map(({ base, commands }) => {
      const ids = [`b${base}`, ...commands.map((_, index) => `b${base}/${commands.slice(0, index + 1)}`)];
      const describe = (index) =>
        index > 0 ? run(commands[index - 1]) : named ? `pulled from ${ids[0]}@sha256:1` : "";
      for (const [index, id] of ids.entries()) records.set(id, record(id, ids[index - 1], describe(index)));
      return ids;
    });
    const list = [...records.values()];
    const name = `${line[0]}@sha256:1`;
    const damaged = baseIsDamaged || line.length === 1 ? 0 : 1 + (place % (line.length - 1));
    const cause = damaged === line.length - 1 ? "failed to prepare" : "failed to mount";
    const damage = layers(
      { records: list, bases: damaged === 0 ? [{ name, soundLayers: 0 }] : [] },
      { cause, stages: stagesOf(name, all[0].commands) },
    );
    const pruned = withDescendants(
      list,
      plan(damage, usual, "targeted").actions.flatMap(({ groups }) => groups.flat()),
    );
    const allowed = [...line.slice(1), ...withDescendants(list, [line[damaged]])];
    expect(pruned.filter((id) => !allowed.includes(id))).toEqual([]);
  });
  fc.assert(property, { seed: 2026, numRuns: 2000 });
});

test("nothing is deleted without evidence, and no builder is restarted or reset under a build", () => {
  const facts = fc.record({
    prunable: fc.boolean(),
    isBusy: fc.boolean(),
    inUse: fc.boolean(),
    measured: fc.boolean(),
  });
  const property = fc.property(facts, anyLimits, anyScope, ({ prunable, isBusy, inUse, measured }, limits, scope) => {
    const damage = layers(
      { ...on({ ...idle, isBusy }), ...withRecords({ inUse }), ...(measured && base) },
      { prunable },
    );
    const kinds = plan(damage, limits, scope).actions.map(({ kind }) => kind);
    if (!prunable && !measured) expect(kinds).toEqual([]);
    if (isBusy || limits.prune !== "auto") expect(kinds.filter((kind) => kind.endsWith("-builder"))).toEqual([]);
  });
  fc.assert(property, { seed: 2026, numRuns: 500 });
});
