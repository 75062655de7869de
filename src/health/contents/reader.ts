// Decides which layers are worth reading, by what is remembered of them, their age and their size.
import type { Machine } from "../../docker/machine.ts";
import { type Memory, openMemory } from "./memory.ts";
import type { Contents, ReusedLayers } from "./result.ts";

export interface Reader {
  memory: Memory;
  /** How much longer work may take that is done only if it is quick. Work takes its share as it begins. */
  allowance: { seconds: number };
}

/** Layers that lie on each other. An engine can read them only together. */
export interface Stack {
  machine: Machine;
  /** From the bottom. Each names a layer together with all below it. Empty when the engine tells none. */
  ids: readonly string[];
  bytesPerSecond: number;
  /** Whether any but the lowest `count` of them is older than the machine's boot. It may have to ask the builder. */
  isOldAbove(count: number): Promise<boolean>;
}

/** What is remembered of a layer. */
interface Fact {
  /** Of a reading. Any but `checked` stands for the layers above too, which cannot be read without this one. */
  verdict?: Contents;
  isOld: boolean;
  /** Of the stack in which it was met. */
  bytes?: number;
}

/** For images of many small files on a slow machine, with room for starting the builds that read them. */
export const BYTES_PER_SECOND = { saved: 25e6, compared: 10e6, recorded: 25e6 };

export function readsEverything(): Reader {
  return { memory: openMemory(false), allowance: { seconds: Infinity } };
}

/** Takes `seconds` from the allowance, if it has that many. */
export function takeTime({ allowance }: Reader, seconds: number): boolean {
  if (seconds > allowance.seconds) return false;
  allowance.seconds -= seconds;
  return true;
}

function factsOf({ memory }: Reader, { machine, ids }: Pick<Stack, "machine" | "ids">): (Fact | null)[] {
  return ids.map((id) => memory.recall<Fact>(`${machine.name} ${id}`, machine.bootedAt));
}

function remember({ memory }: Reader, { machine }: Stack, facts: readonly (readonly [id: string, Fact])[]): void {
  if (facts.length > 0) memory.remember(facts.map(([id, fact]) => [`${machine.name} ${id}`, fact]));
}

/** The verdict on a stack that needs no reading, or is known to be too large for one. Null for any other. */
export function recalled(reader: Reader, stack: Stack): Contents | null {
  const facts = factsOf(reader, stack);
  const top = facts.at(-1);
  const verdict = top?.verdict ?? facts.find((fact) => fact?.verdict && fact.verdict !== "checked")?.verdict;
  const isTooLarge = !top?.isOld && (top?.bytes ?? 0) / stack.bytesPerSecond > reader.allowance.seconds;
  return verdict ?? (isTooLarge ? "skipped" : null);
}

/** A stack that is to be read. */
export interface Reading {
  /** A power cut may have come between its writing and now, so it is read however long that takes. */
  isOld: boolean;
  bytes: number;
  seconds: number;
  /** For a verdict that another reading would only repeat. */
  settle(verdict: Contents): void;
}

/** A verdict stands in for a reading that is not to be. */
export async function admit(reader: Reader, stack: Stack, bytes: number): Promise<Reading | Contents> {
  const known = recalled(reader, stack);
  if (known) return known;
  const facts = factsOf(reader, stack);
  const sound = facts.findLastIndex((fact) => fact?.verdict === "checked") + 1;
  const isOld = facts.at(-1)?.isOld ?? (await stack.isOldAbove(sound));
  const seconds = bytes / stack.bytesPerSecond;
  const note = (count: number, fact: Fact) =>
    remember(
      reader,
      stack,
      stack.ids.slice(count).map((id) => [id, fact]),
    );
  if (isOld || takeTime(reader, seconds))
    return {
      isOld,
      bytes,
      seconds,
      settle: (verdict) => note(verdict === "checked" ? sound : -1, { verdict, isOld, bytes }),
    };
  note(-1, { isOld, bytes });
  return "skipped";
}

/** What is known of a stack, for the check of another copy of it. */
export function describeStack(reader: Reader, stack: Stack): ReusedLayers {
  const facts = factsOf(reader, stack);
  const oldLayers = facts.findLastIndex((fact) => fact?.isOld) + 1;
  return { layers: facts.length, oldLayers, bytes: facts.at(-1)?.bytes ?? 0 };
}
