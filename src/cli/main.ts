#!/usr/bin/env node
import { exitCodeOf, Refusal } from "../core/failure.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { bakeCommand } from "./bake.ts";
import { buildCommand } from "./build.ts";
import { composeCommand } from "./compose.ts";
import { debugCommand } from "./debug.ts";
import { doctorCommand } from "./doctor.ts";
import { explainCommand } from "./explain.ts";
import { helpFor } from "./help.ts";
import { reportCommand } from "./report.ts";

/** Filled in by the bundler. */
declare const BUILDMEDIC_VERSION: string;

async function run([command, ...args]: string[]): Promise<number> {
  const options = [command, ...args.slice(0, args.includes("--") ? args.indexOf("--") : undefined)];
  if (command === "help" || options.includes("--help") || options.includes("-h")) {
    const topic = /^(help|--help|-h)$/.test(command ?? "") ? args[0] : command;
    return print(helpFor(topic));
  }
  switch (command) {
    case "--version":
    case "version":
      return print(`${BUILDMEDIC_VERSION}\n`);
    case "build":
      return buildCommand(args);
    case "bake":
      return bakeCommand(args);
    case "compose":
      return composeCommand(args);
    case "doctor":
      return doctorCommand(args);
    case "debug":
      return debugCommand(args);
    case "explain":
      return explainCommand(args);
    case "report":
      return reportCommand(args);
    default: {
      const problem = command ? `there is no command ${JSON.stringify(command)}` : "a command is missing";
      throw new Refusal(
        "config/invalid",
        problem,
        "use build, bake, compose, explain, debug, doctor or report; see buildmedic --help",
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
