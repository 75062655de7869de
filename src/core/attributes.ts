import { parse } from "csv-parse/sync";

export function splitPair(pair: string): [key: string, value?: string] {
  const at = pair.indexOf("=");
  return at < 0 ? [pair] : [pair.slice(0, at), pair.slice(at + 1)];
}

/** Reads `type=image,"name=a,b"`, the form of outputs, secrets, caches and attestations. Docker judges a bad one. */
export function attributesOf(value: string): Map<string, string> {
  const [fields = []] = parse(value, { relaxQuotes: true, relaxColumnCount: true, skipRecordsWithError: true });
  return new Map(fields.map(splitPair).map(([key, text = ""]) => [key.trim().toLowerCase(), text]));
}

export function formatAttributes(attributes: Map<string, string> | Record<string, string>): string {
  return Array.from(
    attributes instanceof Map ? attributes : Object.entries(attributes),
    ([key, value]) => `${key}=${value}`,
  )
    .map((field) => (/[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field))
    .join(",");
}
