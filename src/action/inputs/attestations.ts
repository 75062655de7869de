import { attributesOf } from "../../core/attributes.ts";
import { hasCredential } from "../../core/redaction/credentials.ts";
import type { Session } from "../../core/session.ts";
import { type Builder, inspectBuilder } from "../../docker/builder/builder.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { parseSwitch, type WorkflowRun } from "../../github/workflow-run.ts";
import { namesNoOutput, onlyEvaluates, outputsOf } from "../../request/exports.ts";
import {
  type BuildRequest,
  buildArgsOf,
  type Flag,
  flagValue,
  flagValues,
  hasFlag,
  withFlags,
} from "../../request/request.ts";

/** buildx gives up on a node after 20 s. */
const INSPECT_SECONDS = 30;

interface AttestationInputs {
  provenance: string;
  sbom: string;
  attests: readonly string[];
}

/** `provenance` and `sbom` win over entries of their type in `attests`. */
export function attestationFlags({ provenance, sbom, attests }: AttestationInputs, run: WorkflowRun): Flag[] {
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

/** Asks about the builder only when the request itself does not rule the default out. */
export async function withDefaultProvenance(
  session: Session,
  request: BuildRequest,
  run: WorkflowRun,
): Promise<BuildRequest> {
  // With no output named, the image is loaded or goes nowhere.
  const hasNoPlace = goesToDocker(request) || namesNoOutput(request) || onlyEvaluates(request);
  if (!session.docker.buildx || hasNoPlace || isProvenanceDecided(request)) return request;
  const isPossible = await builderAttests(session, flagValue(request, "builder"));
  return isPossible ? withFlags(request, defaultProvenance(session, [request], run)) : request;
}

export async function builderAttests(session: Session, name: string | null): Promise<boolean> {
  const { signal } = withTimeLimit(session, INSPECT_SECONDS);
  // The build meets the same trouble, and its error is diagnosed.
  const builder = await inspectBuilder(session.docker, name, signal).catch(() => null);
  return !!builder && canAttest(builder);
}

/** `mode=max` publishes the build arguments of all the `requests` that the image is made from. */
export function defaultProvenance({ redact }: Session, requests: readonly BuildRequest[], run: WorkflowRun): Flag {
  const args = requests.flatMap((request) => Object.entries(buildArgsOf(request)));
  const wouldLeak = args.some(([name, value]) => hasCredential(name, value) || redact(value) !== value);
  const mode = run.isPrivate ? "mode=min,inline-only=true" : wouldLeak ? "mode=min" : "mode=max";
  return { ...attest("provenance", `type=provenance,${mode}`, run), optional: true };
}

export function isProvenanceDecided(request: BuildRequest): boolean {
  return (
    parseSwitch(process.env.BUILDX_NO_DEFAULT_ATTESTATIONS) === true ||
    flagValues(request, "attest").some((value) => typeOf(value) === "provenance")
  );
}

export function goesToDocker(request: BuildRequest): boolean {
  return hasFlag(request, "load") || outputsOf(request).some((output) => output.get("type") === "docker");
}

/** Attestations came with BuildKit 0.11. `v0.0.0+unknown` is a development build, not an old one. */
function canAttest({ buildsInDaemon, buildkitVersion }: Builder): boolean {
  return !buildsInDaemon && !/^v?0\.([1-9]|10)\./.test(buildkitVersion ?? "");
}
