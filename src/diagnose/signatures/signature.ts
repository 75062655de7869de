import type { Code } from "../../core/failure.ts";
import type { Phase } from "../../log/step-name.ts";
import { STORE_PATH } from "../own-words.ts";

export interface Signature {
  code: Code;
  /** One match is enough. A string matches literally, in any letter case. Bound every gap, so matching stays linear. */
  any: readonly (string | RegExp)[];
  hint?: string;
  /** Whether a re-run helps, where that differs from what the code alone says. */
  transient?: boolean | null;
  /** Applies only when the failing step was doing one of these; null stands for a log that names no step. */
  during?: readonly (Phase | null)[];
  /** Other programs print these words too, so they count only in text known to be Docker's error. */
  generic?: true;
  /** Applies only when the build imported a cache manifest. "possible" includes a cut log that does not tell. */
  cacheImport?: "known" | "possible";
  /** A prune of the builder's own store is known to cure it. Each pattern needs a case in prunable.jsonl. */
  prunable?: true;
}

export const inOrder = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => `(?:${source})`).join(""));
/** A path in the engine's store, then `ending`. Up to 4 KB of mount options can stand between them. */
export const inStore = (ending: RegExp) => inOrder(STORE_PATH, /.{0,4200}?/, ending);
