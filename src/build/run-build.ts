import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withoutStaleFiles } from "../context/stale/guard.ts";
import { hideCutSecrets } from "../core/redaction/cut-secrets.ts";
import { type ChunkFilter, redactChunks } from "../core/redaction/redact.ts";
import type { Session, Write } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import { inspectAnew } from "../docker/builder/builder.ts";
import { type Argv, type ProcessOptions, runProcess, type StreamName } from "../docker/process.ts";
import { translateEvents } from "../log/events.ts";
import { createRecorder } from "../log/recorder.ts";
import type { Transcript } from "../log/transcript.ts";
import { commandLine } from "../request/arguments.ts";
import { exportsNoImage, onlyEvaluates } from "../request/exports.ts";
import { withCredentialsInVariables } from "../request/hand-over.ts";
import { type BuildRequest, type FlagName, flagValue, withFlags, withoutFlags } from "../request/request.ts";
import { unknownFlagIn } from "../request/unsupported.ts";
import type { WatchedSession } from "./watch-silence.ts";

export interface Recording {
  /** Null when a signal ended Docker. */
  exitCode: number | null;
  transcript: Transcript;
}

export interface BuildRun extends Recording {
  /** The iidfile. A failed build writes none. */
  imageId: string | null;
  /** The metadata file's text, unredacted. Only buildx writes one. */
  metadata: string | null;
}

/** Runs one build. It ends early, without throwing, when the session's signal aborts. */
export function runBuild(
  session: Session,
  request: BuildRequest,
  write?: Write,
  readStdout?: ProcessOptions["readStdout"],
): Promise<BuildRun> {
  return withoutStaleFiles(session, new Map([["", request]]), ({ builds, env }) =>
    runGuarded(session, { ...(builds.get("") ?? request), env: { ...request.env, ...env } }, write, readStdout),
  );
}

async function runGuarded(
  session: Session,
  request: BuildRequest,
  write?: Write,
  readStdout?: ProcessOptions["readStdout"],
): Promise<BuildRun> {
  const folder = mkdtempSync(join(session.scratch, "build-"));
  const [iidfile, metadataFile] = [join(folder, "iid"), join(folder, "metadata.json")];
  let complete = withoutFlags(withCredentialsInVariables(request), "iidfile", "metadata-file");
  complete = withFlags(complete, { name: "metadata-file", value: metadataFile, optional: true });
  if (!exportsNoImage(request) && !onlyEvaluates(request)) {
    complete = withFlags(complete, { name: "iidfile", value: iidfile });
  }

  const env = { BUILDX_METADATA_WARNINGS: "true", BUILDKIT_PROGRESS: "plain", ...complete.env };
  const options = { ...request, env, readStdout };
  const builder = flagValue(request, "builder");
  const run = () => recordBuild(session, commandLine(complete, session.docker), builder, options, write);
  let recording = await run();
  for (let name = flagToDrop(recording, complete); name; name = flagToDrop(recording, complete)) {
    complete = withoutFlags(complete, name);
    recording = await run();
  }
  const [imageId, metadata] = await Promise.all([readIfWritten(iidfile), readIfWritten(metadataFile)]);
  return { ...recording, imageId, metadata };
}

/** A flag that only we wanted and this buildx does not know. Trying it spares every other build a version check. */
function flagToDrop({ exitCode, transcript }: Recording, request: BuildRequest): FlagName | null {
  if (!exitCode || transcript.steps.length > 0) return null;
  const name = unknownFlagIn(diagnose(transcript, exitCode));
  const flags = request.flags.filter((flag) => flag.name === name);
  return flags[0] && flags.every((flag) => flag.optional) ? flags[0].name : null;
}

type RecordOptions = Omit<ProcessOptions, "signal"> & {
  targets?: readonly string[];
  /** Rewrites standard error before anything reads it. */
  translate?: ChunkFilter;
};

/** Records a build or a Bake on the builder of that name. For a live log, it reads buildx's events. */
export async function recordBuild(
  session: WatchedSession,
  argv: Argv,
  name: string | null,
  options: RecordOptions,
  write?: Write,
): Promise<Recording> {
  const { docker, log, watch, redact, signal } = session;
  if (!log.isLive || !watch || !write || !docker.buildx) return record(session, argv, options, write);
  // Only the variable will do. With `--progress=rawjson`, buildx leaves out its warnings, Bake grants privileges that
  // `--allow` did not, and versions without that mode fail. With the variable they print plain progress.
  const [program, ...args] = argv;
  const auto: Argv = [program, ...args.with(args.indexOf("--progress=plain"), "--progress=auto")];
  const env = { ...options.env, BUILDKIT_PROGRESS: "rawjson" };
  const translate = translateEvents(redact);
  // No event names the builder. One of an unknown driver counts as shared, which limits what may be deleted.
  const done = new AbortController();
  const builder = inspectAnew(docker, name, AbortSignal.any([signal, done.signal])).then(
    ({ name, driver }) => ({ name, driver }),
    () => ({ name: name ?? "", driver: "unknown" }),
  );
  try {
    const { exitCode, transcript } = await record(session, auto, { ...options, env, translate }, write);
    return { exitCode, transcript: translate.hasEvents() ? { ...transcript, builder: await builder } : transcript };
  } finally {
    done.abort();
  }
}

/** Runs a Docker command, shows its redacted output and keeps what a diagnosis needs. */
export async function record(
  { signal, redact, watch, wantedOutput }: WatchedSession,
  argv: Argv,
  { targets, translate, ...options }: RecordOptions,
  write?: Write,
): Promise<Recording> {
  const recorder = createRecorder({ now: () => performance.now() / 1000, redact, targets, wantedOutput });
  const filters = { stdout: redactChunks(redact), stderr: redactChunks(redact) };
  const show = (stream: StreamName, text: string) => (text ? write?.(stream, text) : undefined);
  const take = (stream: StreamName, text: string) => {
    recorder.write(stream, text);
    return write && show(stream, filters[stream].push(text));
  };
  // The signal may have come while the files were listed.
  if (signal.aborted) return { exitCode: null, transcript: recorder.finish() };
  // Before the recorder, because single lines of a transcript no longer show where BuildKit cut them.
  const cuts = hideCutSecrets(redact);
  const watching = write && watch?.follow(recorder.steps);
  const exitCode = await runProcess(argv, { ...options, signal }, (stream, printed) => {
    const text = translate && stream === "stderr" ? translate.push(printed) : printed;
    const shown = take(stream, stream === "stderr" ? cuts.push(text) : text);
    return watching ? watching.read(stream, text, shown) : shown;
  }).finally(() => watching?.end());
  await take("stderr", cuts.push(translate?.flush() ?? "") + cuts.flush());
  await show("stdout", filters.stdout.flush());
  await show("stderr", filters.stderr.flush());
  return { exitCode, transcript: recorder.finish() };
}

export async function readIfWritten(path: string): Promise<string | null> {
  return (await readFile(path, "utf8").catch(() => "")).trim() || null;
}
