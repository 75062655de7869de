import { isAbsolute, relative } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Log } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { pacedWriter } from "../pipeline/write-stream.ts";
import type { BuildRequest } from "../request/request.ts";
import { withoutEscapes } from "./live/style.ts";

/** Our own messages go to stderr, which leaves stdout to the build's results. */
export function createTerminalLog(signal: AbortSignal): Log {
  const streams = { stdout: pacedWriter(process.stdout, signal), stderr: pacedWriter(process.stderr, signal) };
  return {
    info: (message) => void streams.stderr(`${message}\n`),
    warn: (message) => void streams.stderr(`warning: ${message}\n`),
    // The build may have left its line unfinished.
    notice: (message) => void streams.stderr(`\nnotice: ${message}\n`),
    relay: (produce) => produce((stream, text) => streams[stream](text)),
  };
}

/** No escape sequence that a build prints reaches a terminal. Without them, a secret may be whole again. */
export function onlyText(log: Log, redact: Redactor): Log {
  return {
    ...log,
    relay: (produce) =>
      log.relay((write) =>
        produce((stream, text) => write(stream, process[stream].isTTY ? redact(withoutEscapes(text)) : text)),
      ),
  };
}

export function onlyWarnings({ warn, notice }: Log): Log {
  return { info() {}, warn, notice, relay: (produce) => produce(async () => {}) };
}

/** Bake's standard output holds nothing but results, such as those of `--check`. */
export function onlyWarningsAndResults(log: Log): Log {
  return {
    ...onlyWarnings(log),
    relay: (produce) =>
      log.relay((write) => produce(async (stream, text) => (stream === "stdout" ? write(stream, text) : undefined))),
  };
}

/** The Dockerfile's path from the working directory, or from the root of its repository. Null when it has neither. */
export function dockerfileName(request: BuildRequest): string | null {
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") return relative(".", origin.path);
  return origin.from === "git" ? origin.path : null;
}

export function withLocalFile(diagnosis: Diagnosis, request: BuildRequest): Diagnosis {
  const file = diagnosis.failure.line === null ? null : dockerfileName(request);
  const sources = diagnosis.failure.sources.map((source) =>
    isAbsolute(source.file) ? { ...source, file: relative(".", source.file) } : source,
  );
  return { ...diagnosis, failure: { ...diagnosis.failure, file, sources } };
}
