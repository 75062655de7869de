import { relative, resolve } from "node:path";
import { getInput } from "@actions/core";
import { isRemote } from "../../context/dockerfile-origin.ts";
import { isFolder } from "../../context/stat.ts";
import { attributesOf } from "../../core/attributes.ts";
import { Refusal } from "../../core/failure.ts";
import { isOnOurServer } from "../../github/repository-path.ts";
import { expandDefaultContext, parseSwitch, type WorkflowRun } from "../../github/workflow-run.ts";
import type { BakeOption, BakeRequest } from "../../request/request.ts";
import { isOn, readFirstBuilder, readList } from "../inputs/common-inputs.ts";

const TOKEN_VARIABLE = "BUILDX_BAKE_GIT_AUTH_TOKEN";

/** Apart from the other inputs, so that they are masked before any message can quote one. */
export function readTokens(): string[] {
  return [getInput("github-token"), process.env[TOKEN_VARIABLE] ?? ""];
}

/** `folder` is where Bake must run, so where local files and `cwd://` start. */
export function readBakeRequest(run: WorkflowRun): { request: BakeRequest; folder: string } {
  const source = expandDefaultContext(getInput("source"), run) || run.defaultContext;
  // `workdir` is from version 6 of docker/bake-action. Later ones take the folder as `source`.
  const start = folderAt("workdir", getInput("workdir"), ".");
  const folder = isRemote(source) ? start : folderAt("source", source, start);
  const request: BakeRequest = {
    remotes: isRemote(source) ? [source] : [],
    targets: readTargets(),
    options: [
      ...optionsOf("allow", readList("allow", "csv")),
      ...optionsOf("call", [getInput("call").toLowerCase()]),
      ...optionsOf("file", readFiles()),
      ...optionsOf("set", readList("set", "quoted")),
      ...optionsOf("var", readList("vars", "quoted")),
      ...optionsOf("provenance", [provenanceOption(getInput("provenance"), run)]),
      ...optionsOf("sbom", [getInput("sbom")]),
      ...optionsOf("builder", readFirstBuilder()),
      ...["no-cache", "pull", "load", "push"].filter(isOn).map((name) => ({ name })),
    ],
    // The step's own variable wins, also when it is empty.
    env: { [TOKEN_VARIABLE]: process.env[TOKEN_VARIABLE] ?? tokenFor(source, getInput("github-token"), run) },
    stdinFile: null,
    folder: relative(run.workspace, folder) || undefined,
  };
  return { request, folder };
}

function folderAt(input: string, path: string, start: string): string {
  const folder = resolve(start, path);
  if (isFolder(folder)) return folder;
  const hint = 'check out the repository first and name a folder in it; a Bake file goes in "files"';
  throw new Refusal("config/invalid", `${input} is ${JSON.stringify(path)}, but there is no folder ${folder}`, hint);
}

/** Bake sends the token to whichever server has the definition. One that GitHub issued to a job is no use to another. */
function tokenFor(source: string, token: string, run: WorkflowRun): string {
  return isRemote(source) && !isOnOurServer(source, run) && token.startsWith("ghs_") ? "" : token;
}

/** The value of `--provenance` for the input of that name. */
function provenanceOption(text: string, run: WorkflowRun): string {
  const builderId = `builder-id=${run.url}`;
  const enabled = parseSwitch(text);
  if (enabled !== null) return enabled ? builderId : "false";
  const fields = text.split(",").flatMap((field) => field.trim() || []);
  const isWhole = fields.length === 0 || attributesOf(fields.join(",")).has("builder-id");
  return (isWhole ? fields : [...fields, builderId]).join(",");
}

function readTargets(): string[] {
  const targets = readList("targets", "commas");
  const option = targets.find((target) => target.startsWith("-"));
  if (!option) return targets;
  const hint = 'name only targets and groups there; Bake\'s options have inputs of their own, such as "set"';
  throw new Refusal("config/invalid", `targets cannot have ${JSON.stringify(option)}`, hint);
}

function readFiles(): string[] {
  const files = readList("files", "csv");
  if (!files.some((file) => file === "-" || file === "cwd://-")) return files;
  throw new Refusal("config/invalid", 'files cannot have "-": an action has no standard input', "give a path");
}

function optionsOf(name: string, values: readonly string[]): BakeOption[] {
  return values.filter(Boolean).map((value) => ({ name, value }));
}
