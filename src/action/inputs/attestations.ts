import { getInput } from "@actions/core";
import { attributesOf } from "../../core/attributes.ts";
import { hasCredential } from "../../core/redaction/credentials.ts";
import type { Session } from "../../core/session.ts";
import { inspectBuilder } from "../../docker/builder/builder.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { parseSwitch, type WorkflowRun } from "../../github/workflow-run.ts";
import { linksAmong, type Target, withRequests } from "../../job/target.ts";
import { outputsOf } from "../../request/exports.ts";
import {
  type BuildRequest,
  buildArgsOf,
  type Flag,
  flagValue,
  flagValues,
  hasFlag,
  withFlags,
} from "../../request/request.ts";
import { readList } from "./common-inputs.ts";

/** buildx gives up on a node after 20 s. */
const INSPECT_SECONDS = 30;

/** `provenance` and `sbom` win over entries of their type in `attests`. */
export function readAttestations(run: WorkflowRun): Flag[] {
  const [provenance, sbom, attests] = [getInput("provenance"), getInput("sbom"), readList("attests", "lines")];
  const flags: Flag[] = [];
  if (provenance) {
    flags.push(
      attest("provenance", parseSwitch(provenance) ? "type=provenance" : `type=provenance,${provenance}`, run),
    );
  }
  if (sbom) flags.push(attest("sbom", `type=sbom,${sbom}`, run));
  const taken = flags.map((flag) => flag.input);
  return [
    ...flags,
    ...attests.filter((text) => !taken.includes(typeOf(text))).map((text) => attest("attests", text, run)),
  ];
}

function attest(input: string, text: string, run: WorkflowRun): Flag {
  const fields = text.split(",").flatMap((field) => {
    const enabled = parseSwitch(field);
    return enabled === null ? field.trim() || [] : `disabled=${!enabled}`;
  });
  const attributes = attributesOf(fields.join(","));
  const disabled = parseSwitch(attributes.get("disabled")) === true;
  if (typeOf(text) === "provenance" && !disabled && !attributes.has("builder-id")) fields.push(`builder-id=${run.url}`);
  // A builder that knows no attestations has none to turn off.
  return { name: "attest", value: fields.join(","), input, optional: disabled };
}

function typeOf(attestation: string): string | undefined {
  return attributesOf(attestation).get("type")?.trim();
}

/** As in docker/bake-action, one target that goes to Docker leaves every target without the default. */
export async function withDefaultProvenance(session: Session, targets: readonly Target[], run: WorkflowRun) {
  const undecided = targets.filter(({ request }) => !isProvenanceDecided(request));
  if (!undecided[0] || targets.some(({ request }) => goesToDocker(request))) return targets;
  if (!session.docker.buildx || !(await builderAttests(session, undecided[0].request))) return targets;
  return withRequests(targets, (target) => {
    if (!undecided.includes(target)) return target.request;
    const requests = [target, ...linksAmong(targets, [target])].map(({ request }) => request);
    return withFlags(target.request, defaultProvenance(session, requests, run));
  });
}

async function builderAttests(session: Session, request: BuildRequest): Promise<boolean> {
  const { signal } = withTimeLimit(session, INSPECT_SECONDS);
  // The build meets the same trouble, and its error is diagnosed.
  const builder = await inspectBuilder(session.docker, flagValue(request, "builder"), signal).catch(() => null);
  // Attestations came with BuildKit 0.11. `v0.0.0+unknown` is a development build, not an old one.
  return !!builder && !builder.buildsInDaemon && !/^v?0\.([1-9]|10)\./.test(builder.buildkitVersion ?? "");
}

/** `mode=max` publishes the build arguments of all the `requests` that the image is made from. */
function defaultProvenance({ redact }: Session, requests: readonly BuildRequest[], run: WorkflowRun): Flag {
  const args = requests.flatMap((request) => Object.entries(buildArgsOf(request)));
  const wouldLeak = args.some(([name, value]) => hasCredential(name, value) || redact(value) !== value);
  const mode = run.isPrivate ? "mode=min,inline-only=true" : wouldLeak ? "mode=min" : "mode=max";
  return { ...attest("provenance", `type=provenance,${mode}`, run), optional: true };
}

function isProvenanceDecided(request: BuildRequest): boolean {
  return (
    parseSwitch(process.env.BUILDX_NO_DEFAULT_ATTESTATIONS) === true ||
    flagValues(request, "attest").some((value) => typeOf(value) === "provenance")
  );
}

function goesToDocker(request: BuildRequest): boolean {
  return hasFlag(request, "load") || outputsOf(request).some((output) => output.get("type") === "docker");
}
