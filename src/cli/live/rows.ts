// Pure. The lines of the steps, and the frame at the bottom of the screen.
import { type LiveStep, TAIL_LINES } from "../../log/live.ts";
import type { Style } from "./style.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const TIME_WIDTH = "cached".length;
const INDENT = " ".repeat(TIME_WIDTH + 3);

// biome-ignore format: a table
const MARKS = {
  running: ["▸", "cyan"], done: ["✓", "green"], cached: ["✓", "blue"], failed: ["✗", "red"], cancelled: ["-", "yellow"],
} as const;

export function stepRow(step: LiveStep, style: Style): string {
  const { status, seconds, phase } = step;
  // A cache that cannot be imported fails no build.
  const isHarmless = status === "failed" && phase === "cache-import";
  const [mark, colour] = MARKS[isHarmless ? "cancelled" : status];
  const time = status === "cached" ? status : clock(seconds);
  const name = withShortDigests(style.text(step.name));
  const note = isHarmless ? "not imported: " : status === "cancelled" ? "cancelled: " : "";
  const title = status === "cached" ? style.paint("dim", name) : colour === "red" ? style.paint("red", name) : name;
  return `${style.paint(colour, `${mark} ${time.padStart(TIME_WIDTH)}`)} ${style.paint(colour, note)}${title}`;
}

export interface Frame {
  steps: readonly LiveStep[];
  /** A failure that waits for its verdict. */
  waiting: readonly string[];
  /** What the run is doing, and for how long it has run. */
  doing: string;
  seconds: number;
}

/** At most `height` lines. The status goes first to get one, then the steps, then their output. */
export function frameRows({ steps, waiting, doing, seconds }: Frame, height: number, style: Style): string[] {
  const spinner = SPINNER.charAt(Math.floor(seconds * 10) % SPINNER.length);
  const running = steps.filter(({ status }) => status === "running");
  const listed = (steps.length < height ? steps : running).slice(0, height - 1);
  const unlisted = running.filter((step) => !listed.includes(step)).length;
  const status = `${style.text(doing)}${unlisted > 0 ? `, ${unlisted} more running` : ""}`;
  const footer = style.paint("bold", `${spinner} ${clock(seconds).padStart(TIME_WIDTH)} ${status}`);

  const room = height - 1 - listed.length;
  const talking = running.filter(({ tail }) => tail.length > 0).length;
  const share = Math.min(TAIL_LINES, Math.floor(room / Math.max(1, talking)));
  const rows = listed.flatMap((step) => [
    stepRow(step, style),
    ...(step.status === "running" && share > 0 ? step.tail.slice(-share) : []).map(
      (line) => `${INDENT}${style.paint("dim", `│ ${withShortDigests(style.text(line))}`)}`,
    ),
  ]);
  return [...waiting.slice(0, height - 1 - rows.length), ...rows, footer];
}

/** `0.4s`, `12m05s`, `3h20m`. */
function clock(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(1)}s`;
  const [whole, units] = seconds < 6000 ? [seconds, "ms"] : [seconds / 60, "hm"];
  return `${Math.floor(whole / 60)}${units[0]}${String(Math.floor(whole % 60)).padStart(2, "0")}${units[1]}`;
}

export function withShortDigests(text: string): string {
  return text.replace(/(sha256:[0-9a-f]{12})[0-9a-f]{52}/g, "$1");
}
