// `docker compose build` writes a Bake definition and pipes it to Bake. It can print that definition, but some things
// travel beside it: a few options, the entitlements, and the values of secrets. They are put back here.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Definition, TargetDefinition } from "../bake/definition.ts";
import { attributesOf } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import { buildxVersion } from "../docker/client.ts";
import type { BakeOption, BakeRequest } from "../request/request.ts";
import { askCompose } from "./ask-compose.ts";
import { buildArguments, type ComposeRequest } from "./request.ts";
import { isBefore, requireCompose } from "./requirements.ts";

interface ServiceDefinition extends TargetDefinition {
  args?: Readonly<Record<string, string>>;
  labels?: Readonly<Record<string, string>>;
  secret?: readonly string[];
  entitlements?: readonly string[];
}

type Services = Readonly<Record<string, ServiceDefinition>>;

/** Only newer releases say so. */
const NOTHING_TO_BUILD = "No services to build";
const SERVICE_LABEL = "com.docker.compose.service";
/** The options of `build` that Compose hands to Bake's command line. */
const BAKE_OPTIONS = ["builder", "sbom", "provenance"];
/** The options of `build` that change what a step does. */
const STEP_OPTIONS = ["build-arg", "ssh"];

/** The Bake that `docker compose build` would run. Null when no service has anything to build. */
export async function bakeRequestOfCompose(session: Session, request: ComposeRequest): Promise<BakeRequest | null> {
  await requireCompose(session);
  const { stdout, warnings } = await askCompose(session, request, buildArguments(request, "--print"));
  for (const warning of warnings) if (warning !== NOTHING_TO_BUILD) session.log.warn(warning);
  if (stdout.trim() === "") return null;

  // On standard input, Bake would first try it as a Compose file, and warn of each `$NAME` in it.
  const file = join(session.scratch, "compose.json");
  writeFileSync(file, JSON.stringify(JSON.parse(stdout), withRealPush));
  const targets = targetsIn(stdout);
  const [env, services, grants] = await Promise.all([
    secretVariables(session, request, targets),
    serviceNames(session, request, targets),
    grantsFor(session, targets),
  ]);
  const buildOptions = (names: string[]) =>
    request.buildOptions.filter(({ name, value }) => names.includes(name) && value);
  return {
    remotes: [],
    targets: [],
    options: [{ name: "file", value: file }, ...grants, ...buildOptions(BAKE_OPTIONS)],
    env,
    stdinFile: null,
    compose: { options: [...request.projectOptions, ...buildOptions(STEP_OPTIONS)], services },
  };
}

/** Older releases ask the `docker` exporter to push. On any builder but the daemon's own, it silently does not. */
function withRealPush(field: string, value: unknown): unknown {
  const isLoadWithPush = field === "output" && Array.isArray(value) && value[0] === "type=docker,load=true,push=true";
  return isLoadWithPush ? ["type=registry", "type=docker"] : value;
}

function targetsIn(printed: string): Services {
  return (JSON.parse(printed) as Definition).target as Services;
}

/**
 * The values that secrets take from `.env` files. Compose fills in a build argument without a value from the same
 * files, so a second print asks for them that way. `config --environment` cannot show where a value of several lines ends.
 */
async function secretVariables(session: Session, request: ComposeRequest, targets: Services) {
  const named = Object.values(targets).flatMap(({ secret = [] }) =>
    secret.flatMap((each) => attributesOf(each).get("env") ?? []),
  );
  const names = [...new Set(named)].filter((name) => process.env[name] === undefined);
  if (names.length === 0) return {};
  const probe = "BUILDMEDIC_ESCAPE";
  const asked = [...names, `${probe}=\${`].map((name) => `--build-arg=${name}`);
  const { stdout } = await askCompose(session, request, buildArguments(request, "--print", ...asked));
  const { args = {} } = Object.values(targetsIn(stdout))[0] ?? {};
  // Newer releases escape what Bake would take for a template.
  const unescaped = (name: string) => (args[name] ?? "").split(args[probe] ?? "${").join("${");
  return Object.fromEntries(names.map((name) => [name, unescaped(name)]));
}

/** By target. A target has `_` for each dot in its service's name, and before Compose 2.39 no label with that name. */
async function serviceNames(session: Session, request: ComposeRequest, targets: Services) {
  const labelled = Object.entries(targets).map(([name, { labels }]) => [name, labels?.[SERVICE_LABEL]] as const);
  const isUnclear = labelled.some(([name, service]) => !service && name.includes("_"));
  const listed = isUnclear ? await listServices(session, request) : [];
  const listedAs = (name: string) =>
    listed.includes(name) ? name : listed.find((each) => each.replaceAll(".", "_") === name);
  return Object.fromEntries(labelled.map(([name, service]) => [name, service ?? listedAs(name) ?? name]));
}

/** `config` can fail where `build` does not, and a target's own name will do then. */
function listServices(session: Session, request: ComposeRequest): Promise<string[]> {
  return askCompose(session, request, ["--profile=*", "config", "--services"]).then(
    ({ stdout }) => stdout.split(/\r?\n/),
    () => [],
  );
}

/** Bake does not check entitlements under Compose, which reads its progress as JSON. So whatever the file asks for is granted. */
async function grantsFor({ docker, signal }: Session, targets: Services): Promise<BakeOption[]> {
  const version = (await buildxVersion(docker, signal)) ?? "";
  if (isBefore(version, [0, 17])) return [];
  const asked = Object.values(targets).flatMap(({ entitlements = [], network, ssh }) => [
    ...entitlements,
    ...(network === "host" ? ["network.host"] : []),
    ...(ssh ? ["ssh"] : []),
  ]);
  return [...new Set(["fs=*", ...asked])].map((value) => ({ name: "allow", value }));
}
