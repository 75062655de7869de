// Runs the committed action against real failures on a disposable engine, and checks what it shows.
import assert from "node:assert/strict";
import { styleText } from "node:util";
import { deleteLayer, fillDisk } from "../__tests__/lab/faults.js";
import { whyNoLab } from "../__tests__/lab/install.js";
import { startLab } from "../__tests__/lab/lab.js";

const paint = (style, text) => (process.stdout.isTTY ? styleText(style, text) : text);
const heading = (text) => console.log(`\n${paint("bold", text)}\n`);
const show = (text, depth = 1) => console.log(text.trimEnd().replace(/^/gm, "   ".repeat(depth)));
const lastError = (stderr) => stderr.split("\n").findLast((line) => /error/i.test(line));

function makeProject(lab, ...instructions) {
  const lines = [`FROM ${lab.image}`, ...instructions];
  show(paint("dim", lines.map((line, index) => `${index + 1} | ${line}`).join("\n")));
  console.log();
  return lab.project({ Dockerfile: `${lines.join("\n")}\n` });
}

async function docker(lab, args, cwd) {
  const { code, stderr } = await lab.run(["docker", ...args], { cwd });
  show(`${paint("cyan", `docker ${args.join(" ")}`)} exits ${code}`);
  if (code !== 0) show(lastError(stderr) ?? stderr, 2);
  return code;
}

const plainBuild = (lab, tag, cwd) => docker(lab, ["buildx", "build", "--load", "-t", tag, "."], cwd);

/** Runs the action, shows its annotations and the outputs named in `expected`, and checks those. */
async function action(lab, tag, cwd, code, expected) {
  const result = await lab.action({ context: ".", tags: tag, load: true }, { cwd });
  const outputs = Object.fromEntries(Object.keys(expected).map((name) => [name, result.outputs[name]]));
  show(`${paint("cyan", "buildmedic")} exits ${result.code}`);
  for (const { level, file, line, message } of result.annotations) {
    show(
      `${paint(level === "error" ? "red" : "yellow", `${level}${file ? ` at ${file}:${line}` : ""}:`)} ${message}`,
      2,
    );
  }
  for (const [name, value] of Object.entries(outputs)) show(`${paint("dim", "output")} ${name}=${value}`, 2);
  assert.deepEqual({ code: result.code, ...outputs }, { code, ...expected });
  return result;
}

async function failedRun(lab) {
  heading("1. A RUN step exits 123");
  const cwd = makeProject(lab, "RUN echo compiled", "RUN echo 'FAIL: parses_dates' && exit 123");
  assert.equal(await plainBuild(lab, "tests", cwd), 1);
  const expected = { "failure-kind": "run", "run-exit-code": "123", "failure-line": "3", attempts: "1" };
  const { errors } = await action(lab, "tests", cwd, 123, expected);
  assert.deepEqual(
    errors.map(({ file, line }) => `${file}:${line}`),
    ["Dockerfile:3"],
  );
}

async function deletedLayer(lab) {
  heading("2. A cached layer is deleted from the builder's disk");
  const cwd = makeProject(lab, "RUN echo installed >/dependencies", "COPY source /", "RUN cat /dependencies /source");
  await lab.sh("echo one >source && docker buildx build --load -t app . && echo two >source", { cwd });
  deleteLayer(lab, "dependencies");
  assert.equal(await plainBuild(lab, "app", cwd), 1);
  const expected = { "recovered-from": "engine/cache-corrupt", attempts: "2", "load-verified": "true" };
  const { report } = await action(lab, "app", cwd, 0, expected);
  assert.ok(report.attempts[0].remedies.some(({ action, ok }) => ok && action.startsWith("prune-")));
  assert.equal(await docker(lab, ["run", "--rm", "--pull=never", "app", "grep", "two", "/source"]), 0);
}

async function unusableLoad(lab) {
  heading("3. --load meets a nearly full disk");
  const cwd = makeProject(lab, "RUN head -c 40000000 /dev/zero >/model");
  await fillDisk(lab, 15);
  assert.equal(await plainBuild(lab, "model", cwd), 0);
  await action(lab, "model", cwd, 125, { "failure-kind": "load", "load-verified": "false" });
  // Last, because a container that fails to mount pins the damage on this image store.
  assert.notEqual(await docker(lab, ["run", "--rm", "--pull=never", "model", "true"]), 0);
}

const obstacle = whyNoLab();
if (obstacle) {
  console.error(`The demo starts a disposable Docker engine, and ${obstacle}. See docs/contribute.md.`);
  process.exit(1);
}

const lab = await startLab("28-containerd+builder", { disk: "400m" });
try {
  const version = await lab.docker("version", "--format", "{{.Server.Version}}");
  console.log(`Started a disposable Docker ${version} with a container builder. This machine's Docker is not used.`);
  for (const scene of [failedRun, deletedLayer, unusableLoad]) await scene(lab);
  heading("All three ended as expected.");
} finally {
  await lab.stop();
}
