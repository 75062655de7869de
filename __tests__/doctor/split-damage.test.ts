import { expect, test } from "vitest";
import { daemonBuilder } from "../../src/docker/builder/builder.ts";
import { splitDamage } from "../../src/doctor/check-store.ts";
import { noClues } from "../../src/health/clues.ts";
import type { DamagedImage, LayerDamage } from "../../src/health/damage.ts";
import type { Limits } from "../../src/health/plan/limits.ts";

const builder = daemonBuilder("default", null);
const local = (id: string, suspectLayers: string[], more = {}) =>
  ({
    id,
    tags: [id],
    names: [id],
    parentId: "",
    containers: [],
    source: null,
    suspectLayers,
    ...more,
  }) as unknown as DamagedImage;
const pulled = (id: string, layers: string[], more = {}) => local(id, layers, { source: {}, ...more });

function split(images: DamagedImage[], removeDamagedImages: Limits["removeDamagedImages"] = "replaceable") {
  const bases = images.map(({ id, suspectLayers }) => ({ name: id, suspectLayers, topRecords: [], otherRecords: [] }));
  const cache = { records: [], lostRecords: ["lost"], damagedRecords: [], builder };
  const found = { kind: "layers", clues: noClues, images, bases, ...cache } as unknown as LayerDamage;
  const [free, ...held] = splitDamage({ builder, store: null }, found, { prune: "auto", removeDamagedImages });
  return {
    free,
    held: { images: held.flatMap((part) => part.images), lostRecords: held.flatMap((part) => part.lostRecords) },
  };
}

test.each([
  ["an image with damage of its own goes", [local("app", ["a"]), pulled("db", ["b"])], ["db"]],
  ["the base of a kept image stays", [local("app", ["b", "a"]), pulled("base", ["b"])], []],
  ["what is tied to it through another stays", [pulled("c", ["c"]), pulled("b", ["a", "c"]), local("a", ["a"])], []],
  ["a kept image whose layers are unknown may hold any", [local("app", []), pulled("db", ["b"])], []],
  ["an image whose layers are unknown may be held by any", [local("app", ["a"]), pulled("db", [])], []],
  ["a container keeps only its own image", [pulled("db", ["a"], { containers: ["c"] }), pulled("x", ["b"])], ["x"]],
  ["all go when none has to stay", [pulled("db", []), pulled("x", ["b"])], ["db", "x"]],
])("%s", (_, images, expected) => {
  const { free, held } = split(images);
  expect([free.images.map(({ id }) => id), free.bases.map(({ name }) => name)]).toEqual([expected, expected]);
  expect(held.images).toEqual(images.filter(({ id }) => !expected.includes(id)));
  expect([free.lostRecords, held.lostRecords]).toEqual([["lost"], []]);
});

test("--remove-damaged-images decides what has to stay", () => {
  const images = [local("app", ["a"]), pulled("db", ["b"])];
  expect([split(images, "all").free.images, split(images, "none").free.images]).toEqual([images, []]);
});
