// The record in the state folder.
import { randomUUID } from "node:crypto";
import { readState, writeState } from "../core/state.ts";
import { newestFirst, worthKeeping } from "./history.ts";
import { type JobPlace, shortHash } from "./job-place.ts";
import { markerWith } from "./marks.ts";
import { packRecord, RECORD_VERSION, type RecordedBuild, unpackRecord, withoutKeys } from "./record.ts";

export type LocalStore = ReturnType<typeof openLocalStore>;

const KEY = { kind: "record-key", name: "" };

export function openLocalStore({ record, job }: JobPlace) {
  const stored = readState<unknown>(KEY);
  const key = typeof stored === "string" ? stored : randomUUID();
  if (key !== stored) writeState(KEY, key);
  const machine = shortHash(key);
  const recordKey = { kind: `record-${RECORD_VERSION}`, name: record };
  const lastKey = { kind: "last-inputs", name: `${record} ${job}` };

  function read(): RecordedBuild[] {
    const builds = unpackRecord(readState(recordKey));
    // Marks that were made with a key that is now lost would all look like changes.
    const foreign = withoutKeys(builds.filter((build) => build.machine !== machine));
    return newestFirst([...builds.filter((build) => build.machine === machine), ...foreign]);
  }

  return {
    key,
    machine,
    mark: markerWith(key, randomUUID()),
    read,
    /** Reads the record again first, because a job beside this one may have added to it. */
    update(change: (builds: RecordedBuild[]) => RecordedBuild[]): void {
      writeState(recordKey, packRecord(worthKeeping(newestFirst(change(read())))));
      // The state folder drops what was written longest ago.
      if (readState(KEY) === key) writeState(KEY, key);
    },
    /** What the last build that passed and was recorded had: a digest of its listings, and its base images. */
    last: () => readState<{ digest: string; images: string }>(lastKey),
    setLast: (last: { digest: string; images: string } | null) => void writeState(lastKey, last),
  };
}
