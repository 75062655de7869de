import { existsSync } from "node:fs";
import { setSecret } from "@actions/core";
import { formatAttributes, splitPair } from "../../core/attributes.ts";
import { createRedactor, type Redactor } from "../../core/redaction/redact.ts";
import type { BuildRequest, Flag } from "../../request/request.ts";
import { secretsOf } from "../../request/secrets.ts";
import { type ListRule, parseList } from "./input-lists.ts";

type Entry = readonly [id: string, value: string];

export interface Secrets {
  values: readonly Entry[];
  variables: readonly Entry[];
  files: readonly Entry[];
  githubToken: string;
  /** About skipped entries. They show nothing of an entry, whose "id" may be a stray line of a secret. */
  warnings: readonly string[];
}

/** Also has the runner mask the values, which it does only outside a guard. */
export function parseSecrets(textOf: (input: string) => string): Secrets {
  const warnings: string[] = [];
  const read = (input: string, rule: ListRule, advice: string, isUsable = (_value: string) => true) => {
    const entries = parseList(input, textOf(input), rule).map(parseEntry);
    const usable = entries.map((entry) => (entry && isUsable(entry[1]) ? entry : null));
    const skipped = usable.flatMap((entry, index) => (entry ? [] : index + 1));
    // One warning for them all: the runner keeps only ten.
    const which = `${skipped.length === 1 ? "entry" : "entries"} ${skipped.join(", ")}`;
    if (skipped.length > 0) warnings.push(`skipped ${which} of the input "${input}": ${advice}`);
    return usable.filter((entry) => entry !== null);
  };
  const secrets = {
    values: read(
      "secrets",
      "exact",
      "each must be id=value, wrapped in double quotes if it spans lines. Secrets are empty in pull requests from forks.",
    ),
    variables: read("secret-envs", "commas", "each must be id=VARIABLE."),
    files: read("secret-files", "lines", "each must be id=path, and the file must exist.", existsSync),
    githubToken: textOf("github-token").trim(),
    warnings,
  };
  for (const value of givenValues(secrets)) if (value.trim()) setSecret(value);
  return secrets;
}

/** A line of base64 that ends in `==` is no entry, though it looks like one. */
function parseEntry(text: string): Entry | null {
  const [id, value = ""] = splitPair(text);
  return /^[^",\n]+$/.test(id.trim()) && !/^=?$/.test(value) ? [id.trim(), value] : null;
}

function givenValues({ values, githubToken }: Secrets): string[] {
  return [...values.map(([, value]) => value), githubToken];
}

export function hideSecrets(secrets: Secrets, request?: BuildRequest): Redactor {
  // buildx hands this token to the builder for `type=gha`.
  const runtimeToken = process.env.ACTIONS_RUNTIME_TOKEN ?? "";
  return createRedactor([...givenValues(secrets), runtimeToken, ...(request ? secretsOf(request) : [])]);
}

/** Values travel in the environment, which leaves nothing behind. `gitHost` is where the builder needs the token. */
export function secretFlags(secrets: Secrets, gitHost: string | null): Pick<BuildRequest, "flags" | "env"> {
  const env: Record<string, string> = {};
  const inVariable = (value: string) => {
    const name = `BUILDMEDIC_SECRET_${Object.keys(env).length}`;
    env[name] = value;
    return name;
  };
  const flags = [
    ...secrets.variables.map(([id, name]) => secretFlag("secret-envs", id, "env", name.trim())),
    ...secrets.values.map(([id, value]) => secretFlag("secrets", id, "env", inVariable(value))),
    ...secrets.files.map(([id, path]) => secretFlag("secret-files", id, "src", path)),
  ];
  const tokenId = `GIT_AUTH_TOKEN.${gitHost}`;
  const hasOwnToken =
    secrets.values.some(([id]) => id === "GIT_AUTH_TOKEN") ||
    [...secrets.values, ...secrets.variables, ...secrets.files].some(([id]) => id === tokenId);
  if (gitHost && secrets.githubToken && !hasOwnToken) {
    flags.push({ ...secretFlag("github-token", tokenId, "env", inVariable(secrets.githubToken)), optional: true });
  }
  return { flags, env };
}

function secretFlag(input: string, id: string, key: "env" | "src", source: string): Flag {
  return { name: "secret", value: formatAttributes({ id, [key]: source }), input };
}
