import { readFileSync, statSync } from "node:fs";
import { attributesOf } from "../../core/attributes.ts";
import { type BuildRequest, environmentValue, flagValues } from "./request.ts";

/** BuildKit refuses a larger secret. */
const LARGEST_SECRET_BYTES = 500 * 1024;

/** The value of every `--secret`, wherever Docker will read it from. */
export function secretsOf(request: BuildRequest): string[] {
  return secretEntries(request).map(([, value]) => value.toString());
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
