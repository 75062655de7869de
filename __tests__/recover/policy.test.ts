import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, createFailure, reasonsByKind } from "../../src/core/failure.ts";
import { parseSettings } from "../../src/pipeline/settings.ts";
import { backOffSeconds, mayBuildAgainUnrepaired, nextTreatment, noProgress } from "../../src/recover/policy.ts";

const codes = Object.entries(reasonsByKind).flatMap(([kind, reasons]) =>
  reasons.length > 0 ? reasons.map((reason) => `${kind}/${reason}`) : [kind],
);
const policyOf = (inputs = {}) => parseSettings((name) => String(inputs[name] ?? ""));
const symptomOf = (code, forgeable = false, prunable = !forgeable) => ({
  failure: createFailure(code, "", ""),
  forgeable,
  prunable,
});

/** The treatments given to these failures, one after each attempt, until the policy has none. */
function course(symptoms, policy, findsNothing = () => false) {
  const given = [];
  let progress = noProgress;
  for (let attempts = 1; ; attempts++) {
    const symptom = symptoms[Math.min(attempts, symptoms.length) - 1];
    let next;
    do {
      next = nextTreatment(symptom, attempts, progress, policy);
      if (!next) return { given, attempts, treatments: given.map(({ treatment }) => treatment) };
      given.push({ ...symptom, treatment: next.treatment });
      progress = next.progress;
    } while (findsNothing(given.length));
  }
}

test.each([
  ["engine/cache-corrupt", {}, ["repair", "repair", "no-cache"]],
  ["load/cache-corrupt", { prune: "targeted" }, ["repair", "repair", "no-cache"]],
  ["engine/cache-corrupt", { "retry-on": "cache-corrupt" }, ["repair", "repair", "no-cache"]],
  ["registry/unavailable", { "retry-on": "cache-corrupt" }, []],
  ["engine/disk-full", {}, ["free-old", "free-all"]],
  ["engine/internal", {}, ["retry", "no-cache"]],
  ["cache/export-failed", {}, ["retry", "skip-cache-export"]],
  ["registry/rate-limited", {}, ["back-off", "back-off", "back-off"]],
  ["registry/denied", {}, []],
  ["timeout", { "max-attempts": 2 }, ["retry"]],
  ["timeout/stalled", {}, ["retry", "retry", "retry"]],
  ["run/stalled", {}, []],
  ["run/stalled", { "retry-on": "run/stalled", "max-attempts": 2 }, ["back-off"]],
  ["unknown", {}, []],
  ["run/network", {}, []],
  ["run/network", { "retry-on": "auto, run/network", "max-attempts": 3 }, ["back-off", "back-off"]],
  ["run/disk-full", { "retry-on": "run" }, ["free-old", "free-all", "back-off"]],
  ["cancelled", { "retry-on": "cancelled" }, []],
])("%s with %j gets %j", (code, inputs, expected) => {
  expect(course([symptomOf(code)], policyOf(inputs)).treatments).toEqual(expected);
});

test.each([
  // The plan of a repair then names only what its scan confirms.
  ["engine/cache-corrupt", ["repair", "repair", "no-cache"]],
  ["engine/internal", ["retry"]],
  ["engine/disk-full", ["free-old", "free-all"]],
])("%s that no prune is known to cure gets %j", (code, expected) => {
  expect(course([symptomOf(code, false, false)], policyOf()).treatments).toEqual(expected);
});

test("if the same failure comes back, the next treatment in its list is tried", () => {
  const symptoms = ["engine/cache-corrupt", "engine/disk-full", "engine/cache-corrupt", "run/exit"].map((code) =>
    symptomOf(code),
  );
  expect(course(symptoms, policyOf({ "max-attempts": 9 })).treatments).toEqual(["repair", "free-old", "repair"]);
});

test("the back-off doubles, is eight times longer for a rate limit, and is never shorter than asked", () => {
  const seconds = (code, round, random) => backOffSeconds(symptomOf(code).failure, round, policyOf(), random);
  expect([0, 1, 2].map((round) => seconds("registry/unavailable", round, 0))).toEqual([2, 4, 8]);
  expect(seconds("registry/rate-limited", 0, 0)).toBe(16);
  expect(seconds("registry/unavailable", 0, 1)).toBe(2.5);
  expect(seconds("registry/rate-limited", 18, 0)).toBe(300);
});

test("whatever fails, the policy ends and stays within the inputs", () => {
  const names = [...new Set(codes.flatMap((code) => [code, ...code.split("/")]))];
  const inputs = fc.record({
    "retry-on": fc.oneof(
      fc.constantFrom("auto", "none"),
      fc.subarray(["auto", ...names], { minLength: 1, maxLength: 6 }),
    ),
    "max-attempts": fc.integer({ min: 1, max: 20 }),
  });
  const symptoms = fc.array(fc.tuple(fc.constantFrom(...codes), fc.boolean(), fc.boolean()), {
    minLength: 1,
    maxLength: 20,
  });

  const property = fc.property(inputs, symptoms, fc.func(fc.boolean()), (typed, failures, findsNothing) => {
    const policy = policyOf(typed);
    const { given, attempts } = course(
      failures.map((failure) => symptomOf(...failure)),
      policy,
      findsNothing,
    );
    expect(attempts).toBeLessThanOrEqual(typed["max-attempts"]);
    for (const { failure } of given) {
      expect(failure.kind).not.toBe("cancelled");
      expect(["auto", failure.kind, failure.reason, codeOf(failure)].some((name) => policy.retryOn.has(name))).toBe(
        true,
      );
    }
    const onForgedGrounds = given.filter(({ failure, forgeable }) => forgeable && failure.owner === "platform");
    expect([[], ["retry"], ["repair"]]).toContainEqual(onForgedGrounds.map(({ treatment }) => treatment));
  });
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});

test.each([
  [[["a"]], 2],
  [[["a"], ["b"], ["b"]], 3],
  [
    [
      ["a", "b"],
      ["c", "a"],
    ],
    2,
  ],
  [[["a"], ["b"], ["c"], ["d"]], 4],
  [[[]], 4],
])("attempts that time out in the RUN steps %j end after %i", (runs, attempts) => {
  const timeouts = runs.map((names) => ({ ...symptomOf("timeout"), running: names.map((name) => ({ name })) }));
  expect(course(timeouts, policyOf()).attempts).toBe(attempts);
});

test("a stalled cache export is dropped at once, also after another stall", () => {
  const stalledIn = (phase) => ({ ...symptomOf("timeout/stalled"), step: { phase } });
  const { treatments } = course([stalledIn("pull"), stalledIn("cache-export")], policyOf({ "max-attempts": 3 }));
  expect(treatments).toEqual(["retry", "skip-cache-export"]);
});

test("a scan that finds nothing is followed by one plain build, unless that would use up the last attempt", () => {
  const allowedAfter = (repairs) =>
    [1, 2, 3].filter((attempts) => mayBuildAgainUnrepaired(attempts, repairs, policyOf()));
  expect([allowedAfter(0), allowedAfter(1)]).toEqual([[1, 2], []]);
});

test.each([
  ["run/exit", "npm error code ECONNRESET", {}, 3],
  ["run/network", "npm error code ECONNRESET", { "retry-on": "none" }, 3],
  ["run/exit", "error TS2322: Type 'string' is not assignable", {}, 0],
  ["dockerfile/invalid", "ECONNRESET", {}, 0],
])("with retry-on-output, a %s that printed %j under %j is retried %i times", (code, text, inputs, times) => {
  const symptom = { ...symptomOf(code), step: { keptOutput: [{ number: 1, text }] } };
  const { treatments } = course([symptom], policyOf({ ...inputs, "retry-on-output": "hash sum\neConnReset" }));
  expect(treatments).toEqual(Array(times).fill("back-off"));
});
