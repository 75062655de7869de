import {
  createFailure,
  describe,
  neededBuildx
} from "./chunk-2RBHOGYB.js";

// src/job/request/unsupported.ts
var flagsByError = [
  [/cache export/i, ["cache-to"]],
  [/cache import/i, ["cache-from"]],
  [/attestation/i, ["attest", "provenance", "sbom"]],
  [/multi-platform|multiple platforms/i, ["platform"]],
  [/manifest lists/i, ["load", "output"]],
  [/exporter|multiple outputs|push and load|file output/i, ["output", "load"]],
  [/entitlement/i, ["allow"]],
  [/network mode/i, ["network"]],
  [/annotation/i, ["annotation"]],
  [/named contexts|build-context/i, ["build-context"]]
];
function unknownFlagIn({ failure, cause }) {
  return failure.kind === "config" ? /unknown flag: --([\w-]+)/.exec(cause)?.[1] ?? null : null;
}
function nameTheInput(diagnosis, request) {
  const { failure, cause } = diagnosis;
  const unknown = request.flags.find((flag2) => flag2.name === unknownFlagIn(diagnosis));
  if (unknown) {
    const message2 = `${describe(unknown)} needs ${neededBuildx(unknown)}`;
    const hint = "upgrade buildx, or build without it";
    return { ...diagnosis, failure: createFailure("config/unsupported", message2, hint) };
  }
  if (failure.reason !== "unsupported") return diagnosis;
  const names = flagsByError.find(([pattern]) => pattern.test(cause))?.[1] ?? [];
  const flag = request.flags.find((candidate) => names.includes(candidate.name) && !candidate.optional);
  if (!flag) return diagnosis;
  const message = `this builder cannot honour ${describe(flag)}: ${failure.message}`;
  return { ...diagnosis, failure: { ...failure, message } };
}

export {
  unknownFlagIn,
  nameTheInput
};
