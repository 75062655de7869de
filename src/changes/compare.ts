// Pure. What differs between two builds, step by step.
import type { Change } from "../core/change.ts";
import { onceEach } from "../docker/once-each.ts";
import { DOUBTFUL } from "./environment.ts";
import { compareFiles, type FileList } from "./file-lists.ts";
import { areSame, type Mark, shortMark } from "./marks.ts";
import { pairUp } from "./pair-steps.ts";
import type { PlannedStep } from "./plan.ts";
import type { RecordedBuild, RecordedImage, RecordedStage, RecordedStep } from "./record.ts";

export interface Difference {
  /** These are sure, whatever else is not. */
  changes: Change[];
  /** Inputs that may or may not have changed. One whose name is not known has an empty one. */
  unsure: Pick<Change, "kind" | "name">[];
}

export interface Position {
  stage: RecordedStage;
  /** Of a step in the stage. */
  index: number;
}

/** `key` is what the cache sees. `all` adds what it does not: packages, the builder's version and secrets. */
export type Depth = "key" | "all";

/** What a comparison has to know of a step of the newer build, and no record holds. */
export interface Present extends Pick<PlannedStep, "images" | "usesSecrets" | "expandsPaths"> {
  name: string;
  wasCached: boolean;
}

export type Comparison = ReturnType<typeof compareBuilds>;

const UNKNOWN = inDoubt("file");

export function compareBuilds(old: RecordedBuild, now: RecordedBuild, present: ReadonlyMap<RecordedStep, Present>) {
  const stageIn = ({ stages }: RecordedBuild, id: string | null) => stages.find((stage) => stage.id === id);
  const sumsOf = onceEach((_key: string): Difference[] => []);
  const comparedFiles = onceEach((before: FileList) => onceEach((after: FileList) => compareFiles(before, after)));
  const align = onceEach((stage: RecordedStage) => {
    const before = stageIn(old, stage.id)?.steps ?? [];
    const pairs = pairUp(before, stage.steps);
    return pairs ? { before, pairs } : { before: [], pairs: [] };
  });

  /** The same step in the old build, even if it was edited. */
  function counterpart({ stage, index }: Position): RecordedStep | null {
    const { before, pairs } = align(stage);
    return before[pairs[index] ?? -1] ?? null;
  }

  /** In one step, with the steps that were removed just above it. An index past the last step gives those at the end. */
  function at({ stage, index }: Position, depth: Depth = "key"): Difference {
    const { before, pairs } = align(stage);
    if (before.length === 0) return UNKNOWN;
    const [step, was] = [stage.steps[index], counterpart({ stage, index })];
    if (step && !was)
      return sure([{ kind: "instruction", name: present.get(step)?.name ?? "", from: null, to: shortMark(step.text) }]);
    const previous = pairs.slice(0, index).findLast((pair) => pair !== null) ?? -1;
    const removed = before.slice(previous + 1, pairs[index] ?? before.length).map(
      ({ keyword, line, text }): Change => ({
        kind: "instruction",
        name: `${keyword} of line ${line}`,
        from: shortMark(text),
        to: null,
      }),
    );
    return joined([sure(removed), ...(step && was ? inStep(was, step, depth) : [])]);
  }

  function inStep(was: RecordedStep, step: RecordedStep, depth: Depth): Difference[] {
    const { name = "", images: imageNames = [], usesSecrets, expandsPaths, wasCached } = present.get(step) ?? {};
    const secrets = usesSecrets && was.ranIn !== step.ranIn ? [inDoubt("arg")] : [];
    const unseen = depth === "all" ? [inPackages(was, step), inBuilder(was, step), ...secrets] : [];
    // Whatever it read, it is the result that the job's earlier run had.
    if (old.job === now.job && was.result === "passed" && wasCached && isPartial(was, step)) return unseen;
    const doubt = was.isPartial || step.isPartial ? UNKNOWN : sure([]);
    const [[oldBase], [newBase]] = [was.images, step.images];
    // Also under another name.
    if (step.keyword === "FROM" && oldBase && newBase && areSameImages(oldBase, newBase)) return [doubt, ...unseen];
    const text = inMarks("instruction", name, was.text, step.text);
    // An edited instruction may read other files and variables, which have not changed for that.
    const isEdited = !isNone(text);
    const inputs = inInputs(was, step, isEdited && step.keyword !== "RUN");
    const readsOthers = isEdited || (expandsPaths === true && !isNone(inputs));
    const images = inImages(was, step, imageNames);
    return [text, inputs, ...inFiles(was, step, readsOthers), images, doubt, ...unseen];
  }

  function inFiles(was: RecordedStep, step: RecordedStep, readsOthers: boolean): Difference[] {
    const before = new Map(was.files);
    return step.files.map(([context, list]) => {
      const oldList = before.get(context);
      if (!oldList) return UNKNOWN;
      const found = comparedFiles(oldList)(list);
      const named = (path: string) => (context ? `${context}:${path}` : path);
      const changes = found.changes.filter(({ from, to }) => !readsOthers || (from !== null && to !== null));
      const unsure = [...found.unsure.map(named), ...(changes.length < found.changes.length ? [""] : [])];
      return {
        changes: changes.map((change) => ({ ...change, name: named(change.name) })),
        unsure: unsure.map((name) => ({ kind: "file", name })),
      };
    });
  }

  /** In a step and all that it rests on: the stages that it is built on and, `withSources`, those that are copied from. */
  function upTo({ stage, index }: Position, depth: Depth, withSources: boolean): Difference {
    const found = sumsOf(`${depth} ${withSources} ${stage.id}`);
    const before = stageIn(old, stage.id);
    const inStage = (id: string, wasUsed?: boolean) => {
      const needed = wasUsed && stageIn(now, id);
      return needed ? upTo({ stage: needed, index: needed.steps.length }, depth, withSources) : UNKNOWN;
    };
    while (found.length <= index) {
      const position = { stage, index: found.length };
      const parent = () =>
        stage.parent ? inStage(stage.parent, before?.parent === stage.parent) : before?.parent ? UNKNOWN : sure([]);
      const sources = (withSources && stage.steps[position.index]?.sources) || [];
      const inSources = sources.map((id) =>
        inStage(
          id,
          before?.steps.some((step) => step.sources.includes(id)),
        ),
      );
      found.push(joined([found.at(-1) ?? parent(), ...inSources, at(position, depth)]));
    }
    return found[index] ?? UNKNOWN;
  }

  return { old, counterpart, at, upTo, hasStage: ({ id }: RecordedStage) => stageIn(old, id) !== undefined };
}

export function isNone({ changes, unsure }: Difference): boolean {
  return changes.length === 0 && unsure.length === 0;
}

/** A change that reaches several steps is listed once. */
export function joined(differences: readonly Difference[]): Difference {
  const [only, ...others] = differences.filter((each) => !isNone(each));
  if (others.length === 0) return only ?? sure([]);
  const once = <T extends Pick<Change, "kind" | "name">>(all: T[]) => [
    ...new Map(all.map((each) => [`${each.kind} ${each.name}`, each])).values(),
  ];
  return {
    changes: once(differences.flatMap(({ changes }) => changes)),
    unsure: once(differences.flatMap(({ unsure }) => unsure)),
  };
}

function sure(changes: Change[]): Difference {
  return { changes, unsure: [] };
}

function inDoubt(kind: Change["kind"], name = ""): Difference {
  return { changes: [], unsure: [{ kind, name }] };
}

function isPartial(...steps: RecordedStep[]): boolean {
  return steps.some((step) => step.isPartial || step.images.some(({ digest, id }) => !digest && !id));
}

function inMarks(kind: Change["kind"], name: string, from?: Mark, to?: Mark): Difference {
  const isSame = from !== undefined && to !== undefined && areSame(from, to);
  if (isSame !== false) return { changes: [], unsure: isSame ? [] : [{ kind, name }] };
  return sure([
    { kind, name, from: from === undefined ? null : shortMark(from), to: to === undefined ? null : shortMark(to) },
  ]);
}

function inInputs(was: RecordedStep, step: RecordedStep, onlyCommon: boolean): Difference {
  const [before, after] = [new Map(was.inputs), new Map(step.inputs)];
  const names = [...new Set([...after.keys(), ...before.keys()])].filter((name) => name !== DOUBTFUL);
  const compared = names.filter((name) => !onlyCommon || (before.has(name) && after.has(name)));
  const found = joined(
    compared.map((name) => {
      const [, argument] = /^ARG (.*)/.exec(name) ?? [];
      return inMarks(argument ? "arg" : "instruction", argument ?? name, before.get(name), after.get(name));
    }),
  );
  // It has the order of the variables, and so also differs when one is added.
  const [from, to] = [before.get(DOUBTFUL), after.get(DOUBTFUL)];
  const isInDoubt = found.changes.length === 0 && (from || to) && !(from && to && areSame(from, to));
  return isInDoubt ? joined([found, inDoubt("instruction")]) : found;
}

function areSameImages(a: RecordedImage, b: RecordedImage): boolean | null {
  if (a.id && b.id) return a.id === b.id;
  return a.digest && b.digest ? a.digest === b.digest : null;
}

function inImages(was: RecordedStep, step: RecordedStep, names: readonly string[]): Difference {
  const found = step.images.map((to, index): Difference => {
    const [from, name = ""] = [was.images[index], names[index]];
    const isSame = from && areSame(from.name, to.name) ? areSameImages(from, to) : null;
    if (!from || isSame !== false) return { changes: [], unsure: isSame ? [] : [{ kind: "base", name }] };
    const field = from.digest && to.digest ? "digest" : "id";
    return sure([{ kind: "base", name, from: from[field], to: to[field] }]);
  });
  return joined(found);
}

/** Only a version that took another's place counts. A step that failed, or had a warm cache mount, prints fewer. */
function inPackages(was: RecordedStep, step: RecordedStep): Difference {
  const before = new Map(was.packages);
  const changes = step.packages.flatMap(([key, versions]): Change[] => {
    const earlier = before.get(key) ?? [];
    const from = earlier.filter((version) => !versions.includes(version)).join(", ");
    const to = versions.filter((version) => !earlier.includes(version)).join(", ");
    return from && to ? [{ kind: "package", name: key.slice(key.indexOf(" ") + 1), from, to }] : [];
  });
  return sure(changes);
}

function inBuilder(was: RecordedStep, step: RecordedStep): Difference {
  const [before, after] = [new Map(was.builder), new Map(step.builder)];
  if (before.size === 0 || after.size === 0) return sure([]);
  const found = [...new Set([...after.keys(), ...before.keys()])].map((name) => {
    const [from, to] = [before.get(name), after.get(name)];
    if (from && to) return sure(from === to ? [] : [{ kind: "builder", name, from, to }]);
    // Only one of the builds had this driver, or this image in its `# syntax=`.
    return name.includes("/") ? inDoubt("instruction", "# syntax") : inDoubt("builder", "the builder");
  });
  return joined(found);
}
