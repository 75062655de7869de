// The environment variables that shaped a build, which its debug command needs too.
import { readFileSync } from "node:fs";
import { bakeCommandLine, optionValues } from "../bake/request.ts";
import { askCompose } from "../compose/ask-compose.ts";
import { splitPair } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import { capture } from "../docker/process.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import {
  type BakeOption,
  type BakeRequest,
  type BuildRequest,
  buildArgsOf,
  environmentValue,
  hasFlag,
  linksOf,
} from "../request/request.ts";
import { withStepFlagsOnly } from "../side/side-build.ts";

type Variables = Record<string, string>;

/** These choose the files that a definition is read from. */
const OF_BAKE = ["BUILDX_BAKE_FILE", "BUILDX_BAKE_FILE_SEPARATOR", "BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP"];
// biome-ignore format: a word list
const OF_COMPOSE = [
  "COMPOSE_FILE", "COMPOSE_PATH_SEPARATOR", "COMPOSE_PROFILES", "COMPOSE_ENV_FILES", "COMPOSE_DISABLE_ENV_FILE",
];
/** Whoever pastes the command needs their own. */
const OF_MACHINE =
  /^(HOME|PATH|PWD|TMPDIR|SSH_AUTH_SOCK|GITHUB_WORKSPACE|DOCKER_(HOST|CONFIG|CONTEXT)|(XDG|RUNNER)_\w+)$/;
const SHELL_NAME = /^[a-z_]\w*$/i;
/** A remote definition has to be fetched again. The failure is reported all the same when that takes longer. */
const ASK_SECONDS = 20;

/** One question serves all targets of a definition. */
const answers = new WeakMap<BakeRequest, Promise<string>>();

/** Those that Docker reads for any build. */
export function variablesOfBuild(request: BuildRequest): Variables {
  return valuesOf(request, ["SOURCE_DATE_EPOCH", ...(hasFlag(request, "platform") ? [] : ["DOCKER_DEFAULT_PLATFORM"])]);
}

/** Those that Bake or Compose read for the target's definition. Never throws. */
export async function variablesOfDefinition(session: Session, request: BuildRequest, bake: BakeRequest) {
  const requests = withLinks(request);
  const answer = answers.get(bake) ?? listVariables(withTimeLimit(session, ASK_SECONDS), bake);
  answers.set(bake, answer);
  // An old buildx has no `--list`.
  const listed = await answer
    .then((json) => (bake.compose ? readByCompose(json, requests) : readByBake(json, bake)))
    .catch(() => []);
  // No list has an argument without a value, which is taken from the environment too.
  const args = requests.flatMap((each) => Object.entries(buildArgsOf(each)));
  const inherited = args.flatMap(([name, value]) => (environmentValue(request, name) === value ? name : []));
  return valuesOf(request, [...listed, ...inherited, ...(bake.compose ? OF_COMPOSE : OF_BAKE)]);
}

async function listVariables(session: Session, bake: BakeRequest): Promise<string> {
  const { compose, options, env, stdinFile } = bake;
  if (compose) {
    const projectOptions = compose.options.filter(({ name }) => name !== "build-arg" && name !== "ssh");
    const project = { projectOptions, buildOptions: [], services: [], stdinFile };
    return (await askCompose(session, project, ["config", "--variables", "--format=json"])).stdout;
  }
  const list: BakeOption = { name: "list", value: "type=variables,format=json" };
  const argv = bakeCommandLine({ ...bake, options: [...options, list] }, session.docker, "quiet");
  return (await capture(argv, { signal: session.signal, env, stdinFile })).stdout;
}

function readByBake(json: string, bake: BakeRequest): string[] {
  const declared: { name: string }[] = JSON.parse(json) ?? [];
  const given = optionValues(bake, "var").map((pair) => splitPair(pair)[0]);
  return declared.flatMap(({ name }) => (given.includes(name) ? [] : name));
}

/** Most of a Compose file's variables are for running its services. Compose only substitutes, so the others show in the builds. */
function readByCompose(json: string, requests: readonly BuildRequest[]): string[] {
  const texts = requests.flatMap(stepTextsOf);
  // A request's own variables come from `.env`, which the command reads again.
  return Object.keys(JSON.parse(json)).filter((name) => texts.some((text) => text.includes(process.env[name] ?? "\0")));
}

function stepTextsOf(request: BuildRequest): string[] {
  const inline = request.bake?.isInline && request.stdinFile ? [readFileSync(request.stdinFile, "utf8")] : [];
  return [request.context, ...inline, ...withStepFlagsOnly(request).flags.flatMap(({ value }) => value ?? [])];
}

function valuesOf(request: BuildRequest, names: readonly string[]): Variables {
  const pairs = names.map((name) => [name, environmentValue(request, name)] as const);
  return Object.fromEntries(
    pairs.flatMap(([name, value]) =>
      value !== undefined && SHELL_NAME.test(name) && !OF_MACHINE.test(name) ? [[name, value]] : [],
    ),
  );
}

/** The target, and those that it is built on at any depth. */
function withLinks(request: BuildRequest): BuildRequest[] {
  const found = new Set([request]);
  for (const each of found) for (const name of linksOf(each)) found.add(request.bake?.linkNamed(name) ?? request);
  return [...found];
}
