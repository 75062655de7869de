import {
  Refusal,
  asksForLegacyBuilder
} from "./chunk-UMOU225A.js";

// src/job/bake/request.ts
function formatOption({ name, value }) {
  return value === void 0 ? `--${name}` : `--${name}=${value}`;
}
function bakeCommandLine({ remotes, targets, options }, { buildx }, progress = "plain") {
  if (!buildx) {
    const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0" : "install the Docker buildx plugin";
    throw new Refusal("config/unsupported", "Bake needs buildx", hint);
  }
  return [...buildx, "bake", ...options.map(formatOption), `--progress=${progress}`, "--", ...remotes, ...targets];
}

export {
  formatOption,
  bakeCommandLine
};
