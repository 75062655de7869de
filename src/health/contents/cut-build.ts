import type { BuildRun } from "../../build/run-build.ts";
import { diagnose } from "../../diagnose/diagnose.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { type Builder, inspectBuilder } from "../../docker/builder/builder.ts";
import { PROBE_LABEL, withProbeLabel } from "../../docker/image-archive.ts";
import { type Image, inspectImage } from "../../docker/images.ts";
import type { Bytes } from "../../docker/tar.ts";
import { cutAt } from "../../dockerfile/rewrite.ts";
import { outputsOf } from "../../request/exports.ts";
import { type BuildRequest, type Flag, flagValue } from "../../request/request.ts";
import { runSideBuild, type SideBuild } from "../../side/side-build.ts";
import type { CheckSession } from "./check-session.ts";
import { type Checkpoint, positionOf } from "./checkpoints.ts";

/** The user's build on one platform. */
export interface CheckedBuild {
  session: CheckSession;
  request: BuildRequest;
  /** Empty for the builder's own. */
  platforms: readonly string[];
  legacy: boolean;
  /** As its log names it. */
  builder?: Pick<Builder, "name" | "driver"> | null;
}

export function builderOf({ session, request }: Pick<CheckedBuild, "session" | "request">): Promise<Builder> {
  return inspectBuilder(session.docker, flagValue(request, "builder"), session.signal);
}

const ON_BARE_BASE = "WORKDIR /.buildmedic-probe";

export class CutBuildFailed extends Error {
  readonly diagnosis: Diagnosis;
  constructor(diagnosis: Diagnosis) {
    super(diagnosis.failure.message);
    this.diagnosis = diagnosis;
  }
}

/** Builds the Dockerfile up to a checkpoint, which is all cached, and then `steps`. */
export async function buildUpTo(
  { session, request, platforms }: CheckedBuild,
  checkpoint: Checkpoint,
  { steps, output }: Pick<SideBuild, "output"> & { steps?: readonly string[] } = {},
): Promise<BuildRun> {
  const { text, target } = cutAt(positionOf(checkpoint), steps);
  const follows = { ...request, env: { ...request.env, BUILDX_METADATA_PROVENANCE: output ? "disabled" : "max" } };
  // With this argument set, a tar has its files in a folder for the platform.
  const flags: Flag[] = session.docker.buildx ? [{ name: "build-arg", value: "BUILDKIT_MULTI_PLATFORM=false" }] : [];
  const run = await runSideBuild(session, { follows, dockerfile: text, target, platforms, output, flags });
  session.signal.throwIfAborted();
  if (run.exitCode !== 0) throw new CutBuildFailed(diagnose(run.transcript, run.exitCode ?? 1));
  return run;
}

/** `tar` reads the checkpoint's snapshot. `oci` reads its blobs, and makes those that do not exist yet. */
export async function exportUpTo(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  type: "tar" | "oci",
  readArchive: (archive: Bytes) => Promise<unknown>,
): Promise<void> {
  // A layer keeps the first blob that is made of it, so ours must be what the user's export would have made.
  const asked = type === "oci" ? outputsOf(build.request).flatMap((output) => [...output]) : [];
  const attributes = Object.fromEntries(asked.filter(([name]) => name.startsWith("compression")));
  let reading: Promise<unknown> = Promise.resolve();
  // When the archive breaks off, Docker's error says why and the reader's does not.
  const read = async (archive: Bytes) => {
    reading = readArchive(archive);
    await reading.catch(() => {});
  };
  await buildUpTo(build, checkpoint, { output: { type, attributes, read } });
  await reading;
}

/** The checkpoint as an image in the daemon, while `use` runs. BuildKit's image of a bare base has one layer more. */
export function withImageOf<T>(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  use: (image: Image) => Promise<T>,
): Promise<T> {
  const load = async (steps: readonly string[]) => {
    const run = await buildUpTo(build, checkpoint, { steps, output: { type: "load", tag: null } });
    const image = run.imageId && (await inspectImage(build.session, run.imageId));
    if (!image) throw new Error("the daemon does not have the image that was built for the check");
    return use(image);
  };
  // The legacy builder's cache is images, so there this one exists already.
  if (build.legacy) return load([]);
  // When the export of a bare base cannot read it, Docker 28 hangs instead of failing.
  const above = checkpoint.layers.length === 0 ? [ON_BARE_BASE] : [];
  return withProbeLabel(build.session, (value) => load([...above, `LABEL ${PROBE_LABEL}=${value}`]));
}
