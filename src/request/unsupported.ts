import { createFailure } from "../core/failure.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { describe, neededBuildx } from "./arguments.ts";
import type { BuildRequest, FlagName } from "./request.ts";

/** What a builder says when it cannot honour a flag, with the flags that ask for it. */
const flagsByError: readonly (readonly [RegExp, readonly FlagName[]])[] = [
  [/cache export/i, ["cache-to"]],
  [/cache import/i, ["cache-from"]],
  [/attestation/i, ["attest", "provenance", "sbom"]],
  [/multi-platform|multiple platforms/i, ["platform"]],
  [/manifest lists/i, ["load", "output"]],
  [/exporter|multiple outputs|push and load|file output/i, ["output", "load"]],
  [/entitlement/i, ["allow"]],
  [/network mode/i, ["network"]],
  [/annotation/i, ["annotation"]],
  [/named contexts|build-context/i, ["build-context"]],
];

export function unknownFlagIn({ failure, cause }: Diagnosis): string | null {
  return failure.kind === "config" ? (/unknown flag: --([\w-]+)/.exec(cause)?.[1] ?? null) : null;
}

/** When the builder reports an unsupported feature, adds which input asked for it. */
export function nameTheInput(diagnosis: Diagnosis, request: BuildRequest): Diagnosis {
  const { failure, cause } = diagnosis;
  const unknown = request.flags.find((flag) => flag.name === unknownFlagIn(diagnosis));
  if (unknown) {
    const message = `${describe(unknown)} needs ${neededBuildx(unknown)}`;
    const hint = "upgrade buildx, or build without it";
    return { ...diagnosis, failure: createFailure("config/unsupported", message, hint) };
  }
  if (failure.reason !== "unsupported") return diagnosis;
  const names = flagsByError.find(([pattern]) => pattern.test(cause))?.[1] ?? [];
  const flag = request.flags.find((candidate) => names.includes(candidate.name) && !candidate.optional);
  if (!flag) return diagnosis;
  const message = `this builder cannot honour ${describe(flag)}: ${failure.message}`;
  return { ...diagnosis, failure: { ...failure, message } };
}
