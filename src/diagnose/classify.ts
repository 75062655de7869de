import type { Code } from "../core/failure.ts";
import type { Phase } from "../log/step-name.ts";
import { ownWords } from "./own-words.ts";
import { signatures } from "./signatures/index.ts";
import type { Signature } from "./signatures/signature.ts";
import { DAMAGED_BLOB } from "./signatures/storage.ts";

/** What the log says around an error. */
export interface ErrorContext {
  /** The text is Docker's error, and not just any line of a log. */
  certain: boolean;
  phase?: Phase | null;
  /** The failing step's name or source. */
  instruction?: string;
  /** Whether the build imported a cache manifest; null when the log is cut and does not tell. */
  importedCache?: boolean | null;
}

export interface Match {
  code: Code;
  hint?: string;
  transient?: boolean | null;
  /** The signature's place in the table: lower is more exact. */
  rank: number;
  /** The words that decided it. */
  matched: string;
  /** A prune of the builder's store is known to cure it. */
  prunable: boolean;
}

/** The user's text must not get the engine blamed, so these are looked for in Docker's own words alone. */
const BLAMES_ENGINE: readonly Code[] = ["engine/cache-corrupt", "engine/disk-full", "engine/internal"];
const IN_BUILDER = /\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//;
/** The runtime talks to no registry: its refusals and timeouts come from systemd, the kernel or a hook. */
const RUNTIME = /OCI runtime |runc run failed|failed to create shim/i;

/** Looks an error up in the table. */
export function classify(error: string, context: ErrorContext): Match | null {
  const { certain, phase = null, instruction = "" } = context;
  const words = ownWords(error, instruction);
  // A registry may explain itself on further lines.
  const whole = error.replace(/\s*\n\s*/g, " ");
  const fromRuntime = RUNTIME.test(words);
  for (const [rank, signature] of signatures.entries()) {
    if (!applies(signature, context) || (fromRuntime && signature.code.startsWith("registry/"))) continue;
    const matched = wordsOf(
      signature,
      BLAMES_ENGINE.includes(signature.code) ? words : signature.code.startsWith("registry/") ? whole : error,
    );
    if (matched === null) continue;
    const code = inPhase(signature.code, phase, error);
    // A server's passing fault stays one, whatever was being sent to it.
    const inOtherPhase = signature.transient
      ? { transient: true, hint: "the fault is likely to pass: build again" }
      : {};
    const { hint, transient }: Partial<Signature> = code === signature.code ? signature : inOtherPhase;
    // A boot or a load fills the daemon's disk, not always the builder's. Damage to the daemon's store can be repaired.
    const inStore = (code === signature.code && phase !== "boot") || code === "load/cache-corrupt";
    return { code, hint, transient, rank, matched, prunable: signature.prunable === true && inStore };
  }
  const code = certain ? inPhase("unknown", phase, error) : "unknown";
  return code === "unknown" ? null : { code, rank: signatures.length, matched: "", prunable: false };
}

function applies({ during, generic, cacheImport }: Signature, context: ErrorContext): boolean {
  const { certain, phase = null, importedCache = null } = context;
  if (during && !during.includes(phase)) return false;
  if (cacheImport && !(importedCache ?? cacheImport === "possible")) return false;
  return certain || !generic;
}

function wordsOf({ any }: Signature, text: string): string | null {
  const lower = text.toLowerCase();
  const found = any.find((each) => (typeof each === "string" ? lower.includes(each.toLowerCase()) : each.test(text)));
  return typeof found === "string" ? found : (found?.exec(text)?.[0] ?? null);
}

/** What the failing step was doing can change the code that the error's words gave. */
function inPhase(code: Code, phase: Phase | null, error: string): Code {
  if (code === "config/unsupported" || code === "engine/unavailable") return code;
  const inBuilder = IN_BUILDER.test(error) || DAMAGED_BLOB.test(error);
  switch (phase) {
    case "boot":
      return code.startsWith("registry/") || code === "engine/disk-full" ? code : "engine/unavailable";
    case "cache-import":
      return "cache/import-failed";
    case "cache-export":
      return inBuilder && code.startsWith("engine/") ? code : "cache/export-failed";
    case "write":
      return code === "load/import-failed" ? "engine/unavailable" : code;
    case "load":
      if (inBuilder || /^(?:config|cache)\//.test(code) || error.includes("httpReadSeeker")) return code;
      if (code === "engine/disk-full") return "load/disk-full";
      return code === "engine/cache-corrupt" ? "load/cache-corrupt" : "load/import-failed";
    default:
      return code;
  }
}
