import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";

const repository = join(import.meta.dirname, "../..");

export const topics = readdirSync(join(repository, "docs")).map((name) => `docs/${name}`);
export const pages = ["README.md", "CHANGELOG.md", ...topics];

export const textOf = (path) => readFileSync(join(repository, path), "utf8");
export const tokensOf = (text) => new MarkdownIt().parse(text, {});
export const inlineTokensOf = (page) => tokensOf(textOf(page)).flatMap(({ children }) => children ?? []);

/** A fence gives its language and then its name, which GitHub does not show. An indented block has neither. */
export function examplesIn(text) {
  return tokensOf(text)
    .filter(({ type }) => type === "fence" || type === "code_block")
    .map(({ info, content }) => {
      const [language, name = `unnamed: ${content}`] = info.split(" ");
      return { language, name, text: content };
    });
}

export const examples = pages.flatMap((page) => examplesIn(textOf(page)));
export const example = (name) => examples.find((each) => each.name === name).text;
