import type { Connection } from "../../docker/api-call.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import { crashLog } from "../../docker/builder/builder-container.ts";
import type { Damage } from "../damage.ts";

/** How BuildKit's databases fail to open when their files are damaged. */
const damagedDatabase =
  /invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;

/** Null unless the builder has crashed on a damaged database as it booted. */
export async function scanDatabase(connection: Connection, builder: Builder): Promise<Damage | null> {
  for (const container of await builder.containers(connection)) {
    const log = await crashLog(connection, container);
    // Once BuildKit serves builds, its log quotes their commands, so only a crash before that counts.
    if (/running server on|API listen on|no space left/.test(log)) continue;
    // Some databases BuildKit resets by itself, and says so in the same words.
    if (damagedDatabase.test(log.replace(/^.*resetting to empty.*$/gm, "")))
      return { kind: "builder-database", container };
  }
  return null;
}
