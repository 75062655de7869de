// Pure. Buildx's metadata, for a single build or a Bake. Only its strings change, so it stays JSON.
import { hasCredential } from "./credentials.ts";
import { forBytes, type Redactor } from "./redact.ts";

/** Go writes bytes as base64: a Dockerfile, a warning's texts, the build's operations, and old releases' build info. */
const BASE64_FIELDS = ["data", "short", "detail", "def", "containerimage.buildinfo"];
const BUILD_ARG = /^build-arg:(.+)/;
const DIGEST = /^(?:sha256:)?([\da-f]{64})$/;

export function redactMetadata(metadata: unknown, redact: Redactor): unknown {
  const redactBytes = forBytes(redact);

  function shownText(text: string, field: string): string {
    // By its name, a value is found even when it is too short to be hidden everywhere.
    const [, arg] = BUILD_ARG.exec(field) ?? [];
    if (arg && hasCredential(arg, text)) return "***";
    // A short secret is in a digest only by chance.
    const [, hex] = DIGEST.exec(text) ?? [];
    if (hex && !redact.needles.some((needle) => needle.includes(hex))) return text;
    const bytes = BASE64_FIELDS.includes(field) ? Buffer.from(text, "base64") : null;
    if (bytes?.toString("base64") !== text) return redact(text);
    return redact(Buffer.from(redactBytes(bytes.toString("latin1")), "latin1").toString("base64"));
  }

  function shown(value: unknown, field: string): unknown {
    if (typeof value === "string") return shownText(value, field);
    if (Array.isArray(value)) return value.map((item) => shown(item, field));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key), shown(inner, key)]));
  }
  return shown(metadata, "");
}

/** For one build's metadata in a file. Scripts go on with the image's names, which are public anyway. */
export function redactMetadataFile(text: string, redact: Redactor): string {
  const fields = Object.entries(JSON.parse(text)).map(([name, value]) => [
    name,
    name === "image.name" ? value : Object.values(redactMetadata({ [name]: value }, redact) as object)[0],
  ]);
  return JSON.stringify(Object.fromEntries(fields), null, 2);
}
