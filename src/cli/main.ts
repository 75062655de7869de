#!/usr/bin/env node
import { exitCodeOf } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import { renderDiagnosis } from "../diagnose/render.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { optionsAmong, usage } from "./arguments.ts";
import { bakeCommand } from "./bake.ts";
import { buildCommand } from "./build.ts";
import { composeCommand } from "./compose.ts";
import { debugCommand } from "./debug.ts";
import { doctorCommand } from "./doctor.ts";
import { explainCommand } from "./explain.ts";
import { helpFor } from "./help.ts";
import { failureLines } from "./live/failure.ts";
import { createStyle } from "./live/style.ts";
import { reportCommand } from "./report.ts";

/** Filled in by the bundler. */
declare const BUILDMEDIC_VERSION: string;

const commands = new Map([
  ["build", buildCommand],
  ["bake", bakeCommand],
  ["compose", composeCommand],
  ["explain", explainCommand],
  ["debug", debugCommand],
  ["doctor", doctorCommand],
  ["report", reportCommand],
]);

async function run([name = "", ...args]: string[]): Promise<number> {
  if (/^(help|--help|-h)$/.test(name)) return print(helpFor(args[0]));
  if (optionsAmong(args).some((option) => option === "--help" || option === "-h")) return print(helpFor(name));
  if (name === "--version" || name === "version") return print(`${BUILDMEDIC_VERSION}\n`);
  const command = commands.get(name);
  if (command) return command(args);
  const problem = name ? `there is no command ${JSON.stringify(name)}` : "a command is missing";
  throw usage(problem, `use one of: ${[...commands.keys()].join(", ")}; see buildmedic --help`);
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

process.exitCode = await run(process.argv.slice(2)).catch((error) => {
  const failure = failureOf(error);
  const diagnosis = diagnosisOf(failure);
  const text = process.stderr.isTTY
    ? failureLines([diagnosis], createStyle(createRedactor([]))).join("\n")
    : `error: ${renderDiagnosis(diagnosis)}`;
  process.stderr.write(`${text.trimStart()}\n`);
  return exitCodeOf(failure);
});
