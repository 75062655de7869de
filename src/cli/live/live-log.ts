import type { Log, OwnStep, Write } from "../../core/session.ts";
import { followCommand, followDocker, type LiveReader } from "../../log/live.ts";
import { pacedWriter } from "../../pipeline/write-stream.ts";
import { createBoard } from "./board.ts";
import { frameRows, stepRow } from "./rows.ts";
import { createScreen, type Screen } from "./screen.ts";
import type { Style } from "./style.ts";

const FRAME_MS = 100;
const now = () => performance.now() / 1000;

export interface LiveLog extends Log {
  /** Takes the frame away, and ends with these lines. */
  close(lines: readonly string[]): void;
  /** Keeps the lines of a failure in the frame, while it waits for its verdict. */
  hold(lines: readonly string[]): void;
  waiting(): readonly string[];
  fits(line: string): boolean;
}

/** Draws on standard error, from the first message on. Until then the user may be typing a Dockerfile. */
export function createLiveLog(style: Style, redact: (text: string) => string, signal: AbortSignal): LiveLog {
  const [stdout, stderr] = [pacedWriter(process.stdout, signal), pacedWriter(process.stderr, signal)];
  const sort = createBoard();
  /** Each build of a run repeats Docker's warnings. */
  const said = new Set<string>();
  let screen: Screen | undefined;
  let timer: NodeJS.Timeout | undefined;
  let reader: LiveReader | null = null;
  let [staying, waiting, doing]: [string[], readonly string[], string] = [[], [], "Building"];
  let isClosed = false;

  function open(): Screen {
    if (screen) return screen;
    const opened = createScreen(process.stderr, stderr);
    timer = setInterval(draw, FRAME_MS).unref();
    process.stderr.on("resize", draw);
    // After Ctrl-Z, the shell has printed its prompt.
    process.on("SIGCONT", opened.leaveFrame);
    screen = opened;
    return opened;
  }

  /** Gives the steps that have ended their lines, and returns the others. */
  function settle(isOver = false) {
    const { ended, open: steps } = sort(reader?.steps() ?? [], isOver);
    staying.push(...ended.map((step) => open().fit(stepRow(step, style))));
    return steps;
  }

  function draw(): void {
    const frame = { steps: settle(), waiting, doing: signal.aborted ? "Stopping" : doing, seconds: now() };
    open().draw(staying.splice(0), isClosed ? [] : frameRows(frame, open().height(), style));
  }

  function say(lines: readonly string[]): void {
    settle();
    staying = [...staying, ...lines];
    draw();
  }

  const linesOf = (message: string, label = "") => {
    const [first, ...rest] = redact(message).split("\n").map(style.text);
    return [`${label}${first}`, ...rest];
  };

  function onMessage(stream: "stdout" | "stderr", line: string): void {
    if (stream === "stdout" ? !process.stdout.isTTY : said.has(line)) return;
    if (stream === "stderr") said.add(line);
    settle();
    staying.push(stream === "stderr" ? style.paint("yellow", style.text(line)) : style.text(line));
  }

  async function relay<T>(produce: (write: Write) => Promise<T>, _title?: string, step?: OwnStep<T>): Promise<T> {
    const current = step ? followCommand({ now, redact }, step.name) : followDocker({ now, redact }, onMessage);
    [reader, doing] = [current, step ? "Testing" : "Building"];
    // The verdict was to build again.
    waiting = [];
    draw();
    let hasPassed: boolean | undefined;
    try {
      const result = await produce(async (stream, text) => {
        current.write(stream, text);
        // A file or a pipe gets what it would get without a terminal.
        if (stream === "stdout" && !process.stdout.isTTY) await stdout(text);
      });
      if (!signal.aborted) hasPassed = step?.hasPassed(result);
      return result;
    } finally {
      current.end(hasPassed);
      settle(true);
      [reader, doing] = [null, "Working"];
      draw();
    }
  }

  return {
    isLive: true,
    info(message, role) {
      if (role === "progress") doing = message;
      say(role ? [] : linesOf(message));
    },
    warn: (message) => say(linesOf(message, `${style.paint(["bold", "yellow"], "warning")}: `)),
    notice: (message) => say(linesOf(message, `${style.paint(["bold", "cyan"], "notice")}: `)),
    hold(lines) {
      waiting = lines;
      draw();
    },
    relay,
    waiting: () => waiting,
    fits: (line) => open().fit(line) === line,
    close(lines) {
      isClosed = true;
      say(lines);
      clearInterval(timer);
    },
  };
}
