import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { readOutputs } from "../../__tests__/lab/workflow-commands.js";
import { check } from "./measure.js";

/** The lab has no artifact service, and waiting for one would be counted against that action. */
const OFFLINE = { DOCKER_BUILD_RECORD_UPLOAD: "false", GITHUB_API_URL: "http://127.0.0.1:3000" };

function manifestIn(folder) {
  return parse(readFileSync(join(folder, "action.yml"), "utf8"));
}

/** Starts the `main` or `post` step of the action in `folder`, with its own defaults. */
export function startOtherAction(lab, folder, inputs, { step = "main", env, ...options }) {
  const { runs, inputs: declared } = manifestIn(folder);
  const defaults = Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default ?? ""]));
  const script = resolve(folder, runs[step]);
  return lab.startAction({ ...defaults, ...inputs }, { ...options, env: { ...OFFLINE, ...env }, script });
}

/** Runs both its steps. */
export async function runOtherAction(lab, folder, inputs, { cwd, env }) {
  const stateFile = join(lab.project({ state: "" }), "state");
  const run = (step, state) =>
    startOtherAction(lab, folder, inputs, { step, cwd, env: { ...env, GITHUB_STATE: stateFile, ...state } }).done;

  const main = await run("main");
  check(main.code === 0, main);
  const saved = Object.entries(readOutputs(readFileSync(stateFile, "utf8")));
  const state = Object.fromEntries(saved.map(([name, value]) => [`STATE_${name}`, value]));
  if (manifestIn(folder).runs.post) await run("post", state);
}
