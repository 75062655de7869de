// Usage: node scripts/release.js check|tag vX.Y.Z
// `check` changes nothing. `tag` also pushes the tags to origin, and prints the flags for `gh release create`.
// It imports no package, so that the job that may write to the repository installs none.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const TAG = /^(v(?:0|[1-9]\d*))(?:\.(?:0|[1-9]\d*)){2}(-[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?$/;

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" }).trim();
const git = (...args) => run("git", ...args);
const tagFor = (manifest) => `v${JSON.parse(manifest).version}`;

/** What each of origin's tags points to. An annotated tag has its commit under `NAME^{}`. */
function publishedTags() {
  const lines = git("ls-remote", "--tags", "origin").matchAll(/^(\w+)\trefs\/tags\/(.+)$/gm);
  return new Map(Array.from(lines, ([, id, name]) => [name, id]));
}

function check(tag, published) {
  if (!TAG.test(tag)) throw new Error(`"${tag}" is not a tag like v1.2.3 or v1.2.3-rc.1.`);
  if (git("status", "--porcelain")) throw new Error("The checkout has changes that are not committed.");
  const inPackage = tagFor(readFileSync("package.json", "utf8"));
  if (inPackage !== tag) throw new Error(`package.json has ${inPackage}, not ${tag}.`);
  const inBundle = `v${run(process.execPath, "dist/cli.js", "--version").split(" ").at(-1)}`;
  if (inBundle !== tag) throw new Error(`dist/ has ${inBundle}, not ${tag}. Commit the result of 'npm run bundle'.`);
  // The same commit passes, so that a release that stopped halfway can run again.
  const commit = published.get(`${tag}^{}`) ?? published.get(tag);
  if (commit && commit !== git("rev-parse", "HEAD")) throw new Error(`${tag} is already published, at ${commit}.`);
}

/** The version that users of a major tag have now. It need not have a tag of its own. */
function versionAt(major) {
  git("fetch", "--no-tags", "origin", `refs/tags/${major}`);
  return tagFor(git("show", "FETCH_HEAD:package.json"));
}

function pushTags(tag, published) {
  const [, major, preRelease] = TAG.exec(tag);
  const known = [...published.keys(), ...(published.has(major) ? [versionAt(major)] : [])];
  const newer = known.filter(
    (other) => TAG.test(other) && !other.includes("-") && other.localeCompare(tag, "en", { numeric: true }) > 0,
  );
  const movesMajor = !preRelease && !newer.some((other) => other.startsWith(`${major}.`));

  const names = [...(published.has(tag) ? [] : [tag]), ...(movesMajor ? [major] : [])];
  // Both tags or neither, and neither if someone has moved the major tag since it was read.
  const guards = ["--atomic", `--force-with-lease=refs/tags/${major}:${published.get(major) ?? ""}`];
  if (names.length > 0) git("push", ...guards, "origin", ...names.map((name) => `HEAD:refs/tags/${name}`));
  console.error(`${tag} is published. ${major} ${movesMajor ? "points to it" : "stays where it is"}.`);
  console.log(`--prerelease=${Boolean(preRelease)}\n--latest=${!preRelease && newer.length === 0}`);
}

try {
  const [command, tag, ...rest] = process.argv.slice(2);
  if (!["check", "tag"].includes(command) || tag === undefined || rest.length > 0)
    throw new Error("Usage: node scripts/release.js check|tag vX.Y.Z");
  const published = publishedTags();
  check(tag, published);
  if (command === "tag") pushTags(tag, published);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
