import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { actionFolder, manifests, repository } from "./lab/bundle.js";
import { inFullRun, labTest } from "./lab/vitest.js";

const { version } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "buildmedic-install-"));
const checkout = join(scratch, "checkout");

// With an empty cache and no network, an install that wanted any other package would fail.
const env = {
  HOME: scratch,
  PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

beforeAll(() => {
  for (const name of [...manifests, "src", "scripts", "package-lock.json", ".gitignore", "LICENSE"]) {
    cpSync(join(repository, name), join(checkout, name), { recursive: true });
  }
  cpSync(join(actionFolder(), "dist"), join(checkout, "dist"), { recursive: true });
  run(checkout, "git", "init", "-q");
  run(checkout, "git", "add", "-A");
  run(checkout, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Release");
});

afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ["a packed archive", () => join(scratch, run(checkout, "npm", "pack", "--silent", "--pack-destination", scratch))],
  ["a Git URL", () => `git+file://${checkout}`],
])("installed from %s", (source, locate) => {
  const project = join(scratch, source);
  const installed = join(project, "node_modules/buildmedic");
  const buildmedic = join(project, "node_modules/.bin/buildmedic");
  const visible = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    run(project, "npm", "install", "--no-audit", "--no-fund", locate());
  });

  test("it brings the bundle and nothing else", () => {
    expect(visible(join(project, "node_modules"))).toEqual(["buildmedic"]);
    expect(visible(installed)).toEqual(["LICENSE", "action.yml", "bake", "dist", "package.json"]);
  });

  test("it has the files that are loaded on first use, and the program of each action", () => {
    expect(visible(join(installed, "dist"))).toEqual(visible(join(actionFolder(), "dist")));
    for (const folder of [installed, join(installed, "bake")]) {
      const { runs } = parse(readFileSync(join(folder, "action.yml"), "utf8"));
      expect(existsSync(join(folder, runs.main)), runs.main).toBe(true);
    }
  });

  test("it carries the licences of the bundled packages", () => {
    const notices = readFileSync(join(installed, "dist/LICENSES.txt"), "utf8");
    expect(notices).toMatch(/^@actions\/core [\d.]+ \(MIT\)\n=+\n\nThe MIT License/m);
    expect(notices).toMatch(/^dockerode [\d.]+ \(Apache-2.0\)\n=+\n\nApache License/m);
    expect(notices).not.toMatch(/^vitest /m);
  });

  test("--version and --help work", () => {
    expect(run(project, buildmedic, "--version")).toContain(version);
    expect(run(project, buildmedic, "--help")).toContain("buildmedic build");
  });

  // Both have the same files.
  const engines = source === "a packed archive" ? ["28"] : inFullRun("28");
  for (const engine of engines)
    labTest("build loads an image, and returns a failed RUN's code", engine, async (lab) => {
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nARG CODE=0\nRUN touch /made && exit $CODE\n` });
      expect(await lab.run([buildmedic, "build", "-t", "app", "."], { cwd })).toMatchObject({ code: 0 });
      expect(await lab.docker("run", "--rm", "--pull=never", "app", "ls", "/made")).toBe("/made");
      expect(
        await lab.run([buildmedic, "build", "--verify-contents=never", "--build-arg", "CODE=123", "."], { cwd }),
      ).toMatchObject({ code: 123 });
    });
});
