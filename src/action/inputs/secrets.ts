import { existsSync } from "node:fs";
import { getInput, setSecret } from "@actions/core";
import { formatAttributes, splitPair } from "../../core/attributes.ts";
import type { RunState } from "../../pipeline/run.ts";
import type { BuildRequest, Flag } from "../../request/request.ts";
import { type ListRule, parseList } from "./input-lists.ts";

type Entry = readonly [id: string, value: string];

export type Secrets = ReturnType<typeof readSecrets>;

/** Apart from the other inputs, so that the values are masked before any message can quote one. */
export function readSecrets(state: RunState) {
  const read = (input: string, rule: ListRule, advice: string, isUsable = (_value: string) => true) => {
    const entries = parseList(input, getInput(input, { trimWhitespace: false }), rule).map(parseEntry);
    const usable = entries.map((entry) => (entry && isUsable(entry[1]) ? entry : null));
    const skipped = usable.flatMap((entry, index) => (entry ? [] : index + 1));
    // One warning for them all: the runner keeps only ten. It shows no "id", which may be a stray line of a secret.
    const which = `${skipped.length === 1 ? "entry" : "entries"} ${skipped.join(", ")}`;
    if (skipped.length > 0) state.log.warn(`skipped ${which} of the input "${input}": ${advice}`);
    return usable.filter((entry) => entry !== null);
  };
  const values = read(
    "secrets",
    "exact",
    "each must be id=value, wrapped in double quotes if it spans lines. Secrets are empty in pull requests from forks.",
  );
  const githubToken = getInput("github-token");
  mask(state, [...values.map(([, value]) => value), githubToken]);
  const variables = read("secret-envs", "commas", "each must be id=VARIABLE.");
  const files = read("secret-files", "lines", "each must be id=path, and the file must exist.", existsSync);
  return { values, variables, files, githubToken };
}

/** Has the runner mask the values too, which it does only outside a guard. */
export function mask({ redact }: RunState, values: readonly string[]): void {
  for (const value of values) if (value.trim()) setSecret(value);
  redact.add(values);
}

/** A line of base64 that ends in `==` is no entry, though it looks like one. */
function parseEntry(text: string): Entry | null {
  const [id, value = ""] = splitPair(text);
  return /^[^",\n]+$/.test(id.trim()) && !/^=?$/.test(value) ? [id.trim(), value] : null;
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
