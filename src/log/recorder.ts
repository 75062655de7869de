import { errorIn, stepErrors, stepFor } from "./build-error.ts";
import { checkReports, finalError } from "./final-error.ts";
import { createLineSplitter, visibleText } from "./lines.ts";
import { createStreamReader, type Stream } from "./stream.ts";
import type { Transcript } from "./transcript.ts";

interface Options {
  /** Applied to a line before it is clipped. */
  redact?: (text: string) => string;
  /** The names of the job's targets, linked ones included. `docker build` has none. */
  targets?: readonly string[];
  /** A clock in seconds, for the steps that Docker does not time: those that fail, and the legacy builder's. */
  now?: () => number;
  /** A step's line that has one of these texts, in any letter case, is kept however long its output is. */
  wantedOutput?: readonly string[];
}

/** Older builders quote a failed command as it is, line breaks and all. */
const OPEN_COMMAND = /^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/;
const CLOSED_COMMAND = /\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;

/**
 * Turns a running build's output, in chunks of any size, into a transcript, in bounded memory. Only a line feed ends
 * a line, and each stream is read alone, so that a RUN's output cannot pass for Docker's.
 */
export function createRecorder(options: Options = {}) {
  const stdout = recordStream(options);
  const streams = { stdout, stderr: recordStream(options, stdout.takeFromStderr) };
  return {
    write: (stream: "stdout" | "stderr", text: string) => streams[stream].write(text),
    /** While the build runs. */
    steps: () => [...streams.stdout.steps().filter(({ legacy }) => legacy), ...streams.stderr.steps()],
    finish: () => transcriptOf(streams.stdout.finish(), streams.stderr.finish()),
  };
}

/** `isTaken` says that a line belongs to the other stream's steps, and so is no progress of this one. */
function recordStream({ redact, ...options }: Options, isTaken = (_line: string) => false) {
  const reader = createStreamReader(options);
  let quoting = false;
  const splitter = createLineSplitter((line) => {
    if (isTaken(line)) {
      // Podman's own error is the last that starts like this. What came before may be any RUN's.
      if (line.startsWith("Error: ")) reader.messages.supersede(false);
      return void reader.messages.add(visibleText(line.replaceAll("\r", " ")));
    }
    if (quoting || !reader.readProgress(line)) {
      const message = reader.isLegacy() ? line : visibleText(line.replaceAll("\r", " "));
      reader.messages.add(message);
      quoting ||= !reader.isLegacy() && message.startsWith("The command '");
    }
    if (!line.includes("executor failed running [") || reader.isLegacy()) return;
    quoting ||= OPEN_COMMAND.test(line) && !CLOSED_COMMAND.test(line);
  }, redact);
  return {
    write: splitter.write,
    takeFromStderr: reader.takeFromStderr,
    steps: () => reader.result().facts.steps,
    finish(): Stream {
      splitter.end();
      return reader.result();
    },
  };
}

function transcriptOf(out: Stream, err: Stream): Transcript {
  // The legacy builder prints its progress on standard output.
  const progress = out.facts.legacy && err.facts.builder === null && err.facts.steps.length === 0 ? out : err;
  const frame = err.facts.frame ?? out.facts.frame;
  const final = finalError(err);
  // `--call` reports on either stream, and puts its frames after its messages.
  const texts = final ? [final] : checkReports(frame ? [...err.earlier, ...out.earlier, ...out.messages] : []);
  const errors = [
    ...texts.map((text) => errorIn(progress, text, err.ranCommand)),
    ...stepErrors(progress, err.ranCommand),
  ];
  return { ...progress.facts, frame, errors, failedStep: stepFor(progress), whole: true };
}
