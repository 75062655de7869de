import { counted, plainLine } from "../core/wording.ts";
import { describeRemedy, type Remedy } from "../health/remedy.ts";
import type { Checkup } from "./doctor.ts";
import { type Finding, hasDamage, isHealthy } from "./finding.ts";

const [SEVERITY_WIDTH, CHECK_WIDTH] = [9, 10];

function row(severity: string, check: string, text: string): string {
  return `${severity.padEnd(SEVERITY_WIDTH)}${check.padEnd(CHECK_WIDTH)}${plainLine(text)}\n`;
}

/** A hint that the next finding shares is given once, after the last of them. */
export function renderFindings(findings: readonly Finding[]): string {
  const rows = findings.map(({ severity, check, subject, message, hint }, index) => {
    const help = hint && hint !== findings[index + 1]?.hint ? row("", "", `help: ${hint}`) : "";
    return row(severity, check, `${subject}: ${message}`) + help;
  });
  return rows.join("");
}

export function renderRemedy(remedy: Remedy): string {
  return row("fix", "", describeRemedy(remedy));
}

export function renderVerdict({ findings, rounds }: Checkup, deep: boolean): string {
  const count = (wanted: Finding["severity"]) => findings.filter(({ severity }) => severity === wanted).length;
  const warnings = count("warning") > 0 ? `, with ${counted(count("warning"), "warning")}` : "";
  const triedToFix = rounds.some(({ remedies }) => remedies.length > 0);
  if (hasDamage(findings))
    return `The engine is ${triedToFix ? "still " : ""}damaged: ${counted(count("damage"), "fault")}${warnings}.\n`;
  if (!isHealthy(findings)) return `No damage was found, but not everything could be checked${warnings}.\n`;
  if (deep && !warnings) return `The engine is sound${triedToFix ? " now" : ""}.\n`;
  const limit = deep ? "" : " Only --deep reads the layers' files.";
  return `No damage ${triedToFix ? "is left" : "was found"}${warnings}.${limit}\n`;
}

export function renderJson({ findings, rounds }: Checkup): string {
  const remedies = rounds.flatMap((round) => round.remedies);
  const listed = findings
    .filter(({ severity }) => severity !== "ok")
    .map(({ check, severity, subject, message, hint }) => ({ check, severity, subject, message, hint }));
  return `${JSON.stringify({ version: 1, healthy: isHealthy(findings), findings: listed, remedies }, null, 2)}\n`;
}
