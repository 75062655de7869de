import { readFileSync, statSync } from "node:fs";
import { attributesOf, splitPair } from "../core/attributes.ts";
import { credentialsIn } from "../core/redaction/credentials.ts";
import { tagsOf } from "./exports.ts";
import type { BakeOption } from "./request.ts";
import { type BuildRequest, buildArgsOf, environmentValue, type FlagName, flagValues } from "./request.ts";

/** BuildKit refuses a larger secret. */
const LARGEST_SECRET_BYTES = 500 * 1024;
/** A shorter value is likely to be in ordinary output too, and hiding it would shred that. */
const SHORTEST_CREDENTIAL = 6;
/** Their values are addresses, or attributes such as `token=...`. */
const ADDRESS_FLAGS: FlagName[] = ["build-context", "cache-from", "cache-to", "file", "output"];

/** All that no output may show: every `--secret`, wherever Docker will read it from, and what looks like a credential. */
export function secretsOf(request: BuildRequest): string[] {
  // What is in a tag is published with it, and hiding it would only break the tag.
  const tags = tagsOf(request).join(" ");
  const credentials = credentialsOf(request).filter((value) => isWorthHiding(value) && !tags.includes(value));
  return [...secretEntries(request).map(([, value]) => value.toString()), ...credentials];
}

/** In the build arguments, also those from the environment, and in the contexts, caches and outputs. */
export function credentialsOf(request: BuildRequest): string[] {
  const addresses = [request.context, ...ADDRESS_FLAGS.flatMap((name) => flagValues(request, name))];
  return [
    ...Object.entries(buildArgsOf(request)).flatMap(([name, value]) => credentialsIn(name, value)),
    ...addresses.flatMap((address) => credentialsIn("", address)),
  ];
}

/** Those in the options of Bake or Compose, which an error can quote before any target is known. */
export function secretsInOptions(options: readonly BakeOption[]): string[] {
  return options
    .filter(({ name, value = "" }) =>
      name === "set" ? !/^[^.]*\.(secrets?|ssh)\b/.test(value) : name === "var" || name === "build-arg",
    )
    .flatMap(({ value: pair = "" }) => {
      const [key, value = ""] = splitPair(pair);
      // A target's name, as in `auth.tags`, says nothing about the value.
      return credentialsIn(key.replace(/^[^.]*\./, ""), value);
    })
    .filter(isWorthHiding);
}

function isWorthHiding(credential: string): boolean {
  return credential.length >= SHORTEST_CREDENTIAL;
}

/** Of two secrets with one id, a step gets the last. */
export function secretsById(request: BuildRequest): Map<string, Buffer> {
  return new Map(secretEntries(request));
}

function secretEntries(request: BuildRequest): [id: string, value: Buffer][] {
  return flagValues(request, "secret").flatMap((flag): [string, Buffer][] => {
    const secret = attributesOf(flag);
    const value = secretValue(request, secret);
    return value === undefined ? [] : [[secret.get("id") ?? "", Buffer.from(value)]];
  });
}

function secretValue(request: BuildRequest, secret: ReadonlyMap<string, string>): string | Buffer | undefined {
  const id = secret.get("id") ?? "";
  const source = secret.get("src") ?? secret.get("source");
  const name = secret.get("env") ?? (secret.get("type") === "env" ? (source ?? id) : undefined);
  if (name) return environmentValue(request, name);
  return source ? readSecretFile(source) : (environmentValue(request, id) ?? readSecretFile(id));
}

function readSecretFile(path: string): Buffer | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_SECRET_BYTES ? readFileSync(path) : undefined;
  } catch {
    // Docker names a file that it cannot read.
    return undefined;
  }
}
