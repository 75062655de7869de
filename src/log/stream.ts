import { type BuildKitReader, createBuildKitReader } from "./buildkit.ts";
import { createFrameReader } from "./frame.ts";
import { createLegacyReader, LEGACY_START } from "./legacy.ts";
import { createMessages } from "./messages.ts";
import { createOtherBuilderReader, startsOtherBuilder } from "./other-builders.ts";
import { createSteps, toStep } from "./steps.ts";
import { hasSucceeded } from "./transcript.ts";

interface Options {
  targets?: readonly string[];
  now?: () => number;
  /** Steps may have been cut out. */
  hasGaps?: boolean;
  /** Gets each line that BuildKit's plain progress does not account for, and says whether it was progress. */
  readOther?(line: string, buildKit: BuildKitReader): boolean;
}

/** Tools that send the context themselves say so before BuildKit starts. */
const BUILDKIT_START = /^(?:#\d+ |\[\+\] Building |=> )/;
const MAX_UNFINISHED = 50;

/** What one stream showed, before its errors are picked out. It stays inside `log/`. */
export type Stream = ReturnType<ReturnType<typeof createStreamReader>["result"]>;

/** Reads one build from the lines of one stream. The caller adds the lines that are no progress to `messages`. */
export function createStreamReader({ targets, now, hasGaps = false, readOther }: Options) {
  const steps = createSteps(now);
  const buildKit = createBuildKitReader(steps, targets);
  /** Reads the builders whose RUN output has no prefix. */
  let legacy = createLegacyReader(steps, hasGaps);
  const frames = createFrameReader();
  const messages = createMessages();
  let isLegacy = false;

  /** `printed` is the line with its indentation, where the caller has removed that. */
  function readProgress(line: string, printed = line): boolean {
    const isFirst = steps.isEmpty();
    if (isFirst) isLegacy = isLegacy ? !BUILDKIT_START.test(line) : LEGACY_START.test(line);
    if (isFirst && startsOtherBuilder(line)) [isLegacy, legacy] = [true, createOtherBuilderReader(steps)];
    if (isLegacy) {
      if (!legacy.read(line, printed)) return false;
      // A removal can follow a failure, when --force-rm is set.
      if (!line.includes(" intermediate container ")) messages.supersede(true);
      return true;
    }
    if (line === "" || !(buildKit.read(line) || readOther?.(line, buildKit) || frames.read(line))) return false;
    messages.supersede(!isFirst || !line.startsWith("#"));
    return true;
  }

  function result() {
    for (const step of steps.all()) if (step.status === "running") steps.stopClock(step);
    const all = steps.all().map((step) => toStep(step, targets));
    // The legacy builder does not say which step failed, and a RUN can print what looks like the next one.
    const unfinished = isLegacy
      ? all.filter((step) => step.progress !== null || step === all.at(-1))
      : all.filter((step) => !hasSucceeded(step)).sort((a, b) => +(a.status === "failed") - +(b.status === "failed"));
    return {
      facts: { ...buildKit.facts, steps: all.filter(({ name }) => name), legacy: isLegacy, frame: frames.result() },
      /** The steps that an error can be about, named or not. */
      unfinished: unfinished.slice(-MAX_UNFINISHED),
      ...messages.result(),
      ...legacy.facts,
    };
  }

  return { readProgress, messages, legacy: () => legacy, isLegacy: () => isLegacy, result };
}
