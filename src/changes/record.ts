// Pure. The record of inputs. Its format is a promise to later releases; docs/reference.md describes it.
import { hash } from "node:crypto";
import * as v from "valibot";
import { onceEach } from "../docker/once-each.ts";
import { type FileList, withoutKeyedParts } from "./file-lists.ts";
import { withoutKeyedPart } from "./marks.ts";

/** One target in one run of Docker. */
export type RecordedBuild = v.InferOutput<ReturnType<typeof buildSchema>>;
export type RecordedStage = RecordedBuild["stages"][number];
export type RecordedStep = RecordedStage["steps"][number];
export type RecordedImage = RecordedStep["images"][number];

export const RECORD_VERSION = 1;
export const MOST_BUILDS = 600;
/** Pairing the steps of two stages takes the square of this. */
const MOST_STEPS = 1000;
/** Of all file lists. A list of 100,000 files has about 4 million letters. */
const LONGEST_UNPACKED = 2 ** 29;

function buildSchema(lists: readonly FileList[]) {
  const [text, mark, number] = [v.string(), v.string(), v.pipe(v.number(), v.finite())];
  const pairs = <Value extends v.GenericSchema>(value: Value) => v.array(v.tuple([text, value]));
  const digest = v.nullable(v.pipe(text, v.regex(/^sha256:[\da-f]{64}$/)));
  const fileList = v.pipe(
    number,
    v.check((at) => at in lists),
    v.transform((at) => lists[at] ?? []),
  );
  const step = v.object({
    keyword: v.pipe(text, v.regex(/^[A-Z]{1,10}$/)),
    line: number,
    text: mark,
    inputs: pairs(mark),
    /** By the context's name. The main context's is empty. */
    files: pairs(fileList),
    /** The `digest` is the registry's. The `id` is the daemon's, for an image that the build found there. */
    images: v.array(v.object({ name: mark, digest, id: digest })),
    /** The ids of the stages that it copies from or mounts. */
    sources: v.array(text),
    /** It has an input that is not recorded. */
    isPartial: v.boolean(),
    /** For a RUN: the job in which it last ran. In another one it may have had other secrets and downloads. */
    ranIn: v.nullable(text),
    /** `failed` is only for a RUN that failed by itself. */
    result: v.nullable(v.picklist(["passed", "failed"])),
    /** What it printed when it last ran, by `REGISTRY NAME`. */
    packages: pairs(v.array(text)),
    /** The versions of what ran it. */
    builder: pairs(text),
  });
  return v.object({
    /** A random id of the job, and then the run's number. */
    job: text,
    run: number,
    time: number,
    commit: v.nullable(v.pipe(text, v.hexadecimal())),
    branch: v.nullable(text),
    /** Hashes. Builds of one `image` are compared, and those of the same `variant` first. */
    image: text,
    variant: text,
    /** Hashes of the key behind its marks, and of the builder's name on that machine. */
    machine: text,
    builder: text,
    /** A stage's first step is its FROM. */
    stages: v.array(
      v.object({ id: text, parent: v.nullable(text), steps: v.pipe(v.array(step), v.maxLength(MOST_STEPS)) }),
    ),
  });
}

/** File lists and their folders are stored once, and named by their position. */
export function packRecord(builds: readonly RecordedBuild[]) {
  const [folders, lists]: [string[], number[][]] = [[], []];
  const folderAt = onceEach((text: string) => folders.push(text) - 1);
  const listAt = onceEach((numbers: number[]) => lists.push(numbers) - 1, String);
  const numberOf = onceEach((list: FileList) => listAt(list.map(folderAt)));
  const packed = builds.map((build) =>
    mapSteps(build, (step) => ({ ...step, files: step.files.map(([name, list]) => [name, numberOf(list)]) })),
  );
  return { version: RECORD_VERSION, builds: packed, lists, folders };
}

/** Empty for a record that is damaged or of another version. */
export function unpackRecord(json: unknown): RecordedBuild[] {
  const schema = v.object({
    version: v.literal(RECORD_VERSION),
    builds: v.pipe(v.array(v.unknown()), v.maxLength(MOST_BUILDS)),
    lists: v.array(v.array(v.number())),
    folders: v.array(v.string()),
  });
  if (!v.is(schema, json)) return [];
  const lists = json.lists.map((numbers) => numbers.map((number) => json.folders[number] ?? ""));
  // A small file could otherwise name one large folder without end.
  const length = lists.flat().reduce((sum, text) => sum + text.length, 0);
  const repeats = json.lists.some((numbers) => new Set(numbers).size < numbers.length);
  if (repeats || length > LONGEST_UNPACKED || lists.some((list) => list.includes(""))) return [];
  const { success, output } = v.safeParse(v.array(buildSchema(lists)), json.builds, { abortEarly: true });
  return success ? output : [];
}

/** The builds as another machine may have them. */
export function withoutKeys(builds: readonly RecordedBuild[]): RecordedBuild[] {
  const bareFolder = onceEach(withoutKeyedParts);
  const bareList = onceEach((list: FileList) => list.map(bareFolder));
  return builds.map((build) =>
    mapSteps(
      build,
      (step): RecordedStep => ({
        ...step,
        text: withoutKeyedPart(step.text),
        inputs: step.inputs.map(([name, mark]) => [name, withoutKeyedPart(mark)]),
        images: step.images.map((image) => ({ ...image, name: withoutKeyedPart(image.name) })),
        files: step.files.map(([name, list]) => [name, bareList(list)]),
      }),
    ),
  );
}

/** For each build, a hash that is the same when only the time, the commit and the machine differ. */
export function contentsOf(builds: readonly RecordedBuild[]): string[] {
  const withoutJobs = (key: string, value: unknown) => (key === "ranIn" ? undefined : value);
  return packRecord(builds).builds.map(({ stages }) => hash("sha256", JSON.stringify(stages, withoutJobs)));
}

export function mapSteps<New>(build: RecordedBuild, change: (step: RecordedStep) => New) {
  return { ...build, stages: build.stages.map((stage) => ({ ...stage, steps: stage.steps.map(change) })) };
}
