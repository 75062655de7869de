// A workflow run's log holds many jobs, one after another or line by line. Each is read as a log of its own.
import { createLineSplitter } from "../lines.ts";
import { createSavedRecorder, type SavedLog } from "./recorder.ts";
import { jobOf, withPlainSpacing } from "./tidy.ts";

export interface JobLog {
  /** Null in a log that names no jobs. */
  job: string | null;
  log: SavedLog;
  /** The runner says that one of its steps failed. */
  hasFailed: boolean;
}

/** The characters that all open jobs may hold, and the least and the most that one recorder is taken to hold. */
const ROOM = { all: 64e6, least: 100e3, most: 8e6 };

/** `onEnd` can get a job in parts: after a failed step, and when the job that was silent longest is ended to bound memory. */
export function createJobsRecorder(onEnd: (ended: JobLog) => void) {
  let started = 0;
  const start = () => ({ recorder: createSavedRecorder(), order: started++, size: 0, hasFailed: false });
  const open = new Map<string | null, ReturnType<typeof start>>();
  let current: string | null = null;
  let held = 0;

  function end(job: string | null, { recorder, size, hasFailed }: ReturnType<typeof start>): void {
    open.delete(job);
    held -= size;
    onEnd({ job, log: recorder.finish(), hasFailed });
  }

  const splitter = createLineSplitter((line) => {
    // A line without a job is the rest of the one before it.
    const job = jobOf(line) ?? current;
    const earlier = open.get(job);
    // Only a recorder's last build is kept, and the steps after a failed one may build too.
    if (earlier?.hasFailed && line.includes("##[group]Run ")) end(job, earlier);
    const state = open.get(job) ?? start();
    if (job !== current) open.delete(job);
    open.set(job, state);
    current = job;
    state.recorder.read(line);
    state.hasFailed ||= line.includes("##[error]");
    const size = Math.min((state.size || ROOM.least) + line.length, ROOM.most);
    held += size - state.size;
    state.size = size;
    if (held <= ROOM.all) return;
    for (const oldest of open) if (held > ROOM.all) end(...oldest);
  });
  return {
    write: (text: string) => splitter.write(withPlainSpacing(text)),
    finish(): void {
      splitter.end();
      if (open.size === 0) open.set(null, start());
      for (const each of [...open].sort(([, a], [, b]) => a.order - b.order)) end(...each);
    },
  };
}
