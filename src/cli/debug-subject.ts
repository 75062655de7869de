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
import { type Arguments, type OptionNames, optionsAmong, usage } from "./arguments.ts";
import { bakeRequestOf, parseBakeArguments } from "./bake-arguments.ts";
import { composeRequestOf, parseComposeArguments } from "./compose-arguments.ts";
import { parseArguments, requestOf } from "./docker-arguments.ts";
import { withLocalFile } from "./terminal.ts";

const parsers = { bake: parseBakeArguments, compose: parseComposeArguments };

/** `--bake` and `--compose` decide whose arguments the others are. */
export function parseDebugArguments(args: string[], own: OptionNames): Arguments {
  const names = optionsAmong(args).map((option) => option.split("=", 1)[0]);
  const [kind, other] = (["bake", "compose"] as const).filter((name) => names.includes(`--${name}`));
  if (other) throw usage("--bake and --compose cannot be combined", "keep the one that your build uses");
  return kind ? parsers[kind](args, { ...own, valued: [...own.valued, kind, "platform"] }) : parseArguments(args, own);
}

/** The build to open, or why its definition could not be read. The session's redactor learns its secrets. */
export async function requestToDebug(session: Session, parsed: Arguments): Promise<BuildRequest | Diagnosis> {
  const { scratch, signal } = session;
  if (parsed.own.has("bake")) {
    const bake = await bakeRequestOf(parsed, scratch, signal);
    const name = theOneNamed(parsed, "bake", bake.targets);
    return requestOfTarget(session, { ...bake, targets: [name] }, name, parsed);
  }
  if (parsed.own.has("compose")) {
    const name = theOneNamed(parsed, "compose", parsed.positionals);
    const bake = await bakeRequestOfCompose(session, await composeRequestOf(parsed, [name], scratch, signal));
    if (!bake) throw usage(`the service ${name} has no build section`, "name a service that is built");
    return requestOfTarget(session, bake, name, parsed);
  }
  const request = await requestOf(parsed, scratch, signal);
  checkRequest(request);
  session.redact.add(secretsOf(request));
  return request;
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
  const read = await readTargets(session, bake, { ...settings, withFile: withLocalFile });
  if ("diagnosis" in read && read.diagnosis) return read.diagnosis;
  const asked = read.targets.filter(({ isOnlyLinked }) => !isOnlyLinked);
  const target = asked.find((each) => each.name === name) ?? (asked.length === 1 ? asked[0] : undefined);
  if (!target) {
    const hint = `name one of them: ${listSome(asked.map((each) => each.name))}`;
    throw usage(`${name} stands for ${asked.length} targets`, hint);
  }
  return onPlatform(target.request, own.get("platform"));
}
