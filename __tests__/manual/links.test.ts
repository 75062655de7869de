import { existsSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../lab/bundle.js";
import { inlineTokensOf, pages, textOf, tokensOf, topics } from "./pages.js";

const linksIn = (page) => inlineTokensOf(page).flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
const codeIn = (page) => inlineTokensOf(page).flatMap(({ type, content }) => (type === "code_inline" ? content : []));

const files = ["src", "scripts", "__tests__", ".github"].flatMap((folder) =>
  readdirSync(join(repository, folder), { recursive: true }).map((file) => `${folder}/${file.replaceAll(sep, "/")}`),
);

/** GitHub's anchor is the heading in lower case, without punctuation, and with hyphens for spaces. */
function anchorsIn(page) {
  return tokensOf(textOf(page))
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replace(/[^\w -]/g, ""))
    .map((words) => words.replaceAll(" ", "-"));
}

/** A link to another site fails too, since no test could check it. */
function leadsSomewhere(page, href) {
  const [path, anchor] = href.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(repository, target)) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

test.each(pages)("every link in %s leads to a file and a heading that exist", (page) => {
  expect(linksIn(page).filter((href) => !leadsSomewhere(page, href))).toEqual([]);
});

test("a link to a missing page or heading is noticed", () => {
  const hrefs = ["reference.md#exit-codes", "reference.md#exit-code", "references.md", "#exit-codes"];
  expect(hrefs.map((href) => leadsSomewhere("docs/cache.md", href))).toEqual([true, false, false, false]);
});

test("the README links to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(topics));
});

test("every page that the code names exists", () => {
  const code = files.filter((file) => /\.(ts|js|yml)$/.test(file) && file !== "__tests__/manual/links.test.ts");
  const named = code.flatMap((file) => textOf(file).match(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((href) => !leadsSomewhere("README.md", href))).toEqual([]);
});

test.each(["docs/architecture.md", "docs/contribute.md", "docs/measurements.md", "docs/get-started.md"])(
  "every source file that %s names exists",
  (page) => {
    const named = codeIn(page).flatMap((code) => code.match(/[\w./-]+\.(ts|js|jsonl)\b/g) ?? []);
    expect(named).not.toEqual([]);
    expect(named.filter((name) => !files.some((file) => `/${file}`.endsWith(`/${name}`)))).toEqual([]);
  },
);

test("the page of measurements names every benchmark, and no other", () => {
  const named = codeIn("docs/measurements.md").flatMap((code) => /--only (\w+)/.exec(code)?.[1] ?? []);
  expect(named.sort()).toEqual(/--only ([\w|]+)/.exec(textOf("scripts/bench.js"))[1].split("|").sort());
});
