import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { damageCouldCause } from "../../src/verify/when-to-check.ts";
import { stepNamed } from "../log/steps.ts";

const PUSH = "pushing registry.example/app with docker";

test.each([
  ["run/exit", "[2/2] RUN make", {}, true],
  ["dockerfile/invalid", "[2/2] RUN make", {}, true],
  ["dockerfile/syntax", null, {}, false],
  ["registry/unavailable", "[1/2] FROM registry.example/base", { cause: "unexpected EOF" }, false],
  ["registry/unavailable", PUSH, { cause: "unexpected EOF" }, true],
  ["registry/unavailable", PUSH, { cause: "503 Service Unavailable" }, false],
  ["registry/unavailable", null, { cause: "unexpected EOF", buildx: null }, true],
  ["registry/unavailable", null, { cause: "unexpected EOF" }, false],
  ["engine/internal", "[2/2] RUN make", { cause: "mount callback failed on /tmp/m: unexpected EOF" }, true],
  ["engine/internal", "[2/2] RUN make", { cause: "mount callback failed on /tmp/m: permission denied" }, false],
  ["unknown", "[2/2] RUN make", { cause: "failed to compute cache key: gzip: invalid checksum" }, true],
  ["unknown", "[2/2] RUN make", { cause: "failed to compute cache key: something new" }, false],
  ["engine/cache-corrupt", "exporting to image", {}, true],
  ["engine/cache-corrupt", "exporting to image", { prunable: true }, false],
])(
  "%s in %j with %j starts a check: %s",
  (code, name, { cause = "", prunable = false, buildx = ["buildx"] }, starts) => {
    const diagnosis = {
      failure: createFailure(code, "", ""),
      step: name && stepNamed(name, "failed"),
      cause,
      prunable,
    };
    expect(damageCouldCause({ docker: { buildx } }, diagnosis)).toBe(starts);
  },
);
