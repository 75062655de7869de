import { Refusal } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { inspectImage, listImages } from "../docker/images.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { pushBounded, visibleText } from "../log/lines.ts";
import type { BuildRequest } from "../request/request.ts";
import { failureOfDebugBuild, onFailedPlatform, runDebugBuild } from "./debug-build.ts";
import { copyFiles, prepareCollection } from "./files/copy-files.ts";
import { cleanOld, cleanOwn, debugImages } from "./images/clean.ts";
import { LABEL, newDebugId } from "./images/label.ts";
import { dockerfileToDebug, positionOfFailure } from "./position.ts";
import { describeRerun, type Rerun } from "./rewrite/rerun.ts";
import type { DebugBuild } from "./rewrite/rewrite.ts";
import { missingForImages } from "./shell/in-builder.ts";

/** The inputs `debug-commands`, `debug-image` and `debug-files`. */
export interface DebugOptions {
  commands: string | null;
  tag: string | null;
  files: readonly string[];
}

export interface RerunOptions extends DebugOptions {
  seconds: number;
  /** The step failed on the legacy builder. */
  legacy: boolean;
}

/** Redacted plain text. */
export interface DebugResult {
  /** The tag, when an image was loaded under it. */
  image: string | null;
  /** Of the copied files, when there are any. */
  folder: string | null;
  /** The step passed when it was run again. */
  hasPassed: boolean;
  notes: string[];
  /** The last lines that the commands printed. */
  output: string[];
}

/** More than a summary shows, so that it can tell when there was more. */
const KEPT_LINES = 200;
const CLEAN_UP_SECONDS = 30;

/** Runs a failed RUN again without a terminal, for commands inside it, its files and its image. Never throws. */
export async function debugFailedStep(
  session: Session,
  request: BuildRequest,
  diagnosis: Diagnosis,
  options: RerunOptions,
): Promise<DebugResult> {
  const id = newDebugId();
  const limited = withTimeLimit(session, options.seconds);
  const result: DebugResult = { image: null, folder: null, hasPassed: false, notes: [], output: [] };
  const troubles: string[] = [];
  try {
    await rerunStep(limited, request, diagnosis, { ...options, id }, result, troubles);
  } catch (error) {
    if (session.signal.aborted) result.notes.push("The debug build was cancelled.");
    else if (limited.signal.aborted) troubles.push(`The debug build was stopped after ${options.seconds} s.`);
    else troubles.push(sentence(error));
  }
  for (const note of result.notes) session.log.info(note);
  for (const trouble of troubles) session.log.warn(trouble);
  await cleanOwn(withTimeLimit(session, CLEAN_UP_SECONDS), id);
  await cleanOld(withTimeLimit(session, CLEAN_UP_SECONDS));
  return { ...result, notes: [...result.notes, ...troubles].map(session.redact) };
}

/** Fills in `result` and `troubles` as it goes, so that a timeout keeps what was printed. */
async function rerunStep(
  session: Session,
  request: BuildRequest,
  diagnosis: Diagnosis,
  { id, commands, tag: wanted, files, legacy }: RerunOptions & { id: string },
  result: DebugResult,
  troubles: string[],
): Promise<void> {
  const position = positionOfFailure(await dockerfileToDebug(session, request), diagnosis);
  const missing = wanted && (await missingForImages(session, request));
  const tag = wanted && !missing && (await canTakeTag(session, wanted)) ? wanted : null;
  if (missing) troubles.push(`No debug image was made: debug-image needs ${missing}.`);
  else if (tag !== wanted)
    result.notes.push(`No debug image was made: ${wanted} already names an image that is not one.`);
  const giveUpFiles = (error: unknown) => {
    session.signal.throwIfAborted();
    troubles.push(`debug-files could not be copied: ${messageOf(error)}`);
    return null;
  };
  if (!tag && !commands && files.length === 0) return;

  session.log.info("Running the failed step again, to debug it.");
  const rerun: Rerun = { failedCommand: diagnosis.command, commands, step: "must-fail", keep: false };
  const plain: DebugBuild = { id, request, position, rerun, keepArgs: true, tools: null, tag };
  const located = await onFailedPlatform(session, plain, diagnosis);
  const collection =
    files.length > 0 ? await prepareCollection(session, located, files, legacy).catch(giveUpFiles) : null;
  if (!tag && !commands && !collection) return;

  const keep = Boolean(tag || (collection && legacy));
  const build: DebugBuild = { ...located, rerun: { ...rerun, collect: collection?.inStep, keep } };
  const title = commands ? "debug-commands, in the failed step" : undefined;
  const run = await session.log.relay((write) => {
    const show = (line: string) => {
      pushBounded(result.output, session.redact(visibleText(line)), KEPT_LINES);
      return write("stdout", `${line}\n`);
    };
    return runDebugBuild(session, build, show);
  }, title);

  const { stepCode, commandsCode } = run;
  result.hasPassed = stepCode === "0";
  if (stepCode !== null) result.notes.push(describeRerun(stepCode, diagnosis.failure.runExitCode));
  session.signal.throwIfAborted();
  if (stepCode === null) throw failureOfDebugBuild(run, build);
  if (stepCode === "0") return void result.notes.push("That left no failed step to debug.");
  if (commandsCode !== null && commandsCode !== "0") result.notes.push(`debug-commands exited with ${commandsCode}.`);

  const loaded = tag && run.exitCode === 0 ? await listImages(session, `${LABEL}=${id}`) : [];
  if (loaded.some(({ tags }) => tags.length > 0)) {
    result.image = tag;
    result.notes.push(
      `The failed step is loaded as ${tag}. It holds whatever the step wrote, so treat it as sensitive.`,
    );
  }
  if (collection) {
    if (legacy && !run.imageId) throw failureOfDebugBuild(run, build);
    const copied = await copyFiles(session, build, collection.patterns, legacy ? run.imageId : null).catch(giveUpFiles);
    result.folder = copied?.folder ?? null;
    result.notes.push(...(copied?.notes ?? []));
  }
  if (tag && !result.image) throw failureOfDebugBuild(run, build);
}

/** A tag may be taken from an earlier debug image, and from nothing else. */
async function canTakeTag(session: Session, tag: string): Promise<boolean> {
  const holder = await inspectImage(session, tag);
  if (!holder) return true;
  const labelled = (await listImages(session, LABEL)).filter(({ id }) => id === holder.id);
  return (await debugImages(session, labelled)).length > 0;
}

function sentence(error: unknown): string {
  const text =
    error instanceof Refusal ? `${error.message}; ${error.failure.hint}` : `debugging failed: ${messageOf(error)}`;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
