// Makes the README's pictures from real runs of src/ on a disposable engine. It needs Debian's chromium and
// fonts-noto-color-emoji. Usage: node scripts/pictures.js
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repository } from "../__tests__/lab/bundle.js";
import { startLab } from "../__tests__/lab/lab.js";
import { cliCommand, startAtTerminal } from "../__tests__/lab/terminal.js";
import { breakTest, buildBase, files } from "./pictures/project.js";
import { rowsOf, terminalSvg } from "./pictures/terminal-svg.js";

const COLUMNS = 104;
const WIDTH = 860;
const folder = join(repository, ".github/pictures");
const scratch = mkdtempSync(join(tmpdir(), "buildmedic-pictures-"));
// The lab then runs a fresh bundle.
process.env.BUILDMEDIC_TEST_BUNDLE = scratch;

async function atTerminal(lab, cwd, expectedCode) {
  const args = ["build", "-t", "shop", "."];
  const terminal = startAtTerminal(lab, cliCommand(...args), { cwd, columns: COLUMNS });
  assert.equal((await terminal.done).code, expectedCode);
  const prompt = { text: `$ buildmedic ${args.join(" ")}`, attributes: ' font-weight="bold"', column: 0 };
  return [[prompt], ...rowsOf(terminal.emulator)];
}

function photograph(summary, path) {
  const page = join(scratch, "summary.html");
  const css = readFileSync(join(import.meta.dirname, "pictures/summary.css"), "utf8");
  const measure = "<script>document.title = document.documentElement.offsetHeight</script>";
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${css}</style>${summary}${measure}`);
  // Chromium has no sandbox for root, which the lab needs. The page is our own, and it may reach no host.
  const always = ["--headless", "--no-sandbox", "--hide-scrollbars", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const chromium = (...args) =>
    execFileSync("chromium", [...always, `--user-data-dir=${scratch}/profile`, ...args, page], { stdio: "pipe" });
  const [, height] = /<title>(\d+)/.exec(chromium(`--window-size=${WIDTH},600`, "--dump-dom"));
  chromium(`--window-size=${WIDTH},${height}`, `--screenshot=${path}`);
}

const lab = await startLab("28");
try {
  await buildBase(lab);
  const cwd = lab.project(files);
  await atTerminal(lab, cwd, 0);
  await lab.sh("echo '// In cents.' >>src/price.js", { cwd });
  const passed = await atTerminal(lab, cwd, 0);
  const inputs = { context: ".", tags: "shop", load: true };
  await lab.action(inputs, { cwd });
  await lab.sh(breakTest, { cwd });
  const failed = await atTerminal(lab, cwd, 1);
  writeFileSync(join(folder, "terminal.svg"), terminalSvg([...passed, [], ...failed], COLUMNS));

  const { code, summary } = await lab.action(inputs, { cwd });
  assert.equal(code, 1);
  photograph(summary, join(folder, "summary.png"));
} finally {
  await lab.stop();
  rmSync(scratch, { recursive: true, force: true });
}
