import { bakeMetadataOf } from "../../bake/metadata.ts";
import { redactMetadata } from "../../core/redaction/redact-metadata.ts";
import type { Results } from "./results.ts";
import { targetsPart } from "./target-rows.ts";

/** What a later step is least likely to read comes first. Names and digests always stay. */
const DISPENSABLE = [
  "buildx.build.warnings",
  "buildx.build.provenance",
  "result.txt",
  "result.json",
  "containerimage.descriptor",
];

export const bakeResults: Results = {
  outputs({ diagnosis, targets }, redact, room, warn) {
    const metadata = bakeMetadataOf(targets);
    return {
      "failure-target": diagnosis?.failure.target,
      metadata: metadata && fitted(redactMetadata(JSON.parse(metadata), redact), room, warn),
    };
  },
  summary: ({ targets }, redact, room) => targetsPart(targets, redact, room),
};

/** Where the metadata needs more characters than `room`, it first loses its indentation and then whole fields. */
function fitted(metadata: unknown, room: number, warn: (message: string) => void): string {
  let text = JSON.stringify(metadata, null, 2);
  if (text.length > room) text = JSON.stringify(metadata);
  const dropped: string[] = [];
  for (const name of DISPENSABLE) {
    if (text.length <= room || !text.includes(`"${name}":`)) continue;
    dropped.push(name);
    text = JSON.stringify(metadata, (key, value) => (dropped.includes(key) ? undefined : value));
  }
  if (dropped.length > 0)
    warn(`the output "metadata" lacks ${dropped.join(" and ")}: a job's outputs may have only 1 MB`);
  return text;
}
