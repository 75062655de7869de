import fc from "fast-check";
import { expect, test } from "vitest";
import { daemonBuilder, parseBuilder } from "../../src/docker/builder/builder.ts";
import { classic } from "../../src/docker/store/classic.ts";
import { containerd } from "../../src/docker/store/containerd.ts";
import { podman } from "../../src/docker/store/podman.ts";
import { noClues } from "../../src/health/clues.ts";
import { anywhere } from "../../src/health/damage.ts";
import { pruneLevels, removalLevels } from "../../src/health/plan/limits.ts";
import { plan } from "../../src/health/plan/plan.ts";

const builder = daemonBuilder("default", classic);
const shared = parseBuilder("Name: farm\nDriver: remote\n");
const usual = { prune: "auto", removeDamagedImages: "replaceable" };
const record = (id, parent, description) => ({ id, parents: parent ? [parent] : [], type: "regular", description });
const image = (id, more) => ({
  ...{ id, parentId: "", repoDigests: [], tags: [`${id}:1`], names: [`${id}:1`], containers: [], source: null },
  ...anywhere,
  ...more,
});
const layers = (more, clues) => ({
  ...{ kind: "layers", builder, loadedFromBuilder: false, bases: [], images: [], imageIds: [] },
  ...{ lostRecords: [], damagedRecords: [], hasUnknownRecord: false, needsRestart: null, builderContainers: [] },
  records: [record("base", null, "pulled from node@sha256:1"), record("step", "base", "make")],
  clues: { ...noClues, prunable: true, build: {}, ...clues },
  ...more,
});

const planOn = (damage, limits, store = classic) => plan({ builder: damage.builder, store }, damage, limits);

const imagesOf = (action) => action.images ?? action.fault?.images ?? [];

/** The plan in a few words. */
function outline({ actions, bypassCache, obstacle }) {
  const words = actions.map((action) => `${action.kind} ${action.ids ?? imagesOf(action).map(({ id }) => id)}`.trim());
  return [...words, ...(bypassCache ? ["no-cache"] : []), ...(obstacle ? [obstacle.message] : [])].join("; ");
}

const step = { damagedRecords: ["step"] };
const base = { bases: [{ ...anywhere, name: "node@sha256:1", topRecords: ["base"], otherRecords: [] }] };
const [own, pulled, precious] = [image("own", { names: [] }), image("node", { source: {} }), image("precious")];
const held = "the damaged layer is still held by";
const inUseByBuild = "the damaged layer is still in use by another build";
const [idle, busy] = [false, true].map((isBusy) => ({ name: "c", volume: "v", isBusy }));
const crash = (on, container = idle) => ({ kind: "builder-database", builder: on, container });
const on = (container) => ({ builder: parseBuilder("Driver: docker-container"), builderContainers: [container] });
const withRecords = (more) => ({ records: layers().records.map((each) => ({ ...each, ...more })) });
const inUse = withRecords({ inUse: true });
const onPulledImage = (...others) => ({
  builder: daemonBuilder("default", containerd),
  records: [record("base", null, ""), record("first", "base", "make"), record("step", "first", "make"), ...others],
});
const damagedFile = { damagedLayers: [{ problem: "/a is empty", step: null }] };
const again = { repairedBases: ["node@sha256:1", "app"], replacedTags: ["app"] };

// biome-ignore format: a table
test.each([
  ["a step", layers({ ...step, images: [own] }), {}, "remove-images own; prune-records step"],
  ["a step that a local image holds", layers({ ...step, images: [precious] }), {}, "prune-records step"],
  ["that step without the cache", layers({ images: [precious] }, { noCache: true }), {}, `${held} image precious:1`],
  ["a step", layers({ ...step, images: [own] }), { prune: "never" }, "no-cache"],
  ["an error that may be no damage", layers(step, { prunable: false }), { prune: "never" }, ""],
  ["a step without an id", layers({ hasUnknownRecord: true, images: [own] }), {}, "remove-images own; no-cache"],
  ["a scan that found nothing", layers(on(idle)), {}, ""],
  ["a cache that cannot be listed", layers({ records: null }), {}, "no-cache"],
  ["a legacy step", layers({ images: [own] }, { legacy: true }), {}, "remove-images own"],
  ["a legacy step that has to stay", layers({ images: [precious] }, { legacy: true }), {}, "no-cache"],
  ["a record that BuildKit cannot measure", layers({ lostRecords: ["mount"] }), {}, "prune-records mount"],
  ["a damaged file", layers({ ...step, images: [own] }, damagedFile), {}, "remove-images own; prune-records step; no-cache"],
  ["an unreadable image", layers({ images: [{ ...own, isUnreadable: true }] }), {}, "remove-images own; no-cache"],
  ["a step in use", layers({ ...step, ...inUse }), {}, "no-cache"],
  ["a step alone on a pulled image", layers({ ...step, ...onPulledImage() }), {}, "prune-records step"],
  ["a step beside another on a pulled image", layers({ ...step, ...onPulledImage(record("theirs", "base", "x")) }), {}, "no-cache"],
  ["a base", layers({ ...base, images: [pulled, own] }), {}, "free-layer node,own"],
  ["a base", layers({ ...base, images: [pulled] }), { removeDamagedImages: "none" }, `${held} image node:1`],
  ["a held base", layers({ ...base, images: [pulled, precious] }), {}, `${held} image precious:1`],
  ["a held base", layers({ ...base, images: [precious] }), { removeDamagedImages: "all" }, "free-layer precious"],
  ["a base under a container", layers({ ...base, images: [{ ...pulled, containers: ["db"] }] }), { removeDamagedImages: "all" }, `${held} image node:1 and container db`],
  ["a base again", layers({ ...base, ...on(idle), images: [pulled] }, again), {}, `${held} the builder, although its cache records were pruned`],
  ["a base in a cache that cannot be listed", layers({ ...base, images: [pulled], records: null }), {}, `${held} a build cache that cannot be listed`],
  ["an unreadable base", layers({ ...base, ...onPulledImage(), images: [{ ...pulled, isUnreadable: true }] }), {}, "free-layer node"],
  ["the same beside another pulled image", layers({ ...base, ...onPulledImage(record("other", null, "")), images: [{ ...pulled, isUnreadable: true }] }), {}, "the daemon cannot read node:1, and nothing shows which cache record holds its configuration"],
  ["a load", layers({ loadedFromBuilder: true, images: [own] }), {}, "free-layer own"],
  ["a load again", layers({ loadedFromBuilder: true, images: [own] }, again), {}, `${held} the daemon's own build cache`],
  ["a base in use", layers({ ...base, ...inUse, images: [pulled] }), {}, inUseByBuild],
  ["a base in use on a busy builder", layers({ ...base, ...inUse, ...on(busy) }), {}, inUseByBuild],
  ["a base in use on an idle builder", layers({ ...base, ...inUse, ...on(idle) }), {}, "restart-builder; free-layer"],
  ["the same", layers({ ...base, ...inUse, ...on(idle) }), { prune: "targeted" }, inUseByBuild],
  ["the same with two nodes", layers({ ...base, ...inUse, ...on(idle), builder: shared }), {}, inUseByBuild],
  ["a daemon without its folders", layers({ ...base, images: [pulled], needsRestart: "symlink" }), {}, "the daemon's own folders are gone, so it cannot store any layer until it restarts"],
  ["a database", crash(builder), {}, "reset-builder"],
  ["a database", crash(builder), { prune: "targeted" }, "the builder's database is damaged"],
  ["a database under a build", crash(builder, busy), {}, "the builder's database is damaged"],
  ["a shared builder's database", crash(shared), {}, "the builder's database is damaged"],
  ["a shared builder's database", crash(shared), { prune: "all" }, "reset-builder"],
])("%#: %s", (_, damage, limits, expected) => {
  expect(outline(planOn(damage, { ...usual, ...limits }))).toBe(expected);
});

test.each([
  [builder, "auto", "targeted", "prune-old"],
  [builder, "auto", "all", "prune-all"],
  [builder, "targeted", "all", ""],
  [builder, "never", "all", ""],
  [shared, "auto", "all", ""],
  [shared, "all", "all", "prune-all"],
])("%#: a full disk", (on, prune, extent, expected) => {
  expect(outline(planOn({ kind: "build-cache", builder: on, extent }, { ...usual, prune }))).toBe(expected);
});

test.each([
  ["failed-download", builder, "targeted", "collect-garbage"],
  ["failed-download", builder, "never", ""],
  ["hung-download", builder, "auto", "restart-builder"],
  ["hung-download", builder, "targeted", ""],
  ["hung-download", shared, "auto", ""],
])("%#: a %s", (kind, on, prune, expected) => {
  expect(outline(planOn({ kind, builder: on, containers: [idle] }, { ...usual, prune }))).toBe(expected);
});

test.each([
  layers({ ...step, images: [own] }),
  layers({ ...base, images: [pulled] }),
  crash(builder),
  { kind: "build-cache", builder, extent: "all" },
  { kind: "failed-download", builder },
  { kind: "hung-download", builder, containers: [idle] },
])("%#: Podman loses nothing to $kind", (damage) => {
  const limits = { prune: "all", removeDamagedImages: "all" };
  expect(planOn(damage, limits).actions).not.toEqual([]);
  expect(planOn(damage, limits, podman).actions).toEqual([]);
});

test("a reset that is not allowed is left to a person, with its commands", () => {
  const { obstacle } = planOn(crash(builder), { ...usual, prune: "targeted" });
  expect(obstacle.hint).toBe(
    '"prune: targeted" forbids a reset; do it with: docker rm --force c && docker volume rm v',
  );
});

test("a base of which only the name is left is scanned again, once that name is gone", () => {
  const leftover = { ...pulled, id: "node@sha256:1", isNameOnly: true };
  expect(planOn(layers({ ...base, images: [leftover] }), usual).nextClues.lostBases).toEqual(["node@sha256:1"]);
  expect(planOn(layers(base, { lostBases: ["node@sha256:1"] }), usual).nextClues).toBeUndefined();
});

const anyLimits = fc.record({
  prune: fc.constantFrom(...pruneLevels),
  removeDamagedImages: fc.constantFrom(...removalLevels),
});

test("a plan names only damaged images, children first, and no more than the limits allow", () => {
  const traits = fc.record({ parent: fc.nat(6), named: fc.boolean(), pullable: fc.boolean(), used: fc.boolean() });
  const facts = fc.record({ loadedFromBuilder: fc.boolean(), bases: fc.constantFrom([], base.bases) });
  const property = fc.property(fc.array(traits, { maxLength: 6 }), facts, anyLimits, (all, more, limits) => {
    const images = all.map(({ parent, named, pullable, used }, index) =>
      image(`i${index}`, {
        parentId: parent < index ? `i${parent}` : "",
        ...(!named && { names: [] }),
        source: pullable ? {} : null,
        containers: used ? ["container"] : [],
      }),
    );
    const { actions, obstacle } = planOn(layers({ ...more, images, imageIds: ["healthy"] }), limits);
    if (limits.prune === "never" || obstacle) expect(actions).toEqual([]);
    const removed = actions.flatMap(imagesOf);
    for (const [place, each] of removed.entries()) {
      expect(images).toContain(each);
      expect(each.containers).toEqual([]);
      expect(limits.removeDamagedImages).not.toBe("none");
      if (limits.removeDamagedImages === "replaceable" && !each.source) expect(each.names).toEqual([]);
      for (const child of images.filter(({ parentId }) => parentId === each.id))
        expect(removed.slice(0, place)).toContain(child);
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});

test("damaged layers never cost the whole cache, nothing goes unless a scan found it, and no build loses its builder", () => {
  const facts = fc.record({
    clues: fc.constantFrom({}, damagedFile, again, { prunable: false }, { noCache: true }),
    found: fc.constantFrom({}, base, step),
    isBusy: fc.boolean(),
    inUse: fc.boolean(),
  });
  const property = fc.property(facts, anyLimits, ({ clues, found, isBusy, inUse }, limits) => {
    const damage = layers({ ...on({ ...idle, isBusy }), ...withRecords({ inUse }), ...found }, clues);
    const kinds = planOn(damage, limits).actions.map(({ kind }) => kind);
    expect(kinds.filter((kind) => /prune-all|prune-old|reset/.test(kind))).toEqual([]);
    if (found !== base && found !== step) expect(kinds).toEqual([]);
    if (isBusy || limits.prune === "targeted") expect(kinds).not.toContain("restart-builder");
  });
  fc.assert(property, { seed: 2026, numRuns: 500 });
});
