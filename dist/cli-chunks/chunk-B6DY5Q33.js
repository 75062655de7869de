import {
  asksForLegacyBuilder
} from "./chunk-4I2KUAOF.js";
import {
  Refusal
} from "./chunk-B272AV5O.js";

// src/job/bake/request.ts
function optionValues({ options }, name) {
  return options.flatMap((option) => option.name === name && option.value !== void 0 ? [option.value] : []);
}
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
  optionValues,
  formatOption,
  bakeCommandLine
};
