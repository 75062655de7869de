// Pure. The record of inputs. Its format is a promise to later releases; docs/reference.md describes it.
import { hash } from "node:crypto";
import * as v from "valibot";
import { type FileList, withoutKeyedParts } from "./file-lists.ts";
import { type Mark, withoutKeyedPart } from "./marks.ts";

type Pairs<T> = readonly (readonly [name: string, value: T])[];

export interface RecordedImage {
  /** A build argument may be part of the name. */
  name: Mark;
  /** The registry's. */
  digest: string | null;
  /** The daemon's, for an image that the build found there. */
  id: string | null;
}

export interface RecordedStep {
  keyword: string;
  line: number;
  text: Mark;
  inputs: Pairs<Mark>;
  /** By the context's name. The main context's is empty. */
  files: Pairs<FileList>;
  images: readonly RecordedImage[];
  /** The ids of the stages that it copies from or mounts. */
  sources: readonly string[];
  /** It has an input that is not recorded. */
  isPartial: boolean;
  /** For a RUN: the job in which it last ran. In another one it may have had other secrets and downloads. */
  ranIn: string | null;
  /** `failed` is only for a RUN that failed by itself. */
  result: "passed" | "failed" | null;
  /** What it printed when it last ran, by `REGISTRY NAME`. */
  packages: Pairs<readonly string[]>;
  /** The versions of what ran it. */
  builder: Pairs<string>;
}

export interface RecordedStage {
  id: string;
  parent: string | null;
  /** The FROM comes first. */
  steps: readonly RecordedStep[];
}

/** One target in one run of Docker. */
export interface RecordedBuild {
  /** A random id of the job, and then the run's number. */
  job: string;
  run: number;
  time: number;
  commit: string | null;
  branch: string | null;
  /** Hashes. Builds of one `image` are compared, and those of the same `variant` first. */
  image: string;
  variant: string;
  /** Hashes of the key behind its marks, and of the builder's name on that machine. */
  machine: string;
  builder: string;
  stages: readonly RecordedStage[];
}

export const RECORD_VERSION = 1;
export const MOST_BUILDS = 600;
/** Pairing the steps of two stages takes the square of this. */
const MOST_STEPS = 1000;
/** Of all file lists. A list of 100,000 files has about 4 million letters. */
const LONGEST_UNPACKED = 2 ** 29;

/** File lists and their folders are stored once, and named by their position. */
export function packRecord(builds: readonly RecordedBuild[]) {
  const [folders, lists, seen] = [new Map<string, number>(), new Map<string, number>(), new Map<FileList, number>()];
  const numberIn = <T>(table: Map<T, number>, key: T, number = () => table.size) =>
    table.get(key) ?? table.set(key, number()).get(key);
  const numberOf = (list: FileList) =>
    numberIn(seen, list, () => numberIn(lists, list.map((text) => numberIn(folders, text)).join()) ?? 0);
  const packed = builds.map((build) =>
    mapSteps(build, (step) => ({ ...step, files: step.files.map(([name, list]) => [name, numberOf(list)]) })),
  );
  const numbers = Array.from(lists.keys(), (text) => (text ? text.split(",").map(Number) : []));
  return { version: RECORD_VERSION, builds: packed, lists: numbers, folders: [...folders.keys()] };
}

/** Empty for a record that is damaged or of another version. */
export function unpackRecord(json: unknown): RecordedBuild[] {
  const { success, output } = v.safeParse(schema(), json, { abortEarly: true });
  if (!success) return [];
  const lists = output.lists.map((numbers) => numbers.map((number) => output.folders[number] ?? ""));
  const steps = output.builds.flatMap(({ stages }) => stages.flatMap((stage) => stage.steps));
  const isWhole = steps.every(({ files }) => files.every(([, number]) => lists[number]));
  // A small file could otherwise name one large folder without end.
  const length = lists.flat().reduce((sum, text) => sum + text.length, 0);
  const repeats = output.lists.some((numbers) => new Set(numbers).size < numbers.length);
  if (!isWhole || repeats || length > LONGEST_UNPACKED || lists.some((list) => list.includes(""))) return [];
  return output.builds.map((build) =>
    mapSteps(build, (step) => ({
      ...step,
      files: step.files.map(([name, number]) => [name, lists[number] ?? []] as const),
    })),
  );
}

function schema() {
  const [text, number] = [v.string(), v.pipe(v.number(), v.finite())];
  const pairs = <Value extends v.GenericSchema>(value: Value) => v.array(v.tuple([text, value]));
  const digest = v.nullable(v.pipe(text, v.regex(/^sha256:[\da-f]{64}$/)));
  const step = v.object({
    keyword: v.pipe(text, v.regex(/^[A-Z]{1,10}$/)),
    line: number,
    text,
    inputs: pairs(text),
    files: pairs(number),
    images: v.array(v.object({ name: text, digest, id: digest })),
    sources: v.array(text),
    isPartial: v.boolean(),
    ranIn: v.nullable(text),
    result: v.nullable(v.picklist(["passed", "failed"])),
    packages: pairs(v.array(text)),
    builder: pairs(text),
  });
  const build = v.object({
    job: text,
    run: number,
    time: number,
    commit: v.nullable(v.pipe(text, v.hexadecimal())),
    branch: v.nullable(text),
    image: text,
    variant: text,
    machine: text,
    builder: text,
    stages: v.array(
      v.object({ id: text, parent: v.nullable(text), steps: v.pipe(v.array(step), v.maxLength(MOST_STEPS)) }),
    ),
  });
  return v.object({
    version: v.literal(RECORD_VERSION),
    builds: v.pipe(v.array(build), v.maxLength(MOST_BUILDS)),
    lists: v.array(v.array(number)),
    folders: v.array(text),
  });
}

/** The builds as another machine may have them. */
export function withoutKeys(builds: readonly RecordedBuild[]): RecordedBuild[] {
  const [texts, lists] = [new Map<string, string>(), new Map<FileList, FileList>()];
  const once = <T>(known: Map<T, T>, key: T, make: (key: T) => T) =>
    known.get(key) ?? known.set(key, make(key)).get(key) ?? key;
  const bare = (list: FileList) => once(lists, list, () => list.map((text) => once(texts, text, withoutKeyedParts)));
  return builds.map((build) =>
    mapSteps(build, (step) => ({
      ...step,
      text: withoutKeyedPart(step.text),
      inputs: step.inputs.map(([name, mark]) => [name, withoutKeyedPart(mark)] as const),
      images: step.images.map((image) => ({ ...image, name: withoutKeyedPart(image.name) })),
      files: step.files.map(([name, list]) => [name, bare(list)] as const),
    })),
  );
}

/** For each build, a hash that is the same when only the time, the commit and the machine differ. */
export function contentsOf(builds: readonly RecordedBuild[]): string[] {
  const withoutJobs = (key: string, value: unknown) => (key === "ranIn" ? undefined : value);
  return packRecord(builds).builds.map(({ stages }) => hash("sha256", JSON.stringify(stages, withoutJobs)));
}

export function mapSteps<Old, New, Build extends object>(
  build: Build & { stages: readonly { id: string; parent: string | null; steps: readonly Old[] }[] },
  change: (step: Old) => New,
) {
  const { stages, ...rest } = build;
  return { ...rest, stages: stages.map(({ id, parent, steps }) => ({ id, parent, steps: steps.map(change) })) };
}
