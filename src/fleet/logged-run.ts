// Pure. One line of a report log, as far as `buildmedic report` reads it.
import * as v from "valibot";

/** Only what the first release wrote is required. Kinds and actions are plain text, since later releases add some. */
function schema() {
  const text = v.nullish(v.string(), null);
  const milliseconds = v.nullish(v.pipe(v.number(), v.finite()), 0);
  const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
  const failure = v.nullable(
    v.object({ kind: v.string(), reason: text, owner: text, message: text, cause: text, step: text, target: text }),
  );
  const remedy = v.object({ action: v.string(), ok: v.boolean(), durationMs: milliseconds });
  const attempt = v.object({
    durationMs: milliseconds,
    failure,
    remedies: list(remedy),
    keptGoing: v.nullish(v.boolean(), null),
    sharedBuilder: v.nullish(v.string()),
  });
  const change = v.object({ kind: v.string(), name: v.string() });
  return v.object({
    version: v.literal(1),
    command: text,
    failure,
    attempts: v.array(attempt),
    context: v.nullish(v.object({ startedAt: text, repository: text, runner: text, driver: text }), {}),
    targets: list(v.object({ name: v.string(), status: v.string(), failure })),
    flakySteps: list(v.string()),
    cacheMisses: list(v.object({ step: text, reason: v.string(), changes: list(change), durationMs: milliseconds })),
  });
}

export type LoggedRun = v.InferOutput<ReturnType<typeof schema>>;
export type LoggedAttempt = LoggedRun["attempts"][number];
export type LoggedFailure = NonNullable<LoggedRun["failure"]>;

/** No text in a report has this, since JSON escapes its quotes. */
const START = '{"version":';

/** The returned function gives a line's runs, and in their place the reason for each part that it skips. */
export function lineReader(): (line: string) => (LoggedRun | string)[] {
  const run = schema();
  const read = (part: string): LoggedRun | string => {
    try {
      const json: unknown = JSON.parse(part);
      const { success, output } = v.safeParse(run, json, { abortEarly: true });
      if (success) return output;
      const isLater = v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), json);
      return isLater ? "a later release of buildmedic wrote it" : "it is not a report";
    } catch {
      return "it is cut short, or is not JSON";
    }
  };
  // A cut line has no line break, so the next report follows on the same line.
  return (line) =>
    line
      .split(START)
      .map((part, index) => (index === 0 ? part : START + part))
      .filter((part) => part.trim() !== "")
      .map(read);
}
