import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { repository } from "./lab/bundle.js";

const topics = readdirSync(join(repository, "docs")).map((name) => `docs/${name}`);
const tokensOf = (page) => new MarkdownIt().parse(readFileSync(join(repository, page), "utf8"), {});

function linksIn(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => (token.type === "link_open" ? token.attrGet("href") : []))
    .filter((href) => !/^https?:/.test(href));
}

/** GitHub's anchor is the heading in lower case, without punctuation, and with hyphens for spaces. */
function anchorsIn(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replace(/[^\w -]/g, ""))
    .map((words) => words.replaceAll(" ", "-"));
}

function leadsSomewhere(page, href) {
  const [path, anchor] = href.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(repository, target)) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

test.each(["README.md", ...topics])("every link in %s leads to a file and a heading that exist", (page) => {
  expect(linksIn(page).filter((href) => !leadsSomewhere(page, href))).toEqual([]);
});

test("a link to a missing page or heading is noticed", () => {
  const hrefs = ["failures.md#exit-codes", "failures.md#exit-code", "failure.md", "#exit-codes"];
  expect(hrefs.map((href) => leadsSomewhere("docs/cli.md", href))).toEqual([true, false, false, false]);
});

test("the README links to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(topics));
});
