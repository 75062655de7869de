// The inputs of the action that runs a single build.
import { getInput } from "@actions/core";
import { isRemote } from "../../context/dockerfile-origin.ts";
import { Refusal } from "../../core/failure.ts";
import { expandDefaultContext, type WorkflowRun } from "../../github/workflow-run.ts";
import type { BuildRequest, Flag, FlagName } from "../../request/request.ts";
import { readAttestations } from "./attestations.ts";
import { isOn, readFirstBuilder, readList } from "./common-inputs.ts";
import type { ListRule } from "./input-lists.ts";
import { type Secrets, secretFlags } from "./secrets.ts";

/** These inputs have their flag's name. */
const switches: FlagName[] = ["load", "no-cache", "pull", "push"];
const strings: FlagName[] = ["cgroup-parent", "file", "shm-size", "target"];

/** These repeat their flag for each item. */
const lists: readonly (readonly [input: string, flag: FlagName, rule: ListRule])[] = [
  ["add-hosts", "add-host", "commas"],
  ["allow", "allow", "commas"],
  ["annotations", "annotation", "lines"],
  ["build-args", "build-arg", "lines"],
  ["cache-from", "cache-from", "lines"],
  ["cache-to", "cache-to", "lines"],
  ["labels", "label", "lines"],
  ["no-cache-filters", "no-cache-filter", "commas"],
  ["outputs", "output", "quoted"],
  ["ssh", "ssh", "commas"],
  ["tags", "tag", "commas"],
  ["ulimit", "ulimit", "lines"],
];

export function readRequest(run: WorkflowRun, secrets: Secrets): BuildRequest {
  for (const input of ["context", "file"]) {
    if (getInput(input) !== "-") continue;
    throw new Refusal("config/invalid", `${input} cannot be "-": an action has no standard input`, "give a path");
  }
  const expand = (text: string) => expandDefaultContext(text, run);
  const context = expand(getInput("context")) || run.defaultContext;
  const namedContexts = readList("build-contexts", "lines").map(expand);
  // A Dockerfile can read any secret, so one from another repository never gets the token.
  const needsToken = isRemote(context)
    ? context.startsWith(run.defaultContext)
    : namedContexts.some((named) => named.includes(`=${run.defaultContext}`));
  const { flags: secretOnes, env } = secretFlags(secrets, needsToken ? new URL(run.serverUrl).host : null);

  const flags: Flag[] = [
    ...switches.filter(isOn).map((name) => ({ name, input: name })),
    ...flagsOf("builder", "builder", readFirstBuilder()),
    ...strings.flatMap((name) => flagsOf(name, name, [getInput(name)])),
    ...lists.flatMap(([input, name, rule]) => flagsOf(input, name, readList(input, rule))),
    ...flagsOf("build-contexts", "build-context", namedContexts),
    ...flagsOf("platforms", "platform", [readList("platforms", "commas").join(",")]),
    // Any other word names one of the user's networks, where case matters.
    ...flagsOf("network", "network", [getInput("network").replace(/^(default|host|none)$/i, lowerCase)]),
    ...flagsOf("call", "call", [lowerCase(getInput("call"))]).filter(({ value }) => value !== "build"),
    ...readAttestations(run),
    ...secretOnes,
  ];
  return { context, flags, env, stdinFile: null };
}

function flagsOf(input: string, name: FlagName, values: readonly string[]): Flag[] {
  return values.filter(Boolean).map((value) => ({ name, value, input }));
}

function lowerCase(text: string): string {
  return text.toLowerCase();
}
