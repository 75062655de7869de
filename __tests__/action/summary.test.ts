import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { renderSummary } from "../../src/github/summary.ts";
import { remedy } from "../../src/health/remedy.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";
import { stepNamed } from "../log/steps.ts";

const noExtras = { redact: createRedactor(["hunter2"]), debug: null, cacheNotes: [] };
const shown = (html) =>
  html
    .replaceAll("&nbsp;", " ")
    .replace(/<\/t[dh]>/g, "|")
    .replace(/<[^>]+>/g, "")
    .trim()
    .split("\n");

const tagged = (...tags) => ({ context: ".", flags: tags.map((value) => ({ name: "tag", value })), env: {} });
const loaded = (tags) => ({
  request: tagged(...tags),
  status: "finished",
  deliveries: tags.map((name) => ({
    kind: "load",
    name,
    state: "verified",
    digest: `sha256:${"ab".repeat(32)}`,
    size: 4_200_000,
  })),
});

const success = {
  ...outcomeOf(createFailure("unknown", "", "")),
  diagnosis: null,
  attempts: [{ durationMs: 75_000, failure: null, remedies: [] }],
  targets: [loaded(["app:1", "app:2"])],
  transcript: {
    steps: [
      stepNamed("[1/3] FROM base", "done", 0),
      stepNamed("[2/3] COPY . .", "cached", null),
      stepNamed("exporting to image", "done", 2),
      stepNamed("[3/3] RUN login hunter2", "done", 70),
    ],
  },
  cacheMisses: [
    { step: "[3/3] RUN login hunter2", steps: 1, durationMs: 70_000, cause: "no record", isNotable: false },
  ],
};

test("a plain success is four lines", () => {
  expect(shown(renderSummary(success, noExtras))).toEqual([
    "✅ Built app:1 in 1 min 15 s",
    "Loaded and verified image abababababab (4.2 MB) as app:1, app:2",
    "1 of 2 steps cached; the slowest took 1 min 10 sTime|Step|1 min 10 s|[3/3] RUN login ***|2.0 s|exporting to image|",
    "The cache missed in 1 stageFirst step not cached|Steps from there|Their time|Why|[3/3] RUN login ***|1|1 min 10 s|no record|",
  ]);
});

test("a healed build shows what each remedy removed", () => {
  const remedies = [
    remedy("prune-targeted", { removed: ["a", "b"], freedBytes: 2000 }),
    remedy("remove-images", { removed: ["base:1"] }),
  ];
  const first = { durationMs: 1000, failure: createFailure("engine/cache-corrupt", "a layer is gone", ""), remedies };
  const text = shown(renderSummary({ ...success, attempts: [first, ...success.attempts] }, noExtras)).join("\n");
  expect(text).toContain("Recovered from engine/cache-corrupt on attempt 2");
  expect(text).toMatch(
    /1\|1.0 s\|.*a layer is gone\|pruned 2 cache records, 2 kB; removed the damaged image base:1\|2\|.*succeeded/,
  );
});

test("a failed RUN names the team, the source, the output and the hint", () => {
  const failure = createFailure("run/exit", "RUN failed with exit code 2", "look", { file: "api/Dockerfile", line: 9 });
  const diagnosis = { ...diagnosisOf(failure), source: ["RUN make \\", "  test"], output: ["FAIL"] };
  expect(shown(renderSummary({ ...outcomeOf(failure), diagnosis }, noExtras))).toEqual([
    "❌ Build failed: the application team should act",
    "RUN failed with exit code 2 (run/exit) at api/Dockerfile:9",
    " 9 | RUN make \\&#10;10 |   test",
    "Its output ended with:",
    "FAIL",
    "Help: look",
  ]);
});

/** A summary with `text` in every place that a build or a user can reach, `count` times where there are lists. */
function summaryFullOf(text, count) {
  const many = (item) => Array(count).fill(item);
  const failure = createFailure("run/exit", text, `${text} buildmedic debug ${text}`, {
    file: text,
    line: 1,
    step: text,
  });
  const attempt = { durationMs: 1, failure, remedies: [remedy("remove-images", { removed: many(text) })] };
  const outcome = {
    ...success,
    diagnosis: {
      ...diagnosisOf(failure),
      source: many(text),
      output: many(text),
      onbuild: true,
      debugCommand: `buildmedic debug ${text}`,
    },
    attempts: Array(20).fill(attempt),
    targets: [loaded(many(text))],
    transcript: { steps: many(stepNamed(`[1/1] RUN ${text}`, "done", 1)) },
  };
  return renderSummary(outcome, {
    ...noExtras,
    debug: { notes: many(text), output: many(text) },
    cacheNotes: many(text),
  });
}

test("text from the build stays text", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const tagsIn = (summary) => markdown.render(summary).match(/<[^>]*>/g);
  const pieces = [
    "\n\n",
    "\r",
    "</pre>",
    "</code>",
    "<img src=x>",
    "<!--",
    "```",
    "# h",
    "[a](b)",
    "|",
    "**b**",
    "&lt;",
    " ",
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }), (text) => {
      expect(tagsIn(summaryFullOf(text, 2))).toEqual(tagsIn(summaryFullOf("plain", 2)));
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("a secret that only the runner knows is spelled as the runner masks it", () => {
  expect(summaryFullOf(`it's <"&">`, 1)).toContain("<code>it&apos;s &lt;&quot;&amp;&quot;&gt;</code>");
});

test("no log makes it larger than the runner allows", () => {
  expect(Buffer.byteLength(summaryFullOf('"'.repeat(20_000), 2000))).toBeLessThan(1024 * 1024);
});

test.each([
  [remedy("wait"), "Nobody needs to act."],
  [remedy("prune-targeted"), "Nobody needs to act."],
  [remedy("prune-targeted", { ok: false }), "the platform team should check the runner."],
  [remedy("no-cache"), "the platform team should check it."],
  [remedy("skip-cache-import"), "or builds stay slow."],
  [remedy("skip-cache-export"), "or builds get slower."],
])("after %j, the verdict ends with %j", (done, ending) => {
  const first = { durationMs: 1, failure: createFailure("engine/cache-corrupt", "", ""), remedies: [done] };
  const [, verdict] = shown(renderSummary({ ...success, attempts: [first, ...success.attempts] }, noExtras));
  expect(verdict.endsWith(ending), verdict).toBe(true);
});

test("the step that failed is listed, however quick it was", () => {
  const slow = [1, 2, 3, 4, 5, 6].map((number) => stepNamed(`[${number}/7] RUN slow`, "done", 10));
  const transcript = { steps: [...slow, stepNamed("[7/7] RUN false", "failed", 0)] };
  const summary = renderSummary({ ...outcomeOf(createFailure("run/exit", "", "")), transcript }, noExtras);
  expect(shown(summary).at(-1)).toMatch(/\[5\/7\] RUN slow\|0.0 s\|\[7\/7\] RUN false \(failed\)\|$/);
});
