#!/usr/bin/env node
import { exitCodeOf, Refusal } from "../core/failure.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { failureOf } from "../pipeline/failure-of.ts";

/** Filled in by the bundler. */
declare const BUILDMEDIC_VERSION: string;

async function run([command, ...args]: string[]): Promise<number> {
  const options = [command, ...args.slice(0, args.includes("--") ? args.indexOf("--") : undefined)];
  if (command === "help" || options.includes("--help") || options.includes("-h")) {
    const topic = /^(help|--help|-h)$/.test(command ?? "") ? args[0] : command;
    return print((await import("./help.ts")).helpFor(topic));
  }
  switch (command) {
    case "--version":
    case "version":
      return print(`${BUILDMEDIC_VERSION}\n`);
    case "build":
      return (await import("./build.ts")).buildCommand(args);
    case "bake":
      return (await import("./bake.ts")).bakeCommand(args);
    case "compose":
      return (await import("./compose.ts")).composeCommand(args);
    case "doctor":
      return (await import("./doctor.ts")).doctorCommand(args);
    case "debug":
      return (await import("./debug.ts")).debugCommand(args);
    case "explain":
      return (await import("./explain.ts")).explainCommand(args);
    default: {
      const problem = command ? `there is no command ${JSON.stringify(command)}` : "a command is missing";
      throw new Refusal(
        "config/invalid",
        problem,
        "use build, bake, compose, explain, debug or doctor; see buildmedic --help",
      );
    }
  }
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

process.exitCode = await run(process.argv.slice(2)).catch((error) => {
  const failure = failureOf(error);
  process.stderr.write(`error: ${renderDiagnosis(diagnosisOf(failure))}\n`);
  return exitCodeOf(failure);
});
