// We list the files before the builder reads them. Of one that changes in between, nobody knows what the builder got.
import { digestOf, type ListedFile, stampOf } from "../context/list-files.ts";
import {
  dockerfileOnDisk,
  type LocalContext,
  listDockerfile,
  localContextsOf,
  placesOf,
} from "../context/local-contexts.ts";
import type { Listed } from "../context/stale/guard.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import { type Builds, buildArgsOf, type FlagName } from "../request/request.ts";
import { shortHash } from "./job-place.ts";
import { typeOf } from "./select-files.ts";

/** By a listing's `files`. A listing that is missing here cannot be trusted at all. */
export type Unsettled = ReadonlyMap<LocalContext["files"], readonly ListedFile[]>;

/** These are in no cache key, and may change from run to run. The build arguments count by their values instead. */
// biome-ignore format: a word list
const NO_INPUTS: readonly FlagName[] = [
  "tag", "label", "annotation", "attest", "provenance", "sbom", "cache-from", "cache-to", "output", "iidfile",
  "metadata-file", "progress", "secret", "builder", "build-arg",
];

/** Lists the contexts again. Call it once the builder has read them. */
export async function findUnsettled({ builds, contexts }: Listed, signal: AbortSignal): Promise<Unsettled> {
  const again = await localContextsOf(builds, signal);
  const unsettled = new Map<LocalContext["files"], ListedFile[]>();
  for (const before of contexts) {
    const after = again.find(({ target, name }) => target === before.target && name === before.name);
    if (unsettled.has(before.files) || !after?.files || after.ignore.join("\n") !== before.ignore.join("\n")) continue;
    unsettled.set(before.files, differing(entriesOf(before), entriesOf(after)));
  }
  return unsettled;
}

function entriesOf({ files, others }: LocalContext): ListedFile[] {
  return [...(files ?? []), ...others];
}

function differing(before: readonly ListedFile[], after: readonly ListedFile[]): ListedFile[] {
  const left = new Map(before.map((entry) => [entry.path, entry]));
  const changed = after.filter((entry) => {
    const was = left.get(entry.path);
    // A folder's stamp changes with what is in it.
    const isSame = was?.mode === entry.mode && (typeOf(entry) === "folder" || stampOf(was) === stampOf(entry));
    if (isSame) left.delete(entry.path);
    return !isSame;
  });
  return [...changed, ...left.values()];
}

/** Changes whenever a Dockerfile on disk does. */
export function dockerfileStamps(builds: Builds): string {
  const paths = Array.from(builds.values(), dockerfileOnDisk);
  return digestOf(
    "",
    paths.flatMap((path) => (path ? listDockerfile(path) : [])),
  );
}

/** The same only for the same inputs, and made without reading a file. Null when listings cannot show that. */
export function digestOfListed(
  { builds, contexts }: Listed,
  stamps: string,
  key: string,
  redact: Redactor,
): string | null {
  const requests = [...builds.values()];
  const isFixed = (owner: string, name: string | null, place: string) =>
    /#[\da-f]{40}(:|$)|^(target|docker-image):/.test(place) ||
    contexts.some((each) => each.target === owner && each.name === name && each.files);
  const areFixed = [...builds].every(([owner, request]) =>
    [...placesOf(request)].every(([name, place]) => isFixed(owner, name, place)),
  );
  if (!areFixed || requests.some(({ stdinFile }) => stdinFile)) return null;
  const listings = new Map(contexts.map((context) => [context.files, context]));
  return shortHash(
    key,
    stamps,
    // The digest is stored beside its key, so it would confirm a guess of a credential.
    requests.map((each) =>
      redact(
        JSON.stringify([each.context, each.flags.filter(({ name }) => !NO_INPUTS.includes(name)), buildArgsOf(each)]),
      ),
    ),
    Array.from(listings.values(), (context) => digestOf(context.ignore.join("\n"), entriesOf(context))),
  );
}
