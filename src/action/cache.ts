import { dirname, join } from "node:path";
import type { BuildCache } from "../cache/build-cache.ts";
import { createCache } from "../cache/cache.ts";
import type { CacheInputs } from "./inputs/common-inputs.ts";

export function prepareCache({ options, matrix, timeoutSeconds }: CacheInputs): BuildCache {
  const { GITHUB_WORKSPACE, GITHUB_WORKFLOW = "", GITHUB_JOB = "" } = process.env;
  return createCache(
    options,
    { program: join(dirname(process.argv[1] ?? ""), "cache-client.js"), timeoutSeconds },
    { workspace: GITHUB_WORKSPACE ?? ".", names: [GITHUB_WORKFLOW, GITHUB_JOB, matrix] },
  );
}
