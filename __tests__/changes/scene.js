// Jobs with real files, Git and state, in which a script of steps stands in for Docker.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { watchJob } from "../../src/changes/watch-job.ts";
import { withoutStaleFiles } from "../../src/context/stale/guard.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { newTarget } from "../../src/job/target.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { saveRecord, withChanges } from "../../src/pipeline/explain-changes.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";
import { nextTick } from "../stale/scene.js";

export const digest = (letter) => `sha256:${letter.repeat(64)}`;

const ENDS = {
  cached: "CACHED",
  ran: "DONE 20.0s",
  failed: 'ERROR: process "/bin/sh -c it" did not complete successfully: exit code: 1',
  missing: 'ERROR: failed to calculate checksum of ref a::b: "/gone": not found',
};

/** `steps` are `{"[2/3] RUN make": "ran"}`. A list has the end and then the lines that the step prints. */
function logOf(steps, { builder, base }) {
  const lines = [`#0 building with "${builder}" instance using docker-container driver`];
  const all = Object.entries({ [`[1/9] FROM docker.io/library/base:latest@${base}`]: "cached", ...steps });
  for (const [index, [name, script]] of all.entries()) {
    const [end, ...output] = [script].flat();
    lines.push(
      ...[name, ...output.map((line) => `0.100 ${line}`), ENDS[end] ?? end].map((line) => `#${index + 1} ${line}`),
    );
  }
  const error = lines.findLast((line) => / ERROR: (process|failed to calc)/.test(line))?.replace(/.*ERROR: /, "");
  return {
    text: `${[...lines, ...(error ? [`ERROR: failed to solve: ${error}`] : [])].join("\n")}\n`,
    exitCode: error ? 1 : 0,
  };
}

export function createScene(files) {
  const root = mkdtempSync(join(tmpdir(), "changes-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  // No time limit ends unless a test moves the clock, however slow the machine is.
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const folder = join(root, "project");
  const scene = { root, folder, state: join(root, "state"), workflow: undefined };
  for (const name of ["GITHUB_REF", "GITHUB_BASE_REF", "GITHUB_SHA", "GITHUB_JOB", "GITHUB_WORKFLOW", "GITHUB_ACTION"])
    vi.stubEnv(name, "");
  vi.stubEnv("GITHUB_REPOSITORY", "owner/repo");
  vi.stubEnv("DOCKER_CONFIG", join(root, "docker"));

  /** Null removes a file. */
  scene.write = (changed) => {
    nextTick(root);
    for (const [name, text] of Object.entries(changed)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      if (text === null) rmSync(join(folder, name), { recursive: true });
      else writeFileSync(join(folder, name), text);
    }
  };
  scene.commit = () => {
    const script = `[ -d .git ] || { git init -q -b main && git remote add origin https://example.test/owner/repo; }
      git add -A && git -c user.name=a -c user.email=a@localhost commit -q --allow-empty -m a && git rev-parse HEAD`;
    return execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" }).trim();
  };

  /** `attempts` are the steps of one run of Docker, or a list of those. */
  scene.job = async (attempts, options = {}) => {
    const { flags = {}, context = folder, secrets = [], during, reason } = options;
    const { builder = "one", base = digest("a"), version = "v0.30.0" } = options;
    vi.stubEnv("BUILDMEDIC_STATE_DIR", scene.state);
    vi.setSystemTime(Date.now() + 1000);
    const said = [];
    const say = (line) => void said.push(line);
    const session = {
      docker: { buildx: ["echo", `BuildKit: ${version}`] },
      log: { info: say, warn: (line) => say(`warning: ${line}`), relay: (produce) => produce(async () => {}) },
      redact: createRedactor(secrets),
      signal: new AbortController().signal,
      scratch: mkdtempSync(join(root, "scratch-")),
    };
    const list = Object.entries(flags).flatMap(([name, values]) => [values].flat().map((value) => ({ name, value })));
    const request = { context, flags: list, env: options.env ?? {}, stdinFile: null };
    const targets = [newTarget("default", request)];
    const scripts = [attempts].flat();
    const run = (inner) =>
      inner.log.relay((write) =>
        withoutStaleFiles(inner, new Map([["", request]]), async () => {
          const { text, exitCode } = logOf(scripts.shift(), { builder, base });
          await during?.(write);
          await write("stderr", text);
          const recorder = createRecorder();
          recorder.write("stderr", text);
          const transcript = recorder.finish();
          return { targets, transcript, builds: new Map([["default", { exitCode, transcript }]]) };
        }),
      );
    const watch = watchJob(session, { targets, run }, scene.workflow);
    let outcome = { ...outcomeOf(null), targets };
    while (scripts.length > 0) {
      const { transcript, builds } = await watch.job.run(session, targets, new Map());
      const found = builds.get("default").exitCode ? diagnose(transcript, 1) : null;
      const diagnosis = found && reason ? { ...found, failure: { ...found.failure, ...reason } } : found;
      outcome = { ...outcome, transcript, diagnosis, attempts: [...outcome.attempts, { failure: diagnosis?.failure }] };
    }
    const explained = await withChanges(session, outcome, watch);
    await saveRecord(session, watch);
    const { cacheMisses, flakySteps, diagnosis } = explained;
    const causes = cacheMisses.map(({ cause }) => cause);
    return { cacheMisses, causes, flakySteps, failure: diagnosis?.failure, since: diagnosis?.sinceLastPass, said };
  };
  scene.write(files);
  return scene;
}
