import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../lab/program.js";

/** A project whose Bake file has these targets, and builds them all by default but for those in `unasked`. */
export function bakeProject(lab, target, files = {}, unasked = []) {
  const targets = Object.keys(target).filter((name) => !unasked.includes(name));
  return lab.project({ "docker-bake.json": JSON.stringify({ group: { default: { targets } }, target }), ...files });
}

/** Runs `buildmedic bake`, and adds its report, its metadata and each target's status to the result. */
export async function bake(lab, cwd, args = [], { env, meanwhile } = {}) {
  const folder = lab.project({});
  const [report, metadata] = ["report", "metadata"].map((name) => join(folder, name));
  const options = ["--report", report, "--metadata-file", metadata, "--retry-delay", "0"];
  const running = lab.startCli(["bake", ...options, ...args], { cwd, env });
  await meanwhile?.(running);
  const result = await running.done;
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null);
  const statuses = Object.fromEntries(read(report)?.targets?.map(({ name, status }) => [name, status]) ?? []);
  return { ...result, report: read(report), metadata: read(metadata), statuses };
}

/** Waits until Bake has shown as done the step that printed a line with this pattern. */
export function untilStepIsDone({ output }, pattern) {
  const done = new RegExp(`^(#\\d+) .*${pattern}[^]*^\\1 DONE`, "m");
  return until(() => done.test(output.stdout + output.stderr), `the step with ${pattern}`);
}
