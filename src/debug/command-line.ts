import { isAbsolute, relative, sep } from "node:path";
import { join, quote } from "shlex";
import { formatOption, optionValues } from "../bake/request.ts";
import { attributesOf, formatAttributes, splitPair } from "../core/attributes.ts";
import { hasCredential, suggestsCredential } from "../core/redaction/credentials.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Session } from "../core/session.ts";
import type { Step } from "../log/transcript.ts";
import {
  type BakeOption,
  type BakeOrigin,
  type BuildRequest,
  environmentValue,
  type Flag,
  flagValues,
  linksOf,
} from "../request/request.ts";
import { withStepFlagsOnly } from "../side/side-build.ts";
import { onPlatform, platformNamedBy } from "./platform.ts";
import { variablesOfBuild, variablesOfDefinition } from "./variables.ts";

/** A longer value would be cut, and a control character replaced, on the way to the reader. */
const PASTABLE = /^[ -~\u00a0-\uffff]{0,200}$/;
const NOT_ABOUT_STEPS = /^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;

/**
 * The `buildmedic debug` command for the same build, to be pasted on any machine that has the repository.
 * `step`, the one that failed, picks one platform out of several. `at` is the value of `--at`.
 */
export async function debugCommandFor(
  session: Session,
  request: BuildRequest,
  step: Step | null,
  at?: number | string,
): Promise<string> {
  const { redact } = session;
  const platform = platformNamedBy(request, step);
  const bake = request.bake && needsDefinition(request.bake, request) ? request.bake : null;
  const args = bake
    ? bakeArguments(bake, platform, request, redact)
    : buildArguments(onPlatform(request, platform), redact);
  const given = bake ? optionValues(bake.of, "var").map(splitPair) : [];
  const variables: Record<string, string | undefined> = {
    ...Object.fromEntries(given.filter(([name, value = ""]) => !canShow(name, value, redact))),
    ...(bake && (await variablesOfDefinition(session, request, bake.of))),
    ...variablesOfBuild(request),
  };
  // A value that cannot be shown is taken from the reader's own variable of that name.
  const assignments = Object.entries(variables).map(
    ([name, value = ""]) => `${name}=${canShow(name, value, redact) ? quote(value) : `"$${name}"`}`,
  );
  const command = [...assignments.sort(), join(["buildmedic", "debug", ...(at ? [`--at=${at}`] : []), ...args])].join(
    " ",
  );
  const folder = request.bake?.of.folder;
  return folder ? `${join(["cd", folder])} && ${command}` : command;
}

function canShow(name: string, value: string, redact: Redactor): boolean {
  return value === "" || (!hasCredential(name, value) && redact(value) === value && PASTABLE.test(value));
}

/** No option of `docker build` can stand for another target, an inline Dockerfile, or a secret in Compose's `.env`. */
function needsDefinition({ isInline, of: { compose, env } }: BakeOrigin, request: BuildRequest): boolean {
  const isFromProject = (secret: string) => Object.hasOwn(env, attributesOf(secret).get("env") ?? "");
  return isInline || linksOf(request).length > 0 || (!!compose && flagValues(request, "secret").some(isFromProject));
}

function buildArguments(request: BuildRequest, redact: Redactor): string[] {
  const options = withStepFlagsOnly(request)
    .flags.filter(isPortable)
    .map(({ name, value }) => formatOption({ name, value: value && shareable(name, value, request, redact) }));
  const context = shareableLocation(request.context);
  return [...options, ...(/^-./.test(context) ? ["--"] : []), context];
}

function bakeArguments(
  { of: bake, name }: BakeOrigin,
  platform: string | undefined,
  request: BuildRequest,
  redact: Redactor,
): string[] {
  const chosen = platform ? [`--platform=${platform}`] : [];
  if (bake.compose) {
    const shared = bake.compose.options.map(({ name: option, value }) => {
      const mayBePrivate = value && (option === "build-arg" || option === "file");
      return formatOption({ name: option, value: mayBePrivate ? shareable(option, value, request, redact) : value });
    });
    return [`--compose=${bake.compose.services[name] ?? name}`, ...chosen, ...shared];
  }
  const isPublic = (pair: string) => {
    const [key, text = ""] = splitPair(pair);
    return canShow(key, text, redact);
  };
  const options = bake.options.flatMap(({ name: option, value = "" }): BakeOption[] => {
    // A file that an earlier step wrote, as metadata-action does, is not where the command is pasted.
    if (option === "file")
      return value.includes(process.env.RUNNER_TEMP || "\0") ? [] : [{ name: option, value: shareableLocation(value) }];
    // Bake also takes a variable, and an argument without a value, from the environment. The command names them there.
    if (option === "var") return isPublic(value) ? [{ name: option, value }] : [];
    if (option !== "set") return option === "allow" ? [{ name: option, value }] : [];
    if (NOT_ABOUT_STEPS.test(value)) return [];
    if (/^[^.]*\.secrets?\b/.test(value) || isPublic(value)) return [{ name: option, value }];
    return /^[^.]*\.args\./.test(value) ? [{ name: option, value: splitPair(value)[0] }] : [];
  });
  return [`--bake=${name}`, ...chosen, ...options.map(formatOption), ...bake.remotes.map(shareableLocation)];
}

/** A workflow's builder and external caches do not exist where the command is pasted. */
function isPortable({ name, input, optional }: Flag): boolean {
  // A private repository cannot be fetched without a token, so the command asks for the reader's own.
  if (input === "github-token") return true;
  return !optional && name !== "cache-from" && !(name === "builder" && input);
}

function shareable(name: Flag["name"], value: string, request: BuildRequest, redact: Redactor): string {
  if (name === "secret") return shareableSecret(value, request);
  if (name === "file") return shareableLocation(value);
  const [key, text = name === "build-arg" ? environmentValue(request, key) : undefined] = splitPair(value);
  if (text === undefined) return value;
  if (name === "build-context") return `${key}=${shareableLocation(text)}`;
  if (name !== "build-arg") return value;
  // Docker takes the value of a bare name from the environment.
  return canShow(key, text, redact) ? `${key}=${text}` : key;
}

/** A variable that only this process has becomes one that is named after the secret. */
function shareableSecret(value: string, { env }: BuildRequest): string {
  const secret = attributesOf(value);
  if (!Object.hasOwn(env, secret.get("env") ?? "")) return value;
  const variable = (secret.get("id") ?? "")
    .replace(/^(GIT_AUTH_\w+)\..*/, "$1")
    .replace(/\W|^(?=\d)/g, "_")
    .toUpperCase();
  return formatAttributes(secret.set("env", variable));
}

function shareableLocation(location: string): string {
  if (isAbsolute(location)) {
    const inside = relative(".", location).replaceAll(sep, "/");
    return inside.startsWith("..") ? location : inside || ".";
  }
  if (!/^\w+:\/\//.test(location)) return location;
  return location
    .replace(/^(https?:\/\/)[^/]*@/, "$1")
    .replace(/^(\w+:\/\/[^/:@]*):[^/]*@/, "$1@")
    .replace(/([?&])([^=&#]*)=[^&#]*/g, (pair, mark, key) => (suggestsCredential(key) ? `${mark}${key}=` : pair));
}
