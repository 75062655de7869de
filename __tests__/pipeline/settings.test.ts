import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createFailure, exitCodeOf } from "../../src/core/failure.ts";
import { recoveredFrom } from "../../src/pipeline/outcome.ts";
import { parseSettings, settingNames, variableOf } from "../../src/pipeline/settings.ts";
import { unknownVariables } from "../../src/pipeline/unknown-variables.ts";

const settingsOf = (inputs, cap) => parseSettings((name) => inputs[name] ?? "", { BUILDMEDIC_PRUNE: cap });

test("settings are read as people type them", () => {
  const typed = {
    "retry-on": "\uFEFFAuto,\r\n\r\n Run/Network ,",
    "max-attempts": " 3 ",
    prune: "Targeted\r",
    "verify-load": "FALSE",
  };
  expect(settingsOf(typed)).toMatchObject({
    retryOn: new Set(["auto", "run/network"]),
    maxAttempts: 3,
    prune: "targeted",
    verifyLoad: false,
    attemptTimeoutSeconds: null,
    stallTimeoutSeconds: null,
  });
});

test.each([
  ["auto", "targeted", "targeted"],
  ["never", "targeted", "never"],
  ["targeted", "auto", "targeted"],
  ["", "", "auto"],
])("prune %j under a cap of %j is %s", (prune, cap, expected) => {
  expect(settingsOf({ prune }, cap).prune).toBe(expected);
});

test.each([
  [{ "retry-on": "auto, engine/exit" }, 'retry-on cannot be "engine/exit"'],
  [{ "retry-on": "none, run" }, "retry-on cannot be"],
  [{ "max-attempts": "0" }, 'max-attempts cannot be "0"'],
  [{ "max-attempts": "2.5" }, "max-attempts"],
  [{ "max-attempts": "21" }, "max-attempts"],
  [{ "retry-delay": "-1" }, "retry-delay"],
  [{ "stall-timeout": "5m" }, 'stall-timeout cannot be "5m"'],
  [{ "attempt-timeout": "10m" }, 'attempt-timeout cannot be "10m"'],
  [{ "verify-load": "yes" }, "verify-load"],
])("%j is refused", (inputs, message) => {
  expect(() => settingsOf(inputs)).toThrow(message);
});

test("a misspelt cap is refused, since ignoring it would allow more than the runner's owner meant", () => {
  expect(() => settingsOf({}, "nevr")).toThrow("BUILDMEDIC_PRUNE");
});

test.each([
  ["run/exit", 123, 123],
  ["run/exit", 125, 1],
  ["run/exit", 130, 1],
  ["run/exit", 2147942487, 1],
  ["run/out-of-memory", null, 1],
  ["registry/denied", null, 1],
  ["registry/tls", null, 125],
  ["unknown", null, 125],
  ["cancelled", null, 130],
])("%s with RUN code %j exits %i", (code, runExitCode, expected) => {
  expect(exitCodeOf(createFailure(code, "", "", { runExitCode }))).toBe(expected);
});

test.each([
  [[null], null],
  [["engine/cache-corrupt", "engine/disk-full", null], "engine/cache-corrupt"],
  [["engine/cache-corrupt", "run/exit"], "engine/cache-corrupt"],
  [["engine/cache-corrupt", "load/cache-corrupt"], null],
  [["registry/unavailable", "registry/unavailable"], null],
  [["registry/unavailable", "cancelled"], null],
  [["timeout", null], "timeout"],
])("attempts that end as %j recovered from %j", (codes, expected) => {
  const attempts = codes.map((code) => ({ failure: code && createFailure(code, "", "") }));
  expect(recoveredFrom({ targets: [], attempts })).toBe(expected);
});

test.each([
  ["", undefined, "auto"],
  ["", " Always\r", "always"],
  ["NEVER", "always", "never"],
])("verify-contents %j on a runner that says %j is %s", (input, BUILDMEDIC_VERIFY_CONTENTS, expected) => {
  const read = (name) => (name === "verify-contents" ? input : "");
  expect(parseSettings(read, { BUILDMEDIC_VERIFY_CONTENTS }).verifyContents).toBe(expected);
});

test.each([
  ["true", "", "app"],
  ["", "true", "platform"],
])("verify-contents %j on a runner that says %j is the fault of the %s", (input, BUILDMEDIC_VERIFY_CONTENTS, owner) => {
  const parse = () =>
    parseSettings((name) => (name === "verify-contents" ? input : ""), { BUILDMEDIC_VERIFY_CONTENTS });
  expect(parse).toThrow(expect.objectContaining({ failure: expect.objectContaining({ kind: "config", owner }) }));
});

const onRunner = (env, inputs = {}) => parseSettings((name) => inputs[name] ?? "", env);

test.each(["action.yml", "bake/action.yml"])("%s leaves each policy to the runner, and states its default", (file) => {
  const { inputs } = parse(readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"));
  for (const name of settingNames) {
    const [, variable, usual] = /Unset, it is `(\w+)` on the runner, or else `(.*)`\.$/.exec(inputs[name].description);
    expect([inputs[name].default, variable]).toEqual([undefined, variableOf(name)]);
    expect(onRunner({}, { [name]: usual })).toEqual(onRunner({}));
  }
});

test.each([
  ["retry-on", "Run/Network", "none"],
  ["retry-on-output", "ECONNRESET", "none"],
  ["max-attempts", " 2\r", "4"],
  ["retry-delay", "0", "9"],
  ["attempt-timeout", "600", "none"],
  ["stall-timeout", "60", "none"],
  ["verify-load", "False", "true"],
  ["verify-push", "false", "true"],
])("the runner's %s of %j is the default, and the input %j wins over it", (name, usual, typed) => {
  const env = { [variableOf(name)]: usual };
  expect(onRunner(env)).toEqual(onRunner({}, { [name]: usual }));
  expect(onRunner(env)).not.toEqual(onRunner({}));
  expect(onRunner(env, { [name]: typed })).toEqual(onRunner({}, { [name]: typed }));
  const bad = () => onRunner({ [variableOf(name)]: "often" }, { [name]: typed });
  if (name !== "retry-on-output")
    expect(bad).toThrow(expect.objectContaining({ failure: expect.objectContaining({ owner: "platform" }) }));
});

test.each([
  ["all", "replaceable", "replaceable"],
  ["none", "all", "none"],
  ["replaceable", "none", "none"],
  ["", "all", "all"],
  ["all", "", "all"],
])("remove-damaged-images %j on a runner that says %j is %s", (input, BUILDMEDIC_REMOVE_DAMAGED_IMAGES, expected) => {
  const settings = onRunner({ BUILDMEDIC_REMOVE_DAMAGED_IMAGES }, { "remove-damaged-images": input });
  expect(settings.removeDamagedImages).toBe(expected);
});

test("retry-on-output has a text a line, and a workflow that wants no retries gets none from the runner", () => {
  const env = { BUILDMEDIC_RETRY_ON_OUTPUT: "ECONNRESET\\nHash Sum mismatch" };
  expect(onRunner(env).retryOnOutput).toEqual(["econnreset", "hash sum mismatch"]);
  expect(onRunner(env, { "retry-on": "none" }).retryOnOutput).toEqual([]);
  const typed = { "retry-on": "none", "retry-on-output": "\uFEFF C:\\new, locked \r\n\r\n503" };
  expect(onRunner(env, typed).retryOnOutput).toEqual(["c:\\new, locked", "503"]);
});

test("an unknown variable gets a warning that names the one meant, and never its value", () => {
  const known = { BUILDMEDIC_PRUNE: "x", BUILDMEDIC_STATE_DIR: "x", BUILDMEDIC_SECRET_0: "x", PATH: "x" };
  expect(
    unknownVariables({ ...known, BUILDMEDIC_MAX_ATEMPTS: "2", BUILDMEDIC_TOKEN: "s3cret", buildmedic_prune: "" }),
  ).toEqual([
    "the variable BUILDMEDIC_MAX_ATEMPTS has no effect; did you mean BUILDMEDIC_MAX_ATTEMPTS?",
    "the variable BUILDMEDIC_TOKEN has no effect",
    "the variable buildmedic_prune has no effect; did you mean BUILDMEDIC_PRUNE?",
  ]);
});
