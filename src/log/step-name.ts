/**
 * What the builder was doing when it failed. The same words mean different things in each.
 * In "plan" it turns the Dockerfile into steps, and in "write" it sends the result to a `dest`.
 */
export type Phase =
  "boot" | "plan" | "cache-import" | "pull" | "run" | "copy" | "export" | "write" | "load" | "push" | "cache-export";

/** The builder's own steps, by title. The first row that matches wins. A log that was cut has a later line as the title. */
// biome-ignore format: a table
const OWN_STEPS = [
  [/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/, "boot", null],
  [/^load local bake definitions/, null, "load-bake-files"],
  [/^load build definition/, null, "load-definition"],
  [/^load (?:build context|\.dockerignore)/, null, "load-context"],
  [/^load metadata for (?<image>\S+)?/, "pull", "load-metadata"],
  [/^FROM (?<image>\S+$)?/, "pull", "pull-image"],
  [/^(?:resolve image config|docker-image:)/, "pull", null],
  [/^importing cache manifest/, "cache-import", null],
  [/^exporting to GitHub/i, "cache-export", "cache-to-gha"],
  [/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i, "cache-export", null],
  [/^importing to docker/, "load", "import-image"],
  [/^(?:sending tarball|loading layer)/, "load", null],
  [/^exporting to docker image format/, "write", "export-docker"],
  [/^exporting to oci image format/, "write", "export-oci"],
  [/^(?:exporting to client|copying files)/, "write", null],
  [/^pushing (?<image>\S+) with docker$/, "push", "push-image"],
  [/^[Pp]ushing /, "push", null],
  [/^exporting to image/, "export", "export-image"],
  [/^exporting /, "export", null],
] as const;

/** What a name says, such as `[app linux/amd64->arm64 build 2/5] RUN --mount=x make` or `Step 2/5 : RUN make`. */
export interface StepName {
  /** As printed, to be shown. Empty when the log has lost it. */
  name: string;
  /** The words in the brackets. The steps of one stage on one platform have the same. */
  label: string;
  /** What follows the brackets, or the legacy builder's number. */
  title: string;
  legacy: boolean;
  target: string | null;
  stage: string | null;
  /** Named only in a build for several platforms. */
  platform: string | null;
  /** What a stage that cross-compiles builds for: `linux/arm64` above. */
  targetPlatform: string | null;
  /** Its number in its stage, or in a legacy build. The builder's own steps have none. */
  index: number | null;
  total: number | null;
  phase: Phase | null;
  /** `text` starts at the keyword, and `args` after the flags. BuildKit marks triggers ONBUILD, and merges LINK. */
  instruction: { keyword: string; text: string; flags: string[]; args: string; onbuild: boolean; link: boolean } | null;
  operation: (typeof OWN_STEPS)[number][2];
  /** That of a FROM, a metadata load or a push. */
  image: string | null;
}

const BUILDKIT = /^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s;
/** Before Docker 1.13 it has no total. */
const LEGACY = /^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s;
/** Buildah counts within a stage and does not name it, so a step's number is kept only when there is one stage. */
const BUILDAH =
  /^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s;
const KANIKO = /^(?:RUN|COPY|ADD|WORKDIR|USER) /;
const MARKS = /^(ONBUILD )?(LINK )?/;
const INSTRUCTION = /^(\w+) ?((?:--\S+ )*)(.*)$/s;

/** The only code that takes a step's name apart. Bake names a step's target only when there are several `targets`. */
export function parseStepName(name: string, targets: readonly string[] = []): StepName {
  const legacy = LEGACY.exec(name) ?? BUILDAH.exec(name) ?? KANIKO.exec(name);
  const { label = "", index, total, title = name } = (legacy ?? BUILDKIT.exec(name))?.groups ?? {};
  const words = label.split(" ").filter(Boolean);
  const target = (targets.length > 1 && targets.includes(words[0] ?? "") && words.shift()) || null;
  const [platform = null, cross] = (words[0]?.includes("/") && words.shift()?.split("->")) || [];
  const instruction = index || legacy ? instructionIn(title, legacy !== null) : null;
  const [pattern, phase = null, operation = null] = (!instruction && OWN_STEPS.find(([row]) => row.test(title))) || [];
  const base = instruction?.keyword === "FROM" ? instruction.args.split(" ", 1)[0] : undefined;
  // BuildKit leaves out the system where it is the same, as in `->arm/v7`.
  const lacksSystem = /^[^/]+(?:\/v\d.*)?$/.test(cross ?? "");
  return {
    name,
    label,
    title,
    legacy: legacy !== null,
    target,
    stage: (index && words.at(-1)) || null,
    platform,
    targetPlatform: lacksSystem ? `${platform?.split("/", 1)[0]}/${cross}` : (cross ?? null),
    index: index ? Number(index) : null,
    total: total ? Number(total) : null,
    phase: instruction ? phaseOfKeyword(instruction.keyword) : phase,
    instruction,
    operation,
    image: base || (pattern?.exec(title)?.groups?.image ?? null),
  };
}

function instructionIn(title: string, legacy: boolean): StepName["instruction"] {
  const [marks = "", onbuild, link] = legacy ? [] : (MARKS.exec(title) ?? []);
  const [text = "", keyword, flags = "", args = ""] = INSTRUCTION.exec(title.slice(marks.length)) ?? [];
  if (!keyword) return null;
  return {
    keyword: keyword.toUpperCase(),
    text,
    flags: flags.match(/\S+/g) ?? [],
    args,
    onbuild: !!onbuild,
    link: !!link,
  };
}

function phaseOfKeyword(keyword: string): Phase {
  return keyword === "RUN" ? "run" : keyword === "FROM" ? "pull" : "copy";
}
