// Bakes of targets as they are now, from a private file in place of the user's files and options.

import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isRemote } from "../context/dockerfile-origin.ts";
import type { Session } from "../core/session.ts";
import { withLoadLast } from "../request/exports.ts";
import type { BakeRequest } from "../request/request.ts";
import { type BuildRequest, flagValue, hasFlag, withFlags } from "../request/request.ts";
import { fieldsOf, formatDefinition, type TargetDefinition } from "./definition.ts";

/** What these options say is not in a target's fields. */
const KEPT_OPTIONS = ["allow", "builder", "call", "check", "debug"];

/** `requests` has every target that takes part, by its name in the definition. */
export async function bakeFromFile(
  { scratch }: Session,
  bake: BakeRequest,
  requests: ReadonlyMap<string, BuildRequest>,
): Promise<BakeRequest> {
  const defined = await Promise.all(
    Array.from(requests, async ([name, request]) => [name, await definitionOf(request)]),
  );
  const file = join(await mkdtemp(join(scratch, "definition-")), "docker-bake.json");
  await writeFile(file, formatDefinition({ target: Object.fromEntries(defined) }), { mode: 0o600 });
  return {
    ...bake,
    remotes: [],
    options: [{ name: "file", value: file }, ...bake.options.filter(({ name }) => KEPT_OPTIONS.includes(name))],
    env: { ...bake.env, BUILDX_BAKE_FILE_RELATIVE_PATHS: "0" },
    stdinFile: null,
  };
}

async function definitionOf(request: BuildRequest): Promise<TargetDefinition> {
  const { context, stdinFile } = request;
  const file = flagValue(request, "file");
  const dockerfile = file && !isRemote(context) && !isRemote(file) ? resolve(file) : (file ?? undefined);
  const place = stdinFile ? { "dockerfile-inline": await readFile(stdinFile, "utf8") } : { dockerfile };
  const whole = hasFlag(request, "load") ? withFlags(request, { name: "output", value: "type=docker" }) : request;
  return { ...fieldsOf(withLoadLast(whole)), context, ...place };
}
