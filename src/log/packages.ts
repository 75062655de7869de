// The versions that installers print. A RUN can print anything, so names and versions are short and plain.

/** Installers of one registry share its name, since a package is the same whichever of them fetched it. */
export interface PrintedPackage {
  registry: string;
  name: string;
  version: string;
}

const NAME = String.raw`(?<name>@?\w[\w.+/~-]{0,99}?)`;
const VERSION = String.raw`v?(?<version>\d[\w.+:~!-]{0,59})`;

/** A row with a third pattern is for a line that lists several: the first finds the line, and the second each package. */
// biome-ignore format: a table
const LINES: readonly (readonly [registry: string, line: string, each?: string])[] = [
  ["apt", String.raw`(?:Unpacking|Setting up) NAME(?::\w+)? \(VERSION\)`],
  ["apt", String.raw`NAME is already the newest version \(VERSION\)`],
  ["apk", String.raw`\( *\d+/\d+\) (?:Installing|Upgrading|Downgrading) NAME \((?:\S+ -> )?VERSION\)`],
  // pip
  ["pypi", "Successfully installed ", String.raw` NAME-(?<version>\d[\w.+!]{0,59})(?= |$)`],
  ["pypi", String.raw`(?:Downloading|Using cached) (?:\S*/)?NAME-(?<version>\d[\w.+!]{0,59})(?:(?:-[\w.]+){3,4}\.whl(?:\.metadata)?|\.tar\.gz|\.zip) \(`],
  ["pypi", String.raw`Requirement already satisfied: NAME(?:[<>=!~[]\S*)? in .* \(VERSION\)$`],
  // uv
  ["pypi", "[+~] NAME==VERSION(?: |$)"],
  ["pypi", "Using (?<name>CPython|Python) VERSION(?: |$)"],
  // npm, and Corepack
  ["npm", String.raw`(?:\+|npm (?:warn|WARN) deprecated) NAME@VERSION(?<!:)(?::|$)`],
  ["npm", String.raw`(?:add|change) NAME (?:\S+ => )?(?=\d+\.\d+\.\d)VERSION$`],
  ["npm", String.raw`(?:npm http (?:fetch GET \d+|cache) |! Corepack is about to download )\S*?https?://\S+?/(?<name>(?:@[\w.-]{1,50}/)?[\w.-]{1,100})/-/[\w.-]+?-(?<version>\d+\.\d+\.\d[\w.+-]{0,50})\.tgz`],
  ["npm", String.raw`npm notice New \w+ version of (?<name>npm) available! VERSION -> `],
  ["npm", "npm (?:verbose|verb|info using) (?<name>npm|node)(?:@| +)VERSION$"],
  ["npm", "Preparing (?<name>pnpm|yarn|npm)@VERSION for immediate activation"],
  // pnpm
  ["npm", String.raw`\+ NAME (?=\d+\.\d+\.\d)VERSION(?: \(| deprecated$|$)`],
  ["npm", String.raw`Done in [\d.a-z ]+ using (?<name>pnpm) VERSION$`],
  // Yarn
  ["npm", "(?<name>yarn) (?:install|add|run|global) VERSION$"],
  ["npm", "[├└]─ NAME@VERSION$"],
  ["npm", "➤ YN0000: · (?<name>Yarn) VERSION$"],
  ["npm", "➤ YN00(?:07|09|13|85): ", "(?<! -(?: .*)?) NAME@npm:VERSION(?=[, ]|$)"],
  ["cargo", "(?:Downloaded|Compiling|Checking|Installing|Adding) NAME (?=v)VERSION(?: \\(|$)"],
  ["go", "go: (?:downloading|added|upgraded) NAME (?:\\S+ => )?VERSION$"],
  ["go", String.raw`go: downloading (?<name>go)VERSION \(`],
];

const compile = (pattern: string) => pattern.replace("NAME", () => NAME).replace("VERSION", () => VERSION);

/** The returned function takes a line as a terminal shows it. */
export function packageReader(): (line: string) => PrintedPackage[] {
  const rows = LINES.map(([registry, line, each]) => ({
    registry,
    line: new RegExp(`^${compile(line)}`),
    each: each && new RegExp(compile(each), "g"),
  }));
  return (printed) => {
    const text = printed.trim();
    for (const { registry, line, each } of rows) {
      const found = line.exec(text);
      if (!found) continue;
      return Array.from(each ? text.matchAll(each) : [found], ({ groups: { name = "", version = "" } = {} }) => ({
        registry,
        // A wheel's file has another spelling of the name than pip's last line.
        name: registry === "pypi" ? name.toLowerCase().replace(/[_.]+/g, "-") : name.replace(/^Yarn$/, "yarn"),
        version,
      }));
    }
    return [];
  };
}
