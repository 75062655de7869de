// The decisions between attempts, with no engine and no clock.
import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { newTarget } from "../../src/job/target.ts";
import { next } from "../../src/pipeline/next.ts";
import { parseSettings } from "../../src/pipeline/settings.ts";
import { afterAttempt, afterGivingUp, afterTreatment, firstState } from "../../src/pipeline/state.ts";
import { withFlags } from "../../src/request/request.ts";

const request = { context: ".", flags: [], env: {}, stdinFile: null };
const targetOf = (name, more) => ({ ...newTarget(name, request), ...more });
const pushTo = (name, more) => ({ kind: "push", name, state: "unverified", digest: "d1", ...more });
const pushed = { deliveries: [pushTo("app:1")], pushing: { digests: ["d1"] } };
const halfPushed = { ...pushed, deliveries: [pushTo("app:1"), pushTo("app:2", { state: "pending", digest: null })] };
const again = { verdict: "build-again", remedies: [] };
const nothing = { verdict: "nothing-to-do", remedies: [] };

function failureOf(target, code, more) {
  const diagnosis = diagnosisOf(createFailure(code, code, ""));
  const shown = { ...diagnosis, failure: { ...diagnosis.failure, target: more?.isOfNoTarget ? null : target } };
  return { target, diagnosis, shown, ...more };
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/**
 * Plays the loop on frozen values. Each of the `endings` is an attempt's `failures` and what it made of the targets, and
 * later attempts finish every target. A treatment asks for another build, unless `treatments` says otherwise.
 */
function play(targets, endings, { inputs = {}, treatments = {}, ...options } = {}) {
  const policy = { ...parseSettings((name) => inputs[name] ?? ""), ...options };
  const [steps, plans] = [[], []];
  let [state, result] = [firstState({ targets, isBake: true }, 0), null];
  while (steps.length < 50) {
    const { is, plan, failed, choice } = next(frozen(state), frozen(result), policy);
    if (is === "done") return { steps, plans, state };
    if (is === "build") {
      const success = { made: Object.fromEntries(plan.due.map((name) => [name, { status: "finished" }])) };
      const { failures = [], made = {}, failedCacheExport = null } = endings[plans.length] ?? success;
      const after = plan.targets.map((target) => ({ ...target, ...made[target.name] }));
      result = { plan, targets: after, failures, failedCacheExport, transcript: null, durationMs: 1 };
      state = afterAttempt(state, result);
      plans.push(plan);
      steps.push(`build ${plan.due}`);
    } else if (is === "treat") {
      const treated = treatments[choice.treatment] ?? (choice.treatment === "withdraw-cache" ? nothing : again);
      state = afterTreatment(state, { failed, choice }, treated);
      if (treated !== nothing) steps.push(choice.treatment);
    } else {
      state = afterGivingUp(state, failed, result.failures.slice(1), policy);
      steps.push(`give up ${failed.target}`);
    }
  }
  throw new Error(`no end after: ${steps}`);
}

const a = [targetOf("a")];
const ab = [targetOf("a"), targetOf("b")];
const fails = (code, more, made) => ({ failures: [failureOf("a", code, more)], made: { a: made } });
const always = (ending) => Array(20).fill(ending);

test.each([
  ["a success", [], ["build a"]],
  ["a failed RUN", [fails("run/exit")], ["build a", "give up a"]],
  ["a cancel", [fails("cancelled")], ["build a", "give up a"]],
  ["a busy registry", [fails("registry/unavailable")], ["build a", "back-off", "build a"]],
  ["a tag that another job took", [fails("load/stale", { tagWasTaken: true })], ["build a", "give up a"]],
  ["a failed load after a finished push", [fails("load/missing", {}, pushed)], ["build a", "give up a"]],
  ["half a push", [fails("push/missing", {}, halfPushed)], ["build a", "retry", "build a"]],
  [
    "damage that stays",
    always(fails("engine/cache-corrupt")),
    ["build a", "repair", "build a", "repair", "build a", "no-cache", "build a", "give up a"],
  ],
])("after %s", (_, endings, expected) => {
  expect(play(a, endings).steps).toEqual(expected);
});

test("a treatment that finds nothing to do is followed by the next, and one that gives up is not", () => {
  const endings = [fails("engine/disk-full")];
  expect(play(a, endings, { treatments: { "free-old": nothing } }).steps).toEqual(["build a", "free-all", "build a"]);
  const treatments = { "free-old": { verdict: "give-up", remedies: [] } };
  expect(play(a, endings, { treatments }).steps).toEqual(["build a", "free-old", "give up a"]);
});

test("a treatment that only waited for another job is given again", () => {
  const { steps } = play(a, always(fails("engine/cache-corrupt")), {
    treatments: { repair: { ...again, repeat: true } },
  });
  expect(steps.filter((step) => step === "repair")).toHaveLength(3);
});

test("withdrawing the Actions cache is allowed whatever the settings say, and uses up no attempt", () => {
  const options = { inputs: { "retry-on": "none", "max-attempts": "1" }, treatments: { "withdraw-cache": again } };
  const { steps, plans } = play(a, [fails("cache/import-failed")], options);
  expect(steps).toEqual(["build a", "withdraw-cache", "build a"]);
  expect(plans.map(({ number }) => number)).toEqual([1, 1]);
});

test("a cache export that fails after the push fails no attempt", () => {
  const ending = { failedCacheExport: failureOf("a", "cache/export-failed"), made: { a: { status: "finished" } } };
  const { steps, state } = play(ab, [ending], { inputs: { "max-attempts": "1" } });
  expect(steps).toEqual(["build a,b", "end-cache-exports", "build b"]);
  expect(state).toMatchObject({ diagnosis: null, attempts: [{ failure: null }, { failure: null }] });
});

test("an edit reaches the unfinished targets and their links, and no other", () => {
  const targets = [targetOf("a", { links: ["base"] }), targetOf("base"), targetOf("c")];
  const made = { base: { status: "finished" }, c: { status: "finished" } };
  const retry = { ...again, edit: (each) => withFlags(each, { name: "no-cache" }) };
  const { state } = play(targets, [{ ...fails("load/missing"), made }], { treatments: { retry } });
  expect(state.targets.map((target) => target.request.flags.length)).toEqual([1, 1, 0]);
});

test.each([
  ["by default", {}, [], "with-build", false],
  ["with verify-contents: always", { inputs: { "verify-contents": "always" } }, [], "after-build", true],
  ["with all-or-nothing", { allOrNothing: true }, [], "after-build", false],
  ["after damaged files", {}, [fails("engine/cache-corrupt", { damagedLayers: [{}] })], "after-build", true],
  ["after half a push", {}, [fails("push/missing", {}, halfPushed)], "with-build", false],
  ["after half a push by a damaged engine", {}, [fails("engine/cache-corrupt", {}, halfPushed)], "after-build", false],
])("the plan %s", (_, options, endings, delivers, checksLayers) => {
  expect(play(a, endings, options).plans.at(-1)).toMatchObject({ delivers, checksLayers });
});

test.each([
  [["no-cache"], "after-build"],
  [["secret"], "after-build"],
  [["no-cache", "secret"], "with-build"],
  [["no-cache-filter", "ssh"], "with-build"],
])("with %j, a retry that has yet to push delivers %s", (names, delivers) => {
  const target = targetOf("a", { request: withFlags(request, ...names.map((name) => ({ name }))) });
  const noted = { deliveries: [pushTo("app:1", { state: "pending", digest: null, before: "old" })] };
  expect(play([target], [fails("registry/unavailable", {}, noted)]).plans[1].delivers).toBe(delivers);
});

test("a retry loads again, and keeps what was pushed", () => {
  const deliveries = [{ kind: "load", name: "app", state: "failed", digest: "id" }, ...halfPushed.deliveries];
  const { plans } = play(a, [fails("load/missing", {}, { ...halfPushed, status: "built", deliveries })]);
  expect(plans[1].targets).toMatchObject([
    { status: "pending", deliveries: [{ state: "pending", digest: null }, ...halfPushed.deliveries] },
  ]);
});

test.each([
  ["stops the others", {}, fails("run/exit"), []],
  ["leaves the others to keep-going", { keepGoing: true }, fails("run/exit"), ["build b"]],
  ["fails those that share its step", { keepGoing: true }, fails("run/exit", { sharedWith: ["b"] }), []],
  ["of no target stops all", { keepGoing: true }, fails("config/invalid", { isOfNoTarget: true }), []],
])("a failure %s", (_, options, ending, rest) => {
  expect(play(ab, [ending], options).steps).toEqual(["build a,b", "give up a", ...rest]);
});

test("with all-or-nothing, the targets after a failed one are built and not delivered", () => {
  const { plans } = play(ab, [fails("run/exit")], { keepGoing: true, allOrNothing: true });
  expect(plans.map(({ delivers }) => delivers)).toEqual(["after-build", "never"]);
});

test.each([
  ["run/exit", 1],
  ["registry/tls", 2],
])("after giving up on %s, the others' next attempt is number %i", (code, number) => {
  expect(play(ab, [fails(code)], { keepGoing: true }).plans[1].number).toBe(number);
});
