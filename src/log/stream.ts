import { createBuildKitReader } from "./buildkit.ts";
import { createFrameReader } from "./frame.ts";
import { builderStartedBy, createLegacyReader, type LegacyBuilder } from "./legacy.ts";
import { createMessages } from "./messages.ts";
import { createSteps, toStep } from "./steps.ts";
import { exportsOf, hasSucceeded } from "./transcript.ts";

interface Options {
  targets?: readonly string[];
  now?: () => number;
  wantedOutput?: readonly string[];
  /** Steps may have been cut out of it, and lines may have lost their marks. */
  saved?: boolean;
}

/** Tools that send the context themselves say so before BuildKit starts. */
const BUILDKIT_START = /^(?:#\d+ |\[\+\] Building |=> )/;
const MAX_UNFINISHED = 50;

/** What one stream showed, before its errors are picked out. It stays inside `log/`. */
export type Stream = ReturnType<ReturnType<typeof createStreamReader>["result"]>;

/** Reads one build from the lines of one stream. The caller adds the lines that are no progress to `messages`. */
export function createStreamReader({ targets, now, wantedOutput, saved = false }: Options) {
  const steps = createSteps(now, wantedOutput);
  const buildKit = createBuildKitReader(steps, saved, targets);
  const legacy = createLegacyReader(steps, saved);
  const frames = createFrameReader();
  const messages = createMessages();
  let builder: LegacyBuilder | null = null;

  /** `printed` is the line with its indentation, where the caller has removed that. */
  function readProgress(line: string, printed = line): boolean {
    const isFirst = steps.isEmpty();
    if (isFirst) builder = BUILDKIT_START.test(line) ? null : (builderStartedBy(line) ?? builder);
    if (builder) {
      if (!legacy.read(builder, line, printed)) return false;
      // A removal can follow a failure, when --force-rm is set.
      if (!line.includes(" intermediate container ")) messages.supersede(true);
      return true;
    }
    if (line === "" || !(buildKit.read(line) || frames.read(line))) return false;
    messages.supersede(!isFirst || !line.startsWith("#"));
    return true;
  }

  /** Buildah prints its steps on standard output, and leaves what a RUN prints on standard error there. */
  function takeFromStderr(line: string): boolean {
    if (builder !== "buildah") return false;
    if (!line.startsWith('Error: building at STEP "')) legacy.printInContainer(line);
    return true;
  }

  function result() {
    for (const step of steps.all()) if (step.status === "running") steps.stopClock(step);
    const all = steps.all().map((step) => toStep(step, targets));
    // The legacy builder does not say which step failed, and a RUN can print what looks like the next one.
    const unfinished = builder
      ? all.filter((step) => step.progress !== null || step === all.at(-1))
      : all.filter((step) => !hasSucceeded(step)).sort((a, b) => +(a.status === "failed") - +(b.status === "failed"));
    const named = all.filter(({ name }) => name);
    return {
      facts: { ...buildKit.facts, ...exportsOf(all), steps: named, legacy: builder !== null, frame: frames.result() },
      /** The steps that an error can be about, named or not. */
      unfinished: unfinished.slice(-MAX_UNFINISHED),
      ...messages.result(),
      ...legacy.facts,
    };
  }

  return { readProgress, takeFromStderr, messages, legacy, isLegacy: () => builder !== null, result };
}
