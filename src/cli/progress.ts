import { type Arguments, isOn, lastUse } from "./arguments.ts";

/** Any mode of Docker's but these three is plain. */
export type Progress = "live" | "plain" | "quiet";

/** The command's own variables, which its options of the same names override. */
export interface ProgressVariables {
  progress?: string;
  ansi?: string;
}

export function composeVariables(): ProgressVariables {
  return { progress: process.env.COMPOSE_PROGRESS, ansi: process.env.COMPOSE_ANSI };
}

/** What the user wants to see. Only a terminal can be live, and only there does BUILDKIT_PROGRESS count. */
export function progressOf({ options }: Arguments, variables: ProgressVariables): Progress {
  const { isTTY } = process.stderr;
  const asked = [lastUse(options, "progress")?.value, variables.progress, isTTY && process.env.BUILDKIT_PROGRESS];
  const mode = asked.find((each) => each && each !== "auto") ?? "auto";
  if (isOn(options, "quiet") || mode === "quiet" || mode === "none") return "quiet";
  if (!isTTY || mode !== "auto") return isTTY && mode === "tty" ? "live" : "plain";
  const hasNoAnsi = isOn(options, "no-ansi") || (lastUse(options, "ansi")?.value ?? variables.ansi) === "never";
  // Whoever asks for Docker's debug output wants all of it.
  return process.env.TERM === "dumb" || hasNoAnsi || isOn(options, "debug") ? "plain" : "live";
}
