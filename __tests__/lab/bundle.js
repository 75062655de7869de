import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { tool } from "./install.js";

export const repository = resolve(import.meta.dirname, "../..");

export const manifests = ["action.yml", "bake/action.yml", "package.json"];

function bundleInto(folder) {
  const partial = mkdtempSync(`${folder}-`);
  execFileSync(process.execPath, [join(repository, "scripts/bundle.js"), join(partial, "dist")], { stdio: "pipe" });
  for (const name of manifests) cpSync(join(repository, name), join(partial, name));
  try {
    renameSync(partial, folder);
  } catch (error) {
    // Another worker may have been faster.
    if (!existsSync(folder)) throw error;
  }
}

/**
 * The folder that holds the actions: the manifests and dist/. Under vitest it is a fresh bundle of src/,
 * made when a test first asks. Elsewhere it is the repository, with its committed dist/.
 */
export function actionFolder() {
  const scratch = process.env.BUILDMEDIC_TEST_BUNDLE;
  if (!scratch) return repository;
  const folder = join(scratch, "action");
  if (!existsSync(folder)) bundleInto(folder);
  return folder;
}

/**
 * The command that starts the action's Node. conda-forge's lacks the start-up snapshot of the official builds, and
 * compiles Node's own modules at each start. Under vitest it gets a snapshot of an empty script.
 */
export function actionNode() {
  const [node, scratch] = [tool("node"), process.env.BUILDMEDIC_TEST_BUNDLE];
  if (!node || !scratch) return [node ?? process.execPath];
  const snapshot = join(scratch, "snapshot.blob");
  if (!existsSync(snapshot)) {
    const cwd = mkdtempSync(join(scratch, "snapshot-"));
    writeFileSync(join(cwd, "empty.js"), "");
    execFileSync(node, ["--build-snapshot", "empty.js"], { cwd, env: {}, stdio: "pipe" });
    renameSync(join(cwd, "snapshot.blob"), snapshot);
  }
  return [node, `--snapshot-blob=${snapshot}`];
}
