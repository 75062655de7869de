import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Only names folders. Bundling waits for the first test that needs it, so pure tests do not depend on it.
export default function setup(project) {
  // Programs report real paths, but the temporary folder is behind a link on macOS, and can have a short name on Windows.
  process.env[process.platform === "win32" ? "TEMP" : "TMPDIR"] = realpathSync.native(tmpdir());
  const scratch = mkdtempSync(join(tmpdir(), "buildmedic-bundle-"));
  process.env.BUILDMEDIC_TEST_BUNDLE = scratch;
  // For tests that run a build in their own process, and so not in a lab's environment.
  process.env.BUILDMEDIC_STATE_DIR = join(scratch, "state");
  process.env.BUILDX_CONFIG = join(scratch, "buildx");
  project.onTestsRerun(() => rmSync(join(scratch, "action"), { recursive: true, force: true }));
  return () => rmSync(scratch, { recursive: true, force: true });
}
