// Usage: node scripts/reference.js [--check]
// Writes the tables of docs/reference.md from the two action.yml files. With --check it only fails when that page is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";

const page = new URL("../docs/reference.md", import.meta.url);
const [build, bake] = ["../action.yml", "../bake/action.yml"].map((path) =>
  parse(readFileSync(new URL(path, import.meta.url), "utf8")),
);

const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
const quoted = (value) => (value === undefined ? "" : `\`${value}\``);

const tables = {
  inputs: (entries) => [
    row("Input", "Default", "Meaning"),
    row("---", "---", "---"),
    ...entries.map(([name, input]) => row(quoted(name), quoted(input.default), input.description)),
  ],
  outputs: (entries) => [
    row("Output", "Value"),
    row("---", "---"),
    ...entries.map(([name, output]) => row(quoted(name), output.description)),
  ],
};

const buildSection = (kind) => tables[kind](Object.entries(build[kind])).join("\n");

/** What both actions have is described once. */
function bakeSection(kind) {
  const isShared = ([name, entry]) => isDeepStrictEqual(entry, build[kind][name]);
  const entries = Object.entries(bake[kind]);
  const shared = entries.filter(isShared).map(([name]) => quoted(name));
  const own = tables[kind](entries.filter((entry) => !isShared(entry)));
  return `${own.join("\n")}\n\nIt also has these [${kind}](#${kind}) of the single build: ${shared.join(", ")}.`;
}

const generated = `
## Inputs

All are optional. Booleans and choices take any letter case.

${buildSection("inputs")}

## Outputs

They are set however the step ends, describe the last attempt, and are empty where they do not apply.

${buildSection("outputs")}

## Inputs of the Bake action

${bakeSection("inputs")}

## Outputs of the Bake action

${bakeSection("outputs")}

`;
const current = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
const text = current.replace(/(?<=<!-- Generated .* -->\n)[\s\S]*(?=<!-- End of)/, () => generated);

if (!process.argv.includes("--check")) {
  writeFileSync(page, text);
} else if (current !== text) {
  console.error("docs/reference.md differs from an action.yml. Run 'node scripts/reference.js' and commit the result.");
  process.exitCode = 1;
}
