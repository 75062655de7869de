// Pure. Where several checks fail, their reports run together in the log. The metadata keeps them apart.
import type { Errors } from "./blame.ts";
import type { fieldsFor } from "./metadata.ts";

/** The metadata's `result.json`, from `--call=check`. */
export interface CheckResult {
  warnings?: { ruleName: string; description?: string; detail?: string; url?: string; location?: Location }[] | null;
  buildError?: { message: string; location?: Location };
}
export type Location = { ranges?: { start?: { line?: number } }[] };

/** In the words that a build has for them. */
export function errorsOfCheck(fields: ReturnType<typeof fieldsFor>): Errors {
  const { warnings, buildError } = (fields?.["result.json"] ?? {}) as CheckResult;
  const rules = new Set(warnings?.map(({ ruleName }) => ruleName));
  const text = buildError?.message ?? `lint violation found for rules: ${[...rules].join(", ")}`;
  const line = (buildError ?? warnings?.[0])?.location?.ranges?.[0]?.start?.line;
  return {
    errors: [{ text, certain: true, amidOutput: false, process: null, target: null, step: null, output: [] }],
    failedStep: null,
    frame: line ? { file: "", line, endLine: line, source: [] } : null,
  };
}
