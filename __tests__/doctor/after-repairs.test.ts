import { expect, test } from "vitest";
import { damage, isHealthy, notChecked } from "../../src/doctor/finding.ts";
import type { Fix } from "../../src/doctor/fix.ts";
import { afterRepairs, nextFix } from "../../src/doctor/repair-all.ts";
import { remedy } from "../../src/health/remedy.ts";

const fault = damage("images", "app", "it does not mount", "", {} as Fix);
const skipped = (name: string) => notChecked("images", "builder", `${name}: refused`);

test.each([
  ["everything was checked again", [], [], true],
  ["the same image stays unchecked", [skipped("a")], [skipped("a")], null],
  ["another image is unchecked", [skipped("a")], [skipped("app")], false],
  ["it is among many that are unchecked", ["a", "b"].map(skipped), ["a", "app"].map(skipped), false],
  ["the whole check failed", [skipped("a")], [notChecked("images", "builder", "refused")], false],
])("health after a repair, when %s", (_, before, after, expected) => {
  expect(isHealthy(afterRepairs([fault, ...before], after, [remedy("remove-images")]))).toBe(expected);
});

test("damage whose repair failed is not gone", () => {
  expect(isHealthy(afterRepairs([fault], [], [remedy("remove-images", { ok: false })]))).toBe(false);
});

test.each([
  [[], "free-layer", true],
  [["free-layer"], "free-layer", false],
  [["prune-old"], "prune-all", true],
  [["chore"], "reset-builder", true],
  [["chore", "reset-builder"], "chore", true],
  [["chore", "reset-builder", "chore"], "chore", false],
  [["chore", "reset-builder", "chore"], "reset-builder", false],
  [["chore", "prune-records", "free-layer", "remove-images"], "prune-all", false],
])("after %j, whether %s is tried", (done, wanted, expected) => {
  const planOf = (kind) => ({ actions: [{ kind }] });
  const earlier = done.map((kind) => ({ plan: planOf(kind) }));
  expect(nextFix([{ ...fault, fix: planOf(wanted) }], earlier) !== undefined).toBe(expected);
});
