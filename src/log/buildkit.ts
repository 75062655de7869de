import { pushBounded } from "./lines.ts";
import type { StepRecord, Steps } from "./steps.ts";
import type { Step, Transcript } from "./transcript.ts";

export const NUMBERED = /^#(\d{1,9})(?: |$)/;
/** BuildKit stamps every line of a step's output with its seconds, which nothing of its own starts with. */
export const STAMP = /^\d{1,9}\.\d{0,3}(?: |$)/;
const BUILDER = /^building with "([^"]+)" instance using (\S+) driver/;
const PUSHED = /^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;
const EXPORTED = /^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
const CONFIG = /^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;
/** Pasting into Markdown can eat the `>`. */
export const SUMMARY = /^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
const MAX_PUSHED = 2000;
const MAX_CONFIGS = 100;
/** Enough for 100 targets with 200 tags each. */
const MAX_EXPORT_LINES = 25_000;

export type BuildKitReader = ReturnType<typeof createBuildKitReader>;

/** Reads BuildKit's plain progress. `read` says whether the line was part of it. */
export function createBuildKitReader(steps: Steps, targets: readonly string[] = []) {
  const exported = { configs: [] as string[], hasIndex: false };
  const facts = { builder: null as Transcript["builder"], pushed: [] as Transcript["pushed"][number][], exported };
  let exportLines = 0;
  let afterRule = false;
  /** The step whose last output is being repeated under `> NAME:`, and whether we have that output already. */
  let summary: { step: StepRecord; repeats: boolean } | null = null;
  const byName = new Map<string, StepRecord>();
  let lastNamed: StepRecord | null = null;
  let lastFailed: StepRecord | null = null;

  function readNumbered(id: string, text: string): void {
    summary = null;
    if (id === "0") {
      const [, name, driver] = BUILDER.exec(text) ?? [];
      if (name && driver) facts.builder ??= { name, driver };
      return;
    }
    const step = steps.at(id);
    lastNamed = step;
    if (text === "CACHED") step.status = "cached";
    else if (text === "CANCELED") {
      step.status = "cancelled";
      steps.stopClock(step);
    } else if (/^DONE(?: [\d.]+s)?$/.test(text)) {
      step.status = "done";
      step.seconds = Number.parseFloat(text.slice(5)) || 0;
    } else if (text.startsWith("ERROR: ")) {
      steps.note(step, "error", text.slice(7));
      fail(step);
    } else if (text !== "..." && !text.startsWith("WARN: ")) readProgress(step, text);
  }

  function readProgress(step: StepRecord, text: string): void {
    // Bake renames a shared step whenever another target reports on it. No progress line starts with a bracket.
    const isName = step.name === "" || text === step.name || (targets.length > 1 && text.startsWith("["));
    if (isName && step.name !== "" && step.status !== "failed") step.status = "running";
    steps.note(step, isName ? "name" : "progress", text);
    readExport(step, text);
  }

  /** Each output has a step of its own, and may have a digest of its own. */
  function readExport(step: StepRecord, text: string): void {
    const [manifest, config] = [EXPORTED.exec(text)?.[1], CONFIG.exec(text)?.[1]];
    const [, name, digest = step.exported?.digest] = PUSHED.exec(text) ?? [];
    if (!manifest && !config && !(name && digest)) return;
    step.exported ??= { digest: null, configs: [], hasIndex: false, pushed: [] };
    step.exported.digest = manifest ?? step.exported.digest;
    const own = exportLines++ < MAX_EXPORT_LINES ? [step.exported] : [];
    for (const each of [exported, ...own]) {
      if (config && !each.configs.includes(config)) pushBounded(each.configs, config, MAX_CONFIGS);
      each.hasIndex ||= text.startsWith("exporting manifest list ");
    }
    for (const { pushed } of [facts, ...own]) if (name && digest) pushBounded(pushed, { name, digest }, MAX_PUSHED);
  }

  function readOutput(id: string, text: string, stamp = ""): void {
    if (summary?.repeats) return;
    // Some versions of buildx number the first lines of a step 0.
    const step = summary?.step ?? (id === "0" ? lastNamed : null) ?? steps.at(id);
    step.stamp = stamp;
    steps.print(step, text);
  }

  function fail(step: StepRecord): void {
    step.status = "failed";
    steps.stopClock(step);
    lastFailed = step;
    if (byName.size > 100) byName.clear();
    byName.set(step.name, step);
  }

  function readSummary(name: string): void {
    // The failed step's first line may be missing, or this one may be incomplete.
    const headless = lastFailed && !/^\[|^(?:ex|im)porting (?:to|cache)/.test(lastFailed.name) ? lastFailed : null;
    const isImport = name.includes("importing cache manifest");
    const begun = lastFailed?.name.startsWith(name) ? lastFailed : headless;
    const step = byName.get(name) ?? (isImport ? null : begun) ?? steps.at(name, name);
    steps.note(step, "name", name);
    fail(step);
    if (!isImport) lastFailed = null;
    summary = { step, repeats: !step.output.isEmpty() };
  }

  /** For progress without numbers, where the same name is the same step. */
  function setStatus(name: string, status: Step["status"]): void {
    const step = steps.at(name, name);
    step.status = status;
    if (status === "failed") fail(step);
  }

  function read(line: string): boolean {
    const followsRule = afterRule;
    afterRule = line === "------";
    const numbered = NUMBERED.exec(line);
    if (numbered) {
      const text = line.slice(numbered[0].length);
      const stamp = STAMP.exec(text);
      if (stamp) readOutput(numbered[1] ?? "", text.slice(stamp[0].length), stamp[0]);
      else readNumbered(numbered[1] ?? "", text);
      return true;
    }
    if (afterRule) {
      summary = null;
      return true;
    }
    const name = followsRule && SUMMARY.exec(line)?.[1];
    const stamp = summary && STAMP.exec(line);
    if (name) readSummary(name);
    else if (stamp) readOutput("0", line.slice(stamp[0].length));
    return Boolean(name || stamp);
  }

  return { read, readSummary, readOutput, setStatus, summarised: () => summary?.step.name, facts };
}
