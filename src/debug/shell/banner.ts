import { visibleText } from "../../log/lines.ts";
import { flagValue } from "../../request/request.ts";
import { describeRerun } from "../rewrite/rerun.ts";
import { TOOLS_PATH } from "../rewrite/tools.ts";
import type { DebugImage } from "./debug-image.ts";
import type { ShellMounts } from "./with-mounts.ts";

/** Where the shell is, which command failed, and which of the step's mounts the shell has. */
export function bannerOf(built: DebugImage, { present, absent }: ShellMounts, file: string): string {
  const { position, tools, diagnosis, stepCode } = built;
  const { next } = position;
  const instruction = next && visibleText(next.text.trim());
  const lines = [
    describePosition(built, file),
    instruction && `  ${diagnosis ? "failed" : "next"}: ${instruction}`,
    stepCode ? `  ${describeRerun(stepCode, diagnosis?.failure.runExitCode ?? null)}` : null,
    diagnosis && !stepCode ? `  ${diagnosis.failure.message}` : null,
    present.length > 0 && `  mounts: ${visibleText(present.join(", "))}`,
    absent.length > 0 && `  absent mounts: ${visibleText(absent.join(", "))}`,
    tools && `  tools: ${tools}, in ${TOOLS_PATH} at the end of PATH`,
  ];
  return lines.filter(Boolean).join("\n");
}

function describePosition({ position, request, rerun, stepCode }: DebugImage, file: string): string {
  const { stage, next } = position;
  const platform = flagValue(request, "platform");
  const inStage = `stage ${stage.name ?? stage.index}${platform ? `, ${platform}` : ""}`;
  if (!next) return `You are in the result of ${file} (${inStage}).`;
  const point = !rerun ? "before" : stepCode === "0" ? "after" : "at the error in";
  return `You are ${point} ${file}:${next.firstLine} (${inStage}).`;
}
