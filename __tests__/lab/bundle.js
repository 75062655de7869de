import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { tool } from "./install.js";

export const repository = resolve(import.meta.dirname, "../..");

export const manifests = ["action.yml", "bake/action.yml", "package.json"];

/** The path of a file or folder that all workers of a test run share. The first to ask has `make(path)` write it. */
export function madeOnce(name, make) {
  const scratch = process.env.BUILDMEDIC_TEST_BUNDLE;
  const path = join(scratch, name);
  if (existsSync(path)) return path;
  const partial = join(mkdtempSync(join(scratch, "partial-")), name);
  make(partial);
  try {
    renameSync(partial, path);
  } catch (error) {
    // Another worker may have been faster.
    if (!existsSync(path)) throw error;
  }
  return path;
}

/**
 * The folder that holds the actions: the manifests and dist/. Under vitest it is a fresh bundle of src/,
 * made when a test first asks. Elsewhere it is the repository, with its committed dist/.
 */
export function actionFolder() {
  if (!process.env.BUILDMEDIC_TEST_BUNDLE) return repository;
  return madeOnce("action", (folder) => {
    execFileSync(process.execPath, [join(repository, "scripts/bundle.js"), join(folder, "dist")], { stdio: "pipe" });
    for (const name of manifests) cpSync(join(repository, name), join(folder, name));
  });
}

/**
 * The command that starts the action's Node. conda-forge's lacks the start-up snapshot of the official builds, and
 * compiles Node's own modules at each start. Under vitest it gets a snapshot of an empty script.
 */
export function actionNode() {
  const node = tool("node");
  if (!node || !process.env.BUILDMEDIC_TEST_BUNDLE) return [node ?? process.execPath];
  const snapshot = madeOnce("snapshot.blob", (path) => {
    const cwd = dirname(path);
    writeFileSync(join(cwd, "empty.js"), "");
    execFileSync(node, ["--build-snapshot", "empty.js"], { cwd, env: {}, stdio: "pipe" });
  });
  return [node, `--snapshot-blob=${snapshot}`];
}

/** Under vitest, Node 22 and later compile the bundle once for the whole run. */
export function compileCache() {
  const scratch = process.env.BUILDMEDIC_TEST_BUNDLE;
  return scratch ? { NODE_COMPILE_CACHE: join(scratch, "compiled") } : {};
}
