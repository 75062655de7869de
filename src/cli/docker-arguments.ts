import { readFileSync } from "node:fs";
import { attributesOf, formatAttributes } from "../core/attributes.ts";
import {
  type BuildRequest,
  type Flag,
  type FlagName,
  flagValue,
  switchFlags,
  valuedFlags,
} from "../request/request.ts";
import { type Arguments, type DockerCommand, type OptionNames, readArguments, turnsOn, usage } from "./arguments.ts";
import { descriptorNamedBy, keepStdin } from "./read-once.ts";

const switches: readonly string[] = switchFlags;
const dockerBuild: DockerCommand = {
  name: "docker build",
  valued: valuedFlags,
  switches,
  shortNames: { "cpu-shares": "c", debug: "D", file: "f", memory: "m", output: "o", quiet: "q", tag: "t" },
};

/** Separates our own options from those of `docker build`. Flags that we do not know pass through to Docker. */
export function parseArguments(args: string[], own: OptionNames): Arguments {
  return readArguments(args, own, dockerBuild);
}

function flagsOf({ options }: Arguments): Flag[] {
  let flags: Flag[] = [];
  for (const option of options) {
    // A name that we do not know equals none that we ask about, so it only passes through.
    const name = option.name as FlagName;
    if (!switches.includes(name) || name === "rm") flags.push({ name, value: option.value });
    else if (turnsOn(option)) flags.push({ name });
    else flags = flags.filter((flag) => flag.name !== name);
  }
  return flags;
}

/** Keeps whatever can be read only once, standard input and piped secrets, so that every attempt gets it. */
export async function requestOf(parsed: Arguments, scratch: string, signal: AbortSignal): Promise<BuildRequest> {
  const { positionals } = parsed;
  const flags = flagsOf(parsed);
  const [context, extra] = positionals;
  if (context === undefined) throw usage("the build context is missing", 'add its folder or URL, such as "."');
  if (extra !== undefined) {
    const unknown = flags.find(({ name, value }) => value === undefined && !switches.includes(name));
    const hint = unknown
      ? `if --${unknown.name} takes a value, write --${unknown.name}=VALUE`
      : "quote a value that has spaces";
    throw usage(`a build has one context, but got ${positionals.map((text) => JSON.stringify(text)).join(", ")}`, hint);
  }

  const env: Record<string, string> = {};
  const request = { context, flags: flags.map((flag) => keepPipedSecret(flag, env)), env, stdinFile: null };
  if (context !== "-" && flagValue(request, "file") !== "-") return request;
  if (context === flagValue(request, "file"))
    throw usage("standard input cannot be both the context and the Dockerfile");
  return { ...request, stdinFile: await keepStdin(scratch, signal) };
}

function keepPipedSecret(flag: Flag, env: Record<string, string>): Flag {
  if (flag.name !== "secret") return flag;
  const secret = attributesOf(flag.value ?? "");
  const descriptor = descriptorNamedBy(secret.get("src") ?? secret.get("source") ?? "");
  if (descriptor === null) return flag;
  const variable = `BUILDMEDIC_SECRET_${Object.keys(env).length}`;
  env[variable] = readFileSync(descriptor, "utf8");
  return { ...flag, value: formatAttributes({ id: secret.get("id") ?? "", env: variable }) };
}
