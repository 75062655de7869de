import type { Position } from "../../dockerfile/dockerfile.ts";
import { type Instruction, partsOf } from "../../dockerfile/instruction.ts";
import { cutAt, linesOf } from "../../dockerfile/rewrite.ts";
import { argsAt, instructionsBefore } from "../../dockerfile/scope.ts";
import type { BuildRequest } from "../../request/request.ts";
import { labelInstruction } from "../images/label.ts";
import { cannotDebug } from "../position.ts";
import { type Rerun, rerunScript } from "./rerun.ts";
import { copyTools, shellPath, toolsStage } from "./tools.ts";

export interface DebugBuild {
  /** New for every debug run, so that its steps are never cached and no real build can hit them. */
  id: string;
  /** The user's build. */
  request: BuildRequest;
  position: Position;
  /** Runs the step after the position, and carries on when it fails. */
  rerun: Rerun | null;
  /** Turns ARGs, which end with the build, into ENVs. */
  keepArgs: boolean;
  tools: string | null;
  tag: string | null;
}

const DEFAULT_SHELL = ["/bin/sh", "-c"];

/** The Dockerfile of a debug build: the user's up to the position, then our own steps. */
export function rewrite(build: DebugBuild, legacy: boolean): { text: string; target: string } {
  const { position, tools, rerun } = build;
  const label = labelInstruction(build.id, build.tag);
  const args = build.keepArgs ? argsAt(position, legacy) : [];
  const steps = [
    // The legacy builder makes an image of every step, and each of ours must carry the label.
    label,
    ...(tools ? copyTools(tools) : []),
    ...(rerun ? wrappedStep(build, rerun) : []),
    ...(args.length > 0 ? [`ENV ${args.map((name) => `${name}="$${name}"`).join(" ")}`] : []),
    label,
  ];
  return cutAt(position, steps, tools ? toolsStage(tools, label) : []);
}

function wrappedStep({ id, position, tools }: DebugBuild, rerun: Rerun): string[] {
  const run = position.next;
  const wrapper = [shellPath(tools), "-c", rerunScript(id, shellPath(tools), rerun), "--"];
  if (run?.keyword !== "RUN" && rerun.step === "skipped") return [`RUN ${JSON.stringify(wrapper)}`];
  if (run?.keyword !== "RUN") throw cannotDebug("the failed step is not a RUN of this Dockerfile", "use --at LINE");
  const { flags, argv } = partsOf(run);
  const mount = rerun.collect ? ` --mount=${rerun.collect.mount}` : "";
  if (argv) return [`RUN${mount} ${flags}${JSON.stringify([...wrapper, ...argv])}`];

  const shell = shellOf(position, run, rerun.failedCommand);
  const written = linesOf(position.dockerfile, run.firstLine, run.lastLine).join("\n");
  return [
    `SHELL ${JSON.stringify([...wrapper, ...shell])}`,
    written.replace(/^\s*RUN/i, (keyword) => (mount ? `${keyword}${mount} ` : keyword)),
    `SHELL ${JSON.stringify(shell)}`,
  ];
}

/** The SHELL of a shell-form RUN. One that the base image sets shows only in `command`, which Docker's error quotes. */
export function shellOf(position: Position, run: Instruction, command: string | null): string[] {
  const instructions = instructionsBefore(position).flat();
  const declared = instructions.findLast(({ keyword }) => keyword === "SHELL");
  if (declared) return partsOf(declared).argv ?? DEFAULT_SHELL;
  if (command === null || command.startsWith("/bin/sh -c ")) return DEFAULT_SHELL;

  const { body } = partsOf(run);
  const script = /^<<\S+$/.test(body) ? run.written.replace(/^[\s\S]*?<<.*\r?\n/, "") : body;
  const opening = script.startsWith("#!") ? ["/dev/pipes/"] : (script.trim().split("\n")[0] ?? "").trim().split(/\s+/);
  const words = command.split(/\s+/);
  const start = words.findIndex(
    (_, at) => at > 0 && opening.slice(0, 4).every((word, offset) => words[at + offset]?.startsWith(word)),
  );
  if (start > 0) return words.slice(0, start);
  throw cannotDebug("the base image sets a SHELL that could not be made out", "repeat that SHELL in the Dockerfile");
}
