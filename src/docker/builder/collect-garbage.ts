import type { Connection } from "../api-call.ts";
import { pruneRecords } from "./build-cache.ts";
import type { Builder } from "./builder.ts";

/** BuildKit ends every prune by deleting files that no record and no build uses. No record has this id. */
export async function collectGarbage(connection: Connection, builder: Pick<Builder, "name" | "driver">): Promise<void> {
  await pruneRecords(connection, builder, ["no-such-record"]);
}
