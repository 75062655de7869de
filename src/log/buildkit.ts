import { pushBounded } from "./lines.ts";
import { FINAL_ERROR } from "./messages.ts";
import type { StepRecord, Steps } from "./steps.ts";
import type { Transcript } from "./transcript.ts";

export const NUMBERED = /^#(\d{1,9})(?: |$)/;
/** BuildKit stamps every line of a step's output with its seconds, which nothing of its own starts with. */
export const STAMP = /^\d{1,9}\.\d{0,3}(?: |$)/;
const BUILDER = /^building with "([^"]+)" instance using (\S+) driver/;
const PUSHED = /^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;
const EXPORTED = /^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
const CONFIG = /^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;
/** Pasting into Markdown can eat the `>`. */
const SUMMARY = /^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
/** Pasting into Markdown can eat the arrow of a terminal's row. */
const TERMINAL_ROW = /^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/;
/** What follows a step's repeated output, when the rule between them was cut. */
const AFTER_SUMMARY = /^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/;
const MAX_PUSHED = 2000;
const MAX_CONFIGS = 100;
/** Enough for 100 targets with 200 tags each. */
const MAX_EXPORT_LINES = 25_000;

/**
 * Reads BuildKit's plain progress. `read` says whether the line was part of it. Only a `saved` log has a terminal's
 * rows, and lines that lost their rule or their number.
 */
export function createBuildKitReader(steps: Steps, saved: boolean, targets: readonly string[] = []) {
  const facts = { builder: null as Transcript["builder"] };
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
    } else if (!text.startsWith("...") && !text.startsWith("WARN: ")) readProgress(step, text);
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
    const { exported } = step;
    exported.digest = manifest ?? exported.digest;
    exported.hasIndex ||= text.startsWith("exporting manifest list ");
    if (exportLines++ >= MAX_EXPORT_LINES) return;
    if (config && !exported.configs.includes(config)) pushBounded(exported.configs, config, MAX_CONFIGS);
    if (name && digest) pushBounded(exported.pushed, { name, digest }, MAX_PUSHED);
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

  /** Rows have no numbers, so the same name is the same step. */
  function readRow(mark: string | undefined, row: string): void {
    const name = row.replace(/ \d{1,9}\.\ds$/, "").trimEnd();
    if (mark === "ERROR") fail(steps.at(name, name));
    else if (mark !== "=>") steps.at(name, name).status = mark === "CACHED" ? "cached" : mark ? "cancelled" : "done";
  }

  /** Early BuildKit repeated a command's output with no stamps. */
  function isBareOutput(line: string): boolean {
    const isCommand = summary !== null && /^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(summary.step.name);
    return isCommand && !AFTER_SUMMARY.test(line) && !FINAL_ERROR.test(line);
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
    const name = SUMMARY.exec(line)?.[1];
    const stamp = (summary || saved) && STAMP.exec(line);
    const row = saved && TERMINAL_ROW.exec(line);
    if (name && (followsRule || (saved && /^\[|^(?:ex|im)porting /.test(name)))) readSummary(name);
    else if (stamp) readOutput("0", line.slice(stamp[0].length));
    else if (row) readRow(row[1], row[2] ?? "");
    else if (saved && isBareOutput(line)) readOutput("0", line);
    else return false;
    return true;
  }

  return { read, facts };
}
