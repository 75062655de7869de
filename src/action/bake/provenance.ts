import { attributesOf } from "../../core/attributes.ts";
import type { Session } from "../../core/session.ts";
import { parseSwitch, type WorkflowRun } from "../../github/workflow-run.ts";
import { linksAmong, type Target, withRequests } from "../../job/target.ts";
import type { BakeRequest } from "../../request/request.ts";
import { withFlags } from "../../request/request.ts";
import { builderAttests, defaultProvenance, goesToDocker, isProvenanceDecided } from "../inputs/attestations.ts";

/** The value of `--provenance` for the input of that name. */
export function provenanceOption(text: string, run: WorkflowRun): string {
  const builderId = `builder-id=${run.url}`;
  const enabled = parseSwitch(text);
  if (enabled !== null) return enabled ? builderId : "false";
  const fields = text.split(",").flatMap((field) => field.trim() || []);
  const isWhole = fields.length === 0 || attributesOf(fields.join(",")).has("builder-id");
  return (isWhole ? fields : [...fields, builderId]).join(",");
}

/**
 * Asks about the builder now, beside the reading of the definition, and returns what adds the default to its targets.
 * As in docker/bake-action, one target that goes to Docker leaves every target without the default.
 */
export function prepareDefaultProvenance(session: Session, { options }: BakeRequest, run: WorkflowRun) {
  const isRuledOut = options.some(({ name }) => name === "load" || name === "provenance");
  const builder = options.find(({ name }) => name === "builder")?.value ?? null;
  const isPossible = !isRuledOut && builderAttests(session, builder);
  return async (targets: readonly Target[]): Promise<readonly Target[]> => {
    const undecided = targets.filter(({ request }) => !isProvenanceDecided(request));
    if (undecided.length === 0 || targets.some(({ request }) => goesToDocker(request))) return targets;
    if (!(await isPossible)) return targets;
    return withRequests(targets, (target) => {
      if (!undecided.includes(target)) return target.request;
      const requests = [target, ...linksAmong(targets, [target])].map(({ request }) => request);
      return withFlags(target.request, defaultProvenance(session, requests, run));
    });
  };
}
