import { parse as parseDotenv } from "dotenv";
import { unsafe as parseIniValue } from "ini";
import { split } from "shlex";
import { isSwitch, suggestsCredential } from "./credentials.ts";

type Assignment = readonly [name: string, value: string];

const ASSIGNMENT = /^(?:export\s+)?([^\s=]+)\s*=(.+)$/s;
/** Such as `prod`, `8080` or `20.11.1`. */
const SHORT_WORD_OR_NUMBER = /^([a-z]{1,7}|[\d.]{1,7})$/i;
const SHORTEST_VALUE = 4;

/**
 * The values in a secret made of `NAME=value` lines, such as a dotenv file or an `.npmrc`.
 * Plain settings are left out: hiding every `true` or `8080` would shred the log.
 */
export function assignedValues(secret: string): string[] {
  const assignments = [
    // Only the whole text shows a quoted value that spans lines, and only single lines show a name that is set twice.
    ...Object.entries(parseDotenv(secret)),
    ...secret.split(/[\r\n]+/).flatMap(assignmentsIn),
  ];
  return assignments.filter(([name, value]) => !isPlainSetting(name, value.trim())).map(([, value]) => value);
}

/** We do not know which program reads the line, and they differ on quotes, escapes and comments. */
function assignmentsIn(line: string): Assignment[] {
  const [, name, written] = ASSIGNMENT.exec(line.trim()) ?? [];
  if (!name || !written) return [];
  const values = [written, ...Object.values(parseDotenv(line)), String(parseIniValue(written)), ...shellValue(written)];
  return values.map((value) => [name, value]);
}

function shellValue(written: string): string[] {
  try {
    const [value = "", next = "#"] = split(written);
    // In double quotes, a shell also drops the backslash before these two, and shlex does not.
    return next.startsWith("#") ? [value, value.replace(/\\([$`])/g, "$1")] : [];
  } catch {
    // An open quote: the value goes on in the next line.
    return [];
  }
}

function isPlainSetting(name: string, value: string): boolean {
  // As written, a setting may still have its quotes.
  const bare = value.replace(/^(["'])(.*)\1$/, "$2");
  if (bare.length < SHORTEST_VALUE || isSwitch(bare)) return true;
  return SHORT_WORD_OR_NUMBER.test(bare) && !suggestsCredential(name);
}
