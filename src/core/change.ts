/** One input that differs between two builds. Written as it is into reports. */
export interface Change {
  kind: "file" | "arg" | "instruction" | "base" | "package" | "builder";
  /** The path in the context, the argument's name, the image's name, and so on. */
  name: string;
  /** A digest or a version, or else a mark that tells nothing of the value. Null for what was added. */
  from: string | null;
  /** Null for what was removed. */
  to: string | null;
}
