import { relative } from "node:path";
import { getInput } from "@actions/core";
import { Refusal } from "../../core/failure.ts";
import type { WorkflowRun } from "../../github/workflow-run.ts";
import type { BakeOption, BakeRequest } from "../../request/request.ts";
import { type CommonInputs, isOn, readCommonInputs, readList } from "../inputs/common-inputs.ts";
import { provenanceOption } from "./provenance.ts";
import { parseSource, tokenFor } from "./source.ts";

export interface BakeInputs extends CommonInputs {
  request: BakeRequest;
  /** Where Bake must run. */
  folder: string;
  keepGoing: boolean;
  allOrNothing: boolean;
}

const TOKEN_VARIABLE = "BUILDX_BAKE_GIT_AUTH_TOKEN";

/** Apart from the other inputs, so that they are masked before any message can quote one. */
export function readTokens(): string[] {
  return [getInput("github-token"), process.env[TOKEN_VARIABLE] ?? ""].filter((token) => token.trim());
}

export function readBakeInputs(run: WorkflowRun): BakeInputs {
  const source = parseSource(getInput("source"), getInput("workdir"), run);
  const folder = relative(run.workspace, source.folder);
  const request: BakeRequest = {
    remotes: source.remote ? [source.remote] : [],
    targets: readTargets(),
    options: [
      ...optionsOf("allow", readList("allow", "csv")),
      ...optionsOf("call", [getInput("call").toLowerCase()]),
      ...optionsOf("file", readFiles()),
      ...optionsOf("set", readList("set", "quoted")),
      ...optionsOf("var", readList("vars", "quoted")),
      ...optionsOf("provenance", [provenanceOption(getInput("provenance"), run)]),
      ...optionsOf("sbom", [getInput("sbom")]),
      ...optionsOf("builder", [getInput("builder")]),
      ...["no-cache", "pull", "load", "push"].filter(isOn).map((name) => ({ name })),
    ],
    // The step's own variable wins, also when it is empty.
    env: { [TOKEN_VARIABLE]: process.env[TOKEN_VARIABLE] ?? tokenFor(source, getInput("github-token"), run) },
    stdinFile: null,
    ...(folder && { folder }),
  };
  return {
    request,
    folder: source.folder,
    keepGoing: isOn("keep-going"),
    allOrNothing: isOn("all-or-nothing"),
    ...readCommonInputs(),
  };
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
