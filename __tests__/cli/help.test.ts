import { split } from "shlex";
import { expect, test } from "vitest";
import { parseBakeArguments } from "../../src/cli/bake-arguments.ts";
import { bakeOptionsIn, buildOptionsIn } from "../../src/cli/build-options.ts";
import { parseComposeArguments } from "../../src/cli/compose-arguments.ts";
import { parseArguments } from "../../src/cli/docker-arguments.ts";
import { helpFor } from "../../src/cli/help.ts";
import { describeBare } from "../lab/vitest.js";

test.each(["build", "bake", "compose", "explain", "debug", "doctor"])("%s is listed, and has examples", (command) => {
  expect(helpFor()).toContain(`  buildmedic ${command} `);
  expect(helpFor(command)).toMatch(new RegExp(`^buildmedic ${command} .*\nExamples:\n  buildmedic ${command}`, "s"));
});

test.each([
  ["build", buildOptionsIn, parseArguments],
  ["bake", bakeOptionsIn, parseBakeArguments],
  ["compose", bakeOptionsIn, parseComposeArguments],
])("the help of %s lists exactly its options, and its examples parse", (command, optionsIn, parse) => {
  const [, options, examples] = helpFor(command).split(/^(?:Options|Examples):$/m);
  const listed = options.match(/(?<=^ {2}--)[\w-]+/gm);
  expect(listed.sort()).toEqual(Object.values(optionsIn([])).flat().sort());
  for (const example of examples.match(/(?<=^ {2}buildmedic \w+ )[^&\n]*/gm))
    expect(() => parse(split(example), optionsIn([]))).not.toThrow();
});

describeBare("asking for help", (lab) => {
  test.each([
    [["--help"], undefined],
    [["help", "bake"], "bake"],
    [["compose", "-f", "a.yaml", "build", "-h"], "compose"],
  ])("%j", async (args, command) => {
    expect(await lab.cli(args)).toMatchObject({ code: 0, stdout: helpFor(command) });
  });
});
