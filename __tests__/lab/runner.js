import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { actionFolder, actionNode, compileCache } from "./bundle.js";
import { readCommands, readOutputs } from "./workflow-commands.js";

export const GITHUB_TOKEN = "ghs_dummyTokenOfTheLab";

/** The defaults in an action.yml. Not read with a YAML package, so that the demo needs no `npm install`. */
export function inputDefaults(manifest) {
  const [, section] = /^inputs:\n((?:(?:[ #].*)?\n)*)/m.exec(manifest);
  const inputs = section.matchAll(/^ {2}([\w-]+):\n((?:(?: {4}.*)?\n)*)/gm);
  return Object.fromEntries(
    [...inputs].map(([, name, body]) => [name, /^ {4}default: (["']?)(.*)\1$/m.exec(body)?.[2] ?? ""]),
  );
}

function inputVariables(inputs, manifest) {
  const defaults = inputDefaults(readFileSync(join(actionFolder(), manifest), "utf8"));
  return Object.fromEntries(
    Object.entries({ ...defaults, ...inputs }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      String(value ?? "").replace("${{ github.token }}", GITHUB_TOKEN),
    ]),
  );
}

function readStep(result, folder) {
  const streams = [readCommands(result.stdout), readCommands(result.stderr)];
  const commands = streams.flatMap((stream) => stream.commands);
  const named = (...names) => commands.filter(({ name }) => names.includes(name));
  const outputs = {
    ...readOutputs(readFileSync(join(folder, "output"), "utf8")),
    // Last, so that a forged output always shows.
    ...Object.fromEntries(named("set-output").map(({ properties, message }) => [properties.name, message])),
  };
  const annotations = named("error", "warning", "notice").map(({ name, properties, message }) => ({
    level: name,
    message,
    ...properties,
    ...(properties.line && { line: Number(properties.line) }),
    ...(properties.endLine && { endLine: Number(properties.endLine) }),
  }));
  return {
    ...result,
    outputs,
    report: outputs.report ? JSON.parse(outputs.report) : undefined,
    commands,
    annotations,
    errors: annotations.filter(({ level }) => level === "error"),
    warnings: annotations.filter(({ level }) => level === "warning"),
    masks: named("add-mask").map(({ message }) => message),
    log: streams.flatMap((stream) => stream.lines).join("\n"),
    summary: readFileSync(join(folder, "summary"), "utf8"),
    runnerTemp: join(folder, "temp"),
  };
}

/** Runs the action and the CLI on a host, which provides `spawn` and `project`. */
export function createRunner(host, defaultInputs = {}) {
  function startAction(inputs = {}, options = {}) {
    const { cwd = host.project(), env, event = { repository: { private: false } } } = options;
    const { script = join(actionFolder(), "dist/action.js"), manifest = "action.yml" } = options;
    const folder = host.project({ output: "", summary: "", "event.json": JSON.stringify(event) });
    mkdirSync(join(folder, "temp"));
    const variables = {
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: cwd,
      GITHUB_OUTPUT: join(folder, "output"),
      GITHUB_STEP_SUMMARY: join(folder, "summary"),
      GITHUB_EVENT_NAME: "push",
      GITHUB_EVENT_PATH: join(folder, "event.json"),
      GITHUB_SERVER_URL: "http://127.0.0.1:3000",
      GITHUB_REPOSITORY: "owner/repo",
      GITHUB_REF: "refs/heads/main",
      GITHUB_SHA: "0123456789abcdef0123456789abcdef01234567",
      GITHUB_WORKFLOW: "ci",
      GITHUB_JOB: "build",
      GITHUB_RUN_ID: "42",
      GITHUB_RUN_ATTEMPT: "1",
      RUNNER_OS: "Linux",
      RUNNER_ARCH: process.arch.toUpperCase(),
      RUNNER_TEMP: join(folder, "temp"),
      ...compileCache(),
      ...inputVariables({ ...defaultInputs, ...inputs }, manifest),
      ...env,
    };
    const argv = [...actionNode(), script, ...(options.args ?? [])];
    return host.spawn(argv, { cwd, env: variables, finish: (result) => readStep(result, folder) });
  }

  const startBake = (inputs, options) =>
    startAction(inputs, { script: join(actionFolder(), "dist/bake.js"), manifest: "bake/action.yml", ...options });

  const startCli = (args, options) =>
    host.spawn([process.execPath, join(actionFolder(), "dist/cli.js"), ...args], options);

  return {
    startAction,
    action: (inputs, options) => startAction(inputs, options).done,
    startBake,
    bake: (inputs, options) => startBake(inputs, options).done,
    startCli,
    cliStep: (args, options) => startAction({}, { ...options, script: join(actionFolder(), "dist/cli.js"), args }).done,
    cli: (args, options) => startCli(args, options).done,
  };
}
