import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { reasonsByKind } from "../../src/core/failure.ts";
import { createSummary } from "../../src/fleet/sum-up.ts";
import { contextOf, unknownTools } from "../../src/pipeline/report/context.ts";
import { settingNames } from "../../src/pipeline/settings.ts";
import { repository } from "../lab/bundle.js";
import { textOf } from "./pages.js";

test("the reference matches action.yml", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/reference.js", "--check"], { cwd: repository });
  expect([status, String(stderr)]).toEqual([0, ""]);
});

test.each(["action.yml", "bake/action.yml"])(
  "%s has expressions only in defaults, over contexts that a runner offers there",
  (path) => {
    const allowed = /^ +default: \$\{\{ (toJSON\()?(github|strategy|matrix|job|runner)[\w.]*\)? \}\}$/;
    const expressions = textOf(path).match(/.*\$\{\{.*/g);
    expect(expressions.filter((line) => !allowed.test(line))).toEqual([]);
  },
);

test.each([
  ["docs/reference.md", "Failure codes", Object.entries(reasonsByKind).flat(2)],
  ["docs/reference.md", "The report", Object.keys(contextOf(unknownTools))],
  ["docs/reference.md", "The report", Object.keys(createSummary().result())],
  ["docs/operate-runners.md", "Set the policy", settingNames],
])("%s, under %s, leaves out no name", (page, heading, names) => {
  const section = textOf(page)
    .split(/^## /m)
    .find((text) => text.startsWith(heading));
  expect(names.filter((name) => !section.includes(`\`${name}\``))).toEqual([]);
});
