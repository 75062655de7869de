// Decides which layers are worth reading, by what is remembered of them, their age and their size.
import type { Machine } from "../../docker/machine.ts";
import { TimeLimit } from "../../docker/time-limit.ts";
import type { CheckSession } from "./check-session.ts";
import type { Memory } from "./memory.ts";
import type { ContentCheck, Contents, DamagedLayer, ReusedLayers } from "./result.ts";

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
  bytes: number;
}

/** For images of many small files on a slow machine, with room for starting the builds that read them. */
export const BYTES_PER_SECOND = { saved: 25e6, compared: 10e6, recorded: 25e6 };

/** Takes `seconds` from the allowance, if it has that many. */
export function takeTime({ allowance }: Reader, seconds: number): boolean {
  if (seconds > allowance.seconds) return false;
  allowance.seconds -= seconds;
  return true;
}

function factsOf({ memory }: Reader, { machine, ids }: Stack): (Fact | null)[] {
  return ids.map((id) => memory.recall<Fact>(`${machine.name} ${id}`, machine.bootedAt));
}

function soundLayersOf(reader: Reader, stack: Stack): number {
  return factsOf(reader, stack).findLastIndex((fact) => fact?.verdict === "checked") + 1;
}

/** Of the layers from `start` up. */
function remember({ memory }: Reader, { machine, ids }: Stack, start: number, fact: Fact): void {
  if (ids.length > 0) memory.remember(ids.slice(start).map((id) => [`${machine.name} ${id}`, fact]));
}

/** The verdict on a stack that needs no reading, or is known to be too large for one. Null for any other. */
export function recalled(reader: Reader, stack: Stack): Contents | null {
  const facts = factsOf(reader, stack);
  const top = facts.at(-1);
  const verdict = top?.verdict ?? facts.find((fact) => fact?.verdict && fact.verdict !== "checked")?.verdict;
  const isTooLarge = !top?.isOld && (top?.bytes ?? 0) / stack.bytesPerSecond > reader.allowance.seconds;
  return verdict ?? (isTooLarge ? "skipped" : null);
}

/** Whether it has a layer from before the boot that is not known to be sound. */
export async function hasOldLayer(reader: Reader, stack: Stack): Promise<boolean> {
  return factsOf(reader, stack).at(-1)?.isOld ?? stack.isOldAbove(soundLayersOf(reader, stack));
}

export interface StackCheck<Damage extends DamagedLayer> extends ContentCheck<Damage> {
  contents: Contents;
}

export function withVerdict<Damage extends DamagedLayer>(found: ContentCheck<Damage>): StackCheck<Damage> {
  if (found.damage.length > 0 || found.unread.length === 0) return { ...found, contents: "checked" };
  return { ...found, contents: found.unread.every(({ isPartly }) => isPartly) ? "partly" : "skipped" };
}

/** Calls `read` if the stack is worth it, and remembers a verdict that another reading would only repeat. */
export async function readStack<Damage extends DamagedLayer>(
  session: Pick<CheckSession, "signal" | "onReading">,
  reader: Reader,
  stack: Stack,
  bytes: number,
  read: () => Promise<ContentCheck<Damage>>,
): Promise<StackCheck<Damage>> {
  const known = recalled(reader, stack);
  if (known) return { damage: [], unread: [], contents: known };
  const isOld = await hasOldLayer(reader, stack);
  const seconds = bytes / stack.bytesPerSecond;
  if (!isOld && !takeTime(reader, seconds)) {
    remember(reader, stack, -1, { isOld, bytes });
    return { damage: [], unread: [], contents: "skipped" };
  }

  session.onReading?.({ isOld, bytes, seconds });
  const found = withVerdict(await read());
  const verdict = found.contents;
  if (found.damage.length === 0 && (verdict !== "skipped" || session.signal.reason instanceof TimeLimit))
    remember(reader, stack, verdict === "checked" ? soundLayersOf(reader, stack) : -1, { verdict, isOld, bytes });
  return found;
}

/** What is known of a stack, for the check of another copy of it. */
export function describeStack(reader: Reader, stack: Stack): ReusedLayers {
  const facts = factsOf(reader, stack);
  const oldLayers = facts.findLastIndex((fact) => fact?.isOld) + 1;
  return { layers: facts.length, oldLayers, bytes: facts.at(-1)?.bytes ?? 0 };
}
