import { Refusal } from "../core/failure.ts";
import { fullReference } from "../docker/reference.ts";
import { tagsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import type { DebugOptions } from "./failed-step.ts";
import { parseFileList } from "./files/file-list.ts";
import { isTag } from "./images/image-name.ts";

/** The commands go on one line of a Dockerfile, which holds 64 KiB, and quoting makes them longer. */
const LONGEST_COMMANDS_BYTES = 8 * 1024;

export function parseDebugInputs(read: (input: string) => string): DebugOptions {
  return {
    commands: parseCommands(read("debug-commands")),
    tag: parseTag(read("debug-image")),
    files: parseFileList(read("debug-files")),
  };
}

function parseCommands(text: string): string | null {
  const commands = text.replaceAll("\r\n", "\n");
  if (Buffer.byteLength(commands) <= LONGEST_COMMANDS_BYTES) return commands || null;
  const hint = "put them in a script that the Dockerfile copies, and run that";
  throw new Refusal("config/invalid", `debug-commands is longer than ${LONGEST_COMMANDS_BYTES} bytes`, hint);
}

function parseTag(tag: string): string | null {
  if (tag === "") return null;
  if (!isTag(tag)) {
    const hint = "give one tag with a lower-case name, such as app:debug";
    throw new Refusal("config/invalid", `debug-image cannot be ${JSON.stringify(tag)}`, hint);
  }
  return tag;
}

export function checkDebugTag({ tag }: DebugOptions, request: BuildRequest): void {
  if (tag && tagsOf(request).some((own) => fullReference(own) === fullReference(tag))) {
    const message = `debug-image is ${tag}, which is also a tag of the build`;
    throw new Refusal("config/invalid", message, "give it a tag of its own, so that a failed step is never shipped");
  }
}
