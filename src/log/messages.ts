import { pushBounded } from "./lines.ts";

/** Wording with which Docker, or a tool that ran it, ends a failed build. */
export const FINAL_ERROR =
  /failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |committing container for step \{|build error: running '|failed to execute bake: |^error (?:building image|pushing image|checking push permissions)\b/;

/** How Docker starts an error when the build never began. */
export const EARLY_ERROR =
  /^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/;

const BEFORE_ERROR = 60;
const AFTER_MARK = 30;
const KEPT = 150;

/** Lines that belong to no step. Keeps those after the last step, those around a final error, and the last ones. */
export function createMessages() {
  let kept: string[] = [];
  let recent: string[] = [];
  let toKeep = AFTER_MARK;
  const earlier: string[] = [];

  return {
    /** Says whether the line is worded as a final error. */
    add(line: string): boolean {
      if (line === "") return false;
      const isFinal = FINAL_ERROR.test(line);
      if (isFinal) {
        for (const before of recent.splice(0).slice(-BEFORE_ERROR)) pushBounded(kept, before, KEPT);
        toKeep = AFTER_MARK;
      }
      if (toKeep-- > 0) pushBounded(kept, line, KEPT);
      else {
        pushBounded(recent, line, BEFORE_ERROR);
        if (EARLY_ERROR.test(line)) pushBounded(earlier, line, AFTER_MARK);
      }
      return isFinal;
    },
    /** The build went on, so what came so far is not its last word. */
    supersede(remember: boolean): void {
      toKeep = AFTER_MARK;
      if (kept.length === 0) return;
      if (remember) for (const line of kept.slice(-AFTER_MARK)) pushBounded(earlier, line, AFTER_MARK);
      kept = [];
      recent = [];
    },
    /** `earlier` has such lines from between the steps, since two streams can be saved out of order. */
    result: () => ({ messages: [...kept, ...recent], earlier }),
  };
}
