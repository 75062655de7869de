import { type Arguments, isOn, lastUse } from "./arguments.ts";

/** Any mode of Docker's but these three is plain. */
export type Progress = "live" | "plain" | "quiet";

/** What the user wants to see at a terminal, or null if standard error is none. `variables` are the command's own. */
export function progressAtTerminal(
  { options }: Arguments,
  variables: { progress?: string; ansi?: string } = {},
): Progress | null {
  if (!process.stderr.isTTY) return null;
  const asked = [lastUse(options, "progress")?.value, variables.progress, process.env.BUILDKIT_PROGRESS];
  const mode = asked.find((each) => each && each !== "auto") ?? "auto";
  if (isOn(options, "quiet") || mode === "quiet" || mode === "none") return "quiet";
  if (mode !== "auto") return mode === "tty" ? "live" : "plain";
  const hasNoAnsi = isOn(options, "no-ansi") || (lastUse(options, "ansi")?.value ?? variables.ansi) === "never";
  // Whoever asks for Docker's debug output wants all of it.
  return process.env.TERM === "dumb" || hasNoAnsi || isOn(options, "debug") ? "plain" : "live";
}
