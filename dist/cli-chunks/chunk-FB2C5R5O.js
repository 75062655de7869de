import {
  descriptorNamedBy,
  keepStdin
} from "./chunk-WJZXVFXE.js";
import {
  readArguments,
  turnsOn,
  usage
} from "./chunk-PJYAEH7B.js";
import {
  attributesOf,
  flagValue,
  formatAttributes,
  switchFlags,
  valuedFlags
} from "./chunk-N4CMOGEP.js";
import {
  require_fs
} from "./chunk-KXSGQCQN.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/cli/docker-arguments.ts
var import_node_fs = __toESM(require_fs(), 1);
var switches = switchFlags;
var dockerBuild = {
  name: "docker build",
  valued: valuedFlags,
  switches,
  shortNames: { "cpu-shares": "c", debug: "D", file: "f", memory: "m", output: "o", quiet: "q", tag: "t" }
};
function parseArguments(args, own) {
  const { options, ...others } = readArguments(args, own, dockerBuild);
  let flags = [];
  for (const option of options) {
    const name = option.name;
    if (!switches.includes(name) || name === "rm") flags.push({ name, value: option.value });
    else if (turnsOn(option)) flags.push({ name });
    else flags = flags.filter((flag) => flag.name !== name);
  }
  return { ...others, flags };
}
async function requestOf({ flags, positionals }, scratch, signal) {
  const [context, extra] = positionals;
  if (context === void 0) throw usage("the build context is missing", 'add its folder or URL, such as "."');
  if (extra !== void 0) {
    const unknown = flags.find(({ name, value }) => value === void 0 && !switches.includes(name));
    const hint = unknown ? `if --${unknown.name} takes a value, write --${unknown.name}=VALUE` : "quote a value that has spaces";
    throw usage(`a build has one context, but got ${positionals.map((text) => JSON.stringify(text)).join(", ")}`, hint);
  }
  const env = {};
  const request = { context, flags: flags.map((flag) => keepPipedSecret(flag, env)), env, stdinFile: null };
  if (context !== "-" && flagValue(request, "file") !== "-") return request;
  if (context === flagValue(request, "file"))
    throw usage("standard input cannot be both the context and the Dockerfile");
  return { ...request, stdinFile: await keepStdin(scratch, signal) };
}
function keepPipedSecret(flag, env) {
  if (flag.name !== "secret") return flag;
  const secret = attributesOf(flag.value ?? "");
  const descriptor = descriptorNamedBy(secret.get("src") ?? secret.get("source") ?? "");
  if (descriptor === null) return flag;
  const variable = `BUILDMEDIC_SECRET_${Object.keys(env).length}`;
  env[variable] = (0, import_node_fs.readFileSync)(descriptor, "utf8");
  return { ...flag, value: formatAttributes({ id: secret.get("id") ?? "", env: variable }) };
}

export {
  parseArguments,
  requestOf
};
