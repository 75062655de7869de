import { randomBytes } from "node:crypto";

/** Its value is the id of the debug run. Whatever is made from a debug image inherits it. */
export const LABEL = "buildmedic.debug";
/** The one tag that we gave the image. Any other is the user's. */
export const TAG_LABEL = "buildmedic.debug.tag";

/** It holds the time, because an image's own date is that of its last layer, which may be old or fixed. */
export function newDebugId(): string {
  return `${Date.now()}-${randomBytes(6).toString("hex")}`;
}

/** NaN for what is no id of ours. */
export function startOf(id: string): number {
  return Number(/^(\d+)-[0-9a-f]{12}$/.exec(id)?.[1]);
}

export function labelInstruction(id: string, tag: string | null): string {
  return `LABEL ${LABEL}="${id}" ${TAG_LABEL}="${tag ?? ""}"`;
}

export function containerName(id: string): string {
  return `buildmedic-debug-${id}`;
}

const helperRoles = ["files", "mounts", "writer", "trial"] as const;

export function helperName(id: string, role: (typeof helperRoles)[number]): string {
  return `${containerName(id)}-${role}`;
}

/** Of every container that a debug run may make. */
export function containerNames(id: string): string[] {
  return [containerName(id), ...helperRoles.map((role) => helperName(id, role))];
}
