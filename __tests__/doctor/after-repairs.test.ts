import { expect, test } from "vitest";
import { damage, isHealthy, notChecked } from "../../src/doctor/finding.ts";
import type { Fix } from "../../src/doctor/fix.ts";
import { afterRepairs } from "../../src/doctor/repair-all.ts";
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
