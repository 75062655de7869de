import type { CheckResult, Location } from "../bake/failed-check.ts";
import { metadataField } from "../job/result.ts";
import type { Target } from "../job/target.ts";
import type { Annotator } from "./annotator.ts";
import { findDockerfile } from "./repository-path.ts";
import type { StepState } from "./step-state.ts";

/** From a build, with its text in base64. */
interface BuildWarning {
  short?: string;
  detail?: readonly string[];
  url?: string;
  sourceInfo?: unknown;
  range?: Location["ranges"];
}

interface CheckWarning {
  title: string;
  message: string;
  url?: string;
  line?: number;
}

/** The runner keeps a step's first ten warnings, so these come after those of recovery. */
export async function annotateBuildChecks(
  targets: readonly Target[],
  { run, redact }: Pick<StepState, "run" | "redact">,
  annotator: Annotator,
): Promise<void> {
  // A build for several platforms repeats each one, and so do targets that share a Dockerfile.
  const seen = new Set<string>();
  for (const target of targets) {
    const warnings = checkWarningsOf(target);
    if (warnings.length === 0) continue;
    const { file, location } = await findDockerfile(target.request, run);
    for (const { title, message, url, line } of warnings) {
      const key = `${location}:${line} ${message}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const where = file ? "" : `, ${line ? `at line ${line} of` : "in"} ${location}`;
      annotator.add("warning", {
        message: redact(`${message}${where}${url ? `\nSee ${url}` : ""}`),
        title: redact(title),
        ...(file && { file: redact(file), startLine: line }),
      });
    }
  }
}

function checkWarningsOf(target: Target): CheckWarning[] {
  const decode = (base64 = "") => Buffer.from(base64, "base64").toString();
  const fromBuild = (metadataField(target, "buildx.build.warnings") ?? []) as readonly BuildWarning[];
  const fromCheck = (metadataField(target, "result.json") as CheckResult | undefined)?.warnings ?? [];
  const warnings = [
    ...fromBuild
      .filter(({ short, sourceInfo }) => short && sourceInfo)
      .map(({ short, detail, url, range }) => ({
        title: (detail ?? []).map((part) => decode(part)).join(" "),
        message: decode(short).replace(/ \(line \d+\)$/, ""),
        url,
        line: range?.[0]?.start?.line,
      })),
    ...fromCheck.map(({ ruleName, description = "", detail, url, location }) => ({
      title: description,
      message: `${ruleName}: ${detail ?? description}`,
      url,
      line: location?.ranges?.[0]?.start?.line,
    })),
  ];
  return warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
