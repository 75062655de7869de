// `buildmedic debug` opens a step of a plain build, of a Bake target or of a Compose service.

import { bakeRequestOfCompose } from "../compose/to-bake.ts";
import { checkRequest } from "../context/preflight.ts";
import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import { onPlatform } from "../debug/platform.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { readTargets } from "../pipeline/bake.ts";
import { parseSettings } from "../pipeline/settings.ts";
import type { BakeRequest, BuildRequest } from "../request/request.ts";
import { secretsOf } from "../request/secrets.ts";
import { type Arguments, type OptionNames, usage } from "./arguments.ts";
import { bakeRequestOf, isQuietBake, parseBakeArguments } from "./bake-arguments.ts";
import { composeRequestOf, isQuietCompose, parseComposeArguments } from "./compose-arguments.ts";
import { parseArguments, requestOf } from "./docker-arguments.ts";
import { isQuiet, withLocalFile } from "./terminal.ts";

export interface Subject {
  isQuiet: boolean;
  /** Set when a file has used up standard input. */
  stdinFile: string | null;
  /** The build to open, or why its definition could not be read. The session's redactor learns its secrets. */
  resolve(session: Session): Promise<BuildRequest | Diagnosis>;
}

export interface DebugArguments extends Pick<Arguments, "own"> {
  subject(scratch: string, signal: AbortSignal): Promise<Subject>;
}

/** `--bake` and `--compose` decide whose arguments the others are. */
export function parseDebugArguments(args: string[], own: OptionNames): DebugArguments {
  const options = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  const [kind, other] = (["bake", "compose"] as const).filter((name) =>
    options.some((option) => option.split("=", 1)[0] === `--${name}`),
  );
  if (other) throw usage("--bake and --compose cannot be combined", "keep the one that your build uses");
  if (!kind) return plainBuild(args, own);
  const withChoice = { ...own, valued: [...own.valued, kind, "platform"] };
  return kind === "bake" ? bakeTarget(args, withChoice) : composeService(args, withChoice);
}

function plainBuild(args: string[], own: OptionNames): DebugArguments {
  const parsed = parseArguments(args, own);
  async function subject(scratch: string, signal: AbortSignal): Promise<Subject> {
    const request = await requestOf(parsed, scratch, signal);
    checkRequest(request);
    async function resolve({ redact }: Session) {
      redact.add(secretsOf(request));
      return request;
    }
    return { isQuiet: isQuiet(request), stdinFile: request.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}

function bakeTarget(args: string[], own: OptionNames): DebugArguments {
  const parsed = parseBakeArguments(args, own);
  async function subject(scratch: string, signal: AbortSignal): Promise<Subject> {
    const bake = await bakeRequestOf(parsed, scratch, signal);
    const name = theOneNamed(parsed, "bake", bake.targets);
    const resolve = (session: Session) => requestOfTarget(session, { ...bake, targets: [name] }, name, parsed);
    return { isQuiet: isQuietBake(parsed), stdinFile: bake.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}

function composeService(args: string[], own: OptionNames): DebugArguments {
  const parsed = parseComposeArguments(args, own);
  async function subject(scratch: string, signal: AbortSignal): Promise<Subject> {
    const name = theOneNamed(parsed, "compose", parsed.positionals);
    const compose = await composeRequestOf(parsed, [name], scratch, signal);
    async function resolve(session: Session) {
      const bake = await bakeRequestOfCompose(session, compose);
      if (!bake) throw usage(`the service ${name} has no build section`, "name a service that is built");
      return requestOfTarget(session, bake, name, parsed);
    }
    return { isQuiet: isQuietCompose(parsed), stdinFile: compose.stdinFile, resolve };
  }
  return { own: parsed.own, subject };
}

function theOneNamed({ own }: Arguments, option: "bake" | "compose", others: readonly string[]): string {
  const [name, noun] = [own.get(option)?.trim(), option === "bake" ? "target" : "service"];
  if (!name) throw usage(`--${option} needs the name of a ${noun}`);
  if (others.length > 0)
    throw usage(`debug opens one ${noun}, but also got ${listSome(others)}`, `name only one, with --${option}`);
  return name;
}

async function requestOfTarget(session: Session, bake: BakeRequest, name: string, { own }: Arguments) {
  // As in the rest of `debug`, nothing is retried or repaired.
  const settings = parseSettings((setting) => (setting === "retry-on" ? "none" : ""));
  const read = await readTargets(session, bake, settings, { withFile: withLocalFile });
  if ("diagnosis" in read && read.diagnosis) return read.diagnosis;
  const asked = read.targets.filter(({ isOnlyLinked }) => !isOnlyLinked);
  const target = asked.find((each) => each.name === name) ?? (asked.length === 1 ? asked[0] : undefined);
  if (!target) {
    const hint = `name one of them: ${listSome(asked.map((each) => each.name))}`;
    throw usage(`${name} stands for ${asked.length} targets`, hint);
  }
  return onPlatform(target.request, own.get("platform"));
}
