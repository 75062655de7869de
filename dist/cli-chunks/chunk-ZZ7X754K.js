import {
  keepPipedFile,
  keepStdin
} from "./chunk-WJZXVFXE.js";
import {
  lastUse,
  readArguments
} from "./chunk-PJYAEH7B.js";
import {
  isRemote
} from "./chunk-GB5ZDSC2.js";

// src/cli/bake-arguments.ts
var dockerBake = {
  name: "docker buildx bake",
  // biome-ignore format: a list
  valued: ["allow", "builder", "call", "file", "list", "metadata-file", "policy", "progress", "provenance", "sbom", "set", "var"],
  switches: ["check", "debug", "list-targets", "list-variables", "load", "no-cache", "print", "pull", "push"],
  shortNames: { debug: "D", file: "f" },
  instead: /* @__PURE__ */ new Map([
    ["build-arg", "use --set '*.args.NAME=VALUE'"],
    ["cache", "use --set with cache-from and cache-to"],
    ["github-token", "set the variable BUILDX_BAKE_GIT_AUTH_TOKEN"],
    ["platform", "use --set '*.platform=PLATFORM'"],
    ["quiet", "use --progress quiet"],
    ["source", "give a URL as the first argument, or run the command in that folder"],
    ["tag", "use --set TARGET.tags=NAME"],
    ["target", "name targets as arguments"],
    ["targets", "name targets as arguments"],
    ["workdir", "run the command in that folder"]
  ])
};
var NOT_OF_REQUEST = ["print", "list", "list-targets", "list-variables", "progress", "metadata-file"];
function parseBakeArguments(args, own) {
  return readArguments(args, own, dockerBake);
}
function isQuietBake({ options }) {
  return /^(quiet|none)$/.test(lastUse(options, "progress")?.value ?? "");
}
async function bakeRequestOf({ options, positionals }, scratch, signal) {
  const [first = "", second = ""] = positionals;
  const remotes = positionals.slice(0, isRemote(first) ? isRemote(second) ? 2 : 1 : 0);
  const readsStdin = options.some(({ name, value }) => name === "file" && value === "-");
  return {
    remotes,
    targets: positionals.slice(remotes.length),
    options: options.filter(({ name }) => !NOT_OF_REQUEST.includes(name)).map(({ name, value }) => ({ name, value: name === "file" && value ? keepPipedFile(value, scratch) : value })),
    env: {},
    stdinFile: readsStdin ? await keepStdin(scratch, signal) : null
  };
}

export {
  parseBakeArguments,
  isQuietBake,
  bakeRequestOf
};
