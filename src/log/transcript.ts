import type { ProcessError } from "./process-error.ts";
import type { StepName } from "./step-name.ts";
import type { OutputLine } from "./step-output.ts";

export interface Step extends StepName {
  /** The 7 of `#7`, or what stands for it in a log without such numbers. */
  id: string;
  status: "running" | "done" | "cached" | "failed" | "cancelled";
  seconds: number | null;
  /** Its last lines, without BuildKit's prefixes or colour. */
  output: readonly string[];
  /** More of a step that may have failed: its last thousand lines, and the passages around earlier errors. */
  keptOutput: readonly OutputLine[];
  /** Its last progress line, such as `sending tarball`. */
  progress: string | null;
  /** From its `#N ERROR:` line. */
  error: string | null;
  /** Set on a step that exports an image. Its `digest` is that of the last manifest, which lists the others. */
  exported?: { digest: string | null; configs: string[]; hasIndex: boolean; pushed: Transcript["pushed"][number][] };
}

export interface Transcript {
  /** In the order in which they first appeared. */
  steps: readonly Step[];
  /** From buildx's first line, `#0 building with "NAME" instance using DRIVER driver`. */
  builder: { name: string; driver: string } | null;
  /** Manifests whose push finished, from `pushing manifest for NAME@DIGEST ... done`. */
  pushed: readonly { name: string; digest: string }[];
  /** The digests of the image configurations that were written, and whether an index lists their manifests. */
  exported: { configs: readonly string[]; hasIndex: boolean };
  /** Built without BuildKit: by the legacy builder, Podman, Buildah or Kaniko. */
  legacy: boolean;
  /** What may have ended the build, the likeliest first. */
  errors: readonly BuildError[];
  /** The step to blame when no error names one. */
  failedStep: Step | null;
  frame: Frame | null;
  /** The log starts where the build did, so a step that it lacks did not run. */
  whole: boolean;
  /** The image, when this is the output of `docker push`, which has no steps. */
  push?: string;
}

export interface BuildError {
  /** As printed, but without the command of a process that ended. */
  text: string;
  /** It is known to be Docker's error, and not just a line near the end of the log. */
  certain: boolean;
  /** A RUN's output shares its stream, and no prefix tells them apart. */
  amidOutput: boolean;
  process: ProcessError | null;
  /** The Bake target that it names. */
  target: string | null;
  step: Step | null;
  /** What was kept of the failed RUN's output, without colour. */
  output: readonly OutputLine[];
}

/** The piece of the Dockerfile that buildx prints before an error. */
export interface Frame {
  file: string;
  line: number;
  endLine: number;
  source: string[];
}

export function hasSucceeded({ status }: Pick<Step, "status">): boolean {
  return status === "done" || status === "cached";
}

export function exportsOf(steps: readonly Step[]): Pick<Transcript, "pushed" | "exported"> {
  const all = steps.flatMap(({ exported }) => exported ?? []);
  const configs = [...new Set(all.flatMap((each) => each.configs))];
  return {
    pushed: all.flatMap(({ pushed }) => pushed),
    exported: { configs, hasIndex: all.some((each) => each.hasIndex) },
  };
}
