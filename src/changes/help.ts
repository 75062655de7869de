// Pure. Advice, only where it is sure to apply.
import { posix, relative, sep } from "node:path";
import { isRemote } from "../context/dockerfile-origin.ts";
import { attributesOf } from "../core/attributes.ts";
import type { Change } from "../core/change.ts";
import { flagValues } from "../request/request.ts";
import type { Comparison, Difference } from "./compare.ts";
import { isPartOfCommit } from "./exposure.ts";
import { isInGit } from "./file-lists.ts";
import { areSame } from "./marks.ts";
import type { ObservedStep } from "./observe.ts";
import type { RecordedBuild } from "./record.ts";
import { listed } from "./wording.ts";

export interface HelpFacts {
  step: ObservedStep;
  seconds: number;
  build: RecordedBuild;
  /** With the earlier builds, the best first. */
  comparisons: readonly Comparison[];
}

/** What tools write into a project, wherever they run. `build` and `target` are as often sources. */
const WRITTEN_BY_TOOLS =
  /^(.*?\/)??(\.git|node_modules|dist|coverage|__pycache__|\.pytest_cache|\.venv|\.next|\.turbo|\.gradle)(?=\/)/;
/** Moving an ARG is not worth less. */
const SLOW_SECONDS = 10;

export function helpForMiss(facts: HelpFacts, difference: Difference): string | null {
  return forIgnorable(facts.step, difference) ?? forArgument(facts, difference);
}

/** BuildKit applies no `.dockerignore` to a Git context. */
function forIgnorable({ request, planned }: ObservedStep, { changes, unsure }: Difference): string | null {
  const sources = planned.reads.get(null)?.flatMap((selection) => selection.sources) ?? [];
  if (isRemote(request.context) || sources.length === 0 || planned.reads.size > 1) return null;
  const outputs = [...flagValues(request, "output"), ...flagValues(request, "cache-to")]
    .map((value) => (value.includes("=") ? attributesOf(value).get("dest") : value))
    .flatMap((dest) => (dest ? relative(request.context, dest).replaceAll(sep, "/") : []));
  const folderOf = ({ kind, name }: Pick<Change, "kind" | "name">) =>
    kind === "file"
      ? (outputs.find((dest) => `${name}/`.startsWith(`${dest}/`)) ?? WRITTEN_BY_TOOLS.exec(name)?.[0])
      : undefined;
  const found = [...changes, ...unsure].map(folderOf);
  const folders = [...new Set(found.slice(0, changes.length))].filter((folder) => folder !== undefined);
  // A step that asks for the folder by name does read it.
  const isAskedFor = (folder: string) => sources.some((source) => source.split("/").includes(posix.basename(folder)));
  if (!found.every((folder) => folder && folders.includes(folder)) || folders.length > 2 || folders.some(isAskedFor))
    return null;
  return `no other file changed. If the build does not read ${listed(folders)}, add ${folders.length > 1 ? "them" : "it"} to .dockerignore`;
}

function forArgument({ step, seconds, build, comparisons }: HelpFacts, { changes, unsure }: Difference): string | null {
  const { instruction, inputs } = step.planned;
  const changesEveryTime = ({ kind, name }: Change) => {
    if (kind !== "arg" || instruction.written.includes(name)) return false;
    const [last, earlier] = comparisons.map((each) => new Map(each.counterpart(step)?.inputs).get(`ARG ${name}`));
    const now = new Map(step.recorded.inputs).get(`ARG ${name}`);
    const isThird = last && earlier && now && areSame(last, earlier) === false && areSame(now, earlier) === false;
    return isThird || isPartOfCommit(inputs.get(`ARG ${name}`)?.value ?? "", build.commit);
  };
  const isOnlyCause = unsure.length === 0 && changes.every(changesEveryTime);
  if (instruction.keyword !== "RUN" || seconds < SLOW_SECONDS || !isOnlyCause) return null;
  const [names, it] = [listed(changes.map(({ name }) => name)), changes.length > 1 ? "them" : "it"];
  return `every build has another ${names}. If this RUN does not read ${it}, declare ${it} below the slow steps`;
}

/** For a failure after which nothing that the user controls has changed. */
export function helpForFailure({ changes }: Difference, { stages }: RecordedBuild): string | null {
  const [moved, ...more] = changes.filter((each) => !["package", "builder"].includes(each.kind) && !isInGit(each));
  // The daemon's id of an image cannot be pulled.
  const digests = stages.flatMap(({ steps }) => steps.flatMap(({ images }) => images.map(({ digest }) => digest)));
  if (moved?.kind !== "base" || more.length > 0 || !digests.includes(moved.from)) return null;
  return `to test that, pin the base to ${moved.name}@${moved.from}`;
}
