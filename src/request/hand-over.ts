// Pure. Other users of a machine can read every command line, so credentials reach Docker in variables where it lets them.

import { attributesOf, formatAttributes, splitPair } from "../core/attributes.ts";
import { hasCredential } from "../core/redaction/credentials.ts";
import type { BakeOption, BakeRequest } from "./request.ts";
import { type BuildRequest, buildArgsOf, environmentValue, type Flag, flagValues } from "./request.ts";
import { credentialsOf, secretsOf } from "./secrets.ts";

/** Docker or a credential helper reads these itself, and would then connect or log in in another way. */
const DOCKERS_OWN = /^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i;
const GHA_TOKEN = "ACTIONS_RUNTIME_TOKEN";

/** The same build. */
export function withCredentialsInVariables(request: BuildRequest): BuildRequest {
  return withGhaTokenInVariable(withArgsInVariables(request));
}

/** Whether `docker buildx build` would have one on its command line all the same. */
export function showsCredential(request: BuildRequest): boolean {
  const { flags } = withCredentialsInVariables(request);
  const shown = flags.filter(({ name, value = "" }) => name !== "build-arg" || value.includes("="));
  return credentialsOf({ ...request, flags: shown }).length > 0;
}

/** Docker takes the value of a bare `--build-arg NAME` from the environment. */
function withArgsInVariables(request: BuildRequest): BuildRequest {
  const readBySecrets = flagValues(request, "secret").flatMap((secret) => [...attributesOf(secret).values()]);
  const isFree = (name: string, value: string) =>
    environmentValue(request, name) === value || (isUnused(name) && !readBySecrets.includes(name));
  const secrets = secretsOf(request).flatMap((secret) => secret.trim() || []);
  const isPrivate = (name: string, value: string) => hasCredential(name, value) || secrets.includes(value.trim());
  const moved = new Map(
    Object.entries(buildArgsOf(request)).filter(([name, value]) => isPrivate(name, value) && isFree(name, value)),
  );
  const flags = request.flags.map((flag) => {
    const [name] = splitPair(flag.value ?? "");
    return flag.name === "build-arg" && moved.has(name) ? { ...flag, value: name } : flag;
  });
  return { ...request, flags, env: { ...request.env, ...Object.fromEntries(moved) } };
}

/** Buildx gives the variable to every `type=gha` cache without a token, so all must have the same. */
function withGhaTokenInVariable(request: BuildRequest): BuildRequest {
  const isGha = ({ name, value = "" }: Flag) => name.startsWith("cache-") && attributesOf(value).get("type") === "gha";
  const tokenOf = ({ value = "" }: Flag) => attributesOf(value).get("token") ?? environmentValue(request, GHA_TOKEN);
  const [token, ...others] = new Set(request.flags.filter(isGha).map(tokenOf));
  if (!token || others.length > 0) return request;
  const flags = request.flags.map((flag) => {
    const attributes = isGha(flag) ? attributesOf(flag.value ?? "") : null;
    return attributes?.delete("token") ? { ...flag, value: formatAttributes(attributes) } : flag;
  });
  return { ...request, flags, env: { ...request.env, [GHA_TOKEN]: token } };
}

/**
 * Bake reads a variable, and the value of a bare `--set *.args.NAME`, from the environment. An argument for only some
 * targets stays, because a variable of the same name would hand its value to the others.
 */
export function withBakeCredentialsInVariables(bake: BakeRequest): BakeRequest {
  if (process.env.BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP) return bake;
  const env = { ...bake.env };
  const options = bake.options.flatMap((option): BakeOption[] => {
    const [key, value = ""] = splitPair(option.value ?? "");
    const name = option.name === "var" ? key : option.name === "set" && /^\*\.args\.(.+)/.exec(key)?.[1];
    if (!name || !hasCredential(name, value)) return [option];
    const present = env[name] ?? process.env[name];
    if (present === undefined ? !isUnused(name) : present !== value) return [option];
    env[name] = value;
    return option.name === "set" ? [{ name: "set", value: key }] : [];
  });
  return { ...bake, options, env };
}

function isUnused(name: string): boolean {
  return /^\w+$/.test(name) && !DOCKERS_OWN.test(name) && process.env[name] === undefined;
}
