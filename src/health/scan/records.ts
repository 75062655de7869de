import { messageOf, type Session } from "../../core/session.ts";
import { type CacheRecord, listRecords } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import type { Docker } from "../../docker/client.ts";
import { listImages, overlayFoldersIn } from "../../docker/images.ts";
import type { DamagedImage, LayerDamage } from "../damage.ts";
import { showsDamage } from "../probe/probe-by-building.ts";
import { releasedRecords } from "../record-tree.ts";

/** Each costs more listings. More than this many are not worth telling apart. */
const MOST_LOST_RECORDS = 40;
/** The search for one record takes some 35 listings. The rest of a scan needs most of its time limit. */
const LONGEST_SEARCH_MS = 45_000;
const ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz";
/** Among 5,000 records, another one starts with the same six characters once in 400,000 times. */
const TELLING_LENGTH = 6;

export interface RecordList {
  /** Null when the builder cannot list them. */
  records: CacheRecord[] | null;
  /** Ids, or their first characters. They are left out of `records`, since BuildKit cannot find their files. */
  lostRecords: string[];
}

/** Lists the cache. BuildKit fails the list for one record whose files are gone, so each such record is left out. */
export async function readRecords(
  session: Session,
  builder: Builder,
  known: readonly string[] = [],
): Promise<RecordList> {
  const lostRecords = [...known];
  const deadline = Date.now() + LONGEST_SEARCH_MS;
  for (;;) {
    try {
      return {
        records: await listRecords(session, builder, lostRecords.length > 0 ? { id: `^${idsBut(lostRecords)}` } : {}),
        lostRecords,
      };
    } catch (error) {
      session.signal.throwIfAborted();
      const named = lostRecordsIn(error);
      const isTooMuch = lostRecords.length >= MOST_LOST_RECORDS || Date.now() > deadline;
      if (named.length === 0 || !session.docker.buildx || isTooMuch) return { records: null, lostRecords };
      const unknown = named.filter((id) => !lostRecords.includes(id));
      const found = unknown.length > 0 ? unknown : await findUnnamed(session, builder, lostRecords);
      if (found.length === 0) return { records: null, lostRecords };
      lostRecords.push(...found);
    }
  }
}

/** The records as they are now, without those that a scan has found lost. Empty when they cannot be listed. */
export async function currentRecords(session: Session, { builder, lostRecords }: LayerDamage): Promise<CacheRecord[]> {
  return (await readRecords(session, builder, lostRecords)).records ?? [];
}

/**
 * For before the images are removed. No record names a local image, so only their removal shows which records are theirs.
 * None count as `released` when another job has removed an image meanwhile, since its records would look the same.
 */
export async function watchReleases(session: Session, damage: LayerDamage, images: readonly DamagedImage[]) {
  const [before, listed] = images.length > 0 ? [await currentRecords(session, damage), await listImages(session)] : [];
  return async () => {
    const records = await currentRecords(session, damage);
    if (!before) return { records, released: [] };
    const left = new Set([...(await listImages(session)), ...images].map(({ id }) => id));
    return { records, released: listed?.every(({ id }) => left.has(id)) ? releasedRecords(before, records) : [] };
  };
}

/** A lost record cannot be listed, but a listing fails only if its filters match that record. */
function matchesLost(session: Session, builder: Builder, filters: Parameters<typeof listRecords>[2]): Promise<boolean> {
  return listRecords(session, builder, filters).then(
    () => false,
    (error) => lostRecordsIn(error).length > 0,
  );
}

export async function parentOfLost(session: Session, builder: Builder, id: string, among: readonly CacheRecord[]) {
  for (const parent of among) if (await matchesLost(session, builder, { id, parents: parent.id })) return parent.id;
  return undefined;
}

/** On overlay2, a record's folder has its id. */
function lostRecordsIn(error: unknown): string[] {
  const [, id, message = ""] = /failed to get usage for (\w+): (.*)/.exec(messageOf(error)) ?? [];
  return id && showsDamage({ status: "fails", message }) ? [id, ...overlayFoldersIn(message)] : [];
}

/** What the searches of this run have found. A repair lists the cache many times before it prunes. */
const searched = new WeakMap<Docker, string[]>();

/**
 * For a cache mount, or a layer that nothing rests on, the error gives the id of a second record that BuildKit keeps
 * for the same files and never lists. No call leads from that id to the record's own.
 */
async function findUnnamed(session: Session, builder: Builder, known: readonly string[]): Promise<string[]> {
  const earlier = searched.get(session.docker) ?? [];
  for (const id of earlier.filter((each) => !known.includes(each)))
    if (await matchesLost(session, builder, { id: `^${id}` })) return [id];
  const found = await searchByHalves(session, builder, known);
  searched.set(session.docker, [...earlier, ...found]);
  return found;
}

/** Finds a lost record's id by listing ever smaller ranges of ids. */
async function searchByHalves(session: Session, builder: Builder, known: readonly string[]): Promise<string[]> {
  const fails = (start: string, next: string) =>
    matchesLost(session, builder, { id: `^${idsBut(known, start, next)}` });
  let start = "";
  let next = "";
  for (let length = 0; length < TELLING_LENGTH; length++) {
    start += next;
    next = ID_CHARACTERS;
    while (next.length > 1) {
      const half = next.slice(0, next.length / 2);
      next = (await fails(start, half)) ? half : next.slice(half.length);
    }
  }
  // Each half that did not fail was taken as proof about the other, which another job's prune could have made untrue.
  return (await fails(start, next)) ? [start + next] : [];
}

/**
 * A pattern for the ids that go on from `start` with one of `next`, and begin with none of `except`.
 * BuildKit's filters have no lookahead, and older ones no negation.
 */
export function idsBut(except: readonly string[], start = "", next = ID_CHARACTERS): string {
  const isTaken = (character: string) => except.some((id) => id.startsWith(start + character));
  const free = [...next].filter((character) => !isTaken(character));
  const deeper = [...next].filter((character) => isTaken(character) && !except.includes(start + character));
  const rest = deeper.map((character) => character + idsBut(except, start + character).slice(start.length + 1));
  // No id has a "-", which keeps the class from being empty.
  return `${start}(${[`[${free.join("")}-]`, ...rest].join("|")})`;
}
