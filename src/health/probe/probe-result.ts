/** `unknown`: the probe could not run, which says nothing about the image. */
export type ProbeResult = { status: "mounts" } | { status: "fails" | "unknown"; message: string };
