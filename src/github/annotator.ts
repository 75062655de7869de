import { type AnnotationProperties, error, notice, warning } from "@actions/core";
import { listSome } from "../core/wording.ts";

const commands = { error, warning, notice };
export type Level = keyof typeof commands;

export interface Annotation extends AnnotationProperties {
  /** Redacted, like the other fields. */
  message: string;
  /** The target or targets that it is about. */
  target?: string | readonly string[] | null;
}

export interface Annotator {
  add(level: Level, annotation: Annotation): void;
  /** Uses each level's last annotation, to say what was left out. */
  finish(): void;
}

/** The runner drops the rest without a word. */
const KEPT_PER_LEVEL = 10;

/** What does not fit goes to `print`. */
export function createAnnotator(print: (text: string) => void): Annotator {
  const added: Record<Level, Annotation[]> = { error: [], warning: [], notice: [] };
  const send = (level: Level, { message, target: _, ...properties }: Annotation) =>
    commands[level](message, properties);
  return {
    add(level, annotation) {
      if (added[level].push(annotation) < KEPT_PER_LEVEL) return send(level, annotation);
      const { file, startLine, message } = annotation;
      print(`${level}: ${file ? `${file}:${startLine ?? 1}: ` : ""}${message}`);
    },
    finish() {
      for (const level of ["notice", "warning", "error"] as const) {
        const [first, ...others] = added[level].slice(KEPT_PER_LEVEL - 1);
        if (first) send(level, others.length === 0 ? first : leftOut(level, [first, ...others]));
      }
    },
  };
}

function leftOut(level: Level, annotations: readonly Annotation[]): Annotation {
  const targets = [...new Set(annotations.flatMap(({ target }) => target ?? []))];
  const about = targets.length > 0 ? ` They are about ${listSome(targets)}.` : "";
  const reason = `a step can show only ${KEPT_PER_LEVEL}`;
  return { message: `${annotations.length} more ${level}s are only in the log, because ${reason}.${about}` };
}
