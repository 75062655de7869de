import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { publish } from "../../src/github/publish.ts";
import { createRunnerLog } from "../../src/github/runner-log.ts";
import { readWorkflowRun } from "../../src/github/workflow-run.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";
import { describeBare } from "../lab/vitest.js";
import { readCommands, readOutputs } from "../lab/workflow-commands.js";
import { stepNamed } from "../log/steps.ts";
import { rowsOf } from "./summary-rows.js";

const DIGEST = `sha256:${"ab".repeat(32)}`;
const numbers = (count) => Array.from({ length: count }, (_, index) => index);

function built(name, { fields = {}, tags = [`${name}:1`] } = {}) {
  return {
    name,
    request: { context: ".", flags: [], env: {} },
    status: "finished",
    deliveries: tags.map((tag) => ({ kind: "push", name: tag, state: "verified", digest: DIGEST })),
    metadata: JSON.stringify({ "containerimage.digest": DIGEST, ...fields }),
  };
}

function failed(name, { text = "RUN failed", sources = [] } = {}) {
  const failure = {
    ...createFailure("run/exit", text, text, { file: `${name}/Dockerfile`, line: 3 }),
    target: name,
    sources,
  };
  return {
    ...built(name, { tags: [] }),
    status: "failed",
    diagnosis: { ...diagnosisOf(failure), output: Array(200).fill(text) },
  };
}

afterEach(() => vi.unstubAllEnvs());

describeBare("a Bake's results", (lab) => {
  async function published(targets, { first = targets.find(({ diagnosis }) => diagnosis), warnings = [] } = {}) {
    const folder = lab.project({ output: "", summary: "" });
    vi.stubEnv("GITHUB_OUTPUT", join(folder, "output"));
    vi.stubEnv("GITHUB_STEP_SUMMARY", join(folder, "summary"));
    const attempts = [{ durationMs: 1000, failure: null, remedies: [] }];
    const outcome = {
      ...outcomeOf(createFailure("unknown", "", "")),
      diagnosis: first?.diagnosis ?? null,
      isBake: true,
      targets,
      attempts,
    };
    const state = {
      run: readWorkflowRun({}),
      isBake: true,
      outcome,
      redact: createRedactor(["hunter2"]),
      debug: null,
      cacheNotes: [],
    };
    let stdout = "";
    const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
      stdout += text;
      return true;
    });
    try {
      const log = createRunnerLog(new AbortController().signal);
      for (const warning of warnings) log.warn(warning);
      await publish(outcome, state, log.close());
    } finally {
      write.mockRestore();
    }
    const { commands, lines } = readCommands(stdout);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const messages = (level) => commands.flatMap(({ name, message }) => (name === level ? message : []));
    return {
      commands,
      messages,
      log: lines.join("\n"),
      outputs: readOutputs(read("output")),
      summary: read("summary"),
    };
  }

  test("each target has a row, the failed ones first, with the time of its own steps", async () => {
    const step = (target, seconds) => ({ ...stepNamed("[1/1] RUN make", "done", seconds), target });
    const { summary, outputs } = await published([
      {
        ...built("api", { fields: { note: "hunter2" } }),
        transcript: { steps: [step("api", 2), step("api", 1.5), step("web", 9)] },
      },
      { ...built("base", { tags: [] }), isOnlyLinked: true },
      {
        ...built("db"),
        status: "pending",
        deliveries: [{ kind: "push", name: "db:1", state: "pending", digest: null }],
      },
      failed("web"),
    ]);
    expect(summary).toContain("❌ Target <code>web</code> failed: the application team should act");
    expect(rowsOf(summary)).toEqual([
      ["web", "❌ failed: run/exit at web/Dockerfile:3 RUN failed", "", ""],
      ["db", "⏹️ interrupted", "", "Not pushed as db:1"],
      ["api", "✅ built", "3.5 s", `Pushed and verified ${DIGEST} as api:1`],
      ["base", "✅ built", "", "Only used by other targets"],
    ]);
    expect(JSON.parse(outputs.metadata)).toEqual({
      api: { "containerimage.digest": DIGEST, note: "***" },
      base: { "containerimage.digest": DIGEST },
    });
  });

  test("the first failure leads, and a source line that several name follows them once", async () => {
    const sources = [{ file: "main.go", line: 2, column: 1, message: "undefined: x" }];
    const targets = [failed("a", { sources }), failed("b", { sources })];
    const { commands, outputs } = await published(targets, { first: targets[1] });
    expect(commands.map(({ properties }) => properties.file)).toEqual(["b/Dockerfile", "a/Dockerfile", "main.go"]);
    expect(outputs["failure-target"]).toBe("b");
  });

  test("targets that fail in the same way share one annotation, and keep their own help", async () => {
    const inMatrix = (name, cause) => {
      const { diagnosis, ...target } = failed(name);
      const failure = { ...diagnosis.failure, file: "Dockerfile", cause, hint: `debug ${name}` };
      return { ...target, diagnosis: { ...diagnosis, failure, output: [`took ${name} s`] } };
    };
    const targets = [inMatrix("20", "FAIL a"), inMatrix("22", "FAIL b"), inMatrix("24", "FAIL a")];
    const { commands, messages, log } = await published([...targets, inMatrix("x", null), inMatrix("y", null)]);
    expect(commands.map(({ properties }) => properties.title)).toEqual(
      ["Targets 20, 24", "Target 22", "Target x", "Target y"].map((whose) => `${whose} failed`),
    );
    expect(messages("error")[0]).toMatch(/^cause: FAIL a\ntargets 20, 24: RUN failed.*help: debug 20$/s);
    expect(log).toContain("help, for target 24: debug 24");
  });

  test("ten failed targets have an annotation each", async () => {
    const { messages } = await published(numbers(10).map((index) => failed(`app${index}`)));
    expect(messages("error").map((message) => message.split(":")[0])).toEqual(
      numbers(10).map((index) => `target app${index}`),
    );
  });

  test("of a hundred failures and warnings, the last annotation says what is only in the log, where it stays text", async () => {
    const text = "##[set-output name=forged]1";
    const targets = numbers(100).map((index) => failed(`app${index}`, { text }));
    const { messages, commands, log, summary } = await published(targets, { warnings: numbers(100).map(String) });
    expect([messages("error").length, messages("warning").length, commands.length]).toEqual([10, 10, 20]);
    expect(messages("error")[9]).toMatch(
      /^91 more errors are only in the log.* app9, app10, app11, app12, app13 and 86 more\.$/,
    );
    expect(messages("warning")[9]).toMatch(/^91 more warnings are only in the log/);
    expect(log).toContain("error: app99/Dockerfile:3: target app99: ");
    expect(rowsOf(summary)).toHaveLength(100);
  });

  test("the longest rows leave the summary within the runner's limit, and none of the failures out", async () => {
    const text = '"'.repeat(5000);
    const tags = numbers(4).map((index) => `${index}${text}`);
    const targets = [...numbers(300).map((index) => built(`app${index}`, { tags })), failed("last", { text })];
    const { summary } = await published(targets);
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(rowsOf(summary)[0][0]).toBe("last");
    expect(summary).toContain(`no room for ${301 - rowsOf(summary).length} more targets`);
  });

  test.each([
    [100, true],
    [1000, false],
  ])(
    "with %i materials for each of a hundred targets, the outputs fit, and keep provenance: %s",
    async (count, isKept) => {
      const fields = {
        "buildx.build.provenance": { materials: numbers(count).map((index) => ({ uri: `pkg:docker/${index}` })) },
      };
      const { outputs, messages } = await published(numbers(100).map((index) => built(`app${index}`, { fields })));
      expect(2 * Object.values(outputs).join("").length).toBeLessThan(1_000_000);
      const metadata = Object.values(JSON.parse(outputs.metadata));
      expect(metadata).toEqual(Array(100).fill({ "containerimage.digest": DIGEST, ...(isKept && fields) }));
      expect(messages("warning")).toEqual(isKept ? [] : [expect.stringContaining("lacks buildx.build.provenance")]);
    },
  );
});
