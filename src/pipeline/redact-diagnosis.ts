import type { Redactor } from "../core/redaction/redact.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";

/** Redacts first and shortens after, since half a secret would not be recognised. */
export function redactDiagnosis(diagnosis: Diagnosis, redact: Redactor): Diagnosis {
  const { message, cause, hint, step, file, sources } = diagnosis.failure;
  const failure = {
    ...diagnosis.failure,
    message: oneLine(redact(message)),
    cause: cause && oneLine(redact(cause)),
    sources: sources.map((source) => ({
      ...source,
      file: redact(source.file),
      message: oneLine(redact(source.message)),
    })),
    hint: redact(hint),
    step: step && redact(step),
    file: file && redact(file),
  };
  return {
    ...diagnosis,
    failure,
    output: diagnosis.output.map(redact),
    places: diagnosis.places.map((place) => ({
      ...place,
      path: redact(place.path),
      message: oneLine(redact(place.message)),
      directory: place.directory && redact(place.directory),
    })),
    source: diagnosis.source.map(redact),
    cause: redact(diagnosis.cause),
    debugCommand: diagnosis.debugCommand && redact(diagnosis.debugCommand),
    command: diagnosis.command && redact(diagnosis.command),
  };
}

const KEPT_AT_EACH_END = 500;

/** The start says what failed, and the end has Docker's cause and what recovery found. */
function oneLine(message: string): string {
  const line = message.replace(/[\r\n]+/g, " ");
  if (line.length <= 2 * KEPT_AT_EACH_END) return line;
  return `${line.slice(0, KEPT_AT_EACH_END)} … ${line.slice(-KEPT_AT_EACH_END)}`;
}
