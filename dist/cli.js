#!/usr/bin/env node
import {
  diagnosisOf,
  failureOf
} from "./cli-chunks/chunk-SFPQC2C2.js";
import {
  Refusal,
  exitCodeOf,
  renderDiagnosis
} from "./cli-chunks/chunk-B272AV5O.js";

// src/cli/main.ts
async function run([command, ...args]) {
  const options = [command, ...args.slice(0, args.includes("--") ? args.indexOf("--") : void 0)];
  if (command === "help" || options.includes("--help") || options.includes("-h")) {
    const topic = /^(help|--help|-h)$/.test(command ?? "") ? args[0] : command;
    return print((await import("./cli-chunks/help-25INGLOT.js")).helpFor(topic));
  }
  switch (command) {
    case "--version":
    case "version":
      return print(`${"1.0.0"}
`);
    case "build":
      return (await import("./cli-chunks/build-3Q2AAALA.js")).buildCommand(args);
    case "bake":
      return (await import("./cli-chunks/bake-M7EFYBDC.js")).bakeCommand(args);
    case "compose":
      return (await import("./cli-chunks/compose-CWJSCJQG.js")).composeCommand(args);
    case "doctor":
      return (await import("./cli-chunks/doctor-4DL22CL3.js")).doctorCommand(args);
    case "debug":
      return (await import("./cli-chunks/debug-N26FZ4X4.js")).debugCommand(args);
    case "explain":
      return (await import("./cli-chunks/explain-ZGHPCQBI.js")).explainCommand(args);
    default: {
      const problem = command ? `there is no command ${JSON.stringify(command)}` : "a command is missing";
      throw new Refusal(
        "config/invalid",
        problem,
        "use build, bake, compose, explain, debug or doctor; see buildmedic --help"
      );
    }
  }
}
function print(text) {
  process.stdout.write(text);
  return 0;
}
process.exitCode = await run(process.argv.slice(2)).catch((error) => {
  const failure = failureOf(error);
  process.stderr.write(`error: ${renderDiagnosis(diagnosisOf(failure))}
`);
  return exitCodeOf(failure);
});
