import type { WriteStream } from "node:tty";
import truncate from "cli-truncate";
import { createLogUpdate } from "log-update";

/** A terminal that knows these shows what is between them at once. */
const [BEGIN_UPDATE, END_UPDATE] = ["\u001b[?2026h", "\u001b[?2026l"];
/** Measuring is slow, and no column holds more code units than this. */
const UNITS_PER_COLUMN = 8;
const LONGEST_STYLE = 100;

export type Screen = ReturnType<typeof createScreen>;

/**
 * Lines that stay, and below them a frame that is drawn in place.
 * The cursor is never hidden, so not even SIGKILL leaves the terminal without one.
 */
export function createScreen(stream: Pick<WriteStream, "columns" | "rows">, write: (text: string) => void) {
  let pending = "";
  // A pseudo-terminal that was given no size reports 0.
  const sink = {
    get columns() {
      return stream.columns || 80;
    },
    get rows() {
      return stream.rows || 24;
    },
    write(text: string) {
      pending += text;
    },
  };
  const update = createLogUpdate(sink as unknown as WriteStream, { showCursor: true });
  let drawn = { lines: [] as readonly string[], columns: sink.columns };

  /** A narrower window has wrapped the frame. Drawing it into nothing has log-update count its rows again. */
  function followResize(): void {
    if (drawn.columns === sink.columns || drawn.lines.length === 0) return;
    update.done();
    update(drawn.lines.join("\n"));
    pending = "";
    update.clear();
  }

  /** One column is spare, because a wide character at the cut is kept whole. */
  function fit(line: string): string {
    const start = line.slice(0, sink.columns * UNITS_PER_COLUMN + LONGEST_STYLE);
    return truncate(start === line ? line : `${start}…`, Math.max(1, sink.columns - 1));
  }

  return {
    fit,
    /** Of a frame, above the cursor's row. */
    height: () => Math.max(1, sink.rows - 1),
    draw(staying: readonly string[], frame: readonly string[]): void {
      followResize();
      // log-update patches a frame correctly only while it keeps its height.
      if (staying.length > 0 || frame.length !== drawn.lines.length) update.clear();
      pending += staying.map((line) => `${line}\n`).join("");
      drawn = { lines: frame.map(fit), columns: sink.columns };
      if (frame.length > 0) update(drawn.lines.join("\n"));
      if (pending) write(BEGIN_UPDATE + pending + END_UPDATE);
      pending = "";
    },
    /** Someone else has written below the frame, so the next one starts there. */
    leaveFrame(): void {
      update.done();
      drawn = { ...drawn, lines: [] };
    },
  };
}
